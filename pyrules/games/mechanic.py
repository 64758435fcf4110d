"""The face that every opposed-roll mechanic shows, and the result that it gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random
from typing import ClassVar

from pyrules.core.checks import check_fields, check_one_of, check_type, refusal
from pyrules.core.dice import DiceSource, Faces, dice_source
from pyrules.core.judgement import Group, Judgement, LoneReading, Outcome, Reason
from pyrules.core.labels import NO_LABELS, Labels, check_labels
from pyrules.core.odds import Odds, settle_ties
from pyrules.core.options import TIES, Option
from pyrules.core.side import ROLES, Difference, Force, Role, Side, SideInput
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.games.forces import (
    listed_forces,
    may_name_forces,
    opens_with_a_side,
    own_side,
    split_forces,
    with_forces,
)
from pyrules.games.real_dice import Due, complete_throw, still_due
from pyrules.sides import Scale
from pyrules.text import explanations
from pyrules.text.forces import differences_said
from pyrules.text.parsing import FacesInput, parse_faces

_TRIAL_THROWS = 20


class Mechanic(ABC):
    """A way to settle a contest.

    A subclass is a frozen dataclass with a field for each option. A side, a face or an option that
    the mechanic does not allow raises RulesError, which names the argument.
    """

    key: ClassVar[str]
    code: ClassVar[str]
    """The mechanic's name in links, which can never change. With none, it has no links."""
    title: ClassVar[str]
    summary: ClassVar[str]
    margin_name: ClassVar[str] = "margin"
    extra_die_name: ClassVar[str] = "bonus die"
    pairs_off: ClassVar[bool] = False
    _takes_forces: ClassVar[bool] = False
    OPTIONS: ClassVar[tuple[Option, ...]] = (TIES,)
    ties: str

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        # A subclass may have rules of its own. With either of these inherited, its links would
        # reopen, or its rolls be won, by its parent's.
        cls.code = vars(cls).get("code", "")
        if "_winner_and_margin" not in vars(cls):
            cls._winner_and_margin = Mechanic._winner_and_margin  # type: ignore[method-assign]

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

    def _winner_and_margin(
        self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]
    ) -> Outcome:
        """The part of `judge` that a long history needs, which a game may find without the rest."""
        judgement = self.judge(actor, opponent, faces)
        # This is where the verdict of a mechanic from elsewhere comes in.
        check_type("judge", judgement, Judgement)
        check_fields(judgement, Judgement)
        return judgement.winner, judgement.margin

    def _count_ahead(self, actor: Side, opponent: Side) -> Work[None]:
        """Do the slow part of `count_odds` with pauses, and keep it, so that it answers at once."""
        yield from ()

    def _read_alone(self, actor: Side, faces: Faces) -> LoneReading:
        """Read the actor's complete throw as `judge` would, with no opponent."""
        raise refusal("game", self, "cannot be thrown alone", "High Roll or Tales")

    def _story(self, winner: Role | None, twist: str) -> str:
        """A storyteller's reading of the result, such as "Yes, but…", if the game has one."""
        return ""

    def _rethrow(self, actor: Side, opponent: Side, source: DiceSource) -> tuple[Faces, Faces]:
        """Both sides' new faces, after a tie."""
        ours = throw_side(self, "actor", actor, source)
        return ours, throw_side(self, "opponent", opponent, source)

    def _modified_dice(self) -> str:
        """A word for the dice that a modifier changes, as in "+1 each"."""
        return "each"

    def _ties_without_end(self, side: Side) -> bool:
        """Whether plain rerolls of this side's ties could go on all but for ever."""
        return False

    def _faces_without(self, side: Side, force: Force, faces: Faces, by_hand: bool) -> Faces | None:
        """The side's throw as it would have fallen without that force, if that can be known."""
        return None

    # What every mechanic then offers.

    @property
    def options(self) -> dict[str, str | int]:
        """The value of every option, as the constructor takes them."""
        return {option.name: getattr(self, option.name) for option in self.OPTIONS}

    def side(self, value: SideInput, field: str = "side", *, forces: Iterable[Force] = ()) -> Side:
        """Read a number or typed text as a `Side`. If it is unfit, RulesError names `field`.

        In High Roll and Tales, up to 8 named forces are counted in: any that are typed after the
        side, as in "strong, Rain: weak" or "4d, Rope +1d", and then `forces`.
        """
        is_plain = type(value) is int or (type(value) is Side and not value.forces)
        if is_plain and forces == ():  # Tables and histories ask for thousands of these.
            return self.scale.parse(value, field, self.die_sides)
        own, named = self._own_and_forces(value, field)
        if forces != ():
            named += listed_forces(forces)
        if not named:
            return own
        if not self._takes_forces:
            problem = f"is a named force, which {self.title} does not have"
            raise refusal(field, named[0].name, problem, "the total alone")
        return with_forces(self.scale, self.die_sides, own, named, field)

    def _own_and_forces(self, value: SideInput, field: str) -> tuple[Side, list[Force]]:
        scale = self.scale
        if isinstance(value, Side) and value.forces:
            own = own_side(scale, value)
            return scale.parse(own, field, self.die_sides), listed_forces(value.forces)
        if not (isinstance(value, str) and may_name_forces(value)):
            return scale.parse(value, field, self.die_sides), []
        if not opens_with_a_side(scale, self.die_sides, value):
            # A skill's name may hold a comma too, as in "Sword, long (4d)".
            with suppress(RulesError):
                return scale.parse(value, field, self.die_sides), []
        text, named = split_forces(value, field)
        return scale.parse(text, field, self.die_sides), named

    def odds(self, actor: SideInput, opponent: SideInput) -> Odds:
        """The exact odds of two sides as typed, from the actor's side, with ties settled."""
        return _odds(self, self.side(actor, "actor").total, self.side(opponent, "opponent").total)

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
        """Roll a contest. The dice come from `rng`, or from the system if it is None.

        A side whose faces are given keeps them. A tie is then left for the players to throw again.
        """
        source = dice_source(rng)
        sides = self.side(actor, "actor"), self.side(opponent, "opponent")
        check_labels(labels)
        faces, by_hand = list[Faces](), list[Role]()
        for role, side, given in zip(ROLES, sides, (actor_faces, opponent_faces), strict=True):
            if given is None:
                faces.append(throw_side(self, role, side, source))
            else:
                faces.append(complete_throw(self, role, side, given))
                by_hand.append(role)
        result = settle(self, sides, (faces[0], faces[1]), labels, tuple(by_hand))
        while result.throw_again and not by_hand:
            rethrown = self._rethrow(*sides, source)
            result = settle(self, sides, rethrown, labels, rerolls=result.rerolls + 1)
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
        """Settle dice already thrown. Bonus and exploded dice come last, in the order thrown.

        Faces that are not one whole throw of their side raise RulesError.
        """
        sides = self.side(actor, "actor"), self.side(opponent, "opponent")
        check_labels(labels)
        ours = complete_throw(self, "actor", sides[0], actor_faces)
        theirs = complete_throw(self, "opponent", sides[1], opponent_faces)
        return settle(self, sides, (ours, theirs), labels, by_hand=ROLES)

    def due(self, role: Role, side: SideInput, faces: FacesInput) -> Due:
        """What a side has still to throw after these faces, for entering real dice one by one."""
        check_one_of("role", role, ROLES)
        parsed = self.side(side, role)
        thrown = parse_faces(faces, f"{role}_faces", self.die_sides)
        return still_due(self, role, parsed, thrown)


@dataclass(frozen=True, repr=False)
class Result:
    """One contest, settled by `roll` or `resolve`. `==` ignores `by_hand` and `rerolls`.

    Its groups and sentences are made when first asked for, since a long history needs none.
    """

    game: Mechanic
    actor: Side
    opponent: Side
    actor_faces: Faces
    opponent_faces: Faces
    winner: Role | None
    margin: int
    throw_again: bool
    labels: Labels
    by_hand: tuple[Role, ...] = field(compare=False)
    rerolls: int = field(compare=False)

    @cached_property
    def _judgement(self) -> Judgement:
        return self.game.judge(self.actor, self.opponent, (self.actor_faces, self.opponent_faces))

    @property
    def actor_groups(self) -> tuple[Group, ...]:
        return self._judgement.actor_groups

    @property
    def opponent_groups(self) -> tuple[Group, ...]:
        return self._judgement.opponent_groups

    @property
    def reason(self) -> Reason | None:
        """What decided, as data. A mechanic from elsewhere gives only its sentence."""
        return self._judgement.reason

    @property
    def verdict(self) -> str:
        """Such as "Mira wins by 2"."""
        name = self.winner and (getattr(self.labels, self.winner) or self.winner.title())
        return explanations.verdict(name, self.margin)

    @property
    def explanation(self) -> str:
        """Such as "The 5s cancel, then 4 beats 2", and then any `difference`."""
        return f"{self._how_decided} {self.difference}".rstrip()

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        """Each named force without which, alone, the same dice would have ended otherwise.

        A force is left out where the dice as they fell cannot tell. In either game, that is so if
        the total would be out of range without it. In High Roll it is also so for:

        - dice that were taken away, since they were never thrown;
        - a side whose faces were entered by hand, in any order;
        - a side that lost more dice than its own skill has;
        - a pool that would be left at 0d, or would have earned a bonus die that was never thrown.
        """
        endings = (
            _ending_without(self, role, force)
            for role in ROLES
            for force in getattr(self, role).forces
        )
        return tuple(ending for ending in endings if ending and ending.winner != self.winner)

    @property
    def difference(self) -> str:
        """Such as "Without the rain, Mira would have won.", or nothing. It holds players' words."""
        if not self.differences:
            return ""
        ours = {force.name.casefold() for force in self.actor.forces}
        theirs = {force.name.casefold() for force in self.opponent.forces}
        return differences_said(self.differences, self.labels, ours & theirs)

    @property
    def _how_decided(self) -> str:
        """The judgement's sentence, with what the `ties` option made of a tie."""
        judgement = self._judgement
        if judgement.winner or self.game.ties == "stand":
            return judgement.explanation
        return f"{judgement.explanation} {explanations.tie_settled(self.winner, self.throw_again)}"

    @property
    def story(self) -> str:
        """In Tales, our reading of the result, such as "Yes, but…"."""
        return "" if self.throw_again else self.game._story(self.winner, self._judgement.twist)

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


def settle(
    game: Mechanic,
    sides: tuple[Side, Side],
    faces: tuple[Faces, Faces],
    labels: Labels,
    by_hand: tuple[Role, ...] = (),
    rerolls: int = 0,
) -> Result:
    """The result of two complete throws, once the `ties` option has had its say."""
    winner, margin = game._winner_and_margin(*sides, faces)
    if winner is None and game.ties in ROLES:
        winner = "actor" if game.ties == "actor" else "opponent"
    throw_again = winner is None and game.ties == "reroll" and _can_be_decided(game, sides)
    return Result(game, *sides, *faces, winner, margin, throw_again, labels, by_hand, rerolls)


def with_totals(roll: Result) -> Result:
    """The same roll with no force named, for a record that has no room for them."""
    if not (roll.actor.forces or roll.opponent.forces):
        return roll
    return replace(roll, actor=roll.actor.total, opponent=roll.opponent.total)


def _ending_without(roll: Result, role: Role, force: Force) -> Difference | None:
    """Who would have won without that force, or None if the dice as they fell cannot tell."""
    game = roll.game
    sides = {"actor": roll.actor, "opponent": roll.opponent}
    faces = {"actor": roll.actor_faces, "opponent": roll.opponent_faces}
    level = sides[role].level - force.amount
    left = game._faces_without(sides[role], force, faces[role], role in roll.by_hand)
    if left is None or not game.scale.low <= level <= game.scale.high:
        return None
    sides[role], faces[role] = game.scale.side(level, sides[role].modifier), left
    if game.earns_extra_die(sides[role], left):  # That die was never thrown.
        return None
    throws = faces["actor"], faces["opponent"]
    other = settle(game, (sides["actor"], sides["opponent"]), throws, roll.labels)
    return Difference(role, force, other.winner)


def _can_be_decided(game: Mechanic, sides: tuple[Side, Side]) -> bool:
    """Any throw with a winner proves it, which saves counting odds that can take seconds."""
    source = dice_source(Random(0))
    for _ in range(_TRIAL_THROWS):
        # These are plain throws, since a game's own rethrow may count on a winner being possible.
        faces = Mechanic._rethrow(game, *sides, source)
        winner, _margin = game._winner_and_margin(*sides, faces)
        if winner:
            return True
    return game.odds(*sides).tie == 0


def check_game(game: object, field: str = "game") -> None:
    if not isinstance(game, Mechanic):
        raise refusal(field, game, "is not a game", "a game with its options, like HighRoll()")
