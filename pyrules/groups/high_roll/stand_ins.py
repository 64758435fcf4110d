"""A large group's chances against one throw, narrowed until the digits to be shown are certain.

The opponent's throw is read from the top, and only for as long as what is left could matter.
docs/odds.md bounds what that leaves out.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, count
from math import sqrt
from operator import add, mul
from typing import NamedTuple

from pyrules.core.stand_ins import TooCloseError, leeway, stand_in
from pyrules.core.work import Work, without_progress
from pyrules.games.high_roll.throws import Dice
from pyrules.groups.high_roll.shared_throw import OneThrow
from pyrules.groups.high_roll.pairing_off import Rival, heads_of

_ROUNDING = 1e-8
_FIRST_TOLERANCE, _LAST_TOLERANCE = 1e-5, 1e-13
Floats = list[float]
"""One for each actor."""


class _Prospect(NamedTuple):
    """What lies before actors who are level at some point in the opponent's throw.

    Each one's chance to win from here has a mean, a mean square and a spread over the rest of that
    throw. Each step is a count of the next value: its chance, each actor's to win by it and to stay
    level, and the prospect after it.
    """

    means: Floats
    squares: Floats
    spreads: Floats
    steps: list[tuple[float, Floats, Floats, "_Prospect"]]


class _Part(NamedTuple):
    """Some of the opponent's throws, and each actor's chance to have won and to be level."""

    chance: float
    won: Floats
    level: Floats
    prospect: _Prospect


def narrowed(group: OneThrow, chances: Sequence[Fraction]) -> Work[list[Fraction]]:
    """Stand-ins for the chances that at least 1, 2, … win. `chances` has each actor's own."""
    parts = yield from _parts(group)
    # All who can win may do so against the worst throw, and all who can lose against the best.
    certain, possible = chances.count(Fraction(1)), len(chances) - chances.count(Fraction(0))
    tolerance = _FIRST_TOLERANCE
    while tolerance > _LAST_TOLERANCE:
        at_least, error = yield from without_progress(_one_pass(parts, tolerance))
        unsure = at_least[certain:possible]
        room = min((leeway(it, is_uncertain=True) for it in unsure), default=1)
        if error < room:
            shown = [stand_in(it, error, is_uncertain=True) for it in unsure]
            return [*[Fraction(1)] * certain, *shown, *[Fraction(0)] * (len(chances) - possible)]
        # The error falls more slowly than the tolerance does.
        tolerance *= min(max((room / error) ** 2 / 2, 1 / 300), 1 / 3)
    raise TooCloseError


def _parts(group: OneThrow) -> Work[list[_Part]]:
    """By the opponent's sixes, up to counts that are rarer than `_ROUNDING` allows for."""
    parts, unlisted = list[_Part](), Fraction(1)
    for sixes in count():
        if chance := group.chance_of(sixes):
            for part in _parts_given(group, sixes, chance):
                parts.append(part)
                yield None
            unlisted -= chance
        if unlisted < _ROUNDING / 2:
            break
    return parts


def _parts_given(group: OneThrow, sixes: int, chance: Fraction) -> Iterator[_Part]:
    rivals, throws = group.given(sixes)
    actors = [place for place, rival in enumerate(rivals) for _ in range(rival.number)]
    prospects, outcomes = _Prospects(rivals, actors, throws.alike), throws.total
    for value, used, ways, now in heads_of(rivals, throws):
        won = [now[at][0] / rivals[at].total for at in actors]
        level = [now[at][1] * rivals[at].open(value, used) / rivals[at].total for at in actors]
        share = ways * throws.alike.below(value + 1, used) / outcomes
        if share:
            yield _Part(float(chance) * share, won, level, prospects.at(value, used))


class _Prospects:
    def __init__(self, rivals: Sequence[Rival], actors: Sequence[int], theirs: Dice) -> None:
        self._rivals, self._theirs = [rivals[at] for at in actors], theirs
        self.at = cache(self._at)

    def _at(self, value: int, used: int) -> _Prospect:
        """With `used` of the opponent's dice read, and none of the others above this value."""
        rivals, theirs = self._rivals, self._theirs
        ways = [it.open(value, used) or 1 for it in rivals]
        means = squares = [0.0] * len(rivals)
        if value == 0:
            ends = [it.last(used) / out_of for it, out_of in zip(rivals, ways, strict=True)]
            return _Prospect(ends, list(map(mul, ends, ends)), means, [])
        steps = []
        for shown, seats in enumerate(theirs.showings(value, used)):
            chance = seats * theirs.below(value, used + shown) / theirs.below(value + 1, used)
            if not chance:
                continue
            wins, stays = [0.0] * len(rivals), [0.0] * len(rivals)
            for at, rival in enumerate(rivals):
                if used <= rival.throws.alike.size:
                    won, level = rival.step(value, used, shown)
                    wins[at] = won / ways[at]
                    stays[at] = level and level * rival.open(value - 1, used + shown) / ways[at]
            after = self.at(value - 1, used + shown)
            steps.append((chance, wins, stays, after))
            each = list(zip(wins, stays, after.means, after.squares, strict=True))
            means = list(map(add, means, [chance * (w + s * m) for w, s, m, _ in each]))
            more = [chance * (w * w + 2 * w * s * m + s * s * q) for w, s, m, q in each]
            squares = list(map(add, squares, more))
        spreads = [sqrt(max(q - m * m, 0) + 1e-12) for m, q in zip(means, squares, strict=True)]
        return _Prospect(means, squares, spreads, steps)


def _one_pass(parts: list[_Part], tolerance: float) -> Work[tuple[Floats, float]]:
    """The chances that at least 1, 2, … win, and the most by which any of them can be out.

    A part is split until taking its actors as independent can be out by no more than `tolerance`.
    """
    waiting: list[tuple[float, Floats, Floats, _Prospect]] = list(parts)
    winners, error, done = [0.0] * (len(parts[0].won) + 1), _ROUNDING, 0.0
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
            counts = [a + (b - a) * win for a, b in zip([*counts, 0], [0, *counts], strict=True)]
        winners, error, done = list(map(add, winners, counts)), error + doubt, done + chance
        yield done
    return list(accumulate(reversed(winners)))[-2::-1], error
