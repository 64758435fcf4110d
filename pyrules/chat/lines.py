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
from pyrules.games.forces import may_name_forces, opens_with_a_side
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, Result, check_game
from pyrules.games.plain_throw import Throw, throw
from pyrules.games.tales.game import Tales
from pyrules.text.markup import calling_nobody

_LONGEST_LINE = 1000
_EXAMPLE = "a line like 4d v 3d # leap the chasm"
_VERSUS = r"(?i)(?<![^\W\d])(?:versus|against|vs?)(?![^\W\d])\.?|(?<=\dd)vs?(?=\d)"
# "Mira, the Bold" is surely a name, but "stronk, Rain" is not.
_NAME_AND_TITLE = r"[^\Wa-z\d][^,，;；:]*, (?:the|(?:\w+ )?of(?: the)?) [^\Wa-z\d][^,，;；]*"
_GAMES = {r"high[ _-]?roll": HighRoll, "tales": Tales}
_DEFAULT = HighRoll()


@dataclass(frozen=True)
class Line:
    """A contest, with the names and the note that were written round it."""

    contest: Contest
    labels: Labels


@contextmanager
def _refusing_without_mentions() -> Iterator[None]:
    """A refusal quotes the line and a bot posts the refusal, so an @everyone must not survive."""
    try:
        yield
    except RulesError as error:
        error.args = (calling_nobody(str(error)),)
        error.sentence = calling_nobody(error.sentence)
        raise


@_refusing_without_mentions()
def read(line: str, game: Mechanic = _DEFAULT) -> Line:
    """Read `[game] [name:] side v [name:] side [# note]`. `game` serves where none is named.

    A side may have named forces, as in `Mira: strong, Rain: weak v average`.
    A line that is no contest raises RulesError, whose words are safe for a bot to post.

    >>> read("tales Mira: strong vs weak # persuade").contest
    Contest(Tales(sides=6, luck='actor', ties='stand'), '+9', '+3')
    """
    body, note = _body_and_note(line)
    check_game(game)
    for pattern, mechanic in _GAMES.items():
        if named := re.match(rf"(?i){pattern}\b[:,]?", body):
            body = body[named.end() :]
            if not isinstance(game, mechanic):
                game = mechanic()
    # A name may hold a word like "versus" too. The one that counts leaves a side on either hand.
    error = refusal("line", line, "does not name two sides", _EXAMPLE)
    for versus in re.finditer(_VERSUS, body):
        try:
            actor, ours = _name_and_side(game, body[: versus.start()])
            opponent, theirs = _name_and_side(game, body[versus.end() :])
            return Line(Contest(game, ours, theirs), Labels(actor, opponent, note=note))
        except RulesError as refused:
            error = refused
    raise error


@_refusing_without_mentions()
def roll(line: str, game: Mechanic = _DEFAULT, rng: Random | None = None) -> Result | Throw:
    """Roll a line, read and refused as by `read`, with dice from `rng` or else the system.

    A line with a single side, such as `2d+1 # damage`, gives a plain `Throw`.
    """
    body, note = _body_and_note(line)
    check_game(game)
    if not re.search(_VERSUS, body):
        return throw(body, rng, note=note)
    found = read(line, game)
    contest = found.contest
    return contest.game.roll(contest.actor, contest.opponent, rng, labels=found.labels)


def _body_and_note(line: object) -> tuple[str, str]:
    if not isinstance(line, str) or len(line) > _LONGEST_LINE:
        raise refusal("line", line, f"is not text of up to {_LONGEST_LINE} characters", _EXAMPLE)
    body, _, note = line.replace("＃", "#", 1).partition("#")
    return body.strip(), note.strip()


def _name_and_side(game: Mechanic, text: str) -> tuple[str, str]:
    """The last colon ends the name, unless it is among the named forces that follow a side."""
    for start in [0, *(colon.end() for colon in re.finditer(":", text))]:
        side = text[start:]
        own = re.split("[,，]", side)[0]
        if not may_name_forces(side) or ":" in own:
            continue
        # Once a name has been given, a mistyped side must be refused, and not join the name.
        if start > 0 or opens_with_a_side(game.scale, game.die_sides, side):
            return text[:start].removesuffix(":").strip(), side
    name, _, side = text.rpartition(":")
    if re.search("[,，;；]", name) and not re.fullmatch(_NAME_AND_TITLE, name.strip()):
        problem = "could be a name, or a mistyped side with a force"
        allowed = "a side like “strong, Rain: weak”, or a name with no comma or semicolon"
        raise refusal("line", text.strip(), problem, allowed)
    return name.strip(), side
