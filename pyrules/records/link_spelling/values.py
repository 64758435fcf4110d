"""How numbers, sides, dice, faces and text are spelt in links. No spelling may ever change."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from pyrules.core.labels import Labels
from pyrules.core.side import Side
from pyrules.records.link_spelling.envelope import damaged, newer, pack, unpack
from pyrules.sides import Scale
from pyrules.text.handfuls import Handful, parse_handful

Value = TypeVar("Value")

BY_HAND = {"t": False, "h": True}
HIDDEN = {"s": False, "h": True}
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
FACE_OF_DIGIT = bytes.maketrans(DIGITS.encode(), bytes(range(len(DIGITS))))
LABEL_TAGS = {"a": "actor", "o": "opponent", "s": "actor_skill", "t": "opponent_skill", "n": "note"}


def read_code(table: Mapping[str, Value], code: str, what: str) -> Value:
    """`what` names the value in the refusal of a code that is not in the table."""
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


def write_optional(number: int | None) -> str:
    """For a number that is never 0, which can then stand for none."""
    return str(number or 0)


def read_optional(field: str, what: str) -> int | None:
    return read_number(field, what) or None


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
    return "".join(DIGITS[face] for face in faces)


def read_faces(field: str) -> tuple[int, ...]:
    if field.strip(DIGITS):
        raise newer("a face")
    return tuple(field.encode().translate(FACE_OF_DIGIT))


def write_large_faces(faces: Iterable[int]) -> str:
    """For faces that may be too large for one digit."""
    return "-".join(map(str, faces))


def read_large_faces(field: str) -> list[int]:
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


def write_text(tag: str, text: str) -> str:
    """Plain words stay legible under a small tag; other text is packed under a capital."""
    if re.fullmatch(r"[A-Za-z0-9]+( [A-Za-z0-9]+)*", text):
        return tag + text.replace(" ", "-")
    return tag.upper() + pack(text.encode())


def read_text(field: str) -> str:
    """The text that follows the field's tag."""
    tag, spelt = field[:1], field[1:]
    text = read_packed(spelt) if tag.isupper() else spelt.replace("-", " ")
    if not text or write_text(tag.lower(), text) != field:
        raise damaged()
    return text


def write_labels(labels: Labels) -> list[str]:
    texts = {tag: getattr(labels, name) for tag, name in LABEL_TAGS.items()}
    return [write_text(tag, text) for tag, text in texts.items() if text]


def read_labels(fields: Sequence[str], tags: str = "aostn") -> Labels:
    """`tags` are those of the labels that this kind of link has."""
    return _labels_in(tuple(fields), tags)


@lru_cache(maxsize=1024)  # A history repeats the same few names.
def _labels_in(fields: tuple[str, ...], tags: str) -> Labels:
    texts = {}
    for field in fields:
        name = read_code(LABEL_TAGS, field[:1].lower(), "a label")
        texts[name] = read_text(field)
    labels = Labels(**texts)
    if tuple(write_labels(labels)) != fields:
        raise damaged()
    if any(field[0].lower() not in tags for field in fields):
        raise newer("a label")
    return labels


def write_note(note: str) -> list[str]:
    return write_labels(Labels(note=note))


def read_note(fields: Sequence[str]) -> str:
    return read_labels(fields, "n").note
