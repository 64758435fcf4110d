"""What a won attack deals: a plain throw, a fixed number, or the attack's margin."""

import re
from random import Random
from typing import Literal

from pyrules.core.checks import as_integer, refusal
from pyrules.core.dice import DiceSource
from pyrules.errors import RulesError
from pyrules.games.plain_throw import Throw, throw_as_stored
from pyrules.text.handfuls import Handful, parse_handful
from pyrules.text.parsing import FacesInput, field_text, parse_whole

MOST_FIXED = 999
_ALLOWED = f'dice like 1d or 2d4+1, a whole number up to {MOST_FIXED}, or "margin"'

Damage = Handful | int | Literal["margin"]


def parse_damage(value: object, field: str = "damage") -> Damage:
    """Read damage, or raise RulesError. A bare number is that much, not that many dice."""
    text = "" if as_integer(value) is not None else field_text(value, field, _ALLOWED).rstrip(".")
    if text in ("margin", "balance"):
        return "margin"
    if not text or re.fullmatch(r"[+-]? ?\d+", text):
        return parse_whole(text or value, field, 0, MOST_FIXED, _ALLOWED)
    try:
        if not re.search(r"[^\W\d]", text):
            raise refusal(field, value, "is not damage", _ALLOWED)
        handful = parse_handful(value, field)
    except RulesError as error:
        if error.reason == "not dice":
            raise refusal(field, value, "is not damage", _ALLOWED) from error
        raise
    # Only the clean text of such a die was ever stored.
    if handful.has_66_sides and value != damage_text(handful):
        raise _d66_refusal(value, field)
    return handful


class _WithOldD66(str):
    """Damage that an earlier release stored, when a d66 was one die of 66 sides.

    It is the same text as someone might type today, so only its type can tell the two apart.
    """

    __slots__ = ()


def as_stored(damage: str) -> str:
    """Mark damage that was read from a link or a record, where a d66 keeps its old meaning."""
    return _WithOldD66(damage) if isinstance(damage, str) and "d66" in damage else damage


def has_old_d66(damage: str | int) -> bool:
    return isinstance(damage, _WithOldD66)


def typed_damage(value: object, field: str = "damage") -> str:
    """The clean text of a caller's damage. A d66 raises RulesError, unless it is `as_stored`."""
    damage = as_stored(damage_text(parse_damage(value, field)))
    if has_old_d66(damage) and not isinstance(value, _WithOldD66):
        raise _d66_refusal(value, field)
    return damage


def _d66_refusal(value: object, field: str) -> RulesError:
    return refusal(field, value, "has a d66, which is for tables and is no amount", _ALLOWED)


def throw_damage(
    damage: str, rng: Random | DiceSource | None = None, *, faces: FacesInput | None = None
) -> Throw:
    """The throw for damage that is dice, in its clean text."""
    return throw_as_stored(parse_handful(damage, "damage").as_side(), rng, faces=faces)


def damage_text(damage: Damage) -> str:
    return damage.as_side().text if isinstance(damage, Handful) else str(damage)
