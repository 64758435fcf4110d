"""Requests from the Odds view: its chart, its steps and its adviser."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from pyrules.analysis.advice import RUNGS, Opposition, advice_work, steps_work
from pyrules.analysis.margins import Bar, margin_bars
from pyrules.api.convert import chance_json, contest_json, mean_json, read_contest, side_json
from pyrules.core.numbers import percent
from pyrules.core.work import Work, paced
from pyrules.games.contest import odds_of
from pyrules.registry import file_stem, in_full
from pyrules.text.parsing import parse_percentage
from pyrules.text.wording import points

if TYPE_CHECKING:
    from pyrules.api import shapes


def op_margins(contest: shapes.ContestInput) -> Work[shapes.Margins]:
    now = read_contest(contest)
    odds = yield from odds_of(now)
    return {
        "rules": in_full(now.game),
        "fileStem": file_stem(now.game),
        "bars": (yield from paced(margin_bars(odds), bar_json)),
        "meanWin": mean_json(odds.mean_win_margin),
        "meanLose": mean_json(odds.mean_lose_margin),
    }


def bar_json(bar: Bar) -> shapes.Bar:
    return {
        "outcome": bar.outcome,
        "label": bar.label,
        "tick": "" if bar.outcome == "tie" else f"{bar.low}{'' if bar.high == bar.low else '+'}",
        "exactly": chance_json(bar.chance),
        "at-least": chance_json(bar.at_least),
        "at-most": chance_json(bar.at_most),
    }


def op_steps(contest: shapes.ContestInput) -> Work[list[shapes.Step]]:
    steps = yield from steps_work(read_contest(contest))
    return [
        {
            "role": step.role,
            "change": step.change,
            "contest": contest_json(step.contest),
            "win": chance_json(step.contest.odds.win),
            "gain": points(step.gain),
        }
        for step in steps
    ]


def op_advice(contest: shapes.ContestInput, target: str) -> Work[shapes.Advice]:
    now = read_contest(contest)
    chance = Fraction(str(parse_percentage(target, "target"))) / 100
    (advice,) = yield from advice_work(now.game, now.actor, [chance])
    return {
        "above": _opposition_json(advice.above) if advice.above else None,
        "below": _opposition_json(advice.below) if advice.below else None,
        "nearest": advice.nearest.opponent.text,
        "inReach": advice.in_reach,
    }


def op_ladder(contest: shapes.ContestInput) -> Work[list[shapes.Rung]]:
    now = read_contest(contest)
    ladder = yield from advice_work(now.game, now.actor, list(RUNGS.values()))
    return [
        {
            **_opposition_json(rung.nearest),
            "name": name,
            "aim": percent(rung.target, 0),
            "inReach": rung.in_reach,
        }
        for name, rung in zip(RUNGS, ladder, strict=True)
    ]


def _opposition_json(opposition: Opposition) -> shapes.Opposition:
    return {"opponent": side_json(opposition.opponent), "win": chance_json(opposition.win)}
