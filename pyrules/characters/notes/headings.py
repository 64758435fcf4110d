"""What stands before the entries: a name and how many of them, or the name of a team."""

import re

from pyrules.characters.character import MOST_CHARACTERS, Team
from pyrules.characters.notes.doubts import Doubts
from pyrules.characters.notes.tokens import QUOTED, unquoted
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.errors import RulesError

_TEAMS: dict[Team, str] = {
    "party": "party|hero(?:es)?|players?|player characters|pcs?|all(?:y|ies)|adventurers|good guys",
    "foes": "foes?|enem(?:y|ies)|monsters?|opponents?|opposition|villains?|adversaries|bad guys",
}
_COUNT = r"(?P<count>\d+|\d*d\d+(?:\+\d+)?|\d+ ?(?:-|to) ?\d+)"
_REMARK = r"(?P<remark> \(\D+\))?"
_COUNTED = (
    rf"(?P<name>.*?)(?: ?\([x×]? ?{_COUNT}\)){_REMARK}",
    rf"(?P<name>.*?)(?: \[?[x*]| ?×) ?{_COUNT}\]?{_REMARK}",
    rf"(?P<name>.*?) \(?{_COUNT} ?[x×]\)?{_REMARK}",
    rf"{_COUNT}(?: ?[x*] | ?× ?)(?P<name>.*){_REMARK}",
)
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PLURAL = r"[^\Wsu]s\b|(?:men|folk|kin|mice|fish|dead|people|children)\b"


def team_named(text: str) -> Team | None:
    """Such as "Party", "## The foes (3)" or "Enemies:". A name in quotes is a character's."""
    if re.fullmatch(f"{QUOTED}:", text):
        return None
    text = re.sub(r"^(#.*) \(\d+\)$", r"\1", text)
    forms = {team: rf"\W*(?:(?:the|our|my) )?(?:{words})\W*" for team, words in _TEAMS.items()}
    return next((team for team, form in forms.items() if re.fullmatch(form, text, re.I)), None)


def name_and_count(typed: str, doubts: Doubts) -> tuple[str, int]:
    heading = re.sub(r"^([*_])(.+)\1$", r"\2", typed.strip())
    if re.fullmatch(QUOTED, heading):
        return unquoted(heading), 1
    check_text(heading, "name", LONGEST_NAME)
    for form in _COUNTED:
        if found := re.fullmatch(form, heading, re.I):
            return found["name"].strip() + (found["remark"] or ""), count_in(found["count"])
    found = re.fullmatch(
        rf"(?:{_COUNT}|(?P<word>{'|'.join(_NUMBERS)})) (?P<name>\w.*)", heading, re.I
    )
    if not found:
        return heading, 1
    name, count = found["name"], found["count"] or str(_NUMBERS.index(found["word"].lower()) + 1)
    is_plural = re.search(_PLURAL, name, re.I)
    if found["count"] and (is_plural or count == "1" or not count.isdecimal()):
        return name, count_in(count)
    # "Three Feathers" and "7 of Nine" may well be names.
    if (is_plural or found["count"]) and 1 < int(count) <= MOST_CHARACTERS:
        said = f"“{heading}” is read as one character."
        if doubts.ask(f"count {heading}", said, f"There are {count}"):
            return name, int(count)
    return heading, 1


def count_in(typed: str) -> int:
    if not typed.isdecimal():
        raise RulesError(f"“{typed}” is not a count. Say how many there are, as a number.")
    if len(typed) > 3 or not 1 <= int(typed) <= MOST_CHARACTERS:
        raise RulesError(
            f"There cannot be {typed} of them. Use a count from 1 to {MOST_CHARACTERS}."
        )
    return int(typed)
