"""How many of a character there are: "Goblin x5", "Goblin (5)" or "5 goblins"."""

import re
from functools import lru_cache

from pyrules.characters.notes.markup import is_quoted, unquoted
from pyrules.text.parsing import parse_whole

MOST_OF_A_KIND = 999

_COUNT = r"(?P<count>\d+|\d*d\d+(?:\+\d+)?|\d+ ?(?:[-–]|to) ?\d+)"
_REMARK = r"(?P<remark> \(\D+\))?"
_PLURAL = r"[^\Wsu]s\b|(?:men|folk|kin|mice|fish|dead|people|children)\b"
_MARKED = (
    rf"(?P<name>.*?)(?: \[?[x*]| ?×) ?{_COUNT}\]?{_REMARK}",
    rf"(?P<name>.*?) ?\([x×] ?{_COUNT}\){_REMARK}",
    rf"(?P<name>.*?) \(?{_COUNT} ?[x×]\)?{_REMARK}",
    rf"{_COUNT}(?: ?[x*] | ?× ?)(?P<name>.*){_REMARK}",
)
_LEADING = rf"{_COUNT} (?P<name>(?:(?<=^1 )|(?=.*(?:{_PLURAL})))\w.*?){_REMARK}"
_BRACKETED = rf"(?P<name>.*?) ?\({_COUNT}\){_REMARK}"
_NUMBERS = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_SINGULARS = (
    ("men", "man"),
    ("(?<=ni|wi)ves", "fe"),
    ("(?<=[lre])ves", "f"),
    ("([Cc]yclop|ceratop)e?s", r"\1s"),
    ("(?i:(zomb|[pn]ix|gen|brown|valkyr|faer|selk|kelp|beast|rook))ies", r"\1ie"),
    ("ies", "y"),
    (r"(ch|sh|x|ss|\w{3}o)es", r"\1"),
    ("(?<![su])s", ""),
)
_EITHER_NUMBER = r"(?:[io]s|ops|uses)(?=$| of | with )"
"""Such an ending is a plural's in "yetis" and "rhinos", but not in "mantis" and "chaos"."""


def _match(typed: str, *forms: str) -> re.Match[str] | None:
    for form in forms:
        if found := re.fullmatch(form, typed[:200], re.IGNORECASE):
            return found
    return None


def has_count(typed: str) -> bool:
    """A count in plain brackets is not enough, since a level is written the same way."""
    return bool(re.search(r"\d", typed) and _match(typed, *_MARKED, _LEADING))


def name_and_count(typed: str) -> tuple[str, str]:
    """The count is as it was typed, and "1" if there is none."""
    found = None if is_quoted(typed) else _match(typed, *_MARKED, _BRACKETED, _LEADING)
    if not found:
        return unquoted(typed), "1"
    name = found["name"].strip(", ")
    if _is_in_the_plural(found):
        name = _singular(name[0].upper() + name[1:])
    return name + (found["remark"] or ""), found["count"]


def _is_in_the_plural(counted: re.Match[str]) -> bool:
    return counted.re.pattern == _LEADING and counted["count"] != "1"


def may_be_counted(name: str) -> bool:
    """ "Three Feathers" and "7 of Nine" may be names, or counts."""
    return bool(_match(name, r"\d+ \w.*", rf"(?:{_NUMBERS}) .*(?:{_PLURAL}).*"))


def is_singular_in_doubt(typed: str) -> bool:
    """Whether a name such as "2 mantis" may have lost an ending that was its own."""
    found = _match(typed, *_MARKED, _BRACKETED, _LEADING)
    name = found["name"].casefold() if found and _is_in_the_plural(found) else ""
    return bool(re.search(_EITHER_NUMBER, name)) and _singular(name) != name


def is_plural(label: str) -> bool:
    """As "Talents" is. "Jonas" and "Master of Arms" are not."""
    return bool(re.search(r"[^\Waiosu]s$", label.partition(" of ")[0]))


def count_in(typed: str) -> int:
    return parse_whole(typed, "count", 1, MOST_OF_A_KIND, f"a count from 1 to {MOST_OF_A_KIND}")


def with_digits(typed: str) -> str:
    """ "Two wolves" is "2 wolves", and "an ogre" is "1 ogre"."""
    first, _, rest = typed.partition(" ")
    numbers = {"a": 1, "an": 1, "one": 1}
    numbers |= {word: number for number, word in enumerate(_NUMBERS.split("|"), 2)}
    return f"{numbers[first.lower()]} {rest}" if rest and first.lower() in numbers else typed


@lru_cache(maxsize=1024)
def kind_key(name: str) -> str:
    """This is the same for "Wolf", "wolf" and "Wolves"."""
    return _singular(name[:200].casefold())


def _singular(name: str) -> str:
    for plural, singular in _SINGULARS:
        changed, times = re.subn(rf"{plural}(?=$| of | with )", singular, name, count=1)
        if times:
            return changed
    return name
