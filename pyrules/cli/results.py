"""One roll, drawn for a terminal."""

from dataclasses import asdict

from pyrules.cli.report import Report, contest_data
from pyrules.cli.terminal import Terminal
from pyrules.core.judgement import Group
from pyrules.core.sides import ROLES
from pyrules.games.contest import contest_of
from pyrules.games.mechanic import Result
from pyrules.links.codec import to_link
from pyrules.registry import describe


def result_report(result: Result, terminal: Terminal, link: str = "") -> Report:
    contest, labels = contest_of(result), result.labels
    data = contest_data(contest) | {
        "actor_faces": result.actor_faces,
        "opponent_faces": result.opponent_faces,
        "winner": result.winner,
        "margin": result.margin,
        "explanation": result.explanation,
        "story": result.story,
        "throw_again": result.throw_again,
        "by_hand": result.by_hand,
        "rerolls": result.rerolls,
        "labels": asdict(labels),
        "link": link or to_link(result),
    }
    names = [
        terminal.quoted(
            f"{getattr(labels, role) or role.title()} {getattr(labels, f'{role}_skill')}"
        )
        for role in ROLES
    ]
    lines = [f"{describe(result.game)}, {contest}"]
    if labels.note:
        lines.append(terminal.quoted(labels.note))
    for name, groups in zip(names, (result.actor_groups, result.opponent_groups), strict=True):
        drawn = "  ".join(_group_text(group, result.game.die_sides, terminal) for group in groups)
        lines.append(f"  {name.ljust(max(map(len, names)))} {drawn}")
    lines.append(
        f"{terminal.styled(terminal.quoted(result.verdict), 'bold')}. {result.explanation}"
    )
    if result.story:
        lines.append(f"Story reading (our house rule): {result.story}")
    return Report(data, [*lines, terminal.styled(f"Link: #{data['link']}", "faint")])


def _group_text(group: Group, sides: int, terminal: Terminal) -> str:
    """Cancelled dice go in round brackets and deciding ones in square, so no colour is needed."""
    text = " ".join(terminal.die(die.face, sides) for die in group.dice)
    if group.added is not None:
        text += f" + {group.added} = {group.value}"
    elif [die.face for die in group.dice] != [group.value]:
        text = f"{text} = {group.value}".lstrip()
    if group.fate == "cancelled":
        return terminal.styled(f"({text})", "faint")
    return text if group.fate == "unused" else terminal.styled(f"[{text}]", "decided")
