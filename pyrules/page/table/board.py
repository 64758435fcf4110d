"""The board: all that the Table draws of a scene as it stands, less what a cover hides."""

from collections import Counter
from typing import TypedDict

from pyrules.characters.character import Team, stem_of
from pyrules.characters.stances import unskilled
from pyrules.games.mechanic import Mechanic
from pyrules.page.request import request
from pyrules.page.table.open_scene import OpenSceneJson, following, opened
from pyrules.page.table.real_dice import DiceDueJson, dice_due_json
from pyrules.page.table.round_log import RoundLinesJson, line_json, lines_in
from pyrules.records.kinds.cast import SkillJson, skill_json
from pyrules.records.page_json.contests import GameJson, game_json
from pyrules.scene.joining import likeness_of
from pyrules.scene.members import Member
from pyrules.scene.orders import ACTIONS, Action, action_of, target_of
from pyrules.scene.playing import why_no_round
from pyrules.scene.scene import Scene
from pyrules.scene.state import SceneState
from pyrules.scene.wording import bonus_text, ending_of, intent_of


class BoardMemberJson(TypedDict):
    """Under a cover, a foe has no `health` and no `skills`. Like foes have the same `likeness`."""

    name: str
    source: str
    likeness: str
    health: int | None
    fullHealth: int | None
    isDown: bool
    intent: str
    using: str
    action: str
    target: str | None
    enemies: list[str]
    allies: list[str]
    """Whom they can attack, and whom they can heal."""
    skills: list[SkillJson]
    attack: str
    defense: str
    healing: str
    difficulty: str
    bonuses: list[str]
    rollsOwnDice: bool


class OrderChoiceJson(TypedDict):
    """An order that the GM can give. One that needs no target is sent as the command `order`."""

    action: str
    label: str
    needsTarget: bool
    hint: str


class DifficultyJson(TypedDict):
    side: str
    label: str


class BoardJson(TypedDict):
    """`whyNot` says why no round can be rolled, and `ending` how the scene ended."""

    name: str
    game: GameJson
    round: int
    firstRound: int
    party: list[BoardMemberJson]
    foes: list[BoardMemberJson]
    turns: list[str]
    latest: RoundLinesJson
    due: DiceDueJson | None
    isMidRound: bool
    winner: Team | None
    ending: str
    whyNot: str
    canUndo: bool
    canRedo: bool
    canRetake: bool
    unskilled: str
    orders: list[OrderChoiceJson]
    difficulties: list[DifficultyJson]
    bonusAmounts: list[int]
    """Those three are what the GM is offered to pick from."""


@request(may_retry=True, urgency="tap")
def op_board(scene: OpenSceneJson) -> BoardJson:
    return board_json(opened(scene["stored"]), scene)


def board_json(stored: Scene, asked: OpenSceneJson) -> BoardJson:
    scene, covered = following(stored, asked), asked["covered"]
    state, game = scene.state, scene.game
    latest = [line_json(state, line, covered) for line in lines_in(state, state.round)]
    return {
        "name": state.name,
        "game": game_json(game),
        "round": state.round,
        "firstRound": min(state.lines[0].round, 1) if state.lines else 1,
        "party": _team_json(state, "party", is_covered=False),
        "foes": _team_json(state, "foes", is_covered=covered),
        "turns": list(scene.turns),
        "latest": {"number": state.round, "lines": latest},
        "due": dice_due_json(state, covered),
        "isMidRound": state.waiting is not None and not state.is_over,
        "winner": state.winner,
        "ending": ending_of(state),
        "whyNot": why_no_round(state),
        "canUndo": bool(stored.log.steps),
        "canRedo": bool(stored.log.undone),
        "canRetake": any(stored.log.real_dice_just_entered()),
        "unskilled": unskilled(game).value,
        "orders": [_order_choice(action) for action in ACTIONS.values()],
        "difficulties": _difficulties(game),
        "bonusAmounts": _bonus_amounts(game),
    }


def _order_choice(action: Action) -> OrderChoiceJson:
    return {
        "action": action.stored_as,
        "label": action.label,
        "needsTarget": action.needs_target,
        "hint": action.hint,
    }


def _difficulties(game: Mechanic) -> list[DifficultyJson]:
    scale = game.scale
    ranks = {level: name for name, level in scale.ranks}
    return [
        {"side": side.text, "label": f"{side.text} {ranks.get(side.level, '')}".rstrip()}
        for side in map(scale.side, range(scale.low, scale.everyday_high + 1))
    ]


def _bonus_amounts(game: Mechanic) -> list[int]:
    sizes = (1, 2, max(game.scale.step, 3))
    return [*sizes, *(-size for size in sizes)]


def _team_json(state: SceneState, team: Team, is_covered: bool) -> list[BoardMemberJson]:
    members = state.team(team)
    likenesses = [likeness_of(member.character) for member in members]
    copies, shown = Counter(likenesses), []
    for member, likeness in zip(members, likenesses, strict=True):
        row = _member_json(state, member, has_copies=copies[likeness] > 1)
        if is_covered:
            row |= {"health": None, "fullHealth": None, "using": "", "skills": [], "bonuses": []}
            row |= {"attack": "", "defense": "", "healing": ""}
        shown.append(row)
    return shown


def _member_json(state: SceneState, member: Member, has_copies: bool) -> BoardMemberJson:
    game, health, target = state.game, state.health[member.id], target_of(state, member)
    return {
        "name": member.name,
        "source": member.source,
        "likeness": stem_of(member.name) if has_copies else "",
        "health": health,
        "fullHealth": member.full_health,
        "isDown": not health,
        "intent": intent_of(state, member),
        "using": action_of(member).using(game, member) if health else "",
        "action": member.order.action,
        "target": target.name if target else None,
        "enemies": [enemy.name for enemy in state.enemies(member)],
        "allies": [ally.name for ally in state.team(member.team)],
        "skills": [skill_json(skill) for skill in member.skills(game)],
        "attack": member.skill_for(game, "attack").name,
        "defense": member.skill_for(game, "defense").name,
        "healing": member.healing_skill(game).name,
        "difficulty": member.order.difficulty or game.scale.side(game.scale.typical).text,
        "bonuses": [bonus_text(game, bonus) for bonus in member.bonuses],
        "rollsOwnDice": member.rolls_own_dice,
    }
