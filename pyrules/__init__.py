"""Exact odds and explained rolls for two opposed-roll mechanics, High Roll and Tales.

The public names are those below, and those in `pyrules.analysis` and `pyrules.yardsticks`.
Every other module is private.
"""

from pyrules.contest import Contest
from pyrules.errors import LinkError, RulesError
from pyrules.high_roll.game import HighRoll
from pyrules.labels import Labels
from pyrules.links.codec import from_link, to_link
from pyrules.links.shareable import Challenge, CompareView, OddsView
from pyrules.mechanic import Mechanic
from pyrules.odds import Odds
from pyrules.plain import Throw, throw
from pyrules.result import Die, Group, Result
from pyrules.sides import Side
from pyrules.tales.game import Tales

__version__ = "1.0.0"

__all__ = [
    "Challenge",
    "CompareView",
    "Contest",
    "Die",
    "Group",
    "HighRoll",
    "Labels",
    "LinkError",
    "Mechanic",
    "Odds",
    "OddsView",
    "Result",
    "RulesError",
    "Side",
    "Tales",
    "Throw",
    "from_link",
    "throw",
    "to_link",
]
