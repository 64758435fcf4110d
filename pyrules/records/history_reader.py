"""Reads the thousands of links in a history, most of which repeat what earlier ones said.

The link of a roll or an attack is its faces and three other parts, of which a history has few
different ones: its contest, its setup (the contest with the players' words), and its ending (who
won, by how much, and with what damage). The first link with each part is read in full, and kept as
that part's example. A later link then needs only its check and its own faces read.
"""

import re
from binascii import crc32
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

from pyrules.core.judgement import Outcome
from pyrules.core.side import Side
from pyrules.core.work import as_work, finish
from pyrules.errors import LinkError, RulesError
from pyrules.games.high_roll import rules
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, Result
from pyrules.games.plain_throw import Throw
from pyrules.games.rolls_within import rolls_within
from pyrules.records.kinds.roll.link import read_faces_of
from pyrules.records.link_spelling.envelope import LONGEST_FRAGMENT, check_of
from pyrules.records.link_spelling.values import FACE_OF_DIGIT
from pyrules.records.links import open_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.record_kind import CsvRow

_TEXT = "[A-Za-z0-9/-]*"
_FIELD = rf"\.{_TEXT}"
_ONE_CONTEST = re.compile(
    rf"(?P<start>r[1-3]|h1(?:{_FIELD}){{4}}|h[23](?:{_FIELD}){{5}})"
    rf"(?P<contest>\.[ht](?:{_FIELD}){{3}})\.(?P<ours>{_TEXT})\.(?P<theirs>{_TEXT})"
    rf"(?P<words>(?:\.[A-Za-z]{_TEXT})*)(?P<forces>(?:{_FIELD})*)"
)
"""A roll or an attack, in High Roll or Tales. The `start` of an attack has its damage."""


class WholeRecord:
    """A link that was read in full. Raises LinkError unless History can keep it."""

    def __init__(self, text: str) -> None:
        kind, self.record, self.link = open_link(text)
        if not kind.history:
            raise LinkError("This link is not a roll.")
        self.history = kind.history

    @cached_property
    def row(self) -> HistoryRowJson:
        return self.history.in_list(self.record, self.link)


class Example(WholeRecord):
    """The first roll or attack that was met with some part."""

    def __init__(self, link: str) -> None:
        super().__init__(link)
        roll, *damage = rolls_within(self.record)
        self.roll, self.damage = cast(Result, roll), cast(list[Throw], damage)

    @cached_property
    def cells(self) -> CsvRow:
        return finish(as_work(self.history.in_csv(self.record)))[0]


class _ContestExample(Example):
    """It settles other throws of the same contest."""

    def __init__(self, link: str) -> None:
        super().__init__(link)
        self.game, self.chance = self.roll.game, self.row["chance"]
        self._ours = _throws_of(self.game, self.roll.actor.total)
        self._theirs = _throws_of(self.game, self.roll.opponent.total)

    def outcome(self, ours: str, theirs: str) -> Outcome:
        """Raises RulesError unless both are whole throws."""
        game, actor, opponent = self.game, self._ours.read(ours), self._theirs.read(theirs)
        if isinstance(game, HighRoll):
            return rules.outcome(actor, opponent, game.leftover)
        faces = tuple(actor), tuple(opponent)
        return game._winner_and_margin(self.roll.actor, self.roll.opponent, faces)


class _Throws:
    """Checks one side's throws. The order of its ordinary dice never matters, so few differ."""

    def __init__(self, game: Mechanic, side: Side) -> None:
        self._game, self._side, self._dice = game, side, game.dice_count("actor", side)
        self._read_in_order = lru_cache(maxsize=2048)(self._read_afresh)

    def read(self, field: str) -> list[int]:
        """Its reading in High Roll, and its faces in Tales."""
        return self._read_in_order("".join(sorted(field)) if len(field) == self._dice else field)

    def _read_afresh(self, field: str) -> list[int]:
        game, side = self._game, self._side
        faces = read_faces_of(game, "actor", side, field)
        if isinstance(game, HighRoll):
            return rules.reading(side, faces, game.sixes, game.sides, game.modifiers)
        return list(faces)


_throws_of = lru_cache(maxsize=64)(_Throws)


@dataclass(slots=True)
class Repeat:
    """A roll or an attack: its faces as its link spells them, and examples of its other parts."""

    link: str
    ours: str
    theirs: str
    chance: float
    contest: Example
    ending: Example
    words: str

    @property
    def faces(self) -> tuple[bytes, bytes]:
        """The actor's and the opponent's, as numbers."""
        ours, theirs = self.ours.encode(), self.theirs.encode()
        return ours.translate(FACE_OF_DIGIT), theirs.translate(FACE_OF_DIGIT)

    def setup(self) -> Example:
        """It is found only on request, since luck has no use for the players' words."""
        setups = _examples_of(self.contest, self.words)
        if not setups:
            setups.append(Example(self.link))
        return cast(Example, setups[0])


def read_kept(link: str) -> WholeRecord | Repeat:
    """Raises LinkError for a link that does not open, or that History cannot keep."""
    body, _, check = link.rpartition(".")
    parts = len(link) <= LONGEST_FRAGMENT and _ONE_CONTEST.fullmatch(body)
    if not parts or check != check_of(crc32(body.encode())):
        return WholeRecord(link)
    start, sides, ours, theirs, words, forces = parts.groups()
    contests = _examples_of(start[:2], sides, forces)
    if not contests:
        contests.append(_ContestExample(link))
    contest: _ContestExample = contests[0]
    if not contest.chance:  # Large pools are counted with pauses, which a repeat does not have.
        return WholeRecord(link)
    try:
        winner, margin = contest.outcome(ours, theirs)
    except RulesError:
        return WholeRecord(link)  # This refuses it in the usual words.
    # What becomes of a tie depends on the game.
    endings = _examples_of(start, words, winner or sides, margin)
    if not endings:
        endings.append(Example(link))
    return Repeat(link, ours, theirs, contest.chance["share"], contest, endings[0], words)


@lru_cache(maxsize=4096)
def _examples_of(*_part: object) -> list[Any]:
    """A place for the one example of this part of a link, which is empty until that is met."""
    return []
