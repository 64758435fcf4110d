"""A whole contest on one line, such as `4d v 3d # leap`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from pyrules.core.checks import refusal
from pyrules.core.labels import Labels
from pyrules.errors import RulesError
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, Result, check_game
from pyrules.games.plain_throw import Throw, throw
from pyrules.games.tales.game import Tales
from pyrules.text.markup import calling_nobody

_LONGEST_LINE = 1000
_EXAMPLE = "a line like 4d v 3d # leap the chasm"
_VERSUS = r"(?i)(?<![^\W\d])(?:versus|against|vs?)(?![^\W\d])\.?|(?<=\dd)vs?(?=\d)"
_GAMES = {r"high[ _-]?roll": HighRoll, "tales": Tales}
_DEFAULT = HighRoll()


@dataclass(frozen=True)
class Line:
    """A contest, with the names and the note that were written round it."""

    contest: Contest
    labels: Labels


@contextmanager
def _refusing_quietly() -> Iterator[None]:
    """A refusal quotes the line, and a bot posts the refusal."""
    try:
        yield
    except RulesError as error:
        error.args, error.sentence = (calling_nobody(str(error)),), calling_nobody(error.sentence)
        raise


@_refusing_quietly()
def read(line: str, game: Mechanic = _DEFAULT) -> Line:
    """Read `[game] [name:] side v [name:] side [# note]`. `game` serves where none is named.

    >>> read("tales Mira: strong vs weak # persuade").contest
    Contest(Tales(sides=6, luck='actor', ties='stand'), '+9', '+3')
    """
    body, note = _split(line)
    check_game(game)
    for pattern, mechanic in _GAMES.items():
        if named := re.match(rf"(?i){pattern}\b[:,]?", body):
            game, body = game if isinstance(game, mechanic) else mechanic(), body[named.end() :]
    # A name may hold such a word too, so the one that counts is the one that leaves two sides.
    error = refusal("line", line, "does not name two sides", _EXAMPLE)
    for versus in re.finditer(_VERSUS, body):
        (actor, ours), (opponent, theirs) = map(
            _named, (body[: versus.start()], body[versus.end() :])
        )
        try:
            return Line(Contest(game, ours, theirs), Labels(actor, opponent, note=note))
        except RulesError as refused:
            error = refused
    raise error


@_refusing_quietly()
def roll(line: str, game: Mechanic = _DEFAULT, rng: Random | None = None) -> Result | Throw:
    """Roll a line. One with a single side, such as `2d+1 # damage`, is a plain throw."""
    body, note = _split(line)
    check_game(game)
    if not re.search(_VERSUS, body):
        return throw(body, rng, note=note)
    found = read(line, game)
    contest = found.contest
    return contest.game.roll(contest.actor, contest.opponent, rng, labels=found.labels)


def _split(line: object) -> tuple[str, str]:
    if not isinstance(line, str) or len(line) > _LONGEST_LINE:
        raise refusal("line", line, f"is not text of up to {_LONGEST_LINE} characters", _EXAMPLE)
    body, _, note = line.replace("＃", "#", 1).partition("#")
    return body.strip(), note.strip()


def _named(side: str) -> tuple[str, str]:
    name, _, rest = side.rpartition(":")
    return name.strip(), rest
