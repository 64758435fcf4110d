"""Characters, their skills, and what their names tell."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple
from zlib import crc32

from pyrules.combat.damage import as_stored, typed_damage
from pyrules.combat.fighter import MOST_ARMOUR, MOST_HEALTH
from pyrules.core.checks import check_fields, refusal, whole
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.games.die_change import lasting_total
from pyrules.registry import build_game

Team = Literal["party", "foes"]

MOST_CHARACTERS, MOST_SKILLS, LONGEST_CHARACTER_NOTE = 40, 30, 2000
USUAL_HEALTH, USUAL_THROW = 10, "1d"
"""These serve a character with no health, and a skill with no damage or healing of its own."""

DEFENSES = ("defense", "defence", "def", "dodge", "parry", "block", "evade")
"""A skill with one of these words in its name is taken to be for defending."""

ARMOURS = ("armor", "armour")
"""A skill with one of these words in its name is taken for neither a defense nor a weapon."""

HEALINGS = ("heal", "healing", "healer", "cure", "medicine", "medic", "aid", "mend", "surgery")
"""A skill with one of these words in its name is taken to be for healing."""

WEAPONS = (
    *("attack", "melee", "fight", "fighting", "combat", "brawl", "brawling", "ranged", "shoot"),
    *("shooting", "archery", "sword", "longsword", "blade", "axe", "bow", "longbow", "crossbow"),
    *("spear", "staff", "club", "mace", "hammer", "dagger", "knife", "bite", "claw", "claws"),
)
"""A skill with one of these words in its name is taken to be for attacking."""


class Skill(NamedTuple):
    """One skill in the `game` with that key. `value` is a side or rank; `damage` may be empty."""

    name: str
    game: str
    value: str
    damage: str = ""


def stored_skill(name: str, game: str, value: str, damage: str = "") -> Skill:
    """A skill from a link or a record, whose damage keeps the meaning that it was written with."""
    return Skill(name, game, value, as_stored(damage))


def _with_its_total(skill: Skill) -> Skill:
    """Check a skill's value. Named forces belong to one contest, so only their total is kept."""
    game = build_game(skill.game, {})
    if game.side(skill.value, "value").forces:
        return skill._replace(value=lasting_total(game, skill.value))
    return skill


@dataclass(frozen=True)
class Character:
    """A name, up to 30 skills, perhaps a health from 1 to 100, and armour from 0 to 99.

    `attack` and `defense` name the skills that were chosen for those. With none, or with a name
    that is not among the skills, the likeliest serves. The `note` is never read by the rules.
    `wounds` is the health that they have lost, from 0 to 100, and a scene starts with them.

    Raises RulesError for an empty name, a skill that is there twice, or one that cannot be read.
    """

    name: str
    skills: tuple[Skill, ...] = ()
    health: int | None = None
    armour: int = 0
    attack: str = ""
    defense: str = ""
    note: str = ""
    wounds: int = 0

    def __post_init__(self) -> None:
        check_fields(self, Character)
        object.__setattr__(self, "skills", tuple(self.skills))
        if self.health is not None:
            whole("health", self.health, 1, MOST_HEALTH)
        whole("armour", self.armour, 0, MOST_ARMOUR)
        whole("wounds", self.wounds, 0, MOST_HEALTH)
        check_text(self.attack, "attack", LONGEST_NAME)
        check_text(self.defense, "defense", LONGEST_NAME)
        check_text(self.note, "note", LONGEST_CHARACTER_NOTE)
        if len(self.skills) > MOST_SKILLS:
            raise refusal("skills", len(self.skills), "skills are too many", f"up to {MOST_SKILLS}")
        for skill in self.skills:
            check_fields(skill, Skill)
        for name in (self.name, *(skill.name for skill in self.skills)):
            check_text(name, "name", LONGEST_NAME)
            if not name.strip():
                raise refusal("name", name, "is empty", "a name", "A name is missing.")
        object.__setattr__(self, "skills", tuple(map(_with_its_total, self.skills)))
        for place, skill in enumerate(self.skills):
            if skill.damage:
                typed_damage(skill.damage)
            earlier = {(other.name, other.game) for other in self.skills[:place]}
            if (skill.name, skill.game) in earlier:
                raise refusal("skills", skill.name, "is there twice", "each skill once")

    @property
    def full_health(self) -> int:
        """Their `health`, or the usual one if they have none."""
        return self.health or USUAL_HEALTH

    @property
    def health_now(self) -> int:
        """What their wounds leave of their full health. One who is down has 0."""
        return max(self.full_health - self.wounds, 0)


DETAILS = tuple(each.name for each in fields(Character) if each.name not in ("name", "skills"))
"""The fields that a character may go without. Each is then None, 0 or empty."""


def details_of(character: Character) -> dict[str, Any]:
    """Those of the `DETAILS` that this character has, by name."""
    return {name: value for name in DETAILS if (value := getattr(character, name))}


@dataclass(frozen=True)
class Cast:
    """From 1 to 40 characters, to share together. Raises RulesError for any other number.

    `sides` has each character's team, or None for one who has none. If it is empty, nobody has.
    One that was read from text has the reader's `doubts`, which no link carries. `once_called` has
    each character's `name_key`s from before they were renamed. None of these counts for equality.
    """

    characters: tuple[Character, ...]
    sides: tuple[Team | None, ...] = field(default=(), compare=False, repr=False)
    doubts: tuple[str, ...] = field(default=(), compare=False, repr=False)
    once_called: tuple[tuple[str, ...], ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        check_fields(self, Cast)
        object.__setattr__(self, "characters", tuple(self.characters))
        count, allowed = len(self.characters), f"1 to {MOST_CHARACTERS} at a time"
        if not 1 <= count <= MOST_CHARACTERS:
            said = f"Choose from 1 to {MOST_CHARACTERS} characters at a time, not {count}."
            raise refusal("characters", count, "characters were given", allowed, said)
        if len(self.sides) not in (0, count):
            raise refusal("sides", self.sides, "do not match", "one for each character, or none")
        object.__setattr__(self, "sides", tuple(self.sides))
        if len(self.once_called) not in (0, count):
            allowed = "one for each character, or none"
            raise refusal("once_called", self.once_called, "do not match", allowed)
        object.__setattr__(self, "once_called", tuple(self.once_called) or ((),) * count)


def name_key(name: str) -> str:
    """Eight hex digits by which a name can be known again, without being spelt out."""
    return f"{crc32(name.casefold().encode()):08x}"


def teams_of(cast: Cast) -> tuple[Team | None, ...]:
    """A team or None for every character, even if the cast was given no `sides`."""
    return cast.sides or (None,) * len(cast.characters)


def has_word(name: str, words: Collection[str]) -> bool:
    return any(word in words for word in re.findall(r"\w+", name.lower()))


def is_defense(skill: Skill) -> bool:
    return has_word(skill.name, DEFENSES)


def is_armour(skill: Skill) -> bool:
    return has_word(skill.name, ARMOURS)


def is_healing(skill: Skill) -> bool:
    return has_word(skill.name, HEALINGS)


def is_weapon(skill: Skill) -> bool:
    return has_word(skill.name, WEAPONS)


def stem_of(name: str) -> str:
    """The "Goblin" of "Goblin 2"."""
    return re.sub(r"(?<=\S) \d+$", "", name)


def _stem_to_number(name: str) -> str:
    """The stem, cut short if a number would not fit after it."""
    return stem_of(name)[: LONGEST_NAME - 4]


def numbered(name: str, count: int) -> list[str]:
    """The names of so many copies. One alone has no number."""
    if count == 1:
        return [name]
    return [f"{name[: LONGEST_NAME - 4]} {number + 1}" for number in range(count)]


def is_copy(one: Character, other: Character) -> bool:
    """Whether they differ at most in the numbers after their names, as `free_name` gives them."""
    if _stem_to_number(one.name).casefold() != _stem_to_number(other.name).casefold():
        return False
    return details_of(one) == details_of(other) and set(one.skills) == set(other.skills)


def free_name(name: str, others: Iterable[str]) -> str:
    """The name itself if nobody has it, and otherwise the next number of its kind."""
    taken = {other.casefold() for other in others}
    if name.casefold() not in taken:
        return name
    stem = _stem_to_number(name)
    used = (other.removeprefix(f"{stem.casefold()} ") for other in taken)
    numbers = [int(ending) for ending in used if ending.isdecimal() and len(ending) < 3]
    number = max(numbers, default=1) + 1
    while f"{stem} {number}".casefold() in taken:
        number += 1
    return f"{stem} {number}"


def updated(old: Character, new: Character, drops_missing: bool) -> tuple[Character, list[str]]:
    """The old one with the new one's levels and details, and which skills the new one lacks.

    A detail that the new one lacks stays. Names keep their spelling, since scenes and contests
    know skills by them.
    """
    brought = {(skill.game, skill.name.casefold()): skill for skill in new.skills}
    games, skills, missing = {game for game, _ in brought}, [], []
    # A table may have no column for damage, and then the old damage stays.
    brings_damage = any(skill.damage for skill in new.skills)
    for skill in old.skills:
        if same := brought.pop((skill.game, skill.name.casefold()), None):
            damage = same.damage if brings_damage else skill.damage
            skills.append(same._replace(name=skill.name, damage=damage))
        elif skill.game in games:
            missing.append(skill.name)
            if not drops_missing:
                skills.append(skill)
        else:
            skills.append(skill)
    skills += brought.values()
    details = details_of(new)
    for stance in ("attack", "defense"):
        chosen = getattr(new, stance) or getattr(old, stance)
        details[stance] = _as_spelt_in(skills, chosen)
    return replace(old, skills=tuple(skills), **details), missing


def _as_spelt_in(skills: list[Skill], name: str) -> str:
    """The name as these skills spell it, if one of them has it."""
    alike = [skill.name for skill in skills if skill.name.casefold() == name.casefold()]
    return name if name in alike else next(iter(alike), name)
