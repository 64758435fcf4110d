"""How games, sides, faces and text are written inside a link."""

import re
from collections.abc import Iterator, Sequence

from pyrules.contest import Contest
from pyrules.errors import LinkError
from pyrules.labels import Labels
from pyrules.links.envelope import pack, unpack
from pyrules.mechanic import Mechanic
from pyrules.registry import MECHANICS
from pyrules.sides import Scale, Side

_FACE_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LABEL_TAGS = {
    "a": "actor",
    "o": "opponent",
    "s": "actor_skill",
    "t": "opponent_skill",
    "n": "note",
}


def unknown(what: str) -> LinkError:
    """For a link that passes its check, yet names what this version has never heard of."""
    return LinkError(f"This link uses {what} from a newer version. Update to open it.", "newer")


def write_game(game: Mechanic) -> list[str]:
    codes = (option.choice(game.options[option.name]).code for option in game.OPTIONS)
    return [game.code, "".join(codes)]


def read_game(fields: Iterator[str]) -> Mechanic:
    code, option_codes = next(fields), next(fields)
    mechanic = next((known for known in MECHANICS if known.code == code), None)
    if mechanic is None:
        raise unknown("a game")
    options = {
        option.name: choice.value
        for option, letter in zip(mechanic.OPTIONS, option_codes, strict=False)
        for choice in option.choices
        if choice.code == letter
    }
    if len(options) < len(option_codes):
        raise unknown("a rule option")
    return mechanic(**options)


def write_side(side: Side) -> str:
    sign = "p" if side.modifier > 0 else "m"
    return f"{side.level}{sign}{abs(side.modifier)}" if side.modifier else str(side.level)


def read_side(field: str, scale: Scale) -> Side:
    level, _, modifier = field.replace("m", "p-").partition("p")
    return scale.side(int(level), int(modifier or 0))


def write_contest(contest: Contest) -> list[str]:
    return [*write_game(contest.game), write_side(contest.actor), write_side(contest.opponent)]


def read_contest(fields: Iterator[str]) -> Contest:
    game = read_game(fields)
    return Contest(game, read_side(next(fields), game.scale), read_side(next(fields), game.scale))


def write_faces(faces: Sequence[int]) -> str:
    return "".join(_FACE_DIGITS[face] for face in faces)


def read_faces(field: str) -> list[int]:
    return [_FACE_DIGITS.index(digit) for digit in field]


def write_labels(labels: Labels) -> list[str]:
    """Plain words stay legible under a small tag; other text is packed under a capital."""
    texts = {tag: getattr(labels, name) for tag, name in _LABEL_TAGS.items()}
    return [
        tag + text.replace(" ", "-")
        if re.fullmatch(r"[A-Za-z0-9]+( [A-Za-z0-9]+)*", text)
        else tag.upper() + pack(text.encode())
        for tag, text in texts.items()
        if text
    ]


def read_labels(fields: Iterator[str]) -> Labels:
    texts = {}
    for field in fields:
        tag, text = field[0], field[1:]
        if tag.lower() not in _LABEL_TAGS:
            raise unknown("a label")
        texts[_LABEL_TAGS[tag.lower()]] = (
            unpack(text).decode() if tag.isupper() else text.replace("-", " ")
        )
    return Labels(**texts)
