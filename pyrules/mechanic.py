"""The one protocol that every opposed-roll mechanic follows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random, SystemRandom
from typing import ClassVar, NamedTuple

from pyrules.errors import check_one_of, refusal
from pyrules.labels import NO_LABELS, Labels, check_labels
from pyrules.odds import Odds, settle_ties
from pyrules.options import TIES, Option
from pyrules.parsing import FacesInput, parse_faces
from pyrules.result import Judgement, Result
from pyrules.sides import ROLES, Role, Scale, Side, SideInput
from pyrules.wording import count_of

Faces = tuple[int, ...]


class Due(NamedTuple):
    """The dice that a side has still to throw. `extra` names a bonus or exploded die."""

    dice: int
    extra: str = ""


def random_source(rng: object) -> Random:
    """The caller's source, or the system's, which no snapshot or fork can make repeat."""
    if rng is None:
        return SystemRandom()
    if not isinstance(rng, Random):
        raise refusal("rng", rng, "is not a random source", "a random.Random, or None")
    return rng


class Mechanic(ABC):
    """A way to settle a contest. A subclass is a frozen dataclass with a field for each option."""

    key: ClassVar[str]
    code: ClassVar[str]
    """The mechanic's name in links, which can never change."""
    title: ClassVar[str]
    summary: ClassVar[str]
    margin_name: ClassVar[str] = "margin"
    extra_die_name: ClassVar[str] = "bonus die"
    pairs_off: ClassVar[bool] = False
    OPTIONS: ClassVar[tuple[Option, ...]] = (TIES,)
    ties: str

    def __post_init__(self) -> None:
        for option in self.OPTIONS:
            option.choice(getattr(self, option.name))

    # What a mechanic supplies.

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

    @abstractmethod
    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement:
        """Read two complete throws, the actor's first, leaving ties standing."""

    @abstractmethod
    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        """The exact odds, leaving ties standing."""

    def earns_extra_die(self, side: Side, faces: Faces) -> bool:
        """Whether a throw with all its ordinary dice, and these faces so far, goes on."""
        return False

    def mean_dice(self, role: Role, side: Side) -> Fraction:
        """How many dice the side throws on average, extra ones included."""
        return Fraction(self.dice_count(role, side))

    def _story(self, winner: Role | None, twist: str) -> str:
        return ""

    def _rethrow(self, actor: Side, opponent: Side, rng: Random) -> tuple[Faces, Faces]:
        return self._throw("actor", actor, rng), self._throw("opponent", opponent, rng)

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
        rng: Random | None = None,
        *,
        actor_faces: FacesInput | None = None,
        opponent_faces: FacesInput | None = None,
        labels: Labels = NO_LABELS,
    ) -> Result:
        """Throw the dice for each side whose faces are not given."""
        source = random_source(rng)
        sides = self.side(actor, "actor"), self.side(opponent, "opponent")
        given = dict(zip(ROLES, (actor_faces, opponent_faces), strict=True))
        by_hand = tuple(role for role in ROLES if given[role] is not None)
        first, second = (
            self._complete_faces(role, side, given[role])
            if role in by_hand
            else self._throw(role, side, source)
            for role, side in zip(ROLES, sides, strict=True)
        )
        result = self._result(sides, (first, second), labels, by_hand, 0)
        while result.throw_again and not by_hand:
            faces = self._rethrow(*sides, source)
            result = self._result(sides, faces, labels, by_hand, result.rerolls + 1)
        return result

    def resolve(
        self,
        actor: SideInput,
        opponent: SideInput,
        actor_faces: FacesInput,
        opponent_faces: FacesInput,
        *,
        labels: Labels = NO_LABELS,
    ) -> Result:
        """Settle dice already thrown. Bonus and exploded dice come last, in the order thrown."""
        sides = self.side(actor, "actor"), self.side(opponent, "opponent")
        faces = (
            self._complete_faces("actor", sides[0], actor_faces),
            self._complete_faces("opponent", sides[1], opponent_faces),
        )
        return self._result(sides, faces, labels, ROLES, 0)

    def due(self, role: Role, side: SideInput, faces: FacesInput) -> Due:
        """What a side has still to throw, for entering real dice one at a time."""
        check_one_of("role", role, ROLES)
        parsed, field = self.side(side, role), f"{role}_faces"
        thrown = parse_faces(faces, field, self.die_sides)
        ordinary = self.dice_count(role, parsed)
        if len(thrown) < ordinary:
            return Due(ordinary - len(thrown))
        for count in range(ordinary, len(thrown)):
            if not self.earns_extra_die(parsed, thrown[:count]):
                problem = f"is too many faces for {parsed}: no further die was earned"
                raise refusal(field, list(thrown), problem, count_of(count, "face"))
        return Due(1, self.extra_die_name) if self.earns_extra_die(parsed, thrown) else Due(0)

    def _complete_faces(self, role: Role, side: Side, faces: object) -> Faces:
        field = f"{role}_faces"
        thrown = parse_faces(faces, field, self.die_sides)
        due = self.due(role, side, thrown)
        if due.extra:
            allowed = f"one more face at the end, for the {due.extra}"
            raise refusal(field, list(thrown), f"is missing the {due.extra} it earned", allowed)
        if due.dice:
            allowed = count_of(len(thrown) + due.dice, "face")
            raise refusal(field, list(thrown), f"is too few faces for {side}", allowed)
        return thrown

    def _throw(self, role: Role, side: Side, rng: Random) -> Faces:
        faces = tuple(rng.randint(1, self.die_sides) for _ in range(self.dice_count(role, side)))
        while self.earns_extra_die(side, faces):
            faces += (rng.randint(1, self.die_sides),)
        return faces

    def _result(
        self,
        sides: tuple[Side, Side],
        faces: tuple[Faces, Faces],
        labels: Labels,
        by_hand: Sequence[Role],
        rerolls: int,
    ) -> Result:
        check_labels(labels)
        judgement = self.judge(*sides, faces)
        winner, explanation, throw_again = judgement.winner, judgement.explanation, False
        if winner is None and self.ties == "reroll":
            throw_again = _odds(self, *sides).tie == 0
            explanation += " Throw again." if throw_again else " A tie is certain, so it stands."
        elif winner is None and self.ties != "stand":
            winner = "actor" if self.ties == "actor" else "opponent"
            explanation += f" Ties go to the {winner}."
        return Result(
            self,
            *sides,
            *faces,
            winner=winner,
            margin=judgement.margin,
            actor_groups=judgement.actor_groups,
            opponent_groups=judgement.opponent_groups,
            explanation=explanation,
            story="" if throw_again else self._story(winner, judgement.twist),
            throw_again=throw_again,
            labels=labels,
            by_hand=tuple(by_hand),
            rerolls=rerolls,
        )


def check_game(game: object, field: str = "game") -> None:
    if not isinstance(game, Mechanic):
        raise refusal(field, game, "is not a game", "a game with its options, like HighRoll()")


@lru_cache(maxsize=512)
def _odds(game: Mechanic, actor: Side, opponent: Side) -> Odds:
    return settle_ties(game.count_odds(actor, opponent), game.ties)
