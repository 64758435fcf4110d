"""Requests about many rolls. The page sends them in batches."""

from dataclasses import asdict

from pyrules.analysis.fairness import Luck, luck
from pyrules.api.rolls import record_json, spaced
from pyrules.api.shapes import Json
from pyrules.csv_text import as_text_cell, to_csv
from pyrules.errors import LinkError
from pyrules.links.codec import from_link
from pyrules.plain import Throw
from pyrules.registry import describe
from pyrules.result import Result, origin

_CSV_COLUMNS = (
    *("time", "game", "actor_name", "actor_skill", "actor", "actor_faces"),
    *("opponent_name", "opponent_skill", "opponent", "opponent_faces"),
    *("winner", "margin", "total", "win_chance", "note", "origin", "link"),
)


def _roll_in(link: str) -> Result | Throw:
    roll = from_link(link)
    if not isinstance(roll, Result | Throw):
        raise LinkError("This link is not a roll.")
    return roll


def _readable(link: str) -> Result | Throw | None:
    try:
        return _roll_in(link)
    except LinkError:
        return None


def op_records(links: list[str]) -> list[Json]:
    """For an import: each link's record, or why it has none."""
    records = []
    for link in links:
        try:
            records.append(record_json(_roll_in(link)))
        except LinkError as error:
            records.append({"problem": str(error)})
    return records


def op_luck(links: list[str], by_hand: bool, so_far: Json | None) -> Json:
    earlier = None
    if so_far:
        faces = {int(sides): counts for sides, counts in so_far["faces"].items()}
        earlier = Luck(**{**so_far, "faces": faces})
    counted = luck(filter(None, map(_readable, links)), by_hand=by_hand, so_far=earlier)
    return {
        "tally": asdict(counted),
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


def _reading(p_value: float | None) -> str:
    if p_value is None:
        return "Too few to judge yet."
    if p_value >= 0.05:
        return "Well within what fair dice do."
    if p_value >= 0.001:
        return f"A streak, but fair dice do this about one night in {round(1 / p_value)}."
    return "Fair dice do this less than one night in 1,000."


def op_history_csv(rolls: list[Json], header: bool) -> str:
    rows = []
    for stored in rolls:
        roll = _readable(stored["link"])
        cells = {"time": stored["time"], "link": as_text_cell(stored["link"])}
        cells |= (
            {"origin": origin(roll.by_hand), **_cells(roll)} if roll else {"origin": "Unreadable"}
        )
        rows.append({column: cells.get(column, "") for column in _CSV_COLUMNS})
    return to_csv(rows, header=header)


def _cells(roll: Result | Throw) -> Json:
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
        "win_chance": float(roll.game.odds(roll.actor, roll.opponent).win),
    }
