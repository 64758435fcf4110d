"""The commands about single rolls: roll, resolve, throw and link."""

from argparse import Namespace
from dataclasses import asdict
from random import Random

from pyrules.analysis import comparison
from pyrules.cli.compare import comparison_report
from pyrules.cli.games import game_from
from pyrules.cli.odds import odds_report
from pyrules.cli.report import Report, game_data
from pyrules.cli.results import result_report
from pyrules.cli.scenes import cast_report, fight_report, record_report
from pyrules.cli.sealed import sealed_report
from pyrules.cli.terminal import Terminal
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw, throw
from pyrules.links.codec import from_link, to_link
from pyrules.links.shareable import Challenge, CompareView, FightView, OddsView
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack
from pyrules.scenes.cast import Cast
from pyrules.scenes.groups.rolls import GroupRoll
from pyrules.scenes.rounds import Round
from pyrules.sealed import Answer, Offer, Proof
from pyrules.text.explanations import origin


def roll(options: Namespace, terminal: Terminal) -> Report:
    rng = None if options.seed is None else Random(options.seed)
    result = game_from(options, options.game).roll(options.actor, options.opponent, rng)
    return result_report(result, terminal)


def resolve(options: Namespace, terminal: Terminal) -> Report:
    faces = options.actor_faces, options.opponent_faces
    result = game_from(options, options.game).resolve(options.actor, options.opponent, *faces)
    return result_report(result, terminal)


def plain_throw(options: Namespace, terminal: Terminal) -> Report:
    rng = None if options.seed is None else Random(options.seed)
    thrown = throw(" ".join(options.dice), rng, faces=options.faces, note=options.note)
    return _throw_report(thrown, terminal)


def link(options: Namespace, terminal: Terminal) -> Report:
    match item := from_link(options.link):
        case Result():
            kind, report = "roll", result_report(item, terminal)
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
        case Offer() | Answer() | Proof():
            kind, report = type(item).__name__.lower(), sealed_report(item, terminal)
        case Cast():
            kind, report = "cast", cast_report(item, terminal)
        case _:
            kind = {Attack: "attack", Round: "round", GroupRoll: "group"}[type(item)]
            report = record_report(item, terminal)
    return Report({"kind": kind, **report.data}, report.lines)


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
