"""`h1`: an attack, with its damage."""

from dataclasses import replace

from pyrules.games.plain import throw
from pyrules.links.scenes import parts
from pyrules.links.v1 import fields as v1
from pyrules.links.v2 import roll as r2
from pyrules.links.v2.throw import read_numbers, write_numbers
from pyrules.scenes.attacks import Attack

HOLDS = Attack

_BY_HAND = {"t": False, "h": True}


def write(attack: Attack) -> list[str]:
    return [parts.write_optional(attack.round), *write_harm(attack), *r2.write(attack.roll)]


def write_harm(attack: Attack) -> list[str]:
    thrown = attack.thrown
    faces = v1.write_code(_BY_HAND, thrown.by_hand) + write_numbers(thrown.faces) if thrown else "x"
    return [parts.write_damage(attack.damage), faces, parts.write_optional(attack.health)]


def read(fields: list[str]) -> Attack:
    (number, written, faces, health), roll = v1.split(fields, 4)
    damage, thrown = parts.read_damage(written), None
    if faces != "x":
        by_hand = v1.read_code(_BY_HAND, faces[:1], "an origin")
        thrown = replace(throw(damage, faces=read_numbers(faces[1:])), by_hand=by_hand)
    left, place = parts.read_optional(health, "health"), parts.read_optional(number, "a round")
    return Attack(r2.read(roll), damage, thrown, left, place)
