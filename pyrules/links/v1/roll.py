"""`r1`: a roll."""

from dataclasses import replace

from pyrules.core.sides import Role
from pyrules.games.contest import contest_of
from pyrules.games.mechanic import Result
from pyrules.links.envelope import damaged
from pyrules.links.v1 import fields as v1
from pyrules.links.v1.games import GAMES, Games

HOLDS = Result

_BY_HAND: dict[str, tuple[Role, ...]] = {
    "t": (),
    "a": ("actor",),
    "o": ("opponent",),
    "h": ("actor", "opponent"),
}


def write(roll: Result, games: Games = GAMES) -> list[str]:
    return [
        *games.write_contest(contest_of(roll)),
        v1.write_faces(roll.actor_faces),
        v1.write_faces(roll.opponent_faces),
        v1.write_code(_BY_HAND, tuple(roll.by_hand)) + str(roll.rerolls or ""),
        *v1.write_labels(roll.labels),
    ]


def read(fields: list[str], games: Games = GAMES) -> Result:
    (code, letters, actor, opponent, ours, theirs, origin), labels = v1.split(fields, 7)
    game = games.read(code, letters)
    sides = v1.read_side(actor, game.scale), v1.read_side(opponent, game.scale)
    by_hand = v1.read_code(_BY_HAND, origin[:1], "an origin")
    if origin[1:] == "0":
        raise damaged()
    rerolls = v1.read_number(origin[1:] or "0", "an origin")
    faces = v1.read_faces(ours), v1.read_faces(theirs)
    roll = game.resolve(*sides, *faces, labels=v1.read_labels(labels))
    return replace(roll, by_hand=by_hand, rerolls=rerolls)
