"""Refusing a High Roll table that would take minutes, which is far beyond any that is played on."""

from collections.abc import Sequence
from itertools import product

from pyrules.core.side import Side
from pyrules.errors import RulesError
from pyrules.games.high_roll.counting import shared_depth
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import changes_one_die
from pyrules.games.mechanic import Mechanic

_DICE_FOR_A_CONTEST = 20
"""Any contest costs about as much as this many more dice would."""
_ONE_DIE_CHANGED = 8
"""A modifier on the highest die makes a table about this many times slower."""
_MOST_EFFORT = 100_000_000
"""This takes up to about half a minute. Every pool up to 100d on d20s needs under half of it."""
_MOST_BY_MARGIN = 7_500_000
"""This allows every pool up to 100d against every other, on d6s."""


def check_size(game: Mechanic, actors: Sequence[Side], opponents: Sequence[Side]) -> None:
    if not isinstance(game, HighRoll):
        return
    effort = _faces(game, actors, opponents)
    for pools, others in ((actors, opponents), (opponents, actors)):
        # Each pool is counted once against each modifier that it meets, as deep as the others go.
        largest = max(other.level for other in others)
        depths = (min(pool.level, shared_depth(pool.level, largest)) for pool in set(pools))
        modifiers = len({other.modifier for other in others})
        effort += modifiers * game.sides * sum(depth**2 for depth in depths)
    if any(changes_one_die(pool, game.modifiers) for pool in (*actors, *opponents)):
        effort *= _ONE_DIE_CHANGED
    if effort > _MOST_EFFORT:
        raise RulesError(
            "This table has too many dice to count with these modifiers. "
            "Use fewer or smaller pools, or fewer modifiers.",
            "actors",
        )


def check_margins(game: Mechanic, actors: Sequence[Side], opponents: Sequence[Side]) -> None:
    if isinstance(game, HighRoll) and _faces(game, actors, opponents) > _MOST_BY_MARGIN:
        raise RulesError(
            "This table has too many dice to count every margin of every cell. "
            "Use rows() or grid(), or fewer or smaller pools.",
            "cells",
        )


def _faces(game: HighRoll, actors: Sequence[Side], opponents: Sequence[Side]) -> int:
    pairs = product(set(actors), set(opponents))
    return game.sides * sum(one.level + other.level + _DICE_FOR_A_CONTEST for one, other in pairs)
