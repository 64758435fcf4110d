"""Every kind of record. All else looks a kind up here, and its module is imported on first use."""

import sys
from functools import cache
from importlib import import_module
from typing import Any

from pyrules.core.checks import refusal
from pyrules.records.record_kind import RecordKind

# Each kind's module, by the letter that starts its links. A search imports them in this order, so
# the common and light ones come first.
KINDS = {
    "r": "pyrules.records.kinds.roll",
    "p": "pyrules.records.kinds.throw",
    "c": "pyrules.records.kinds.challenge",
    "h": "pyrules.records.kinds.attack",
    "u": "pyrules.records.kinds.round",
    "g": "pyrules.records.kinds.group",
    "j": "pyrules.records.kinds.lone_throw",
    "k": "pyrules.records.kinds.cast",
    "e": "pyrules.records.kinds.offer",
    "a": "pyrules.records.kinds.answer",
    "q": "pyrules.records.kinds.proof",
    "b": "pyrules.records.kinds.group_offer",
    "f": "pyrules.records.kinds.fight_view",
    "o": "pyrules.records.kinds.odds_view",
    "v": "pyrules.records.kinds.compare_view",
    "w": "pyrules.records.kinds.campaign",
    "t": "pyrules.records.kinds.handout",
}


@cache
def kind_in(module: str) -> RecordKind[Any]:
    kind: RecordKind[Any] = import_module(module).KIND
    return kind


def letter_of(record: object, field: str = "item") -> str:
    """The letter that starts the record's link. `field` names it if it is refused."""
    # A record's kind has most likely been imported, and then no other needs to be.
    for letter, module in sorted(KINDS.items(), key=lambda kind: kind[1] not in sys.modules):
        if isinstance(record, kind_in(module).record_type):
            return letter
    allowed = "a roll of some kind, a challenge, a cast, a campaign or a view"
    raise refusal(field, record, "is no kind of record", allowed)


def kind_of(record: object, field: str = "item") -> RecordKind[Any]:
    return kind_in(KINDS[letter_of(record, field)])


def is_known(header: str) -> bool:
    """Whether this build has the kind and version that a link starts with, such as "r2"."""
    letter, version = header[0], int(header[1:])
    return letter in KINDS and version <= kind_in(KINDS[letter]).newest_version
