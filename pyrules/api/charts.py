"""Requests from the Odds view."""

from fractions import Fraction

from pyrules.analysis import advice as gm
from pyrules.analysis.margins import Bar, margin_bars
from pyrules.analysis.tables import Table, measure_of, measure_text, table, table_levels
from pyrules.api.shapes import (
    Json,
    chance_json,
    contest_json,
    read_contest,
    side_json,
    target_json,
)
from pyrules.api.slicing import after_counting, in_slices
from pyrules.contest import Contest
from pyrules.csv_text import to_csv
from pyrules.mechanic import Mechanic
from pyrules.odds import Odds
from pyrules.parsing import parse_percentage
from pyrules.sides import Side
from pyrules.wording import in_words, percent, points, ratio, signed

_LARGE_TABLE = 30


def op_margins(contest: Json) -> Json:
    odds = read_contest(contest).odds
    return {
        "bars": [bar_json(bar) for bar in margin_bars(odds)],
        "meanWin": _mean_json(odds.mean_win_margin),
        "meanLose": _mean_json(odds.mean_lose_margin),
    }


def bar_json(bar: Bar) -> Json:
    return {
        "outcome": bar.outcome,
        "label": bar.label,
        "tick": "=" if bar.outcome == "tie" else f"{bar.low}{'' if bar.high == bar.low else '+'}",
        "exactly": chance_json(bar.chance),
        "at-least": chance_json(bar.at_least),
        "at-most": chance_json(bar.at_most),
    }


def _mean_json(mean: Fraction | None) -> Json | None:
    return None if mean is None else {"exact": ratio(mean), "text": f"{float(mean):.2f}"}


def op_steps(contest: Json, start: int) -> Json:
    now = read_contest(contest)

    def answer() -> list[Json]:
        return [
            {
                "role": step.role,
                "change": step.change,
                "contest": contest_json(step.contest),
                "win": chance_json(step.contest.odds.win),
                "gain": points(step.gain),
            }
            for step in gm.steps(now.game, now.actor, now.opponent)
        ]

    neighbours = [neighbour for _, _, neighbour in gm.neighbours(now)]
    return after_counting(neighbours, len(neighbours), start, answer)


def op_advice(contest: Json, target: str, start: int) -> Json:
    now = read_contest(contest)
    chance = Fraction(parse_percentage(target, "target"), 100)

    def answer() -> Json:
        advice = gm.advise(now.game, now.actor, chance)
        return {
            "above": advice.above and _opposition_json(advice.above),
            "below": advice.below and _opposition_json(advice.below),
            "actor": now.actor.text,
            "nearest": advice.nearest.opponent.text,
            "inReach": advice.in_reach,
            "ladder": [
                {
                    "name": rung.name,
                    "aim": percent(rung.advice.target, 0),
                    "inReach": rung.advice.in_reach,
                    **_opposition_json(rung.advice.nearest),
                }
                for rung in gm.ladder(now.game, now.actor)
            ],
        }

    needed = gm.candidates(now.game, now.actor, min(chance, *gm.RUNGS.values()))
    return after_counting(needed, now.actor.level + now.game.scale.everyday_high, start, answer)


def _opposition_json(opposition: gm.Opposition) -> Json:
    return {"opponent": side_json(opposition.opponent), "win": target_json(opposition.win)}


def _axes(now: Contest, large: bool) -> tuple[list[Side], list[Side]]:
    """The table's levels, with each side's modifier as it is now."""
    scale = now.game.scale
    levels = table_levels(now.game, max(_LARGE_TABLE, scale.everyday_high) if large else None)
    return (
        [scale.side(level, now.actor.modifier) for level in levels],
        [scale.side(level, now.opponent.modifier) for level in levels],
    )


def _row(game: Mechanic, actor: Side, opponents: list[Side]) -> Table:
    return table(game, actors=[actor], opponents=opponents)


def op_table(contest: Json, measure: str, large: bool, start: int) -> Json:
    now = read_contest(contest)
    actors, opponents = _axes(now, large)

    def row_json(actor: Side) -> Json:
        cells = _row(now.game, actor, opponents).cells[0]
        return {
            "actor": side_json(actor),
            "cells": [
                {"opponent": side_json(opponent), **_cell_json(odds, measure)}
                for opponent, odds in zip(opponents, cells, strict=True)
            ],
        }

    return in_slices(actors, start, row_json)


def _cell_json(odds: Odds, measure: str) -> Json:
    value, text = measure_of(odds, measure), measure_text(odds, measure)
    if measure == "margin":
        short = signed(value, 1 if abs(value) < 9.95 else 0).lstrip("+")
        words = "level" if not value else "ahead" if value > 0 else "behind"
    else:
        short, words = percent(value, 0).rstrip("%"), in_words(value)
    return {"value": float(value), "text": text, "short": short, "words": words}


def op_table_text(contest: Json, measure: str, large: bool, form: str, start: int) -> Json:
    """The table as CSV or Markdown, in parts that join into the whole."""
    now = read_contest(contest)
    actors, opponents = _axes(now, large)

    def lines(actor: Side) -> str:
        row, is_first = _row(now.game, actor, opponents), actor == actors[0]
        if form == "csv":
            return to_csv(row.rows(), header=is_first)
        markdown = row.to_markdown(measure)
        return markdown if is_first else markdown.splitlines(keepends=True)[-1]

    return in_slices(actors, start, lines)
