"""The commands by which the Table changes a scene, and what those do to History."""

from collections.abc import Callable
from typing import Any, NewType, NotRequired, TypedDict

from pyrules.characters.character import Team
from pyrules.core.checks import check_one_of
from pyrules.core.dice import dice_source
from pyrules.core.work import Work, as_work
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.table.board import BoardJson, board_json
from pyrules.page.table.new_scenes import RecruitJson, newcomers
from pyrules.page.table.open_scene import (
    OpenSceneJson,
    following,
    opened,
    party_ids,
    remember,
    sources_of,
)
from pyrules.page.table.real_dice import dice_due_json
from pyrules.page.table.scene_rolls import SceneRollJson, history_changes
from pyrules.records.kinds.campaign_json import SavedJson
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.scene.bonuses import spent_by, with_free_bonuses
from pyrules.scene.joining import arrivals
from pyrules.scene.members import Order
from pyrules.scene.orders import ACTIONS
from pyrules.scene.playing import play_on, with_real_dice
from pyrules.scene.rebalancing import Lever, rebalanced
from pyrules.scene.saved_health import health_to_save
from pyrules.scene.scene import Scene
from pyrules.scene.stored_form import StoredSceneJson

# The page needs its own form of these few commands, to be paced or to take JSON.


def play_round(scene: Scene) -> Work[Scene]:
    return Scene.from_log((yield from play_on(scene.log, dice_source(None))))


def enter(scene: Scene, faces: str | None) -> Work[Scene]:
    return play_round(Scene.from_log(with_real_dice(scene.log, faces)))


def order(scene: Scene, who: str, action: str) -> Scene:
    """Give any order that needs no target."""
    check_one_of("action", action, [name for name in ACTIONS if not ACTIONS[name].needs_target])
    return Scene.from_log(scene.log.with_change(scene.state.member_named(who), order=Order(action)))


def join(scene: Scene, recruits: list[RecruitJson], side: Team) -> Scene:
    return Scene.from_log(scene.log.then(*arrivals(scene.state, newcomers(recruits, side))))


def spend_bonuses(scene: Scene, members: list[str]) -> Scene:
    """Use up the one-roll bonuses that these members, given by id, had in a group roll."""
    state = scene.state
    rolled = [with_free_bonuses(state, one) for one in state.team("party") if one.id in members]
    spent = [event for member in rolled for event in spent_by(member, "attack")]
    return Scene.from_log(scene.log.then(*spent))


def under(scene: Scene, game: GameJson) -> Scene:
    return scene.under(game_from(game))


def rebalance(scene: Scene, lever: Lever, by: int) -> Scene:
    _, changed = rebalanced(scene, lever, by)
    return changed


_GOING_BACK = (Scene.undo, Scene.redo, Scene.retake)
"""These act on the scene as it was stored, before it follows any edits to its characters."""
_ALLOWED: list[Callable[..., Scene | Work[Scene]]] = [
    *_GOING_BACK,
    *(play_round, enter, Scene.check, Scene.take_back),
    *(order, Scene.attack, Scene.heal, Scene.defend_with, Scene.own_dice),
    *(Scene.add_bonus, Scene.remove_bonus, spend_bonuses, Scene.adjust, Scene.set_full_health),
    *(join, Scene.reinforce, Scene.leave, Scene.change_side, Scene.reorder, Scene.shuffle),
    *(Scene.rename, under, rebalance),
]
COMMANDS = {command.__name__: command for command in _ALLOWED}
"""All that the page may do to a scene. Its TypeScript is made from these functions' annotations."""

Command = NewType("Command", dict[str, Any])
"""`do` names one of the `COMMANDS`, and the other keys are its arguments."""


class SavedHealthJson(TypedDict):
    wounds: int
    health: NotRequired[int]


class ChangedSceneJson(TypedDict):
    """History gains or rewrites the rolls that are `kept`, and loses those that are `dropped`.

    `health` is to be saved with the scene, for each character whose health changed, by id.
    """

    stored: StoredSceneJson
    board: BoardJson
    kept: list[SceneRollJson]
    dropped: list[str]
    health: dict[str, SavedHealthJson]


@request(may_retry=False, urgency="roll")
def op_change_scene(
    scene: OpenSceneJson, command: Command, copies: list[object] | None = None
) -> Work[ChangedSceneJson]:
    """`copies` are the scene's other copies on this device, as they are stored."""
    arguments = dict(command)
    name = arguments.pop("do")
    check_one_of("do", name, list(COMMANDS))
    before = opened(scene["stored"])
    start = before if COMMANDS[name] in _GOING_BACK else following(before, scene)
    try:
        after: Scene = yield from as_work(COMMANDS[name](start, **arguments))
    except RulesError as error:
        if scene["covered"] and (plainer := _covered_refusal(start, command, error)):
            raise RulesError(plainer, error.field) from None
        raise
    if scene["covered"] and _has_anyone_changed_team(start, after):
        why = "That would move someone between the party and the covered foes. Uncover them first."
        raise RulesError(why, "scene")

    kept, dropped = yield from history_changes(scene["id"], before, after, copies or [])
    health = _saved_health(start, after, scene["saved"])
    saved: Any = [{**each, **health.get(each["id"], {})} for each in scene["saved"]]
    board = board_json(after, {**scene, "saved": saved})
    stored = remember(after)
    return {"stored": stored, "board": board, "kept": kept, "dropped": dropped, "health": health}


def _saved_health(
    before: Scene, after: Scene, saved: list[SavedJson]
) -> dict[str, SavedHealthJson]:
    sources = sources_of(before, saved) | sources_of(after, saved)
    health: dict[str, SavedHealthJson] = {}
    for key, character in health_to_save(before.log, after.log, sources, party_ids(saved)).items():
        health[key] = {"wounds": character.wounds}
        if character.health:
            health[key]["health"] = character.health
    return health


def _covered_refusal(scene: Scene, command: Command, error: RulesError) -> str:
    """Words to stand in for a refusal that could quote a covered foe's dice, or else ""."""
    due = dice_due_json(scene.state, covered=True)
    if command["do"] == "enter" and due and not due["dice"]:
        return f"Those faces do not fit {due['name']}'s dice."
    if command["do"] == "add_bonus" and error.field == "amount":
        member = scene.state.member_named(command["who"])
        if member.team == "foes":
            return f"{member.name} cannot take that bonus. Use a small whole number, like +2 or -1."
    return ""


def _has_anyone_changed_team(before: Scene, after: Scene) -> bool:
    """Undo and Redo can do that too, and in the party a foe's figures would be on show."""
    teams = {member.id: member.team for member in before.state.members.values()}
    return any(teams.get(who, now.team) != now.team for who, now in after.state.members.items())
