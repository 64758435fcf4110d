"""How many throws of a pool have a given shape. `odds.py` combines these counts.

A "six" is the die's top face, whichever die that is.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise, repeat
from math import comb
from operator import mul

from pyrules.core.side import Side
from pyrules.core.work import Work, remembered
from pyrules.games.high_roll.rules import dice_in, value_of

EVERYDAY = 12
"""Pools up to this size are counted without a pause, so that an ordinary roll is never a job."""

SMALL = 30
"""A pool's leads are cheap to count for this many pairs, even for just one contest."""

BY_MARGIN, CHANCE, LEAD = 0, 1, 2
"""What a count must get right: each margin, only their total, or only their total weighted by size.

Each is the number of running sums that are taken over the margins, which then need no loop.
"""

Weights = tuple[int, ...]
"""How many of a die's faces count as 0, 1, … up to its top face."""


@cache
def rounded_up(dice: int) -> int:
    """One of a few sizes, so that the contests of a table share what is counted up to it."""
    return next((size for size in (EVERYDAY, SMALL, 60, 100) if dice <= size), dice)


def shared_depth(ours: int, theirs: int) -> int:
    """How many pairs to count our leads to. One depth or two then serve all of a table's row."""
    return rounded_up(ours if theirs > SMALL else min(ours, SMALL))


@lru_cache(maxsize=256)
def weights_of(pool: Side, top: int) -> Weights:
    values = [value_of(face, pool, top) for face in range(1, top + 1)]
    return tuple(values.count(value) for value in range(top + 1))


@lru_cache(maxsize=256)
def binomials(count: int) -> tuple[int, ...]:
    return tuple(comb(count, chosen) for chosen in range(count + 1))


def differences(running_totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(high - low for low, high in pairwise([0, *running_totals]))


@remembered(32)
def _matches(ours: Weights, theirs: Weights, depth: int) -> Work[list[list[int]]]:
    """`[value][count]`: ways for `count` dice a side, all above `value`, to match exactly."""
    table = [[1] + [0] * depth]
    for value in range(len(ours) - 1, 0, -1):
        above, both = table[0], ours[value] * theirs[value]
        powers, row = [both**at for at in range(depth + 1)], []
        for count in range(depth + 1):
            # Each side chooses which of its dice show this value. The others match above it.
            seats = binomials(count)
            both_seats, showing = map(mul, seats, seats), map(mul, powers, above[count::-1])
            row.append(sum(map(mul, both_seats, showing)))
            if count > EVERYDAY:
                yield None
        table.insert(0, row)
    return table


@remembered(512)
def leads(dice: int, ours: Weights, theirs: Weights, depth: int) -> Work[list[list[int]]]:
    """`[value][pairs]`: ways for our dice to cancel `pairs` of theirs, then show `value`.

    This does not depend on how many dice they have, so it serves a whole row of a table.
    """
    matches = yield from _matches(ours, theirs, depth)
    most_pairs = min(dice - 1, depth)
    table = []
    for value, (weight, below) in enumerate(zip(ours, accumulate((0, *ours)), strict=False)):
        row = [0] * (most_pairs + 1)
        table.append(row)
        if not (value and weight):
            continue
        for above in range(most_pairs + 1):
            # So many of our dice are higher than this value, and all of them cancel.
            if matched := binomials(dice)[above] * matches[value][above]:
                ways = outnumbering(dice - above, weight, below, theirs[value])
                for pairs, count in enumerate(ways[: most_pairs + 1 - above], above):
                    row[pairs] += matched * count * binomials(pairs)[above]
                if dice > EVERYDAY:
                    yield None
    return table


@lru_cache(maxsize=2048)
def showings(dice: int, lower: int) -> list[int]:
    """`[count]`: ways for that many dice to show one face, and the rest any of `lower` others."""
    return list(map(mul, binomials(dice), reversed(_powers(lower, dice))))


def _powers(base: int, highest: int) -> list[int]:
    return list(accumulate(repeat(base, highest), mul, initial=1))


@lru_cache(maxsize=2048)
def outnumbering(dice: int, weight: int, below: int, their_weight: int) -> list[int]:
    """`[count]`: ways for `count` of their dice to show a value, and more of ours.

    `weight` of our faces count as that value, and `below` as less. None of our dice is higher.
    """
    exactly = map(mul, showings(dice, below), _powers(weight, dice))
    more_than = list(accumulate(reversed(list(exactly)[1:])))
    return list(map(mul, reversed(more_than), _powers(their_weight, dice)))


@lru_cache(maxsize=256)
def remainders(pool: Side, top: int, may_run_out: bool, sums: int) -> list[tuple[int, ...]]:
    """`[value][pairs]`: ways to set `pairs` dice aside, with `value` the best of the rest.

    With no die left the best is 0, if the pool `may_run_out`. Each of the running `sums` adds in
    the lower bests.
    """
    dice, weights = dice_in(pool), weights_of(pool, top)
    most_pairs = dice if may_run_out else dice - 1
    at_most = list(accumulate(weights[:-1]))
    rows: Iterable[Iterable[int]] = (
        differences([ways * faces ** (dice - pairs) for faces in at_most])
        for pairs, ways in enumerate(binomials(dice)[: most_pairs + 1])
    )
    for _ in range(sums):
        rows = map(accumulate, rows)
    return list(zip(*rows, strict=True))
