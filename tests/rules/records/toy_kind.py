"""A kind of record that the product lacks, to show all that a new one takes."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from pyrules.games.rolls_within import HoldsRolls
from pyrules.records.cli_reports import brief_report
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import take
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import history_row
from pyrules.records.record_kind import HistoryRows, RecordKind

FACES = {"h": "Heads", "t": "Tails"}


@dataclass(frozen=True)
class Toss(HoldsRolls):
    face: str
    note: str

    rolls = ()

    def __str__(self):
        return f"{self.note}: {self.face}"


class TossJson(TypedDict):
    kind: Literal["toss"]
    face: str


def read_toss(fields):
    (face,), note = take(fields, 1)
    return Toss(values.read_code(FACES, face, "a face"), values.read_note(note))


def toss_json(toss: Toss) -> TossJson:
    return {"kind": "toss", "face": toss.face}


KIND = RecordKind(
    name="toss",
    record_type=Toss,
    write_link=lambda toss: [values.write_code(FACES, toss.face), *values.write_note(toss.note)],
    read_link=read_toss,
    page_json=toss_json,
    cli_report=lambda toss, terminal: brief_report(toss, to_link(toss), [], terminal),
    chat_lines=lambda toss, markup: [markup.heading("Coin", toss.note), markup.verdict(toss.face)],
    history=HistoryRows(
        in_list=lambda toss, link: history_row(link, "Coin", toss.face, toss.note, by_hand=False),
        in_csv=lambda toss: [{"game": "Coin", "winner": toss.face, "note": toss.note}],
    ),
)
