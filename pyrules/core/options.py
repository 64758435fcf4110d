"""Rule options, described once for the library, the links, the CLI and the page."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pyrules.core.checks import check_fields, refusal
from pyrules.core.option_codes import CODES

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
    """A constructor argument of a mechanic. A prominent one sits beside the sliders.

    `absent` is how the game was played before it had this option, and so the value of any link or
    stored record that does not name it. Unlike the default, it can never change.

    An option that came after its game's links has a `tag`. A link names it by that tag, and only
    when it is not at its `absent` value, so every earlier link keeps its text.

    Raises RulesError if two choices share a letter, or `absent` is not one of them.
    """

    name: str
    label: str
    choices: tuple[Choice, ...]
    prominent: bool = False
    absent: str | int = field(kw_only=True)
    tag: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        check_fields(self, Option)
        for choice in self.choices:
            check_fields(choice, Choice)
        codes = [choice.code for choice in self.choices]
        letters = {code for code in codes if len(code) == 1 and code.isascii() and code.isalnum()}
        if len(letters) < len(codes):
            raise refusal("choices", codes, "are unfit for links", "a different letter for each")
        if self.tag and not (self.tag.isascii() and self.tag.isalnum()):
            raise refusal("tag", self.tag, "is unfit for links", "ASCII letters and digits")
        self.choice(self.absent)

    def choice(self, value: object) -> Choice:
        """The choice with this value, or a RulesError."""
        for choice in self.choices:
            if type(value) is type(choice.value) and value == choice.value:
                return choice
        allowed = ", ".join(str(choice.value) for choice in self.choices)
        raise refusal(self.name, value, "is not an option", f"one of {allowed}")


def coded(
    name: str, label: str, *choices: tuple[str | int, str, Source, str], prominent: bool = False
) -> Option:
    """One of our own options, from each choice's value, label, source and meaning."""
    absent, letters, tag = CODES[name]
    lettered = tuple(Choice(given[0], letters[given[0]], *given[1:]) for given in choices)
    return Option(name, label, lettered, prominent, absent=absent, tag=tag)


DICE = (4, 6, 8, 10, 12, 20)
"""The dice that either game may be played on."""

TIES = coded(
    "ties",
    "Ties",
    ("stand", "Ties stand", "ruling", "Nobody wins."),
    ("actor", "Ties to the actor", "variant", "The actor wins, with no margin."),
    ("opponent", "Ties to the opponent", "variant", "The opponent wins, with no margin."),
    ("reroll", "Ties rerolled", "variant", "Both sides throw again."),
)
