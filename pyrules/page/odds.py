"""Requests from the Odds view: its chart, its steps and its adviser."""

from fractions import Fraction
from typing import TypedDict

from pyrules.analysis.advice import RUNGS, Opposition, advice_work, steps_work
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
    MeanJson,
    SideJson,
    chance_json,
    contest_from,
    mean_json,
    side_json,
)
from pyrules.records.sharing import SharedJson, shared_json
from pyrules.text.parsing import parse_percentage
from pyrules.text.wording import points

_OUT_OF_REACH = "Out of reach"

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


class MarginsJson(TypedDict):
    rules: str
    fileStem: str
    bars: list[BarJson]
    meanWin: MeanJson
    meanLose: MeanJson
    meansInWords: str


@request(may_retry=True)
def op_margins(contest: ContestInputJson) -> Work[MarginsJson]:
    now = contest_from(contest)
    odds = yield from odds_of(now)
    return {
        "rules": in_full(now.game),
        "fileStem": file_stem(now.game),
        "bars": (yield from paced(margin_bars(odds), bar_json)),
        "meanWin": mean_json(odds.mean_win_margin),
        "meanLose": mean_json(odds.mean_lose_margin),
        "meansInWords": _means_in_words(odds),
    }


def _means_in_words(odds: Odds) -> str:
    """Such as "a win tends to be clear, and a loss narrow"."""
    means = {"a win": odds.mean_win_margin, "a loss": odds.mean_lose_margin}
    said = [(name, margin_in_words(mean)) for name, mean in means.items() if mean is not None]
    if not said:
        return "nobody can win"
    (name, words), *others = said
    ending = "".join(f", and {other} {size}" for other, size in others)
    return f"{name} tends to be {words}{ending}"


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
            "win": chance_json(step.contest.odds.win),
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
        return [_suggestion_json("Nearest", _OUT_OF_REACH, advice.nearest)]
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
        _suggestion_json(name.capitalize(), "" if rung.in_reach else _OUT_OF_REACH, rung.nearest)
        for name, rung in zip(RUNGS, ladder, strict=True)
    ]


def _suggestion_json(name: str, aside: str, found: Opposition) -> SuggestionJson:
    opponent, win = side_json(found.opponent), chance_json(found.win)
    return {"name": name, "aside": aside, "opponent": opponent, "win": win}


@request(may_retry=True)
def op_odds_link(contest: ContestInputJson, view: OddsSettingsJson) -> SharedJson:
    now, target = contest_from(contest), parse_percentage(view["target"], "target")
    return shared_json(OddsView(now, view["reading"], view["measure"], view["large_table"], target))
