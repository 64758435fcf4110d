"""Requests about many match-ups at once."""

from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple, TypedDict

from pyrules.analysis.match_ups import (
    caption,
    headed,
    measure_name,
    measure_of,
    plain_row_of,
    table_levels,
    value_text,
)
from pyrules.core.judgement import leader
from pyrules.core.numbers import percent
from pyrules.core.side import Role, Side
from pyrules.core.work import Work, each
from pyrules.games.chances import chances_of
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import file_stem, game_columns, in_full
from pyrules.page.request import request
from pyrules.records.page_json.contests import (
    ContestInputJson,
    ExportsJson,
    OddsJson,
    SideJson,
    contest_from,
    odds_json,
    side_json,
)
from pyrules.text.tabular import to_csv, to_markdown
from pyrules.text.wording import Measure, how_often, in_words, signed

_LARGE_TABLE = 30


class CellJson(TypedDict):
    opponent: SideJson
    value: float
    text: str
    short: str
    words: str


class MatchUpRowJson(TypedDict):
    actor: SideJson
    cells: list[CellJson]


class MatchUpGridJson(TypedDict):
    caption: str
    rules: str
    fileStem: str
    rows: list[MatchUpRowJson]


@request(may_retry=True, urgency="head start")
def op_match_ups(contest: ContestInputJson, measure: Measure, large: bool) -> Work[MatchUpGridJson]:
    grid = _grid(contest_from(contest), large)

    def row(actor: Side) -> Work[list[CellJson]]:
        return each(
            grid.opponents,
            lambda opponent: _cell_json(Contest(grid.game, actor, opponent), measure),
        )

    rows = yield from each(grid.actors, row)
    return {
        "caption": measure_name(grid.game, measure),
        "rules": in_full(grid.game),
        "fileStem": f"{file_stem(grid.game)}-{measure}",
        "rows": [
            {"actor": side_json(actor), "cells": cells}
            for actor, cells in zip(grid.actors, rows, strict=True)
        ],
    }


@request(may_retry=True)
def op_match_ups_text(
    contest: ContestInputJson, measure: Measure, large: bool
) -> Work[ExportsJson]:
    grid = _grid(contest_from(contest), large)

    def texts(actor: Side, opponent: Side) -> Work[tuple[str, str]]:
        cell = Contest(grid.game, actor, opponent)
        is_first = (actor, opponent) == (grid.actors[0], grid.opponents[0])
        row = (yield from plain_row_of(cell)) | game_columns(grid.game)
        value = yield from measure_of(cell, measure)
        return value_text(value, measure), to_csv([row], header=is_first)

    rows = yield from each(grid.actors, lambda actor: each(grid.opponents, partial(texts, actor)))
    shown = headed(grid.actors, grid.opponents, [[text for text, _ in row] for row in rows])
    return {
        "fileStem": f"{file_stem(grid.game)}-odds",
        "markdown": f"{caption(grid.game, measure)}\n\n{to_markdown(shown)}",
        "csv": "".join(line for row in rows for _, line in row),
    }


class LevelJson(TypedDict):
    side: SideJson
    dice: int


class EverydayJson(TypedDict):
    """`odds[places[row][column]]` are those of that actor against that opponent."""

    odds: list[OddsJson]
    places: list[list[int]]
    actor: list[LevelJson]
    opponent: list[LevelJson]


@request(may_retry=True, urgency="background")
def op_everyday(contest: ContestInputJson) -> Work[EverydayJson]:
    """All that the two sliders can reach, so that the page need not ask as they move."""
    now = contest_from(contest)
    game, scale = now.game, now.game.scale
    levels = range(scale.low, scale.everyday_high + 1)
    actors, opponents = (
        [scale.side(level, side.modifier) for level in levels] for side in (now.actor, now.opponent)
    )

    def what_matters(actor: Side, opponent: Side) -> object:
        """Contests of forces have the same odds wherever the gap between them is the same."""
        return (actor, opponent) if scale.is_pool else actor.level - opponent.level

    def odds(sides: tuple[Side, Side]) -> Work[OddsJson]:
        return odds_json((yield from chances_of(Contest(game, *sides))))

    distinct = {what_matters(*sides): sides for sides in product(actors, opponents)}
    places = {key: place for place, key in enumerate(distinct)}

    def axis(role: Role, sides: list[Side]) -> list[LevelJson]:
        return [{"side": side_json(side), "dice": game.dice_count(role, side)} for side in sides]

    return {
        "odds": (yield from each(list(distinct.values()), odds)),
        "places": [
            [places[what_matters(actor, opponent)] for opponent in opponents] for actor in actors
        ],
        "actor": axis("actor", actors),
        "opponent": axis("opponent", opponents),
    }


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


def _cell_json(cell: Contest, measure: Measure) -> Work[CellJson]:
    value = yield from measure_of(cell, measure)
    if value is None:
        short, words = "—", "never wins"
    elif measure == "win":
        short, words = percent(value, 0).rstrip("%"), in_words(value)
    elif measure == "tie":
        short, words = percent(value, 0).rstrip("%"), how_often(value)
    elif measure == "win-margin":
        short = _short_mean(value)
        words = "wins narrowly" if 3 * value < cell.game.die_sides else "wins clearly"
    else:
        short = _short_mean(value)
        words = {"actor": "ahead", "opponent": "behind", None: "level"}[leader(value.numerator)]
    return {
        "opponent": side_json(cell.opponent),
        "value": float(value or 0),
        "text": value_text(value, measure),
        "short": short,
        "words": words,
    }


def _short_mean(mean: Fraction) -> str:
    return signed(mean, 1 if abs(mean) < 9.95 else 0).lstrip("+")
