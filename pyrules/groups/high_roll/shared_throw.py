"""The opponent's one throw, taken apart by its count of sixes. What is left is then paired off."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pyrules.core.side import Side
from pyrules.core.work import Work, each
from pyrules.games.high_roll import throws
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import dice_in, gets_bonus_dice
from pyrules.games.high_roll.throws import PoolThrows
from pyrules.groups.high_roll.exact_walks import check_effort, effort_of, pair_off
from pyrules.groups.high_roll.pairing_off import AlikeActors
from pyrules.groups.winner_counts import SetChances, added, repeated_for_ever


class SharedThrow:
    """Each actor comes with the share of their ties that end as wins.

    `effort` says about how long the exact count is. Raises RulesError if it is too long.
    """

    def __init__(
        self, game: HighRoll, actors: Sequence[tuple[Side, Fraction]], opponent: Side
    ) -> None:
        self._game, self._actors, self._opponent = game, Counter(actors), opponent
        sides, numbers = [opponent, *(side for side, _ in actors)], list(self._actors.values())
        # Past every pool's size, each further six only repeats the last.
        self._last = max(map(dice_in, sides)) + 1
        self._six_counts = [sixes for sixes in range(self._last + 1) if self.chance_of(sixes)]
        efforts = [
            effort_of(numbers, [_throws_left(game, side, sixes) for side in sides])
            for sixes in self._six_counts
        ]
        check_effort(efforts[0], len(numbers))
        self.effort = sum(efforts)

    def chance_of(self, sixes: int) -> Fraction:
        return _chance_of_sixes(self._game, self._opponent, sixes)

    def given(self, sixes: int) -> tuple[list[AlikeActors], PoolThrows]:
        """What is left to pair off, where the opponent has so many sixes."""
        game, actors = self._game, []
        theirs = _throws_left(game, self._opponent, sixes)
        for (side, tie_share), number in self._actors.items():
            ours = _throws_left(game, side, sixes)
            up_to_theirs = [_chance_of_sixes(game, side, count) for count in range(sixes + 1)]
            ahead, level = Fraction(1) - sum(up_to_theirs), up_to_theirs[-1]
            paired = min(ours.alike.size, theirs.alike.size) if game.leftover == "tie" else None
            actors.append(AlikeActors(number, ahead, level, ours, paired, tie_share))
        return actors, theirs

    def set_chances(self) -> Work[SetChances]:
        def with_sixes(sixes: int) -> Work[SetChances]:
            paired_off = yield from pair_off(*self.given(sixes))
            chances = [self.chance_of(sixes) * chance for chance in paired_off]
            return repeated_for_ever(chances, self._game.sides) if sixes == self._last else chances

        return added((yield from each(self._six_counts, with_sixes)))


def _chance_of_sixes(game: HighRoll, pool: Side, sixes: int) -> Fraction:
    """Only sixes that merge count, so there are none without the Rule of 6."""
    if game.sixes == "off":
        return Fraction(1 if sixes == 0 else 0)
    top, dice = game.sides, dice_in(pool)
    chance = Fraction(throws.six_counts(pool, top, game.modifiers)[min(sixes, dice)], top**dice)
    if sixes >= dice and gets_bonus_dice(pool, game.sixes):
        return Fraction(chance * (top - 1), top ** (sixes - dice + 1))
    return chance if sixes <= dice else Fraction(0)


def _throws_left(game: HighRoll, pool: Side, sixes: int) -> PoolThrows:
    if game.sixes == "off":
        return throws.all_throws(pool, game.sides, game.modifiers)
    if sixes >= dice_in(pool) and gets_bonus_dice(pool, game.sixes):
        return PoolThrows.of(throws.last_bonus_die(game.sides))
    return throws.throws_with(pool, game.sides, game.modifiers, sixes)
