"""The match-up table: every level against every other."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain
from math import ceil

from pyrules.analysis.table_limits import check_margins, check_size
from pyrules.core.checks import check_one_of, flag, refusal, short_list
from pyrules.core.numbers import nearest, percent, ratio
from pyrules.core.odds import Odds
from pyrules.core.side import Side, SideInput
from pyrules.core.work import Answer, Work, each, finish
from pyrules.games.chances import chances_of, summary_of, win_of
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import describe, game_columns, in_full
from pyrules.text.parsing import parse_whole
from pyrules.text.tabular import to_csv, to_markdown
from pyrules.text.wording import MEASURES, signed

_LONGEST_AXIS = 101
_EVERYDAY_STEPS = 12
_CAPTIONS = {
    "win": "The actor's chance of winning",
    "tie": "The chance of a tie",
    "win-margin": "The actor's average {margin} when the actor wins",
    "margin": "The actor's average lead, counting losses as negative",
}

OddsRow = dict[str, str | float | None]


@dataclass(frozen=True, repr=False)
class Table:
    """The odds of each of the `actors` against each of the `opponents`, counted as asked for."""

    game: Mechanic
    actors: tuple[Side, ...]
    opponents: tuple[Side, ...]

    @cached_property
    def cells(self) -> tuple[tuple[Odds, ...], ...]:
        """`cells[row][column]` holds the odds of `actors[row]` against `opponents[column]`.

        Raises RulesError if counting every margin would take minutes, as for 100d on d20s.
        """
        check_margins(self.game, self.actors, self.opponents)
        return tuple(map(tuple, finish(over_cells(self, odds_of))))

    def rows(self) -> list[OddsRow]:
        """A plain dict for each contest, ready for `pandas.DataFrame` or `csv.DictWriter`."""
        return list(chain(*finish(over_cells(self, plain_row_of))))

    def to_csv(self, *, named: bool = False) -> str:
        """`rows()` as CSV. `named` adds columns for the game and its options."""
        names = game_columns(self.game) if flag("named", named) else {}
        return to_csv([row | names for row in self.rows()])

    def grid(self, measure: str = "win") -> list[list[str]]:
        """One measure as text, under a row of headings.

        It is "win", "tie", "win-margin" for the actor's average margin when they win, or "margin"
        for the signed lead. Any other raises RulesError.
        """
        check_one_of("measure", measure, MEASURES)
        values = finish(over_cells(self, lambda contest: measure_of(contest, measure)))
        texts = [[value_text(value, measure) for value in row] for row in values]
        return headed(self.actors, self.opponents, texts)

    def to_markdown(self, measure: str = "win", *, named: bool = False) -> str:
        """`grid()` as a Markdown table. `named` puts the measure, game and options above it."""
        grid = to_markdown(self.grid(measure))
        return f"{caption(self.game, measure)}\n\n{grid}" if flag("named", named) else grid

    def __repr__(self) -> str:
        return (
            f"<Table {describe(self.game)}: {self.actors[0]} to {self.actors[-1]} "
            f"against {self.opponents[0]} to {self.opponents[-1]}>"
        )


def table(
    game: Mechanic,
    up_to: int | None = None,
    *,
    actors: Iterable[SideInput] | None = None,
    opponents: Iterable[SideInput] | None = None,
) -> Table:
    """The odds of each actor against each opponent.

    An axis not given runs through the everyday levels, or through every level `up_to` one.
    Gives a `Table`. Raises RulesError for a side that it cannot read, an axis of over 101, or so
    many large pools with modifiers that they would take minutes.

    >>> from pyrules import HighRoll
    >>> table(HighRoll(), 2).cells[1][1].win
    Fraction(3, 7)
    """
    check_game(game)
    usual = table_levels(game, up_to)
    rows = _axis(game, usual if actors is None else actors, "actors")
    columns = _axis(game, usual if opponents is None else opponents, "opponents")
    check_size(game, rows, columns)
    return Table(game, rows, columns)


def counted(match_ups: Table) -> Work[Table]:
    """Count a small table with pauses, so that its `cells` then come at once."""
    yield from over_cells(match_ups, odds_of)
    return match_ups


def over_cells(
    match_ups: Table, work_on: Callable[[Contest], Work[Answer]]
) -> Work[list[list[Answer]]]:
    """An answer for each contest of a table, row by row."""

    def row(actor: Side) -> Work[list[Answer]]:
        return each([Contest(match_ups.game, actor, side) for side in match_ups.opponents], work_on)

    return each(match_ups.actors, row)


def measure_name(game: Mechanic, measure: str) -> str:
    return _CAPTIONS[measure].format(margin=game.margin_name)


def caption(game: Mechanic, measure: str) -> str:
    return f"{measure_name(game, measure)}. {in_full(game)}."


def headed(
    actors: Sequence[Side], opponents: Sequence[Side], texts: Sequence[Sequence[str]]
) -> list[list[str]]:
    """A text for each cell, with the opponents above and the actors beside them."""
    body = ([str(actor), *row] for actor, row in zip(actors, texts, strict=True))
    return [["actor \\ opponent", *map(str, opponents)], *body]


def table_levels(game: Mechanic, up_to: int | None = None) -> Sequence[int]:
    """Every level up to one, or about a dozen everyday levels that include the ranks."""
    scale = game.scale
    if up_to is not None:
        highest = min(scale.high, _LONGEST_AXIS - 1)
        return range(scale.low, parse_whole(up_to, "up_to", scale.low, highest) + 1)
    stride = ceil(scale.everyday_high / _EVERYDAY_STEPS)
    levels = range(scale.low, scale.everyday_high + 1, stride)
    return sorted({*levels, *(level for _, level in scale.ranks)})


def measure_of(contest: Contest, measure: str) -> Work[Fraction | None]:
    if measure == "win":
        return (yield from win_of(contest))
    if measure == "tie":
        return (yield from chances_of(contest)).tie
    summary = yield from summary_of(contest)
    return summary.mean_margin if measure == "margin" else summary.mean_win_margin


def value_text(value: Fraction | None, measure: str) -> str:
    """A side that cannot win has no average margin."""
    if value is None:
        return "none"
    if measure == "win-margin":
        hundredths = nearest(value, 100)
        return f"{hundredths // 100}.{hundredths % 100:02}"
    return signed(value, 2) if measure == "margin" else percent(value)


def _axis(game: Mechanic, sides: Iterable[SideInput], field: str) -> tuple[Side, ...]:
    given = short_list(field, sides, _LONGEST_AXIS)
    if not given:
        raise refusal(field, sides, "is not an axis", f"a list of 1 to {_LONGEST_AXIS} sides")
    return tuple(game.side(side, field).total for side in given)


def plain_row_of(contest: Contest) -> Work[OddsRow]:
    odds = yield from summary_of(contest)
    chances = {"win": odds.win, "tie": odds.tie, "lose": odds.lose}
    means = {
        "mean_win_margin": odds.mean_win_margin,
        "mean_lose_margin": odds.mean_lose_margin,
        "mean_margin": odds.mean_margin,
    }
    return {
        "actor": contest.actor.text,
        "opponent": contest.opponent.text,
        **{name: float(chance) for name, chance in chances.items()},
        **{name: None if mean is None else float(mean) for name, mean in means.items()},
        **{f"{name}_exact": ratio(chance) for name, chance in chances.items()},
    }
