"""`p1`: a plain throw."""

from dataclasses import replace

from pyrules.core.labels import Labels
from pyrules.games.plain import SCALE, Throw, throw
from pyrules.links.envelope import newer
from pyrules.links.v1 import fields as v1

HOLDS = Throw

_BY_HAND = {"t": False, "h": True}


def write(thrown: Throw) -> list[str]:
    return [
        v1.write_side(thrown.dice),
        v1.write_faces(thrown.faces),
        v1.write_code(_BY_HAND, thrown.by_hand),
        *v1.write_labels(Labels(note=thrown.note)),
    ]


def read(fields: list[str]) -> Throw:
    (dice, faces, origin), rest = v1.split(fields, 3)
    by_hand, labels = v1.read_code(_BY_HAND, origin, "an origin"), v1.read_labels(rest)
    if labels != Labels(note=labels.note):
        raise newer("a label")
    thrown = throw(v1.read_side(dice, SCALE), faces=v1.read_faces(faces), note=labels.note)
    return replace(thrown, by_hand=by_hand)
