"""High Roll as its rulebook tells it, one throw at a time.

On another die, its `top` face plays the part of the six.
"""

from pyrules.core.dice import Faces
from pyrules.core.judgement import (
    Die,
    Ending,
    Fate,
    Group,
    Judgement,
    PairedOff,
    die_of,
    group_of,
    leader,
)
from pyrules.core.side import Side
from pyrules.games.pairing import cancelled_pairs

Reading = list[tuple[int, tuple[Die, ...]]]
"""A throw's values from high to low, each with the dice that make it."""


def dice_in(pool: Side) -> int:
    """With no skill you still throw one die."""
    return max(pool.level, 1)


def value_of(face: int, pool: Side, top: int) -> int:
    """A face with its modifier, less 1 at 0d, held within 0 to the top face."""
    unskilled = 1 if pool.level == 0 else 0
    return min(max(face + pool.modifier - unskilled, 0), top)


def gets_bonus_dice(pool: Side, sixes: str) -> bool:
    return sixes == "full" and pool.level > 0


def changes_one_die(pool: Side, modifiers: str) -> bool:
    """Whether the modifier passes some dice by. With one die or no modifier, the readings agree."""
    return modifiers == "highest" and pool.level > 1 and pool.modifier != 0


def values_of(pool: Side, faces: Faces, top: int, modifiers: str) -> list[int]:
    """What the ordinary dice count as. Of several highest dice, only the first thrown changes."""
    if not changes_one_die(pool, modifiers):
        return [value_of(face, pool, top) for face in faces]
    values = list(faces)
    values[faces.index(max(faces))] = value_of(max(faces), pool, top)
    return values


def dice_of(pool: Side, faces: Faces, top: int, modifiers: str) -> list[Die]:
    """Bonus dice are unmodified, so that a chain always ends."""
    ordinary, bonus = faces[: dice_in(pool)], faces[dice_in(pool) :]
    thrown = map(die_of, ordinary, values_of(pool, ordinary, top, modifiers))
    return [*thrown, *(die_of(face, face, extra=True) for face in bonus)]


def earns_bonus_die(pool: Side, faces: Faces, sixes: str, top: int, modifiers: str) -> bool:
    """Another die is due for as long as every die is a six."""
    if not gets_bonus_dice(pool, sixes):
        return False
    if len(faces) > dice_in(pool):
        return faces[-1] == top
    return all(value == top for value in values_of(pool, faces, top, modifiers))


def reading(pool: Side, faces: Faces, sixes: str, top: int, modifiers: str) -> Reading:
    """Under the Rule of 6, a throw's sixes merge into one value."""
    dice = sorted(dice_of(pool, faces, top, modifiers), key=lambda die: -die.value)
    merged = () if sixes == "off" else tuple(die for die in dice if die.value == top)
    first = [(top + len(merged) - 1, merged)] if merged else []
    return first + [(die.value, (die,)) for die in dice[len(merged) :]]


def lead_of(ours: list[int], theirs: list[int], leftover: str) -> tuple[int, int]:
    """Equal pairs cancel, and the first unequal pair decides: how many cancel, and our lead."""
    cancelled = cancelled_pairs(ours, theirs)
    our_next, their_next = ours[cancelled : cancelled + 1], theirs[cancelled : cancelled + 1]
    # Where leftover dice win, a missing die counts as 0.
    is_decided = leftover == "wins" or (our_next and their_next)
    return cancelled, sum(our_next) - sum(their_next) if is_decided else 0


def judge(actor: Reading, opponent: Reading, leftover: str) -> Judgement:
    ours, theirs = [value for value, _ in actor], [value for value, _ in opponent]
    cancelled, lead = lead_of(ours, theirs, leftover)
    up_next = slice(cancelled, cancelled + 1)
    our_groups, their_groups = (
        tuple(group_of(*read, _fate(place, cancelled, lead)) for place, read in enumerate(side))
        for side in (actor, opponent)
    )
    unmatched = our_groups[up_next] + their_groups[up_next]
    reason = PairedOff(tuple(ours[:cancelled]), unmatched, _ending(unmatched, lead))
    return Judgement(leader(lead), abs(lead), our_groups, their_groups, reason=reason)


def _fate(place: int, cancelled: int, lead: int) -> Fate:
    if place < cancelled:
        return "cancelled"
    return "decided" if place == cancelled and lead else "unused"


def _ending(unmatched: tuple[Group, ...], lead: int) -> Ending:
    if lead:
        return "higher" if len(unmatched) == 2 else "leftover"
    if not unmatched:
        return "no die left"
    return "leftover ignored" if unmatched[0].value else "leftover zero"
