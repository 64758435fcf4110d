"""What a won attack deals: a plain throw, a fixed number, or the attack's margin."""

import re
from collections import Counter
from fractions import Fraction
from typing import Literal

from pyrules.core.checks import as_integer, refusal
from pyrules.core.odds import Odds
from pyrules.errors import RulesError
from pyrules.text.handfuls import Handful, parse_handful
from pyrules.text.parsing import field_text, parse_whole

MOST_FIXED = 999
_ALLOWED = f'dice like 1d or 2d4+1, a whole number up to {MOST_FIXED}, or "margin"'

Damage = Handful | int | Literal["margin"]
Harm = tuple[Fraction, dict[int, Fraction]]


def parse_damage(value: object, field: str = "damage") -> Damage:
    """A bare number is that much damage, and not that many dice."""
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


def harm(damage: Damage, odds: Odds, health: int) -> Harm:
    """The chance that one attack does any harm, and that it does each amount short of `health`."""
    if damage == "margin":
        amounts = {amount: odds.win_by(amount) for amount in range(1, health)}
        if amounts:
            amounts[1] += odds.win_by(0)
        return odds.win, amounts
    dice, added = (damage.sides, damage.modifier) if isinstance(damage, Handful) else ((), damage)
    # Totals only rise, so those that have reached `health` need no more counting.
    totals, outcomes = Counter({added: 1}), 1
    for sides in dice:
        before, totals, outcomes = totals, Counter(), outcomes * sides
        for total, ways in before.items():
            for reached in range(total + 1, min(total + sides + 1, health)):
                totals[reached] += ways
    chances = {total: odds.win * Fraction(ways, outcomes) for total, ways in totals.items()}
    harmless = sum(chance for total, chance in chances.items() if total <= 0)
    return odds.win - harmless, {total: chances[total] for total in chances if 0 < total < health}
