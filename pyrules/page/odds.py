"""Requests from the Odds view: its chart, its steps and its adviser."""

from fractions import Fraction
from typing import TypedDict

from pyrules.analysis.advice import RUNGS, Advice, Opposition, advice_work, steps_work
from pyrules.analysis.margins import ActorResult, Bar, margin_bars, margin_in_words
from pyrules.core.odds import Odds
from pyrules.core.side import Role
from pyrules.core.work import Work, paced
from pyrules.games.contest import odds_of
from pyrules.games.naming import file_stem, in_full
from pyrules.page.request import request
from pyrules.records.kinds.odds_view import OddsSettingsJson, OddsView
from pyrules.records.page_json.contests import (
    ChanceJson,
    ContestInputJson,
    SideJson,
    WordedJson,
    chance_json,
    contest_from,
    side_json,
)
from pyrules.records.sharing import SharedJson, shared_json
from pyrules.text.parsing import parse_percentage
from pyrules.text.wording import points

BarJson = TypedDict(
    "BarJson",
    {
        "outcome": ActorResult,
        "label": str,
        "tick": str,
        "exactly": ChanceJson,
        "at-least": ChanceJson,
        "at-most": ChanceJson,
    },
)


class SeriesJson(TypedDict):
    name: str
    bars: list[BarJson]


class MarginChartJson(TypedDict):
    """A series for each contest. Its picture has `rules` at its foot."""

    series: list[SeriesJson]
    rules: list[str]
    fileStem: str


class MarginsJson(MarginChartJson):
    means: WordedJson


@request(may_retry=True)
def op_margins(contest: ContestInputJson) -> Work[MarginsJson]:
    now = contest_from(contest)
    odds = yield from odds_of(now)
    bars = yield from paced(margin_bars(odds), bar_json)
    name = f"{now.actor.text} v {now.opponent.text}"
    return {
        "series": [{"name": name, "bars": bars}],
        "rules": [in_full(now.game)],
        "fileStem": f"{file_stem(now.game)}-{name.replace(' ', '-')}",
        "means": _means_json(name, now.game.margin_name, odds),
    }


def _means_json(match_up: str, margin_name: str, odds: Odds) -> WordedJson:
    """Says how large a win and a loss tend to be, leaving out one that cannot happen."""
    both = {"a win": odds.mean_win_margin, "a loss": odds.mean_lose_margin}
    means = {name: mean for name, mean in both.items() if mean is not None}
    if not means:
        return {"text": "Nobody can win.", "words": "Nobody can win."}
    figures = [f"{float(mean):.2f} for {name}" for name, mean in means.items()]
    words = [f"{name} tends to be {margin_in_words(mean)}" for name, mean in means.items()]
    return {
        "text": f"At {match_up}, the average {margin_name} is {' and '.join(figures)}.",
        "words": f"At {match_up}, {', and '.join(words)}.",
    }


def bar_json(bar: Bar) -> BarJson:
    return {
        "outcome": bar.outcome,
        "label": bar.label,
        "tick": "" if bar.outcome == "tie" else f"{bar.low}{'' if bar.high == bar.low else '+'}",
        "exactly": chance_json(bar.chance),
        "at-least": chance_json(bar.at_least),
        "at-most": chance_json(bar.at_most),
    }


class StepJson(TypedDict):
    """`side` is what that role's side becomes, with any forces counted in."""

    role: Role
    change: str
    side: SideJson
    win: ChanceJson
    gain: str


@request(may_retry=True)
def op_steps(contest: ContestInputJson) -> Work[list[StepJson]]:
    steps = yield from steps_work(contest_from(contest))
    return [
        {
            "role": step.role,
            "change": step.change,
            "side": side_json(
                step.contest.actor if step.role == "actor" else step.contest.opponent
            ),
            "win": chance_json(step.win),
            "gain": points(step.gain),
        }
        for step in steps
    ]


class SuggestionJson(TypedDict):
    """An opponent that the adviser offers. Its `name` and `aside` hold no figure."""

    name: str
    aside: str
    opponent: SideJson
    win: ChanceJson


@request(may_retry=True)
def op_advice(contest: ContestInputJson, target: str) -> Work[list[SuggestionJson]]:
    """The opponents on each side of a target, or the nearest if it cannot be reached."""
    now = contest_from(contest)
    chance = Fraction(str(parse_percentage(target, "target"))) / 100
    (advice,) = yield from advice_work(now.game, now.actor, [chance])
    if not advice.in_reach:
        return [_suggestion_json("Nearest", "Out of reach", advice.nearest)]
    return [
        _suggestion_json(name, "Nearest" if found == advice.nearest else "", found)
        for name, found in (("Easier", advice.above), ("Harder", advice.below))
        if found
    ]


@request(may_retry=True)
def op_ladder(contest: ContestInputJson) -> Work[list[SuggestionJson]]:
    now = contest_from(contest)
    ladder = yield from advice_work(now.game, now.actor, list(RUNGS.values()))
    return [
        _suggestion_json(name.capitalize(), _shortfall(rung), rung.nearest)
        for name, rung in zip(RUNGS, ladder, strict=True)
    ]


def _shortfall(rung: Advice) -> str:
    """Says why a rung's chance is far from what its name suggests."""
    if rung.in_reach:
        return ""
    return "None harder" if rung.above else "None easier"


def _suggestion_json(name: str, aside: str, found: Opposition) -> SuggestionJson:
    opponent, win = side_json(found.opponent), chance_json(found.win)
    return {"name": name, "aside": aside, "opponent": opponent, "win": win}


@request(may_retry=True)
def op_odds_link(contest: ContestInputJson, view: OddsSettingsJson) -> SharedJson:
    now, target = contest_from(contest), parse_percentage(view["target"], "target")
    return shared_json(OddsView(now, view["reading"], view["measure"], view["large_table"], target))
