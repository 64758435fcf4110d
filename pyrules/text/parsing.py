"""Numbers and faces, read as people type them."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set

from pyrules.core.checks import as_integer, refusal

FacesInput = str | Iterable[int]

_LONGEST_FIELD = 200
_LONGEST_FACES = 20_000
# Unicode's own NFKC would not do here, since it quietly reads "4²" as 42.
_PLAIN_FORMS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "−‐‑‒–—"), ord("-")),
    **dict(zip(map(ord, "【】"), map(ord, "[]"), strict=True)),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff")),
}
# A hyphen parts two faces only where it could not be a minus sign.
_BETWEEN_FACES = r"(?<=\d)(?:-| - )(?=\d)|[ ,;/|+&、،()\[\]{}]|\band\b|\.$"
# A real d10 marks its top face 0, and percentile dice mark theirs 00, or 00 and 0.
_TOP_FACE_MARKS = {10: ("0",), 100: ("00", "000")}


def plain_signs(text: str) -> str:
    return text.translate(_PLAIN_FORMS).replace("\xa0", " ").replace("\u3000", " ")


def tidy(text: str) -> str:
    """Lower-case text with plain signs and single spaces."""
    return " ".join(plain_signs(text).lower().split())


def field_text(value: object, field: str, allowed: str) -> str:
    """The tidied text of a short, filled-in field."""
    if not isinstance(value, str):
        raise refusal(field, value, "is not a whole number or text", allowed)
    text = tidy(value)
    if not text:
        raise refusal(field, value, "is empty", allowed, f"Enter {allowed}.")
    if len(text) > _LONGEST_FIELD:
        raise refusal(field, value, "is too long", allowed)
    return text


def parse_whole(value: object, field: str, low: int, high: int, allowed: str = "") -> int:
    """Read `9`, `"9"` or `"+9"`."""
    allowed = allowed or f"a whole number from {low} to {high}"
    number = as_integer(value)
    if number is None:
        text = field_text(value, field, allowed)
        if not re.fullmatch(r"[+-]? ?\d+", text):
            raise refusal(field, value, "is not a whole number", allowed)
        number = int(text.replace(" ", ""))
    if not low <= number <= high:
        raise refusal(field, value, "is out of range", allowed)
    return number


def parse_percentage(value: object, field: str) -> float:
    """Read `80`, `82.5`, `"82,5"` or `"80%"`. A whole one is given as an int."""
    allowed = "a percentage from 0 to 100, with at most two decimals"
    typed = repr(value) if isinstance(value, float) else value
    text = field_text(typed, field, allowed).rstrip("% ") if isinstance(typed, str) else ""
    if match := re.fullmatch(r"\+?(\d*)[.,](\d{1,2})", text):
        hundredths = int((match[1] or "0") + match[2].ljust(2, "0"))
        if hundredths > 100 * 100:
            raise refusal(field, value, "is out of range", allowed)
        return hundredths / 100 if hundredths % 100 else hundredths // 100
    if text and not re.fullmatch(r"[+-]? ?\d+", text):
        raise refusal(field, value, "is not a percentage", allowed)
    return parse_whole(text or value, field, 0, 100, allowed)


def parse_faces(value: object, field: str, sides: int, dice: Sequence[int] = ()) -> tuple[int, ...]:
    """Read faces from numbers, or from text such as `5 4 2 1`, `[5, 4, 2, 1]` or `5421`.

    Where the dice differ, `dice` gives the sides of each in turn, and `sides` the most.
    """
    allowed = f"faces from 1 to {sides}, with spaces or commas between them"
    if isinstance(value, str):
        if len(value) > _LONGEST_FACES:
            raise refusal(field, value, "is too long", allowed)
        items: Iterable[object] = _split_faces(value, sides, dice)
    elif isinstance(value, Iterable) and not isinstance(value, Mapping | Set | bytes | type):
        items = value
    else:
        raise refusal(field, value, "is not a list of faces", allowed)
    faces: list[int] = []
    for item in items:
        face = item if type(item) is int else as_integer(item)
        if face is None or not 1 <= face <= sides:
            raise refusal(field, item, f"is not a face of a d{sides}", allowed)
        if len(faces) == _LONGEST_FACES:
            raise refusal(field, faces, "is too long", f"at most {_LONGEST_FACES} faces")
        faces.append(face)
    return tuple(faces)


def _split_faces(text: str, sides: int, dice: Sequence[int]) -> list[int | str]:
    items: list[int | str] = []
    for word in filter(None, re.split(_BETWEEN_FACES, tidy(text))):
        die = dice[len(items)] if len(items) < len(dice) else sides
        if word in _TOP_FACE_MARKS.get(die, ()):
            items.append(die)
        # On a d10 and up, "12" is one face, so runs of digits are not split.
        elif word.isdecimal() and sides < 10:
            items.extend(map(int, word))
        else:
            items.append(int(word) if word.isdecimal() and len(word) < 5 else word)
    return items
