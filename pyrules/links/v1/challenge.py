"""`c1`: a challenge."""

from pyrules.links.envelope import pack
from pyrules.links.shareable import Challenge
from pyrules.links.v1 import fields as v1
from pyrules.links.v1.games import GAMES, Games

HOLDS = Challenge

_HIDDEN = {"s": False, "h": True}


def write(challenge: Challenge, games: Games = GAMES) -> list[str]:
    side = v1.write_side(challenge.opponent)
    # Packed, so that a glance at the address bar does not give it away.
    opposition = f"h{pack(side.encode())}" if challenge.hidden else f"s{side}"
    return [*games.write(challenge.game), opposition, *v1.write_labels(challenge.labels)]


def read(fields: list[str], games: Games = GAMES) -> Challenge:
    (code, letters, opposition), labels = v1.split(fields, 3)
    game = games.read(code, letters)
    hidden = v1.read_code(_HIDDEN, opposition[:1], "a kind of opposition")
    side = v1.read_side(v1.read_packed(opposition[1:]) if hidden else opposition[1:], game.scale)
    return Challenge(game, side, hidden=hidden, labels=v1.read_labels(labels))
