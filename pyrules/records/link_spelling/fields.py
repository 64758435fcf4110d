"""How sides, dice, faces and text are written in links. A released spelling never changes.

A link that gets this far is intact. So a value that these tables lack is "newer", and only a
missing field, or a known value spelt as no writer spells it, is "damaged".
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from pyrules.core.labels import NO_LABELS, Labels
from pyrules.core.side import Side
from pyrules.records.link_spelling.envelope import damaged, newer, pack, unpack
from pyrules.sides import Scale
from pyrules.text.handfuls import Handful, parse_handful

Value = TypeVar("Value")

BY_HAND = {"t": False, "h": True}
HIDDEN = {"s": False, "h": True}
_FACES = {digit: face for face, digit in enumerate("0123456789abcdefghijklmnopqrstuvwxyz")}
_FACE_DIGITS = dict(enumerate(_FACES))
LABEL_TAGS = {"a": "actor", "o": "opponent", "s": "actor_skill", "t": "opponent_skill", "n": "note"}


def split(fields: list[str], count: int) -> tuple[list[str], list[str]]:
    """The fields that a kind always has, and those after them."""
    if len(fields) < count:
        raise damaged()
    return fields[:count], fields[count:]


def exactly(fields: list[str], count: int) -> list[str]:
    known, extra = split(fields, count)
    if extra:
        raise newer("a field")
    return known


def read_code(table: Mapping[str, Value], code: str, what: str) -> Value:
    if code not in table:
        raise newer(what) if code else damaged()
    return table[code]


def write_code(table: Mapping[str, Value], value: Value) -> str:
    return {known: code for code, known in table.items()}[value]


def read_number(field: str, what: str) -> int:
    if not field.isdecimal():
        raise newer(what) if field else damaged()
    if field != str(int(field)):
        raise damaged()
    return int(field)


def write_side(side: Side) -> str:
    sign = "p" if side.modifier > 0 else "m"
    return f"{side.level}{sign}{abs(side.modifier)}" if side.modifier else str(side.level)


def read_side(field: str, scale: Scale) -> Side:
    match = re.fullmatch(r"([0-9]+)(?:([pm])([0-9]+))?", field)
    if not match:
        raise newer("a kind of side") if field else damaged()
    level, sign, amount = match.groups("0")
    side = scale.side(int(level), -int(amount) if sign == "m" else int(amount))
    if write_side(side) != field:
        raise damaged()
    if side.modifier and not scale.modifier_limit:
        raise newer("a modifier")
    return side


def write_faces(faces: Iterable[int]) -> str:
    return "".join(_FACE_DIGITS[face] for face in faces)


def read_faces(field: str) -> tuple[int, ...]:
    try:
        return tuple(map(_FACES.__getitem__, field))
    except KeyError as error:
        raise newer("a face") from error


def write_numbers(faces: Iterable[int]) -> str:
    """For faces that may be too large for one digit."""
    return "-".join(map(str, faces))


def read_numbers(field: str) -> list[int]:
    return [read_number(face, "a face") for face in field.split("-")]


def write_handful(handful: Handful) -> str:
    return handful.as_side().text.replace("+", "p").replace("-", "m")


def read_handful(field: str) -> Handful:
    if not re.fullmatch("[0-9dpm]+", field):
        raise newer("a kind of dice") if field else damaged()
    handful = parse_handful(field.replace("p", "+").replace("m", "-"), "dice")
    if write_handful(handful) != field:
        raise damaged()
    return handful


def read_bytes(field: str, length: int) -> bytes:
    try:
        data = unpack(field)
    except ValueError as error:
        raise damaged() from error
    if len(data) != length or pack(data) != field:
        raise damaged()
    return data


def read_packed(field: str) -> str:
    try:
        text = unpack(field).decode()
    except ValueError as error:
        raise damaged() from error
    if pack(text.encode()) != field:
        raise damaged()
    return text


def write_labels(labels: Labels) -> list[str]:
    """Plain words stay legible under a small tag; other text is packed under a capital."""
    texts = {tag: getattr(labels, name) for tag, name in LABEL_TAGS.items()}
    return [
        tag + text.replace(" ", "-")
        if re.fullmatch(r"[A-Za-z0-9]+( [A-Za-z0-9]+)*", text)
        else tag.upper() + pack(text.encode())
        for tag, text in texts.items()
        if text
    ]


def read_labels(fields: Sequence[str], tags: str = "aostn") -> Labels:
    """`tags` are those of the labels that this kind of link has."""
    if not fields:
        return NO_LABELS
    texts = {}
    for field in fields:
        tag, text = field[:1], field[1:]
        name = read_code(LABEL_TAGS, tag.lower(), "a label")
        texts[name] = read_packed(text) if tag.isupper() else text.replace("-", " ")
    labels = Labels(**texts)
    if write_labels(labels) != fields:
        raise damaged()
    if any(field[0].lower() not in tags for field in fields):
        raise newer("a label")
    return labels


def write_note(note: str) -> list[str]:
    return write_labels(Labels(note=note))


def read_note(fields: Sequence[str]) -> str:
    return read_labels(fields, "n").note
