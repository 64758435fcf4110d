"""`g`: a group's roll."""

from typing import Literal, TypedDict

from pyrules.core.judgement import LuckyDie
from pyrules.core.side import ROLES
from pyrules.core.work import Work, each
from pyrules.games.mechanic import Result
from pyrules.games.naming import describe
from pyrules.groups.rolls import GroupRoll
from pyrules.records.cli_reports import Report, ReportData
from pyrules.records.kinds import roll
from pyrules.records.link_spelling.fields import read_code, write_code
from pyrules.records.link_spelling.parts import joined, parted
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import RollRecordJson, record_json
from pyrules.records.record_kind import History, Kind
from pyrules.records.sharing import brief_report
from pyrules.text.explanations import origin
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal
from pyrules.text.wording import listed

_THROWS = {"once": "once", "each": "each"}
_WHO_THREW = {"once": "who threw once", "each": "who threw for each"}


class GroupRollJson(TypedDict):
    kind: Literal["group"]
    record: RollRecordJson
    isShared: bool
    rolls: list[roll.ContestRollJson]
    tied: list[int]
    """The places of those who have yet to throw again."""


def write(group: GroupRoll) -> list[str]:
    heading = [write_code(_THROWS, group.opponent_throws), *roll.write_heading(group.results[0])]
    return joined([heading, *map(roll.write_under_heading, group.results)])


def read(fields: list[str]) -> GroupRoll:
    (throws, *heading), *parts = parted(fields, 2)
    results = tuple(roll.read(roll.with_heading(heading, part)) for part in parts)
    return GroupRoll(results, read_code(_THROWS, throws, "a way of throwing"))


def record(group: GroupRoll, link: str) -> RollRecordJson:
    first = group.results[0]
    name = first.labels.opponent
    against = f"{name} ({first.opponent})" if name else first.opponent
    title = f"{describe(first.game)}, a group v {against}, {_WHO_THREW[group.opponent_throws]}"
    row = record_json(link, title, group.verdict, first.labels.note, _has_real_dice(group))
    return {**row, "origin": _origin(group)}


def _has_real_dice(group: GroupRoll) -> bool:
    return any(it.by_hand for it in group.results)


def _origin(group: GroupRoll) -> str:
    """Where only some of the dice were real, it says whose."""
    results = group.results
    if {it.by_hand for it in results} in ({()}, {ROLES}):
        return origin(_has_real_dice(group))
    names = [it.labels.actor or f"Actor {at}" for at, it in enumerate(results, 1)]
    whose = [name for name, it in zip(names, results, strict=True) if "actor" in it.by_hand]
    if met := [name for name, it in zip(names, results, strict=True) if "opponent" in it.by_hand]:
        opponent = results[0].labels.opponent or "the opponent"
        whose.append(opponent if met == names else f"{opponent} (against {listed(met)})")
    return f"Entered by hand for {listed(whose)}"


def rows(group: GroupRoll) -> Work[list[ReportData]]:
    return [row for some in (yield from each(group.results, roll.rows)) for row in some]


def shares_a_throw(group: GroupRoll) -> bool:
    return group.opponent_throws == "once"


def opened(group: GroupRoll) -> GroupRollJson:
    return {
        "kind": "group",
        "record": record(group, to_link(group)),
        "isShared": shares_a_throw(group),
        "rolls": list(map(roll.opened, group.results)),
        "tied": list(group.tied),
    }


def message(group: GroupRoll, markup: Markup) -> list[str]:
    first = group.results[0]
    lines = (_line(it, markup) for it in group.results)
    heading = markup.heading(describe(first.game), first.labels.note)
    return [heading, *lines, markup.verdict(group.verdict)]


def _line(result: Result, markup: Markup) -> str:
    line = f"{' v '.join(roll.trays(result, markup))}. {markup.escape(result.verdict)}."
    # Where luck decided, the totals alone would seem to contradict the verdict.
    return f"{line} {result.explanation}" if isinstance(result.reason, LuckyDie) else line


def report(group: GroupRoll, terminal: Terminal) -> Report:
    data, lines = brief_report(group, group.results, terminal)
    real = [terminal.quoted(f"{_origin(group)}.")] if _has_real_dice(group) else []
    return Report(data, [*lines, *real])


KIND = Kind(
    name="group",
    holds=GroupRoll,
    links=[(write, read)],
    opened=opened,
    report=report,
    message=message,
    history=History(record, rows, lambda group: group.results, shares_a_throw),
)
