"""`u`: a round of a scene."""

from typing import Literal, TypedDict

from pyrules.combat.round import Round
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, brief_report
from pyrules.records.kinds.attack import list_row, read_attack, write_harm
from pyrules.records.kinds.roll.link import with_heading, write_heading, write_under_heading
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import join_sections, split_sections, take
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.record_kind import RecordKind
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal


class RoundJson(TypedDict):
    kind: Literal["round"]
    title: str
    rules: str
    attacks: list[HistoryRowJson]


def write_round(played: Round) -> list[str]:
    first = played.attacks[0]
    sections = [[values.write_optional(first.round), *write_heading(first.roll)]]
    for attack in played.attacks:
        sections.append([*write_harm(attack), *write_under_heading(attack.roll)])
    return join_sections(sections)


def read_round(fields: list[str]) -> Round:
    (number, *heading), *sections = split_sections(fields, 2)
    attacks = []
    for section in sections:
        harm, roll = take(section, 3)
        attacks.append(read_attack([number, *harm, *with_heading(heading, roll)]))
    return Round(tuple(attacks))


def round_json(played: Round) -> RoundJson:
    rows = [list_row(attack, to_link(attack)) for attack in played.attacks]
    rules = describe(played.attacks[0].roll.game)
    return {"kind": "round", "title": played.title, "rules": rules, "attacks": rows}


def _chat_lines(played: Round, markup: Markup) -> list[str]:
    attacks = [markup.escape(str(attack)) for attack in played.attacks]
    return [markup.bold.format(markup.escape(played.title)), *attacks]


def round_report(played: Round, terminal: Terminal) -> Report:
    roll_links = [to_link(attack.roll) for attack in played.attacks]
    return brief_report(played, to_link(played), roll_links, terminal)


KIND = RecordKind(
    name="round",
    record_type=Round,
    write_link=write_round,
    read_link=read_round,
    page_json=round_json,
    cli_report=round_report,
    chat_lines=_chat_lines,
)
