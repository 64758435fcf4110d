"""A scene told afterwards: who did what, who fell, and the best rolls."""

from collections import Counter
from dataclasses import dataclass

from pyrules.core.checks import check_type
from pyrules.core.work import Work, finish, paced
from pyrules.games.naming import describe
from pyrules.scene.logged_events import CaughtUp
from pyrules.scene.scene import Scene
from pyrules.scene.state import LogLine
from pyrules.scene.wording import ending_of
from pyrules.text.markup import escape_markdown
from pyrules.text.tabular import to_markdown
from pyrules.text.wording import count_of

COLUMNS = ("Name", "Team", "Health", "Hits", "Dealt", "Taken", "Healed")
_MOST_BEST_ROLLS = 3


@dataclass(frozen=True)
class Recap:
    """`rows` has one for each character, under `COLUMNS`. Only health that changed is counted."""

    title: str
    outcome: str
    rows: list[list[str]]
    fallen: list[str]
    best_rolls: list[str]

    @property
    def sections(self) -> dict[str, list[str]]:
        lists = {"Who fell": self.fallen, "Best rolls": self.best_rolls}
        return {heading: lines for heading, lines in lists.items() if lines}

    def to_markdown(self) -> str:
        """Give the whole recap as Markdown, with names escaped."""
        rows = [list(map(escape_markdown, row)) for row in self.rows]
        table = to_markdown([COLUMNS, *rows])
        parts = [f"## {escape_markdown(self.title)}\n", f"{self.outcome}\n", table]
        for heading, lines in self.sections.items():
            bullets = "".join(f"- {escape_markdown(line)}\n" for line in lines)
            parts += [f"### {heading}\n", bullets]
        return "\n".join(parts)


def recap(scene: Scene) -> Recap:
    """Give the recap of a scene, over or not. Raises RulesError for anything but a `Scene`."""
    check_type("scene", scene, Scene)
    return finish(recap_work(scene))


def recap_work(scene: Scene, covered: bool = False) -> Work[Recap]:
    """A cover hides the foes' health and armour, and counts nothing that stops at either."""
    state = scene.state
    attacks = yield from paced(state.lines, lambda line: line.attack)
    tally: Counter[tuple[str | None, str]] = Counter()
    hits = []
    for line, attack in zip(state.lines, attacks, strict=True):
        if attack:
            tally[line.who, "attacks"] += 1
        if attack and attack.is_hit:
            tally[line.who, "hits"] += 1
            hits.append(((attack.roll.margin, attack.rolled), line))
            tally[line.who, "rolled"] += attack.rolled
        if isinstance(line.event, CaughtUp):
            continue  # It happened outside this scene.
        if line.change < 0:
            tally[line.who, "dealt"] -= line.change
            tally[line.target, "taken"] -= line.change
        else:
            tally[line.who, "healed"] += line.change
    rows = []
    for member in (*state.team("party"), *state.team("foes")):
        who = member.id
        health, taken = f"{state.health[who]} of {member.full_health}", str(tally[who, "taken"])
        hit_rate = f"{tally[who, 'hits']} of {tally[who, 'attacks']}"
        dealt, healed = str(tally[who, "dealt"]), str(tally[who, "healed"])
        if covered and member.team == "foes":
            health = taken = healed = "?"
        elif covered:
            dealt = str(tally[who, "rolled"])
        rows.append([member.name, member.team.title(), health, hit_rate, dealt, taken, healed])
    best = sorted(hits, key=lambda hit: hit[0], reverse=True)[:_MOST_BEST_ROLLS]
    party = [member.id for member in state.team("party")]
    best_rolls = [
        f"Round {line.round}: {line.sentence(covered and line.target not in party)}"
        for _, line in best
    ]
    outcome = ending_of(state) or f"Still undecided, after {count_of(state.round, 'round')}"
    return Recap(
        title=state.name or "A scene",
        outcome=f"{outcome}. Played in {describe(state.game)}.",
        rows=rows,
        fallen=[_fall(line) for line in state.lines if line.is_a_fall],
        best_rolls=best_rolls,
    )


def _fall(line: LogLine) -> str:
    when = f"in round {line.round}" if line.round else "before round 1"
    to_whom = f", to {line.attack.roll.labels.actor}" if line.attack else ""
    return f"{line.name}, {when}{to_whom}"
