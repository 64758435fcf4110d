"""`g1`: a group's roll."""

from pyrules.links.scenes import parts
from pyrules.links.v1 import fields as v1
from pyrules.links.v2 import roll as r2
from pyrules.scenes.groups.rolls import GroupRoll

HOLDS = GroupRoll

_THROWS = {"once": "once", "each": "each"}


def write(group: GroupRoll) -> list[str]:
    heading = [
        v1.write_code(_THROWS, group.opponent_throws),
        *parts.write_heading(group.results[0]),
    ]
    return parts.joined([heading, *map(parts.write_under_heading, group.results)])


def read(fields: list[str]) -> GroupRoll:
    (throws, *heading), *each = parts.parted(fields, 2)
    results = tuple(r2.read(parts.whole_roll(heading, roll)) for roll in each)
    return GroupRoll(results, v1.read_code(_THROWS, throws, "a way of throwing"))
