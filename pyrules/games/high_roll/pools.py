"""A pool's throws, under either reading of its modifier."""

from pyrules.core.side import Side
from pyrules.games.high_roll import counting, highest_modifier as highest
from pyrules.games.high_roll.rules import changes_one_die, dice_in
from pyrules.games.high_roll.throws import Dice, Throws


def all_throws(pool: Side, top: int, modifiers: str) -> Throws:
    if changes_one_die(pool, modifiers):
        return highest.all_throws(pool, top)
    return Throws.of(Dice(dice_in(pool), counting.weights_of(pool, top)))


def throws_with(pool: Side, top: int, modifiers: str, sixes: int) -> Throws:
    """The throws of the other dice, given that there are exactly so many sixes."""
    if changes_one_die(pool, modifiers):
        return highest.throws_with(pool, top, sixes)
    return Throws.of(Dice(max(dice_in(pool) - sixes, 0), counting.weights_of(pool, top)[:top]))


def six_counts(pool: Side, top: int, modifiers: str) -> tuple[int, ...]:
    """Throws with exactly 0, 1, 2, … sixes, before any bonus die."""
    if changes_one_die(pool, modifiers):
        return highest.six_counts(pool, top)
    return counting.six_counts(pool, top)


def last_bonus_die(top: int) -> Dice:
    """The die that ends a chain shows any face but the six."""
    return Dice(1, (0,) + (1,) * (top - 1))
