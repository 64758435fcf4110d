"""`e1`: a sealed offer."""

from pyrules.links.envelope import damaged, pack, unpack
from pyrules.links.v1 import fields as v1
from pyrules.links.v2.games import GAMES
from pyrules.sealed import Offer

HOLDS = Offer

_HIDDEN = {"s": False, "h": True}


def write(offer: Offer) -> list[str]:
    opposition = f"s{v1.write_side(offer.opponent)}" if offer.opponent else "h"
    return [
        *GAMES.write(offer.game),
        pack(offer.commitment),
        opposition,
        *v1.write_labels(offer.labels),
    ]


def read(fields: list[str]) -> Offer:
    (code, letters, commitment, opposition), rest = v1.split(fields, 4)
    game, labels = GAMES.read(code, letters), v1.read_labels(rest)
    is_hidden = v1.read_code(_HIDDEN, opposition[:1], "a kind of opposition")
    if is_hidden and (opposition[1:] or labels.opponent or labels.opponent_skill):
        raise damaged()
    side = None if is_hidden else v1.read_side(opposition[1:], game.scale)
    return Offer(game, side, labels, read_bytes(commitment, 32))


def read_bytes(field: str, length: int) -> bytes:
    try:
        data = unpack(field)
    except ValueError as error:
        raise damaged() from error
    if len(data) != length or pack(data) != field:
        raise damaged()
    return data
