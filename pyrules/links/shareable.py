"""What a link can hold besides a roll or a throw."""

from dataclasses import dataclass
from typing import Literal, get_args

from pyrules.core.checks import check_fields, check_one_of, check_type, flag
from pyrules.core.labels import LONGEST_NOTE, NO_LABELS, Labels, check_labels, check_text
from pyrules.core.sides import Side, SideInput
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.scenes.cast import Cast
from pyrules.scenes.fighters import Fighter
from pyrules.scenes.fights import as_read
from pyrules.scenes.records import Rolled
from pyrules.scenes.rounds import Round
from pyrules.sealed import Answer, Offer
from pyrules.text.parsing import parse_percentage
from pyrules.text.wording import MEASURES, challenge_line

Reading = Literal["exactly", "at-least", "at-most"]


@dataclass(frozen=True, init=False)
class Challenge:
    """A contest set for someone else, who brings the actor's side.

    `hidden` asks the page to keep the opposition off the screen. The link still holds it.
    """

    game: Mechanic
    opponent: Side
    hidden: bool
    labels: Labels

    def __init__(
        self,
        game: Mechanic,
        opponent: SideInput,
        *,
        hidden: bool = False,
        labels: Labels = NO_LABELS,
    ) -> None:
        check_game(game)
        check_labels(labels)
        object.__setattr__(self, "game", game)
        object.__setattr__(self, "opponent", game.side(opponent, "opponent"))
        object.__setattr__(self, "hidden", flag("hidden", hidden))
        object.__setattr__(self, "labels", labels)

    def __str__(self) -> str:
        return challenge_line(self.labels, "" if self.hidden else self.opponent.text)


@dataclass(frozen=True)
class OddsView:
    """The page's Odds view: a contest, and how its chart, table and adviser are set."""

    contest: Contest
    reading: str = "exactly"
    measure: str = "win"
    large_table: bool = False
    target: float = 80
    """A percentage, which is an int if it is whole."""

    def __post_init__(self) -> None:
        check_type("contest", self.contest, Contest)
        check_one_of("reading", self.reading, get_args(Reading))
        check_one_of("measure", self.measure, MEASURES)
        object.__setattr__(self, "large_table", flag("large_table", self.large_table))
        object.__setattr__(self, "target", parse_percentage(self.target, "target"))


@dataclass(frozen=True)
class CompareView:
    """The page's Compare view: its two contests, and a note."""

    left: Contest
    right: Contest
    note: str = ""

    def __post_init__(self) -> None:
        check_fields(self, CompareView)
        check_text(self.note, "note", LONGEST_NOTE)


@dataclass(frozen=True)
class FightView:
    """The page's view of a fight's odds."""

    game: Mechanic
    first: Fighter
    second: Fighter

    def __post_init__(self) -> None:
        first, second = as_read(self.game, self.first, self.second)
        object.__setattr__(self, "first", first)
        object.__setattr__(self, "second", second)


Shareable = Rolled | Round | Cast | Offer | Answer | Challenge | OddsView | CompareView | FightView
