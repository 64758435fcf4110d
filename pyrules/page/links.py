"""Requests that open and make links."""

from dataclasses import replace

from pyrules.core.labels import Labels
from pyrules.core.work import Work, as_work
from pyrules.page.request import request
from pyrules.records.kinds.challenge import Challenge
from pyrules.records.links import from_link, kind_of
from pyrules.records.page_json.contests import GameJson, LabelsInputJson, game_from
from pyrules.records.record_kind import Opened
from pyrules.records.sharing import RollTextJson, SharedJson, shared_json, text_json


@request(may_retry=True, urgency="tap")
def op_open(link: str) -> Work[Opened]:
    item = from_link(link)
    return as_work(kind_of(item).opened(item))


@request(may_retry=True)
def op_roll_text(link: str) -> RollTextJson:
    return text_json(from_link(link))


@request(may_retry=True)
def op_challenge_link(
    game: GameJson, opponent: str, hidden: bool, labels: LabelsInputJson
) -> SharedJson:
    """To hide the opposition hides its name and skill too, as in a sealed challenge."""
    words = Labels(**labels)
    shown = replace(words, opponent="", opponent_skill="") if hidden else words
    return shared_json(Challenge(game_from(game), opponent, hidden=hidden, labels=shown))
