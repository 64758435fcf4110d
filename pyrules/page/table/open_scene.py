"""The scene that a request is about: reading it as the page stored it, and keeping it at hand."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypedDict

from pyrules.characters.character import Character
from pyrules.core.checks import check_type
from pyrules.errors import RulesError
from pyrules.records.kinds.cast import CastCharacterJson, character_from
from pyrules.scene.old_formats import is_old_format, read_old_format
from pyrules.scene.scene import Scene
from pyrules.scene.stored_form import StoredSceneJson, read, write


class SavedJson(CastCharacterJson):
    id: str


class OpenSceneJson(TypedDict):
    """A stored scene, and the saved characters that it follows. A cover hides foes' figures."""

    id: str
    stored: object
    saved: list[SavedJson]
    covered: bool


_last: list[tuple[Scene, StoredSceneJson]] = []
"""The scene that the page is on, so that a long one is not read and folded anew at each tap."""


def opened(scene: OpenSceneJson) -> Scene:
    stored: Any = scene["stored"]
    check_type("stored", stored, dict[str, object])
    if is_old_format(stored):
        return read_old_format(stored)
    for last, written in _last:
        if all(stored.get(key) == value for key, value in written.items()):
            return last
    found = read(stored)
    remember(found)
    return found


def remember(scene: Scene) -> StoredSceneJson:
    """Keep the scene at hand for the next request, and give its stored form."""
    written = write(scene, *_last)
    _last[:] = [(scene, written)]
    return written


def readable(saved: Iterable[SavedJson]) -> dict[str, Character]:
    """The characters by their ids. One that the rules would refuse is left out."""
    found = {}
    for character in saved:
        with suppress(RulesError):
            found[character["id"]] = character_from(character)
    return found


def following(scene: Scene, asked: OpenSceneJson) -> Scene:
    """One whose saved character has gone follows its namesake, since a merge keeps only one."""
    by_id = {saved["id"]: saved for saved in asked["saved"]}
    by_name = {saved["name"].casefold(): saved for saved in asked["saved"]}
    sources: list[SavedJson] = []
    for member in scene.state.members.values():
        saved = by_id.get(member.source) or by_name.get(member.character.name.casefold())
        if member.source and saved:
            sources.append({**saved, "id": member.source})
    return scene.following(readable(sources))
