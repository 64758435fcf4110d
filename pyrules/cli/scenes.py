"""The commands about groups and fights."""

import re
from argparse import Namespace
from dataclasses import asdict
from random import Random

from pyrules.cli.games import game_from
from pyrules.cli.report import Data, Report, exact, game_data
from pyrules.cli.terminal import Terminal
from pyrules.core.checks import refusal
from pyrules.core.numbers import percent
from pyrules.errors import RulesError
from pyrules.links.codec import to_link
from pyrules.links.shareable import FightView
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack
from pyrules.scenes.cast import Cast
from pyrules.scenes.fighters import Fighter
from pyrules.scenes.fights import fight_odds, fight_steps
from pyrules.scenes.groups.odds import group_odds
from pyrules.scenes.groups.rolls import GroupRoll, group_roll
from pyrules.scenes.rounds import Round
from pyrules.text.wording import points

_VERSUS = ("v", "vs")
_HOW = {"once": "once", "each": "for each"}


def group(options: Namespace, terminal: Terminal) -> Report:
    game, throws = game_from(options, options.game), options.opponent_throws
    words = [word for typed in options.everyone for word in typed.split(",") if word]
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
        rng = None if options.seed is None else Random(options.seed)
        rolled = record_report(
            group_roll(game, actors, opponent, rng, opponent_throws=throws), terminal
        )
        return Report(data | {"roll": rolled.data}, [*lines, "", *rolled.lines])
    return Report(data, lines)


def fight(options: Namespace, terminal: Terminal) -> Report:
    fighters = (_fighter(getattr(options, field), field) for field in ("first", "second"))
    return fight_report(FightView(game_from(options, options.game), *fighters), terminal)


def _fighter(typed: str, field: str) -> Fighter:
    parts = [part.strip() for part in re.split("[,;/]", typed)]
    if len(parts) not in (3, 4):
        raise refusal(
            field, typed, "is not a fighter", "attack,defense,health,damage, like 4d,3d,12,1d"
        )
    return Fighter(*parts)  # type: ignore[arg-type]


def fight_report(view: FightView, terminal: Terminal) -> Report:
    game, first, second = view.game, view.first, view.second
    odds, steps = fight_odds(game, first, second), fight_steps(game, first, second)
    data: Data = game_data(game) | {name: exact(value) for name, value in odds._asdict().items()}
    for place, it in (("first", first), ("second", second)):
        data[place] = {
            "name": it.name,
            "attack": str(it.attack),
            "defense": str(it.defense),
            "health": it.health,
            "damage": str(it.damage),
        }
    data["steps"] = [
        {"fighter": it.fighter, "change": it.change, "win": exact(it.odds.win)} for it in steps
    ]
    data["link"] = to_link(view)
    if odds.mean_rounds is None:
        return Report(data, ["Neither can hurt the other, so the fight is endless."])
    rows = [
        [
            f"{it.fighter}: {'+1 ' * (it.change != 'strikes first')}{it.change}",
            percent(it.odds.win),
            points(it.gain),
        ]
        for it in steps
    ]
    verdict = (
        f"The first wins {percent(odds.win)}, in {float(odds.mean_rounds):.2f} rounds on average."
    )
    return Report(
        data,
        [
            terminal.styled(f"{describe(game)}. {verdict}", "bold"),
            *terminal.columns([["Change", "First wins", "Points"], *rows]),
        ],
    )


def record_report(item: Attack | Round | GroupRoll, terminal: Terminal) -> Report:
    """Its lines, and a link for each roll in it, which `link` explains in full."""
    link, data = to_link(item), {}
    if isinstance(item, Attack):
        rolls, data = [item.roll], {"dealt": item.dealt, "left": item.left}
    else:
        rolls = (
            list(item.results) if isinstance(item, GroupRoll) else [it.roll for it in item.attacks]
        )
    told = [terminal.quoted(line) for line in str(item).splitlines()]
    found: Data = {
        "lines": str(item).splitlines(),
        "rolls": list(map(to_link, rolls)),
        "link": link,
        **data,
    }
    return Report(found, [*told, terminal.styled(f"Link: #{link}", "faint")])


def cast_report(cast: Cast, terminal: Terminal) -> Report:
    lines = []
    for it in cast.characters:
        skills = [
            f"{name} {value}{f' (damage {damage})' * bool(damage)}"
            for name, _, value, damage in it.skills
        ]
        lines.append(
            terminal.quoted(
                f"{it.name}: {', '.join(skills + [f'health {it.health}'] * bool(it.health))}"
            )
        )
    return Report(
        {
            "characters": [
                asdict(it) | {"skills": [skill._asdict() for skill in it.skills]}
                for it in cast.characters
            ]
        },
        lines,
    )
