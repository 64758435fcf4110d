"""What the page can ask of a scene. Each has the name and arguments of a method of `Scene`."""

from typing import Literal, NotRequired, TypedDict

from pyrules.characters.character import Team
from pyrules.records.kinds.cast import MemberJson
from pyrules.records.page_json.contests import GameJson
from pyrules.scene.forecast.make_fair import Lever
from pyrules.scene.members import BonusOn


class RecruitJson(TypedDict):
    """`id` is the saved character's, or empty for someone who is only in this scene."""

    id: str
    character: MemberJson
    side: NotRequired[Team | None]
    """Where a heading put them, whichever side the rest join."""


class PlainCommandJson(TypedDict):
    do: Literal["play_round", "undo", "redo", "retake", "shuffle"]


class EnterJson(TypedDict):
    do: Literal["enter"]
    faces: str | None


class WhoJson(TypedDict):
    who: str


class PlainWhoJson(WhoJson):
    do: Literal["wait", "leave", "reinforce"]


class AttackOrderJson(WhoJson):
    do: Literal["attack"]
    target: str | None
    skill: str | None


class HealOrderJson(WhoJson):
    do: Literal["heal"]
    target: str
    difficulty: str
    skill: str | None


class DefendJson(WhoJson):
    do: Literal["defend_with"]
    skill: str


class CheckJson(WhoJson):
    """`against` is a difficulty, or another's name and skill."""

    do: Literal["check"]
    skill: str
    against: str | list[str]
    faces: NotRequired[str]
    their_faces: NotRequired[str]


class OwnDiceJson(WhoJson):
    do: Literal["own_dice"]
    rolls_own: bool


class AddBonusJson(WhoJson):
    do: Literal["add_bonus"]
    amount: str
    on: BonusOn
    lasts: Literal["roll"] | int | None
    name: str


class RemoveBonusJson(WhoJson):
    do: Literal["remove_bonus"]
    place: int


class FullHealthJson(WhoJson):
    do: Literal["set_full_health"]
    health: str


class ChangeSideJson(WhoJson):
    do: Literal["change_side"]
    side: Team


class AdjustJson(TypedDict):
    do: Literal["adjust"]
    who: list[str]
    amount: str


class JoinJson(TypedDict):
    do: Literal["join"]
    recruits: list[RecruitJson]
    side: Team


class ReorderJson(TypedDict):
    do: Literal["reorder"]
    turns: list[str]


class RenameJson(TypedDict):
    do: Literal["rename"]
    name: str


class UnderJson(TypedDict):
    do: Literal["under"]
    game: GameJson


class TakeBackJson(TypedDict):
    do: Literal["take_back"]
    line: int


class RebalanceJson(TypedDict):
    """One of the changes that `make_fair` offers, which is no method of `Scene`."""

    do: Literal["rebalance"]
    lever: Lever
    by: int


CommandJson = (
    PlainCommandJson
    | EnterJson
    | PlainWhoJson
    | AttackOrderJson
    | HealOrderJson
    | DefendJson
    | CheckJson
    | OwnDiceJson
    | AddBonusJson
    | RemoveBonusJson
    | FullHealthJson
    | ChangeSideJson
    | AdjustJson
    | JoinJson
    | ReorderJson
    | RenameJson
    | UnderJson
    | TakeBackJson
    | RebalanceJson
)
