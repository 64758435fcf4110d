"""Faces that somebody threw and typed in, held to a mechanic's rules before it judges them."""

from typing import NamedTuple, Protocol

from pyrules.core.checks import refusal
from pyrules.core.dice import Faces
from pyrules.core.side import Role, Side
from pyrules.text.parsing import parse_faces
from pyrules.text.wording import count_of


class Throwing(Protocol):
    """The part of a `Mechanic` that says which dice a side throws."""

    @property
    def die_sides(self) -> int: ...

    @property
    def extra_die_name(self) -> str: ...

    def dice_count(self, role: Role, side: Side) -> int: ...

    def earns_extra_die(self, side: Side, faces: Faces) -> bool: ...


class Due(NamedTuple):
    """The dice that a side has still to throw. `extra` names a bonus or exploded die."""

    dice: int
    extra: str = ""


def still_due(game: Throwing, role: Role, side: Side, faces: Faces) -> Due:
    """What is left to throw after these faces. Faces that were never earned are refused."""
    ordinary = game.dice_count(role, side)
    if len(faces) < ordinary:
        return Due(ordinary - len(faces))
    for count in range(ordinary, len(faces)):
        if not game.earns_extra_die(side, faces[:count]):
            problem = f"is too many faces for {side}: no further die was earned"
            allowed, said = count_of(count, "face"), wrong_count(side, count, len(faces))
            raise refusal(f"{role}_faces", list(faces), problem, allowed, said)
    return Due(1, game.extra_die_name) if game.earns_extra_die(side, faces) else Due(0)


def complete_throw(game: Throwing, role: Role, side: Side, typed: object) -> Faces:
    """Read typed faces, and refuse them unless they are one whole throw of the side."""
    faces = parse_faces(typed, f"{role}_faces", game.die_sides)
    check_complete(game, role, side, faces)
    return faces


def check_complete(game: Throwing, role: Role, side: Side, faces: Faces) -> None:
    """Refuse too few or too many faces for the side."""
    field, due = f"{role}_faces", still_due(game, role, side, faces)
    if due.extra:
        allowed = f"one more face at the end, for the {due.extra}"
        said = f"That throw earns one more {due.extra}. Throw it, and add its face."
        raise refusal(field, list(faces), f"is missing the {due.extra} it earned", allowed, said)
    if due.dice:
        needed = len(faces) + due.dice
        allowed, said = count_of(needed, "face"), wrong_count(side, needed, len(faces))
        raise refusal(field, list(faces), f"is too few faces for {side}", allowed, said)


def wrong_count(side: Side, needed: int, given: int) -> str:
    return f"This throw of {side} needs {count_of(needed, 'face')}, and you entered {given}."
