"""Requests about damage."""

from typing import TypedDict

from pyrules.combat.attack import strike
from pyrules.combat.damage import as_stored, damage_text, parse_damage
from pyrules.games.mechanic import Result
from pyrules.page.request import request
from pyrules.records.kinds.attack import attack_json
from pyrules.records.kinds.roll.page import ContestRollJson
from pyrules.records.links import from_link, from_link_to
from pyrules.text.handfuls import Handful


@request(may_retry=True)
def op_stored_damage(text: str) -> str:
    """Check and tidy the damage in a file, which an earlier release may have written."""
    return damage_text(parse_damage(text))


class DamageDueJson(TypedDict):
    """With `asksFaces`, the page offers to take real dice for it."""

    text: str
    asksFaces: bool


@request(may_retry=True, urgency="tap")
def op_damage_due(link: str, damages: list[str]) -> DamageDueJson | None:
    """The damage that the roll at this link has earned and not yet dealt, if any.

    `damages` are those of the actor's skills, in the order in which they were added.
    """
    roll = from_link(link)
    if not damages or not isinstance(roll, Result) or roll.winner != "actor":
        return None
    # Whoever threw real dice to hit will want to throw them for damage.
    is_thrown = isinstance(parse_damage(damages[0]), Handful)
    return {"text": damages[0], "asksFaces": is_thrown and "actor" in roll.by_hand}


@request(may_retry=False, urgency="roll")
def op_damage(link: str, damage: str, faces: str | None, armour: int) -> ContestRollJson:
    """The roll at this link, with a saved skill's damage, less the opponent's `armour`."""
    roll = from_link_to(link, Result, "a roll that damage can follow")
    return attack_json(strike(roll, as_stored(damage), faces=faces, armour=armour))
