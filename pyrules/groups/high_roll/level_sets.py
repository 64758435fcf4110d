"""A group's exact chances, from the sets of actors who are level with the opponent.

The opponent has far too many throws to list. But once the dice above some value have been read,
all that matters is how many they were, and which actors have matched them. So for each such
place, and each set of actors, we count the ways for the rest of the dice to fail that whole set.
The table is built up from the zeros. It serves every count of sixes, since those cancel as any
pairs do.

A set is so many actors from each pool. Twelve different pools make 4,096 sets, but a pool leaves
the table at the place where its dice run out.
"""

from collections.abc import Sequence
from math import comb, log2, prod
from operator import add, mul

from pyrules.core.work import Work
from pyrules.games.high_roll.throws import AlikeDice
from pyrules.groups.high_roll.pairing_off import AlikeActors, Start
from pyrules.groups.winner_counts import with_actor

_BITS_SQUARED_A_STEP = 60_000

_WaysBySet = list[int]
"""For each set, the ways for all of it to fail. The first pool's count varies slowest."""


class LevelSets:
    """The table for a group, whose largest pools come first, against dice that are alike."""

    def __init__(self, group: Sequence[AlikeActors], theirs: AlikeDice) -> None:
        self._group, self._theirs = group, theirs
        self._widths = [
            [actors.number + 1 if actors.may_fail(used) else 1 for actors in group]
            for used in range(theirs.size + 1)
        ]
        self._units = [self._shared_unit(actors) for actors in group]
        self._table: list[_WaysBySet] = []

    def _shared_unit(self, actors: AlikeActors) -> int:
        """Where no tie can come up, every count is a multiple of `unit`, and is kept without it.

        Under `ties="reroll"` that number is longer than the counts themselves.
        """
        return 1 if actors.may_tie_with(self._theirs) else actors.unit

    def rise_to(self, value: int) -> Work[None]:
        """Bring the table from the value below to this one. It begins at 0."""
        theirs, places = self._theirs, range(self._theirs.size + 1)
        if value == 0:
            self._table = list(map(self._on_zeros, places))
            return
        # Each place is made from itself and later ones, so it can be replaced as we go.
        for used in places:
            for count, seats in enumerate(theirs.showings(value, used)):
                if count and seats and theirs.below(value, used + count):
                    more = self._before_run(value, used, count, seats)
                    self._table[used] = list(map(add, self._table[used], more))
                    yield 1 - (1 - used / len(places)) ** 2

    def _on_zeros(self, used: int) -> _WaysBySet:
        ties = [
            actors.fails_on_zeros(actors.dice, used) // unit
            for actors, unit in zip(self._group, self._units, strict=True)
        ]
        return _powers(self._theirs.below(1, used), ties, self._widths[used])

    def _before_run(self, value: int, used: int, count: int, seats: int) -> _WaysBySet:
        """Against `count` dice of this value, each of a set either fails at once or goes on."""
        steps = [actors.step(actors.dice, value, used, count) for actors in self._group]
        widths, later_widths = self._widths[used], self._widths[used + count]
        going_on = _powers(seats, [stays for _, stays in steps], later_widths)
        ways = list(map(mul, going_on, self._table[used + count]))
        for (fails, _), unit, width, later in zip(
            steps, self._units, widths, later_widths, strict=True
        ):
            if width > 1:
                ways = _with_failures(ways, fails // unit, width, later)
        return ways

    def failing_sets(self, start: Start, outcomes: Sequence[int]) -> list[int]:
        """For each size, the ways for all of such a set to fail, over the throws that start so.

        The table must have risen to the start's value. `outcomes` has those of each pool.
        """
        widths, places = self._level_widths(start), [0]
        for whole, width in zip(self._widths[start.used], widths, strict=True):
            places = [place * whole + size for place in places for size in range(width)]
        going_on = _powers(start.ways, list(map(mul, start.level, self._units)), widths)
        table = self._table[start.used]
        ways = [level * table[place] for level, place in zip(going_on, places, strict=True)]
        # Each set has a size, and ways to pick its actors and to throw for those who are left out.
        sizes, picks = [0], [1]
        for failed, total, width in zip(start.failed, outcomes, widths, strict=True):
            if width > 1:
                ways = _with_failures(ways, failed, width, width)
                own = [comb(width - 1, size) * total ** (width - 1 - size) for size in range(width)]
                sizes = [so_far + size for so_far in sizes for size in range(width)]
                picks = [so_far * more for so_far in picks for more in own]
        by_size = [0] * (sizes[-1] + 1)
        for size, count in zip(sizes, map(mul, ways, picks), strict=True):
            by_size[size] += count
        for actors, failed, total, width in zip(
            self._group, start.failed, outcomes, widths, strict=True
        ):
            for _ in range(actors.number if width == 1 else 0):
                by_size = with_actor(by_size, failed, total)
        return by_size

    def _level_widths(self, start: Start) -> list[int]:
        widths = zip(self._widths[start.used], start.level, strict=True)
        return [width if level else 1 for width, level in widths]

    def effort(self) -> float:
        """About how many short multiplications it takes to build the table."""
        passes = list(map(_effort_of_a_pass, self._widths))
        one_value = sum(
            (sum(passes[used + 1 :]) + 3 * prod(widths) * (self._theirs.size - used))
            * self._slowness(used)
            for used, widths in enumerate(self._widths)
        )
        return one_value * sum(map(bool, self._theirs.weights[1:]))

    def effort_of(self, start: Start) -> float:
        """The same, for using the table from this start."""
        return 3 * _effort_of_a_pass(self._level_widths(start))

    def _slowness(self, used: int) -> float:
        """Longer numbers take longer to multiply."""
        bits = [
            (actors.dice.size - used) * log2(len(actors.dice.weights)) + log2(actors.unit // unit)
            for actors, unit, width in zip(
                self._group, self._units, self._widths[used], strict=True
            )
            for _ in range(width - 1)
        ]
        return 1 + sum(bits) * max(bits, default=0) / _BITS_SQUARED_A_STEP


def _effort_of_a_pass(widths: Sequence[int]) -> float:
    actors = sum(widths) - len(widths)
    return prod(widths) * (2 + actors / 2)


def _powers(first: int, factors: Sequence[int], widths: Sequence[int]) -> _WaysBySet:
    """For each set, `first` times the factor of each of its actors."""
    ways = [first]
    for factor, width in zip(factors, widths, strict=True):
        if width > 1:
            powers = [factor**size for size in range(width)]
            ways = [so_far * power for so_far in ways for power in powers]
    return ways


def _with_failures(ways: _WaysBySet, fails: int, width: int, later_width: int) -> _WaysBySet:
    """Let any of the slowest pool's actors have failed already, each in so many ways.

    That pool's count comes to vary fastest, so a pass over every pool restores the order.
    """
    length = len(ways) // later_width
    blocks = [ways[start : start + length] for start in range(0, len(ways), length)]
    blocks += [[0] * length] * (width - later_width)
    for first in range(width - 1):  # As in Pascal's triangle, an actor at a time.
        for size in range(width - 1, first, -1):
            pairs = zip(blocks[size - 1], blocks[size], strict=True)
            blocks[size] = [fails * without + within for without, within in pairs]
    interleaved = [0] * (length * width)
    for size, block in enumerate(blocks):
        interleaved[size::width] = block
    return interleaved
