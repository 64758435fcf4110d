"""How games and contests are written in every kind of link. `core/codes.py` has the letters."""

from functools import lru_cache

from pyrules.core.checks import refusal
from pyrules.core.options import Option
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import departures
from pyrules.records.link_spelling.envelope import damaged, newer
from pyrules.records.link_spelling.fields import read_code, read_side, write_side
from pyrules.registry import registered


def write_game(game: Mechanic, version: int = 2) -> list[str]:
    """Its code, and its options as in "fws6-mh": a letter for each, and then any tagged ones."""
    if registered("code", game.code) is not type(game):
        allowed = "a mechanic that has a code of its own, and is in pyrules.registry.MECHANICS"
        raise refusal("game", game, "has no link", allowed)
    chosen = game.options
    letters = "".join(it.choice(chosen[it.name]).code for it in _lettered(type(game), version))
    return [game.code, "-".join([letters, *_tagged(game)])]


def read_game(code: str, options: str, version: int = 2) -> Mechanic:
    mechanic = registered("code", code)
    if not mechanic:
        raise newer("a game") if code else damaged()
    return _under_options(mechanic, options, version)


def write_contest(contest: Contest, version: int) -> list[str]:
    return [*write_game(contest.game, version), *map(write_side, (contest.actor, contest.opponent))]


def read_contest(fields: list[str], version: int) -> Contest:
    code, options, *sides = fields
    game = read_game(code, options, version)
    return Contest(game, *(read_side(side, game.scale) for side in sides))


def _lettered(mechanic: type[Mechanic], version: int) -> list[Option]:
    """The options that always have a letter. In version 1, High Roll had only the d6."""
    left_out = "sides" if (mechanic.code, version) == (HighRoll.code, 1) else None
    return [option for option in mechanic.OPTIONS if not option.tag and option.name != left_out]


def _tagged(game: Mechanic) -> list[str]:
    return sorted(option.tag + choice.code for option, choice in departures(game) if option.tag)


@lru_cache(maxsize=64)
def _under_options(mechanic: type[Mechanic], field: str, version: int) -> Mechanic:
    letters, *tagged = field.split("-")
    lettered = _lettered(mechanic, version)
    if len(letters) > len(lettered):
        raise newer("a rule option")
    # Version 1 takes no tags, so that the first release knows such a link as newer by its header.
    by_tag = {option.tag: option for option in mechanic.OPTIONS if option.tag and version > 1}
    written = [
        *zip(lettered, letters, strict=False),
        *((read_code(by_tag, each[:-1], "a rule option"), each[-1]) for each in tagged),
    ]
    options = {option.name: option.absent for option in mechanic.OPTIONS}
    for option, letter in written:
        values = {choice.code: choice.value for choice in option.choices}
        options[option.name] = read_code(values, letter, "a rule option")
    game = mechanic(**options)
    # Someone else's mechanic may have gained an untagged option since the link was written.
    is_short = len(letters) < len(lettered) and mechanic.__module__.startswith("pyrules.")
    if is_short or tagged != _tagged(game):
        raise damaged()
    return game
