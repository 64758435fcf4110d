"""`h`: an attack, with its damage."""

from dataclasses import replace
from functools import lru_cache

from pyrules.combat.attack import Attack
from pyrules.core.work import Work
from pyrules.games import plain_throw as plain
from pyrules.games.plain_throw import Throw
from pyrules.records.cli_reports import Report, ReportData
from pyrules.records.kinds import roll, throw
from pyrules.records.link_spelling.fields import (
    BY_HAND,
    read_code,
    read_numbers,
    split,
    write_code,
    write_numbers,
)
from pyrules.records.link_spelling.parts import (
    read_damage,
    read_optional,
    write_damage,
    write_optional,
)
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import RollRecordJson
from pyrules.records.record_kind import History, Kind
from pyrules.records.sharing import brief_report
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal


def write(attack: Attack) -> list[str]:
    return [write_optional(attack.round), *write_harm(attack), *roll.write(attack.roll)]


def write_harm(attack: Attack) -> list[str]:
    thrown = attack.thrown
    faces = write_code(BY_HAND, thrown.by_hand) + write_numbers(thrown.faces) if thrown else "x"
    return [write_damage(attack.damage), faces, write_optional(attack.health)]


def read(fields: list[str]) -> Attack:
    harm, rest = split(fields, 4)
    struck = _read_harm(*harm)
    return Attack(roll.read(rest), *struck)


def skim(fields: list[str], version: int) -> Attack:
    harm, rest = split(fields, 4)
    struck = _read_harm(*harm)
    return Attack(roll.skim(rest), *struck)


def _read_harm(
    number: str, damage: str, faces: str, health: str
) -> tuple[str, Throw | None, int | None, int | None]:
    dealt = _read_dealt(damage, faces)
    return *dealt, read_optional(health, "health"), read_optional(number, "a round")


@lru_cache(maxsize=256)  # A history repeats the same few throws.
def _read_dealt(written: str, faces: str) -> tuple[str, Throw | None]:
    damage = read_damage(written)
    if faces == "x":
        return damage, None
    by_hand = read_code(BY_HAND, faces[:1], "an origin")
    return damage, replace(plain.throw(damage, faces=read_numbers(faces[1:])), by_hand=by_hand)


def record(attack: Attack, link: str) -> RollRecordJson:
    listed = roll.record(attack.roll, link)
    listed["verdict"] = str(attack)
    if attack.round:
        listed["round"] = attack.round
    return listed


def rows(attack: Attack) -> Work[list[ReportData]]:
    return [row | {"total": attack.dealt} for row in (yield from roll.rows(attack.roll))]


def opened(attack: Attack) -> roll.ContestRollJson:
    drawn = roll.drawn(attack.roll, record(attack, to_link(attack)))
    if attack.is_hit:
        tray = throw.tray(attack.thrown) if attack.thrown else None
        drawn["harm"] = {"outcome": attack.outcome, "tray": tray}
    return drawn


def message(attack: Attack, markup: Markup) -> list[str]:
    thrown = f" {attack.thrown.explanation}" if attack.thrown else ""
    harm = [markup.verdict(attack.outcome) + thrown] if attack.is_hit else []
    return [*roll.message(attack.roll, markup), *harm]


def report(attack: Attack, terminal: Terminal) -> Report:
    data, lines = brief_report(attack, [attack.roll], terminal)
    return Report(data | {"dealt": attack.dealt, "left": attack.left}, lines)


KIND = Kind(
    name="attack",
    holds=Attack,
    links=[(write, read)],
    opened=opened,
    report=report,
    message=message,
    history=History(
        record, rows, lambda it: [it.roll, it.thrown] if it.thrown else [it.roll], skim=skim
    ),
)
