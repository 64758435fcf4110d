"""What the Table asks for while a round waits for someone's real dice."""

from typing import TypedDict

from pyrules.core.side import Role
from pyrules.games.mechanic import Mechanic
from pyrules.page.request import request
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.scene.playing import awaited_throw
from pyrules.scene.state import SceneState
from pyrules.scene.turn import ROLE_OF
from pyrules.text.handfuls import parse_handful
from pyrules.text.wording import due_text


class DiceDueJson(TypedDict):
    """`dice` is a side in `role`, or with no role a plain throw. A covered foe's is empty."""

    name: str
    prompt: str
    dice: str
    role: Role | None
    firstDie: int
    """How many sides it has, or 0 if that is covered."""


def dice_due_json(state: SceneState, covered: bool) -> DiceDueJson | None:
    if not (awaited := awaited_throw(state)):
        return None
    turn, part = awaited
    thrower, dice, role = turn.thrower(part) or turn.member, turn.dice_for(part), ROLE_OF.get(part)
    first_die = _faces_due(state.game, role, dice, "")["nextDie"] or 0
    is_covered = covered and thrower.team == "foes"
    return {
        "name": thrower.name,
        "prompt": turn.prompt(part, hides_level=is_covered),
        "dice": "" if is_covered else dice,
        "role": role,
        "firstDie": 0 if is_covered and not role else first_die,
    }


class FacesDueJson(TypedDict):
    """`nextDie` is the sides of the die to throw next, until the faces are complete."""

    nextDie: int | None
    prompt: str


@request(may_retry=True, urgency="odds")
def op_faces_due(game: GameJson, role: Role | None, dice: str, faces: str) -> FacesDueJson:
    return _faces_due(game_from(game), role, dice, faces)


def _faces_due(game: Mechanic, role: Role | None, dice: str, faces: str) -> FacesDueJson:
    if role:
        due = game.due(role, dice, faces)
        next_die = game.die_sides if due.dice else None
        return {"nextDie": next_die, "prompt": due_text(due.dice, due.extra)}
    left = parse_handful(dice, "dice").sides[len(faces.split()) :]
    return {"nextDie": left[0] if left else None, "prompt": due_text(len(left))}
