"""The margin distribution, gathered into the bars of a chart."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from pyrules.core.checks import check_type, short_list
from pyrules.core.distribution import Distribution, common_values
from pyrules.core.numbers import printable
from pyrules.core.odds import Odds

_WORTH_A_BAR = 300
"""A margin that comes up once in this many contests gets a bar to itself."""
_SHORTEST_RUN = 3
_MOST_ALONGSIDE = 20_000

ActorResult = Literal["lose", "tie", "win"]
_Span = tuple[int, int | None]


class Bar(NamedTuple):
    """Results with margins from `low` to `high`; a `high` of None means "or more".

    `at_least` is the chance of this result or a better one for the actor; `at_most`, or a worse.
    """

    outcome: ActorResult
    low: int
    high: int | None
    chance: Fraction
    at_least: Fraction
    at_most: Fraction

    @property
    def label(self) -> str:
        if self.outcome == "tie":
            return "Tie"
        label = f"{self.outcome.title()} by {self.low}"
        if self.high is None:
            return f"{label} or more"
        return f"{label} to {self.high}" if self.high > self.low else label


def margin_bars(odds: Odds, *, alongside: Sequence[Odds] = ()) -> list[Bar]:
    """Bars from heavy loss to heavy win, whose chances sum to exactly 1.

    Runs of rare margins share a bar. Give the same `alongside` to get bars that line up.
    Raises RulesError for anything that is not `Odds`.

    >>> from pyrules import HighRoll
    >>> [bar.label for bar in margin_bars(HighRoll().odds(1, 1))][-3:]
    ['Win by 5', 'Win by 6', 'Win by 7 or more']
    """
    check_type("odds", odds, Odds)
    every = [odds, *short_list("alongside", alongside, _MOST_ALONGSIDE)]
    check_type("alongside", every[1:], list[Odds])
    losses = list(_spans([shown.losses for shown in every]))
    wins = list(_spans([shown.wins for shown in every]))
    order: list[tuple[ActorResult, _Span]] = [("lose", span) for span in reversed(losses)]
    order.append(("tie", (0, 0)))
    order += [("win", span) for span in wins]
    bars, worse = [], Fraction(0)
    for outcome, (low, high) in order:
        at_least = odds.win_by_at_least if outcome == "win" else odds.lose_by_at_least
        beyond = 0 if high is None else at_least(high + 1)
        chance = odds.tie if outcome == "tie" else at_least(low) - beyond
        bars.append(Bar(outcome, low, high, *map(printable, (chance, 1 - worse, worse + chance))))
        worse += chance
    return bars


def margin_in_words(mean: Fraction) -> str:
    """An average margin, for groups that play with no figures."""
    if mean < 2:
        return "narrow"
    return "clear" if mean < 4 else "wide"


def _spans(sides: Sequence[Distribution]) -> Iterator[_Span]:
    def happens(low: int, high: int | None) -> bool:
        return any(
            side.at_least(low) > (0 if high is None else side.at_least(high + 1)) for side in sides
        )

    worth_a_bar = {margin for side in sides for margin in common_values(side, _WORTH_A_BAR)}
    last = max(worth_a_bar, default=0)
    if happens(0, 0):
        yield 0, 0
    for common, group in groupby(range(1, last + 1), worth_a_bar.__contains__):
        run = list(group)
        if common or len(run) < _SHORTEST_RUN:
            yield from ((margin, margin) for margin in run)
        elif happens(run[0], run[-1]):
            yield run[0], run[-1]
    if happens(last + 1, None):
        yield last + 1, None if happens(last + 2, None) else last + 1
