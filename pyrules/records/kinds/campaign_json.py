"""A campaign as the page stores it, and the edits that the page is asked to store."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NotRequired, TypedDict, cast

from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.campaign.edits import Edits, Saved, edited, saved_in
from pyrules.characters.character import Cast, Character, Team
from pyrules.errors import RulesError
from pyrules.records.kinds.cast import CastCharacterJson, cast_json, character_from
from pyrules.records.page_json.contests import GameJson, game_from, game_json


class SavedJson(CastCharacterJson):
    id: str
    mergedFrom: NotRequired[list[str]]
    """The ids of the namesakes that were merged into this one."""
    team: NotRequired[Team]
    """The foes are the bestiary. Someone with no team is in the party."""
    isAway: NotRequired[bool]
    isGuessed: NotRequired[bool]
    """Whether they are in the party only by a guess, which the GM has yet to confirm."""


class FoeCountJson(TypedDict):
    """`kind` is the id of a character in the bestiary."""

    kind: str
    count: int


class EncounterJson(TypedDict):
    """The bonuses are from Make it fair, and `scene` is the id of the scene that it last became."""

    id: str
    name: str
    note: str
    place: float
    foes: list[FoeCountJson]
    attackBonus: NotRequired[int]
    defenseBonus: NotRequired[int]
    healthBonus: NotRequired[int]
    scene: NotRequired[str]


class CampaignJson(TypedDict):
    """The party takes its turns in the order of the `characters`."""

    id: str
    name: str
    game: GameJson
    characters: list[SavedJson]
    encounters: list[EncounterJson]


class CampaignEditsJson(TypedDict):
    """Records to add or replace. `merged` has the id that is kept for each that goes."""

    characters: list[SavedJson]
    encounters: list[EncounterJson]
    merged: dict[str, str]
    lines: list[str]


def readable(saved: Iterable[SavedJson]) -> dict[str, Character]:
    """The characters by their ids. One that the rules would refuse is left out."""
    found = {}
    for character in saved:
        with suppress(RulesError):
            found[character["id"]] = character_from(character)
    return found


def campaign_from(campaign: CampaignJson) -> Campaign:
    """A record that the rules would refuse is left out, so that it does not hold up the rest."""
    characters, edits = readable(campaign["characters"]), Edits()
    for saved in campaign["characters"]:
        if character := characters.get(saved["id"]):
            team = saved.get("team", "party")
            is_away = team == "party" and saved.get("isAway", False)
            edits.characters[saved["id"]] = Saved(character, team, is_away)
    heirs = heirs_in(campaign)
    for encounter in campaign["encounters"]:
        with suppress(RulesError):
            edits.encounters[encounter["id"]] = encounter_from(encounter, heirs)
    empty = Campaign(game_from(campaign["game"]), name=campaign["name"], id=campaign["id"])
    return edited(empty, edits)


def heirs_in(campaign: CampaignJson) -> dict[str, str]:
    """For each character that was merged into another, the id of that other."""
    here = {saved["id"] for saved in campaign["characters"]}
    heirs: dict[str, str] = {}
    for saved in campaign["characters"]:
        heirs |= {gone: saved["id"] for gone in saved.get("mergedFrom", []) if gone not in here}
    return heirs


def encounter_from(encounter: EncounterJson, heirs: Mapping[str, str]) -> Encounter:
    foes: Counter[str] = Counter()
    for foe in encounter["foes"]:
        foes[heirs.get(foe["kind"], foe["kind"])] += foe["count"]
    return Encounter(
        encounter["name"],
        foes,
        encounter["note"],
        attack_bonus=encounter.get("attackBonus", 0),
        defense_bonus=encounter.get("defenseBonus", 0),
        health_bonus=encounter.get("healthBonus", 0),
        place=encounter["place"],
        scene=encounter.get("scene", ""),
    )


def campaign_json(campaign: Campaign) -> CampaignJson:
    return {
        "id": campaign.id,
        "name": campaign.name,
        "game": game_json(campaign.game),
        "characters": [saved_json(key, saved) for key, saved in saved_in(campaign).items()],
        "encounters": [encounter_json(key, each) for key, each in campaign.encounters.items()],
    }


def edits_json(edits: Edits) -> CampaignEditsJson:
    return {
        "characters": [saved_json(key, saved) for key, saved in edits.characters.items()],
        "encounters": [encounter_json(key, each) for key, each in edits.encounters.items()],
        "merged": edits.aliases,
        "lines": edits.lines,
    }


def saved_json(key: str, saved: Saved) -> SavedJson:
    (character,) = cast_json(Cast((saved.character,)))
    record = cast(SavedJson, {**character, "id": key, "team": saved.team})
    if saved.is_away:
        record["isAway"] = True
    return record


def encounter_json(key: str, encounter: Encounter) -> EncounterJson:
    record: EncounterJson = {
        "id": key,
        "name": encounter.name,
        "note": encounter.note,
        "place": encounter.place,
        "foes": [{"kind": kind, "count": count} for kind, count in encounter.foes.items()],
    }
    if encounter.attack_bonus:
        record["attackBonus"] = encounter.attack_bonus
    if encounter.defense_bonus:
        record["defenseBonus"] = encounter.defense_bonus
    if encounter.health_bonus:
        record["healthBonus"] = encounter.health_bonus
    if encounter.scene:
        record["scene"] = encounter.scene
    return record
