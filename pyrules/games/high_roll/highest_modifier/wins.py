"""One side's wins by pairing off, from whichever of the two ways of counting them is cheaper."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from pyrules.core.side import Side
from pyrules.core.work import Work
from pyrules.games.high_roll.counting import CHANCE, SMALL, shared_depth
from pyrules.games.high_roll.highest_modifier import leads, races
from pyrules.games.high_roll.highest_modifier.level import DOUBLED, NO_DIE, Endings, Pairing
from pyrules.games.high_roll.rules import dice_in, value_of

_CONTESTS_BY_RACES = 3
"""A large pool that meets more losers than this is in a table, where its leads pay their way."""


def add_pairing_off(
    ways: list[int], ours: Side, theirs: Side, top: int, highest: int, leftover: str, sums: int
) -> Work[None]:
    """Add the wins that are decided at the `highest` value or below, by margin."""
    our_dice, their_dice = dice_in(ours), dice_in(theirs)
    depth = shared_depth(our_dice, their_dice)
    pairing = Pairing(_changes(ours, top), _changes(theirs, top), depth, sums == CHANCE)
    by_races = depth > SMALL and next(_met(pairing, our_dice)) < _CONTESTS_BY_RACES

    def wins(endings: Endings) -> Work[int]:
        doubled = yield from leads.wins(pairing, endings, our_dice, their_dice, by_races)
        if by_races:
            doubled += yield from races.wins(pairing, endings, our_dice, their_dice)
        return doubled // DOUBLED

    for margin in range(1, 2 if sums == CHANCE else highest + 1):
        values = range(highest, margin - 1, -1)
        at_least = yield from wins(tuple((value, value - margin) for value in values))
        if leftover == "tie" and our_dice > their_dice:
            # A loser with no die left has not lost.
            at_least -= yield from wins(tuple((value, NO_DIE) for value in values))
        ways[margin] += at_least
        if margin > 1:
            ways[margin - 1] -= at_least


@lru_cache(maxsize=256)
def _changes(pool: Side, top: int) -> tuple[int, ...]:
    return tuple(value_of(face, pool, top) for face in range(1, top + 1))


@lru_cache(maxsize=32)
def _met(pairing: Pairing, dice: int) -> Iterator[int]:
    """A counter of the losers that this pool has lately been counted against."""
    return count()
