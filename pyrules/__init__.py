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
from pyrules.core.side import Side
from pyrules.errors import LinkError, RulesError
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, Result
from pyrules.games.plain_throw import Throw, throw
from pyrules.games.tales.game import Tales
from pyrules.records.lookup import from_link, to_link

if TYPE_CHECKING:
    from pyrules.characters.character import Cast, Character, Skill
    from pyrules.characters.notes.reading import read_cast
    from pyrules.characters.notes.writing import write_cast
    from pyrules.combat.attack import Attack, strike
    from pyrules.combat.fight_odds import FightOdds, FightStep, fight_odds, fight_steps
    from pyrules.combat.fighter import Fighter
    from pyrules.combat.round import Pairing, Round, play_round
    from pyrules.groups.odds import GroupOdds, group_odds
    from pyrules.groups.rolls import GroupRoll, group_roll
    from pyrules.records.kinds.challenge import Challenge
    from pyrules.records.kinds.compare_view import CompareView
    from pyrules.records.kinds.fight_view import FightView
    from pyrules.records.kinds.odds_view import OddsView
    from pyrules.scene.forecast.forecast import Forecast, forecast
    from pyrules.scene.forecast.make_fair import Change, make_fair
    from pyrules.scene.recap import Recap, recap
    from pyrules.scene.scene import Scene
else:
    # Imported on first use, since the page's first roll waits for all of the above.
    _LATER = {
        "scene.forecast.make_fair": "Change make_fair",
        "scene.forecast.forecast": "Forecast forecast",
        "scene.recap": "Recap recap",
        "scene.scene": "Scene",
        "records.kinds.challenge": "Challenge",
        "records.kinds.compare_view": "CompareView",
        "records.kinds.fight_view": "FightView",
        "records.kinds.odds_view": "OddsView",
        "combat.attack": "Attack strike",
        "characters.character": "Cast Character Skill",
        "characters.notes.reading": "read_cast",
        "characters.notes.writing": "write_cast",
        "combat.fighter": "Fighter",
        "combat.fight_odds": "FightOdds FightStep fight_odds fight_steps",
        "groups.odds": "GroupOdds group_odds",
        "groups.rolls": "GroupRoll group_roll",
        "combat.round": "Pairing Round play_round",
    }

    def __getattr__(name):
        if name == "sealed":
            return import_module("pyrules.sealed")
        for module, names in _LATER.items():
            if name in names.split():
                return getattr(import_module(f"pyrules.{module}"), name)
        raise AttributeError(f"module 'pyrules' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__version__ = "1.0.0"

__all__ = [
    "TIES",
    "Attack",
    "Cast",
    "Challenge",
    "Change",
    "Character",
    "Choice",
    "CompareView",
    "Contest",
    "Die",
    "Distribution",
    "FightOdds",
    "FightStep",
    "FightView",
    "Fighter",
    "Forecast",
    "Group",
    "GroupOdds",
    "GroupRoll",
    "HighRoll",
    "Judgement",
    "Labels",
    "LinkError",
    "Mechanic",
    "Odds",
    "OddsView",
    "Option",
    "Pairing",
    "Recap",
    "Result",
    "Round",
    "RulesError",
    "Scene",
    "Side",
    "Skill",
    "Tales",
    "Throw",
    "fight_odds",
    "fight_steps",
    "forecast",
    "from_link",
    "group_odds",
    "group_roll",
    "make_fair",
    "play_round",
    "read_cast",
    "recap",
    "strike",
    "throw",
    "to_link",
    "write_cast",
]
