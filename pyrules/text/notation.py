"""Pools and forces, read as players and their rulebooks write them."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from pyrules.core.checks import as_integer, refusal
from pyrules.errors import RulesError
from pyrules.text.parsing import field_text

Read = TypeVar("Read")

# The first letter of "die": in English and the Romance languages, German, the Nordic languages,
# Polish, Czech and Hungarian, Finnish, Turkish, Russian (two) and Greek.
_LETTER = "[dwtknzдкζ]"
_WORD = "dice|die|dés?|dados?|dadi|würfel"
_DICE = rf"(?P<count>-?\d+)? ?(?:[x×] ?)?(?:{_WORD}|{_LETTER}(?: ?(?P<size>\d+)(?:['’]?s)?)?)"
_POOL = (
    rf"(?:{_DICE}|(?P<bare>-?\d+))"
    r"(?: ?(?P<sign>[+-])? ?(?P<open>\()?(?P<inner>[+-])? ?(?P<amount>\d+)(?(open)\)))?"
)
_BRACKETED = r"(?P<before>[^()\[\]{}]*)[(\[{]+(?P<within>[^()\[\]{}]+)[)\]}]+[.,;]?"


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
        return int(count), int(match["amount"] or 0) * (-1) ** signs.count("-")

    number = as_integer(value)
    read = (number, 0) if number is not None else _bare_or_bracketed(value, field, allowed, pool)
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
        if text in ranks:  # Whole, since another game's rank may hold a hyphen.
            return ranks[text]
        _, *signed = re.split(
            r" ?([+-](?: ?[+-])?) ?", text if text.startswith(("+", "-")) else f"+{text}"
        )
        force, dice = 0, 0
        for signs, term in zip(signed[::2], signed[1::2], strict=True):
            die = re.fullmatch(_DICE, term)
            if term.isdecimal() or term in ranks:
                force += (ranks[term] if term in ranks else int(term)) * (-1) ** signs.count("-")
            elif die and "-" not in signs and (die["count"] or die["size"]):
                if int(die["size"] or sides) != sides:
                    raise _wrong_die(field, value, sides, allowed)
                dice += int(die["count"] or 1) or 2
            else:
                return None
        if dice > 1:
            raise refusal(field, value, f"is not one d{sides} plus a force", allowed)
        return force

    force = as_integer(value)
    if force is None:
        force = _bare_or_bracketed(value, field, allowed, total)
    if force is None:
        raise refusal(field, value, "is not a whole number or a rank", allowed)
    if not low <= force <= high:
        raise refusal(field, value, "is out of range", allowed)
    return force


def _bare_or_bracketed(
    value: object, field: str, allowed: str, read: Callable[[str], Read | None]
) -> Read | None:
    """A stat block puts a side in brackets, after its name or after another way to write it."""
    text = field_text(value, field, allowed)
    found, match = read(text), re.fullmatch(_BRACKETED, text)
    if found is not None or not match:
        return found
    before, found = match["before"].strip(" :"), read(match["within"].strip())
    other = read(before) if before else None
    is_a_name = other is None and not re.search(r"[\d+]|-$", before)
    return found if is_a_name or other == found else None


def _wrong_die(field: str, value: object, sides: int, allowed: str) -> RulesError:
    return refusal(field, value, f"is the wrong size of die: the game's is a d{sides}", allowed)
