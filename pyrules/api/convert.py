"""Games, contests and odds, to and from the shapes that the page holds."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from pyrules.core.labels import Labels
from pyrules.core.numbers import percent, ratio
from pyrules.core.odds import Odds
from pyrules.core.sides import Side
from pyrules.core.work import Work
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic
from pyrules.registry import build_game, describe, file_stem, in_full, told_apart
from pyrules.text.scale import Scale
from pyrules.text.wording import in_words, on_d20, on_d100

if TYPE_CHECKING:
    from pyrules.api import shapes


def read_game(game: shapes.Game) -> Mechanic:
    return build_game(game["key"], game["options"])


def read_contest(contest: shapes.ContestInput) -> Contest:
    return Contest(read_game(contest["game"]), contest["actor"], contest["opponent"])


def side_json(side: Side) -> shapes.Side:
    return {"text": side.text, "level": side.level, "modifier": side.modifier}


def contest_json(contest: Contest) -> shapes.Contest:
    return {
        "game": {"key": contest.game.key, "options": contest.game.options},
        "actor": side_json(contest.actor),
        "opponent": side_json(contest.opponent),
    }


def labels_json(labels: Labels) -> shapes.Labels:
    return {
        "actor": labels.actor,
        "opponent": labels.opponent,
        "actor_skill": labels.actor_skill,
        "opponent_skill": labels.opponent_skill,
        "note": labels.note,
    }


def _scale_json(scale: Scale) -> shapes.Scale:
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


@lru_cache(maxsize=256)  # A history repeats the same few contests.
def chance_json(chance: Fraction) -> shapes.Chance:
    return {
        "exact": ratio(chance),
        "share": float(chance),
        "percent": percent(chance),
        "words": in_words(chance),
    }


def target_json(chance: Fraction) -> shapes.Target:
    return {**chance_json(chance), "d20": on_d20(chance), "d100": on_d100(chance)}


def odds_json(odds: Odds) -> shapes.Odds:
    return {
        "win": target_json(odds.win),
        "tie": chance_json(odds.tie),
        "lose": chance_json(odds.lose),
    }


def summary_json(contest: Contest) -> Work[shapes.Summary]:
    game, odds = contest.game, (yield from odds_of(contest))
    return {
        **contest_json(contest),
        "title": describe(game),
        "scale": _scale_json(game.scale),
        "odds": odds_json(odds),
        "dieSides": game.die_sides,
        "dice": {
            "actor": game.dice_count("actor", contest.actor),
            "opponent": game.dice_count("opponent", contest.opponent),
        },
    }


def mean_json(mean: Fraction | None) -> shapes.Mean:
    return None if mean is None else {"exact": ratio(mean), "text": f"{float(mean):.2f}"}


def pair_json(*games: Mechanic) -> shapes.Pair:
    return {
        "names": list(told_apart(*games)),
        "rules": list(map(in_full, games)),
        "fileStem": "-v-".join(map(file_stem, games)),
    }
