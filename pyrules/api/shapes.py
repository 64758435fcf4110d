"""Games, contests and odds as the page holds them. web/src/engine/shapes.ts mirrors these."""

from fractions import Fraction
from typing import Any

from pyrules.contest import Contest
from pyrules.mechanic import Mechanic
from pyrules.odds import Odds
from pyrules.registry import build_game, describe
from pyrules.sides import ROLES, Scale, Side
from pyrules.wording import in_words, on_d20, on_d100, percent, ratio

Json = dict[str, Any]


def read_game(game: Json) -> Mechanic:
    return build_game(game["key"], game["options"])


def read_contest(contest: Json) -> Contest:
    return Contest(read_game(contest["game"]), contest["actor"], contest["opponent"])


def game_json(game: Mechanic) -> Json:
    return {"key": game.key, "options": game.options}


def side_json(side: Side) -> Json:
    return {"text": side.text, "level": side.level, "modifier": side.modifier}


def contest_json(contest: Contest) -> Json:
    return {
        "game": game_json(contest.game),
        "actor": side_json(contest.actor),
        "opponent": side_json(contest.opponent),
    }


def scale_json(scale: Scale) -> Json:
    return {
        "noun": scale.noun,
        "isPool": scale.is_pool,
        "low": scale.low,
        "high": scale.high,
        "everydayHigh": scale.everyday_high,
        "modifierLimit": scale.modifier_limit,
        "stepName": scale.step_name,
        "ranks": [{"name": name, "level": level} for name, level in scale.ranks],
    }


def chance_json(chance: Fraction) -> Json:
    return {
        "exact": ratio(chance),
        "share": float(chance),
        "percent": percent(chance),
        "words": in_words(chance),
    }


def target_json(chance: Fraction) -> Json:
    """A chance that is also said in d20 and percentile terms."""
    return {**chance_json(chance), "d20": on_d20(chance), "d100": on_d100(chance)}


def odds_json(odds: Odds) -> Json:
    return {
        "win": target_json(odds.win),
        "tie": chance_json(odds.tie),
        "lose": chance_json(odds.lose),
    }


def summary_json(contest: Contest) -> Json:
    """All that the sliders and the odds bar need."""
    return {
        **contest_json(contest),
        "title": describe(contest.game),
        "scale": scale_json(contest.game.scale),
        "odds": odds_json(contest.odds),
        "dieSides": contest.game.die_sides,
        "dice": {role: contest.game.dice_count(role, getattr(contest, role)) for role in ROLES},
    }
