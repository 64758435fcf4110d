"""`k`: characters."""

from dataclasses import asdict
from typing import Literal, NotRequired, TypedDict

from pyrules.characters.character import Cast, Character, Skill
from pyrules.records.cli_reports import Report
from pyrules.records.link_spelling.fields import read_code, read_note, split, write_code, write_note
from pyrules.records.link_spelling.parts import (
    joined,
    parted,
    read_damage,
    read_optional,
    write_damage,
    write_optional,
)
from pyrules.records.record_kind import Kind
from pyrules.text.terminal import Terminal
from pyrules.text.wording import listed

_GAMES = {"h": "high-roll", "t": "tales"}
_SKILL_FIELDS = 4


class SkillJson(TypedDict):
    name: str
    game: str
    value: str
    damage: NotRequired[str]


class MemberJson(TypedDict):
    name: str
    skills: list[SkillJson]
    health: NotRequired[int]


class CastJson(TypedDict):
    kind: Literal["cast"]
    members: list[MemberJson]


def write(cast: Cast) -> list[str]:
    def character(it: Character) -> list[str]:
        fields = [*write_note(it.name), write_optional(it.health)]
        for name, game, value, damage in it.skills:
            fields += [*write_note(name), write_code(_GAMES, game), *write_note(value)]
            fields.append(write_damage(damage) if damage else "x")
        return fields

    return joined(map(character, cast.characters))


def read(fields: list[str]) -> Cast:
    return Cast(tuple(map(_character, parted(fields, 1))))


def _character(fields: list[str]) -> Character:
    (name, health), rest = split(fields, 2)
    skills = []
    while rest:
        (skill, code, value, damage), rest = split(rest, _SKILL_FIELDS)
        game, harm = read_code(_GAMES, code, "a game"), "" if damage == "x" else read_damage(damage)
        skills.append(Skill(read_note([skill]), game, read_note([value]), harm))
    return Character(read_note([name]), tuple(skills), read_optional(health, "health"))


def line(cast: Cast) -> str:
    names = [character.name for character in cast.characters]
    return listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"])


def cast_json(cast: Cast) -> list[MemberJson]:
    members: list[MemberJson] = []
    for character in cast.characters:
        members.append({"name": character.name, "skills": list(map(skill_json, character.skills))})
        if character.health:
            members[-1]["health"] = character.health
    return members


def skill_json(skill: Skill) -> SkillJson:
    plain: SkillJson = {"name": skill.name, "game": skill.game, "value": skill.value}
    return {**plain, "damage": skill.damage} if skill.damage else plain


def character_from(member: MemberJson) -> Character:
    skills = tuple(Skill(**skill) for skill in member["skills"])
    return Character(member["name"], skills, member.get("health"))


def opened(cast: Cast) -> CastJson:
    return {"kind": "cast", "members": cast_json(cast)}


def report(cast: Cast, terminal: Terminal) -> Report:
    characters, lines = [], []
    for it in cast.characters:
        characters.append(asdict(it) | {"skills": [skill._asdict() for skill in it.skills]})
        entries = [
            f"{name} {value}{f' (damage {damage})' * bool(damage)}"
            for name, _, value, damage in it.skills
        ]
        entries += [f"health {it.health}"] * bool(it.health)
        lines.append(terminal.quoted(f"{it.name}: {', '.join(entries)}"))
    return Report({"characters": characters}, lines)


KIND = Kind("cast", Cast, [(write, read)], opened, report, line)
