"""`u`: a round of a scene."""

from typing import Literal, TypedDict

from pyrules.combat.round import Round
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report
from pyrules.records.kinds import attack, roll
from pyrules.records.link_spelling.fields import split
from pyrules.records.link_spelling.parts import joined, parted, write_optional
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import RollRecordJson
from pyrules.records.record_kind import Kind
from pyrules.records.sharing import brief_report
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal


class RoundJson(TypedDict):
    kind: Literal["round"]
    title: str
    rules: str
    attacks: list[RollRecordJson]


def write(made: Round) -> list[str]:
    first = made.attacks[0]
    heading = [write_optional(first.round), *roll.write_heading(first.roll)]
    parts = ([*attack.write_harm(it), *roll.write_under_heading(it.roll)] for it in made.attacks)
    return joined([heading, *parts])


def read(fields: list[str]) -> Round:
    (number, *heading), *parts = parted(fields, 2)
    whole = (
        [number, *harm, *roll.with_heading(heading, rest)]
        for harm, rest in (split(part, 3) for part in parts)
    )
    return Round(tuple(map(attack.read, whole)))


def opened(made: Round) -> RoundJson:
    records = [attack.record(it, to_link(it)) for it in made.attacks]
    rules = describe(made.attacks[0].roll.game)
    return {"kind": "round", "title": made.title, "rules": rules, "attacks": records}


def message(made: Round, markup: Markup) -> list[str]:
    title, *attacks = (markup.escape(str(it)) for it in (made.title, *made.attacks))
    return [markup.bold.format(title), *attacks]


def report(made: Round, terminal: Terminal) -> Report:
    return brief_report(made, [it.roll for it in made.attacks], terminal)


KIND = Kind("round", Round, [(write, read)], opened, report, message=message)
