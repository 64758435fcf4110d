"""High Roll as its rulebook tells it, one throw at a time."""

from pyrules.mechanic import Faces
from pyrules.pairing import cancelled_pairs, cancelling
from pyrules.result import Die, Fate, Group, Judgement, leader
from pyrules.sides import Side

SIX = 6


def dice_in(pool: Side) -> int:
    """With no skill you still throw one die."""
    return max(pool.level, 1)


def value_of(face: int, pool: Side) -> int:
    """A face with its modifier, less 1 at 0d, held within 0 to 6."""
    unskilled = 1 if pool.level == 0 else 0
    return min(max(face + pool.modifier - unskilled, 0), SIX)


def gets_bonus_dice(pool: Side, sixes: str) -> bool:
    return sixes == "full" and pool.level > 0


def dice_of(pool: Side, faces: Faces) -> list[Die]:
    """Bonus dice are unmodified, so that a chain always ends."""
    count = dice_in(pool)
    thrown = [Die(face, value_of(face, pool)) for face in faces[:count]]
    return thrown + [Die(face, face, extra=True) for face in faces[count:]]


def earns_bonus_die(pool: Side, faces: Faces, sixes: str) -> bool:
    """Another die is due for as long as every die is a six."""
    if not gets_bonus_dice(pool, sixes):
        return False
    if len(faces) > dice_in(pool):
        return faces[-1] == SIX
    return all(value_of(face, pool) == SIX for face in faces)


def reading(pool: Side, faces: Faces, sixes: str) -> list[Group]:
    """A throw's values from high to low. Under the Rule of 6 its sixes merge into one."""
    dice = sorted(dice_of(pool, faces), key=lambda die: -die.value)
    merged = () if sixes == "off" else tuple(die for die in dice if die.value == SIX)
    top = [Group(SIX + len(merged) - 1, merged, "unused")] if merged else []
    return top + [Group(die.value, (die,), "unused") for die in dice[len(merged) :]]


def judge(actor: list[Group], opponent: list[Group], leftover: str) -> Judgement:
    """Equal pairs cancel, and the first unequal pair decides."""
    ours, theirs = [group.value for group in actor], [group.value for group in opponent]
    cancelled = cancelled_pairs(ours, theirs)
    next_values = ours[cancelled : cancelled + 1] + theirs[cancelled : cancelled + 1]
    lead = 0
    if len(next_values) == 2:
        lead = next_values[0] - next_values[1]
    elif next_values and leftover == "wins":
        lead = next_values[0] if len(ours) > cancelled else -next_values[0]

    def marked(groups: list[Group]) -> tuple[Group, ...]:
        return tuple(
            group._replace(fate=_fate(place, cancelled, lead)) for place, group in enumerate(groups)
        )

    deciders = [*actor[cancelled : cancelled + 1], *opponent[cancelled : cancelled + 1]]
    explanation = _explanation(ours[:cancelled], deciders, lead)
    return Judgement(leader(lead), abs(lead), marked(actor), marked(opponent), explanation)


def _fate(place: int, cancelled: int, lead: int) -> Fate:
    if place < cancelled:
        return "cancelled"
    return "decided" if place == cancelled and lead else "unused"


def _explanation(cancelled: list[int], deciders: list[Group], lead: int) -> str:
    if len(deciders) == 2:
        low, high = sorted(deciders, key=lambda group: group.value)
        beats = f"{_named(high)} beats {_named(low)}"
        return f"{cancelling(cancelled)}, then {beats}." if cancelled else f"Top dice: {beats}."
    if lead:
        return f"{cancelling(cancelled)}, and the leftover {abs(lead)} is unmatched."
    if not deciders:
        return f"{cancelling(cancelled)}, and no die is left."
    if deciders[0].value == 0:
        return f"{cancelling(cancelled)}, and a leftover 0 counts for nothing."
    return f"{cancelling(cancelled)}, and leftover dice do not count."


def _named(group: Group) -> str:
    return f"{group.value} ({len(group.dice)} sixes)" if len(group.dice) > 1 else str(group.value)
