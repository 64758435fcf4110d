"""Requests that open and make links."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from pyrules.api.convert import contest_json, labels_json, read_contest, read_game, summary_json
from pyrules.api.rolls import roll_json
from pyrules.core.labels import Labels
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.links.codec import from_link, to_link
from pyrules.links.shareable import Challenge, CompareView, OddsView
from pyrules.registry import describe
from pyrules.text.parsing import parse_percentage

if TYPE_CHECKING:
    from pyrules.api import shapes


def op_open(link: str) -> Work[shapes.Opened]:
    match item := from_link(link):
        case Challenge():
            # The player's side starts at the typical level, which gives nothing away.
            contest = Contest(item.game, item.game.scale.typical, item.opponent)
            return {
                "kind": "challenge",
                "summary": (yield from summary_json(contest)),
                "hidden": item.hidden,
                "labels": labels_json(item.labels),
                "line": str(item),
            }
        case OddsView():
            view: shapes.OddsSettings = {
                "reading": cast("shapes.Reading", item.reading),
                "measure": cast("shapes.Measure", item.measure),
                "large_table": item.large_table,
                "target": str(item.target),
            }
            return {
                "kind": "odds",
                "summary": (yield from summary_json(item.contest)),
                "view": view,
            }
        case CompareView():
            left, right = contest_json(item.left), contest_json(item.right)
            return {"kind": "compare", "left": left, "right": right}
        case _:
            return (yield from roll_json(item))


def op_challenge_link(
    game: shapes.Game, opponent: str, hidden: bool, labels: shapes.LabelsInput
) -> shapes.Shared:
    challenge = Challenge(read_game(game), opponent, hidden=hidden, labels=Labels(**labels))
    return {"link": to_link(challenge), "line": str(challenge)}


def op_odds_link(contest: shapes.ContestInput, view: shapes.OddsSettings) -> shapes.Shared:
    now, target = read_contest(contest), parse_percentage(view["target"], "target")
    shown = OddsView(now, view["reading"], view["measure"], view["large_table"], target)
    return {"link": to_link(shown), "line": f"Odds for {_named(now)}"}


def op_compare_link(left: shapes.ContestInput, right: shapes.ContestInput) -> shapes.Shared:
    view = CompareView(read_contest(left), read_contest(right))
    return {"link": to_link(view), "line": f"{_named(view.left)} beside {_named(view.right)}"}


def _named(contest: Contest) -> str:
    return f"{describe(contest.game)} {contest}"
