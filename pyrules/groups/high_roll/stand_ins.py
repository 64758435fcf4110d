"""A large group's chances in floats, refined until the digits to be shown are certain.

The opponent's throw is read from the top, and only for as long as what is left could matter. At
any point, an actor's chance to fail from there varies with the unread dice, by some standard
deviation. The chance that at least k fail is linear in each actor's, and its mixed second
derivatives lie between -1 and 1. So taking the actors as independent from that point is out by at
most the sum, over each two of them, of the product of their deviations.

A branch of the throw is read further while that sum, times its chance, is over a tolerance. The
tolerance falls until the errors of all branches together leave every digit certain.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from operator import add
from typing import NamedTuple

from pyrules.core.stand_ins import TooCloseError, leeway, stand_in
from pyrules.core.work import Work, as_stage, each
from pyrules.groups.high_roll.prospects import Place, Prospect, Prospects, steps_from, ways_to_go_on
from pyrules.groups.high_roll.shared_throw import Opening, SharedThrow

_ROUNDING = 1e-8
_FIRST_TOLERANCE, _LAST_TOLERANCE = 1e-5, 1e-13
_MOST_BRANCHES = 100_000
"""A pass that needs more is given up, since it would keep the page waiting too long."""

_Standing = tuple[int, float, dict[Prospect, float]]
"""A pool's number of actors, and each one's chances to have failed and to be level, by prospect.

It is a bare tuple because a pass makes very many.
"""


class _Branch(NamedTuple):
    """The chance that the opponent's throw comes to this place, and how each pool then stands."""

    chance: float
    place: Place
    standings: Sequence[_Standing]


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
    chances, firsts = list[float](), list[tuple[Opening, Place]]()
    sixes = 0
    while 1 - sum(chances) >= _ROUNDING / 2:
        opening = throw.opening(sixes)
        value = opening.point.value
        for case, ways in opening.point.theirs.items():
            chances.append(ways * case.below(value + 1, sixes) / opening.their_outcomes)
            firsts.append((opening, Place(case, value, sixes)))
        sixes += 1
        yield 0.0
    by_pool = yield from each(range(len(throw.group)), partial(_first_standings, firsts))
    places = (place for _, place in firsts)
    return list(map(_Branch, chances, places, zip(*by_pool, strict=True)))


def _first_standings(firsts: list[tuple[Opening, Place]], pool: int) -> Work[list[_Standing]]:
    prospects, standings = Prospects(), []
    for opening, place in firsts:
        actors, outcomes = opening.group[pool], opening.outcomes[pool]
        now, level = opening.point.standings[pool], {}
        for case, ways in now.level.items():
            prospect = yield from prospects.of(actors, case, place)
            level[prospect] = ways * ways_to_go_on(actors, case, place) / outcomes
        standings.append((actors.number, now.failed / outcomes, level))
    return standings


def _one_pass(branches: list[_Branch], tolerance: float) -> Work[tuple[list[float], float]]:
    """The chances that at least 1, 2, … win, and the most by which any of them can be out.

    A branch is split until taking its actors as independent is out by no more than `tolerance`.
    """
    waiting, actors = list(branches), sum(number for number, _, _ in branches[0].standings)
    exactly, error, done = [0.0] * (actors + 1), _ROUNDING, 0.0
    for _ in range(_MOST_BRANCHES):
        if not waiting:
            # At least k win where no more than all the others fail.
            return list(accumulate(exactly[:-1]))[::-1], error
        chance, place, standings = waiting.pop()
        fails, doubt = _as_if_independent(standings)
        if chance * doubt > tolerance and place.value:
            for step, (share, _count, after) in enumerate(steps_from(place)):
                waiting.append(_Branch(chance * share, after, _after(step, standings)))
            continue
        counts = [chance]
        for fail in fails:
            counts = [
                as_many + (one_fewer - as_many) * fail
                for as_many, one_fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        exactly = list(map(add, exactly, counts))
        error += chance * doubt
        done += chance
        yield done
    raise TooCloseError


def _as_if_independent(standings: Sequence[_Standing]) -> tuple[list[float], float]:
    """Each actor's chance to fail, and the sum over each two of their deviations' product."""
    fails, deviations, squares = [], 0.0, 0.0
    for number, failed, level in standings:
        # The deviation of a sum is at most the sum of the deviations.
        deviation = 0.0
        for prospect, chance in level.items():
            failed += chance * prospect.mean
            deviation += chance * prospect.deviation
        fails += [failed] * number
        deviations += number * deviation
        squares += number * deviation * deviation
    return fails, (deviations * deviations - squares) / 2


def _after(step: int, standings: Sequence[_Standing]) -> list[_Standing]:
    after = []
    for number, failed, level in standings:
        still_level: dict[Prospect, float] = {}
        for prospect, chance in level.items():
            fail, stay, later = prospect.steps[step]
            failed += chance * fail
            if later:
                still_level[later] = still_level.get(later, 0) + chance * stay
        after.append((number, failed, still_level))
    return after
