"""Binomial moments: for each size of set, the summed chances that all in such a set win.

They add up over the opponent's throws, and over an endless chain each is a geometric series.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb, inf, lcm, prod

from pyrules.core.distribution import Distribution
from pyrules.core.work import Work

Moments = list[Fraction]
Row = tuple[int, Sequence[int]]
"""The ways of one throw of the opponent's, and each actor's ways to beat it."""


def moments_of(
    rows: Iterable[Row], outcomes: int, totals: Sequence[int], most_rows: float = inf
) -> Work[Moments]:
    """Given the opponent's throw, the actors are independent. `totals` are each one's outcomes."""
    sums = [0] * (len(totals) + 1)
    for done, (ways, wins) in enumerate(rows):
        product = [ways]
        for won, total in zip(wins, totals, strict=True):
            product = [
                out * total + within * won
                for out, within in zip([*product, 0], [0, *product], strict=True)
            ]
        sums = [so_far + more for so_far, more in zip(sums, product, strict=True)]
        yield min(done / most_rows, 1)
    return [Fraction(each, outcomes * prod(totals)) for each in sums]


def for_ever(moments: Moments, shrink: int) -> Moments:
    """With every repeat, in which the throw and each win against it are that much rarer."""
    return [each / (1 - Fraction(1, shrink ** (size + 1))) for size, each in enumerate(moments)]


def added(parts: Sequence[Moments]) -> Moments:
    return [sum(each, Fraction(0)) for each in zip(*parts, strict=True)]


def winners(moments: Moments) -> Distribution:
    """How many win, by inclusion and exclusion."""
    outcomes = lcm(*(each.denominator for each in moments))
    ways = [int(each * outcomes) for each in moments]
    sizes = range(len(moments))
    return Distribution(
        [
            sum((-1) ** (size - count) * comb(size, count) * ways[size] for size in sizes[count:])
            for count in sizes
        ],
        outcomes,
    )
