"""A pool's throws by their count of merged sixes, which is where a group's odds start."""

from fractions import Fraction

from pyrules.core.side import Side
from pyrules.games.high_roll import pools
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import dice_in, gets_bonus_dice
from pyrules.games.high_roll.throws import Throws


def after_sixes(game: HighRoll, pool: Side, sixes: int) -> tuple[Fraction, Throws]:
    """The chance of that many merged sixes, and the throws of the dice that are then left."""
    top, dice = game.sides, dice_in(pool)
    if game.sixes == "off":
        return Fraction(sixes == 0), pools.all_throws(pool, top, game.modifiers)
    chance = Fraction(pools.six_counts(pool, top, game.modifiers)[min(sixes, dice)], top**dice)
    if sixes >= dice and gets_bonus_dice(pool, game.sixes):
        return chance * (top - 1) / top ** (sixes - dice + 1), Throws.of(pools.last_bonus_die(top))
    return chance * (sixes <= dice), pools.throws_with(pool, top, game.modifiers, sixes)
