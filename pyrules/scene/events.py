"""All that can happen in a scene. `who` and `target` are members' ids.

These are stored under their own names and their fields' names, so none of those can ever change.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pyrules.games.mechanic import Mechanic
from pyrules.records.links import from_link, to_link
from pyrules.scene.members import Member

Part = Literal["attack", "defense", "damage"]
"""The throws of one turn. In a healing they are the healer's, the difficulty's and the amount's."""


class Dice:
    """A roll of any kind, given as itself or as its link. The other is worked out when wanted.

    So playing a round writes no link, and opening a long scene reads none.
    """

    def __init__(self, roll_or_link: object) -> None:
        vars(self)["link" if isinstance(roll_or_link, str) else "roll"] = roll_or_link

    @cached_property
    def link(self) -> str:
        return to_link(self.roll)

    @cached_property
    def roll(self) -> Any:
        return from_link(self.link)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self.link == other.link

    def __hash__(self) -> int:
        return hash(self.link)


@dataclass(frozen=True)
class Joined:
    member: Member
    wounds: int = 0


@dataclass(frozen=True)
class Left:
    who: str


@dataclass(frozen=True)
class Changed:
    """New values for some of a member's fields."""

    who: str
    to: dict[str, Any]


@dataclass(frozen=True)
class Followed(Changed):
    """A change that came from the saved character, and is no step of its own."""


@dataclass(frozen=True)
class Reordered:
    turns: tuple[str, ...]


@dataclass(frozen=True)
class Renamed:
    name: str


@dataclass(frozen=True)
class Ruled:
    game: Mechanic


@dataclass(frozen=True)
class Begun:
    """A round begins."""


@dataclass(frozen=True)
class Ended:
    """The round is over."""


@dataclass(frozen=True)
class Held:
    """As much of someone's next turn as is settled, while it waits for real dice."""

    who: str
    attack: str | None = None
    defense: str | None = None
    damage: str | None = None
    dice: Dice | None = None
    """Its contest, once only the damage is still to come."""
    rerolls: int = 0


@dataclass(frozen=True)
class Struck:
    """`dice` is the attack, and `amount` its damage."""

    who: str
    target: str
    amount: int
    dice: Dice
    history_id: str = ""
    """Of its record in History, where an earlier release chose that."""


@dataclass(frozen=True)
class Healed:
    """`dice` is the contest, and `thrown` any dice for the `amount`."""

    who: str
    target: str
    amount: int
    dice: Dice
    thrown: Dice | None = None


@dataclass(frozen=True)
class Waited:
    who: str


@dataclass(frozen=True)
class Checked:
    who: str
    dice: Dice


@dataclass(frozen=True)
class Adjusted:
    """Health given or taken by hand. An earlier release did that without a line in the log."""

    target: str
    amount: int
    is_told: bool = True


@dataclass(frozen=True)
class TookBack:
    """The event at this place in the log no longer counts."""

    place: int


Told = Struck | Healed | Waited | Checked | Adjusted
"""The events that have a line of their own."""
Event = (
    Told
    | Joined
    | Left
    | Changed
    | Followed
    | Reordered
    | Renamed
    | Ruled
    | Begun
    | Ended
    | Held
    | TookBack
)
Step = tuple[Event, ...]
"""What one Undo takes back."""
