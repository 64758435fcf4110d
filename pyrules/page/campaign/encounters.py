"""Requests about prepared encounters. Each needs only the party, and the kinds that are met."""

from typing import TypedDict

from pyrules.analysis.advice import Difficulty
from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.table.forecast import (
    ChanceOfJson,
    FairChangeJson,
    ForecastJson,
    chance_json,
    fair_change_json,
    forecast_json,
    roughly,
)
from pyrules.page.table.open_scene import OpenSceneJson, uncovered
from pyrules.records.kinds.campaign_json import (
    CampaignJson,
    EncounterJson,
    campaign_from,
    encounter_from,
    encounter_json,
    heirs_in,
)
from pyrules.records.page_json.contests import WordedJson
from pyrules.scene.encounters import (
    adventure_work,
    bonuses_text,
    check_playable,
    encounter_scene,
    likeliest_stop,
    obstacle,
    rebalancing_work,
    through_text,
)
from pyrules.scene.scene import Scene
from pyrules.scene.stored_form import StoredSceneJson, write
from pyrules.text.wording import how_often, in_words


def _read(campaign: CampaignJson, encounter: EncounterJson) -> tuple[Campaign, Encounter]:
    return _fighters_in(campaign, [encounter]), encounter_from(encounter, heirs_in(campaign))


def _fighters_in(campaign: CampaignJson, encounters: list[EncounterJson]) -> Campaign:
    """Only those who will fight are read. None of them may be left out without a word."""
    heirs = heirs_in(campaign)
    kinds = {heirs.get(foe["kind"], foe["kind"]) for each in encounters for foe in each["foes"]}
    needed = [it for it in campaign["characters"] if it.get("team") != "foes" or it["id"] in kinds]
    found = campaign_from({**campaign, "characters": needed, "encounters": []})
    for saved in needed:
        is_read = saved["id"] in found.party or saved["id"] in found.bestiary
        if not (is_read or saved.get("isAway")):
            raise RulesError(f"{saved['name']} cannot be read. Correct their sheet.", "campaign")
    return found


@request(may_retry=True, urgency="tap")
def op_encounter_scene(campaign: CampaignJson, encounter: EncounterJson) -> StoredSceneJson:
    return write(encounter_scene(*_read(campaign, encounter)))


class EncounterForecastJson(TypedDict):
    """With no `forecast`, `obstacle` says why. `bonuses` says what Make it fair gave its foes."""

    forecast: ForecastJson | None
    obstacle: str
    bonuses: str


@request(may_retry=True)
def op_encounter_forecast(
    campaign: CampaignJson, encounter: EncounterJson
) -> Work[EncounterForecastJson]:
    read, prepared = _read(campaign, encounter)
    bonuses = bonuses_text(prepared, read.game)
    if why := obstacle(read, prepared):
        return {"forecast": None, "obstacle": why, "bonuses": bonuses}
    found = yield from forecast_json(encounter_scene(read, prepared))
    return {"forecast": found, "obstacle": "", "bonuses": bonuses}


class EncounterChangeJson(FairChangeJson):
    """`encounter` is the one to store, if this change is chosen."""

    encounter: EncounterJson


@request(may_retry=True)
def op_encounter_make_fair(
    campaign: CampaignJson, encounter: EncounterJson, difficulty: Difficulty
) -> Work[list[EncounterChangeJson]]:
    ways = yield from rebalancing_work(*_read(campaign, encounter), difficulty)
    return [
        {**fair_change_json(change), "encounter": encounter_json(encounter["id"], changed)}
        for change, changed in ways
    ]


class AdventureJson(TypedDict):
    """`fall` says where the party is likeliest to fall.

    With no `partyWins`, the headline says why there is no forecast.
    """

    headline: WordedJson
    partyWins: ChanceOfJson | None
    fall: WordedJson | None


@request(may_retry=True)
def op_adventure_forecast(
    campaign: CampaignJson,
    encounters: list[EncounterJson],
    scenes: list[OpenSceneJson] | None = None,
) -> Work[AdventureJson]:
    """For the encounters in the order given, with no rest. Those with no foes yet are passed by.

    One whose scene is among the unfinished `scenes` is counted from where that stands.
    """
    begun = {scene["id"]: scene for scene in scenes or []}
    fights = [each for each in encounters if each["foes"] or each.get("scene") in begun]
    heirs = heirs_in(campaign)
    prepared: list[Encounter | Scene] = []
    try:
        for each in fights:
            scene = begun.get(each.get("scene", ""))
            prepared.append(uncovered(scene) if scene else encounter_from(each, heirs))
        read = _fighters_in(campaign, fights)
        check_playable(read, prepared)
    except RulesError as error:
        why = error.sentence
        return {"headline": {"text": why, "words": why}, "partyWins": None, "fall": None}
    found = yield from adventure_work(read, prepared)
    wins = chance_json(found.party_wins, bool(found.error), in_words)
    through = through_text(len(fights))
    headline: WordedJson = {
        "text": f"The party gets {through} {roughly(wins, found)} of the time",
        "words": f"{wins['words'].capitalize()} to get {through}",
    }
    fall: WordedJson | None = None
    place = likeliest_stop(found)
    if place is not None and fights[1:]:
        where = f"It is likeliest to fall at {fights[place]['name'] or f'encounter {place + 1}'}"
        stop = chance_json(found.stops[place], bool(found.error), how_often)
        fall = {"text": f"{where} ({stop['text']})", "words": where}
    return {"headline": headline, "partyWins": wins, "fall": fall}
