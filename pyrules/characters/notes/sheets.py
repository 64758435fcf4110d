"""From a character's entries to their skills and health."""

import re

from pyrules.characters.character import MOST_SKILLS, Skill, is_defense, is_healing, is_weapon
from pyrules.characters.notes.doubts import Doubts
from pyrules.characters.notes.entries import Stat, level_of
from pyrules.combat.damage import damage_text, parse_damage
from pyrules.combat.fighter import MOST_HEALTH
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.text.parsing import parse_whole

_NO_SKILLS = (
    r"age|gold|gp|silver|coins?|money|cash|xp|exp|experience|level|lvl|move|scale|total|cost"
    r"|ac|stress|refresh|consequences|.* (?:points|hp|health)"
)
_LEAVE_OUT, _AS_HEALTH = "Leave it out", "It is the health"


class Sheet:
    """One character's entries so far. Each is checked as it is added, while its line is known."""

    def __init__(self, name: str, game: Mechanic, doubts: Doubts) -> None:
        self._name, self._game, self._doubts = name, game, doubts
        self.skills: list[Skill] = []
        self.health: int | None = None
        self._has_typed_health = False
        self._loose_damage: list[tuple[str, int]] = []
        """Each with the number of skills that were written before it."""

    @property
    def is_empty(self) -> bool:
        return not (self.skills or self.health or self._loose_damage)

    def add(self, entry: Stat) -> None:
        if entry.kind == "health":
            self._add_health(entry.value)
        elif entry.kind == "damage":
            if len(self._loose_damage) == MOST_SKILLS:
                raise RulesError(f"{self._name} has more damages than skills.")
            self._loose_damage.append((_damage(entry.value), len(self.skills)))
        else:
            self._add_skill(entry)

    def _add_health(self, typed: str) -> None:
        if self._has_typed_health:
            raise RulesError("Health is there twice.")
        now, *full = re.split(r" ?/ ?| (?:out )?of ", typed.strip("()"), maxsplit=1)
        self._has_typed_health, self.health = True, _health(full[0] if full else now)
        if full and (left := _health(now, least=0)) not in (0, self.health):
            said = f"{self._name}'s full health is {self.health}. Wounds are kept only in a scene."
            if self._doubts.ask(f"wounds {self._name}", said, f"Make it {left}"):
                self.health = left

    def _add_skill(self, entry: Stat) -> None:
        name, value, damage = entry.name, entry.value, entry.damage and _damage(entry.damage)
        side, scale = self._game.side(value), self._game.scale
        if entry.is_unclear:
            stem, _, number = name.rpartition(" ")
            said, fix = f"“{name}” is read as a skill at {value}.", f"{stem} {number}"
            if not damage and self._doubts.ask(
                f"ending {name}", said, f"{fix}, damage {side.level}"
            ):
                name, value, damage = stem, level_of(number, self._game), str(side.level)
        elif side.level > scale.everyday_high or re.fullmatch(_NO_SKILLS, name, re.I):
            said = f"Is {name} a skill? It is read as one, at {value}."
            fixes = [_LEAVE_OUT, _AS_HEALTH] if 1 <= side.level <= MOST_HEALTH else [_LEAVE_OUT]
            fix = self._doubts.ask(f"skill {name.casefold()}", said, *fixes)
            if fix == _AS_HEALTH:
                self._add_health(str(side.level))
            if fix:
                return
        if any(skill.name == name for skill in self.skills):
            raise RulesError(f"{name} is there twice. Give each skill once.")
        if len(self.skills) == MOST_SKILLS:
            raise RulesError(f"{self._name} has more than {MOST_SKILLS} skills. Leave some out.")
        self.skills.append(Skill(name, self._game.key, value, damage))

    def give_out_damage(self) -> None:
        """One goes to the first attack. Of several, each goes to the attack before it."""
        for damage, written in self._loose_damage:
            free = [skill for skill in self.skills if not (skill.damage or is_defense(skill))]
            if not (free := [skill for skill in free if not is_healing(skill)] or free):
                raise RulesError(f"The damage {damage} has no attacking skill to go with.")
            before = [skill for skill in free if skill in self.skills[:written]]
            owner = before[-1] if before and self._loose_damage[1:] else self._likeliest(free)
            self.skills[self.skills.index(owner)] = owner._replace(damage=damage)

    def _likeliest(self, free: list[Skill]) -> Skill:
        first, *others = free
        if is_weapon(first) or not others:
            return first
        fixes = {
            f"Attack with {skill.name}": skill
            for skill in list(filter(is_weapon, others)) or others
        }
        said = f"{self._name} attacks with {first.name}, since it comes first."
        return fixes.get(self._doubts.ask(f"attack {self._name}", said, *fixes), first)


def _health(typed: str, least: int = 1) -> int:
    return parse_whole(typed, "health", least, MOST_HEALTH, f"health from 1 to {MOST_HEALTH}")


def _damage(typed: str) -> str:
    return damage_text(parse_damage(typed))
