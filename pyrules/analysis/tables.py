"""The match-up table: every level against every other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pyrules.csv_text import to_csv
from pyrules.errors import check_one_of, refusal
from pyrules.mechanic import Mechanic, check_game
from pyrules.odds import Odds
from pyrules.parsing import parse_whole
from pyrules.registry import describe
from pyrules.sides import Side, SideInput
from pyrules.wording import MEASURES, percent, ratio, signed

_LONGEST_AXIS = 101
_EVERYDAY_STEPS = 12

Row = dict[str, str | float | None]


@dataclass(frozen=True, repr=False)
class Table:
    """`cells[row][column]` holds the odds of `actors[row]` against `opponents[column]`."""

    game: Mechanic
    actors: tuple[Side, ...]
    opponents: tuple[Side, ...]
    cells: tuple[tuple[Odds, ...], ...]

    def rows(self) -> list[Row]:
        """A plain dict for each contest, ready for `pandas.DataFrame` or `csv.DictWriter`."""
        return [
            _plain_row(actor, opponent, odds)
            for actor, row in zip(self.actors, self.cells, strict=True)
            for opponent, odds in zip(self.opponents, row, strict=True)
        ]

    def to_csv(self) -> str:
        """`rows()` as CSV."""
        return to_csv(self.rows())

    def grid(self, measure: str = "win") -> list[list[str]]:
        """One measure ("win", "tie" or "margin") as text, under a row of headings."""
        head = ["actor \\ opponent", *map(str, self.opponents)]
        return [head] + [
            [str(actor), *(measure_text(odds, measure) for odds in row)]
            for actor, row in zip(self.actors, self.cells, strict=True)
        ]

    def to_markdown(self, measure: str = "win") -> str:
        """`grid()` as a Markdown table."""
        head, *body = self.grid(measure)
        return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["--:"] * len(head), *body))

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

    >>> from pyrules import HighRoll
    >>> table(HighRoll(), 2).cells[1][1].win
    Fraction(3, 7)
    """
    check_game(game)
    usual = table_levels(game, up_to)
    rows = _axis(game, usual if actors is None else actors, "actors")
    columns = _axis(game, usual if opponents is None else opponents, "opponents")
    cells = tuple(tuple(game.odds(actor, opponent) for opponent in columns) for actor in rows)
    return Table(game, rows, columns, cells)


def table_levels(game: Mechanic, up_to: int | None = None) -> Sequence[int]:
    """Every level up to one, or about a dozen everyday levels that include the ranks."""
    scale = game.scale
    if up_to is not None:
        highest = min(scale.high, _LONGEST_AXIS - 1)
        return range(scale.low, parse_whole(up_to, "up_to", scale.low, highest) + 1)
    stride = -(-scale.everyday_high // _EVERYDAY_STEPS)
    levels = range(scale.low, scale.everyday_high + 1, stride)
    return sorted({*levels, *(level for _, level in scale.ranks)})


def measure_of(odds: Odds, measure: str) -> Fraction:
    check_one_of("measure", measure, MEASURES)
    return odds.mean_margin if measure == "margin" else odds.win if measure == "win" else odds.tie


def measure_text(odds: Odds, measure: str) -> str:
    value = measure_of(odds, measure)
    return signed(value, 2) if measure == "margin" else percent(value)


def _axis(game: Mechanic, sides: Iterable[SideInput], field: str) -> tuple[Side, ...]:
    is_list = isinstance(sides, Iterable) and not isinstance(sides, str)
    given = list(sides) if is_list else []
    if not 0 < len(given) <= _LONGEST_AXIS:
        raise refusal(field, sides, "is not an axis", f"a list of 1 to {_LONGEST_AXIS} sides")
    return tuple(game.side(side, field) for side in given)


def _plain_row(actor: Side, opponent: Side, odds: Odds) -> Row:
    chances = {"win": odds.win, "tie": odds.tie, "lose": odds.lose}
    means = {
        "mean_win_margin": odds.mean_win_margin,
        "mean_lose_margin": odds.mean_lose_margin,
        "mean_margin": odds.mean_margin,
    }
    return {
        "actor": actor.text,
        "opponent": opponent.text,
        **{name: float(chance) for name, chance in chances.items()},
        **{name: None if mean is None else float(mean) for name, mean in means.items()},
        **{f"{name}_exact": ratio(chance) for name, chance in chances.items()},
    }
