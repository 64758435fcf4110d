"""What each side brings to a contest, and the scale it is measured on."""

from dataclasses import dataclass
from typing import Literal

from pyrules.parsing import parse_dice, parse_whole, tidy

Role = Literal["actor", "opponent"]
ROLES: tuple[Role, Role] = ("actor", "opponent")


@dataclass(frozen=True)
class Side:
    """A pool or a force: `level` is its dice or points, `text` its clean written form."""

    level: int
    modifier: int
    text: str

    def __str__(self) -> str:
        return self.text


SideInput = int | str | Side


@dataclass(frozen=True, kw_only=True)
class Scale:
    """The levels that a mechanic accepts, and which of them are everyday ones.

    A pool is a number of dice. Anything else is a number added to the dice, so that only the
    gap between the two sides matters.
    """

    noun: str
    is_pool: bool
    low: int
    high: int
    everyday_high: int = 12
    typical: int = 3
    step: int = 1
    step_name: str = "one die"
    modifier_limit: int = 0
    ranks: tuple[tuple[str, int], ...] = ()

    def side(self, level: int, modifier: int = 0) -> Side:
        """Write a level the way this scale does."""
        text = f"{level}d" if self.is_pool else f"+{level}"
        return Side(level, modifier, f"{text}{modifier:+}" if modifier else text)

    def typed_rank(self, value: object) -> str:
        """The rank that a typed side names, or "" if it names none."""
        name = tidy(value) if isinstance(value, str) else ""
        return name if name in dict(self.ranks) else ""

    def parse(self, value: object, field: str, die_sides: int) -> Side:
        """Read a side as typed."""
        if isinstance(value, Side):
            value = value.text
        if self.is_pool:
            limits = {"low": self.low, "high": self.high, "modifier_limit": self.modifier_limit}
            return self.side(*parse_dice(value, field, sides=die_sides, **limits))
        ranks = dict(self.ranks)
        if rank := self.typed_rank(value):
            return self.side(ranks[rank])
        allowed = f"a whole {self.noun} from {self.low} to {self.high}"
        if ranks:
            allowed += f", or a rank: {', '.join(ranks)}"
        return self.side(parse_whole(value, field, self.low, self.high, allowed))
