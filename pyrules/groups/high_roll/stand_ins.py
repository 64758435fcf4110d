"""A large group's chances in floats, refined until the digits to be shown are certain.

The opponent's throw is read from the top, and only for as long as what is left could matter.
docs/odds.md bounds what that leaves out. Every list of floats here has one for each actor.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import sqrt
from operator import add, mul
from typing import NamedTuple

from pyrules.core.stand_ins import TooCloseError, leeway, stand_in
from pyrules.core.work import Work, as_stage, each
from pyrules.games.high_roll.throws import AlikeDice
from pyrules.groups.high_roll.pairing_off import AlikeActors, throw_starts
from pyrules.groups.high_roll.shared_throw import SharedThrow

_ROUNDING = 1e-8
_FIRST_TOLERANCE, _LAST_TOLERANCE = 1e-5, 1e-13


class _Prospect(NamedTuple):
    """What lies before actors who are level at some point in the opponent's throw.

    Each one's chance to win from here has a mean, a mean square and a spread over the rest of that
    throw. Each step is a count of the next value: its chance, each actor's to win by it and to stay
    level, and the prospect after it.
    """

    means: list[float]
    squares: list[float]
    spreads: list[float]
    steps: list[tuple[float, list[float], list[float], "_Prospect"]]


_Branch = tuple[float, list[float], list[float], _Prospect]
"""The chance of some of the opponent's throws, each actor's to have won and to be level against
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
    six_counts, sixes, unlisted = [], 0, Fraction(1)
    while unlisted >= _ROUNDING / 2:
        if chance := throw.chance_of(sixes):
            six_counts.append(sixes)
            unlisted -= chance
        sixes += 1
    found = yield from each(six_counts, lambda sixes: _branches_with(throw, sixes))
    return [branch for branches in found for branch in branches]


def _branches_with(throw: SharedThrow, sixes: int) -> Work[list[_Branch]]:
    group, theirs = throw.given(sixes)
    places = [place for place, actors in enumerate(group) for _ in range(actors.number)]
    prospects = _Prospects([group[place] for place in places], theirs.alike)
    # Each value's prospects rest on those below it. Working upwards leaves room to pause.
    values = len(theirs.alike.weights)
    for value in range(values):
        if theirs.alike.below(value + 1, 0):
            prospects.at(value, 0)
        yield value / values
    chance, outcomes = float(throw.chance_of(sixes)), theirs.total
    branches: list[_Branch] = []
    for value, used, ways, now in throw_starts(group, theirs):
        share = ways * theirs.alike.below(value + 1, used) / outcomes
        if not share:
            continue
        won, level = [], []
        for place in places:
            actor, (ways_won, ways_level) = group[place], now[place]
            won.append(ways_won / actor.outcomes)
            level.append(ways_level * actor.ways_to_go_on(value, used) / actor.outcomes)
        branches.append((chance * share, won, level, prospects.at(value, used)))
        yield 1
    return branches


class _Prospects:
    def __init__(self, actors: Sequence[AlikeActors], theirs: AlikeDice) -> None:
        self._actors, self._theirs = actors, theirs
        self.at = cache(self._at)

    def _at(self, value: int, used: int) -> _Prospect:
        """With `used` of the opponent's dice read, and none of the others above this value."""
        actors, theirs = self._actors, self._theirs
        outcomes = [actor.ways_to_go_on(value, used) or 1 for actor in actors]
        if value == 0:
            ends = [
                actor.wins_on_zeros(used) / total
                for actor, total in zip(actors, outcomes, strict=True)
            ]
            return _Prospect(ends, [end * end for end in ends], [0.0] * len(actors), [])
        means, squares, steps = [0.0] * len(actors), [0.0] * len(actors), []
        for shown, seats in enumerate(theirs.showings(value, used)):
            chance = seats * theirs.below(value, used + shown) / theirs.below(value + 1, used)
            if not chance:
                continue
            after = self.at(value - 1, used + shown)
            wins, stays = [0.0] * len(actors), [0.0] * len(actors)
            for place, actor in enumerate(actors):
                if used > actor.throws.alike.size:
                    continue
                won, level = actor.step(value, used, shown)
                if level:
                    level *= actor.ways_to_go_on(value - 1, used + shown)
                win, stay = won / outcomes[place], level / outcomes[place]
                mean, square = after.means[place], after.squares[place]
                wins[place], stays[place] = win, stay
                means[place] += chance * (win + stay * mean)
                squares[place] += chance * (
                    win * win + 2 * win * stay * mean + stay * stay * square
                )
            steps.append((chance, wins, stays, after))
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
    while waiting:
        chance, won, level, prospect = waiting.pop()
        swings = list(map(mul, level, prospect.spreads))
        doubt = chance * (sum(swings) ** 2 - sum(map(mul, swings, swings))) / 2
        if doubt > tolerance and prospect.steps:
            for share, wins, stays, after in prospect.steps:
                ahead = list(map(add, won, map(mul, level, wins)))
                waiting.append((chance * share, ahead, list(map(mul, level, stays)), after))
            continue
        counts = [chance]
        for win in map(add, won, map(mul, level, prospect.means)):
            counts = [
                as_many + (one_fewer - as_many) * win
                for as_many, one_fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        exactly = list(map(add, exactly, counts))
        error += doubt
        done += chance
        yield done
    from_the_most = list(accumulate(reversed(exactly[1:])))
    return from_the_most[::-1], error
