"""`c1`: a challenge."""

from pyrules.links.envelope import pack
from pyrules.links.shareable import Challenge
from pyrules.links.v1 import fields as v1

HOLDS = Challenge

_HIDDEN = {"s": False, "h": True}


def write(challenge: Challenge) -> list[str]:
    side = v1.write_side(challenge.opponent)
    # Packed, so that a glance at the address bar does not give it away.
    opposition = f"h{pack(side.encode())}" if challenge.hidden else f"s{side}"
    return [*v1.write_game(challenge.game), opposition, *v1.write_labels(challenge.labels)]


def read(fields: list[str]) -> Challenge:
    (code, letters, opposition), labels = v1.split(fields, 3)
    game = v1.read_game(code, letters)
    hidden = v1.read_code(_HIDDEN, opposition[:1], "a kind of opposition")
    side = v1.read_side(v1.read_packed(opposition[1:]) if hidden else opposition[1:], game.scale)
    return Challenge(game, side, hidden=hidden, labels=v1.read_labels(labels))
