"""A character as they stand in a scene: their side, their orders and the skills that they use."""

from dataclasses import dataclass
from typing import Literal

from pyrules.characters.character import Character, Skill, Team, is_defense, is_healing, is_weapon
from pyrules.combat.attack import MOST_ROUNDS
from pyrules.combat.fighter import MOST_HEALTH, Fighter
from pyrules.core.checks import check_fields, refusal, whole
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.core.side import Side
from pyrules.games.mechanic import Mechanic

TEAMS: tuple[Team, Team] = ("party", "foes")
Action = Literal["attack", "heal", "wait"]
Stance = Literal["attack", "defense"]
BonusOn = Literal["attack", "defense", "both"]

USUAL_HEALTH, USUAL_THROW = 10, "1d"
"""For a character with no health, and a skill with no damage or healing of its own."""
LARGEST_BONUS, MOST_BONUSES = 99, 10


@dataclass(frozen=True)
class Order:
    """What someone does on each turn. An attack with no `target` picks one by the rules."""

    action: Action = "attack"
    target: str = ""
    skill: str = ""
    """To heal with."""
    difficulty: str = ""
    """Of healing."""
    further: tuple[str, ...] = ()
    """More targets to attack in the same turn, which only a scene from an earlier release has."""

    def __post_init__(self) -> None:
        check_fields(self, Order)


@dataclass(frozen=True)
class Bonus:
    """Dice or force, for one `"roll"`, so many rounds, or with None until it is removed."""

    name: str
    amount: int
    on: BonusOn = "attack"
    lasts: Literal["roll"] | int | None = "roll"

    def __post_init__(self) -> None:
        check_fields(self, Bonus)
        check_text(self.name, "name", LONGEST_NAME)
        if not whole("amount", self.amount, -LARGEST_BONUS, LARGEST_BONUS):
            raise refusal("amount", 0, "is no bonus", "a gain or a loss, like +1 or -2")
        if isinstance(self.lasts, int):
            whole("lasts", self.lasts, 1, MOST_ROUNDS)

    def counts_for(self, stance: Stance) -> bool:
        return self.on in (stance, "both")


@dataclass(frozen=True)
class Member:
    """`id` is theirs for the whole scene, whatever their name becomes."""

    id: str
    name: str
    team: Team
    character: Character
    full_health: int
    source: str = ""
    """The id of the saved character whose edits they follow."""
    attack: str = ""
    defense: str = ""
    """The names of the skills chosen for those two. With none, the likeliest serves."""
    order: Order = Order()
    bonuses: tuple[Bonus, ...] = ()
    rolls_own_dice: bool = False
    follows_health: bool = True
    """Not in a scene from an earlier release, whose full health was always its own."""

    def __post_init__(self) -> None:
        check_fields(self, Member)
        check_text(self.name, "name", LONGEST_NAME)
        whole("health", self.full_health, 1, MOST_HEALTH)
        if len(self.bonuses) > MOST_BONUSES:
            raise refusal(
                "bonuses", len(self.bonuses), "bonuses are too many", f"up to {MOST_BONUSES}"
            )

    def skills(self, game: Mechanic) -> list[Skill]:
        return [skill for skill in self.character.skills if skill.game == game.key]

    def named_skill(self, game: Mechanic, name: str) -> Skill | None:
        """Whatever its letter case, unless only that tells two skills apart."""
        alike = [it for it in self.skills(game) if it.name.casefold() == name.strip().casefold()]
        return next((it for it in alike if it.name == name), alike[0] if alike else None)

    def skill_for(self, game: Mechanic, stance: Stance) -> Skill:
        """Healing never attacks unasked. With no defense skill, their attack defends."""
        if chosen := self.named_skill(game, getattr(self, stance)):
            return chosen
        if stance == "defense":
            return next(filter(is_defense, self.skills(game)), self.skill_for(game, "attack"))
        warlike = [skill for skill in self.skills(game) if not is_healing(skill)]
        warlike.sort(
            key=lambda it: (not it.damage, is_defense(it), not (it.damage or is_weapon(it)))
        )
        return next(iter(warlike), unskilled(game))

    def healing_skill(self, game: Mechanic) -> Skill:
        likeliest = next(filter(is_healing, self.skills(game)), unskilled(game))
        return self.named_skill(game, self.order.skill) or likeliest

    def side_for(self, game: Mechanic, stance: Stance) -> Side:
        """That skill's level with its bonuses, and never below none at all."""
        side = game.side(self.skill_for(game, stance).value)
        added = sum(bonus.amount for bonus in self.bonuses if bonus.counts_for(stance))
        return game.scale.side(max(side.level + added, 0), side.modifier)

    def as_fighter(self, game: Mechanic, health: int) -> Fighter:
        """Without bonuses, which a fight's odds have no place for."""
        attack, defense = self.skill_for(game, "attack"), self.skill_for(game, "defense")
        damage = attack.damage or USUAL_THROW
        return Fighter(attack.value, defense.value, health, damage, name=self.name)


def unskilled(game: Mechanic) -> Skill:
    """Whoever lacks a skill still rolls: at 0d in High Roll, and with no force in Tales."""
    return Skill("", game.key, game.scale.side(game.scale.low).text)
