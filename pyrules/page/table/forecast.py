"""Requests from the Table about how a scene will go."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from math import ceil, fsum
from typing import TypedDict

from pyrules.analysis.advice import RUNGS, Difficulty
from pyrules.core.numbers import percent
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.table.open_scene import OpenSceneJson, uncovered
from pyrules.records.kinds.fight_view import FightView
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import WordedJson
from pyrules.scene.forecast.forecast import Forecast, Outlook, forecast_work
from pyrules.scene.forecast.make_fair import Change, make_fair_work
from pyrules.scene.forecast.wording import (
    error_text,
    length_text,
    never_certain,
    no_winner_text,
    orders_text,
)
from pyrules.scene.orders import target_of
from pyrules.scene.rebalancing import Lever
from pyrules.scene.scene import Scene
from pyrules.text.wording import how_often, in_words

_MOST_BARS = 12


class ChanceOfJson(TypedDict):
    """`text` is a percentage to as many digits as are known, and `words` says it with none."""

    share: float
    text: str
    words: str


class FallJson(ChanceOfJson):
    name: str


class RoundsBarJson(ChanceOfJson):
    label: str


class ForecastJson(TypedDict):
    """`error` is empty where it is exact. `length` says how long it will take.

    `orders` names any that is not an attack, and `ladder` has the words that it can be made.
    `falls` leaves out those who are down and will stay so.
    """

    headline: WordedJson
    orders: str
    partyWins: ChanceOfJson
    difficulty: Outlook
    ladder: list[Difficulty]
    error: str
    length: WordedJson
    rounds: list[RoundsBarJson]
    falls: list[FallJson]


@request(may_retry=True)
def op_forecast(scene: OpenSceneJson) -> Work[ForecastJson]:
    return (yield from forecast_json(uncovered(scene)))


def forecast_json(now: Scene) -> Work[ForecastJson]:
    found = yield from forecast_work(now)

    def chance(share: Fraction | float, say: Callable[[Fraction], str]) -> ChanceOfJson:
        return chance_json(share, bool(found.error), say)

    last = _last_likely(found.rounds)
    width = ceil(last / _MOST_BARS)
    starts = range(1, last + 1, width)
    wins = chance(found.party_wins, in_words)
    no_winner = no_winner_text(found)
    return {
        "headline": {
            "text": no_winner or f"The party wins {roughly(wins, found)}",
            "words": no_winner or f"{wins['words'].capitalize()} for the party",
        },
        "orders": orders_text(now.state),
        "partyWins": wins,
        "difficulty": found.difficulty,
        "ladder": list(RUNGS),
        "error": error_text(found),
        "length": {"text": length_text(found), "words": length_text(found, in_figures=False)},
        "rounds": [
            {
                **chance(min(max(fsum(found.rounds[start : start + width]), 0.0), 1.0), how_often),
                "label": f"{start}–{start + width - 1}" if width > 1 else f"{start}",
            }
            for start in starts
        ],
        "falls": [
            {**chance(share, how_often), "name": name}
            for name, share in found.falls.items()
            if now.health[name] or share < 1
        ],
    }


def roughly(chance: ChanceOfJson, found: Forecast) -> str:
    """An estimate is "about" so much, unless it is a bound such as ">99%"."""
    text = chance["text"]
    return f"about {text}" if found.error and text[0].isdecimal() else text


def _last_likely(rounds: tuple[float, ...]) -> int:
    """The chart leaves out a tail of under 1 in 100."""
    most = 0.99 * fsum(rounds)
    last = next(number for number, ended in enumerate(accumulate(rounds)) if ended >= most)
    return max(last, 1)


def chance_json(
    share: Fraction | float, is_estimate: bool, say: Callable[[Fraction], str]
) -> ChanceOfJson:
    shown = never_certain(share) if is_estimate else Fraction(share)
    return {
        "share": float(share),
        "text": percent(shown, 0 if is_estimate else 1),
        "words": say(shown),
    }


class FairChangeJson(TypedDict):
    lever: Lever
    by: int
    text: str
    partyWins: ChanceOfJson
    difficulty: Outlook


@request(may_retry=True)
def op_make_fair(
    scene: OpenSceneJson, difficulty: Difficulty, party_wins: float
) -> Work[list[FairChangeJson]]:
    changes = yield from make_fair_work(uncovered(scene), difficulty, party_wins)
    return list(map(fair_change_json, changes))


def fair_change_json(change: Change) -> FairChangeJson:
    return {
        "lever": change.lever,
        "by": change.by,
        "text": change.text,
        "partyWins": chance_json(change.party_wins, True, in_words),
        "difficulty": change.difficulty,
    }


@request(may_retry=True)
def op_duel_link(scene: OpenSceneJson, who: str) -> str:
    """The odds of a fight between someone and their target, from the health that they have."""
    state = uncovered(scene).state
    ours = state.member_named(who)
    theirs = target_of(state, ours)
    if not (theirs and theirs.team != ours.team and state.health[ours.id]):
        raise RulesError(f"{ours.name} is attacking nobody.", "who")
    first = ours.as_fighter(state.game, state.health[ours.id])
    second = theirs.as_fighter(state.game, state.health[theirs.id])
    return to_link(FightView(state.game, first, second))
