"""Exact odds and explained rolls for two opposed-roll mechanics, High Roll and Tales.

docs/library.md and docs/mechanics.md give the public names. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pyrules.core.distribution import Distribution
from pyrules.core.judgement import Die, Group, Judgement
from pyrules.core.labels import Labels
from pyrules.core.odds import Odds
from pyrules.core.options import TIES, Choice, Option
from pyrules.core.sides import Side
from pyrules.errors import LinkError, RulesError
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, Result
from pyrules.games.plain import Throw, throw
from pyrules.games.tales.game import Tales
from pyrules.links.codec import from_link, to_link

if TYPE_CHECKING:
    from pyrules.links.shareable import Challenge, CompareView, OddsView
else:

    def __getattr__(name):
        # Imported on first use, since the page's first roll waits for all of the above.
        if name in ("Challenge", "CompareView", "OddsView"):
            return getattr(import_module("pyrules.links.shareable"), name)
        raise AttributeError(f"module 'pyrules' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__version__ = "1.0.0"

__all__ = [
    "TIES",
    "Challenge",
    "Choice",
    "CompareView",
    "Contest",
    "Die",
    "Distribution",
    "Group",
    "HighRoll",
    "Judgement",
    "Labels",
    "LinkError",
    "Mechanic",
    "Odds",
    "OddsView",
    "Option",
    "Result",
    "RulesError",
    "Side",
    "Tales",
    "Throw",
    "from_link",
    "throw",
    "to_link",
]
