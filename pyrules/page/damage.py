"""Requests about damage."""

from pyrules.combat.attack import strike
from pyrules.combat.damage import damage_text, parse_damage
from pyrules.games.mechanic import Result
from pyrules.page.request import request
from pyrules.records.kinds import attack
from pyrules.records.kinds.roll import ContestRollJson
from pyrules.records.sharing import expected


@request(may_retry=True)
def op_read_damage(text: str) -> str:
    return damage_text(parse_damage(text))


@request(may_retry=False, urgency="roll")
def op_damage(link: str, damage: str, faces: str | None) -> ContestRollJson:
    """The roll at this link, with its damage."""
    roll = expected(link, Result, "a roll that damage can follow")
    return attack.opened(strike(roll, damage, faces=faces))
