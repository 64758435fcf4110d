"""The scale that a mechanic's sides are measured on, and how they are read and written."""

from dataclasses import dataclass
from functools import lru_cache

from pyrules.core.checks import check_fields, whole
from pyrules.core.side import Side
from pyrules.text.notation import parse_dice, parse_force
from pyrules.text.parsing import parse_whole

_LARGEST = 10**9


@dataclass(frozen=True, kw_only=True)
class Scale:
    """The levels that a mechanic accepts, and which of them are everyday ones.

    A pool is a number of dice. Anything else is a number added to the dice, so that only the
    gap between the two sides matters. docs/mechanics.md explains each field. Raises RulesError
    if one is of the wrong type or out of range.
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

    def __post_init__(self) -> None:
        check_fields(self, Scale)
        whole("low", self.low, 0, _LARGEST)
        whole("high", self.high, self.low, _LARGEST)
        whole("everyday_high", self.everyday_high, 1, _LARGEST)
        whole("typical", self.typical, 0, _LARGEST)
        whole("step", self.step, 1, _LARGEST)
        whole("modifier_limit", self.modifier_limit, 0, _LARGEST)

    def side(self, level: int, modifier: int = 0) -> Side:
        """Write a level the way this scale does."""
        return _written(self.is_pool, level, modifier)

    def parse(self, value: object, field: str, die_sides: int) -> Side:
        """Read a side as typed."""
        if type(value) is int and self.low <= value <= self.high:
            return _written(self.is_pool, value, 0)
        if isinstance(value, Side):
            if self._wrote(value):
                return value
            value = value.text
        if self.is_pool:
            limits = {"low": self.low, "high": self.high, "modifier_limit": self.modifier_limit}
            return self.side(*parse_dice(value, field, sides=die_sides, **limits))
        allowed = f"a whole {self.noun} from {self.low} to {self.high}"
        if not (ranks := dict(self.ranks)):
            return self.side(parse_whole(value, field, self.low, self.high, allowed))
        allowed += f", or a rank: {', '.join(ranks)}"
        reach = {"low": self.low, "high": self.high}
        return self.side(parse_force(value, field, allowed, sides=die_sides, ranks=ranks, **reach))

    def _wrote(self, side: Side) -> bool:
        """Whether reading the side's text would only give it back."""
        return (
            self.low <= side.level <= self.high
            and abs(side.modifier) <= (self.modifier_limit if self.is_pool else 0)
            and side is _written(self.is_pool, side.level, side.modifier)
        )


@lru_cache(maxsize=1024)
def _written(is_pool: bool, level: int, modifier: int) -> Side:
    text = f"{level}d" if is_pool else f"+{level}"
    return Side(level, modifier, f"{text}{modifier:+}" if modifier else text)
