"""A group against one throw, in High Roll: first the sixes, and then the dice that are left."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pyrules.core.side import Side
from pyrules.core.work import Work, each
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import dice_in
from pyrules.games.high_roll.sixes import after_sixes
from pyrules.games.high_roll.throws import Throws
from pyrules.groups.winner_counts import Moments, added, for_ever
from pyrules.groups.high_roll.pairing_off import Rival, check_effort, effort_of, pair_off


class OneThrow:
    """Each actor comes with the share of their ties that end as wins."""

    def __init__(
        self, game: HighRoll, actors: Sequence[tuple[Side, Fraction]], opponent: Side
    ) -> None:
        self._game, self._alike, self._opponent = game, Counter(actors), opponent
        sides, numbers = [opponent, *(side for side, _ in actors)], list(self._alike.values())
        # Past every pool's size, each further six only repeats the last.
        self._last = max(map(dice_in, sides)) + 1
        self._counts = [sixes for sixes in range(self._last + 1) if self.chance_of(sixes)]
        pools = [[after_sixes(game, it, sixes)[1] for it in sides] for sixes in self._counts]
        check_effort(numbers, pools[0][0].alike, pools[0])
        self.efforts = [effort_of(numbers, left[0].alike, left) for left in pools]

    def chance_of(self, sixes: int) -> Fraction:
        return after_sixes(self._game, self._opponent, sixes)[0]

    def given(self, sixes: int) -> tuple[list[Rival], Throws]:
        """What is left to pair off, where the opponent has so many sixes."""
        game = self._game
        _, theirs = after_sixes(game, self._opponent, sixes)

        def rival(side: Side, share: Fraction) -> Rival:
            level, ours = after_sixes(game, side, sixes)
            ahead = 1 - sum(after_sixes(game, side, fewer)[0] for fewer in range(sixes + 1))
            paired = min(ours.alike.size, theirs.alike.size) if game.leftover == "tie" else None
            return Rival(self._alike[side, share], Fraction(ahead), level, ours, paired, share)

        return [rival(*actor) for actor in self._alike], theirs

    def moments(self) -> Work[Moments]:
        def given(sixes: int) -> Work[Moments]:
            found = yield from pair_off(*self.given(sixes))
            moments = [self.chance_of(sixes) * moment for moment in found]
            return for_ever(moments, self._game.sides) if sixes == self._last else moments

        return added((yield from each(self._counts, given)))
