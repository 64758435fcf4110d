"""The exact chances of 0, 1, 2, …, such as one side's margins.

Bonus dice and exploding dice have no largest margin. But past some margin their counts repeat with
a period p, each repeat s times smaller than the last, so the endless tail is a geometric series.

If the last p counts that are stored add up to B, then the tail adds up to T = B / (s - 1). If those
counts times their values add up to W, then the tail's add up to (W + p s T) / (s - 1), because each
repeat lies p further out. That gives the mean.

Two distributions with periods p and q are equal if they agree on every stored value and on the next
p + q. From there their difference follows a recurrence of that order, which stays at zero.
"""

from collections.abc import Iterable
from fractions import Fraction
from operator import mul

from pyrules.core.checks import refusal, short_list, whole
from pyrules.core.numbers import all_exact, digits, exact

FURTHEST = 100_000
"""The largest value that can be listed, or asked of an endless tail."""
_MOST_KNOWN = 32


class Distribution:
    """The value `v` comes up in `ways[v]` of `outcomes`. Any outcomes left over have no value.

    With a `period`, the last `period` counts repeat for ever, `shrink` times smaller each time.
    Distributions with the same chances are equal, however they were counted. Raises RulesError
    unless the counts are whole numbers, 0 or more, that sum to no more than `outcomes`.

    >>> halves = Distribution([0, 1], 2, period=1, shrink=2)
    >>> halves.exactly(3), halves.at_least(3), halves.chance, halves.mean
    (Fraction(1, 8), Fraction(1, 4), Fraction(1, 1), Fraction(2, 1))
    >>> halves == Distribution([0, 6, 3], 12, period=2, shrink=4)
    True
    """

    __slots__ = ("_known", "_outcomes", "_period", "_shrink", "_tail", "_total", "_ways")

    def __init__(
        self, ways: Iterable[int], outcomes: int, *, period: int = 0, shrink: int = 2
    ) -> None:
        counts = short_list("ways", ways, FURTHEST + 1) or [0]
        if set(map(type, counts)) != {int} or min(counts) < 0:
            counts = [whole("ways", count, 0) for count in counts]
        outcomes, period = whole("outcomes", outcomes, 1), whole("period", period, 0, len(counts))
        self._hold(counts, outcomes, period, whole("shrink", shrink, 2, FURTHEST))
        if self._total > self._outcomes:
            raise refusal("outcomes", outcomes, "is fewer than the ways", "at least their sum")

    def _hold(self, ways: list[int], outcomes: int, period: int, shrink: int) -> None:
        # The repeats sum to block / (shrink - 1). Scale up if that would not be whole.
        block = sum(ways[-period:]) if period else 0
        tail, remainder = divmod(block, shrink - 1)
        if remainder:
            ways = [count * (shrink - 1) for count in ways]
            tail, outcomes = block, outcomes * (shrink - 1)
        self._ways, self._outcomes, self._period, self._shrink = ways, outcomes, period, shrink
        self._tail, self._total = tail, sum(ways) + tail
        self._known: dict[int, Fraction] = {}

    @property
    def chance(self) -> Fraction:
        """The chance of any value at all."""
        return exact(self._total, self._outcomes)

    def exactly(self, value: int) -> Fraction:
        """The chance of this value."""
        return self._exactly(value, "value")

    def at_least(self, value: int) -> Fraction:
        """The chance of this value or a higher one."""
        return self._at_least(value, "value")

    @property
    def mean(self) -> Fraction | None:
        """The mean value, given that there is one; None if there never is."""
        if not self._total:
            return None
        end, rarer = len(self._ways), self._shrink - 1
        start = end - self._period
        head = sum(map(mul, range(end), self._ways))
        block = sum(map(mul, range(start, end), self._ways[start:]))
        # Repeat r lies r periods further out and weighs 1/shrink^r of the block.
        tail = block + self._period * self._shrink * self._tail
        return exact(head * rarer + tail, self._total * rarer)

    def _exactly(self, value: int, field: str) -> Fraction:
        if type(value) is int and 0 <= value < _MOST_KNOWN:
            # A table asks for every small value twice, so they are divided together and kept.
            if not self._known:
                self._known = dict(enumerate(all_exact(self._ways[:_MOST_KNOWN], self._outcomes)))
            if value in self._known:
                return self._known[value]
        place, outcomes = self._locate(value, field)
        return exact(sum(self._ways[place : place + 1]), outcomes)

    def _at_least(self, value: int, field: str) -> Fraction:
        place, outcomes = self._locate(value, field)
        return exact(sum(self._ways[place:]) + self._tail, outcomes)

    def _locate(self, value: int, field: str) -> tuple[int, int]:
        """Find the listed value that this one repeats, and the outcomes that it is out of."""
        value = whole(field, value, 0, FURTHEST if self._tail else None)
        if value < len(self._ways) or not self._tail:
            return value, self._outcomes
        repeats = (value - len(self._ways)) // self._period + 1
        return value - repeats * self._period, self._outcomes * self._shrink**repeats

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution):
            return NotImplemented
        # Two tails that agree for both their periods together agree for ever.
        reach = max(len(self._ways), len(other._ways)) + self._period + other._period
        return all(self.exactly(value) == other.exactly(value) for value in range(reach))

    def __hash__(self) -> int:
        return hash((self.chance, self.mean))

    def __repr__(self) -> str:
        tail = f", period={self._period}, shrink={self._shrink}" if self._tail else ""
        ways = ", ".join(map(digits, self._ways))
        return f"Distribution([{ways}], {digits(self._outcomes)}{tail})"


def counted_out(ways: list[int], outcomes: int, period: int = 0, shrink: int = 2) -> Distribution:
    """A distribution from our own counting, which needs none of the constructor's checks."""
    made = Distribution.__new__(Distribution)
    made._hold(ways, outcomes, period, shrink)
    return made


def left_over(one: Distribution, other: Distribution) -> Fraction:
    """The chance that neither has a value, where they never both do."""
    left = (one._outcomes - one._total) * other._outcomes - other._total * one._outcomes
    return exact(left, one._outcomes * other._outcomes)


def given(part: Distribution, event: Fraction) -> Distribution:
    """The chances given an event that holds all of them."""
    ways = [count * event.denominator for count in part._ways]
    outcomes = part._outcomes * event.numerator
    return Distribution(ways, outcomes, period=part._period, shrink=part._shrink)


def with_zeros(part: Distribution, chance: Fraction) -> Distribution:
    """The same chances, with this much more at 0."""
    # One more repeat is listed, so that the count at 0 is never among those that repeat.
    repeat = part._ways[len(part._ways) - part._period :]
    scale = chance.denominator * part._shrink
    ways = [count * scale for count in part._ways]
    ways += [count * chance.denominator for count in repeat]
    ways[0] += chance.numerator * part._outcomes * part._shrink
    return Distribution(ways, part._outcomes * scale, period=part._period, shrink=part._shrink)


def common_values(part: Distribution, once_in: int) -> set[int]:
    """The values that come up at least once in so many outcomes."""
    end = len(part._ways)
    found = {value for value, ways in enumerate(part._ways) if ways * once_in >= part._outcomes}
    for value in range(end - part._period, end):
        ways, outcomes = part._ways[value] * once_in, part._outcomes
        while ways >= (outcomes := outcomes * part._shrink):
            value += part._period
            found.add(value)
    return found
