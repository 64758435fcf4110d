"""`o2`: the Odds view, with its target in hundredths of a percent."""

from dataclasses import replace

from pyrules.links.shareable import OddsView
from pyrules.links.v1 import fields as v1
from pyrules.links.v1 import odds_view
from pyrules.links.v2.games import GAMES

HOLDS = OddsView


def write(view: OddsView) -> list[str]:
    return [*odds_view.write(view, GAMES)[:-1], str(round(100 * view.target))]


def read(fields: list[str]) -> OddsView:
    *rest, target = v1.exactly(fields, 8)
    view, hundredths = odds_view.read([*rest, "0"], GAMES), v1.read_number(target, "a target")
    return replace(view, target=min(hundredths, 10**9) / 100)
