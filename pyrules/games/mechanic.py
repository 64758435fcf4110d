"""The face that every opposed-roll mechanic shows, and the result that it gives."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import ClassVar

from pyrules.core.checks import check_one_of, refusal
from pyrules.core.dice import DiceSource, Faces, dice_source
from pyrules.core.judgement import Group, Judgement, Reason
from pyrules.core.labels import NO_LABELS, Labels, check_labels
from pyrules.core.odds import Odds, settle_ties
from pyrules.core.options import TIES, Option
from pyrules.core.side import ROLES, Role, Side, SideInput
from pyrules.core.work import Work
from pyrules.games.real_dice import Due, complete_throw, still_due
from pyrules.sides import Scale
from pyrules.text import explanations
from pyrules.text.parsing import FacesInput, parse_faces


class Mechanic(ABC):
    """A way to settle a contest. A subclass is a frozen dataclass with a field for each option."""

    key: ClassVar[str]
    code: ClassVar[str]
    """The mechanic's name in links, which can never change. With none, it has no links."""
    title: ClassVar[str]
    summary: ClassVar[str]
    margin_name: ClassVar[str] = "margin"
    extra_die_name: ClassVar[str] = "bonus die"
    pairs_off: ClassVar[bool] = False
    OPTIONS: ClassVar[tuple[Option, ...]] = (TIES,)
    ties: str

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        # Under its parent's code, a subclass's links would reopen by its parent's rules.
        cls.code = vars(cls).get("code", "")

    def __post_init__(self) -> None:
        for option in self.OPTIONS:
            option.choice(getattr(self, option.name))

    # What a mechanic supplies: its scale, and how to throw, judge and count.

    @property
    @abstractmethod
    def scale(self) -> Scale:
        """The levels that a side may have."""

    @property
    def die_sides(self) -> int:
        return 6

    @abstractmethod
    def dice_count(self, role: Role, side: Side) -> int:
        """How many dice the side picks up."""

    def earns_extra_die(self, side: Side, faces: Faces) -> bool:
        """Whether a throw with all its ordinary dice, and these faces so far, goes on."""
        return False

    @abstractmethod
    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement:
        """Read two complete throws, the actor's first, leaving ties standing."""

    @abstractmethod
    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        """The exact odds, leaving ties standing."""

    def mean_dice(self, role: Role, side: Side) -> Fraction:
        """How many dice the side throws on average, extra ones included."""
        return Fraction(self.dice_count(role, side))

    def _count_ahead(self, actor: Side, opponent: Side) -> Work[None]:
        """Do the slow part of `count_odds` with pauses, and keep it, so that it answers at once."""
        yield from ()

    def _story(self, winner: Role | None, twist: str) -> str:
        return ""

    def _rethrow(self, actor: Side, opponent: Side, source: DiceSource) -> tuple[Faces, Faces]:
        ours = throw_side(self, "actor", actor, source)
        return ours, throw_side(self, "opponent", opponent, source)

    def _modified_dice(self) -> str:
        """A word for the dice that a modifier changes, as in "+1 each"."""
        return "each"

    def _ties_without_end(self, side: Side) -> bool:
        """Whether plain rerolls of this side's ties could go on all but for ever."""
        return False

    # What every mechanic then offers.

    @property
    def options(self) -> dict[str, str | int]:
        """The value of every option, as the constructor takes them."""
        return {option.name: getattr(self, option.name) for option in self.OPTIONS}

    def side(self, value: SideInput, field: str = "side") -> Side:
        """Read a side as typed; `field` names it in an error."""
        return self.scale.parse(value, field, self.die_sides)

    def odds(self, actor: SideInput, opponent: SideInput) -> Odds:
        """The exact odds, from the actor's side."""
        return _odds(self, self.side(actor, "actor"), self.side(opponent, "opponent"))

    def roll(
        self,
        actor: SideInput,
        opponent: SideInput,
        rng: Random | DiceSource | None = None,
        *,
        actor_faces: FacesInput | None = None,
        opponent_faces: FacesInput | None = None,
        labels: Labels = NO_LABELS,
    ) -> "Result":
        """Throw the dice for each side whose faces are not given."""
        source = dice_source(rng)
        sides = self.side(actor, "actor"), self.side(opponent, "opponent")
        given = dict(zip(ROLES, (actor_faces, opponent_faces), strict=True))
        by_hand = tuple(role for role in ROLES if given[role] is not None)
        ours, theirs = (
            complete_throw(self, role, side, given[role])
            if role in by_hand
            else throw_side(self, role, side, source)
            for role, side in zip(ROLES, sides, strict=True)
        )
        result = _settled(self, sides, (ours, theirs), labels, by_hand, 0)
        while result.throw_again and not by_hand:
            faces = self._rethrow(*sides, source)
            result = _settled(self, sides, faces, labels, by_hand, result.rerolls + 1)
        return result

    def resolve(
        self,
        actor: SideInput,
        opponent: SideInput,
        actor_faces: FacesInput,
        opponent_faces: FacesInput,
        *,
        labels: Labels = NO_LABELS,
    ) -> "Result":
        """Settle dice already thrown. Bonus and exploded dice come last, in the order thrown."""
        sides = self.side(actor, "actor"), self.side(opponent, "opponent")
        ours = complete_throw(self, "actor", sides[0], actor_faces)
        theirs = complete_throw(self, "opponent", sides[1], opponent_faces)
        return _settled(self, sides, (ours, theirs), labels, ROLES, 0)

    def due(self, role: Role, side: SideInput, faces: FacesInput) -> Due:
        """What a side has still to throw, for entering real dice one at a time."""
        check_one_of("role", role, ROLES)
        parsed = self.side(side, role)
        thrown = parse_faces(faces, f"{role}_faces", self.die_sides)
        return still_due(self, role, parsed, thrown)


@dataclass(frozen=True, repr=False)
class Result:
    """One contest, settled. How its dice came to be thrown takes no part in equality."""

    game: Mechanic
    actor: Side
    opponent: Side
    actor_faces: Faces
    opponent_faces: Faces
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
    reason: Reason | None = field(default=None, compare=False)

    @property
    def verdict(self) -> str:
        """Such as "Mira wins by 2"."""
        name = self.winner and (getattr(self.labels, self.winner) or self.winner.title())
        return explanations.verdict(name, self.margin)

    def __str__(self) -> str:
        return f"{self.verdict}. {self.explanation}"

    def __repr__(self) -> str:
        return (
            f"<Result {self.game.title} {self.actor} {list(self.actor_faces)} v "
            f"{self.opponent} {list(self.opponent_faces)}: {self.verdict}>"
        )


@lru_cache(maxsize=512)
def _odds(game: Mechanic, actor: Side, opponent: Side) -> Odds:
    return settle_ties(game.count_odds(actor, opponent), game.ties)


def throw_side(game: Mechanic, role: Role, side: Side, source: DiceSource) -> Faces:
    """Throw a side's ordinary dice, and then each extra die that it earns."""
    faces = source.faces(game.dice_count(role, side), game.die_sides)
    while game.earns_extra_die(side, faces):
        faces += (source.face(game.die_sides),)
    return faces


def _settled(
    game: Mechanic,
    sides: tuple[Side, Side],
    faces: tuple[Faces, Faces],
    labels: Labels,
    by_hand: tuple[Role, ...],
    rerolls: int,
) -> Result:
    """The judgement of complete throws, once the `ties` option has had its say."""
    check_labels(labels)
    judgement = game.judge(*sides, faces)
    winner, explanation, throw_again = judgement.winner, judgement.explanation, False
    if winner is None and game.ties != "stand":
        if game.ties == "reroll":
            throw_again = _can_be_decided(game, sides)
        else:
            winner = "actor" if game.ties == "actor" else "opponent"
        explanation += f" {explanations.tie_settled(winner, throw_again)}"
    return Result(
        game,
        *sides,
        *faces,
        winner=winner,
        margin=judgement.margin,
        actor_groups=judgement.actor_groups,
        opponent_groups=judgement.opponent_groups,
        explanation=explanation,
        story="" if throw_again else game._story(winner, judgement.twist),
        throw_again=throw_again,
        labels=labels,
        by_hand=by_hand,
        rerolls=rerolls,
        reason=judgement.reason,
    )


def _can_be_decided(game: Mechanic, sides: tuple[Side, Side]) -> bool:
    """Any throw with a winner proves it, which saves counting odds that can take seconds."""
    source = dice_source(Random(0))
    trials = (Mechanic._rethrow(game, *sides, source) for _ in range(20))
    has_winner = any(game.judge(*sides, faces).winner for faces in trials)
    return has_winner or game.odds(*sides).tie == 0


def check_game(game: object, field: str = "game") -> None:
    if not isinstance(game, Mechanic):
        raise refusal(field, game, "is not a game", "a game with its options, like HighRoll()")
