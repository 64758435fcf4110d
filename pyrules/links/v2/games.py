"""Version 2 gives High Roll a fourth letter, for its die."""

from pyrules.links.v1 import games as v1

_BEFORE = v1.GAMES.options
GAMES = v1.Games({**_BEFORE, "h": {**_BEFORE["h"], "sides": _BEFORE["t"]["sides"]}})
