"""Pools and forces, read as players and their rulebooks write them."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from pyrules.core.checks import as_integer, refusal
from pyrules.errors import RulesError
from pyrules.text.parsing import field_text, tidy

Read = TypeVar("Read")

# The first letter of "die": in English and the Romance languages, German, the Nordic languages,
# Polish, Czech and Hungarian, Finnish, Turkish, Russian (two) and Greek.
_LETTER = "[dwtknzдкζ]"
_WORD = "dice|die|dés?|dados?|dadi|würfel"
DICE = rf"(?P<count>-?\d+)? ?(?:[x×] ?)?(?:{_WORD}|{_LETTER}(?: ?(?P<size>\d+)(?:['’]?s)?)?)"
_POOL = (
    rf"(?:{DICE}|(?P<bare>-?\d+))"
    r"(?: ?(?P<sign>[+-])? ?(?P<open>\()?(?P<inner>[+-])? ?(?P<amount>\d+)(?(open)\)))?"
)
_BRACKETED = r"(?P<before>[^()\[\]{}]*)[(\[{]+(?P<within>[^()\[\]{}]+)[)\]}]+"
_JOINING = r"[;,:./|&、]| (?:-|and|with|plus|minus|but) "


def parse_dice(
    value: object, field: str, *, sides: int, low: int, high: int, modifier_limit: int
) -> tuple[int, int]:
    """Read `4`, `"4d"`, `"4W6"` or `"(4d + 1)"` as a count of dice and a modifier."""
    allowed = f"{low} to {high} d{sides}s, like 4d"
    if modifier_limit:
        allowed += f" or 4d+1, with a modifier from -{modifier_limit} to +{modifier_limit}"

    def pool(text: str) -> tuple[int, int] | None:
        match = re.fullmatch(_POOL, text)
        signs = f"{match['sign'] or ''}{match['inner'] or ''}" if match else ""
        if not match or (match["amount"] and not signs):
            return None
        if not (count := match["count"] or match["bare"] or (match["size"] and "1")):
            return None
        if int(match["size"] or sides) != sides:
            raise _wrong_die(field, value, sides, allowed)
        return int(count), _sign_of(signs) * int(match["amount"] or 0)

    def average(read: tuple[int, int]) -> int:
        return read[0] * (sides + 1) // 2 + read[1]

    number = as_integer(value)
    read = (
        (number, 0)
        if number is not None
        else bare_or_bracketed(value, field, allowed, pool, average)
    )
    if read is None:
        raise refusal(field, value, "is not a whole number of dice", allowed)
    count, modifier = read
    if not low <= count <= high:
        raise refusal(field, value, f"is too {'few' if count < low else 'many'} dice", allowed)
    if abs(modifier) > modifier_limit:
        raise refusal(field, value, "has a modifier out of range", allowed)
    return read


def parse_force(
    value: object,
    field: str,
    allowed: str,
    *,
    sides: int,
    low: int,
    high: int,
    ranks: Mapping[str, int],
) -> int:
    """Read `9`, `"strong"`, a sum such as `"strong + 2"`, or one with its die: `"d6+3"`."""

    def total(text: str) -> int | None:
        force, has_die = 0, False
        for sign, term in terms_in(text, ranks):
            die = re.fullmatch(DICE, term)
            if term.isdecimal() or term in ranks:
                force += sign * (ranks[term] if term in ranks else int(term))
            elif die and sign > 0 and (die["count"] or die["size"]):
                if int(die["size"] or sides) != sides:
                    raise _wrong_die(field, value, sides, allowed)
                if has_die or int(die["count"] or 1) != 1:
                    raise refusal(field, value, f"is not one d{sides} plus a force", allowed)
                has_die = True
            else:
                return None
        return force

    force = as_integer(value)
    if force is None:
        force = bare_or_bracketed(value, field, allowed, total, lambda read: read + sides // 2)
    if force is None:
        raise refusal(field, value, "is not a whole number or a rank", allowed)
    if not low <= force <= high:
        raise refusal(field, value, "is out of range", allowed)
    return force


def in_ranks(typed: str, ranks: Mapping[str, int]) -> str:
    """A force that names ranks, written so that it holds on any die. Otherwise nothing.

    >>> in_ranks("d6 + Strong-1", {"strong": 9})
    'strong - 1'
    """
    terms = [term for term in terms_in(tidy(typed), ranks) if not re.fullmatch(DICE, term[1])]
    words = {term for _, term in terms if not term.isdecimal()}
    if not words or not words <= set(ranks):
        return ""
    return " ".join(f"{'+' if sign > 0 else '-'} {term}" for sign, term in terms).removeprefix("+ ")


def terms_in(text: str, ranks: Mapping[str, int]) -> list[tuple[int, str]]:
    """Split a sum into its terms, each with its sign as 1 or -1."""
    if text in ranks:  # A rank may hold a hyphen, which is then no minus sign.
        return [(1, text)]
    if bracketed := re.fullmatch(rf"(?P<die>{DICE}) ?\((?P<force>[+-] ?\d+)\)", text):
        text = bracketed["die"] + bracketed["force"]
    _, *signed = re.split(
        r" ?([+-](?: ?[+-])?) ?", text if text.startswith(("+", "-")) else f"+{text}"
    )
    return [(_sign_of(signs), term) for signs, term in zip(signed[::2], signed[1::2], strict=True)]


def bare_or_bracketed(
    value: object,
    field: str,
    allowed: str,
    read: Callable[[str], Read | None],
    average: Callable[[Read], int],
) -> Read | None:
    """A stat block puts a side in brackets: after its name, its average, or another form of it."""
    text = field_text(value, field, allowed).rstrip(".,;")
    found, match = read(text), re.fullmatch(_BRACKETED, text)
    if found is not None or not match:
        return found
    before, within = match["before"].strip(" :"), match["within"].strip()
    if (found := read(within)) is None:
        return None
    if re.search(rf"{_LETTER}\d", within) and before == str(average(found)):
        return found
    other = read(before) if before else None
    # In "strong; Rain (weak)", the words before the brackets hold a side that would be lost.
    holds_a_side = any(read(part.strip()) is not None for part in re.split(_JOINING, before))
    is_a_name = not holds_a_side and not re.search(r"[\d+]|-$", before)
    return found if is_a_name or other == found else None


def _sign_of(signs: str) -> int:
    """People write "+ -1", and even "- -1"."""
    return -1 if signs.count("-") % 2 else 1


def _wrong_die(field: str, value: object, sides: int, allowed: str) -> RulesError:
    return refusal(field, value, f"is the wrong size of die: the game's is a d{sides}", allowed)
