"""`r`: one contest, settled. Attacks, rounds, groups and proofs build on these modules."""

from pyrules.games.mechanic import Result
from pyrules.records.kinds.roll.history import caption, csv_rows, list_row
from pyrules.records.kinds.roll.link import read_roll, write_roll
from pyrules.records.kinds.roll.page import roll_json
from pyrules.records.kinds.roll.words import chat_lines, link_report
from pyrules.records.link_spelling.old_versions import GAME_1, NO_FORCES
from pyrules.records.record_kind import HistoryRows, RecordKind

KIND = RecordKind(
    name="roll",
    record_type=Result,
    write_link=write_roll,
    read_link=read_roll,
    page_json=roll_json,
    cli_report=link_report,
    caption=caption,
    chat_lines=chat_lines,
    history=HistoryRows(list_row, csv_rows),
    old_versions=[GAME_1, NO_FORCES],
)
