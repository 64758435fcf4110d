"""Counting a pool's throws as they are read: a value at a time, from the top.

`used` is always how many of the pool's values have been read so far.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from pyrules.games.high_roll.counting import Weights, binomials


class Unread(Hashable, Protocol):
    """Some of the throws of a pool, of which only the higher values have been read."""

    @property
    def size(self) -> int:
        """How many values it has, read or not."""

    def showings(self, value: int, used: int) -> Sequence[int]:
        """Ways for this value to come 0, 1, 2, … times, with the lower dice left open."""

    def after(self, value: int) -> "Unread":
        """What is left to count once this value has been read."""

    def below(self, value: int, used: int) -> int:
        """Ways for all that is unread to be lower than this value."""


class Dice(NamedTuple):
    """So many dice alike, each with `weights[value]` faces that count as that value."""

    size: int
    weights: Weights

    def showings(self, value: int, used: int) -> Sequence[int]:
        return seatings(self.size - used, self.weights[value])

    def after(self, value: int) -> "Dice":
        return self

    def below(self, value: int, used: int) -> int:
        return int(sum(self.weights[:value]) ** (self.size - used))


class Throws(NamedTuple):
    """All of a pool's throws, split into `cases` that each come about in so many ways.

    Every case is down to the same `alike` dice after about `span` values, counted from its first.
    """

    cases: Mapping[Unread, int]
    alike: Dice
    span: int = 0

    @classmethod
    def of(cls, dice: Dice) -> "Throws":
        return cls({dice: 1}, dice)

    @property
    def total(self) -> int:
        return ways_below(self.cases, len(self.alike.weights), 0)


def ways_below(cases: Mapping[Unread, int], value: int, used: int) -> int:
    return sum(ways * case.below(value, used) for case, ways in cases.items())


def having_shown(
    cases: Mapping[Unread, int], value: int, used: int, count: int
) -> dict[Unread, int]:
    """The cases that can show this value exactly `count` times, as they then stand."""
    left: dict[Unread, int] = {}
    for case, ways in cases.items():
        showings, rest = case.showings(value, used), case.after(value)
        if count < len(showings) and showings[count] and rest.below(value, used + count):
            left[rest] = left.get(rest, 0) + ways * showings[count]
    return left


@lru_cache(maxsize=512)
def seatings(dice: int, weight: int) -> tuple[int, ...]:
    """Ways for 0, 1, 2, … of the dice to show any of `weight` faces, with the others left open."""
    return tuple(ways * weight**count for count, ways in enumerate(binomials(dice)))
