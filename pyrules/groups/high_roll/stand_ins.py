"""A large group's chances in floats, refined until the digits to be shown are certain.

The opponent's throw is read from the top, and only for as long as what is left could matter. At
any point, an actor's chance to fail from there varies with the unread dice, by some standard
deviation. The chance that at least k fail is linear in each actor's, and its mixed second
derivatives lie between -1 and 1. So taking the actors as independent from that point is out by at
most the sum, over each two of them, of the product of their deviations.

A branch of the throw is read further while that sum, times its chance, is over a tolerance. The
tolerance falls until the errors of all branches together leave every digit certain.

Every list of floats here has one for each actor.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, product
from math import sqrt
from operator import add, mul, truediv
from typing import NamedTuple

from pyrules.core.stand_ins import TooCloseError, leeway, stand_in
from pyrules.core.work import Work, as_stage
from pyrules.games.high_roll.throws import AlikeDice
from pyrules.groups.high_roll.pairing_off import AlikeActors
from pyrules.groups.high_roll.shared_throw import SharedThrow

_ROUNDING = 1e-8
_FIRST_TOLERANCE, _LAST_TOLERANCE = 1e-5, 1e-13
_MOST_BRANCHES = 100_000
"""A pass that needs more is given up, since it would take about as long as the exact count."""


class _Prospect(NamedTuple):
    """What lies before actors who are level at some point in the opponent's throw.

    Each one's chance to fail from here has a mean, a mean square and a spread over the rest of that
    throw. Each step is a count of the next value: its chance, each actor's to fail by it and to
    stay level, and the prospect after it.
    """

    means: list[float]
    squares: list[float]
    spreads: list[float]
    steps: list[tuple[float, list[float], list[float], "_Prospect"]]


_Prospects = dict[tuple[int, int], _Prospect]
"""By a value, and by how many of the opponent's dice were read above it."""
_Branch = tuple[float, list[float], list[float], _Prospect]
"""The chance of some of the opponent's throws, each actor's to have failed and to be level against
them, and the prospect from there. It is a bare tuple because a pass makes very many."""


def stand_ins(throw: SharedThrow, chances: Sequence[Fraction]) -> Work[list[Fraction]]:
    """For the chances that at least 1, 2, … win, from each actor's own. Raises TooCloseError."""
    branches = yield from as_stage(_first_branches(throw), 0)
    # All who can win may do so against the worst throw, and all who can lose against the best.
    certain, hopeless = chances.count(Fraction(1)), chances.count(Fraction(0))
    tolerance, passes = _FIRST_TOLERANCE, 0
    while tolerance > _LAST_TOLERANCE:
        passes += 1
        at_least, error = yield from as_stage(_one_pass(branches, tolerance), passes)
        unsure = at_least[certain : len(chances) - hopeless]
        room = min((leeway(chance, is_uncertain=True) for chance in unsure), default=1)
        if error < room:
            shown = [stand_in(chance, error, is_uncertain=True) for chance in unsure]
            return [Fraction(1)] * certain + shown + [Fraction(0)] * hopeless
        # The error falls more slowly than the tolerance does.
        tolerance *= min(max((room / error) ** 2 / 2, 1 / 300), 1 / 3)
    raise TooCloseError


def _first_branches(throw: SharedThrow) -> Work[list[_Branch]]:
    """By the opponent's sixes, up to counts that are rarer than `_ROUNDING` allows for."""
    group, theirs = throw.group, throw.theirs
    pools = [pool for pool, actors in enumerate(group) for _ in range(actors.number)]
    actors, prospects = [group[pool] for pool in pools], _Prospects()
    for value, used in product(range(len(theirs.weights)), range(theirs.size + 1)):
        if theirs.below(value + 1, used):
            prospects[value, used] = _prospect(actors, theirs, value, used, prospects)
            yield value / len(theirs.weights)
    branches: list[_Branch] = []
    sixes, unlisted = 0, 1.0
    while unlisted >= _ROUNDING / 2:
        their_outcomes, outcomes, starts = yield from throw.given(sixes)
        for value, used, ways, failed, level in starts:
            if chance := ways * theirs.below(value + 1, used) / their_outcomes:
                going_on = [_ways_to_go_on(actor, value, used) for actor in group]
                have_failed = [failed[pool] / outcomes[pool] for pool in pools]
                are_level = [level[pool] * going_on[pool] / outcomes[pool] for pool in pools]
                branches.append((chance, have_failed, are_level, prospects[value, used]))
                unlisted -= chance
                yield None
        sixes += 1
    return branches


def _ways_to_go_on(actors: AlikeActors, value: int, used: int) -> int:
    """For one who is level, and has no die left above this value."""
    return actors.unit * actors.dice.below(value + 1, used) if used <= actors.dice.size else 0


def _prospect(
    actors: Sequence[AlikeActors], theirs: AlikeDice, value: int, used: int, lower: _Prospects
) -> _Prospect:
    """Each value's prospects rest on those of the value below it."""
    outcomes = [_ways_to_go_on(actor, value, used) or 1 for actor in actors]
    if value == 0:
        ties = (actor.fails_on_zeros(actor.dice, used) for actor in actors)
        ends = list(map(truediv, ties, outcomes))
        return _Prospect(ends, [end * end for end in ends], [0.0] * len(actors), [])
    means, squares, steps = [0.0] * len(actors), [0.0] * len(actors), []
    for shown, seats in enumerate(theirs.showings(value, used)):
        chance = seats * theirs.below(value, used + shown) / theirs.below(value + 1, used)
        if not chance:
            continue
        after, fails, stays = lower[value - 1, used + shown], [], []
        for place, actor in enumerate(actors):
            failed, level = actor.step(actor.dice, value, used, shown)
            fail = failed / outcomes[place]
            stay = level * _ways_to_go_on(actor, value - 1, used + shown) / outcomes[place]
            mean, square = after.means[place], after.squares[place]
            means[place] += chance * (fail + stay * mean)
            squares[place] += chance * (fail**2 + 2 * fail * stay * mean + stay**2 * square)
            fails.append(fail)
            stays.append(stay)
        steps.append((chance, fails, stays, after))
    spreads = [
        sqrt(max(square - mean * mean, 0) + 1e-12)  # The hair allows for rounding.
        for mean, square in zip(means, squares, strict=True)
    ]
    return _Prospect(means, squares, spreads, steps)


def _one_pass(branches: list[_Branch], tolerance: float) -> Work[tuple[list[float], float]]:
    """The chances that at least 1, 2, … win, and the most by which any of them can be out.

    A branch is split until taking its actors as independent is out by no more than `tolerance`.
    """
    waiting, actors = list(branches), len(branches[0][1])
    exactly, error, done = [0.0] * (actors + 1), _ROUNDING, 0.0
    for _ in range(_MOST_BRANCHES):
        if not waiting:
            # At least k win where no more than all the others fail.
            return list(accumulate(exactly[:-1]))[::-1], error
        chance, failed, level, prospect = waiting.pop()
        swings = list(map(mul, level, prospect.spreads))
        doubt = chance * (sum(swings) ** 2 - sum(map(mul, swings, swings))) / 2
        if doubt > tolerance and prospect.steps:
            for share, fails, stays, after in prospect.steps:
                behind = list(map(add, failed, map(mul, level, fails)))
                waiting.append((chance * share, behind, list(map(mul, level, stays)), after))
            continue
        counts = [chance]
        for fail in map(add, failed, map(mul, level, prospect.means)):
            counts = [
                as_many + (one_fewer - as_many) * fail
                for as_many, one_fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        exactly = list(map(add, exactly, counts))
        error += doubt
        done += chance
        yield done
    raise TooCloseError
