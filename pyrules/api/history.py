"""Requests about many rolls. The page sends them in batches."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from pyrules.analysis.fairness import Luck, luck_work
from pyrules.api.rolls import spaced
from pyrules.api.scenes import any_record_json
from pyrules.core.work import Work, each, paced
from pyrules.errors import LinkError
from pyrules.games.contest import contest_of, odds_of
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw
from pyrules.links.codec import open_link
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack
from pyrules.scenes.records import Rolled, rolls_in
from pyrules.sealed import Proof
from pyrules.text.explanations import origin
from pyrules.text.tabular import as_text_cell, to_csv

if TYPE_CHECKING:
    from pyrules.api import shapes

_CSV_COLUMNS = (
    *("time", "game", "actor_name", "actor_skill", "actor", "actor_faces"),
    *("opponent_name", "opponent_skill", "opponent", "opponent_faces"),
    *("winner", "margin", "total", "win_chance", "note", "origin", "link"),
)


def _roll_in(link: str) -> tuple[Rolled, str]:
    roll, fragment = open_link(link)
    if not isinstance(roll, Rolled):
        raise LinkError("This link is not a roll.")
    return roll, fragment


def _readable(link: str) -> Rolled | None:
    try:
        return _roll_in(link)[0]
    except LinkError:
        return None


def op_records(links: list[str]) -> Work[list[shapes.RollRecord | shapes.Unreadable]]:
    """For an import: each link's record, or why it has none."""

    def record(link: str) -> Work[shapes.RollRecord | shapes.Unreadable]:
        try:
            return (yield from any_record_json(*_roll_in(link)))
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
    def rows(stored: shapes.StoredRoll) -> Work[list[dict[str, object]]]:
        """One for a roll or an attack, whose total is its damage, and one for each of a group."""
        record = _readable(stored["link"])
        shared: dict[str, object] = {"time": stored["time"], "link": as_text_cell(stored["link"])}
        if isinstance(record, Proof):
            shared["origin"] = "Sealed"
        if isinstance(record, Attack):
            shared["total"], record = record.dealt, record.roll
        found = (
            (yield from each(rolls_in(record), _cells)) if record else [{"origin": "Unreadable"}]
        )
        return [
            {column: (cells | shared).get(column, "") for column in _CSV_COLUMNS} for cells in found
        ]

    return to_csv([row for some in (yield from each(rolls, rows)) for row in some], header=header)


def _cells(roll: Result | Throw) -> Work[dict[str, object]]:
    if isinstance(roll, Throw):
        return {
            "game": "Plain throw",
            "actor": roll.dice.text,
            "actor_faces": spaced(roll.faces),
            "total": roll.total,
            "origin": origin(roll.by_hand),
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
        "origin": origin(roll.by_hand),
        "win_chance": float((yield from odds_of(contest_of(roll))).win),
    }
