"""Dice as the page draws them, and a roll as History lists it."""

from typing import Literal, NotRequired, TypedDict

from pyrules.core.dice import Faces
from pyrules.core.judgement import Fate, Group
from pyrules.core.side import Role, Side
from pyrules.records.page_json.contests import ChanceJson
from pyrules.text.explanations import origin


class DieJson(TypedDict):
    face: int
    value: int
    extra: bool
    sides: NotRequired[int]
    """In a plain throw, whose dice may differ."""


class GroupJson(TypedDict):
    value: int
    dice: list[DieJson]
    fate: Fate
    added: int | None


class TrayJson(TypedDict):
    side: str
    faces: list[int]
    groups: list[GroupJson]


class HistoryRowJson(TypedDict):
    """What the history list shows without asking again. All of it follows from the link."""

    link: str
    title: str
    verdict: str
    winner: Role | Literal["tie"] | None
    note: str
    chance: ChanceJson | None
    origin: str
    byHand: bool
    sealed: NotRequired[bool]
    round: NotRequired[int]
    """Of a scene, whose name is the note."""


class ThrownJson(TypedDict):
    record: HistoryRowJson
    hint: str
    explanation: str
    dieSides: int


def history_row(
    link: str, title: str, verdict: str, note: str, by_hand: tuple[Role, ...] | bool
) -> HistoryRowJson:
    """A row with no winner and no chance, which only a single contest has."""
    return {
        "link": link,
        "title": title,
        "verdict": verdict,
        "winner": None,
        "note": note,
        "chance": None,
        "origin": origin(by_hand),
        "byHand": bool(by_hand),
    }


def tray_json(side: Side, groups: tuple[Group, ...], faces: Faces) -> TrayJson:
    return {"side": side.text, "faces": list(faces), "groups": list(map(_group_json, groups))}


def _group_json(group: Group) -> GroupJson:
    return {
        "value": group.value,
        "dice": [{"face": die.face, "value": die.value, "extra": die.extra} for die in group.dice],
        "fate": group.fate,
        "added": group.added,
    }
