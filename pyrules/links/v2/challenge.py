"""`c2`: a challenge, as in version 1 but for its game."""

from functools import partial

from pyrules.links.v1 import challenge
from pyrules.links.v2.games import GAMES

HOLDS = challenge.HOLDS
write = partial(challenge.write, games=GAMES)
read = partial(challenge.read, games=GAMES)
