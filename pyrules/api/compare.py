"""Requests from the Compare view."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from pyrules.analysis.compare import Profile, curve, profile_basis, profile_work, translation_work
from pyrules.analysis.findings import differences_work
from pyrules.analysis.margins import margin_bars
from pyrules.analysis.reports import comparison_work
from pyrules.api.charts import bar_json
from pyrules.api.convert import (
    chance_json,
    contest_json,
    pair_json,
    read_contest,
    read_game,
    summary_json,
)
from pyrules.core.numbers import percent
from pyrules.core.work import Work, each, paced, within
from pyrules.games.contest import Contest, odds_of
from pyrules.registry import MECHANICS, describe
from pyrules.text.wording import how_often

if TYPE_CHECKING:
    from pyrules.api import shapes

_MEASURES = (
    ("Ties", "how often equals tie"),
    ("1 down", "how often the actor wins from one step behind"),
    ("3 down", "the same from three steps behind"),
    ("Step, low", "what one step adds to the chance against an equal, at low skill"),
    ("Step, high", "the same at high skill"),
    ("Margin", "the average win between equals"),
    ("Dice", "how many dice that contest takes"),
)


def op_conclusion(left: shapes.Game, right: shapes.Game) -> Work[shapes.Conclusion]:
    games = read_game(left), read_game(right)
    findings = yield from differences_work(*games)
    said: list[shapes.Worded] = [{"text": each.text, "words": each.in_words} for each in findings]
    return {**pair_json(*games), "findings": said}


def op_comparison_text(
    left: shapes.ContestInput, right: shapes.ContestInput, note: str
) -> Work[shapes.Exports]:
    found = yield from comparison_work(read_contest(left), read_contest(right), note)
    markdown = found.to_markdown()
    yield 1
    stem = pair_json(found.left.game, found.right.game)["fileStem"]
    return {"fileStem": stem, "markdown": markdown, "csv": found.to_csv()}


def op_overlay(left: shapes.ContestInput, right: shapes.ContestInput) -> Work[shapes.Overlay]:
    contests = read_contest(left), read_contest(right)
    both = yield from within(each(contests, odds_of), 0, 0.5)
    charts = each(both, lambda odds: paced(margin_bars(odds, alongside=both), bar_json))
    pair = pair_json(*(contest.game for contest in contests))
    return {**pair, "bars": (yield from within(charts, 0.5, 1))}


def op_translate(contest: shapes.ContestInput, into: shapes.Game) -> Work[shapes.Translation]:
    found = yield from translation_work(read_contest(contest), read_game(into))
    return {"contest": contest_json(found.contest), "win": chance_json(found.contest.odds.win)}


def op_curves(left: shapes.ContestInput, right: shapes.ContestInput) -> Work[shapes.Curves]:
    def point(at: tuple[int, Contest]) -> Work[shapes.CurvePoint]:
        return {"advantage": at[0], "summary": (yield from summary_json(at[1]))}

    def points(now: Contest) -> Work[list[shapes.CurvePoint]]:
        return each(list(curve(now.game, now.actor, now.opponent).items()), point)

    contests = read_contest(left), read_contest(right)
    pair = pair_json(*(contest.game for contest in contests))
    return {**pair, "points": (yield from each(contests, points))}


def op_characters(left: shapes.Game, right: shapes.Game) -> Work[shapes.Characters]:
    """Every mechanic: the two compared as they are set, and the others by their defaults."""
    compared = dict.fromkeys([read_game(left), read_game(right)])
    games = [
        game
        for mechanic in MECHANICS
        for game in [each for each in compared if type(each) is mechanic] or [mechanic()]
    ]
    profiles = yield from each(games, profile_work)
    return {
        "measures": [{"name": name, "meaning": meaning} for name, meaning in _MEASURES],
        "rows": [
            {
                "game": {"key": game.key, "options": game.options},
                "title": describe(game),
                "basis": profile_basis(game),
                "cells": _cells(profile),
            }
            for game, profile in zip(games, profiles, strict=True)
        ],
    }


def _cells(profile: Profile) -> list[shapes.Worded]:
    def worth(gain: Fraction) -> str:
        return (
            "a lot" if gain >= Fraction(1, 5) else "some" if gain >= Fraction(1, 10) else "little"
        )

    chances = profile.tie, profile.underdog, profile.far_underdog
    gains = profile.step_at_low, profile.step_at_high
    counts = f"{float(profile.typical_margin):.1f}", f"{float(profile.dice):.1f}".removesuffix(".0")
    cells = [(percent(chance, 0), how_often(chance)) for chance in chances]
    cells += [(f"{round(100 * gain):+}", worth(gain)) for gain in gains]
    return [
        {"text": text, "words": words}
        for text, words in cells + list(zip(counts, counts, strict=True))
    ]
