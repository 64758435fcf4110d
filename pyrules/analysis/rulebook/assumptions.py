"""Whose game it is, and the rules and rulings that an appendix's figures assume."""

from typing import NamedTuple

from pyrules.core.checks import refusal
from pyrules.core.options import Source
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import changed_options
from pyrules.games.tales.game import Tales

CREDITS = {
    HighRoll.key: "Jack Badelaire's draft core mechanic for Tankards & Broadswords, from his post "
    "“RPG Design Journal Part 2: The Core Mechanic” (16 December 2008).",
    Tales.key: "The core mechanic of the story engine Tales, from the post “Game Mechanic 1.0”.",
}
LUCK_THAT_DECIDES = ("actor", "fumble", "critical", "both")
"""The luck options of Tales under which a face can win against the totals."""
WHOSE: dict[Source, str] = {
    "rule": "Designer's rule",
    "ruling": "Our ruling",
    "variant": "Variant",
    "house rule": "Our house rule",
}


class Assumption(NamedTuple):
    """One point of play, and who says so."""

    source: Source
    text: str


def check_has_rulebook(game: Mechanic) -> None:
    """Raise RulesError for a yardstick, or any other mechanic whose rules we do not teach."""
    check_game(game)
    if type(game) not in (HighRoll, Tales):
        raise refusal("game", game.key, "has no appendix", "high-roll or tales")


def options_line(game: Mechanic) -> str:
    """A sentence that names each option that is not at its default."""
    if changed := changed_options(game):
        return f"Options that differ from the default: {changed}."
    return f"Played on d{game.die_sides}s, with the default options."


def assumptions(game: Mechanic) -> list[Assumption]:
    """The designer's rules, then our rulings, and then any variants in play."""
    found = _of_high_roll(game) if isinstance(game, HighRoll) else _of_tales(game)
    return sorted(found, key=lambda assumption: list(WHOSE).index(assumption.source))


def _chosen(game: Mechanic, name: str) -> Assumption:
    option = next(option for option in game.OPTIONS if option.name == name)
    choice = option.choice(game.options[name])
    return Assumption(choice.source, f"{choice.label}. {choice.meaning}")


def _of_high_roll(game: HighRoll) -> list[Assumption]:
    top = game.sides
    found = [
        Assumption(
            "rule",
            "Each side throws its dice and sorts them. Equal pairs cancel. The first unequal "
            "pair decides, and its difference is the Balance.",
        ),
        Assumption("rule", "0d is one die less 1, and never gets the Rule of 6."),
        *(_chosen(game, name) for name in ("sixes", "leftover", "ties", "modifiers")),
        Assumption("ruling", f"A modified die is held within 0 to {top}."),
    ]
    if game.sixes != "off":
        text = "Sixes merge into one value. A die modified to a six is a six."
        found.append(Assumption("ruling", text))
    if game.sixes == "full":
        text = "A bonus die is always taken, and never modified. The last one joins the throw."
        found.append(Assumption("ruling", text))
    if top != HighRoll().sides:
        found.append(_chosen(game, "sides"))
    return found


def _of_tales(game: Mechanic) -> list[Assumption]:
    luck = game.options["luck"]
    found = [
        Assumption(
            "rule",
            "The actor throws a die and adds the forces that favour the change. The opponent "
            "throws one and adds those that hinder it. The higher total wins, by the difference.",
        ),
        Assumption("rule", "The five ranks lie half a die apart."),
        Assumption("rule", "Nobody knows the opponent's forces in full before the attempt."),
        _chosen(game, "ties"),
    ]
    if luck == "actor":
        found.append(
            Assumption("rule", "A 1 fails and the top face succeeds, whatever the totals.")
        )
        found.append(Assumption("ruling", "That luck is on the actor's die only."))
    else:
        found.append(_chosen(game, "luck"))
    if luck in LUCK_THAT_DECIDES:
        text = "When luck picks a winner whose total is not the higher one, the margin is 0."
        found.append(Assumption("ruling", text))
    return found
