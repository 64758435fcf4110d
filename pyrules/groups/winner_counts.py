"""From the chances that whole sets of actors win, to the chances of how many win.

For each size j, we add up the chances that all of some j actors win. These sums are the binomial
moments of the number of winners, and inclusion and exclusion turns them into its distribution.

Against one given throw, where each actor wins with a chance w, moment j is the coefficient of y^j
in the product of every 1 + w y. The moments then add up over the opponent's throws.

Far enough along a chain of dice with s sides, one more top face makes the opponent's throw s times
rarer, and each win against it too. So moment j goes on as a geometric series, with the ratio
s^-(j + 1), and an endless chain is summed exactly.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb, lcm, prod

from pyrules.core.distribution import Distribution
from pyrules.core.work import Work

SetChances = list[Fraction]
"""For each size of set from 0 up, the summed chances that every actor in such a set wins."""
OpposingThrow = tuple[int, Sequence[int]]
"""The ways of one throw of the opponent's, and each actor's ways to beat it."""


def set_chances(
    throws: Iterable[OpposingThrow], outcomes: int, actor_outcomes: Sequence[int]
) -> Work[SetChances]:
    """Given the opponent's throw, the actors are independent."""
    sums = [0] * (len(actor_outcomes) + 1)
    for ways, wins in throws:
        by_size = [ways]
        for won, total in zip(wins, actor_outcomes, strict=True):
            by_size = with_actor(by_size, won, total)
        sums = [so_far + more for so_far, more in zip(sums, by_size, strict=True)]
        yield None
    return [Fraction(ways, outcomes * prod(actor_outcomes)) for ways in sums]


def with_actor(by_size: Sequence[int], ways: int, outcomes: int) -> list[int]:
    """Add an independent actor, who is either left out of a set, or in it in so many `ways`."""
    pairs = zip([*by_size, 0], [0, *by_size], strict=True)
    return [without * outcomes + within * ways for without, within in pairs]


def winning_sets(failing: Sequence[int]) -> list[int]:
    """From the ways for whole sets to fail, by inclusion and exclusion. Both are by size."""
    actors = len(failing) - 1
    return [
        sum(
            (-1) ** part * comb(actors - part, size - part) * failing[part]
            for part in range(size + 1)
        )
        for size in range(actors + 1)
    ]


def repeated_for_ever(chances: SetChances, shrink: int) -> SetChances:
    """With every repeat, in which the throw and each win against it are that much rarer."""
    return [chance / (1 - Fraction(1, shrink ** (size + 1))) for size, chance in enumerate(chances)]


def added(parts: Sequence[SetChances]) -> SetChances:
    return [sum(chances, Fraction(0)) for chances in zip(*parts, strict=True)]


def winner_counts(chances: SetChances) -> Distribution:
    """How many win, by inclusion and exclusion."""
    outcomes = lcm(*(chance.denominator for chance in chances))
    ways = [int(chance * outcomes) for chance in chances]

    def exactly(count: int) -> int:
        sizes = range(count, len(ways))
        return sum((-1) ** (size - count) * comb(size, count) * ways[size] for size in sizes)

    return Distribution(map(exactly, range(len(ways))), outcomes)
