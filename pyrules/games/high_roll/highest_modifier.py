"""Counting under `modifiers="highest"`, where one die of a pool is unlike the rest.

Once the highest face is given, so is the value that it changes to, and the other dice are plain.
So a pool's throws are split into a case for each highest face. docs/odds.md goes through it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import add, mul
from typing import NamedTuple

from pyrules.core.side import Side
from pyrules.core.work import Work
from pyrules.games.high_roll.counting import EVERYDAY, Weights, differences
from pyrules.games.high_roll.rules import value_of
from pyrules.games.high_roll.throws import Dice, Throws, Unread, seatings, ways_below

_EVERYDAY_CASES = 64
"""More pairs of cases than this, as two modified pools of d20s have, are counted with pauses."""

Level = tuple[Unread, Unread, int, int]
"""The winner's case, the loser's, how many pairs have cancelled, and the ways for that."""


class OneChanged(NamedTuple):
    """Plain dice whose highest `face` counts as `changed`. Each is None once it has been passed."""

    size: int
    weights: Weights
    face: int | None
    changed: int | None

    def _dice_left(self, used: int) -> int:
        """The changed die is seated at its face, but read at its value."""
        return self.size - used + (self.face is not None) - (self.changed is not None)

    def showings(self, value: int, used: int) -> Sequence[int]:
        unchanged = seatings(self._dice_left(used), self.weights[value])
        if self.face is not None:
            # No die is above the highest face, and one of those that show it is the changed die.
            unchanged = unchanged[1:] if value == self.face else unchanged[:1]
        return (0, *unchanged) if value == self.changed else unchanged

    def after(self, value: int) -> "OneChanged | Dice":
        face, changed = (None if at == value else at for at in (self.face, self.changed))
        if face is None and changed is None:
            return Dice(self.size, self.weights)
        return OneChanged(self.size, self.weights, face, changed)

    def below(self, value: int, used: int) -> int:
        dice, lower = self._dice_left(used), max(value - 1, 0)
        if self.changed is not None and (self.changed >= value or used >= self.size):
            return 0
        if self.face is None:
            return int(lower**dice)
        if self.face < value:
            return int(self.face**dice - (self.face - 1) ** dice)
        # The changed die stands alone at its face, since every other is lower.
        return int(dice * lower ** (dice - 1))


def _cases(pool: Side, top: int) -> list[OneChanged]:
    weights = (0,) + (1,) * top
    return [
        OneChanged(pool.level, weights, face, value_of(face, pool, top))
        for face in range(1, top + 1)
    ]


def _throws(pool: Side, cases: dict[Unread, int], alike: Dice) -> Throws:
    # A raised die is read first. A lowered one waits until the reading comes down to it.
    return Throws(cases, alike, span=2 if pool.modifier > 0 else 1 - pool.modifier)


def all_throws(pool: Side, top: int) -> Throws:
    cases = _cases(pool, top)
    return _throws(pool, dict.fromkeys(cases, 1), Dice(pool.level, cases[0].weights))


@lru_cache(maxsize=512)
def throws_with(pool: Side, top: int, sixes: int) -> Throws:
    """The throws with exactly so many sixes, which are then set aside."""
    alike = Dice(max(pool.level - sixes, 0), (0,) + (1,) * (top - 1))
    cases: dict[Unread, int] = defaultdict(int)
    for case in _cases(pool, top):
        if ways := sum(case.showings(top, 0)[sixes : sixes + 1]):
            cases[case.after(top)._replace(size=alike.size, weights=alike.weights)] += ways
    return _throws(pool, dict(cases), alike)


def six_counts(pool: Side, top: int) -> tuple[int, ...]:
    """Throws with exactly 0, 1, 2, … sixes, before any bonus die."""
    return tuple(throws_with(pool, top, sixes).total for sixes in range(pool.level + 1))


def best_die(pool: Side, top: int) -> tuple[int, ...]:
    """Throws whose best value is 0, 1, …, short of a six."""
    cases = throws_with(pool, top, 0).cases
    return differences([ways_below(cases, value + 1, 0) for value in range(top)])


def add_pairing_off(
    ways: list[int], starts: Iterable[Level], highest: int, leftover: str
) -> Work[None]:
    """Wins from each start, where pairs cancel from the `highest` value down until one does not."""
    level: dict[tuple[Unread, Unread], list[int]] = {}
    for ours, theirs, pairs, count in starts:
        level.setdefault((ours, theirs), [0] * (theirs.size + 1))[pairs] += count
    for value in range(highest, 0, -1):
        # Both tables are by cancelled pairs. Once we are ahead, only the loser's case matters.
        still_level: dict[tuple[Unread, Unread], list[int]] = {}
        ahead: dict[Unread, list[int]] = {}
        for (ours, theirs), by_pairs in level.items():
            rests, none = (ours.after(value), theirs.after(value)), [0] * len(by_pairs)
            stays, wins = still_level.get(rests, none.copy()), ahead.setdefault(rests[1], none)
            for pairs, count in enumerate(by_pairs):
                if count:
                    shown = [count * seats for seats in theirs.showings(value, pairs)]
                    as_many, more = _as_many_and_more(ours, value, pairs)
                    _add_at(stays, pairs, list(map(mul, shown, as_many)))
                    _add_at(wins, pairs, list(map(mul, shown, more)))
            if any(stays):
                still_level[rests] = stays
            if max(ours.size, theirs.size) > EVERYDAY or len(level) > _EVERYDAY_CASES:
                yield None
        for theirs, by_pairs in ahead.items():
            # Under `leftover="tie"`, a loser with no die left has not lost.
            paired = by_pairs[:-1] if leftover == "tie" else by_pairs
            up_to = [sum(map(mul, paired, _belows(theirs, best + 1))) for best in range(value)]
            for beaten, count in enumerate(differences(up_to)):
                ways[value - beaten] += count
            if theirs.size > EVERYDAY:
                yield None
        level = still_level


def _add_at(totals: list[int], start: int, more: list[int]) -> None:
    end = start + len(more)
    totals[start:end] = map(add, totals[start:end], more)


@lru_cache(maxsize=1024)
def _belows(case: Unread, value: int) -> list[int]:
    """`[used]`: ways for all that is unread to be lower than the value."""
    return [case.below(value, used) for used in range(case.size + 1)]


@lru_cache(maxsize=1024)
def _as_many_and_more(case: Unread, value: int, used: int) -> tuple[Sequence[int], list[int]]:
    """`[count]`: ways to show a value that often and go on, and whole throws that show it more."""
    showings = case.showings(value, used)
    whole = list(map(mul, showings, _belows(case.after(value), value)[used:]))
    return showings, list(accumulate(whole[:0:-1]))[::-1]
