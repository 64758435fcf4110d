"""Rolls and plain throws, as the page draws and stores them."""

from dataclasses import asdict

from pyrules.api.shapes import Json, chance_json, contest_json
from pyrules.contest import Contest
from pyrules.links.codec import to_link
from pyrules.plain import DIE_SIDES, Throw
from pyrules.registry import describe
from pyrules.result import Die, Group, Result, origin
from pyrules.sides import ROLES, Role, Side


def roll_json(roll: Result | Throw) -> Json:
    drawn = _throw_json(roll) if isinstance(roll, Throw) else _result_json(roll)
    record = record_json(roll)
    line = f"{record['title']}{_faces_line(roll)}. {roll}"
    if record["note"]:
        line = f"{record['note']} — {line}"
    return {**drawn, "record": record, "line": line}


def record_json(roll: Result | Throw) -> Json:
    """What the history list shows without asking again. All of it follows from the link."""
    if isinstance(roll, Throw):
        told: Json = {
            "title": f"Plain throw, {roll.dice}",
            "verdict": f"Total {roll.total}",
            "winner": None,
            "note": roll.note,
            "chance": None,
        }
    else:
        actor, opponent = (_introduced(roll, role) for role in ROLES)
        told = {
            "title": f"{describe(roll.game)}, {actor} v {opponent}",
            "verdict": roll.verdict,
            "winner": roll.winner or "tie",
            "note": roll.labels.note,
            "chance": chance_json(roll.game.odds(roll.actor, roll.opponent).win),
        }
    return {
        **told,
        "link": to_link(roll),
        "origin": origin(roll.by_hand),
        "byHand": bool(roll.by_hand),
    }


def spaced(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def _faces_line(roll: Result | Throw) -> str:
    if isinstance(roll, Throw):
        return ""
    return f": {spaced(roll.actor_faces)} against {spaced(roll.opponent_faces)}"


def _introduced(result: Result, role: Role) -> str:
    name, skill = getattr(result.labels, role), getattr(result.labels, f"{role}_skill")
    strength = f"{skill} {getattr(result, role)}".lstrip()
    return f"{name} ({strength})" if name else strength


def _result_json(result: Result) -> Json:
    game = result.game
    return {
        "kind": "roll",
        "contest": contest_json(Contest(game, result.actor, result.opponent)),
        "labels": asdict(result.labels),
        "margin": result.margin,
        "marginName": game.margin_name,
        "explanation": result.explanation,
        "story": result.story,
        "rerolls": result.rerolls,
        "pairsOff": game.pairs_off,
        "dieSides": game.die_sides,
        "actor": _tray_json(result.actor, result.actor_groups, result.actor_faces),
        "opponent": _tray_json(result.opponent, result.opponent_groups, result.opponent_faces),
    }


def _throw_json(throw: Throw) -> Json:
    dice = tuple(Die(face, face) for face in throw.faces)
    group = Group(throw.total, dice, "counted", throw.dice.modifier or None)
    return {
        "kind": "throw",
        "explanation": throw.explanation,
        "total": throw.total,
        "dieSides": DIE_SIDES,
        "tray": _tray_json(throw.dice, (group,), throw.faces),
    }


def _tray_json(side: Side, groups: tuple[Group, ...], faces: tuple[int, ...]) -> Json:
    return {
        "side": side.text,
        "faces": faces,
        "groups": [
            {**group._asdict(), "dice": [die._asdict() for die in group.dice]} for group in groups
        ],
    }
