"""The request that gives a place in the campaign to characters who were saved with no team.

Releases before campaigns saved a card for each of Goblin 1 to 6, and kept wounds only in scenes.
The answer depends on nothing but the question, so two tabs or two devices agree on it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Literal, TypedDict

from pyrules.characters.character import USUAL_HEALTH, Character, Team, is_copy, stem_of
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.table.open_scene import scene_in
from pyrules.page.table.teams import ever_in
from pyrules.records.kinds.campaign_json import (
    CampaignEditsJson,
    EncounterJson,
    SavedJson,
    readable,
)
from pyrules.scene.joining import likely_teams
from pyrules.scene.scene import Scene

Pick = Literal["party", "foes", "out"]


class OldSceneJson(TypedDict):
    id: str
    stored: object


@request(may_retry=True, urgency="tap")
def op_tidy_old_data(
    saved: list[SavedJson],
    picked: dict[str, Pick],
    scenes: list[OldSceneJson],
    open_scene: str,
    place: float,
) -> Work[CampaignEditsJson]:
    """`picked` is where the GM last put each character, and `scenes` has the newest first.

    `place` is where an encounter goes, if the foes who were picked make one.
    """
    read: dict[str, Scene] = {}
    for scene in scenes:
        with suppress(RulesError):  # One damaged scene must not hold up the rest.
            read[scene["id"]] = scene_in(scene["stored"])
        yield None
    old = {each["id"]: each.copy() for each in saved if "team" not in each}
    heirs = {gone: each["id"] for each in saved for gone in each.get("mergedFrom", [])}
    characters = readable(saved)
    _give_teams(old, saved, picked, _teams_in(list(read.values()), heirs))
    played = _latest_played_first(read, open_scene)
    for key, record in old.items():
        if record["team"] == "foes":
            record.pop("wounds", None)
            continue
        if picked.get(key) == "out":
            record["isAway"] = True
        _take_health(record, played, heirs)

    foes = [key for key, record in old.items() if record["team"] == "foes"]
    kinds = sorted(each["id"] for each in saved if each.get("team") == "foes")
    merged = _copies_among(foes, kinds, characters)
    _drop_numbers(old, merged, saved)
    waiting = sorted(key for key in foes if picked.get(key) != "out")
    counts = Counter(merged.get(key, key) for key in waiting)
    encounters = []
    if any(picked.get(key) == "foes" or key in merged for key in waiting):
        encounters.append(_encounter(waiting, counts, read, place))
    kept = [old[key] for key in sorted(old) if key not in merged]
    return {"characters": kept, "encounters": encounters, "merged": merged, "lines": []}


def _teams_in(scenes: Sequence[Scene], heirs: Mapping[str, str]) -> dict[str, Team]:
    """The team that each saved character was last on."""
    teams: dict[str, Team] = {}
    for scene in scenes:
        for member in ever_in(scene):
            teams.setdefault(heirs.get(member.source, member.source), member.team)
    return teams


def _give_teams(
    old: Mapping[str, SavedJson],
    saved: Sequence[SavedJson],
    picked: Mapping[str, Pick],
    in_scenes: Mapping[str, Team],
) -> None:
    """With no pick and no scene to go by, the foes are copies, and those numbered like a foe.

    Anyone else may be a lone foe, so their place in the party is marked as a guess.
    """
    characters = readable(old.values())
    guesses = dict(zip(characters, likely_teams(list(characters.values())), strict=True))
    guessed = []
    for key, record in old.items():
        pick = picked.get(key, "out")
        if pick != "out":
            record["team"] = pick
        elif key in in_scenes:
            record["team"] = in_scenes[key]
        else:
            record["team"] = guesses.get(key, "party")
            guessed.append(record)
    everyone = [*saved, *old.values()]
    stems = {stem_of(each["name"]) for each in everyone if each.get("team") == "foes"}
    for record in guessed:
        if stem_of(record["name"]) in stems - {record["name"]}:
            record["team"] = "foes"
        elif record["team"] == "party":
            record["isGuessed"] = True


def _latest_played_first(scenes: Mapping[str, Scene], open_scene: str) -> list[Scene]:
    """A scene that was only prepared says nothing of anyone's wounds, unless it is the open one."""
    played = [scene for key, scene in scenes.items() if key == open_scene or _has_begun(scene)]
    in_hand = scenes.get(open_scene)
    if in_hand and _has_begun(in_hand) and not in_hand.is_over:
        return [in_hand, *played]
    return played


def _has_begun(scene: Scene) -> bool:
    is_anyone_hurt = any(joined.wounds for joined in scene.log.opening.cast)
    return bool(scene.round or scene.state.lines or is_anyone_hurt)


def _take_health(record: SavedJson, scenes: Sequence[Scene], heirs: Mapping[str, str]) -> None:
    """A full health that was set in the scene is taken too, unless the sheet's changed since."""
    for scene in scenes:
        for member in scene.state.team("party"):
            if heirs.get(member.source, member.source) != record["id"]:
                continue
            on_sheet, full = record.get("health"), member.full_health
            was_set = full != member.character.full_health and on_sheet == member.character.health
            if was_set or (on_sheet is None and not member.follows_health):
                record["health"] = full
            health = scene.state.health[member.id]
            if not health or (scene.round and not scene.is_over):
                # They go on with the health that they have now, whatever the sheet's full one is.
                full = record.get("health", USUAL_HEALTH)
            if health < full:
                record["wounds"] = full - health
            return


def _copies_among(
    foes: Sequence[str], kinds: Sequence[str], characters: Mapping[str, Character]
) -> dict[str, str]:
    """For each foe who is just like one of the `kinds` or an earlier foe, the id of that one."""
    fit = {key: replace(character, wounds=0) for key, character in characters.items()}
    in_order = sorted(fit.keys() & foes, key=lambda key: (len(fit[key].name), fit[key].name, key))
    by_stem: dict[str, list[str]] = {}
    merged = {}
    for key in [*(kind for kind in kinds if kind in fit), *in_order]:
        others = by_stem.setdefault(stem_of(fit[key].name).casefold(), [])
        alike = [other for other in others if is_copy(fit[other], fit[key])]
        if alike and key not in kinds:
            merged[key] = alike[0]
        else:
            others.append(key)
    return merged


def _drop_numbers(
    old: Mapping[str, SavedJson], merged: Mapping[str, str], saved: Sequence[SavedJson]
) -> None:
    """Goblin 1 becomes Goblin, if that name is free. The kind with most copies has first claim."""
    taken = {each["name"].casefold() for each in saved}
    for key, _ in Counter(sorted(merged.values())).most_common():
        if key in old and (stem := stem_of(old[key]["name"])).casefold() not in taken:
            old[key]["name"] = stem
            taken.add(stem.casefold())


def _encounter(
    foes: Sequence[str], counts: Counter[str], scenes: Mapping[str, Scene], place: float
) -> EncounterJson:
    """If these very foes already have a scene, the encounter is that scene's.

    One that is under way comes before any other, so that the Table leads back to it.
    """
    encounter: EncounterJson = {
        "id": sha256(" ".join(foes).encode()).hexdigest()[:18],
        "name": "Next scene",
        "note": "",
        "place": place,
        "foes": [{"kind": kind, "count": count} for kind, count in counts.items()],
    }
    under_way = [(key, scene) for key, scene in scenes.items() if scene.round and not scene.is_over]
    for key, scene in [*under_way, *scenes.items()]:
        if {member.source for member in ever_in(scene) if member.team == "foes"} >= set(foes):
            return {**encounter, "name": scene.name, "scene": key}
    return encounter
