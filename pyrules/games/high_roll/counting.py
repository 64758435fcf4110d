"""How many throws of a pool have a given shape. `odds.py` combines these counts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb
from operator import mul

from pyrules.core.sides import Side
from pyrules.core.work import Work, remembered
from pyrules.games.high_roll.rules import SIX, dice_in, value_of

EVERYDAY = 12
"""Pools up to this size are counted without a pause, so that an ordinary roll is never a job."""

Weights = tuple[int, ...]
"""How many of a die's six faces count as 0, 1, … 6."""


@lru_cache(maxsize=64)
def weights_of(pool: Side) -> Weights:
    values = [value_of(face, pool) for face in range(1, SIX + 1)]
    return tuple(values.count(value) for value in range(SIX + 1))


@lru_cache(maxsize=256)
def binomials(count: int) -> tuple[int, ...]:
    return tuple(comb(count, chosen) for chosen in range(count + 1))


def _differences(running_totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(high - low for low, high in pairwise([0, *running_totals]))


@lru_cache(maxsize=512)
def best_die(weights: Weights, dice: int) -> tuple[int, ...]:
    """Throws of `dice` dice whose best value is 0, 1, … 5. With no dice the best is 0."""
    return _differences([below**dice for below in accumulate(weights[:SIX])])


def second_best_die(weights: Weights, dice: int) -> tuple[int, ...]:
    """Throws of `dice` dice, with no six, whose second-best value is 0, 1, … 5."""
    no_six = SIX - weights[SIX]
    return _differences(
        [
            below**dice + dice * (no_six - below) * below ** (dice - 1)
            for below in accumulate(weights[:SIX])
        ]
    )


@remembered(32)
def _matches(ours: Weights, theirs: Weights, depth: int) -> Work[list[list[int]]]:
    """`[value][count]`: ways for `count` dice a side, all above `value`, to match exactly."""
    table = [[1] + [0] * depth]
    for value in range(SIX, 0, -1):
        above, both = table[0], ours[value] * theirs[value]
        powers, row = [both**at for at in range(depth + 1)], []
        for count in range(depth + 1):
            # Each side chooses which of its dice show this value. The others match above it.
            seats = binomials(count)
            row.append(sum(map(mul, map(mul, seats, seats), map(mul, powers, above[count::-1]))))
            if count > EVERYDAY:
                yield 0
        table.insert(0, row)
    return table


@remembered(128)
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
        our_powers = [weight**power for power in range(dice + 1)]
        their_powers = [theirs[value] ** power for power in range(most_pairs + 1)]
        below_powers = [below**power for power in range(dice + 1)]
        for above in range(most_pairs + 1):
            # So many of our dice are higher than this value, and all of them cancel.
            matched = binomials(dice)[above] * matches[value][above]
            if not matched:
                continue
            rest = dice - above
            # Of the rest, 0, 1, 2, … show this value, and the others are lower.
            exactly = map(mul, map(mul, binomials(rest), our_powers), below_powers[rest::-1])
            more_than = (weight + below) ** rest
            for pairs, ways, their_ways in zip(
                range(above, most_pairs + 1), exactly, their_powers, strict=False
            ):
                # We show the value more often than they do, so that one of ours is left.
                more_than -= ways
                row[pairs] += matched * more_than * their_ways * binomials(pairs)[above]
            if dice > EVERYDAY:
                yield 0
    return table


@lru_cache(maxsize=128)
def remainders(pool: Side) -> list[tuple[int, ...]]:
    """`[value][pairs]`: ways to set `pairs` dice aside, with `value` the best of the rest."""
    dice, weights = dice_in(pool), weights_of(pool)
    rows = [
        [ways * best for best in best_die(weights, dice - pairs)]
        for pairs, ways in enumerate(binomials(dice))
    ]
    return list(zip(*rows, strict=True))


@lru_cache(maxsize=128)
def six_counts(pool: Side) -> tuple[int, ...]:
    """Throws with exactly 0, 1, 2, … sixes, before any bonus die."""
    dice, six = dice_in(pool), weights_of(pool)[SIX]
    return tuple(
        ways * six**count * (SIX - six) ** (dice - count)
        for count, ways in enumerate(binomials(dice))
    )
