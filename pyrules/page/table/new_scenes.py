"""Requests that start a scene, or bring one in from a file. The page stores what they give."""

from typing import NotRequired, TypedDict

from pyrules.characters.character import Team
from pyrules.page.request import request
from pyrules.page.table.open_scene import opened
from pyrules.records.kinds.cast import CastCharacterJson, character_from
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.scene.joining import Newcomer, arrivals
from pyrules.scene.log import Opening, fold
from pyrules.scene.scene import Scene
from pyrules.scene.stored_form import StoredSceneJson, write


class RecruitJson(TypedDict):
    """`id` is the saved character's, or empty for someone who is only in this scene."""

    id: str
    character: CastCharacterJson
    side: NotRequired[Team | None]
    """Where a heading put them, whichever team the rest join."""
    name: NotRequired[str]
    """What they are called in the scene, where that is not the saved character's name."""


def newcomers(recruits: list[RecruitJson], team: Team) -> list[Newcomer]:
    return [
        Newcomer(
            character_from(recruit["character"]),
            recruit.get("side") or team,
            recruit["id"],
            recruit.get("name", ""),
        )
        for recruit in recruits
    ]


@request(may_retry=True)
def op_new_scene(
    game: GameJson, name: str, party: list[RecruitJson], foes: list[RecruitJson]
) -> StoredSceneJson:
    empty = Scene(game_from(game), name=name)
    cast = arrivals(empty.state, newcomers(party, "party") + newcomers(foes, "foes"))
    return write(Scene.from_log(fold(Opening(empty.game, name, cast))))


@request(may_retry=True)
def op_readable_scene(stored: object) -> StoredSceneJson:
    """A scene that was imported, or is in the old format, as it would be stored today."""
    scene = opened(stored)
    for line in scene.state.lines:
        line.sentence()  # This reads its links, and so refuses a damaged one.
    return write(scene)
