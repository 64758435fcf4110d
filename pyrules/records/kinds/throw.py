"""`p`: a plain throw. Version 1 holds only d6s."""

from dataclasses import replace
from typing import Literal

from pyrules.core.judgement import Group, die_of
from pyrules.games.plain_throw import Throw, throw
from pyrules.records.cli_reports import Report, ReportData
from pyrules.records.link_spelling.drawing_hint import drawing_hint
from pyrules.records.link_spelling.fields import (
    BY_HAND,
    read_code,
    read_faces,
    read_handful,
    read_note,
    read_numbers,
    read_side,
    split,
    write_code,
    write_faces,
    write_handful,
    write_note,
    write_numbers,
    write_side,
)
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import (
    RollRecordJson,
    ThrownJson,
    TrayJson,
    record_json,
    spaced,
    tray_json,
)
from pyrules.records.record_kind import History, Kind, two_versions
from pyrules.sides import Scale
from pyrules.text.explanations import origin
from pyrules.text.handfuls import parse_handful
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal

_TITLE = "Plain throw"
_D6S = Scale(noun="dice", is_pool=True, low=1, high=100, modifier_limit=99)


class PlainThrowJson(ThrownJson):
    kind: Literal["throw"]
    total: int
    tray: TrayJson


def write(thrown: Throw, version: int) -> list[str]:
    if version == 1:
        dice = [write_side(thrown.dice), write_faces(thrown.faces)]
    else:
        dice = [write_handful(parse_handful(thrown.dice, "dice")), write_numbers(thrown.faces)]
    return [*dice, write_code(BY_HAND, thrown.by_hand), *write_note(thrown.note)]


def read(fields: list[str], version: int) -> Throw:
    (dice, faces, source), rest = split(fields, 3)
    by_hand, note = read_code(BY_HAND, source, "an origin"), read_note(rest)
    if version == 1:
        thrown = throw(read_side(dice, _D6S), faces=read_faces(faces), note=note)
    else:
        thrown = throw(read_handful(dice).as_side(), faces=read_numbers(faces), note=note)
    return replace(thrown, by_hand=by_hand)


def record(thrown: Throw, link: str) -> RollRecordJson:
    title = f"{_TITLE}, {thrown.dice}"
    return record_json(link, title, f"Total {thrown.total}", thrown.note, thrown.by_hand)


def rows(thrown: Throw) -> list[ReportData]:
    dice = {"actor": thrown.dice.text, "actor_faces": spaced(thrown.faces), "total": thrown.total}
    return [{"game": _TITLE, **dice, "origin": origin(thrown.by_hand), "note": thrown.note}]


def opened(thrown: Throw) -> PlainThrowJson:
    link = to_link(thrown)
    return {
        "kind": "throw",
        "record": record(thrown, link),
        "hint": drawing_hint(thrown, link),
        "explanation": thrown.explanation,
        "dieSides": thrown.sides[0],
        "total": thrown.total,
        "tray": tray(thrown),
    }


def tray(thrown: Throw) -> TrayJson:
    dice = tuple(die_of(face, face) for face in thrown.faces)
    group = Group(thrown.total, dice, "counted", thrown.dice.modifier or None)
    drawn = tray_json(thrown.dice, (group,), thrown.faces)
    for die, sides in zip(drawn["groups"][0]["dice"], thrown.sides, strict=True):
        die["sides"] = sides
    return drawn


def message(thrown: Throw, markup: Markup) -> list[str]:
    total = markup.verdict(f"Total {thrown.total}")
    return [markup.heading(_TITLE, thrown.note), f"{total} {thrown.explanation}"]


def report(thrown: Throw, terminal: Terminal) -> Report:
    data = {name: getattr(thrown, name) for name in ("sides", "faces", "total", "note", "by_hand")}
    link, note = to_link(thrown), filter(None, [terminal.quoted(thrown.note)])
    return Report(
        {"dice": thrown.dice.text, **data, "link": link}, [*note, str(thrown), terminal.link(link)]
    )


def _link_report(thrown: Throw, terminal: Terminal) -> Report:
    data, lines = report(thrown, terminal)
    return Report(data, [*lines, f"{origin(thrown.by_hand)}."])


KIND = Kind(
    name="throw",
    holds=Throw,
    links=two_versions(write, read),
    opened=opened,
    report=_link_report,
    message=message,
    history=History(record, rows, lambda thrown: [thrown]),
)
