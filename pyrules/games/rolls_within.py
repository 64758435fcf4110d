"""Finding the dice in a record, whether it is one roll or holds several."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pyrules.core.checks import refusal
from pyrules.games.mechanic import Result
from pyrules.games.plain_throw import Throw


class HoldsRolls(ABC):
    """A record that is made of rolls, such as an attack with its damage."""

    @property
    @abstractmethod
    def rolls(self) -> Sequence[Result | Throw]:
        """Its contests and plain throws, in the order thrown."""

    @property
    def shares_a_throw(self) -> bool:
        """Whether its contests all met one throw of the opponent's."""
        return False


def rolls_within(record: object) -> Sequence[Result | Throw]:
    """Anything with no dice in it raises RulesError."""
    if isinstance(record, (Result, Throw)):
        return [record]
    if isinstance(record, HoldsRolls):
        return record.rolls
    raise refusal("rolls", record, "is not a roll", "results and plain throws")
