"""A roll together with its damage."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from pyrules.combat.damage import as_stored, damage_text, parse_damage, throw_damage, typed_damage
from pyrules.combat.fighter import MOST_ARMOUR, MOST_HEALTH
from pyrules.core.checks import check_fields, check_type, refusal, whole
from pyrules.core.dice import DiceSource, dice_source
from pyrules.games.mechanic import Result
from pyrules.games.plain_throw import Throw
from pyrules.games.rolls_within import HoldsRolls
from pyrules.text.handfuls import Handful
from pyrules.text.parsing import FacesInput

MOST_ROUNDS = 9999


@dataclass(frozen=True)
class Attack(HoldsRolls):
    """A `roll` with its `damage`, and in `thrown` the damage dice of a hit.

    `armour` is the target's, and in a scene, `health` is the target's beforehand. Raises RulesError
    if the parts do not fit.
    """

    roll: Result
    damage: str
    thrown: Throw | None = None
    health: int | None = None
    round: int | None = None
    armour: int = 0

    def __post_init__(self) -> None:
        check_fields(self, Attack)
        damage, is_dice = _cleaned(self.damage)
        object.__setattr__(self, "damage", damage)
        due = damage if self.is_hit and is_dice else None
        thrown = self.thrown.dice.text if self.thrown else None
        if thrown != due:
            raise refusal(
                "damage_faces", self.thrown, "do not fit", f"a throw of {due or 'no dice'}"
            )
        for field, most in (("health", MOST_HEALTH), ("round", MOST_ROUNDS)):
            if getattr(self, field) is not None:
                whole(field, getattr(self, field), 1, most)
        whole("armour", self.armour, 0, MOST_ARMOUR)

    @property
    def is_hit(self) -> bool:
        """Whether the attacker won the roll."""
        return self.roll.winner == "actor"

    @property
    def rolled(self) -> int:
        """The damage before armour, which is 0 for a miss."""
        if not self.is_hit:
            return 0
        if self.thrown:
            return max(self.thrown.total, 0)
        return max(self.roll.margin, 1) if self.damage == "margin" else int(self.damage)

    @property
    def stopped(self) -> int:
        """How much of that the armour took off."""
        return self.rolled - self.dealt

    @property
    def dealt(self) -> int:
        """The damage that got past the armour."""
        return max(self.rolled - self.armour, 0)

    @property
    def left(self) -> int | None:
        """The target's health afterwards."""
        return None if self.health is None else max(self.health - self.dealt, 0)

    @property
    def outcome(self) -> str:
        """Such as "4 damage, 2 left", or "5 damage, 2 stopped by armour, 3 left"."""
        if not self.is_hit:
            return ""
        parts, left = [f"{self.rolled} damage"], self.left
        if self.stopped:
            parts.append(f"{self.stopped} stopped by armour")
        if left is not None:
            parts.append(f"{left} left" if left else "and down")
        return ", ".join(parts)

    @property
    def rolls(self) -> list[Result | Throw]:
        return [self.roll, self.thrown] if self.thrown else [self.roll]

    def __str__(self) -> str:
        roll = self.roll
        actor, target = roll.labels.actor or "Actor", roll.labels.opponent or "Opponent"
        if self.is_hit:
            margin = f" by {roll.margin}" if roll.margin else ""
            return f"{actor} hits {target}{margin}: {self.outcome}"
        if roll.winner:
            return f"{actor} misses {target}"
        return f"{actor} ties with {target}: {'throw again' if roll.throw_again else 'no harm'}"


@lru_cache(maxsize=64)
def _cleaned(damage: str) -> tuple[str, bool]:
    """Its clean text, and whether it is thrown."""
    read = parse_damage(damage)
    return as_stored(damage_text(read)), isinstance(read, Handful)


def strike(
    roll: Result,
    damage: str | int,
    rng: Random | DiceSource | None = None,
    *,
    faces: FacesInput | None = None,
    health: int | None = None,
    round: int | None = None,
    armour: int = 0,
) -> Attack:
    """Add its damage to a roll. The dice are thrown, or read from `faces`, only if the actor won.

    The target's `armour`, from 0 to 99, comes off it. Gives the `Attack`. Raises RulesError if the
    damage cannot be read, the faces do not fit it, or a number is out of range.

    >>> from pyrules import HighRoll
    >>> print(strike(HighRoll().resolve(2, 1, "53", "2"), "1d+1", faces="3", health=6))
    Actor hits Opponent by 3: 4 damage, 2 left
    """
    check_type("roll", roll, Result)
    check_type("faces", faces, str | tuple[int, ...] | None)
    (text, is_dice), source = _cleaned(typed_damage(damage)), dice_source(rng)
    thrown = throw_damage(text, source, faces=faces) if is_dice and roll.winner == "actor" else None
    return Attack(roll, text, thrown, health, round, armour)
