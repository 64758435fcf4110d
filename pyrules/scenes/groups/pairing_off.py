"""Several pools paired off against one, a value at a time from the top.

There are two walks, with the same answer. Listing the opponent's throws is quick on small dice.
Following which actors are still level is quick where few of the actors differ.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain, product
from math import comb, lcm, prod
from typing import NamedTuple

from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.scenes.groups.moments import Moments, Row, moments_of

_MOST_EFFORT = 1.2e8
"""In the rough steps that `_efforts` counts. It just admits any group in pools of 12d20."""


class Dice(NamedTuple):
    """So many dice, each with `weights[value]` faces that count as that value."""

    count: int  # type: ignore[assignment]
    weights: tuple[int, ...]

    def showing(self, value: int, used: int, count: int) -> int:
        """Ways for `count` of those not yet `used` to show the value, the others left open."""
        return int(comb(self.count - used, count) * self.weights[value] ** count)

    def below(self, value: int, used: int) -> int:
        return int(sum(self.weights[:value]) ** (self.count - used))


class Rival:
    """`number` actors alike, already `ahead` or `level` with these chances.

    Only `paired` dice count, if that is given. `share` of their ties end as wins.
    """

    def __init__(
        self,
        number: int,
        ahead: Fraction,
        level: Fraction,
        dice: Dice,
        paired: int | None,
        share: Fraction,
    ) -> None:
        self.number, self._dice, self._paired = number, dice, paired
        self._tie, self._win = share.as_integer_ratio()
        unit, rest = (
            lcm(ahead.denominator, level.denominator),
            self._win * (dice.below(len(dice.weights), 0) or 1),
        )
        self.start, self.total = (int(ahead * unit) * rest, int(level * unit)), unit * rest
        self.step = cache(self._step)

    def _step(self, value: int, used: int, theirs: int) -> tuple[int, int]:
        """Against `theirs` dice of this value: the ways to win here, and to go on level."""
        dice, won, level = self._dice, 0, 0
        room = dice.count + theirs + 1 if self._paired is None else self._paired - used
        for ours in range(min(theirs, max(room, 0)), dice.count - used + 1):
            ways = dice.showing(value, used, ours)
            if ours == theirs < room:
                level = ways
            else:
                share = self._tie if theirs >= room else self._win
                won += share * ways * dice.below(value, used + ours)
        return won, level

    def last(self, used: int) -> int:
        """The ways to win once only zeros are left, which is a tie."""
        return self._tie * self._dice.below(1, used) if used <= self._dice.count else 0


def _efforts(numbers: Sequence[int], theirs: Dice) -> tuple[float, float]:
    """Of listing throws, and of following sets."""
    values = len(theirs.weights)
    throws = comb(theirs.count + values, values)
    steps = values * comb(theirs.count + 3, 3)
    return 3 * throws * sum(numbers) ** 2 / 4, steps * (
        prod(number + 1 for number in numbers) + 30
    ) * sum(numbers) / 4


def check_effort(numbers: Sequence[int], theirs: Dice) -> None:
    if min(_efforts(numbers, theirs)) > _MOST_EFFORT:
        raise RulesError(
            f"{len(numbers)} different sides against one such throw are too many to count. "
            "Make some of them alike, or have the opponent throw for each.",
            "actors",
        )


def pair_off(rivals: Sequence[Rival], theirs: Dice) -> Work[Moments]:
    listing, following = _efforts([rival.number for rival in rivals], theirs)
    return (by_throws if listing <= following else by_sets)(rivals, theirs)


def by_throws(rivals: Sequence[Rival], theirs: Dice) -> Work[Moments]:
    def rows(value: int, used: int, ways: int, now: list[tuple[int, int]]) -> Iterator[Row]:
        """`now` has each rival's ways to have won, and to be level, above this value."""
        if value == 0 or not any(level for _, level in now):
            wins = [
                won + level * rival.last(used)
                for rival, (won, level) in zip(rivals, now, strict=True)
            ]
            yield ways * theirs.below(value + 1, used), _for_each_actor(rivals, wins)
            return
        for count in range(theirs.count - used + 1):
            seats = theirs.showing(value, used, count)
            if seats and theirs.below(value, used + count):
                steps = (rival.step(value, used, count) for rival in rivals)
                after = [
                    (won + level * wins, level * stays)
                    for (won, level), (wins, stays) in zip(now, steps, strict=True)
                ]
                yield from rows(value - 1, used + count, ways * seats, after)

    top = len(theirs.weights)
    totals = _for_each_actor(rivals, [rival.total for rival in rivals])
    return moments_of(
        rows(top - 1, 0, 1, [rival.start for rival in rivals]), theirs.below(top, 0), totals
    )


def _for_each_actor(rivals: Sequence[Rival], values: list[int]) -> list[int]:
    return [value for rival, value in zip(rivals, values, strict=True) for _ in range(rival.number)]


def by_sets(rivals: Sequence[Rival], theirs: Dice) -> Work[Moments]:
    """A table has, for each set of actors, the ways for all of them to win from being level."""
    sets = list(product(*(range(rival.number + 1) for rival in rivals)))
    top, pool = len(theirs.weights), range(theirs.count + 1)
    tables = [
        [
            theirs.below(1, used) * prod(map(pow, (rival.last(used) for rival in rivals), sizes))
            for sizes in sets
        ]
        for used in pool
    ]
    for value in range(1, top):
        for used in pool:  # Each reads only its own table and later ones, so it can be replaced.
            summed = [0] * len(sets)
            for count in range(theirs.count - used + 1):
                if seats := theirs.showing(value, used, count):
                    table = _stepped(
                        tables[used + count],
                        rivals,
                        [rival.step(value, used, count) for rival in rivals],
                    )
                    summed = [
                        so_far + seats * ways for so_far, ways in zip(summed, table, strict=True)
                    ]
                    yield value / top
            tables[used] = summed
    sums = [0] * (sum(rival.number for rival in rivals) + 1)
    for sizes, ways in zip(
        sets, _stepped(tables[0], rivals, [rival.start for rival in rivals]), strict=True
    ):
        others = (
            comb(rival.number, size) * rival.total ** (rival.number - size)
            for rival, size in zip(rivals, sizes, strict=True)
        )
        sums[sum(sizes)] += ways * prod(others)
    outcomes = theirs.below(top, 0) * prod(rival.total**rival.number for rival in rivals)
    return [Fraction(each, outcomes) for each in sums]


def _stepped(table: list[int], rivals: Sequence[Rival], steps: list[tuple[int, int]]) -> list[int]:
    """Each actor of a set either wins at this value, or stays in the set that goes on."""
    for rival, (wins, stays) in zip(rivals, steps, strict=True):
        width = len(table) // (rival.number + 1)
        blocks = [table[start : start + width] for start in range(0, len(table), width)]
        for first in range(rival.number):  # As in Pascal's triangle, an actor at a time.
            for size in range(rival.number, first, -1):
                blocks[size] = [
                    wins * out + stays * within
                    for out, within in zip(blocks[size - 1], blocks[size], strict=True)
                ]
        # Interleaved, this rival's size comes to vary fastest, and the next one's slowest.
        table = list(chain.from_iterable(zip(*blocks, strict=True)))
    return table
