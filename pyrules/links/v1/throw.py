"""`p1`: a plain throw."""

from dataclasses import replace

from pyrules.core.labels import Labels
from pyrules.games.plain import Throw, throw
from pyrules.links.v1 import fields as v1
from pyrules.text.scale import Scale

HOLDS = Throw

_D6S = Scale(noun="dice", is_pool=True, low=1, high=100, modifier_limit=99)
_BY_HAND = {"t": False, "h": True}


def write(thrown: Throw) -> list[str]:
    return [
        v1.write_side(thrown.dice),
        v1.write_faces(thrown.faces),
        *write_ending(thrown),
    ]


def write_ending(thrown: Throw) -> list[str]:
    return [v1.write_code(_BY_HAND, thrown.by_hand), *v1.write_labels(Labels(note=thrown.note))]


def read(fields: list[str]) -> Throw:
    (dice, faces, _), _ = v1.split(fields, 3)
    by_hand, note = read_ending(fields[2:])
    thrown = throw(v1.read_side(dice, _D6S), faces=v1.read_faces(faces), note=note)
    return replace(thrown, by_hand=by_hand)


def read_ending(fields: list[str]) -> tuple[bool, str]:
    return v1.read_code(_BY_HAND, fields[0], "an origin"), v1.read_note(fields[1:])
