"""How games and contests are written in version 1. Later versions bring a table of their own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pyrules.core.checks import refusal
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.links.envelope import damaged, newer
from pyrules.links.v1.fields import read_code, read_side, write_code, write_side
from pyrules.registry import registered

Letters = Mapping[str, Mapping[str, str | int]]
"""For each option in order, the value of each letter."""


@dataclass(frozen=True, eq=False)
class Games:
    """One version's letters, by each game's code."""

    options: Mapping[str, Letters]

    def write(self, game: Mechanic) -> list[str]:
        if registered("code", game.code) is not type(game):
            allowed = "a mechanic that has a code of its own, and is in pyrules.registry.MECHANICS"
            raise refusal("game", game, "has no link", allowed)
        chosen, tables = game.options, _letters(self, type(game))
        return [game.code, "".join(write_code(tables[name], chosen[name]) for name in tables)]

    def read(self, code: str, letters: str) -> Mechanic:
        mechanic = registered("code", code)
        if not mechanic:
            raise newer("a game") if code else damaged()
        return _under_options(self, mechanic, letters)

    def write_contest(self, contest: Contest) -> list[str]:
        return [*self.write(contest.game), write_side(contest.actor), write_side(contest.opponent)]

    def read_contest(self, code: str, letters: str, actor: str, opponent: str) -> Contest:
        game = self.read(code, letters)
        return Contest(game, read_side(actor, game.scale), read_side(opponent, game.scale))


def _letters(games: Games, mechanic: type[Mechanic]) -> Letters:
    """Our games are spelt by the frozen table, and anyone else's as they declare."""
    return games.options.get(mechanic.code) or {
        option.name: {choice.code: choice.value for choice in option.choices}
        for option in mechanic.OPTIONS
    }


@lru_cache(maxsize=64)
def _under_options(games: Games, mechanic: type[Mechanic], letters: str) -> Mechanic:
    tables = _letters(games, mechanic)
    if len(letters) > len(tables):
        raise newer("a rule option")
    # An option that came later than the link has the value that the game had without it.
    options = {option.name: option.absent for option in mechanic.OPTIONS}
    for (name, table), letter in zip(tables.items(), letters, strict=False):
        options[name] = read_code(table, letter, "a rule option")
    if len(letters) < len(games.options.get(mechanic.code, ())):
        raise damaged()
    return mechanic(**options)


_TIES: Letters = {"ties": {"s": "stand", "a": "actor", "o": "opponent", "r": "reroll"}}
GAMES = Games(
    {
        "h": {
            "sixes": {"f": "full", "s": "stack", "o": "off"},
            "leftover": {"w": "wins", "t": "tie"},
            **_TIES,
        },
        "t": {
            "sides": {"4": 4, "6": 6, "8": 8, "a": 10, "c": 12, "k": 20},
            "luck": {
                "a": "actor",
                "n": "none",
                "f": "fumble",
                "c": "critical",
                "b": "both",
                "o": "explode-once",
                "x": "explode",
            },
            **_TIES,
        },
        **dict.fromkeys(("hd", "sm", "sc", "dp", "md", "td"), _TIES),
    }
)
