"""Requests about reading, updating and sharing casts."""

from dataclasses import replace
from typing import TypedDict

from pyrules.characters.character import Cast, Character, Team, free_name, updated
from pyrules.characters.notes.reading import previewed
from pyrules.characters.notes.writing import write_cast
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.sample_casts import PARTIES
from pyrules.page.table.open_scene import SavedJson, readable
from pyrules.records.kinds.cast import CastCharacterJson, cast_json, character_from
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.records.sharing import SharedJson, shared_json


class DoubtJson(TypedDict):
    key: str
    text: str
    fixes: list[str]
    chosen: str


class PreviewJson(TypedDict):
    """With a `problem` there are no members, though a doubt's fix may put it right."""

    members: list[CastCharacterJson]
    sides: list[Team | None]
    doubts: list[DoubtJson]
    problem: str


@request(may_retry=True)
def op_read_cast(game: GameJson, text: str, answers: dict[str, str]) -> PreviewJson:
    """`answers` has the fix that was chosen for each doubt's key."""
    cast, raised = previewed(text, game_from(game), answers)
    doubts: list[DoubtJson] = [
        {"key": doubt.key, "text": str(doubt), "fixes": list(doubt.fixes), "chosen": doubt.chosen}
        for doubt in raised
    ]
    if isinstance(cast, RulesError):
        return {"members": [], "sides": [], "doubts": doubts, "problem": cast.sentence}
    return {"members": cast_json(cast), "sides": list(cast.sides), "doubts": doubts, "problem": ""}


class UpdateJson(TypedDict):
    """`id` is that of a saved namesake, if any. `missing` names their skills that did not come."""

    id: str
    character: CastCharacterJson
    missing: list[str]


@request(may_retry=True)
def op_updates(
    members: list[CastCharacterJson], saved: list[SavedJson], drops_missing: bool
) -> list[UpdateJson]:
    """What saving each member would do: update a saved namesake, or add a new character."""
    arriving = {member["name"].casefold() for member in members}
    namesakes = readable(kept for kept in saved if kept["name"].casefold() in arriving)
    taken = [kept["name"] for kept in saved]
    updates: list[UpdateJson] = []
    for new in map(character_from, members):
        key = _namesake_of(new, namesakes)
        if key:
            character, missing = updated(namesakes.pop(key), new, drops_missing)
        else:
            character, missing = replace(new, name=free_name(new.name, taken)), []
            taken.append(character.name)
        (member,) = cast_json(Cast((character,)))
        updates.append({"id": key, "character": member, "missing": missing})
    return updates


def _namesake_of(new: Character, saved: dict[str, Character]) -> str:
    """The id of a saved character who has this one's name, or "" if there is none."""
    for key, character in saved.items():
        if character.name.casefold() == new.name.casefold():
            return key
    return ""


@request(may_retry=True, urgency="tap")
def op_copy_name(name: str, taken: list[str]) -> str:
    """The name for a copy of a character, numbered as it would be in a scene."""
    return free_name(name, taken)


@request(may_retry=True)
def op_sample_party(game: GameJson) -> str:
    return PARTIES[game_from(game).key]


@request(may_retry=True)
def op_cast_link(members: list[CastCharacterJson]) -> SharedJson:
    return shared_json(Cast(tuple(map(character_from, members))))


@request(may_retry=True)
def op_cast_texts(members: list[CastCharacterJson], sides: list[Team | None]) -> dict[str, str]:
    """By game, since a text holds the skills of one."""
    cast = list(zip(Cast(tuple(map(character_from, members))).characters, sides, strict=True))
    texts = {}
    for game in {skill.game: 0 for member, _ in cast for skill in member.skills} or {"": 0}:
        playing = [(_in_game(member, game), side) for member, side in cast if _plays(member, game)]
        texts[game] = write_cast(Cast(*zip(*playing, strict=True)))
    return texts


def _in_game(character: Character, game: str) -> Character:
    return replace(
        character, skills=tuple(skill for skill in character.skills if skill.game == game)
    )


def _plays(character: Character, game: str) -> bool:
    return bool(_in_game(character, game).skills or not character.skills)
