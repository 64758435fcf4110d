"""What a won attack deals: a plain throw, a fixed number, or the attack's margin."""

import re
from typing import Literal

from pyrules.core.checks import as_integer, refusal
from pyrules.errors import RulesError
from pyrules.text.handfuls import Handful, parse_handful
from pyrules.text.parsing import field_text, parse_whole

MOST_FIXED = 999
_ALLOWED = f'dice like 1d or 2d4+1, a whole number up to {MOST_FIXED}, or "margin"'

Damage = Handful | int | Literal["margin"]


def parse_damage(value: object, field: str = "damage") -> Damage:
    """Read typed damage, or raise RulesError. A bare number is that much, not that many dice."""
    text = "" if as_integer(value) is not None else field_text(value, field, _ALLOWED).rstrip(".")
    if text in ("margin", "balance"):
        return "margin"
    if not text or re.fullmatch(r"[+-]? ?\d+", text):
        return parse_whole(text or value, field, 0, MOST_FIXED, _ALLOWED)
    try:
        if not re.search(r"[^\W\d]", text):
            raise refusal(field, value, "is not damage", _ALLOWED)
        return parse_handful(value, field)
    except RulesError as error:
        if error.reason == "not dice":
            raise refusal(field, value, "is not damage", _ALLOWED) from error
        raise


def damage_text(damage: Damage) -> str:
    return damage.as_side().text if isinstance(damage, Handful) else str(damage)
