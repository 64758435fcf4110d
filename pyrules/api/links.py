"""Requests that open and make links."""

from dataclasses import asdict

from pyrules.api.rolls import roll_json
from pyrules.api.shapes import (
    Json,
    contest_json,
    read_contest,
    read_game,
    summary_json,
)
from pyrules.contest import Contest
from pyrules.labels import Labels
from pyrules.links.codec import from_link, to_link
from pyrules.links.shareable import Challenge, CompareView, OddsView
from pyrules.registry import describe


def op_open(link: str) -> Json:
    match item := from_link(link):
        case Challenge():
            # The player's side starts at the typical level, which gives nothing away.
            contest = Contest(item.game, item.game.scale.typical, item.opponent)
            return {
                "kind": "challenge",
                "summary": summary_json(contest),
                "hidden": item.hidden,
                "labels": asdict(item.labels),
                "line": str(item),
            }
        case OddsView():
            return {
                "kind": "odds",
                "contest": contest_json(item.contest),
                "view": {
                    "reading": item.reading,
                    "measure": item.measure,
                    "large_table": item.large_table,
                    "target": str(item.target),
                },
            }
        case CompareView():
            columns = {"left": contest_json(item.left), "right": contest_json(item.right)}
            return {"kind": "compare", **columns}
        case _:
            return roll_json(item)


def op_challenge_link(game: Json, opponent: str, hidden: bool, labels: Json) -> Json:
    challenge = Challenge(read_game(game), opponent, hidden=hidden, labels=Labels(**labels))
    return {"link": to_link(challenge), "line": str(challenge)}


def op_odds_link(contest: Json, view: Json) -> Json:
    shown = read_contest(contest)
    return {"link": to_link(OddsView(shown, **view)), "line": f"Odds for {_named(shown)}"}


def op_compare_link(left: Json, right: Json) -> Json:
    view = CompareView(read_contest(left), read_contest(right))
    return {"link": to_link(view), "line": f"{_named(view.left)} beside {_named(view.right)}"}


def _named(contest: Contest) -> str:
    return f"{describe(contest.game)} {contest}"
