"""A scene told afterwards: who did what, who fell, and the best rolls."""

from collections import Counter
from dataclasses import dataclass

from pyrules.core.checks import check_type
from pyrules.core.work import Work, finish, paced
from pyrules.games.naming import describe
from pyrules.scene import events
from pyrules.scene.scene import Scene
from pyrules.scene.state import Entry
from pyrules.scene.wording import attack_in, ending_of, line_of
from pyrules.text.markup import escape_markdown
from pyrules.text.tabular import to_markdown
from pyrules.text.wording import count_of

COLUMNS = ("Name", "Side", "Health", "Hits", "Dealt", "Taken", "Healed")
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
        table = to_markdown([COLUMNS, *([*map(escape_markdown, row)] for row in self.rows)])
        parts = [f"## {escape_markdown(self.title)}\n", f"{self.outcome}\n", table]
        for heading, lines in self.sections.items():
            parts += [f"### {heading}\n", "".join(f"- {escape_markdown(it)}\n" for it in lines)]
        return "\n".join(parts)


def recap(scene: Scene) -> Recap:
    check_type("scene", scene, Scene)
    return finish(recap_work(scene))


def recap_work(scene: Scene, covered: bool = False) -> Work[Recap]:
    """A cover hides the foes' health, and the damage taken that would give it away."""
    now = scene.state
    shown = {it.id for it in now.members.values() if it.team == "party" or not covered}
    attacks = yield from paced(now.entries, attack_in)
    tally: Counter[tuple[str, str]] = Counter()
    for entry, attack in zip(now.entries, attacks, strict=True):
        who, target = getattr(entry.event, "who", ""), getattr(entry.event, "target", "")
        change = (entry.after or 0) - (entry.before or 0)
        tally[who, "attacks"] += bool(attack)
        tally[who, "hits"] += bool(attack and attack.is_hit)
        tally[who, "dealt" if change < 0 else "healed"] += abs(change)
        tally[target, "taken"] += max(-change, 0)
    rows = [
        [
            *(it.name, it.team.title()),
            f"{now.health[it.id]} of {it.full_health}" if it.id in shown else "?",
            f"{tally[it.id, 'hits']} of {tally[it.id, 'attacks']}",
            str(tally[it.id, "dealt"]),
            str(tally[it.id, "taken"]) if it.id in shown else "?",
            str(tally[it.id, "healed"]),
        ]
        for it in (*now.team("party"), *now.team("foes"))
    ]
    hits = [(it, entry) for it, entry in zip(attacks, now.entries, strict=True) if it and it.is_hit]
    best = sorted(hits, key=lambda hit: (-hit[0].roll.margin, -hit[0].dealt))[:_MOST_BEST_ROLLS]
    outcome = ending_of(now) or f"Still undecided, after {count_of(now.round, 'round')}"
    return Recap(
        title=now.name or "A scene",
        outcome=f"{outcome}. Played in {describe(now.game)}.",
        rows=rows,
        fallen=[_fall(entry) for entry in now.entries if entry.before and not entry.after],
        best_rolls=[f"Round {entry.round}: {line_of(entry, covered)}" for _, entry in best],
    )


def _fall(entry: Entry) -> str:
    event = entry.event
    by = f", to {event.dice.roll.roll.labels.actor}" if isinstance(event, events.Struck) else ""
    return f"{entry.name}, {f'in round {entry.round}' if entry.round else 'before round 1'}{by}"
