"""Requests from the Table that only read a scene: its board, its rounds and its recap."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, TypedDict

from pyrules.characters.character import Character, Team, stem_of
from pyrules.combat.round import Round
from pyrules.core.checks import check_type
from pyrules.core.side import Role
from pyrules.core.work import Work, paced
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.page.request import request
from pyrules.records.kinds.cast import MemberJson, SkillJson, character_from, skill_json
from pyrules.records.kinds.fight_view import FightView
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.records.page_json.rolls import TrayJson, tray_json
from pyrules.scene import events
from pyrules.scene.joining import likeness_of
from pyrules.scene.members import Action, Member, unskilled
from pyrules.scene.old_formats import read_released
from pyrules.scene.playing import ROLE_OF, why_no_round
from pyrules.scene.recap import COLUMNS, recap_work
from pyrules.scene.scene import Scene
from pyrules.scene.state import Entry, SceneState
from pyrules.scene.stored_form import StoredSceneJson, read, write
from pyrules.scene.wording import (
    attack_in,
    bonus_text,
    brief_of,
    ending_of,
    intent_of,
    line_of,
    prompt_for,
    round_title,
)
from pyrules.text.handfuls import parse_handful
from pyrules.text.markup import BBCODE, LONGEST_MESSAGE, MARKDOWN, TEXT, Markup
from pyrules.text.wording import due_text


class SavedJson(MemberJson):
    id: str


class OpenSceneJson(TypedDict):
    """A stored scene, and the saved characters that it follows. A cover hides foes' figures."""

    id: str
    stored: object
    saved: list[SavedJson]
    covered: bool


_last: list[tuple[Scene, StoredSceneJson]] = []
"""The scene that the page is on, so that a long one is not read and folded anew at each tap."""


def opened(scene: OpenSceneJson) -> Scene:
    stored: Any = scene["stored"]
    check_type("stored", stored, dict[str, object])
    if "combatants" in stored:
        return read_released(stored)
    if not (_last and all(stored.get(key) == value for key, value in _last[0][1].items())):
        remember(read(stored))
    return _last[0][0]


def remember(scene: Scene) -> StoredSceneJson:
    _last[:] = [(scene, write(scene, *_last))]
    return _last[0][1]


def readable(saved: Iterable[SavedJson]) -> dict[str, Character]:
    """By their ids. One that the rules would refuse is left out."""
    found = {}
    for it in saved:
        with suppress(RulesError):
            found[it["id"]] = character_from(it)
    return found


def following(scene: Scene, asked: OpenSceneJson) -> Scene:
    """One whose saved character has gone follows its namesake, since a merge keeps only one."""
    by_id = {it["id"]: it for it in asked["saved"]}
    by_name = {it["name"].casefold(): it for it in asked["saved"]}
    sources: list[SavedJson] = [
        {**saved, "id": it.source}
        for it in scene.state.members.values()
        if it.source and (saved := by_id.get(it.source, by_name.get(it.character.name.casefold())))
    ]
    return scene._following(readable(sources))


class LineJson(TypedDict):
    """`line` is its number for `take_back`, and `link` opens its trays."""

    line: int
    text: str
    brief: str
    figure: str
    """Those two say it in less room: "Mira hits Goblin 1" and "−4"."""
    outcome: Literal["hit", "fell", "healed", "none"]
    link: str | None
    dice: list[TrayJson]
    """The actor's and the opponent's."""
    dieSides: int
    pairsOff: bool


class RoundLinesJson(TypedDict):
    """A round, with what was done by hand after it. Round 0 is what came before the first."""

    number: int
    lines: list[LineJson]


class RowJson(TypedDict):
    """Under a cover, a foe has no `health` and no `skills`. Like foes have the same `likeness`."""

    name: str
    source: str
    likeness: str
    health: int | None
    fullHealth: int | None
    isDown: bool
    intent: str
    using: str
    action: Action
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


class DiceDueJson(TypedDict):
    """`dice` is a side in `role`, or with no role a plain throw."""

    name: str
    prompt: str
    dice: str
    role: Role | None
    firstDie: int
    """How many sides it has."""


class DifficultyJson(TypedDict):
    side: str
    label: str


class BoardJson(TypedDict):
    """`whyNot` says why no round can be rolled, and `ending` how the scene ended."""

    name: str
    game: GameJson
    round: int
    firstRound: int
    party: list[RowJson]
    foes: list[RowJson]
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
    difficulties: list[DifficultyJson]
    bonusAmounts: list[int]
    """Those two are what the GM is offered to pick from."""


@request(may_retry=True, urgency="tap")
def op_board(scene: OpenSceneJson) -> BoardJson:
    return board_json(opened(scene), scene)


def board_json(stored: Scene, asked: OpenSceneJson) -> BoardJson:
    scene, covered = following(stored, asked), asked["covered"]
    now = scene.state
    return {
        "name": now.name,
        "game": {"key": now.game.key, "options": now.game.options},
        "round": now.round,
        "firstRound": min(now.entries[0].round, 1) if now.entries else 1,
        "party": _rows_json(now, "party", False),
        "foes": _rows_json(now, "foes", covered),
        "turns": list(scene.turns),
        "latest": {
            "number": now.round,
            "lines": [_line_json(now, it, covered) for it in _entries(now, now.round)],
        },
        "due": _due_json(scene, covered),
        "isMidRound": now.waiting is not None and not now.is_over,
        "winner": now.winner,
        "ending": ending_of(now),
        "whyNot": why_no_round(now),
        "canUndo": bool(stored._log),
        "canRedo": bool(stored._undone),
        "canRetake": any(stored._places_of_entered_dice()),
        "unskilled": unskilled(now.game).value,
        "difficulties": _difficulties(now.game),
        "bonusAmounts": _bonus_amounts(now.game),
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


def _rows_json(now: SceneState, team: Team, is_covered: bool) -> list[RowJson]:
    kinds = [(it, likeness_of(it.character)) for it in now.team(team)]
    copies = Counter(kind for _, kind in kinds)
    return [_row_json(now, it, is_covered, copies[kind] > 1) for it, kind in kinds]


def _row_json(now: SceneState, member: Member, is_covered: bool, is_alike: bool) -> RowJson:
    game, order, target = now.game, member.order, now.target_of(member)
    attack, healing = member.skill_for(game, "attack"), member.healing_skill(game)
    difficulty = order.difficulty or game.scale.side(game.scale.typical).text
    using = {
        "attack": f"{attack.name or 'Unskilled'} {member.side_for(game, 'attack')}",
        "heal": f"{healing.name or 'Unskilled'} {game.side(healing.value)} v {difficulty}",
    }
    return {
        "name": member.name,
        "source": member.source,
        "likeness": stem_of(member.name) if is_alike else "",
        "health": None if is_covered else now.health[member.id],
        "fullHealth": None if is_covered else member.full_health,
        "isDown": not now.health[member.id],
        "intent": intent_of(now, member),
        "using": "" if is_covered or not now.health[member.id] else using.get(order.action, ""),
        "action": order.action,
        "target": target.name if target else None,
        "enemies": [it.name for it in now.enemies(member)],
        "allies": [it.name for it in now.team(member.team)],
        "skills": [] if is_covered else list(map(skill_json, member.skills(game))),
        "attack": attack.name,
        "defense": member.skill_for(game, "defense").name,
        "healing": healing.name,
        "difficulty": difficulty,
        "bonuses": [] if is_covered else [bonus_text(now, it) for it in member.bonuses],
        "rollsOwnDice": member.rolls_own_dice,
    }


def _due_json(scene: Scene, covered: bool) -> DiceDueJson | None:
    if not ((turn := scene._turn) and (due := scene.due)):
        return None
    return {
        "name": due.name,
        "prompt": prompt_for(turn, due.part, covered and due.name in scene.foes),
        "dice": due.dice,
        "role": ROLE_OF.get(due.part),
        "firstDie": _next_die(scene.game, ROLE_OF.get(due.part), due.dice, "")[0] or 0,
    }


class FacesDueJson(TypedDict):
    """`nextDie` is the sides of the die to throw next, until the faces are complete."""

    nextDie: int | None
    prompt: str


@request(may_retry=True, urgency="odds")
def op_faces_due(game: GameJson, role: Role | None, dice: str, faces: str) -> FacesDueJson:
    next_die, prompt = _next_die(game_from(game), role, dice, faces)
    return {"nextDie": next_die, "prompt": prompt}


def _next_die(game: Mechanic, role: Role | None, dice: str, faces: str) -> tuple[int | None, str]:
    if role:
        due = game.due(role, dice, faces)
        return game.die_sides if due.dice else None, due_text(due.dice, due.extra)
    left = parse_handful(dice, "dice").sides[len(faces.split()) :]
    return left[0] if left else None, due_text(len(left))


def _entries(now: SceneState, number: int) -> list[Entry]:
    start, end = (
        bisect_left(now.entries, it, key=lambda entry: entry.round) for it in (number, number + 1)
    )
    return now.entries[start:end]


def _is_about_a_foe(now: SceneState, entry: Entry, field: str) -> bool:
    member = now.members.get(getattr(entry.event, field, ""))
    return hasattr(entry.event, field) and (not member or member.team == "foes")


def _line_json(now: SceneState, entry: Entry, covered: bool) -> LineJson:
    event, attack = entry.event, attack_in(entry)
    change = (entry.after or 0) - (entry.before or 0)
    brief, figure = brief_of(entry)
    line: LineJson = {
        "line": entry.place,
        "brief": brief,
        "figure": figure,
        "text": line_of(entry, covered and _is_about_a_foe(now, entry, "target")),
        "outcome": "healed"
        if change > 0
        else "none"
        if not change
        else "hit"
        if entry.after
        else "fell",
        "link": None,
        "dice": [],
        "dieSides": now.game.die_sides,
        "pairsOff": now.game.pairs_off,
    }
    # A foe's dice would show their level, and a link their health.
    if not isinstance(event, events.Waited | events.Adjusted) and not covered:
        roll = attack.roll if attack else event.dice.roll
        line["link"] = (
            to_link(attack) if attack and attack is not event.dice.roll else event.dice.link
        )
        line["dieSides"] = roll.game.die_sides
        line["dice"] = [
            tray_json(roll.actor, roll.actor_groups, roll.actor_faces),
            tray_json(roll.opponent, roll.opponent_groups, roll.opponent_faces),
        ]
    return line


@request(may_retry=True)
def op_round_lines(scene: OpenSceneJson, number: int) -> Work[RoundLinesJson]:
    now = opened(scene)._now
    lines = yield from paced(
        _entries(now, number), lambda it: _line_json(now, it, scene["covered"])
    )
    return {"number": number, "lines": lines}


class RoundMessagesJson(TypedDict):
    """Each form is split into messages that a chat will take. `link` shows its attacks' dice."""

    title: str
    link: str | None
    text: list[str]
    markdown: list[str]
    bbcode: list[str]


@request(may_retry=True)
def op_round_messages(scene: OpenSceneJson, number: int, address: str) -> RoundMessagesJson:
    """`address` is the page's own, which a link is added to."""
    now, covered = opened(scene)._now, scene["covered"]
    entries = _entries(now, number)
    lines = [line_of(it, covered and _is_about_a_foe(now, it, "target")) for it in entries]

    title, link = round_title(now, number), None if covered else _round_link(now, entries)

    def messages(markup: Markup, linked: str) -> list[str]:
        url = linked.format(f"{address}{link}")
        ending = [url] if link and len(url) <= LONGEST_MESSAGE else []
        heading = markup.bold.format(markup.escape(title))
        return markup.messages([heading, *map(markup.escape, lines), *ending])

    return {
        "title": title,
        "link": link,
        "text": messages(TEXT, "{}"),
        "markdown": messages(MARKDOWN, "<{}>"),
        "bbcode": messages(BBCODE, "[url={}]See the dice[/url]"),
    }


def _round_link(now: SceneState, entries: list[Entry]) -> str | None:
    """Under the scene's name as it is now. A round may be too long for one, or have no attack."""
    attacks = [
        replace(it, roll=replace(it.roll, labels=replace(it.roll.labels, note=now.name)))
        for it in filter(None, map(attack_in, entries))
    ]
    with suppress(RulesError):
        return to_link(Round(tuple(attacks)))
    return None


@request(may_retry=True)
def op_duel_link(scene: OpenSceneJson, who: str) -> str:
    """The odds of a fight between someone and their target, from the health that they have."""
    stands = following(opened(scene), scene)
    now, ours = stands._now, stands._member(who)
    theirs = now.target_of(ours)
    if not (theirs and theirs.team != ours.team and now.health[ours.id]):
        raise RulesError(f"{ours.name} is attacking nobody.", "who")
    first, second = (it.as_fighter(now.game, now.health[it.id]) for it in (ours, theirs))
    return to_link(FightView(now.game, first, second))


class RecapJson(TypedDict):
    title: str
    outcome: str
    columns: list[str]
    rows: list[list[str]]
    sections: dict[str, list[str]]
    markdown: str


@request(may_retry=True)
def op_recap(scene: OpenSceneJson) -> Work[RecapJson]:
    told = yield from recap_work(opened(scene), scene["covered"])
    return {
        "title": told.title,
        "outcome": told.outcome,
        "columns": list(COLUMNS),
        "rows": told.rows,
        "sections": told.sections,
        "markdown": told.to_markdown(),
    }
