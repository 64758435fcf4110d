"""Rule options, described once for the library, the links, the CLI and the page."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pyrules.errors import refusal

Source = Literal["rule", "ruling", "variant", "house rule"]
"""Who says so: the designer, our reading of a gap, an alternative to either, or our addition."""


class Choice(NamedTuple):
    """One value of an option. `code` is its letter in links, and so can never change."""

    value: str | int
    code: str
    label: str
    source: Source
    meaning: str


@dataclass(frozen=True)
class Option:
    """A constructor argument of a mechanic. A prominent one sits beside the sliders."""

    name: str
    label: str
    choices: tuple[Choice, ...]
    prominent: bool = False

    def choice(self, value: object) -> Choice:
        """The choice with this value, or a RulesError."""
        for choice in self.choices:
            if type(value) is type(choice.value) and value == choice.value:
                return choice
        allowed = ", ".join(str(choice.value) for choice in self.choices)
        raise refusal(self.name, value, "is not an option", f"one of {allowed}")


TIES = Option(
    "ties",
    "Ties",
    (
        Choice("stand", "s", "Ties stand", "ruling", "Nobody wins."),
        Choice("actor", "a", "Ties to the actor", "variant", "The actor wins by 0."),
        Choice("opponent", "o", "Ties to the opponent", "variant", "The opponent wins by 0."),
        Choice("reroll", "r", "Ties rerolled", "variant", "Both sides throw again."),
    ),
)
