"""Rolls and plain throws, as the page draws and stores them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.api.convert import chance_json, contest_json, labels_json
from pyrules.core.dice import Faces
from pyrules.core.judgement import Group, LuckyDie, die_of
from pyrules.core.sides import ROLES, Role, Side
from pyrules.core.work import Work
from pyrules.games.contest import contest_of, odds_of
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw
from pyrules.links.codec import to_link
from pyrules.links.hint import hint_for
from pyrules.registry import describe
from pyrules.text.explanations import origin, verdict

if TYPE_CHECKING:
    from pyrules.api import shapes


def roll_json(roll: Result | Throw) -> Work[shapes.Roll]:
    record = yield from record_json(roll, to_link(roll))
    if isinstance(roll, Result):
        return result_json(roll, record)
    thrown = _thrown_json(roll, record, roll.sides[0])
    return {**thrown, "kind": "throw", "total": roll.total, "tray": tray_json(roll)}


def _thrown_json(roll: Result | Throw, record: shapes.RollRecord, sides: int) -> shapes.Thrown:
    hint = hint_for(roll, record["link"])
    return {"record": record, "hint": hint, "explanation": roll.explanation, "dieSides": sides}


def record_json(roll: Result | Throw, link: str) -> Work[shapes.RollRecord]:
    if isinstance(roll, Throw):
        title, outcome = f"Plain throw, {roll.dice}", f"Total {roll.total}"
        note, chance = roll.note, None
    else:
        actor, opponent = (_introduced(roll, role) for role in ROLES)
        title, outcome = f"{describe(roll.game)}, {actor} v {opponent}", roll.verdict
        note, chance = roll.labels.note, chance_json((yield from odds_of(contest_of(roll))).win)
    return {
        "link": link,
        "title": title,
        "verdict": outcome,
        "winner": None if isinstance(roll, Throw) else roll.winner or "tie",
        "note": note,
        "chance": chance,
        "origin": origin(roll.by_hand),
        "byHand": bool(roll.by_hand),
    }


def spaced(faces: Faces) -> str:
    return " ".join(map(str, faces))


def _introduced(result: Result, role: Role) -> str:
    name, skill = getattr(result.labels, role), getattr(result.labels, f"{role}_skill")
    strength = f"{skill} {getattr(result, role)}".lstrip()
    return f"{name} ({strength})" if name else strength


def result_json(result: Result, record: shapes.RollRecord) -> shapes.ContestRoll:
    name = getattr(result.labels, result.winner) if result.winner else ""
    return {
        **_thrown_json(result, record, result.game.die_sides),
        "kind": "roll",
        "harm": None,
        "contest": contest_json(contest_of(result)),
        "labels": labels_json(result.labels),
        "headline": {"name": name, "rest": verdict("", result.margin) if name else result.verdict},
        "lucky": result.reason.role if isinstance(result.reason, LuckyDie) else None,
        "margin": result.margin,
        "story": result.story,
        "rerolls": result.rerolls,
        "pairsOff": result.game.pairs_off,
        "actor": _tray_json(result.actor, result.actor_groups, result.actor_faces),
        "opponent": _tray_json(result.opponent, result.opponent_groups, result.opponent_faces),
    }


def tray_json(throw: Throw) -> shapes.Tray:
    dice = tuple(die_of(face, face) for face in throw.faces)
    group = Group(throw.total, dice, "counted", throw.dice.modifier or None)
    tray = _tray_json(throw.dice, (group,), throw.faces)
    for die, sides in zip(tray["groups"][0]["dice"], throw.sides, strict=True):
        die["sides"] = sides
    return tray


def _tray_json(side: Side, groups: tuple[Group, ...], faces: Faces) -> shapes.Tray:
    return {"side": side.text, "faces": list(faces), "groups": list(map(_group_json, groups))}


def _group_json(group: Group) -> shapes.Group:
    return {
        "value": group.value,
        "dice": [{"face": die.face, "value": die.value, "extra": die.extra} for die in group.dice],
        "fate": group.fate,
        "added": group.added,
    }
