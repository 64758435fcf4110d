"""What a paste, a link or a file would change in a campaign."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.characters.character import Character, Team


class Saved(NamedTuple):
    """A character, with their place in a campaign."""

    character: Character
    team: Team
    is_away: bool = False


@dataclass
class Edits:
    """The characters and encounters to add or replace, by id, and `lines` that say so.

    `aliases` has the id here of each character whom another device knows by a different one.
    """

    characters: dict[str, Saved] = field(default_factory=dict)
    encounters: dict[str, Encounter] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)


def saved_in(campaign: Campaign) -> dict[str, Saved]:
    """Everyone in the campaign, by id, with the party first."""
    party = {
        key: Saved(each, "party", key in campaign.away) for key, each in campaign.party.items()
    }
    return party | {key: Saved(each, "foes") for key, each in campaign.bestiary.items()}


def edited(campaign: Campaign, edits: Edits) -> Campaign:
    """The campaign with these edits made. Raises RulesError if it has no room for them."""
    everyone = saved_in(campaign) | edits.characters
    return replace(
        campaign,
        party={key: each.character for key, each in everyone.items() if each.team == "party"},
        bestiary={key: each.character for key, each in everyone.items() if each.team == "foes"},
        away=tuple(key for key, each in everyone.items() if each.is_away),
        encounters=campaign.encounters | edits.encounters,
    )
