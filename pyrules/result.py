"""The record of a roll, which can explain itself."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from pyrules.labels import Labels
from pyrules.sides import Role, Side

if TYPE_CHECKING:
    from pyrules.mechanic import Mechanic

Fate = Literal["cancelled", "decided", "counted", "unused"]


class Die(NamedTuple):
    """What a die shows, what it counts as, and whether it was a bonus or exploded die."""

    face: int
    value: int
    extra: bool = False


class Group(NamedTuple):
    """Dice that are read as one value, such as three sixes as 8, or a die plus its force."""

    value: int
    dice: tuple[Die, ...]
    fate: Fate
    added: int | None = None


class Judgement(NamedTuple):
    """What a mechanic makes of two throws, before the `ties` option."""

    winner: Role | None
    margin: int
    actor_groups: tuple[Group, ...]
    opponent_groups: tuple[Group, ...]
    explanation: str
    twist: str = ""


def leader(lead: int) -> Role | None:
    """Who is ahead, given the actor's lead."""
    return None if lead == 0 else "actor" if lead > 0 else "opponent"


def origin(by_hand: tuple[Role, ...] | bool) -> str:
    """How a roll's or a plain throw's dice came to be thrown."""
    if isinstance(by_hand, tuple) and len(by_hand) == 1:
        return f"{by_hand[0].title()}'s dice entered by hand"
    return "Entered by hand" if by_hand else "Thrown by the app"


@dataclass(frozen=True, repr=False)
class Result:
    """One contest, settled. How its dice came to be thrown takes no part in equality."""

    game: Mechanic
    actor: Side
    opponent: Side
    actor_faces: tuple[int, ...]
    opponent_faces: tuple[int, ...]
    winner: Role | None
    margin: int
    actor_groups: tuple[Group, ...]
    opponent_groups: tuple[Group, ...]
    explanation: str
    story: str
    throw_again: bool
    labels: Labels
    by_hand: tuple[Role, ...] = field(compare=False)
    rerolls: int = field(compare=False)

    @property
    def verdict(self) -> str:
        """Such as "Mira wins by 2"."""
        if self.winner is None:
            return "Tie"
        return f"{getattr(self.labels, self.winner) or self.winner.title()} wins by {self.margin}"

    def __str__(self) -> str:
        return f"{self.verdict}. {self.explanation}"

    def __repr__(self) -> str:
        return (
            f"<Result {self.game.title} {self.actor} {list(self.actor_faces)} v "
            f"{self.opponent} {list(self.opponent_faces)}: {self.verdict}>"
        )
