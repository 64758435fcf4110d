"""A group against one throw, in High Roll: first the sixes, and then the dice that are left."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pyrules.core.sides import Side
from pyrules.core.work import Work, each
from pyrules.games.high_roll import counting
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import dice_in, gets_bonus_dice
from pyrules.scenes.groups.moments import Moments, added, for_ever
from pyrules.scenes.groups.pairing_off import Dice, Rival, check_effort, pair_off


def against_one_throw(
    game: HighRoll, actors: Sequence[tuple[Side, Fraction]], opponent: Side
) -> Work[Moments]:
    """Each actor comes with the share of their ties that end as wins."""
    alike = Counter(actors)
    # Past every pool's size, each further six only repeats the last.
    last = max(dice_in(side) for side in (opponent, *(side for side, _ in actors))) + 1
    counts = [sixes for sixes in range(last + 1) if _after_sixes(game, opponent, sixes)[0]]

    def rival(side: Side, share: Fraction, sixes: int, theirs: Dice) -> Rival:
        level, dice = _after_sixes(game, side, sixes)
        ahead = 1 - sum(_after_sixes(game, side, fewer)[0] for fewer in range(sixes + 1))
        paired = min(dice.count, theirs.count) if game.leftover == "tie" else None
        return Rival(alike[side, share], Fraction(ahead), level, dice, paired, share)

    def given(sixes: int) -> Work[Moments]:
        chance, theirs = _after_sixes(game, opponent, sixes)
        found = yield from pair_off([rival(*actor, sixes, theirs) for actor in alike], theirs)
        moments = [chance * moment for moment in found]
        return for_ever(moments, game.sides) if sixes == last else moments

    check_effort(list(alike.values()), _after_sixes(game, opponent, counts[0])[1])
    return added((yield from each(counts, given)))


def _after_sixes(game: HighRoll, pool: Side, sixes: int) -> tuple[Fraction, Dice]:
    """The chance of that many merged sixes, and the dice that the pool then has left."""
    top, dice = game.sides, dice_in(pool)
    weights = counting.weights_of(pool, top)
    if game.sixes == "off":
        return Fraction(sixes == 0), Dice(dice, weights)
    chance = Fraction(counting.six_counts(pool, top)[min(sixes, dice)], top**dice)
    if sixes >= dice and gets_bonus_dice(pool, game.sixes):
        return chance * (top - 1) / top ** (sixes - dice + 1), Dice(1, (0,) + (1,) * (top - 1))
    return chance * (sixes <= dice), Dice(max(dice - sixes, 0), weights[:top])
