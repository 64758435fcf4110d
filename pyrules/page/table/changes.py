"""Requests from the Table that make and change a scene. The page stores what they give."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any, TypedDict

from pyrules.characters.character import Team, stem_of
from pyrules.characters.notes.reading import read_cast
from pyrules.core.work import Work, as_work, paced
from pyrules.page.request import request
from pyrules.page.sample_casts import PARTIES
from pyrules.page.table.board import (
    BoardJson,
    OpenSceneJson,
    board_json,
    following,
    opened,
    remember,
)
from pyrules.page.table.commands import CommandJson, RecruitJson
from pyrules.records.kinds.cast import MemberJson, character_from
from pyrules.records.links import kind_of, to_link
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.records.page_json.rolls import RollRecordJson
from pyrules.scene import events
from pyrules.scene.forecast.make_fair import rebalanced
from pyrules.scene.joining import likely_sides, likely_teams, likeness_of
from pyrules.scene.scene import Scene, assembled
from pyrules.scene.state import Entry
from pyrules.scene.stored_form import StoredSceneJson, write
from pyrules.scene.wording import attack_in, line_of


class MusterJson(TypedDict):
    """Like characters, by their places in the question, with the side that they are likely on."""

    label: str
    places: list[int]
    side: Team


@request(may_retry=True)
def op_muster(game: GameJson, characters: list[MemberJson]) -> list[MusterJson]:
    """For the GM to pick a scene's sides from: all but those whose skills are for another game."""
    cast, key = list(map(character_from, characters)), game_from(game).key
    rows: dict[object, MusterJson] = {}
    for place, (it, side) in enumerate(zip(cast, likely_teams(cast), strict=True)):
        if not it.skills or any(skill.game == key for skill in it.skills):
            row = rows.setdefault(likeness_of(it), {"label": it.name, "places": [], "side": side})
            row["places"].append(place)
            if len(row["places"]) > 1:
                row["label"] = f"{stem_of(it.name)} ×{len(row['places'])}"
    return list(rows.values())


@request(may_retry=True)
def op_new_scene(
    game: GameJson, name: str, party: list[RecruitJson], foes: list[RecruitJson]
) -> StoredSceneJson:
    scene = _joined(_joined(Scene(game_from(game), name=name), party, "party"), foes, "foes")
    cast = tuple(map(events.Joined, scene.state.members.values()))
    return write(assembled((scene.game, name, cast), (), ()))


@request(may_retry=True)
def op_sample_scene(game: GameJson) -> StoredSceneJson:
    mechanic = game_from(game)
    cast = read_cast(PARTIES[mechanic.key], mechanic)
    return write(Scene(mechanic, *likely_sides(cast), "Goblin ambush"))


@request(may_retry=True)
def op_next_scene(scene: OpenSceneJson, name: str, rested: bool) -> StoredSceneJson:
    return write(opened(scene).next_scene(rested, name))


@request(may_retry=True)
def op_readable_scene(stored: object) -> StoredSceneJson:
    """For an import, or a scene from an earlier release: the same scene as it is stored today."""
    scene = opened({"id": "", "stored": stored, "saved": [], "covered": False})
    for entry in scene.state.entries:
        line_of(entry)  # This reads its links, and so refuses a damaged one.
    return write(scene)


class SceneRollJson(TypedDict):
    id: str
    record: RollRecordJson


class ChangedSceneJson(TypedDict):
    """History gains or rewrites the rolls that are `kept`, and loses those that are `dropped`."""

    stored: StoredSceneJson
    board: BoardJson
    kept: list[SceneRollJson]
    dropped: list[str]


@request(may_retry=False, urgency="roll")
def op_change_scene(scene: OpenSceneJson, command: CommandJson) -> Work[ChangedSceneJson]:
    before = opened(scene)
    if command["do"] in ("undo", "redo", "retake"):
        after: Scene = getattr(before, command["do"])()
    else:
        after = yield from _obeyed(following(before, scene), **command)
    had, has = _rolls_apart(before, after, scene["id"])

    def listed(key: str) -> SceneRollJson:
        roll = has[key]
        history: Any = kind_of(roll).history
        return {"id": key, "record": history.record(roll, to_link(roll))}

    kept = yield from paced([key for key in has if had.get(key) != has[key]], listed)
    return {
        "stored": remember(after),
        "board": board_json(after, scene),
        "kept": kept,
        "dropped": [key for key in had if key not in has],
    }


def _obeyed(scene: Scene, do: str, **arguments: Any) -> Work[Scene]:
    if do == "enter":
        return scene._entered(**arguments)._playing(None)
    if do == "play_round":
        return scene._playing(None)
    if do == "join":
        return as_work(_joined(scene, **arguments))
    if do == "rebalance":
        return as_work(rebalanced(scene, **arguments)[1])
    if do == "under":
        arguments["game"] = game_from(arguments["game"])
    return as_work(getattr(scene, do)(**arguments))


def _joined(scene: Scene, recruits: list[RecruitJson], side: Team) -> Scene:
    return scene._joined_by(
        [(character_from(it["character"]), it.get("side") or side, it["id"]) for it in recruits]
    )


def _rolls_apart(before: Scene, after: Scene, scene_id: str) -> list[dict[str, object]]:
    """The rolls of each, by their ids in History, from the first line in which the two differ."""
    old, new = before._now.entries, after._now.entries
    shared = min(len(old), len(new))
    if old[:shared] != new[:shared]:
        shared = next(at for at in range(shared) if old[at] != new[at])
    return [
        {key: roll for it in entries[shared:] for key, roll in _rolls_in(it, scene_id)}
        for entries in (old, new)
    ]


def _rolls_in(entry: Entry, scene_id: str) -> Iterator[tuple[str, object]]:
    event = entry.event
    for dice in filter(None, (getattr(event, name, None) for name in ("dice", "thrown"))):
        # The same on every device, and after a Redo, so that History never has a roll twice.
        key = sha256(f"{scene_id} {entry.place} {dice.link}".encode()).hexdigest()[:20]
        yield getattr(event, "history_id", "") or key, attack_in(entry) or dice.roll
