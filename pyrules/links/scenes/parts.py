"""What these links share: lists of parts, damage, and one side's part of a roll."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from pyrules.core.labels import Labels
from pyrules.games.mechanic import Result
from pyrules.links.envelope import damaged
from pyrules.links.v1 import fields as v1
from pyrules.links.v2 import roll as r2
from pyrules.links.v2.throw import read_handful, write_handful
from pyrules.scenes.damage import damage_text, parse_damage
from pyrules.text.handfuls import Handful

_BREAK = "-"


def joined(parts: Iterable[list[str]]) -> list[str]:
    return [field for part in parts for field in (_BREAK, *part)][1:]


def parted(fields: list[str], fewest: int) -> list[list[str]]:
    parts = [list(part) for is_break, part in groupby(fields, _BREAK.__eq__) if not is_break]
    if len(parts) < fewest or joined(parts) != fields:
        raise damaged()
    return parts


def write_damage(damage: str | int) -> str:
    read = parse_damage(damage)
    return write_handful(read) if isinstance(read, Handful) else str(read)


def read_damage(field: str) -> str:
    if field.isdecimal():
        return str(v1.read_number(field, "damage"))
    return field if field == "margin" else damage_text(read_handful(field))


def write_optional(number: int | None) -> str:
    return str(number or 0)


def read_optional(field: str, what: str) -> int | None:
    return v1.read_number(field, what) or None


def write_heading(roll: Result) -> list[str]:
    """The game and the note, which every roll of a round or a group has in common."""
    return [*r2.write(roll)[:2], *v1.write_labels(Labels(note=roll.labels.note))]


def write_under_heading(roll: Result) -> list[str]:
    return r2.write(replace(roll, labels=replace(roll.labels, note="")))[2:]


def whole_roll(heading: list[str], rest: list[str]) -> list[str]:
    """The fields of an `r2` link."""
    game, note = v1.split(heading, 2)
    v1.read_note(note)
    return [*game, *rest, *note]
