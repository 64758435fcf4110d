"""Games, contests and odds, to and from the shapes that the page holds."""

from dataclasses import asdict
from fractions import Fraction
from functools import lru_cache
from typing import NotRequired, TypedDict, cast

from pyrules.core.labels import Labels
from pyrules.core.numbers import percent, ratio
from pyrules.core.side import Force, Side
from pyrules.core.work import Work
from pyrules.games.chances import Chances, chances_of
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import both_in_full, describe, file_stem, short_names
from pyrules.registry import build_game
from pyrules.sides import Scale
from pyrules.text.wording import in_other_terms, in_words


class GameJson(TypedDict):
    key: str
    options: dict[str, str | int]


class ForceJson(TypedDict):
    name: str
    value: str
    amount: int
    text: str


class SideJson(TypedDict):
    """Any `forces` are already counted into `text` and `level`."""

    text: str
    level: int
    modifier: int
    forces: NotRequired[list[ForceJson]]


class ContestJson(TypedDict):
    game: GameJson
    actor: SideJson
    opponent: SideJson


class ContestInputJson(TypedDict):
    """A contest with its sides as typed, any named forces included, for Python to read."""

    game: GameJson
    actor: str
    opponent: str


class LabelsJson(TypedDict):
    actor: str
    opponent: str
    actor_skill: str
    opponent_skill: str
    note: str


class LabelsInputJson(TypedDict, total=False):
    actor: str
    opponent: str
    actor_skill: str
    opponent_skill: str
    note: str


class RankJson(TypedDict):
    name: str
    level: int


class ScaleJson(TypedDict):
    noun: str
    isPool: bool
    low: int
    high: int
    everydayHigh: int
    modifierLimit: int
    stepName: str
    ranks: list[RankJson]


class ChanceJson(TypedDict):
    """`exact` is empty where the fraction is long, and comes only when it is asked for."""

    exact: str
    share: float
    percent: str
    words: str


class WordedJson(TypedDict):
    """`words` says the same with no chance as a figure."""

    text: str
    words: str


class TargetJson(ChanceJson):
    """A chance that is also said in d20 and percentile terms."""

    inOtherTerms: str


class OddsJson(TypedDict):
    win: TargetJson
    tie: ChanceJson
    lose: ChanceJson


class DiceCountsJson(TypedDict):
    actor: int
    opponent: int


class SummaryJson(ContestJson):
    """All that the sliders and the odds bar need."""

    title: str
    scale: ScaleJson
    odds: OddsJson
    dieSides: int
    dice: DiceCountsJson


class PairJson(TypedDict):
    """The two games that an answer is about: by short names, and with every option."""

    names: list[str]
    rules: list[str]
    fileStem: str


class ExportsJson(TypedDict):
    fileStem: str
    markdown: str
    csv: str


def game_from(game: GameJson) -> Mechanic:
    return build_game(game["key"], game["options"])


def contest_from(contest: ContestInputJson) -> Contest:
    return Contest(game_from(contest["game"]), contest["actor"], contest["opponent"])


def force_json(force: Force) -> ForceJson:
    return {
        "name": force.name,
        "value": str(force.value),
        "amount": force.amount,
        "text": force.text,
    }


def side_json(side: Side) -> SideJson:
    shown: SideJson = {"text": side.text, "level": side.level, "modifier": side.modifier}
    if side.forces:
        shown["forces"] = list(map(force_json, side.forces))
    return shown


def game_json(game: Mechanic) -> GameJson:
    return {"key": game.key, "options": game.options}


def contest_json(contest: Contest) -> ContestJson:
    return {
        "game": game_json(contest.game),
        "actor": side_json(contest.actor),
        "opponent": side_json(contest.opponent),
    }


def labels_json(labels: Labels) -> LabelsJson:
    return cast(LabelsJson, asdict(labels))


def _scale_json(scale: Scale) -> ScaleJson:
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
def chance_json(chance: Fraction, is_exact: bool = True) -> ChanceJson:
    return {
        "exact": ratio(chance) if is_exact else "",
        "share": float(chance),
        "percent": percent(chance),
        "words": in_words(chance),
    }


def target_json(chance: Fraction) -> TargetJson:
    return {**chance_json(chance), "inOtherTerms": in_other_terms(chance)}


def odds_json(odds: Chances) -> OddsJson:
    return {
        "win": target_json(odds.win),
        "tie": chance_json(odds.tie),
        "lose": chance_json(odds.lose),
    }


def summary_json(contest: Contest) -> Work[SummaryJson]:
    game, odds = contest.game, (yield from chances_of(contest))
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


def pair_json(*games: Mechanic) -> PairJson:
    return {
        "names": list(short_names(*games)),
        "rules": both_in_full(*games),
        "fileStem": "-v-".join(map(file_stem, games)),
    }
