"""The lines of one round, as the Table lists them."""

from bisect import bisect_left, bisect_right
from typing import Literal, TypedDict

from pyrules.core.work import Work, paced
from pyrules.page.request import request
from pyrules.page.table.open_scene import OpenSceneJson, opened
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import TrayJson, tray_json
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


class RoundLinesJson(TypedDict):
    """A round, with what was done by hand after it. Round 0 is what came before the first."""

    number: int
    lines: list[LogLineJson]


@request(may_retry=True)
def op_round_lines(scene: OpenSceneJson, number: int) -> Work[RoundLinesJson]:
    state, covered = opened(scene).state, scene["covered"]
    lines = yield from paced(lines_in(state, number), lambda line: line_json(state, line, covered))
    return {"number": number, "lines": lines}


def lines_in(state: SceneState, round_number: int) -> list[LogLine]:
    start = bisect_left(state.lines, round_number, key=lambda line: line.round)
    end = bisect_right(state.lines, round_number, key=lambda line: line.round)
    return state.lines[start:end]


def line_text(state: SceneState, line: LogLine, covered: bool) -> str:
    """A cover hides the health of any target who is not in the party now."""
    target = state.members.get(line.target or "")
    is_of_the_party = target is not None and target.team == "party"
    return line.sentence(hides_health=covered and not is_of_the_party)


def line_json(state: SceneState, line: LogLine, covered: bool) -> LogLineJson:
    shown: LogLineJson = {
        "line": line.place,
        "brief": line.event.brief(line),
        "figure": line.event.figure(line),
        "text": line_text(state, line, covered),
        "outcome": _health_change(line),
        "link": None,
        "dice": [],
        "dieSides": state.game.die_sides,
        "pairsOff": state.game.pairs_off,
    }
    # A foe's dice would show their level, and a link would show their health.
    if line.event.rolls and not covered:
        as_rolled, attack = line.event.rolls[0], line.attack
        roll = attack.roll if attack else as_rolled.roll
        has_changed = attack is not None and attack is not as_rolled.roll
        shown["link"] = to_link(attack) if has_changed else as_rolled.link
        shown["dieSides"] = roll.game.die_sides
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
    return "none"
