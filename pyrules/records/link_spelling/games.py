"""How games and contests are spelt in links. `core/option_codes.py` has the letters."""

from functools import lru_cache

from pyrules.core.checks import refusal
from pyrules.core.options import Option
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import departures
from pyrules.records.link_spelling.envelope import damaged, newer
from pyrules.records.link_spelling.values import read_code, read_side, write_side
from pyrules.registry import registered


def write_game(game: Mechanic) -> list[str]:
    """Its code, and its options as in "fws6-mh": a letter for each, and then any tagged ones."""
    if registered("code", game.code) is not type(game):
        allowed = "a mechanic that has a code of its own, and is in pyrules.registry.MECHANICS"
        raise refusal("game", game, "has no link", allowed)
    chosen = game.options
    letters = "".join(option.choice(chosen[option.name]).code for option in _lettered(type(game)))
    return [game.code, "-".join([letters, *_tagged(game)])]


def read_game(code: str, options: str) -> Mechanic:
    return _game_under(_mechanic_coded(code), options)


def write_contest(contest: Contest) -> list[str]:
    return [*write_game(contest.game), write_side(contest.actor), write_side(contest.opponent)]


def read_contest(code: str, options: str, actor: str, opponent: str) -> Contest:
    return _contest_under(_mechanic_coded(code), options, actor, opponent)


def _mechanic_coded(code: str) -> type[Mechanic]:
    mechanic = registered("code", code)
    if not mechanic:
        raise newer("a game") if code else damaged()
    return mechanic


@lru_cache(maxsize=1024)  # A history repeats the same few contests.
def _contest_under(mechanic: type[Mechanic], options: str, actor: str, opponent: str) -> Contest:
    game = _game_under(mechanic, options)
    return Contest(game, read_side(actor, game.scale), read_side(opponent, game.scale))


def _lettered(mechanic: type[Mechanic]) -> list[Option]:
    """The options that always have a letter. The others have a tag, and are named only if set."""
    return [option for option in mechanic.OPTIONS if not option.tag]


def _tagged(game: Mechanic) -> list[str]:
    return sorted(option.tag + choice.code for option, choice in departures(game) if option.tag)


@lru_cache(maxsize=64)
def _game_under(mechanic: type[Mechanic], field: str) -> Mechanic:
    letters, *tagged = field.split("-")
    lettered = _lettered(mechanic)
    if len(letters) > len(lettered):
        raise newer("a rule option")
    by_tag = {option.tag: option for option in mechanic.OPTIONS if option.tag}
    written = list(zip(lettered, letters, strict=False))
    for tag_and_letter in tagged:
        option = read_code(by_tag, tag_and_letter[:-1], "a rule option")
        written.append((option, tag_and_letter[-1]))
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
