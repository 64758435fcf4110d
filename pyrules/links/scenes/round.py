"""`u1`: a round of a scene."""

from pyrules.links.scenes import attack, parts
from pyrules.links.v1 import fields as v1
from pyrules.scenes.rounds import Round

HOLDS = Round


def write(made: Round) -> list[str]:
    first = made.attacks[0]
    heading = [parts.write_optional(first.round), *parts.write_heading(first.roll)]
    each = ([*attack.write_harm(it), *parts.write_under_heading(it.roll)] for it in made.attacks)
    return parts.joined([heading, *each])


def read(fields: list[str]) -> Round:
    (number, *heading), *each = parts.parted(fields, 2)
    split = (v1.split(part, 3) for part in each)
    return Round(
        tuple(
            attack.read([number, *harm, *parts.whole_roll(heading, roll)]) for harm, roll in split
        )
    )
