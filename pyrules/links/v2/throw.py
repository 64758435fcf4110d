"""`p2`: a plain throw of any dice."""

import re
from dataclasses import replace

from pyrules.games.plain import Throw, throw
from pyrules.links.envelope import damaged, newer
from pyrules.links.v1 import fields as v1
from pyrules.links.v1.throw import read_ending, write_ending
from pyrules.text.handfuls import Handful, parse_handful

HOLDS = Throw


def write(thrown: Throw) -> list[str]:
    dice = write_handful(parse_handful(thrown.dice, "dice"))
    return [dice, write_numbers(thrown.faces), *write_ending(thrown)]


def read(fields: list[str]) -> Throw:
    (dice, faces, _), _ = v1.split(fields, 3)
    by_hand, note = read_ending(fields[2:])
    thrown = throw(read_handful(dice).as_side(), faces=read_numbers(faces), note=note)
    return replace(thrown, by_hand=by_hand)


def write_handful(handful: Handful) -> str:
    return handful.as_side().text.replace("+", "p").replace("-", "m")


def read_handful(field: str) -> Handful:
    if not re.fullmatch("[0-9dpm]+", field):
        raise newer("a kind of dice") if field else damaged()
    handful = parse_handful(field.replace("p", "+").replace("m", "-"), "dice")
    if write_handful(handful) != field:
        raise damaged()
    return handful


def write_numbers(faces: tuple[int, ...]) -> str:
    return "-".join(map(str, faces))


def read_numbers(field: str) -> list[int]:
    return [v1.read_number(face, "a face") for face in field.split("-")]
