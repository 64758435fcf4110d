"""Dice and sides that come from outside, held to a mechanic's rules before it sees them."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, NamedTuple, TypeVar

from pyrules.core.checks import check_one_of, check_type, refusal
from pyrules.core.dice import Faces
from pyrules.core.rules import Rules
from pyrules.core.side import ROLES, Role, Side
from pyrules.text.parsing import parse_faces
from pyrules.text.wording import count_of

Game = TypeVar("Game", bound=type)
Method = TypeVar("Method", bound=Callable[..., object])

_SUPPLIED = "dice_count earns_extra_die judge count_odds mean_dice score score_counts"
_BARE: dict[object, Callable[..., object]] = {}
"""The method behind each guard."""


class Due(NamedTuple):
    """The dice that a side has still to throw. `extra` names a bonus or exploded die."""

    dice: int
    extra: str = ""


def still_due(rules: Rules, role: Role, side: Side, faces: Faces, extra_die_name: str) -> Due:
    ordinary = unguarded(rules.dice_count)(role, side)
    if len(faces) < ordinary:
        return Due(ordinary - len(faces))
    earns_extra_die = unguarded(rules.earns_extra_die)
    for count in range(ordinary, len(faces)):
        if not earns_extra_die(side, faces[:count]):
            problem = f"is too many faces for {side}: no further die was earned"
            allowed, said = count_of(count, "face"), wrong_count(side, count, len(faces))
            raise refusal(f"{role}_faces", list(faces), problem, allowed, said)
    return Due(1, extra_die_name) if earns_extra_die(side, faces) else Due(0)


def complete_throw(
    rules: Rules, role: Role, side: Side, typed: object, extra_die_name: str
) -> Faces:
    field = f"{role}_faces"
    faces = parse_faces(typed, field, rules.die_sides)
    due = still_due(rules, role, side, faces, extra_die_name)
    if due.extra:
        allowed = f"one more face at the end, for the {due.extra}"
        said = f"That throw earns one more {due.extra}. Throw it, and add its face."
        raise refusal(field, list(faces), f"is missing the {due.extra} it earned", allowed, said)
    if due.dice:
        needed = len(faces) + due.dice
        allowed, said = count_of(needed, "face"), wrong_count(side, needed, len(faces))
        raise refusal(field, list(faces), f"is too few faces for {side}", allowed, said)
    return faces


def wrong_count(side: Side, needed: int, given: int) -> str:
    return f"This throw of {side} needs {count_of(needed, 'face')}, and you entered {given}."


def guarded(game: Game) -> Game:
    """Make the methods that one of our mechanics supplies check what a caller hands them.

    A subclass is not held to this, since it may hand its parent sides and dice of its own making.
    """
    for name in _SUPPLIED.split():
        if hasattr(game, name):
            setattr(game, name, _guard(getattr(game, name), game))
    return game


def unguarded(method: Method) -> Method:
    """A bound method without that check, for arguments that have passed it already."""
    bare = _BARE.get(getattr(method, "__func__", None))
    return partial(bare, method.__self__) if bare else method  # type: ignore[attr-defined,return-value]


def _guard(bare: Callable[..., object], owner: type) -> Callable[..., object]:
    names = bare.__code__.co_varnames[1 : bare.__code__.co_argcount]

    @wraps(bare)
    def method(game: object, /, *arguments: object, **keywords: object) -> object:
        given = dict(zip(names, arguments, strict=False)) | keywords
        is_well_formed = len(arguments) + len(keywords) == len(names) and set(given) == set(names)
        if type(game) is owner and is_well_formed:
            return bare(game, **_cleaned(game, given))
        return bare(game, *arguments, **keywords)

    _BARE[method] = bare
    return method


def _cleaned(game: Any, given: dict[str, Any]) -> dict[str, Any]:
    def throw_of(role: Role, side: Side, faces: object) -> Faces:
        return complete_throw(game, role, side, faces, game.extra_die_name)

    check_one_of("role", given.get("role", "actor"), ROLES)
    given |= {name: game.side(given[name], name) for name in ("side", *ROLES) if name in given}
    match given:
        case {"faces": faces, "actor": actor, "opponent": opponent}:
            check_type("faces", faces, tuple[object, object])
            given["faces"] = tuple(map(throw_of, ROLES, (actor, opponent), faces))
        case {"faces": faces, "role": role, "side": side}:
            given["faces"] = throw_of(role, side, faces)
        case {"faces": faces}:
            given["faces"] = parse_faces(faces, "faces", game.die_sides)
            if not given["faces"]:
                raise refusal("faces", faces, "is empty", "the faces thrown so far")
    return given
