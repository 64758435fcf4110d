"""`o1`: the Odds view."""

from pyrules.links.shareable import OddsView
from pyrules.links.v1 import fields as v1
from pyrules.links.v1.games import GAMES, Games

HOLDS = OddsView

_READINGS = {"exactly": "exactly", "at-least": "at-least", "at-most": "at-most"}
_MEASURES = {"win": "win", "tie": "tie", "margin": "margin"}
_LARGE_TABLE = {"small": False, "large": True}


def write(view: OddsView, games: Games = GAMES) -> list[str]:
    return [
        *games.write_contest(view.contest),
        v1.write_code(_READINGS, view.reading),
        v1.write_code(_MEASURES, view.measure),
        v1.write_code(_LARGE_TABLE, view.large_table),
        str(view.target),
    ]


def read(fields: list[str], games: Games = GAMES) -> OddsView:
    *contest, reading, measure, size, target = v1.exactly(fields, 8)
    settings = (
        v1.read_code(_READINGS, reading, "a way of reading the chart"),
        v1.read_code(_MEASURES, measure, "a measure"),
        v1.read_code(_LARGE_TABLE, size, "a size of table"),
        v1.read_number(target, "a kind of target"),
    )
    return OddsView(games.read_contest(*contest), *settings)
