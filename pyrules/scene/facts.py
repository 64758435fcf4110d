"""All that can be read from a scene. `scene.py` adds all that can be done to one."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from pyrules.characters.character import Team
from pyrules.combat.attack import Attack
from pyrules.combat.round import Round
from pyrules.core.checks import refusal, whole
from pyrules.games.mechanic import Mechanic
from pyrules.scene.log import SceneLog
from pyrules.scene.orders import target_of
from pyrules.scene.playing import awaited_throw
from pyrules.scene.state import SceneState
from pyrules.scene.turn import TurnPart


class DiceDue(NamedTuple):
    """Whose real dice a paused round waits for, and what they must throw."""

    name: str
    part: TurnPart
    dice: str


@dataclass(frozen=True)
class SceneFacts:
    """These call members by name. The package's own code reads `log` and `state`, which use ids."""

    log: SceneLog

    def __repr__(self) -> str:
        return f"<Scene {self.name!r}: {len(self.party)} v {len(self.foes)}, round {self.round}>"

    @property
    def state(self) -> SceneState:
        """What the log adds up to. Scenes share it, so copy it before changing it."""
        return self.log.state

    @property
    def game(self) -> Mechanic:
        """The game, with the options that now apply."""
        return self.state.game

    @property
    def name(self) -> str:
        """The scene's name, which may be empty."""
        return self.state.name

    @property
    def party(self) -> tuple[str, ...]:
        """The party's names, whether they stand or not."""
        return tuple(member.name for member in self.state.team("party"))

    @property
    def foes(self) -> tuple[str, ...]:
        """The foes' names, whether they stand or not."""
        return tuple(member.name for member in self.state.team("foes"))

    @property
    def turns(self) -> tuple[str, ...]:
        """Everyone's name, in the order in which they act."""
        return tuple(self.state.members[who].name for who in self.state.turns)

    @property
    def round(self) -> int:
        """How many rounds have begun."""
        return self.state.round

    @property
    def health(self) -> Mapping[str, int]:
        """Everyone's health. One who is down has 0."""
        members, health = self.state.members, self.state.health
        return MappingProxyType({member.name: health[who] for who, member in members.items()})

    @property
    def targets(self) -> Mapping[str, str | None]:
        """Whom each would attack or heal, if their turn came now."""
        targets = {}
        for member in self.state.members.values():
            target = target_of(self.state, member)
            targets[member.name] = target.name if target else None
        return MappingProxyType(targets)

    @property
    def winner(self) -> Team | None:
        """The only team with anyone standing, once the scene is over."""
        return self.state.winner

    @property
    def is_over(self) -> bool:
        """Whether a whole team is down. With nobody standing at all, there is no winner."""
        return self.state.is_over

    @property
    def attacks(self) -> tuple[Attack, ...]:
        """Every attack so far, less those that were taken back."""
        return tuple(attack for line in self.state.lines if (attack := line.attack))

    @property
    def lines(self) -> Mapping[int, str]:
        """The log in words, each line under the number that `take_back` knows it by."""
        return MappingProxyType({line.place: line.sentence() for line in self.state.lines})

    def shared_round(self, number: int) -> Round:
        """Give all the lines of that round, with 0 for those before the first, to print or share.

        Raises RulesError if it has none.
        """
        whole("number", number, 0)
        lines = [line.event.shared(line) for line in self.state.lines if line.round == number]
        if not lines:
            raise refusal("number", number, "is a round with no lines", "a round that has some")
        return Round.of(lines, self.name, number)

    @property
    def due(self) -> DiceDue | None:
        """The real dice that `enter` must be given, if a round is paused for some."""
        if not (awaited := awaited_throw(self.state)):
            return None
        turn, part = awaited
        thrower = turn.thrower(part) or turn.member
        return DiceDue(thrower.name, part, turn.dice_for(part))
