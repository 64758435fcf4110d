"""A kind of record that the product lacks, to show all that a new one takes."""

from typing import Literal, NamedTuple, TypedDict

from pyrules.records.link_spelling.fields import read_code, read_note, split, write_code, write_note
from pyrules.records.page_json.rolls import record_json
from pyrules.records.record_kind import History, Kind
from pyrules.records.sharing import brief_report

FACES = {"h": "Heads", "t": "Tails"}


class Toss(NamedTuple):
    face: str
    note: str

    def __str__(self):
        return f"{self.note}: {self.face}"


class TossJson(TypedDict):
    kind: Literal["toss"]
    face: str


def read(fields):
    (face,), note = split(fields, 1)
    return Toss(read_code(FACES, face, "a face"), read_note(note))


def opened(toss: Toss) -> TossJson:
    return {"kind": "toss", "face": toss.face}


KIND = Kind(
    name="toss",
    holds=Toss,
    links=[(lambda toss: [write_code(FACES, toss.face), *write_note(toss.note)], read)],
    opened=opened,
    report=lambda toss, terminal: brief_report(toss, [], terminal),
    message=lambda toss, markup: [markup.heading("Coin", toss.note), markup.verdict(toss.face)],
    history=History(
        record=lambda toss, link: record_json(link, "Coin", toss.face, toss.note, by_hand=False),
        rows=lambda toss: [{"game": "Coin", "winner": toss.face, "note": toss.note}],
        rolls=lambda toss: [],
    ),
)
