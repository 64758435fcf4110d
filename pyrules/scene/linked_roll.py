"""A roll as a scene's log keeps it."""

from functools import cached_property
from typing import Any, TypeVar

from pyrules.core.checks import refusal
from pyrules.records.links import from_link, to_link

Roll = TypeVar("Roll")


class LinkedRoll:
    """A roll of any kind, given as itself or as its link. The other is worked out when wanted.

    This is so that playing a round writes no link, and opening a long scene reads none.
    """

    def __init__(self, roll_or_link: object) -> None:
        if isinstance(roll_or_link, str):
            self.link = roll_or_link
        else:
            self.roll = roll_or_link

    @cached_property
    def link(self) -> str:
        return to_link(self.roll)

    @cached_property
    def roll(self) -> Any:
        return from_link(self.link)

    def read_as(self, expected: type[Roll]) -> Roll:
        """Give the roll. Raises RulesError if a stored scene has another kind of link here."""
        if not isinstance(self.roll, expected):
            raise refusal("dice", self.link, "is another kind of link", "an undamaged scene")
        return self.roll

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LinkedRoll) and self.link == other.link

    def __hash__(self) -> int:
        return hash(self.link)
