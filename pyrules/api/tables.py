"""Requests for the match-up table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from pyrules.analysis.tables import (
    headed,
    map_cells,
    measure_of,
    measure_text,
    plain_row,
    table_levels,
)
from pyrules.api.convert import read_contest, side_json
from pyrules.core.numbers import percent
from pyrules.core.sides import Side
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.text.tabular import to_csv, to_markdown
from pyrules.text.wording import in_words, signed

if TYPE_CHECKING:
    from pyrules.api import shapes

_LARGE_TABLE = 30


def op_table(
    contest: shapes.ContestInput, measure: shapes.Measure, large: bool
) -> Work[list[shapes.TableRow]]:
    grid = _grid(read_contest(contest), large)
    rows = yield from map_cells(*grid, lambda cell: _cell_json(cell, measure))
    return [
        {"actor": side_json(actor), "cells": cells}
        for actor, cells in zip(grid.actors, rows, strict=True)
    ]


def op_table_text(
    contest: shapes.ContestInput,
    measure: shapes.Measure,
    large: bool,
    form: Literal["csv", "markdown"],
) -> Work[str]:
    grid = _grid(read_contest(contest), large)
    if form == "markdown":
        texts = yield from map_cells(*grid, lambda cell: measure_text(cell.odds, measure))
        return to_markdown(headed(grid.actors, grid.opponents, texts))

    def line(cell: Contest) -> str:
        is_first = (cell.actor, cell.opponent) == (grid.actors[0], grid.opponents[0])
        return to_csv([plain_row(cell.actor, cell.opponent, cell.odds)], header=is_first)

    return "".join(map("".join, (yield from map_cells(*grid, line))))


class _Grid(NamedTuple):
    game: Mechanic
    actors: list[Side]
    opponents: list[Side]


def _grid(now: Contest, large: bool) -> _Grid:
    """The table's levels, with each side's modifier as it is now."""
    scale = now.game.scale
    levels = table_levels(now.game, max(_LARGE_TABLE, scale.everyday_high) if large else None)
    return _Grid(
        now.game,
        [scale.side(level, now.actor.modifier) for level in levels],
        [scale.side(level, now.opponent.modifier) for level in levels],
    )


def _cell_json(cell: Contest, measure: shapes.Measure) -> shapes.Cell:
    value = measure_of(cell.odds, measure)
    if measure == "margin":
        short = signed(value, 1 if abs(value) < 9.95 else 0).lstrip("+")
        words = "level" if not value else "ahead" if value > 0 else "behind"
    else:
        short, words = percent(value, 0).rstrip("%"), in_words(value)
    return {
        "opponent": side_json(cell.opponent),
        "value": float(value),
        "text": measure_text(cell.odds, measure),
        "short": short,
        "words": words,
    }
