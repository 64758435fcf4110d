"""Requests that send a campaign to another device, and that merge one which has come."""

from dataclasses import replace
from hashlib import sha256
from typing import TypedDict

from pyrules.campaign.arrival import Arrival
from pyrules.campaign.campaign import Campaign
from pyrules.campaign.travel import for_players, packed_for_travel, travelling_key
from pyrules.characters.character import Cast, Character, Team, is_copy, name_key, stem_of, teams_of
from pyrules.errors import LinkError
from pyrules.page.request import request
from pyrules.records.kinds.campaign_json import (
    CampaignEditsJson,
    CampaignJson,
    campaign_from,
    edits_json,
    heirs_in,
)
from pyrules.records.links import from_link
from pyrules.records.page_json.contests import GameJson, game_json
from pyrules.records.sharing import SharedJson, shared_json
from pyrules.scene.joining import likely_teams


class NewcomerJson(TypedDict):
    """Someone in the party that came, under the id that they have once it is saved."""

    id: str
    name: str
    about: str


class MergeJson(TypedDict):
    """`older` says what would undo a later edit. `name` and `game` are None unless they change."""

    edits: CampaignEditsJson
    dates: dict[str, dict[str, int]]
    older: list[str]
    name: str | None
    game: GameJson | None
    party: list[NewcomerJson]


@request(may_retry=True)
def op_campaign_link(
    campaign: CampaignJson, dates: dict[str, dict[str, int]], is_for_players: bool
) -> SharedJson:
    """One who is in the party only by a guess may be a foe, and so does not go to players."""
    sent = [it for it in campaign["characters"] if not (is_for_players and it.get("isGuessed"))]
    whole = replace(campaign_from({**campaign, "characters": sent}), dates=dates)
    return shared_json(packed_for_travel(for_players(whole) if is_for_players else whole))


@request(may_retry=True)
def op_travelling_keys(ids: list[str]) -> dict[str, str]:
    """The key that each of these ids has in a link, by which two devices know it for the same."""
    return {each: travelling_key(each) for each in ids}


@request(may_retry=True, urgency="tap")
def op_merge_link(
    link: str, into: CampaignJson, dates: dict[str, dict[str, int]], takes_older: bool
) -> MergeJson:
    """What a campaign's link or file, or a cast's, would change `into`."""
    ours, theirs = replace(campaign_from(into), dates=dates), from_link(link)
    if isinstance(theirs, Cast):
        theirs = _as_campaign(theirs, ours)
    if not isinstance(theirs, Campaign):
        raise LinkError("That link holds no characters.")
    arrival = Arrival(ours, theirs, takes_older, heirs_in(into))
    saved = ours.party.keys() | arrival.edits.characters.keys()
    return {
        "edits": edits_json(arrival.edits),
        "dates": arrival.dates,
        "older": arrival.older,
        "name": arrival.name,
        "game": game_json(arrival.game) if arrival.game else None,
        "party": [
            {"id": arrival.ids[key], "name": each.name, "about": _about(each)}
            for key, each in theirs.party.items()
            if arrival.ids[key] in saved
        ],
    }


def _about(character: Character) -> str:
    skills = [f"{skill.name} {skill.value}" for skill in character.skills]
    health = f"health {character.health_now}/{character.full_health}"
    return ", ".join([*skills, health] if character.health else skills)


def _as_campaign(cast: Cast, ours: Campaign) -> Campaign:
    """A cast's link has no ids, may lack teams, and may have numbered copies of one foe."""
    known: dict[str, Team] = {each.name.casefold(): "foes" for each in ours.bestiary.values()}
    known |= {each.name.casefold(): "party" for each in ours.party.values()}
    teams: dict[Team, dict[str, Character]] = {"party": {}, "foes": {}}
    guesses = likely_teams(cast.characters)
    arriving = zip(cast.characters, teams_of(cast), guesses, cast.once_called, strict=True)
    for character, sent, guess, once_called in arriving:
        team = sent or known.get(character.name.casefold(), guess)
        kind = _kind_of(character, cast) if team == "foes" else character
        key = _id_before_renaming(kind, once_called, ours.team(team))
        teams[team][key or sha256(f"{team} {kind!r}".encode()).hexdigest()[:20]] = kind
    return Campaign(ours.game, teams["party"], teams["foes"])


def _id_before_renaming(
    character: Character, once_called: tuple[str, ...], here: dict[str, Character]
) -> str | None:
    """Whoever here has the latest of their former names, unless someone has their present one."""
    ids = {name_key(each.name): key for key, each in here.items()}
    if name_key(character.name) in ids:
        return None
    return next((ids[name] for name in reversed(once_called) if name in ids), None)


def _kind_of(foe: Character, cast: Cast) -> Character:
    """The "Goblin" whom "Goblin 2" is a copy of. One who differs from the first keeps a number."""
    stem = stem_of(foe.name)
    first = next(each for each in cast.characters if stem_of(each.name) == stem)
    return replace(first, name=stem, wounds=0) if is_copy(first, foe) else replace(foe, wounds=0)
