"""All that a mechanic has to say: how to throw, judge and count."""

from abc import ABC, abstractmethod
from typing import Protocol

from pyrules.core.dice import DiceSource, Faces
from pyrules.core.judgement import Judgement
from pyrules.core.odds import Odds, settle_ties
from pyrules.core.side import Role, Side
from pyrules.core.work import Work, finish, remembered


class Rules(Protocol):
    """`Mechanic` describes each of these, and builds everything else on them."""

    @property
    def die_sides(self) -> int: ...

    def dice_count(self, role: Role, side: Side) -> int: ...

    def earns_extra_die(self, side: Side, faces: Faces) -> bool: ...

    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement: ...

    def count_odds(self, actor: Side, opponent: Side) -> Odds: ...


class CountsInSteps(ABC):
    """For rules whose counting can take long enough that the page must pause it."""

    @abstractmethod
    def _counting(self, actor: Side, opponent: Side) -> Work[Odds]: ...

    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        """The exact odds, leaving ties standing."""
        return finish(self._counting(actor, opponent))


def throw_side(rules: Rules, role: Role, side: Side, source: DiceSource) -> Faces:
    """A side's ordinary dice, then each extra die that it earns."""
    faces = source.faces(rules.dice_count(role, side), rules.die_sides)
    while rules.earns_extra_die(side, faces):
        faces += (source.face(rules.die_sides),)
    return faces


@remembered(512)
def counted(rules: Rules, actor: Side, opponent: Side, ties: str) -> Work[Odds]:
    """The odds under a `ties` option."""
    # A subclass with a `count_odds` of its own is obeyed, and runs without a pause.
    method = type(rules).count_odds
    is_stepped = getattr(method, "__wrapped__", method) is CountsInSteps.count_odds
    if is_stepped and isinstance(rules, CountsInSteps):
        return settle_ties((yield from rules._counting(actor, opponent)), ties)
    return settle_ties(rules.count_odds(actor, opponent), ties)
