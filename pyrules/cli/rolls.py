"""The commands about single rolls: roll, resolve, throw and link."""

from argparse import Namespace
from dataclasses import asdict
from random import Random

from pyrules.analysis import comparison
from pyrules.cli.compare import comparison_report
from pyrules.cli.games import game_from
from pyrules.cli.odds import odds_report
from pyrules.cli.report import Report, contest_data, game_data
from pyrules.cli.scenes import cast_report, fight_report, record_report
from pyrules.cli.terminal import Terminal
from pyrules.core.judgement import Group
from pyrules.core.sides import ROLES
from pyrules.games.contest import contest_of
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw, throw
from pyrules.links.codec import from_link, to_link
from pyrules.links.shareable import Challenge, CompareView, FightView, OddsView
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack
from pyrules.scenes.cast import Cast
from pyrules.scenes.groups.rolls import GroupRoll
from pyrules.scenes.rounds import Round
from pyrules.text.explanations import origin


def roll(options: Namespace, terminal: Terminal) -> Report:
    rng = None if options.seed is None else Random(options.seed)
    result = game_from(options, options.game).roll(options.actor, options.opponent, rng)
    return _result_report(result, terminal)


def resolve(options: Namespace, terminal: Terminal) -> Report:
    faces = options.actor_faces, options.opponent_faces
    result = game_from(options, options.game).resolve(options.actor, options.opponent, *faces)
    return _result_report(result, terminal)


def plain_throw(options: Namespace, terminal: Terminal) -> Report:
    rng = None if options.seed is None else Random(options.seed)
    thrown = throw(" ".join(options.dice), rng, faces=options.faces, note=options.note)
    return _throw_report(thrown, terminal)


def link(options: Namespace, terminal: Terminal) -> Report:
    match item := from_link(options.link):
        case Result():
            kind, report = "roll", _result_report(item, terminal)
            report.lines.append(f"{origin(item.by_hand)}. A link is a record, not proof.")
        case Throw():
            kind, report = "throw", _throw_report(item, terminal)
            report.lines.append(f"{origin(item.by_hand)}.")
        case Challenge():
            kind, report = "challenge", _challenge_report(item, terminal)
        case OddsView():
            kind, report = "odds", odds_report(item.contest, terminal)
        case CompareView():
            kind, report = (
                "compare",
                comparison_report(comparison(item.left, item.right, item.note), terminal),
            )
        case FightView():
            kind, report = "fight", fight_report(item, terminal)
        case Cast():
            kind, report = "cast", cast_report(item, terminal)
        case _:
            kind = {Attack: "attack", Round: "round", GroupRoll: "group"}[type(item)]
            report = record_report(item, terminal)
    return Report({"kind": kind, **report.data}, report.lines)


def _result_report(result: Result, terminal: Terminal) -> Report:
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
        "link": to_link(result),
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


def _throw_report(thrown: Throw, terminal: Terminal) -> Report:
    data = {
        "dice": thrown.dice.text,
        "sides": thrown.sides,
        "faces": thrown.faces,
        "total": thrown.total,
        "note": thrown.note,
        "by_hand": thrown.by_hand,
        "link": to_link(thrown),
    }
    lines = [terminal.quoted(thrown.note)] if thrown.note else []
    return Report(data, [*lines, str(thrown), terminal.styled(f"Link: #{data['link']}", "faint")])


def _challenge_report(challenge: Challenge, terminal: Terminal) -> Report:
    data = game_data(challenge.game) | {
        "opponent": challenge.opponent.text,
        "hidden": challenge.hidden,
        "labels": asdict(challenge.labels),
    }
    return Report(
        data, [f"A challenge in {describe(challenge.game)}", terminal.quoted(str(challenge))]
    )
