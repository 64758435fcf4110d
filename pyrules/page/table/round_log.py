"""The lines of one round, as the Table lists them."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from typing import Literal, TypedDict

from pyrules.core.judgement import LuckyDie
from pyrules.core.side import Role
from pyrules.core.work import Work, paced
from pyrules.games.mechanic import Result
from pyrules.page.request import request
from pyrules.page.table.open_scene import OpenSceneJson, as_it_stands
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import TrayJson, tray_json
from pyrules.scene.linked_roll import LinkedRoll
from pyrules.scene.logged_events import Adjusted, Checked, Healed, Struck
from pyrules.scene.state import LogLine, SceneState

HealthChange = Literal["hit", "fell", "healed", "none"]


class LogLineJson(TypedDict):
    """`line` is its number for `take_back`, and `link` opens its trays."""

    line: int
    text: str
    brief: str
    figure: str
    """Those two say it in less room: "Mira hits Goblin 1" and "−4"."""
    outcome: HealthChange
    link: str | None
    dice: list[TrayJson]
    """The actor's and the opponent's."""
    dieSides: int
    pairsOff: bool
    lucky: Role | None
    """Whose die decided it, whatever the totals."""


class RoundLinesJson(TypedDict):
    """A round, with what was done by hand after it. Round 0 is what came before the first."""

    number: int
    lines: list[LogLineJson]


@request(may_retry=True)
def op_round_lines(scene: OpenSceneJson, number: int) -> Work[RoundLinesJson]:
    state, covered = as_it_stands(scene).state, scene["covered"]
    lines = yield from paced(lines_in(state, number), lambda line: line_json(state, line, covered))
    return {"number": number, "lines": lines}


def lines_in(state: SceneState, round_number: int) -> list[LogLine]:
    start = bisect_left(state.lines, round_number, key=lambda line: line.round)
    end = bisect_right(state.lines, round_number, key=lambda line: line.round)
    return state.lines[start:end]


def line_text(state: SceneState, line: LogLine, covered: bool) -> str:
    """A cover hides the health, armour and skills of anyone who is not in the party now."""
    if not covered:
        return line.sentence()
    return _under_cover(state, line).sentence(hides_health=not _is_in_party(state, line.target))


def _is_in_party(state: SceneState, who: str | None) -> bool:
    return any(member.id == who for member in state.team("party"))


def _under_cover(state: SceneState, line: LogLine) -> LogLine:
    """The line as players may read it. Its health is only for wording, and may not be true."""
    event = line.event
    if isinstance(event, Checked):
        roll = event.dice.read_as(Result)
        labels, party = roll.labels, [member.name for member in state.team("party")]
        if labels.actor_skill and not _is_in_party(state, line.who):
            labels = replace(labels, actor_skill="a skill")
        if labels.opponent_skill and labels.opponent not in party:
            labels = replace(labels, opponent_skill="skill")
        return line._replace(event=replace(event, dice=LinkedRoll(replace(roll, labels=labels))))
    is_on_a_foe = not _is_in_party(state, line.target)
    if is_on_a_foe and isinstance(event, Healed | Adjusted) and event.amount > 0:
        # What a foe really gained stops at their full health, and so would give that away.
        return line._replace(after=(line.before or 0) + event.amount)
    if is_on_a_foe and isinstance(event, Struck):
        return line._replace(event=replace(event, amount=event.attack(line).rolled))
    return line


def line_json(state: SceneState, logged: LogLine, covered: bool) -> LogLineJson:
    line = _under_cover(state, logged) if covered else logged
    shown: LogLineJson = {
        "line": line.place,
        "brief": line.event.brief(line),
        "figure": line.event.figure(line),
        "text": line_text(state, logged, covered),
        "outcome": _health_change(line),
        "link": None,
        "dice": [],
        "dieSides": state.game.die_sides,
        "pairsOff": state.game.pairs_off,
        "lucky": None,
    }
    # A foe's dice would show their level, and a link would show their health.
    if line.event.rolls and not covered:
        as_rolled, attack = line.event.rolls[0], line.attack
        roll = attack.roll if attack else as_rolled.roll
        has_changed = attack is not None and attack is not as_rolled.roll
        shown["link"] = to_link(attack) if has_changed else as_rolled.link
        shown["dieSides"] = roll.game.die_sides
        shown["lucky"] = roll.reason.role if isinstance(roll.reason, LuckyDie) else None
        shown["dice"] = [
            tray_json(roll.actor, roll.actor_groups, roll.actor_faces),
            tray_json(roll.opponent, roll.opponent_groups, roll.opponent_faces),
        ]
    return shown


def _health_change(line: LogLine) -> HealthChange:
    if line.change > 0:
        return "healed"
    if line.change < 0:
        return "hit" if line.after else "fell"
    # Under a cover, a hit that armour stopped must look like any other.
    if isinstance(line.event, Struck) and line.event.amount and line.after:
        return "hit"
    return "none"
