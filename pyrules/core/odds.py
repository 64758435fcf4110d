"""A contest's exact odds: how each side's wins are spread over the margins."""

from collections.abc import Iterable
from fractions import Fraction

from pyrules.core.checks import check_type, refusal, short_list, whole
from pyrules.core.distribution import FURTHEST, Distribution, given, left_over, with_zeros
from pyrules.core.numbers import percent, printable

_MOST_LEADS = 1_000_000


class Odds:
    """The exact chances of a contest, from the actor's side. What neither side wins is a tie.

    It takes each side's winning margins, and raises RulesError if their chances sum to more than 1.
    Every figure is a `Fraction`. A margin that is not a whole number, 0 or more, is refused too.
    """

    __slots__ = ("_losses", "_tie", "_wins")

    def __init__(self, wins: Distribution, losses: Distribution) -> None:
        # A table makes thousands of these, so the usual case skips the slower check.
        if type(wins) is not Distribution or type(losses) is not Distribution:
            check_type("wins", wins, Distribution)
            check_type("losses", losses, Distribution)
        self._wins, self._losses, self._tie = wins, losses, left_over(wins, losses)
        if self._tie.numerator < 0:
            raise refusal("losses", losses, "overlaps the wins", "chances that sum to 1 or less")

    @classmethod
    def from_leads(cls, leads: Iterable[tuple[int, int]]) -> "Odds":
        """Make odds from `(the actor's lead, ways)` pairs, where a lead of 0 is a tie.

        Raises RulesError unless those are whole numbers that count at least one throw.
        """
        counted = short_list("leads", leads, _MOST_LEADS)
        check_type("leads", counted, list[tuple[object, object]])
        wins, losses, outcomes = [0], [0], 0
        for lead, ways in counted:
            margin, ways = abs(whole("leads", lead, -FURTHEST, FURTHEST)), whole("leads", ways, 0)
            outcomes += ways
            if margin:
                margins = wins if lead > 0 else losses
                margins += [0] * (margin + 1 - len(margins))
                margins[margin] += ways
        if not outcomes:
            raise refusal("leads", counted, "counts no throw", "(lead, ways) pairs")
        return cls(Distribution(wins, outcomes), Distribution(losses, outcomes))

    @property
    def wins(self) -> Distribution:
        """The margins by which the actor wins."""
        return self._wins

    @property
    def losses(self) -> Distribution:
        """The margins by which the actor loses."""
        return self._losses

    @property
    def win(self) -> Fraction:
        """The chance that the actor wins."""
        return self._wins.chance

    @property
    def tie(self) -> Fraction:
        """The chance that neither side wins."""
        return self._tie

    @property
    def lose(self) -> Fraction:
        """The chance that the opponent wins."""
        return self._losses.chance

    def win_by(self, margin: int) -> Fraction:
        """The chance of winning by exactly this margin."""
        if type(margin) is int and margin in (known := self._wins._known):
            return known[margin]
        return self._wins._exactly(margin, "margin")

    def lose_by(self, margin: int) -> Fraction:
        """The chance of losing by exactly this margin."""
        if type(margin) is int and margin in (known := self._losses._known):
            return known[margin]
        return self._losses._exactly(margin, "margin")

    def win_by_at_least(self, margin: int) -> Fraction:
        """The chance of winning by this margin or more."""
        return self._wins._at_least(margin, "margin")

    def lose_by_at_least(self, margin: int) -> Fraction:
        """The chance of losing by this margin or more."""
        return self._losses._at_least(margin, "margin")

    @property
    def mean_win_margin(self) -> Fraction | None:
        """The mean margin given a win; None if the actor cannot win."""
        return self._wins.mean

    @property
    def mean_lose_margin(self) -> Fraction | None:
        """The mean margin given a loss; None if the actor cannot lose."""
        return self._losses.mean

    @property
    def mean_margin(self) -> Fraction:
        """The actor's mean lead over all results: losses count as negative and ties as 0."""
        return printable(self.win * (self._wins.mean or 0) - self.lose * (self._losses.mean or 0))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Odds):
            return NotImplemented
        return (self._wins, self._losses) == (other._wins, other._losses)

    def __hash__(self) -> int:
        return hash((self._wins, self._losses))

    def __repr__(self) -> str:
        return f"<Odds win {percent(self.win)}, tie {percent(self.tie)}, lose {percent(self.lose)}>"


def settle_ties(odds: Odds, policy: str) -> Odds:
    """The odds once the `ties` option has had its say."""
    if policy == "actor":
        return Odds(with_zeros(odds.wins, odds.tie), odds.losses)
    if policy == "opponent":
        return Odds(odds.wins, with_zeros(odds.losses, odds.tie))
    if policy == "reroll" and (decided := 1 - odds.tie):
        return Odds(given(odds.wins, decided), given(odds.losses, decided))
    return odds
