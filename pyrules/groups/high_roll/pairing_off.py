"""Several pools paired off against one, a value at a time from the top.

There are two walks, with the same answer. Listing the opponent's throws is quick on small dice.
Following which actors are still level is quick where few of the actors differ.
Both need each pool's dice to be alike, so both start from the heads of the opponent's throws.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import chain, product, starmap
from math import comb, lcm, prod
from typing import NamedTuple

from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.games.high_roll.throws import Dice, Throws, Unread, having_shown, ways_below
from pyrules.groups.winner_counts import Moments, Row, moments_of

_MOST_EFFORT = 1.2e8
"""In the rough steps that `_efforts` counts. It just admits any group in pools of 12d20."""
_EFFORT_OF_A_HEAD = 30

Cases = Mapping[Unread, int]
Standing = tuple[int, Cases]
"""An actor's ways to have won, and to be level in each case."""


class Rival:
    """`number` actors alike, already `ahead` or `level` with these chances.

    Only `paired` dice count, if that is given. `share` of their ties end as wins.
    """

    def __init__(
        self,
        number: int,
        ahead: Fraction,
        level: Fraction,
        throws: Throws,
        paired: int | None,
        share: Fraction,
    ) -> None:
        self.number, self.throws, self._paired = number, throws, paired
        self._tie, self._win = share.as_integer_ratio()
        unit, rest = lcm(ahead.denominator, level.denominator), self._win * (throws.total or 1)
        cases = {case: int(level * unit) * ways for case, ways in throws.cases.items() if level}
        self.start: Standing = int(ahead * unit) * rest, cases
        self.total = unit * rest
        self._step_of = cache(self._step)
        self.step = cache(partial(self._step, throws.alike))

    def _step(self, dice: Unread, value: int, used: int, theirs: int) -> tuple[int, int]:
        """Against `theirs` dice of this value: the ways to win here, and to go on level."""
        won, level, rest = 0, 0, dice.after(value)
        room = dice.size + theirs + 1 if self._paired is None else self._paired - used
        fewest = min(theirs, max(room, 0))
        for ours, ways in enumerate(dice.showings(value, used)[fewest:], fewest):
            if ours == theirs < room:
                level = ways
            else:
                share = self._tie if theirs >= room else self._win
                won += share * ways * rest.below(value, used + ours)
        return won, level

    def step_cases(self, now: Standing, value: int, used: int, theirs: int) -> Standing:
        """`step`, for an actor who may be level in any of several cases."""
        won, level = now[0], dict[Unread, int]()
        for case, ways in now[1].items():
            wins, stays = self._step_of(case, value, used, theirs)
            won += ways * wins
            if stays:
                rest = case.after(value)
                level[rest] = level.get(rest, 0) + ways * stays
        return won, level

    def open(self, value: int, used: int) -> int:
        """The ways for one who is level to go on, with no die above this value."""
        dice = self.throws.alike
        return self._win * dice.below(value + 1, used) if used <= dice.size else 0

    def last(self, used: int, dice: Unread | None = None) -> int:
        """The ways to win once only zeros are left, which is a tie."""
        dice = dice or self.throws.alike
        return self._tie * dice.below(1, used) if used <= dice.size else 0


class Head(NamedTuple):
    """The opponent's `used` dice above `value`, which come about in so many `ways`.

    `now` has each rival's ways to have won, and to be level, against them.
    """

    value: int
    used: int
    ways: int
    now: list[tuple[int, int]]


def heads_of(rivals: Sequence[Rival], theirs: Throws) -> Iterator[Head]:
    """Lists the opponent's throws only until every pool is down to dice that are alike."""
    alike = [theirs.alike, *(rival.throws.alike for rival in rivals)]

    def listed(value: int, used: int, cases: Cases, now: list[Standing]) -> Iterator[Head]:
        pools = [cases, *(level for _, level in now)]
        if all(case == dice for pool, dice in zip(pools, alike, strict=True) for case in pool):
            counts = [(won, sum(level.values())) for won, level in now]
            yield Head(value, used, sum(cases.values()), counts)
        elif value == 0 or not any(pools[1:]):
            # Nothing is left to pair off, so this head stands for the whole throw.
            counts = [
                (won + sum(ways * rival.last(used, case) for case, ways in level.items()), 0)
                for rival, (won, level) in zip(rivals, now, strict=True)
            ]
            yield Head(0, theirs.alike.size, ways_below(cases, value + 1, used), counts)
        else:
            for count in range(theirs.alike.size - used + 1):
                if left := having_shown(cases, value, used, count):
                    after = [
                        rival.step_cases(standing, value, used, count)
                        for rival, standing in zip(rivals, now, strict=True)
                    ]
                    yield from listed(value - 1, used + count, left, after)

    highest = len(theirs.alike.weights) - 1
    return listed(highest, 0, theirs.cases, [rival.start for rival in rivals])


def _heads_for(pool: Throws, theirs: Dice) -> int:
    """About how many heads are listed before this pool is down to dice that are alike."""
    if not pool.span:
        return 0
    # A head ends early once it has more dice than the pool can match.
    dice = min(pool.alike.size, theirs.size)
    matched = comb(dice + pool.span - 1, pool.span)
    unmatched = comb(dice + pool.span - 2, pool.span - 1) * (theirs.size - dice)
    values = len(theirs.weights)
    return min(values * (matched + unmatched), comb(theirs.size + values - 1, values - 1))


def _efforts(numbers: Sequence[int], theirs: Dice, pools: Sequence[Throws]) -> tuple[float, float]:
    """Of listing throws, and of following sets."""
    values, actors = len(theirs.weights), sum(numbers)
    throws = comb(theirs.size + values, values)
    steps = values * comb(theirs.size + 3, 3)
    heads = max((_heads_for(pool, theirs) for pool in pools), default=0)
    opening = heads * len(numbers) * _EFFORT_OF_A_HEAD
    sets = prod(number + 1 for number in numbers) + 30
    return opening + 3 * throws * actors**2 / 4, opening + (steps + heads) * sets * actors / 4


def effort_of(numbers: Sequence[int], theirs: Dice, pools: Sequence[Throws] = ()) -> float:
    return min(_efforts(numbers, theirs, pools))


def check_effort(numbers: Sequence[int], theirs: Dice, pools: Sequence[Throws] = ()) -> None:
    if effort_of(numbers, theirs, pools) > _MOST_EFFORT:
        raise RulesError(
            f"{len(numbers)} different sides against one such throw are too many to count. "
            "Make some of them alike, or have the opponent throw for each.",
            "actors",
        )


def pair_off(rivals: Sequence[Rival], theirs: Throws) -> Work[Moments]:
    pools = [theirs, *(rival.throws for rival in rivals)]
    listing, following = _efforts([rival.number for rival in rivals], theirs.alike, pools)
    return (by_throws if listing <= following else by_sets)(rivals, theirs)


def by_throws(rivals: Sequence[Rival], throws: Throws) -> Work[Moments]:
    theirs = throws.alike

    def rows(value: int, used: int, ways: int, now: list[tuple[int, int]]) -> Iterator[Row]:
        if value == 0 or not any(level for _, level in now):
            wins = [
                won + level * rival.last(used)
                for rival, (won, level) in zip(rivals, now, strict=True)
            ]
            yield ways * theirs.below(value + 1, used), _for_each_actor(rivals, wins)
            return
        for count, seats in enumerate(theirs.showings(value, used)):
            if seats and theirs.below(value, used + count):
                steps = (rival.step(value, used, count) for rival in rivals)
                after = [
                    (won + level * wins, level * stays)
                    for (won, level), (wins, stays) in zip(now, steps, strict=True)
                ]
                yield from rows(value - 1, used + count, ways * seats, after)

    totals = _for_each_actor(rivals, [rival.total for rival in rivals])
    every_row = chain.from_iterable(starmap(rows, heads_of(rivals, throws)))
    values = len(theirs.weights) - 1
    most_rows = comb(theirs.size + values - 1, values - 1)
    return moments_of(every_row, throws.total, totals, most_rows)


def _for_each_actor(rivals: Sequence[Rival], values: list[int]) -> list[int]:
    return [value for rival, value in zip(rivals, values, strict=True) for _ in range(rival.number)]


def by_sets(rivals: Sequence[Rival], throws: Throws) -> Work[Moments]:
    """A table has, for each set of actors, the ways for all of them to win from being level."""
    theirs, sets = throws.alike, list(product(*(range(rival.number + 1) for rival in rivals)))
    top, pool = len(theirs.weights), range(theirs.size + 1)
    heads: list[list[Head]] = [[] for _ in range(top)]
    for head in heads_of(rivals, throws):
        heads[head.value].append(head)
        yield None
    tables = [
        [
            theirs.below(1, used) * prod(map(pow, (rival.last(used) for rival in rivals), sizes))
            for sizes in sets
        ]
        for used in pool
    ]
    all_win = [0] * len(sets)
    for value in range(top):
        # Each reads only its own table and later ones, so it can be replaced.
        for used in pool if value else ():
            summed = [0] * len(sets)
            for count, seats in enumerate(theirs.showings(value, used)):
                if seats:
                    steps = [rival.step(value, used, count) for rival in rivals]
                    summed = _plus(summed, seats, _stepped(tables[used + count], rivals, steps))
                    yield value / top
            tables[used] = summed
        for head in heads[value]:
            all_win = _plus(all_win, head.ways, _stepped(tables[head.used], rivals, head.now))
            yield value / top
    sums = [0] * (sum(rival.number for rival in rivals) + 1)
    for sizes, ways in zip(sets, all_win, strict=True):
        others = (
            comb(rival.number, size) * rival.total ** (rival.number - size)
            for rival, size in zip(rivals, sizes, strict=True)
        )
        sums[sum(sizes)] += ways * prod(others)
    outcomes = throws.total * prod(rival.total**rival.number for rival in rivals)
    return [Fraction(each, outcomes) for each in sums]


def _plus(table: list[int], times: int, more: list[int]) -> list[int]:
    return [so_far + times * ways for so_far, ways in zip(table, more, strict=True)]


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
