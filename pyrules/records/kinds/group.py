"""`g`: a group's roll."""

from typing import Literal, TypedDict

from pyrules.core.judgement import LuckyDie
from pyrules.core.side import ROLES
from pyrules.core.work import Work
from pyrules.games.mechanic import Result
from pyrules.games.naming import describe
from pyrules.groups.rolls import GroupRoll
from pyrules.records.cli_reports import Report, brief_report
from pyrules.records.kinds.roll import history as roll_history
from pyrules.records.kinds.roll.link import (
    read_roll,
    with_heading,
    write_heading,
    write_under_heading,
)
from pyrules.records.kinds.roll.page import ContestRollJson, roll_json
from pyrules.records.kinds.roll.words import sides_for_chat
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import join_sections, split_sections
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import HistoryRowJson, history_row
from pyrules.records.record_kind import CsvRow, HistoryRows, RecordKind
from pyrules.text.explanations import origin
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal
from pyrules.text.wording import listed

_THROWS = {"once": "once", "each": "each"}
_WHO_THREW = {"once": "who threw once", "each": "who threw for each"}


class GroupRollJson(TypedDict):
    kind: Literal["group"]
    record: HistoryRowJson
    isShared: bool
    rolls: list[ContestRollJson]
    tied: list[int]
    """The places of those who have yet to throw again."""


def write_group_roll(group: GroupRoll) -> list[str]:
    heading = [values.write_code(_THROWS, group.opponent_throws), *write_heading(group.results[0])]
    return join_sections([heading, *map(write_under_heading, group.results)])


def read_group_roll(fields: list[str]) -> GroupRoll:
    (throws, *heading), *sections = split_sections(fields, 2)
    results = tuple(read_roll(with_heading(heading, section)) for section in sections)
    return GroupRoll(results, values.read_code(_THROWS, throws, "a way of throwing"))


def list_row(group: GroupRoll, link: str) -> HistoryRowJson:
    first = group.results[0]
    name = first.labels.opponent
    against = f"{name} ({first.opponent})" if name else first.opponent
    title = f"{describe(first.game)}, a group v {against}, {_WHO_THREW[group.opponent_throws]}"
    row = history_row(link, title, group.verdict, first.labels.note, _has_real_dice(group))
    return {**row, "origin": _origin(group)}


def _has_real_dice(group: GroupRoll) -> bool:
    return any(result.by_hand for result in group.results)


def _origin(group: GroupRoll) -> str:
    """Where only some of the dice were real, it says whose."""
    origins = {result.by_hand for result in group.results}
    if origins in ({()}, {ROLES}):
        return origin(_has_real_dice(group))
    entered, met_real_dice = [], []
    for number, result in enumerate(group.results, 1):
        name = result.labels.actor or f"Actor {number}"
        if "actor" in result.by_hand:
            entered.append(name)
        if "opponent" in result.by_hand:
            met_real_dice.append(name)
    opponent = group.results[0].labels.opponent or "the opponent"
    if len(met_real_dice) == len(group.results):
        entered.append(opponent)
    elif met_real_dice:
        entered.append(f"{opponent} (against {listed(met_real_dice)})")
    return f"Entered by hand for {listed(entered)}"


def _csv_rows(group: GroupRoll) -> Work[list[CsvRow]]:
    rows = []
    for result in group.results:
        rows += yield from roll_history.csv_rows(result)
    return rows


def group_roll_json(group: GroupRoll) -> GroupRollJson:
    return {
        "kind": "group",
        "record": list_row(group, to_link(group)),
        "isShared": group.shares_a_throw,
        "rolls": list(map(roll_json, group.results)),
        "tied": list(group.tied),
    }


def _chat_lines(group: GroupRoll, markup: Markup) -> list[str]:
    first = group.results[0]
    lines = (_chat_line(result, markup) for result in group.results)
    heading = markup.heading(describe(first.game), first.labels.note)
    return [heading, *lines, markup.verdict(group.verdict)]


def _chat_line(result: Result, markup: Markup) -> str:
    line = f"{' v '.join(sides_for_chat(result, markup))}. {markup.escape(result.verdict)}."
    # Where luck decided, the totals alone would seem to contradict the verdict.
    return f"{line} {result.explanation}" if isinstance(result.reason, LuckyDie) else line


def group_roll_report(group: GroupRoll, terminal: Terminal) -> Report:
    data, lines = brief_report(group, to_link(group), list(map(to_link, group.results)), terminal)
    if _has_real_dice(group):
        lines.append(terminal.quoted(f"{_origin(group)}."))
    return Report(data, lines)


KIND = RecordKind(
    name="group",
    record_type=GroupRoll,
    write_link=write_group_roll,
    read_link=read_group_roll,
    page_json=group_roll_json,
    cli_report=group_roll_report,
    chat_lines=_chat_lines,
    history=HistoryRows(list_row, _csv_rows),
)
