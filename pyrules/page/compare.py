"""Requests from the Compare view."""

from fractions import Fraction
from typing import TypedDict

from pyrules.analysis.claim_checks import claims_about_work
from pyrules.analysis.comparison_report import basis_of, comparison_work
from pyrules.analysis.findings import Finding, differences_work, set_apart_work
from pyrules.analysis.like_for_like import Pair, like_for_like
from pyrules.analysis.margins import margin_bars, margin_in_words
from pyrules.analysis.profiles import Profile, profile_bases, profile_work
from pyrules.analysis.translation import translation_work
from pyrules.core.work import Work, each, in_turn, paced, without_progress
from pyrules.games.contest import odds_of
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import BY_PLACE, both_in_full, describe, places, short_names, told_apart
from pyrules.page.odds import MarginChartJson, SeriesJson, bar_json
from pyrules.page.request import request
from pyrules.records.kinds.compare_view import CompareView
from pyrules.records.page_json.contests import (
    ChanceJson,
    ContestInputJson,
    ContestJson,
    ExportsJson,
    GameJson,
    PairJson,
    SummaryJson,
    WordedJson,
    chance_json,
    contest_from,
    contest_json,
    game_from,
    game_json,
    pair_json,
    summary_json,
)
from pyrules.records.sharing import SharedJson, shared_json
from pyrules.registry import MECHANICS
from pyrules.text.wording import how_often, spelt

_MEASURES = (
    ("Ties", "how often equals tie"),
    ("1 down", "how often the actor wins from one step behind"),
    ("3 down", "the same from three steps behind"),
    ("Step, low", "what one step adds to the chance against an equal, at low skill"),
    ("Step, high", "the same at high skill"),
    ("Margin", "the average win between equals"),
    ("Dice", "how many dice that contest takes"),
)


class ConclusionJson(TypedDict):
    """`legend` names, once, the options that the findings' short names leave out."""

    rules: list[str]
    legend: list[str]
    basis: str
    findings: list[WordedJson]


@request(may_retry=True)
def op_conclusion(left: GameJson, right: GameJson) -> Work[ConclusionJson]:
    games = game_from(left), game_from(right)
    findings = yield from differences_work(*games)
    return {
        "rules": both_in_full(*games),
        "legend": _legend(*games),
        "basis": basis_of(*games),
        "findings": list(map(_finding_json, findings)),
    }


def _legend(one: Mechanic, other: Mechanic) -> list[str]:
    names = short_names(one, other)
    if names == BY_PLACE:
        return [
            f"{name}: {difference}"
            for name, difference in zip(names, told_apart(one, other), strict=True)
        ]
    said = {one.title, other.title, *(f"{one.title} ({name})" for name in names)}
    return [title for title in dict.fromkeys(map(describe, (one, other))) if title not in said]


@request(may_retry=True)
def op_set_apart(left: ContestInputJson, right: ContestInputJson) -> Work[WordedJson]:
    return _finding_json((yield from set_apart_work(contest_from(left), contest_from(right))))


def _finding_json(finding: Finding) -> WordedJson:
    return {"text": finding.text, "words": finding.in_words}


@request(may_retry=True)
def op_comparison_text(
    left: ContestInputJson, right: ContestInputJson, note: str
) -> Work[ExportsJson]:
    contests = contest_from(left), contest_from(right)
    games = (contest.game for contest in contests)
    found, _ = yield from in_turn(comparison_work(*contests, note), claims_about_work(*games))
    markdown = found.to_markdown()
    yield None
    stem = pair_json(found.left.game, found.right.game)["fileStem"]
    return {"fileStem": stem, "markdown": markdown, "csv": found.to_csv()}


@request(may_retry=True)
def op_overlay(left: ContestInputJson, right: ContestInputJson) -> Work[MarginChartJson]:
    contests = contest_from(left), contest_from(right)
    both = yield from each(contests, odds_of)
    charts = each(both, lambda odds: paced(margin_bars(odds, alongside=both), bar_json))
    both_bars = yield from without_progress(charts)
    pair = pair_json(*(contest.game for contest in contests))
    series: list[SeriesJson] = [
        {"name": f"{name}, {contest.actor.text} v {contest.opponent.text}", "bars": bars}
        for name, contest, bars in zip(pair["names"], contests, both_bars, strict=True)
    ]
    return {"series": series, "rules": pair["rules"], "fileStem": pair["fileStem"]}


class TranslationJson(TypedDict):
    contest: ContestJson
    win: ChanceJson
    where: str


@request(may_retry=True)
def op_translate(contest: ContestInputJson, into: GameJson) -> Work[TranslationJson]:
    now = contest_from(contest)
    found = (yield from translation_work(now, game_from(into))).contest
    _, where = places(now.game, found.game)
    return {"contest": contest_json(found), "win": chance_json(found.odds.win), "where": where}


class CurvePointJson(TypedDict):
    advantage: int
    left: SummaryJson
    right: SummaryJson


class CurvesJson(PairJson):
    points: list[CurvePointJson]


@request(may_retry=True)
def op_curves(left: GameJson, right: GameJson) -> Work[CurvesJson]:
    """Both games, like for like, at every advantage that the slider can reach."""

    def point(at: tuple[int, Pair]) -> Work[CurvePointJson]:
        ours, theirs = yield from each(at[1], summary_json)
        return {"advantage": at[0], "left": ours, "right": theirs}

    games = game_from(left), game_from(right)
    points = yield from each(list(like_for_like(*games).items()), point)
    return {**pair_json(*games), "points": points}


class TraitJson(TypedDict):
    """`name` fits a narrow column. Only a measure that `isOdds` is kept from a table with none."""

    name: str
    meaning: str
    heading: str
    isOdds: bool


class GameTraitsJson(TypedDict):
    game: GameJson
    title: str
    cells: list[WordedJson]


class AllTraitsJson(PairJson):
    measures: list[TraitJson]
    bases: list[str]
    rows: list[GameTraitsJson]


@request(may_retry=True)
def op_game_traits(left: GameJson, right: GameJson) -> Work[AllTraitsJson]:
    """Every mechanic: the two compared as they are set, and the others by their defaults."""
    pair = game_from(left), game_from(right)
    compared = dict.fromkeys(pair)
    games: list[Mechanic] = []
    for mechanic in MECHANICS:
        games += [game for game in compared if type(game) is mechanic] or [mechanic()]
    profiles = yield from each(games, profile_work)
    return {
        **pair_json(*pair),
        "measures": [
            {"name": name, "meaning": meaning, "heading": heading, "isOdds": name != "Dice"}
            for (name, meaning), heading in zip(_MEASURES, profiles[0].as_text(), strict=True)
        ],
        "bases": profile_bases(*pair),
        "rows": [
            {
                "game": game_json(game),
                "title": describe(game),
                "cells": _cells(profile),
            }
            for game, profile in zip(games, profiles, strict=True)
        ],
    }


def _cells(profile: Profile) -> list[WordedJson]:
    def worth(gain: Fraction) -> str:
        if gain >= Fraction(1, 5):
            return "a lot"
        return "some" if gain >= Fraction(1, 10) else "little"

    in_words = [
        *map(how_often, (profile.tie, profile.underdog, profile.far_underdog)),
        *map(worth, (profile.step_at_low, profile.step_at_high)),
        margin_in_words(profile.typical_margin),
        spelt(round(profile.dice)),
    ]
    return [
        {"text": text, "words": words}
        for text, words in zip(profile.as_text().values(), in_words, strict=True)
    ]


@request(may_retry=True)
def op_compare_link(left: ContestInputJson, right: ContestInputJson, note: str) -> SharedJson:
    return shared_json(CompareView(contest_from(left), contest_from(right), note))
