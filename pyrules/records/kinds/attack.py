"""`h`: an attack, with its damage. Casts and fights spell their damage as it does."""

from dataclasses import replace
from functools import lru_cache

from pyrules.combat.attack import Attack
from pyrules.combat.damage import damage_text, parse_damage, throw_damage
from pyrules.core.work import Work
from pyrules.games.plain_throw import Throw
from pyrules.records.cli_reports import Report, brief_report
from pyrules.records.kinds.roll import history as roll_history
from pyrules.records.kinds.roll.link import read_roll, write_roll
from pyrules.records.kinds.roll.page import ContestRollJson, roll_json_within
from pyrules.records.kinds.roll.words import chat_lines
from pyrules.records.kinds.throw import throw_tray
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import take
from pyrules.records.link_spelling.old_versions import NO_ARMOUR, NO_FORCES
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.record_kind import CsvRow, HistoryRows, RecordKind
from pyrules.text.handfuls import Handful
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal

_NO_THROW = "x"


def write_attack(attack: Attack) -> list[str]:
    return [values.write_optional(attack.round), *write_harm(attack), *write_roll(attack.roll)]


def write_harm(attack: Attack) -> list[str]:
    faces = _NO_THROW
    if thrown := attack.thrown:
        origin = values.write_code(values.BY_HAND, thrown.by_hand)
        faces = origin + values.write_large_faces(thrown.faces)
    health = values.write_optional(attack.health)
    return [write_damage(attack.damage), faces, health, str(attack.armour)]


def write_damage(damage: str | int) -> str:
    parsed = parse_damage(damage)
    return values.write_handful(parsed) if isinstance(parsed, Handful) else str(parsed)


def read_attack(fields: list[str]) -> Attack:
    (round_field, damage_field, faces, health_field, armour_field), roll = take(fields, 5)
    damage, thrown = _read_damage_and_throw(damage_field, faces)
    health = values.read_optional(health_field, "health")
    round_number = values.read_optional(round_field, "a round")
    armour = values.read_number(armour_field, "armour")
    return Attack(read_roll(roll), damage, thrown, health, round_number, armour)


def read_damage(field: str) -> str:
    if field.isdecimal():
        return str(values.read_number(field, "damage"))
    return field if field == "margin" else damage_text(values.read_handful(field))


@lru_cache(maxsize=256)  # A history repeats the same few throws.
def _read_damage_and_throw(damage_field: str, faces: str) -> tuple[str, Throw | None]:
    damage = read_damage(damage_field)
    if faces == _NO_THROW:
        return damage, None
    by_hand = values.read_code(values.BY_HAND, faces[:1], "an origin")
    thrown = throw_damage(damage, faces=values.read_large_faces(faces[1:]))
    return damage, replace(thrown, by_hand=by_hand)


def list_row(attack: Attack, link: str) -> HistoryRowJson:
    row = roll_history.list_row(attack.roll, link)
    row["verdict"] = str(attack)
    if attack.round:
        row["round"] = attack.round
    return row


def _csv_rows(attack: Attack) -> Work[list[CsvRow]]:
    rows = yield from roll_history.csv_rows(attack.roll)
    return [row | {"total": attack.dealt} for row in rows]


def attack_json(attack: Attack) -> ContestRollJson:
    shown = roll_json_within(attack.roll, list_row(attack, to_link(attack)))
    if attack.is_hit:
        tray = throw_tray(attack.thrown) if attack.thrown else None
        shown["harm"] = {"outcome": attack.outcome, "dealt": attack.dealt, "tray": tray}
    return shown


def _chat_lines(attack: Attack, markup: Markup) -> list[str]:
    lines = chat_lines(attack.roll, markup)
    if attack.is_hit:
        dice = f" {attack.thrown.explanation}" if attack.thrown else ""
        lines.append(markup.verdict(attack.outcome) + dice)
    return lines


def attack_report(attack: Attack, terminal: Terminal) -> Report:
    data, lines = brief_report(attack, to_link(attack), [to_link(attack.roll)], terminal)
    figures = {"dealt": attack.dealt, "stopped": attack.stopped, "left": attack.left}
    return Report(data | figures, lines)


KIND = RecordKind(
    name="attack",
    record_type=Attack,
    write_link=write_attack,
    read_link=read_attack,
    page_json=attack_json,
    cli_report=attack_report,
    chat_lines=_chat_lines,
    history=HistoryRows(list_row, _csv_rows),
    old_versions=[NO_ARMOUR, NO_FORCES],
)
