"""`k1`: characters."""

from pyrules.core.labels import Labels
from pyrules.links.envelope import damaged
from pyrules.links.scenes import parts
from pyrules.links.v1 import fields as v1
from pyrules.scenes.cast import Cast, Character, Skill

HOLDS = Cast

_GAMES = {"h": "high-roll", "t": "tales"}
_SKILL_FIELDS = 4


def write(cast: Cast) -> list[str]:
    def character(it: Character) -> list[str]:
        fields = [_write_text(it.name), parts.write_optional(it.health)]
        for name, game, value, damage in it.skills:
            fields += [_write_text(name), v1.write_code(_GAMES, game), _write_text(value)]
            fields.append(parts.write_damage(damage) if damage else "x")
        return fields

    return parts.joined(map(character, cast.characters))


def read(fields: list[str]) -> Cast:
    return Cast(tuple(map(_character, parts.parted(fields, 1))))


def _character(fields: list[str]) -> Character:
    (name, health), rest = v1.split(fields, 2)
    skills = []
    while rest:
        (skill, game, value, damage), rest = v1.split(rest, _SKILL_FIELDS)
        harm = "" if damage == "x" else parts.read_damage(damage)
        skills.append(
            Skill(_read_text(skill), v1.read_code(_GAMES, game, "a game"), _read_text(value), harm)
        )
    return Character(_read_text(name), tuple(skills), parts.read_optional(health, "health"))


def _write_text(text: str) -> str:
    return v1.write_labels(Labels(note=text))[0]


def _read_text(field: str) -> str:
    if not field:
        raise damaged()
    return v1.read_note([field])
