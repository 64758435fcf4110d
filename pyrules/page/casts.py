"""Requests about the sample, and about sharing casts."""

from dataclasses import replace

from pyrules.characters.character import Cast, Character, Team, name_key
from pyrules.characters.notes.writing import write_cast
from pyrules.page.request import request
from pyrules.page.sample_adventures import ADVENTURES
from pyrules.records.kinds.cast import CastCharacterJson, character_from
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.records.sharing import SharedJson, shared_json

_MOST_FORMER_NAMES = 5


@request(may_retry=True)
def op_sample_party(game: GameJson) -> str:
    """The sample adventure, as notes to paste."""
    return ADVENTURES[game_from(game).key]


@request(may_retry=True)
def op_character_link(
    member: CastCharacterJson, team: Team, former_names: list[str] | None = None
) -> SharedJson:
    """A friend may still have them under one of their `former_names`, which come oldest first."""
    once_called = tuple(name_key(name) for name in former_names or [] if name)[-_MOST_FORMER_NAMES:]
    return shared_json(Cast((character_from(member),), (team,), once_called=(once_called,)))


@request(may_retry=True)
def op_cast_texts(members: list[CastCharacterJson], sides: list[Team]) -> dict[str, str]:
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
