"""The commands about single rolls: roll, resolve, throw and link."""

from argparse import Namespace
from random import Random

from pyrules.cli.games import game_from
from pyrules.games.plain_throw import throw
from pyrules.records.cli_reports import Report
from pyrules.records.kinds.roll import report as roll_report
from pyrules.records.kinds.throw import report as throw_report
from pyrules.records.links import from_link, kind_of
from pyrules.text.terminal import Terminal


def roll(options: Namespace, terminal: Terminal) -> Report:
    rng = None if options.seed is None else Random(options.seed)
    result = game_from(options, options.game).roll(options.actor, options.opponent, rng)
    return roll_report(result, terminal)


def resolve(options: Namespace, terminal: Terminal) -> Report:
    faces = options.actor_faces, options.opponent_faces
    result = game_from(options, options.game).resolve(options.actor, options.opponent, *faces)
    return roll_report(result, terminal)


def plain_throw(options: Namespace, terminal: Terminal) -> Report:
    rng = None if options.seed is None else Random(options.seed)
    thrown = throw(" ".join(options.dice), rng, faces=options.faces, note=options.note)
    return throw_report(thrown, terminal)


def link(options: Namespace, terminal: Terminal) -> Report:
    item = from_link(options.link)
    kind = kind_of(item)
    data, lines = kind.report(item, terminal)
    return Report({"kind": kind.name, **data}, lines)
