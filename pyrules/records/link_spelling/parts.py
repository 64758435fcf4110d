"""What the links of scenes and sealed rolls share: lists of parts, damage and optional numbers."""

from collections.abc import Iterable
from itertools import groupby

from pyrules.combat.damage import damage_text, parse_damage
from pyrules.records.link_spelling.envelope import damaged
from pyrules.records.link_spelling.fields import read_handful, read_number, write_handful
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
        return str(read_number(field, "damage"))
    return field if field == "margin" else damage_text(read_handful(field))


def write_optional(number: int | None) -> str:
    return str(number or 0)


def read_optional(field: str, what: str) -> int | None:
    return read_number(field, what) or None
