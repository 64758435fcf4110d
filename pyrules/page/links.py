"""Requests that open and make links."""

from typing import TypedDict

from pyrules.core.labels import Labels
from pyrules.core.work import Work, as_work
from pyrules.page.request import request
from pyrules.records.kinds.challenge import Challenge
from pyrules.records.links import from_link, open_link
from pyrules.records.page_json.contests import GameJson, LabelsInputJson, game_from
from pyrules.records.record_kind import OpenedLink
from pyrules.records.sharing import SharedJson, chat_message, shared_json
from pyrules.text.markup import BBCODE, MARKDOWN, TEXT


class RollTextJson(TypedDict):
    text: str
    markdown: str
    bbcode: str


@request(may_retry=True, urgency="tap")
def op_open(link: str) -> Work[OpenedLink]:
    kind, record, _link = open_link(link)
    return as_work(kind.page_json(record))


@request(may_retry=True, urgency="tap")
def op_chat_messages(text: str) -> list[str]:
    """Any text that the page sends or copies, as messages that a chat will take."""
    return [message for message in TEXT.messages(text.split("\n")) if message.strip()]


@request(may_retry=True)
def op_roll_text(link: str) -> RollTextJson:
    roll = from_link(link)
    return {
        "text": chat_message(roll, TEXT),
        "markdown": chat_message(roll, MARKDOWN),
        "bbcode": chat_message(roll, BBCODE),
    }


@request(may_retry=True)
def op_challenge_link(game: GameJson, opponent: str, labels: LabelsInputJson) -> SharedJson:
    return shared_json(Challenge(game_from(game), opponent, labels=Labels(**labels)))
