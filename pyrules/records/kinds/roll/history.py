"""A roll as History lists it, and as its CSV exports it."""

from functools import lru_cache

from pyrules.core.side import ROLES, Side
from pyrules.core.work import Work, finish
from pyrules.games.chances import win_chance, win_of
from pyrules.games.contest import Contest
from pyrules.games.high_roll.counting import EVERYDAY
from pyrules.games.mechanic import Mechanic, Result
from pyrules.games.naming import describe
from pyrules.records.page_json.contests import ChanceJson, chance_json
from pyrules.records.page_json.rolls import HistoryRowJson, history_row
from pyrules.records.record_kind import CsvRow
from pyrules.text.explanations import origin
from pyrules.text.forces import each_force


def list_row(roll: Result, link: str) -> HistoryRowJson:
    game, chance = _title_and_chance(roll.game, roll.actor.total, roll.opponent.total)
    row = history_row(link, f"{game}, {_sides(roll)}", roll.verdict, roll.labels.note, roll.by_hand)
    row["winner"], row["chance"] = roll.winner or "tie", chance
    return row


def caption(roll: Result) -> str:
    """One line that says whose roll it was and what for, since a verdict names only the winner."""
    said = f"{_sides(roll)}. {roll.verdict}"
    return f"{roll.labels.note}: {said}" if roll.labels.note else said


def _sides(roll: Result) -> str:
    labels = roll.labels
    actor = introduced(labels.actor, labels.actor_skill, roll.actor)
    opponent = introduced(labels.opponent, labels.opponent_skill, roll.opponent)
    return f"{actor} v {opponent}"


@lru_cache(maxsize=1024)
def _title_and_chance(game: Mechanic, actor: Side, opponent: Side) -> tuple[str, ChanceJson | None]:
    """A roll never waits for its odds, so large pools are listed with no chance."""
    is_quick = max(map(game.dice_count, ROLES, (actor, opponent))) <= EVERYDAY
    win = win_of(Contest(game, actor, opponent))
    return describe(game), chance_json(finish(win)) if is_quick else None


def introduced(name: str, skill: str, side: Side | str) -> str:
    """Such as "Mira (Melee 4d)"."""
    strength = f"{skill} {side}".lstrip()
    return f"{name} ({strength})" if name else strength


def csv_rows(roll: Result) -> Work[list[CsvRow]]:
    labels = roll.labels
    row: CsvRow = {
        "game": describe(roll.game),
        "actor_name": labels.actor,
        "actor_skill": labels.actor_skill,
        "actor": roll.actor.text,
        "actor_faces": " ".join(map(str, roll.actor_faces)),
        "opponent_name": labels.opponent,
        "opponent_skill": labels.opponent_skill,
        "opponent": roll.opponent.text,
        "opponent_faces": " ".join(map(str, roll.opponent_faces)),
        "winner": roll.winner or "tie",
        "margin": roll.margin,
        "win_chance": (yield from win_chance(roll.game, roll.actor.total, roll.opponent.total)),
        "note": labels.note,
        "origin": origin(roll.by_hand),
        "actor_forces": "; ".join(each_force(roll.actor)),
        "opponent_forces": "; ".join(each_force(roll.opponent)),
    }
    return [row]
