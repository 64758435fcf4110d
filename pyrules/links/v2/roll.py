"""`r2`: a roll, as in version 1 but for its game."""

from functools import partial

from pyrules.links.v1 import roll
from pyrules.links.v2.games import GAMES

HOLDS = roll.HOLDS
write = partial(roll.write, games=GAMES)
read = partial(roll.read, games=GAMES)
