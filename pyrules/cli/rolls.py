"""The commands about single rolls: roll, resolve, throw and link."""

from argparse import Namespace
from os.path import isfile
from pathlib import Path

from pyrules.cli.games import game_from, rng_from
from pyrules.errors import RulesError
from pyrules.games.plain_throw import throw
from pyrules.records.cli_reports import Report
from pyrules.records.kinds.roll.words import roll_report
from pyrules.records.kinds.throw import throw_report
from pyrules.records.link_spelling.envelope import LONGEST_FILE
from pyrules.records.links import open_link
from pyrules.text.terminal import Terminal


def roll(options: Namespace, terminal: Terminal) -> Report:
    game = game_from(options, options.game)
    return roll_report(game.roll(options.actor, options.opponent, rng_from(options)), terminal)


def resolve(options: Namespace, terminal: Terminal) -> Report:
    faces = options.actor_faces, options.opponent_faces
    result = game_from(options, options.game).resolve(options.actor, options.opponent, *faces)
    return roll_report(result, terminal)


def plain_throw(options: Namespace, terminal: Terminal) -> Report:
    thrown = throw(
        " ".join(options.dice), rng_from(options), faces=options.faces, note=options.note
    )
    return throw_report(thrown, terminal)


def link(options: Namespace, terminal: Terminal) -> Report:
    kind, record, _link = open_link(_text_of(options.link))
    data, lines = kind.cli_report(record, terminal)
    return Report({"kind": kind.name, **data}, lines)


def _text_of(link_or_file: str) -> str:
    if not isfile(link_or_file):  # noqa: PTH113, since Path raises for a name as long as a link.
        return link_or_file
    try:
        with Path(link_or_file).open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(LONGEST_FILE + 1)
    except OSError as error:
        raise RulesError(f"{link_or_file} cannot be read. {error.strerror}.", "file") from error
