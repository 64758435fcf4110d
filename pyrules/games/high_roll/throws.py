"""Counting a pool's throws as they are read: a value at a time, from the top.

Under `modifiers="highest"` one die is unlike the rest, so the throws are split into a case for each
highest face. Any other pool is a single case. `used` is how many values have been read so far.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from pyrules.core.side import Side
from pyrules.games.high_roll import counting
from pyrules.games.high_roll.counting import Weights, binomials
from pyrules.games.high_roll.rules import changes_one_die, dice_in, value_of


class AlikeDice(NamedTuple):
    """So many dice, each with `weights[value]` faces that count as that value."""

    size: int
    weights: Weights

    def showings(self, value: int, used: int) -> Sequence[int]:
        """Ways for this value to come 0, 1, 2, … times, with the lower dice left open."""
        return _seatings(self.size - used, self.weights[value])

    def after(self, value: int) -> "AlikeDice":
        """What is left to count once this value has been read."""
        return self

    def below(self, value: int, used: int) -> int:
        """Ways for all the dice that are not yet read to be lower than this value."""
        return int(sum(self.weights[:value]) ** (self.size - used))


class OneDieChanged(NamedTuple):
    """Plain dice whose highest `face` counts as `changed`. Each is None once it has been passed.

    Its methods answer the same questions as those of `AlikeDice`.
    """

    size: int
    weights: Weights
    face: int | None
    changed: int | None

    def _dice_left(self, used: int) -> int:
        """The changed die is seated at its face, but read at its value."""
        left = self.size - used
        if self.face is not None:
            left += 1
        if self.changed is not None:
            left -= 1
        return left

    def showings(self, value: int, used: int) -> Sequence[int]:
        unchanged = _seatings(self._dice_left(used), self.weights[value])
        if self.face is not None:
            # No die is above the highest face, and one of those that show it is the changed die.
            unchanged = unchanged[1:] if value == self.face else unchanged[:1]
        return (0, *unchanged) if value == self.changed else unchanged

    def after(self, value: int) -> "Case":
        face = None if self.face == value else self.face
        changed = None if self.changed == value else self.changed
        if face is None and changed is None:
            return AlikeDice(self.size, self.weights)
        return OneDieChanged(self.size, self.weights, face, changed)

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


Case = AlikeDice | OneDieChanged
Cases = Mapping[Case, int]
"""Each case, with the ways in which it comes about."""


class PoolThrows(NamedTuple):
    """Every case comes down to the same `alike` dice, once any changed die has been passed."""

    cases: Cases
    alike: AlikeDice


def all_throws(pool: Side, top: int, modifiers: str) -> PoolThrows:
    if not changes_one_die(pool, modifiers):
        alike = AlikeDice(dice_in(pool), counting.weights_of(pool, top))
        return PoolThrows({alike: 1}, alike)
    plain = AlikeDice(pool.level, (0,) + (1,) * top)
    cases: Cases = {
        OneDieChanged(*plain, face, value_of(face, pool, top)): 1 for face in range(1, top + 1)
    }
    return PoolThrows(cases, plain)


@lru_cache(maxsize=256)
def six_counts(pool: Side, top: int, modifiers: str) -> tuple[int, ...]:
    """Throws with exactly 0, 1, 2, … sixes, before any bonus die."""
    dice = all_throws(pool, top, modifiers).alike
    plain = [ways * dice.below(top, sixes) for sixes, ways in enumerate(dice.showings(top, 0))]
    if not changes_one_die(pool, modifiers):
        return tuple(plain)
    if pool.modifier < 0:
        # The highest die is lowered, which takes away one six.
        return (plain[0] + plain[1], *plain[2:], 0)
    # A throw with no six gains one, if its highest die is raised that far.
    raised = plain[0] - max(top - 1 - pool.modifier, 0) ** pool.level
    return (plain[0] - raised, plain[1] + raised, *plain[2:])


@lru_cache(maxsize=1024)
def best_die(pool: Side, top: int, modifiers: str, sixes: int = 0) -> Sequence[int]:
    """Throws with that many sixes, by the best of their other values. With no other, it is 0."""
    cases = having_shown(all_throws(pool, top, modifiers).cases, top, 0, sixes)
    return counting.differences([ways_below(cases, value + 1, sixes) for value in range(top)])


def second_best_die(pool: Side, top: int, modifiers: str, sixes: int) -> Sequence[int]:
    """The same by their second-best other value, for one six or more and two other dice or more."""
    cases = having_shown(all_throws(pool, top, modifiers).cases, top, 0, sixes).items()
    return counting.differences(
        [
            sum(ways * _at_most_one_above(case, value, sixes, top) for case, ways in cases)
            for value in range(top)
        ]
    )


def _at_most_one_above(case: Case, value: int, sixes: int, top: int) -> int:
    """Ways for the dice that follow the sixes to have no more than one that is above the value."""
    dice, none_above = case.size - sixes, case.below(value + 1, sixes)
    if isinstance(case, AlikeDice):
        higher = sum(case.weights[value + 1 : top])
        return none_above + dice * higher * case.below(value + 1, sixes + 1)
    if case.face is not None:
        # The only six was raised. One more die may be above the value, as high as that face.
        pairs = max(2 * (case.face - value) - 1, 0)
        return int(none_above + comb(case.size, 2) * pairs * value ** (dice - 1))
    # A six was lowered, and is either the one above the value or leaves room for another.
    others = AlikeDice(case.size - 1, case.weights)
    if case.changed is not None and case.changed <= value:
        return _at_most_one_above(others, value, sixes, top)
    return others.below(value + 1, sixes)


def last_bonus_die(top: int) -> AlikeDice:
    """The die that ends a chain shows any face but the six."""
    return AlikeDice(1, (0,) + (1,) * (top - 1))


def ways_below(cases: Cases, value: int, used: int) -> int:
    return sum(ways * case.below(value, used) for case, ways in cases.items())


def having_shown(cases: Cases, value: int, used: int, count: int) -> Cases:
    """The cases that can show this value exactly `count` times, as they then stand."""
    left: dict[Case, int] = {}
    for case, ways in cases.items():
        showings, rest = case.showings(value, used), case.after(value)
        if count < len(showings) and showings[count] and rest.below(value, used + count):
            left[rest] = left.get(rest, 0) + ways * showings[count]
    return left


@lru_cache(maxsize=512)
def _seatings(dice: int, weight: int) -> tuple[int, ...]:
    """Ways for 0, 1, 2, … of the dice to show any of `weight` faces, with the others left open."""
    return tuple(ways * weight**count for count, ways in enumerate(binomials(dice)))
