"""The command line's grammar. Games and rule flags come from the registry."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn

from pyrules import __version__
from pyrules.characters.notes.meanings import MEANINGS
from pyrules.cli import compare, fights, odds, rolls, scene, sealed
from pyrules.cli.examples import examples_of, first_examples
from pyrules.cli.games import rule_flags
from pyrules.errors import RulesError
from pyrules.groups.odds import THROWS
from pyrules.records.cli_reports import Report
from pyrules.registry import MECHANICS
from pyrules.scene.forecast.make_fair import DIFFICULTY_NAMES
from pyrules.text.terminal import Terminal
from pyrules.text.wording import MEASURES

Subcommand = Callable[[argparse.Namespace, Terminal], Report]

_OFFER_WORDS = {
    "--task": "what is attempted",
    "--skill": "the skill to use",
    "--player": "who it is for",
    "--name": "the opponent's name",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # `parse` puts a space before each negative value, which nobody typed.
        message = re.sub(r"(?<=[' ]) (?=-\.?\d)", "", message)
        raise RulesError(f"{message}. See '{self.prog} --help'.")


class _CommandParser(_Parser):
    """Lets a flag stand before an optional argument, which argparse alone refuses."""

    _is_parsing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        if self._is_parsing:  # Intermixed parsing calls back here, before Python 3.12.
            return super().parse_known_args(args, namespace)
        self._is_parsing = True
        try:
            return self.parse_known_intermixed_args(args, namespace)
        finally:
            self._is_parsing = False


def parse(words: list[str]) -> argparse.Namespace:
    """Give the options that these words spell, or raise RulesError.

    argparse takes "-1d" for an unknown flag, but never a word that starts with a space. So each
    negative value goes through it behind a space, which is then taken off again.
    """
    spaced = {word: f" {word}" for word in words if re.match(r"-\.?\d", word)}
    options = _build_parser().parse_args([spaced.get(word, word) for word in words])
    as_typed = {with_space: word for word, with_space in spaced.items()}
    for name, value in vars(options).items():
        if isinstance(value, str):
            setattr(options, name, as_typed.get(value, value))
        elif isinstance(value, list):
            setattr(options, name, [as_typed.get(word, word) for word in value])
    return options


def _build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pyrules",
        description="Opposed rolls and their exact odds, for High Roll and Tales.",
        epilog=first_examples(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", required=True, parser_class=_CommandParser
    )

    def add(name: str, command: Subcommand, summary: str, *sides: str) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=examples_of(name),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        added.set_defaults(command=command, csv=False, markdown=False)
        added.add_argument("--json", action="store_true", help="print stable JSON")
        if name not in ("link", "throw", "answer", "reveal", "check"):
            added.add_argument("game", help=", ".join(mechanic.key for mechanic in MECHANICS))
            _add_rule_flags(added, "rule options")
        for side in sides:
            added.add_argument(side, help="a pool (4d, 0d+1) or a force (9, strong)")
        return added

    roll = add("roll", rolls.roll, "roll a contest", "actor", "opponent")
    roll.add_argument("--seed", type=int, help="a whole number, to repeat a roll")

    resolve = add("resolve", rolls.resolve, "settle dice already thrown", "actor", "opponent")
    for faces in ("actor_faces", "opponent_faces"):
        resolve.add_argument(faces, help="5,4,2,1 or 5421, with bonus dice last")

    throw = add("throw", rolls.plain_throw, "throw plain dice and add them up")
    throw.add_argument("dice", nargs="+", help="any dice from d2 to d100: 2d, d20, 1d8+1d4+1")
    throw.add_argument("--faces", help="dice already thrown, in the same order")
    throw.add_argument("--note", default="")
    throw.add_argument("--seed", type=int, help="a whole number, to repeat a throw")

    add("odds", odds.odds, "give a contest's exact odds", "actor", "opponent")

    table = add("table", odds.table, "tabulate every match-up")
    table.add_argument("--up-to", metavar="N", help="list every level up to N")
    table.add_argument(
        "--measure",
        choices=MEASURES,
        default="win",
        help="win-margin is the actor's average margin when they win, and margin is the signed "
        "lead (default: win)",
    )
    form = table.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="a row for each contest, every measure")
    form.add_argument("--markdown", action="store_true")
    table.add_argument("--named", action="store_true", help="name the game and options in either")

    add("appendix", odds.appendix, "write a rulebook's appendix of odds, in Markdown")

    advise = add("advise", odds.advise, "say how hard to make a task", "actor")
    advise.add_argument("target", nargs="?", help="the chance wanted: 80%%, 80 or 0.8")

    comparing = add("compare", compare.compare, "say where two games differ")
    comparing.add_argument("actor", nargs="?", help="with no sides, name the second game here")
    comparing.add_argument("opponent", nargs="?")
    comparing.add_argument(
        "other", nargs="?", help="the second game (default: the other of the two)"
    )
    comparing.add_argument("other_actor", nargs="?", help="default: the closest match")
    comparing.add_argument("other_opponent", nargs="?")
    comparing.add_argument("--note", default="")
    form = comparing.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="a row for each game at each advantage")
    form.add_argument("--markdown", action="store_true", help="the whole report")
    _add_rule_flags(comparing, "the second game's rule options", "other-")

    group = add("group", fights.group, "give the odds of several actors against one opponent")
    group.add_argument(
        "everyone", nargs="+", metavar="SIDE", help="each actor's side, and last the opponent's"
    )
    group.add_argument("--opponent-throws", choices=THROWS, default="once", help="default: once")
    group.add_argument("--roll", action="store_true", help="roll it too")
    group.add_argument("--seed", type=int, help="a whole number, to repeat that roll")

    fight = add("fight", fights.fight, "give the odds of a whole fight")
    for fighter in ("first", "second"):
        fight.add_argument(fighter, help="attack,defense,health,damage[,armour]: 4d,3d,12,1d,2")

    play = add("scene", scene.scene, "play a cast to the end, and print the recap")
    forecast = add("forecast", scene.forecast, "say how a cast's fight would go")
    for command in (play, forecast):
        command.add_argument("file", help="a cast, or - for standard input")
        command.add_argument(
            "--party", metavar="N", help="the first N are the party, whatever the file's headings"
        )
        command.add_argument(
            "--means",
            action="append",
            default=[],
            metavar="LABEL=MEANING",
            help=f"what a label in the cast means, as in PV=health: {', '.join(MEANINGS)}",
        )
    forecast.add_argument("--make", choices=DIFFICULTY_NAMES, help="list changes that make it so")
    forecast.set_defaults(name="")
    play.add_argument("--name", default="")
    play.add_argument("--seed", type=int, help="a whole number, to repeat a scene")

    offer = add("offer", sealed.offer, "set a sealed challenge", "opponent")
    offer.add_argument("--hidden", action="store_true", help="keep the opponent out of the link")
    for flag, meaning in _OFFER_WORDS.items():
        offer.add_argument(flag, default="", help=meaning)

    answer = add("answer", sealed.answer, "answer a sealed challenge")
    answer.add_argument("offer", help="the challenge's link")
    answer.add_argument("actor", help="your side")
    answer.add_argument("--name")
    answer.add_argument("--skill")

    reveal = add("reveal", sealed.reveal, "reveal a sealed roll, to one answer only")
    reveal.add_argument("answer", help="the answer's link")
    reveal.add_argument("secret", help="what `offer` printed")

    check = add("check", sealed.check, "check a sealed roll")
    check.add_argument("proof", help="the revealed roll's link")
    check.add_argument("answer", nargs="?", help="the link that the player sent")

    link = add("link", rolls.link, "explain a shared link")
    link.add_argument("link", help="the whole URL, the part after #, or a shared file")
    return parser


def _add_rule_flags(parser: argparse.ArgumentParser, title: str, prefix: str = "") -> None:
    group = parser.add_argument_group(title)
    for name, option in rule_flags().items():
        values = ", ".join(str(choice.value) for choice in option.choices)
        group.add_argument(f"--{prefix}{name}", metavar="VALUE", help=f"{option.label}: {values}")
