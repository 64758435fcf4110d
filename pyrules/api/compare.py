"""Requests from the Compare view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.analysis.compare import curve, profile_basis, profile_work, translation_work
from pyrules.analysis.margins import margin_bars
from pyrules.api.charts import bar_json
from pyrules.api.convert import chance_json, contest_json, odds_json, read_contest, read_game
from pyrules.core.work import Work, each, paced, within
from pyrules.games.contest import odds_of
from pyrules.text.wording import points, signed

if TYPE_CHECKING:
    from pyrules.api import shapes


def op_overlay(
    left: shapes.ContestInput, right: shapes.ContestInput
) -> Work[list[list[shapes.Bar]]]:
    both = yield from within(each([read_contest(left), read_contest(right)], odds_of), 0, 0.5)
    charts = each(both, lambda odds: paced(margin_bars(odds, alongside=both), bar_json))
    return (yield from within(charts, 0.5, 1))


def op_translate(contest: shapes.ContestInput, into: shapes.Game) -> Work[shapes.Translation]:
    found = yield from translation_work(read_contest(contest), read_game(into))
    return {
        "contest": contest_json(found.contest),
        "odds": odds_json(found.contest.odds),
        "gaps": {
            "win": points(found.win_gap),
            "tie": points(found.tie_gap),
            "lose": points(found.lose_gap),
            "margin": signed(found.margin_gap, 2).replace("-", "−"),
        },
    }


def op_curve(contest: shapes.ContestInput) -> Work[list[shapes.CurvePoint]]:
    now = read_contest(contest)
    contests = curve(now.game, now.actor, now.opponent)

    def point(advantage: int) -> Work[shapes.CurvePoint]:
        win = (yield from odds_of(contests[advantage])).win
        return {"advantage": advantage, "sides": str(contests[advantage]), "win": chance_json(win)}

    return each(list(contests), point)


def op_profile(game: shapes.Game) -> Work[shapes.Profile]:
    mechanic = read_game(game)
    profile = yield from profile_work(mechanic)
    return {"basis": profile_basis(mechanic), "figures": profile.as_text()}
