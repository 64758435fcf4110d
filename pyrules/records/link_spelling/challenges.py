"""Named forces in the links of challenges, where a side may be hidden or yet to come.

A sealed link has breaks of its own, so the forces are whatever follows the last one.
"""

from pyrules.core.side import Side
from pyrules.games.mechanic import Mechanic
from pyrules.records.link_spelling.envelope import SECTION_BREAK, damaged
from pyrules.records.link_spelling.forces import read_forces, write_forces

_NOBODY = Side(0, 0, "")


def write_ending(actor: Side | None, opponent: Side | None) -> list[str]:
    """A break, and the forces of whichever sides the link shows."""
    return write_forces(actor or _NOBODY, opponent or _NOBODY) or [SECTION_BREAK]


def split_ending(fields: list[str]) -> tuple[list[str], list[str]]:
    """A link's other fields, and those that `read_ending` takes."""
    if SECTION_BREAK not in fields:
        raise damaged()
    place = max(place for place, field in enumerate(fields) if field == SECTION_BREAK)
    return fields[:place], fields[place:]


def read_ending(
    game: Mechanic, ending: list[str], actor: Side | None, opponent: Side | None
) -> list[Side]:
    """Those of the two sides that the link shows, each with its forces again."""
    sides = [actor or game.scale.side(game.scale.low), opponent or game.scale.side(game.scale.low)]
    if ending != [SECTION_BREAK]:
        sides = read_forces(game, ending, *sides)
    if write_ending(actor and sides[0], opponent and sides[1]) != ending:
        raise damaged()
    return [side for side, shown in zip(sides, (actor, opponent), strict=True) if shown]
