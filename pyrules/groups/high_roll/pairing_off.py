"""The actors' pools paired off against the opponent's, a value at a time from the top."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from math import lcm
from typing import NamedTuple

from pyrules.games.high_roll.throws import Case, Cases, PoolThrows, having_shown, ways_below

WonAndLevel = tuple[int, int]
"""An actor's ways to have won, and to be still level."""
_WonAndCases = tuple[int, Cases]
"""The same, for an actor who may be level in any of several cases."""


class AlikeActors:
    """`number` actors with one pool, each `ahead` or `level` on sixes with these chances.

    Only `paired` dice count, if that is given. `tie_share` of their ties end as wins.
    """

    def __init__(
        self,
        number: int,
        ahead: Fraction,
        level: Fraction,
        throws: PoolThrows,
        paired: int | None,
        tie_share: Fraction,
    ) -> None:
        self.number, self.throws, self._paired = number, throws, paired
        # To keep the ways whole, a tie counts as `_tie` of them and a win as `_win`.
        self._tie, self._win = tie_share.as_integer_ratio()
        on_sixes = lcm(ahead.denominator, level.denominator)
        self.outcomes = on_sixes * self._win * (throws.total or 1)
        cases = {case: int(level * on_sixes) * ways for case, ways in throws.cases.items() if level}
        self.start: _WonAndCases = int(ahead * self.outcomes), cases
        self._step_of = cache(self._step)
        self.step = cache(partial(self._step, throws.alike))

    def _step(self, dice: Case, value: int, used: int, theirs: int) -> WonAndLevel:
        """Against `theirs` dice of this value: the ways to win here, and to go on level."""
        won, level, rest = 0, 0, dice.after(value)
        room = dice.size + theirs + 1 if self._paired is None else self._paired - used
        is_last_pair = theirs >= room
        fewest = min(theirs, max(room, 0))
        for ours, ways in enumerate(dice.showings(value, used)[fewest:], fewest):
            if ours == theirs and not is_last_pair:
                level = ways
            else:
                worth = self._tie if is_last_pair else self._win
                won += worth * ways * rest.below(value, used + ours)
        return won, level

    def step_cases(self, now: _WonAndCases, value: int, used: int, theirs: int) -> _WonAndCases:
        won, cases = now
        level: dict[Case, int] = {}
        for case, ways in cases.items():
            wins, stays = self._step_of(case, value, used, theirs)
            won += ways * wins
            if stays:
                rest = case.after(value)
                level[rest] = level.get(rest, 0) + ways * stays
        return won, level

    def ways_to_go_on(self, value: int, used: int) -> int:
        """For one who is level, and has no die left above this value."""
        dice = self.throws.alike
        return self._win * dice.below(value + 1, used) if used <= dice.size else 0

    def wins_on_zeros(self, used: int, dice: Case | None = None) -> int:
        """The ways to win once only zeros are left, which is a tie."""
        dice = dice or self.throws.alike
        return self._tie * dice.below(1, used) if used <= dice.size else 0


class ThrowStart(NamedTuple):
    """The opponent's `used` dice above `value`, their `ways`, and how the `actors` then stand."""

    value: int
    used: int
    ways: int
    actors: list[WonAndLevel]


def throw_starts(group: Sequence[AlikeActors], theirs: PoolThrows) -> Iterator[ThrowStart]:
    """Lists the opponent's throws only until every pool is down to dice that are alike."""
    alike = [theirs.alike, *(actors.throws.alike for actors in group)]

    def listed(
        value: int, used: int, cases: Cases, now: list[_WonAndCases]
    ) -> Iterator[ThrowStart]:
        still_level = [level for _, level in now]
        pools = zip([cases, *still_level], alike, strict=True)
        if all(case == dice for pool, dice in pools for case in pool):
            counts = [(won, sum(level.values())) for won, level in now]
            yield ThrowStart(value, used, sum(cases.values()), counts)
        elif value == 0 or not any(still_level):
            # Nothing is left to pair off, so this start stands for the whole throw.
            counts = []
            for actors, (won, level) in zip(group, now, strict=True):
                ties = sum(ways * actors.wins_on_zeros(used, case) for case, ways in level.items())
                counts.append((won + ties, 0))
            yield ThrowStart(0, theirs.alike.size, ways_below(cases, value + 1, used), counts)
        else:
            for count in range(theirs.alike.size - used + 1):
                if left := having_shown(cases, value, used, count):
                    after = [
                        actors.step_cases(before, value, used, count)
                        for actors, before in zip(group, now, strict=True)
                    ]
                    yield from listed(value - 1, used + count, left, after)

    highest = len(theirs.alike.weights) - 1
    return listed(highest, 0, theirs.cases, [actors.start for actors in group])
