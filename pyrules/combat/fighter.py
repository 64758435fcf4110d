"""Someone in a fight."""

from dataclasses import KW_ONLY, dataclass

from pyrules.combat.damage import typed_damage
from pyrules.core.checks import check_type
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.core.side import Side, SideInput
from pyrules.text.parsing import parse_whole

MOST_HEALTH, MOST_ARMOUR = 100, 99


@dataclass(frozen=True)
class Fighter:
    """`attack` and `defense` are sides, which the fight's game reads. The words are only labels.

    `damage` is dice such as `"1d"` or `"2d4+1"`, a whole number, or `"margin"`. `armour` comes off
    each hit that they take. Raises RulesError for other damage, if `health` is not from 1 to 100,
    or if `armour` is not from 0 to 99.
    """

    attack: SideInput
    defense: SideInput
    health: int
    damage: str | int = "1d"
    armour: int = 0
    _: KW_ONLY
    name: str = ""
    attack_skill: str = ""
    defense_skill: str = ""

    def __post_init__(self) -> None:
        for field in ("attack", "defense"):
            check_type(field, getattr(self, field), int | str | Side)
        for field in ("name", "attack_skill", "defense_skill"):
            check_text(getattr(self, field), field, LONGEST_NAME)
        object.__setattr__(self, "health", parse_whole(self.health, "health", 1, MOST_HEALTH))
        object.__setattr__(self, "armour", parse_whole(self.armour, "armour", 0, MOST_ARMOUR))
        damage = typed_damage(self.damage)
        object.__setattr__(self, "damage", int(damage) if damage.isdecimal() else damage)
