"""An attack's harm for a sample, which cannot wait for the exact odds of 800 large contests."""

from collections import defaultdict
from fractions import Fraction

from pyrules.combat.harm import Harm, harm_of, harm_of_wins
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.games.high_roll.counting import EVERYDAY
from pyrules.games.high_roll.estimates import estimate_margins
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import changes_one_die

_PARTS = 2**20
"""An estimate is a whole number of these, so that its sums are exact."""
_SELDOM_DECIDED = 0.2
"""Throwing ties again would magnify the error of a contest that is decided less often."""


def harm_for_a_sample(attack: Contest, damage: str, health: int, armour: int) -> Work[Harm]:
    """Like `harm_of`, but close to exact where exact would be slow."""
    margins = _estimate(attack)
    if margins is None:
        return (yield from harm_of(attack, damage, health, armour))
    yield None
    # What is too rare for an estimate may still happen, so it must never pass for a stalemate.
    # Both a miss and the widest win keep at least one part.
    scale = (_PARTS - 2) / max(sum(margins.values()), 1)
    parts = defaultdict(int, {margin: int(chance * scale) for margin, chance in margins.items()})
    parts[_widest_margin(attack, health + armour)] += 1
    wins = {margin: Fraction(count, _PARTS) for margin, count in parts.items() if count}
    win, never = Fraction(sum(parts.values()), _PARTS), Fraction(0)
    return harm_of_wins(win, lambda margin: wins.get(margin, never), damage, health, armour)


def _estimate(attack: Contest) -> dict[int, float] | None:
    """The chance of winning by each margin, with ties settled, unless it is better counted."""
    game, pools = attack.game, (attack.actor.total, attack.opponent.total)
    if type(game) is not HighRoll:
        return None
    if not any(pool.level > EVERYDAY or changes_one_die(pool, game.modifiers) for pool in pools):
        return None
    margins = estimate_margins(game, *pools)
    if game.ties in ("stand", "opponent"):
        return margins
    decided = sum(margins.values()) + sum(estimate_margins(game, *pools[::-1]).values())
    if game.ties == "actor":
        return margins | {0: max(1 - decided, 0)}
    if decided < _SELDOM_DECIDED:
        return None
    return {margin: chance / decided for margin, chance in margins.items()}


def _widest_margin(attack: Contest, deadly: int) -> int:
    """No win is wider than this, or else it is enough to fell the target."""
    top, sixes = attack.game.die_sides, attack.game.options["sixes"]
    return top if sixes == "off" else deadly if sixes == "full" else top + attack.actor.level
