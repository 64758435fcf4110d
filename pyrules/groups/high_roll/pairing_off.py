"""The actors' pools paired off against the opponent's, a value at a time from the top.

We count the ways to fail, which are to lose or to tie without winning. An actor can fail only
where the opponent has a die, so a value that the opponent does not show costs no work. `used` is
how many of a pool's dice have been read, sixes included.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pyrules.core.work import Work
from pyrules.games.high_roll.throws import AlikeDice, Case, Cases, having_shown, ways_below


class Standing(NamedTuple):
    """An actor's ways to have `failed`, and their ways to be still `level`, by case."""

    failed: int
    level: Cases


class AlikeActors:
    """`number` actors with the same `dice`, against `their_size` dice.

    `tie_share` of their ties end as wins. To keep the ways whole, a loss counts as `unit` of them.
    """

    def __init__(
        self,
        number: int,
        dice: AlikeDice,
        their_size: int,
        leftover: str,
        tie_share: Fraction,
        may_meet_zeros: bool,
    ) -> None:
        self.number, self.dice = number, dice
        self._their_size, self._leftover = their_size, leftover
        self.unit = tie_share.denominator
        self._tie = tie_share.denominator - tie_share.numerator
        self._may_win_on_zeros = may_meet_zeros and tie_share > 0
        self.step = cache(self._step)

    def _pairs_left(self, case: Case, used: int) -> int:
        """Where leftover dice win, a missing die counts as 0, so the pairs never run out."""
        if self._leftover == "wins":
            return self._their_size + 1
        return min(case.size, self._their_size) - used

    def _sure_failures(self, case: Case, used: int) -> int | None:
        """What each level throw counts as, if the opponent's other dice can make no difference."""
        if self._pairs_left(case, used) <= 0:
            return self._tie
        if case.size <= used < self._their_size and not self._may_win_on_zeros:
            return self.unit
        return None

    def _step(self, case: Case, value: int, used: int, theirs: int) -> tuple[int, int]:
        """Against `theirs` dice of this value: the ways to fail here, and to go on level."""
        showings, rest = case.showings(value, used), case.after(value)
        pairs = min(theirs, self._pairs_left(case, used))

        def showing(counts: range) -> int:
            possible = counts[: max(len(showings) - counts.start, 0)]
            return sum(showings[ours] * rest.below(value, used + ours) for ours in possible)

        failed = self.unit * showing(range(pairs))
        if pairs == self._pairs_left(case, used):
            return failed + self._tie * showing(range(max(pairs, 0), len(showings))), 0
        level = showing(range(theirs, theirs + 1))
        if (sure := self._sure_failures(rest, used + theirs)) is not None:
            return failed + sure * level, 0
        return failed, showings[theirs] if level else 0

    def standing(self, fewer: int, as_many: Cases, value: int, sixes: int) -> Standing:
        """From the ways to have `fewer` sixes than the opponent, and the cases with `as_many`."""
        failed, level = fewer * self.unit, {}
        for case, ways in as_many.items():
            if (sure := self._sure_failures(case, sixes)) is None:
                level[case] = ways
            else:
                failed += sure * ways * case.below(value + 1, sixes)
        return Standing(failed, level)

    def after(self, now: Standing, value: int, used: int, theirs: int) -> Standing:
        failed = now.failed
        level: dict[Case, int] = {}
        for case, ways in now.level.items():
            fails, stays = self.step(case, value, used, theirs)
            failed += ways * fails
            if stays:
                rest = case.after(value)
                level[rest] = level.get(rest, 0) + ways * stays
        return Standing(failed, level)

    def fails_on_zeros(self, case: Case, used: int) -> int:
        """The ways to fail once the opponent has nothing left above 0, which are all ties."""
        return self._tie * case.below(1, used) if used <= case.size else 0

    def failures_at_the_end(self, now: Standing, used: int) -> int:
        ties = (ways * self.fails_on_zeros(case, used) for case, ways in now.level.items())
        return now.failed + sum(ties)

    def may_fail(self, used: int) -> bool:
        """Whether one who is level after so many dice, and whose others are alike, can fail."""
        if used > self.dice.size or self._sure_failures(self.dice, used) is not None:
            return False
        return used < self._their_size or self.fails_on_zeros(self.dice, used) > 0

    def may_tie_with(self, theirs: AlikeDice) -> bool:
        """Where leftover dice win, a tie needs both sides to come down to zeros, or to no dice."""
        places = range(min(self.dice.size, theirs.size) + 1)
        on_zeros = (self.dice.below(1, used) and theirs.below(1, used) for used in places)
        return self._leftover == "tie" or any(on_zeros)


class Start(NamedTuple):
    """The top of the opponent's throw: their `used` dice above `value`, which have so many `ways`.

    Each pool of actors has its ways to have `failed` by then, and to be still `level`. A start
    at the value 0 is a whole throw, and leaves nobody level.
    """

    value: int
    used: int
    ways: int
    failed: list[int]
    level: list[int]


class Point(NamedTuple):
    """The opponent's `used` dice above `value` have been read, and this is how each pool stands."""

    value: int
    used: int
    theirs: Cases
    standings: Sequence[Standing]


class Listing(NamedTuple):
    """Lists the opponent's throws only until every pool is down to dice that are alike.

    The odd ones out are a last bonus die, and the die that `modifiers="highest"` changes. Where
    the opponent has few throws, it is quicker to list each of them `to_the_end`.
    """

    group: Sequence[AlikeActors]
    alike: AlikeDice
    to_the_end: bool

    def starts(self, point: Point) -> Iterator[Start]:
        if start := self._start_at(point):
            yield start
        else:
            for later in self._points_after(point):
                yield from self.starts(later)

    def effort(self, first: Point, effort_of: Callable[[Start], float], most: float) -> Work[float]:
        """The total over all the starts, or any total over `most` once it is sure to pass that.

        This is far quicker than listing them, since points with the same cases have alike starts.
        """
        known: dict[Hashable, float] = {}

        def effort_from(point: Point) -> Work[float]:
            cases = (frozenset(now.level) for now in point.standings)
            key = point.value, point.used, frozenset(point.theirs), *cases
            if key not in known:
                start = self._start_at(point)
                known[key] = effort_of(start) if start else 0
                for later in () if start else self._points_after(point):
                    known[key] += yield from effort_from(later)
                    if known[key] > most:
                        break
                yield None
            return known[key]

        return effort_from(first)

    def _start_at(self, point: Point) -> Start | None:
        """None if the listing must go further."""
        value, used, theirs, standings = point
        pools = list(zip(self.group, standings, strict=True))
        if not (value and used < next(iter(theirs)).size and any(now.level for now in standings)):
            failed = [actors.failures_at_the_end(now, used) for actors, now in pools]
            ways = ways_below(theirs, value + 1, used)
            return Start(0, self.alike.size, ways, failed, [0] * len(pools))
        if self.to_the_end or set(theirs) != {self.alike}:
            return None
        if any(case != actors.dice for actors, now in pools for case in now.level):
            return None
        level = [sum(now.level.values()) for now in standings]
        return Start(value, used, theirs[self.alike], [now.failed for now in standings], level)

    def _points_after(self, point: Point) -> Iterator[Point]:
        value, used, theirs, standings = point
        pools = list(zip(self.group, standings, strict=True))
        for count in range(next(iter(theirs)).size - used + 1):
            if rest := having_shown(theirs, value, used, count):
                after = [actors.after(now, value, used, count) for actors, now in pools]
                yield Point(value - 1, used + count, rest, after)
