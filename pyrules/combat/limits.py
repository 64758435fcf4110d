"""The largest pools that groups and fights are counted for."""

from pyrules.core.checks import refusal
from pyrules.core.side import Side, SideInput
from pyrules.games.mechanic import Mechanic

LARGEST_POOL = 30


def countable(game: Mechanic, value: SideInput, field: str) -> Side:
    side = game.side(value, field)
    if game.scale.is_pool and side.level > LARGEST_POOL:
        raise refusal(field, side.text, "is too many dice for these odds", f"up to {LARGEST_POOL}d")
    return side
