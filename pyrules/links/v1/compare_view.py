"""`v1`: the Compare view."""

from pyrules.links.shareable import CompareView
from pyrules.links.v1 import fields as v1
from pyrules.links.v1.games import GAMES, Games

HOLDS = CompareView


def write(view: CompareView, games: Games = GAMES) -> list[str]:
    return [*games.write_contest(view.left), *games.write_contest(view.right)]


def read(fields: list[str], games: Games = GAMES) -> CompareView:
    columns = v1.exactly(fields, 8)
    return CompareView(games.read_contest(*columns[:4]), games.read_contest(*columns[4:]))
