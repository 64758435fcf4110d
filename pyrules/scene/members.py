"""A character as they stand in a scene: their team, their order, and what they roll with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pyrules.characters.character import USUAL_THROW, Character, Skill, Team, is_healing
from pyrules.characters.stances import (
    Stance,
    attack_of,
    defense_of,
    named_skill,
    skills_in,
    unskilled,
)
from pyrules.combat.attack import MOST_ROUNDS
from pyrules.combat.fighter import MOST_HEALTH, Fighter
from pyrules.core.checks import check_fields, refusal, whole
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.core.side import Side
from pyrules.games.mechanic import Mechanic

TEAMS: tuple[Team, Team] = ("party", "foes")
OTHER_TEAM: dict[Team, Team] = {"party": "foes", "foes": "party"}
BonusOn = Literal["attack", "defense", "both"]

MOST_MEMBERS, MOST_BONUSES, LARGEST_BONUS = 40, 10, 99


@dataclass(frozen=True)
class Order:
    """What someone does on each turn. `orders.py` says what each `action` means."""

    action: str = "attack"
    target: str = ""
    """A member's id. An attacker who has none is given one by `targeting.py`."""
    skill: str = ""
    difficulty: str = ""
    """A healer rolls that skill against this difficulty."""
    further: tuple[str, ...] = ()
    """More targets to attack in the same turn, which only a scene in the old format has."""


@dataclass(frozen=True)
class Bonus:
    """Dice or force, for one `"roll"`, so many rounds, or with None until it is removed."""

    name: str
    amount: int
    on: BonusOn = "attack"
    lasts: Literal["roll"] | int | None = "roll"
    is_for_kind: bool = False
    """Whether those of their kind who join later have it too, as with one from Make it fair."""

    def __post_init__(self) -> None:
        check_fields(self, Bonus)
        check_text(self.name, "name", LONGEST_NAME)
        if not whole("amount", self.amount, -LARGEST_BONUS, LARGEST_BONUS):
            raise refusal("amount", 0, "is no bonus", "a gain or a loss, like +1 or -2")
        if isinstance(self.lasts, int):
            whole("lasts", self.lasts, 1, MOST_ROUNDS)

    def counts_for(self, stance: Stance) -> bool:
        return self.on in (stance, "both")


def as_played(character: Character) -> Character:
    """A scene holds only what the rules read, and keeps its own count of health."""
    return (
        replace(character, note="", wounds=0) if character.note or character.wounds else character
    )


@dataclass(frozen=True)
class Member:
    """Someone in a scene. The `id` is theirs for the whole scene, whatever their name becomes."""

    id: str
    name: str
    team: Team
    character: Character
    full_health: int
    source: str = ""
    """The id of the saved character whose edits they follow."""
    attack: str = ""
    defense: str = ""
    """The names of the skills chosen to attack and defend. With none, the likeliest serves."""
    order: Order = Order()
    bonuses: tuple[Bonus, ...] = ()
    rolls_own_dice: bool = False
    follows_health: bool = True
    """This is false in a scene from the old format, whose full health was always its own."""
    health_past_limit: int = 0
    """How far below 1 or above 100 a bonus would have taken their full health."""

    def __post_init__(self) -> None:
        check_text(self.name, "name", LONGEST_NAME)
        whole("health", self.full_health, 1, MOST_HEALTH)
        if len(self.bonuses) > MOST_BONUSES:
            allowed = f"up to {MOST_BONUSES}"
            raise refusal("bonuses", len(self.bonuses), "bonuses are too many", allowed)

    @property
    def kind_bonuses(self) -> tuple[Bonus, ...]:
        return tuple(bonus for bonus in self.bonuses if bonus.is_for_kind)

    def with_more_health(self, gain: int) -> "Member":
        """What a limit holds back is remembered, so that gains add up alike in any order."""
        wanted = self.full_health + self.health_past_limit + gain
        full = min(max(wanted, 1), MOST_HEALTH)
        return replace(self, full_health=full, health_past_limit=wanted - full)

    def skills(self, game: Mechanic) -> list[Skill]:
        return skills_in(self.character, game)

    def named_skill(self, game: Mechanic, name: str) -> Skill | None:
        return named_skill(self.character, game, name)

    def skill_for(self, game: Mechanic, stance: Stance) -> Skill:
        """A choice made in the scene comes before the character's own."""
        if stance == "attack":
            return self.named_skill(game, self.attack) or attack_of(self.character, game)
        defense = self.named_skill(game, self.defense) or defense_of(self.character, game)
        return defense or self.skill_for(game, "attack")

    def healing_skill(self, game: Mechanic) -> Skill:
        likeliest = next(filter(is_healing, self.skills(game)), unskilled(game))
        return self.named_skill(game, self.order.skill) or likeliest

    def side_with(self, game: Mechanic, skill: Skill, stance: Stance) -> Side:
        """The side that they roll with. Every contest in a scene asks here.

        An actor's stance is attack, whatever they attempt. No bonus takes a level below 0.
        """
        side = game.side(skill.value)
        added = sum(bonus.amount for bonus in self.bonuses if bonus.counts_for(stance))
        return game.scale.side(max(side.level + added, 0), side.modifier)

    def side_for(self, game: Mechanic, stance: Stance) -> Side:
        return self.side_with(game, self.skill_for(game, stance), stance)

    def damage(self, game: Mechanic) -> str:
        return self.skill_for(game, "attack").damage or USUAL_THROW

    def after_rolling(self, stance: Stance, sparing: Sequence[Stance] = ()) -> "Member":
        """Without the one-roll bonuses that such a roll uses, bar any that count for `sparing`."""
        if not self.bonuses:
            return self
        kept = []
        for bonus in self.bonuses:
            is_used = bonus.lasts == "roll" and bonus.counts_for(stance)
            if not is_used or any(map(bonus.counts_for, sparing)):
                kept.append(bonus)
        return replace(self, bonuses=tuple(kept))

    def after_a_round(self) -> "Member":
        """With a round less on each bonus that lasts so many rounds."""
        if not self.bonuses:
            return self
        kept = []
        for bonus in self.bonuses:
            if not isinstance(bonus.lasts, int):
                kept.append(bonus)
            elif bonus.lasts > 1:
                kept.append(replace(bonus, lasts=bonus.lasts - 1))
        return replace(self, bonuses=tuple(kept))

    def as_fighter(self, game: Mechanic, health: int) -> Fighter:
        """This leaves out their bonuses, which a fight's odds have no place for."""
        attack, defense = self.skill_for(game, "attack"), self.skill_for(game, "defense")
        damage, armour = self.damage(game), self.character.armour
        return Fighter(attack.value, defense.value, health, damage, armour, name=self.name)
