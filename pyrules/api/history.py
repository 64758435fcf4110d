"""Requests about many rolls. The page sends them in batches."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from pyrules.analysis.fairness import Luck, luck_work
from pyrules.api.rolls import record_json, spaced
from pyrules.core.work import Work, each, paced
from pyrules.errors import LinkError
from pyrules.games.contest import contest_of, odds_of
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw
from pyrules.links.codec import open_link
from pyrules.registry import describe
from pyrules.text.explanations import origin
from pyrules.text.tabular import as_text_cell, to_csv

if TYPE_CHECKING:
    from pyrules.api import shapes

_CSV_COLUMNS = (
    *("time", "game", "actor_name", "actor_skill", "actor", "actor_faces"),
    *("opponent_name", "opponent_skill", "opponent", "opponent_faces"),
    *("winner", "margin", "total", "win_chance", "note", "origin", "link"),
)


def _roll_in(link: str) -> tuple[Result | Throw, str]:
    roll, fragment = open_link(link)
    if not isinstance(roll, Result | Throw):
        raise LinkError("This link is not a roll.")
    return roll, fragment


def _readable(link: str) -> Result | Throw | None:
    try:
        return _roll_in(link)[0]
    except LinkError:
        return None


def op_records(links: list[str]) -> Work[list[shapes.RollRecord | shapes.Unreadable]]:
    """For an import: each link's record, or why it has none."""

    def record(link: str) -> Work[shapes.RollRecord | shapes.Unreadable]:
        try:
            return (yield from record_json(*_roll_in(link)))
        except LinkError as error:
            return {"problem": str(error)}

    return each(links, record)


def op_luck(links: list[str], by_hand: bool, so_far: shapes.Tally | None) -> Work[shapes.Luck]:
    rolls = yield from paced(links, _readable)
    counted = yield from luck_work(filter(None, rolls), by_hand, _read_tally(so_far))
    return {
        "tally": {
            "faces": {str(sides): counts for sides, counts in counted.faces.items()},
            "contests": counted.contests,
            "wins": counted.wins,
            "expected_wins": counted.expected_wins,
            "win_variance": counted.win_variance,
        },
        "wins": {
            "contests": counted.contests,
            "count": counted.wins,
            "expected": f"{counted.expected_wins:.1f}",
            "reading": _reading(counted.wins_p_value),
        },
        "dice": [
            {
                "sides": sides,
                "counts": counts,
                "expected": sum(counts) / sides,
                "reading": _reading(counted.faces_p_value(sides)),
            }
            for sides, counts in sorted(counted.faces.items())
        ],
    }


def _read_tally(tally: shapes.Tally | None) -> Luck:
    if not tally:
        return Luck()
    faces = {int(sides): counts for sides, counts in tally["faces"].items()}
    wins = tally["wins"], tally["expected_wins"], tally["win_variance"]
    return Luck(faces, tally["contests"], *wins)


def _reading(p_value: float | None) -> shapes.Worded:
    if p_value is None or p_value >= 0.05:
        said = "Too few to judge yet." if p_value is None else "Well within what fair dice do."
        return {"text": said, "words": said}
    if p_value >= 0.001:
        often = f"about one night in {round(1 / p_value)}"
        streak = "A streak, but fair dice do this"
        return {"text": f"{streak} {often}.", "words": f"{streak} now and then."}
    rare = "Fair dice do this"
    return {"text": f"{rare} less than one night in 1,000.", "words": f"{rare} very rarely."}


def op_history_csv(rolls: list[shapes.StoredRoll], header: bool) -> Work[str]:
    def row(stored: shapes.StoredRoll) -> Work[dict[str, object]]:
        roll = _readable(stored["link"])
        cells = (yield from _cells(roll)) if roll else {}
        cells |= {
            "time": stored["time"],
            "origin": origin(roll.by_hand) if roll else "Unreadable",
            "link": as_text_cell(stored["link"]),
        }
        return {column: cells.get(column, "") for column in _CSV_COLUMNS}

    return to_csv((yield from each(rolls, row)), header=header)


def _cells(roll: Result | Throw) -> Work[dict[str, object]]:
    if isinstance(roll, Throw):
        return {
            "game": "Plain throw",
            "actor": roll.dice.text,
            "actor_faces": spaced(roll.faces),
            "total": roll.total,
            "note": as_text_cell(roll.note),
        }
    words = {name: as_text_cell(text) for name, text in asdict(roll.labels).items()}
    return {
        **words,
        "game": describe(roll.game),
        "actor_name": words["actor"],
        "opponent_name": words["opponent"],
        "actor": roll.actor.text,
        "opponent": roll.opponent.text,
        "actor_faces": spaced(roll.actor_faces),
        "opponent_faces": spaced(roll.opponent_faces),
        "winner": roll.winner or "tie",
        "margin": roll.margin,
        "win_chance": float((yield from odds_of(contest_of(roll))).win),
    }
