"""Exact odds: whole-number counts, divided only when asked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from pyrules.errors import refusal
from pyrules.parsing import as_integer
from pyrules.wording import percent


@dataclass(frozen=True)
class Margins:
    """In how many ways one side wins by 0, 1, 2, …

    With a `period`, the last `period` counts repeat for ever, `shrink` times smaller each time.
    The counts must be scaled so that this tail sums to a whole number.
    """

    ways: tuple[int, ...]
    period: int = 0
    shrink: int = 2

    @property
    def _block(self) -> tuple[int, ...]:
        return self.ways[len(self.ways) - self.period :]

    @property
    def _tail(self) -> int:
        tail, remainder = divmod(sum(self._block), self.shrink - 1)
        if remainder:
            raise ArithmeticError("the counts are not scaled to a whole tail")
        return tail

    @property
    def total(self) -> int:
        return sum(self.ways) + self._tail

    def exactly(self, margin: int) -> int | Fraction:
        if margin < len(self.ways):
            return self.ways[margin]
        if not self.period:
            return 0
        repeats, offset = divmod(margin - len(self.ways), self.period)
        return Fraction(self._block[offset], self.shrink ** (repeats + 1))

    def at_least(self, margin: int) -> int | Fraction:
        if margin < len(self.ways) or not self.period:
            return sum(self.ways[margin:]) + self._tail
        repeats, offset = divmod(margin - len(self.ways), self.period)
        return Fraction(sum(self._block[offset:]) + self._tail, self.shrink ** (repeats + 1))

    def mean(self) -> Fraction | None:
        if not self.total:
            return None
        head = sum(margin * ways for margin, ways in enumerate(self.ways))
        start = len(self.ways) - self.period
        block = sum(margin * ways for margin, ways in enumerate(self._block, start))
        # Repeat r lies r periods further out and weighs 1/shrink^r of the block.
        tail = Fraction(block + self.period * self.shrink * self._tail, self.shrink - 1)
        return (head + tail) / self.total

    def with_ties(self, ties: int) -> "Margins":
        return replace(self, ways=(self.ways[0] + ties, *self.ways[1:]))


@dataclass(frozen=True, repr=False)
class Odds:
    """The exact chances of a contest, from the actor's side."""

    _wins: Margins
    _losses: Margins
    _outcomes: int

    @classmethod
    def from_leads(cls, leads: Iterable[tuple[int, int]]) -> "Odds":
        """Odds from `(the actor's lead, ways)` pairs, where a lead of 0 is a tie."""
        counted = list(leads)
        wins = [0] * (max(0, *(lead for lead, _ in counted)) + 1)
        losses = [0] * (max(0, *(-lead for lead, _ in counted)) + 1)
        for lead, ways in counted:
            if lead:
                (wins if lead > 0 else losses)[abs(lead)] += ways
        return cls(Margins(tuple(wins)), Margins(tuple(losses)), sum(ways for _, ways in counted))

    @property
    def win(self) -> Fraction:
        return Fraction(self._wins.total, self._outcomes)

    @property
    def tie(self) -> Fraction:
        return Fraction(self._ties, self._outcomes)

    @property
    def lose(self) -> Fraction:
        return Fraction(self._losses.total, self._outcomes)

    def win_by(self, margin: int) -> Fraction:
        """The chance of winning by exactly this margin, however far out."""
        return Fraction(self._wins.exactly(_checked(margin)), self._outcomes)

    def lose_by(self, margin: int) -> Fraction:
        """The chance of losing by exactly this margin, however far out."""
        return Fraction(self._losses.exactly(_checked(margin)), self._outcomes)

    def win_by_at_least(self, margin: int) -> Fraction:
        """The chance of winning by this margin or more."""
        return Fraction(self._wins.at_least(_checked(margin)), self._outcomes)

    def lose_by_at_least(self, margin: int) -> Fraction:
        """The chance of losing by this margin or more."""
        return Fraction(self._losses.at_least(_checked(margin)), self._outcomes)

    @property
    def mean_win_margin(self) -> Fraction | None:
        """The mean margin given a win; None if the actor cannot win."""
        return self._wins.mean()

    @property
    def mean_lose_margin(self) -> Fraction | None:
        """The mean margin given a loss; None if the actor cannot lose."""
        return self._losses.mean()

    @property
    def mean_margin(self) -> Fraction:
        """The actor's mean lead over all results: losses count as negative and ties as 0."""
        return self.win * (self.mean_win_margin or 0) - self.lose * (self.mean_lose_margin or 0)

    @property
    def _ties(self) -> int:
        return self._outcomes - self._wins.total - self._losses.total

    def __repr__(self) -> str:
        return f"<Odds win {percent(self.win)}, tie {percent(self.tie)}, lose {percent(self.lose)}>"


def settle_ties(odds: Odds, policy: str) -> Odds:
    """The odds once the `ties` option has had its say."""
    if policy == "actor":
        return replace(odds, _wins=odds._wins.with_ties(odds._ties))
    if policy == "opponent":
        return replace(odds, _losses=odds._losses.with_ties(odds._ties))
    if policy == "reroll" and odds._ties < odds._outcomes:
        return replace(odds, _outcomes=odds._outcomes - odds._ties)
    return odds


def _checked(margin: object) -> int:
    number = as_integer(margin)
    if number is None or number < 0:
        raise refusal("margin", margin, "is not a margin", "a whole number, 0 or more")
    return number
