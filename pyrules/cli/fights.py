"""The commands about groups and fights."""

import re
from argparse import Namespace
from contextlib import suppress

from pyrules.cli.games import game_from, rng_from
from pyrules.combat.fighter import Fighter
from pyrules.core.checks import refusal
from pyrules.core.numbers import percent
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import describe
from pyrules.groups.odds import group_odds
from pyrules.groups.rolls import group_roll
from pyrules.records.cli_reports import Report, exact, game_data
from pyrules.records.kinds.fight_view import FightView, fight_view_report
from pyrules.records.kinds.group import group_roll_report
from pyrules.text.terminal import Terminal

_VERSUS = ("v", "vs")
_HOW = {"once": "once", "each": "for each"}


def _sides_in(game: Mechanic, typed: str) -> list[str]:
    """Commas part one side from the next, unless they bring in a side's named forces."""
    with suppress(RulesError):
        if game.side(typed).forces:
            return [typed]
    return [word for word in typed.split(",") if word]


def group(options: Namespace, terminal: Terminal) -> Report:
    game, throws = game_from(options, options.game), options.opponent_throws
    words = [word for typed in options.everyone for word in _sides_in(game, typed)]
    if any(word.lower() in _VERSUS for word in words[:-2] + words[-1:]):
        raise RulesError("Put the actors' sides before “v”, and one opponent's after it.")
    *actors, opponent = [word for word in words if word.lower() not in _VERSUS] or [""]
    if not actors:
        raise RulesError("Give each actor's side, and then the opponent's.")
    odds = group_odds(game, actors, opponent, throws)
    counts = range(len(actors) + 1)
    sides, against = [game.side(actor).text for actor in actors], game.side(opponent).text
    data = game_data(game) | {"actors": sides, "opponent": against, "opponent_throws": throws}
    data |= {name: exact(getattr(odds, name)) for name in ("all", "most", "any")}
    data |= {
        name: [exact(getattr(odds, name)(count)) for count in counts]
        for name in ("exactly", "at_least")
    }
    rows = [
        [str(count), percent(odds.exactly(count)), percent(odds.at_least(count))]
        for count in counts
    ]
    lines = [
        f"{describe(game)}, {' '.join(sides)} v {against}, who throws {_HOW[throws]}",
        f"All succeed {percent(odds.all)}, most {percent(odds.most)}, any {percent(odds.any)}.",
        *terminal.columns([["Succeed", "Exactly", "At least"], *rows]),
    ]
    if options.roll or options.seed is not None:
        roll = group_roll(game, actors, opponent, rng_from(options), opponent_throws=throws)
        rolled = group_roll_report(roll, terminal)
        return Report(data | {"roll": rolled.data}, [*lines, "", *rolled.lines])
    return Report(data, lines)


def fight(options: Namespace, terminal: Terminal) -> Report:
    fighters = (_fighter(getattr(options, field), field) for field in ("first", "second"))
    return fight_view_report(FightView(game_from(options, options.game), *fighters), terminal)


def _fighter(typed: str, field: str) -> Fighter:
    parts = [part.strip() for part in re.split("[,;/]", typed)]
    if len(parts) not in (3, 4, 5):
        allowed = "attack,defense,health,damage and any armour, like 4d,3d,12,1d or 4d,3d,12,1d,2"
        raise refusal(field, typed, "is not a fighter", allowed)
    return Fighter(*parts)  # type: ignore[arg-type]
