"""The scene that a request is about: reading it as the page stored it, and keeping it at hand."""

from collections.abc import Iterable
from typing import Any, TypedDict

from pyrules.characters.character import Character
from pyrules.core.checks import check_type
from pyrules.errors import RulesError
from pyrules.records.kinds.campaign_json import SavedJson, readable
from pyrules.scene.following import PartyIds
from pyrules.scene.old_formats import is_old_format, read_old_format
from pyrules.scene.scene import Scene
from pyrules.scene.stored_form import StoredSceneJson, read, write


class OpenSceneJson(TypedDict):
    """A stored scene, and the saved characters that it follows. A cover hides foes' figures."""

    id: str
    stored: object
    saved: list[SavedJson]
    covered: bool


_last: list[tuple[Scene, StoredSceneJson]] = []
"""The scene that the page is on, so that a long one is not read and folded anew at each tap."""


def scene_in(stored: Any) -> Scene:
    check_type("stored", stored, dict[str, object])
    return read_old_format(stored) if is_old_format(stored) else read(stored)


def opened(stored: Any) -> Scene:
    """Like `scene_in`, for the scene that the page is on."""
    check_type("stored", stored, dict[str, object])
    for last, written in _last:
        # The page may raise the version, as it does for any record in a second campaign.
        if all(stored.get(key) == value for key, value in written.items() if key != "v"):
            return last
    found = scene_in(stored)
    remember(found)
    return found


def remember(scene: Scene) -> StoredSceneJson:
    """Keep the scene at hand for the next request, and give its stored form."""
    written = write(scene, *_last)
    _last[:] = [(scene, written)]
    return written


def sources_of(scene: Scene, saved: Iterable[SavedJson]) -> dict[str, Character]:
    """The characters that its members follow, by each member's `source`. A merge passes that on."""
    sources = {member.source for member in scene.state.members.values()}
    found: list[SavedJson] = []
    for character in saved:
        ids = sources.intersection([character["id"], *character.get("mergedFrom", [])])
        found += [{**character, "id": source} for source in ids]
    return readable(found)


def as_it_stands(asked: OpenSceneJson) -> Scene:
    """The scene, caught up with any edits to its characters."""
    return following(opened(asked["stored"]), asked)


def uncovered(asked: OpenSceneJson) -> Scene:
    """The scene as it stands, for an answer that is all about its foes' figures."""
    if asked["covered"]:
        raise RulesError("That would give the covered foes away.", "scene")
    return as_it_stands(asked)


def party_ids(saved: Iterable[SavedJson]) -> PartyIds:
    """One who has no team yet is from an earlier release, whose scenes alone kept their wounds."""
    party = [character for character in saved if character.get("team") == "party"]
    ids: dict[str, str] = {}
    fit = readable(party)
    for character in party:
        if character["id"] in fit:
            ids |= dict.fromkeys(
                [character["id"], *character.get("mergedFrom", [])], character["id"]
            )
    return ids


def following(scene: Scene, asked: OpenSceneJson) -> Scene:
    return scene.following(sources_of(scene, asked["saved"]), party_ids(asked["saved"]))
