"""`k`: characters."""

import re
from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypedDict

from pyrules.characters.character import (
    DETAILS,
    Cast,
    Character,
    Skill,
    Team,
    details_of,
    stored_skill,
    teams_of,
)
from pyrules.records.cli_reports import Report
from pyrules.records.kinds.attack import read_damage, write_damage
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import damaged, join_sections, split_sections, take
from pyrules.records.link_spelling.old_versions import CAST_1, CAST_2, CAST_3
from pyrules.records.record_kind import RecordKind
from pyrules.text.terminal import Terminal
from pyrules.text.wording import listed

GAMES = {"h": "high-roll", "t": "tales"}
_TEAMS: dict[str, Team | None] = {"p": "party", "f": "foes", "x": None}
_NO_DAMAGE = _NO_TEXT = "x"


class SkillJson(TypedDict):
    name: str
    game: str
    value: str
    damage: NotRequired[str]


class CastCharacterJson(TypedDict):
    name: str
    skills: list[SkillJson]
    health: NotRequired[int]
    armour: NotRequired[int]
    attack: NotRequired[str]
    defense: NotRequired[str]
    note: NotRequired[str]
    wounds: NotRequired[int]


class CastJson(TypedDict):
    kind: Literal["cast"]
    members: list[CastCharacterJson]
    sides: list[Team | None]


def _write_link(cast: Cast) -> list[str]:
    return join_sections(map(_write_character, cast.characters, teams_of(cast), cast.once_called))


def _write_character(
    character: Character, team: Team | None, once_called: tuple[str, ...]
) -> list[str]:
    fields = [*values.write_note(character.name), values.write_optional(character.health)]
    fields += [values.write_code(_TEAMS, team), str(character.armour), str(character.wounds)]
    for text in (character.attack, character.defense, character.note):
        fields.append(values.write_text("n", text) if text else _NO_TEXT)
    fields.append("".join(once_called) or _NO_TEXT)
    for name, game, value, damage in character.skills:
        fields += [*values.write_note(name), values.write_code(GAMES, game)]
        fields += [*values.write_note(value), write_damage(damage) if damage else _NO_DAMAGE]
    return fields


def _read_link(fields: list[str]) -> Cast:
    characters, teams, once_called = zip(
        *map(_read_character, split_sections(fields, 1)), strict=True
    )
    return Cast(characters, teams if any(teams) else (), once_called=once_called)


def _read_character(fields: list[str]) -> tuple[Character, Team | None, tuple[str, ...]]:
    (name, health, team, armour, wounds, attack, defense, note, keys), rest = take(fields, 9)
    skills = []
    while rest:
        (skill, code, value, damage_field), rest = take(rest, 4)
        game = values.read_code(GAMES, code, "a game")
        damage = "" if damage_field == _NO_DAMAGE else read_damage(damage_field)
        skills.append(
            stored_skill(values.read_note([skill]), game, values.read_note([value]), damage)
        )
    character = Character(
        values.read_note([name]),
        tuple(skills),
        health=values.read_optional(health, "health"),
        armour=values.read_number(armour, "armour"),
        wounds=values.read_number(wounds, "wounds"),
        attack=_read_text(attack),
        defense=_read_text(defense),
        note=_read_text(note),
    )
    once_called = tuple(re.findall("[0-9a-f]{8}", keys))
    if keys != ("".join(once_called) or _NO_TEXT):
        raise damaged()
    return character, values.read_code(_TEAMS, team, "a team"), once_called


def _read_text(field: str) -> str:
    if field == _NO_TEXT:
        return ""
    if not field.startswith(("n", "N")):
        raise damaged()
    return values.read_text(field)


def _caption(cast: Cast) -> str:
    names = [character.name for character in cast.characters]
    return listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"])


def cast_json(cast: Cast) -> list[CastCharacterJson]:
    return list(map(_character_json, cast.characters))


def _character_json(character: Character) -> CastCharacterJson:
    details: Any = details_of(character)
    skills = list(map(skill_json, character.skills))
    member: CastCharacterJson = {"name": character.name, "skills": skills}
    member.update(details)
    return member


def skill_json(skill: Skill) -> SkillJson:
    plain: SkillJson = {"name": skill.name, "game": skill.game, "value": skill.value}
    return {**plain, "damage": skill.damage} if skill.damage else plain


def character_from(member: CastCharacterJson) -> Character:
    skills = tuple(stored_skill(**skill) for skill in member["skills"])
    details: dict[str, Any] = {name: value for name, value in member.items() if name in DETAILS}
    return Character(member["name"], skills, **details)


def _page_json(cast: Cast) -> CastJson:
    return {"kind": "cast", "members": cast_json(cast), "sides": list(teams_of(cast))}


def cast_report(cast: Cast, terminal: Terminal) -> Report:
    return characters_report(zip(cast.characters, teams_of(cast), strict=True), terminal)


def characters_report(
    everyone: Iterable[tuple[Character, Team | None]], terminal: Terminal
) -> Report:
    characters, lines = [], []
    for character, team in everyone:
        skills = [skill._asdict() for skill in character.skills]
        details = details_of(character)
        always = {"name": character.name, "skills": skills, "health": character.health}
        characters.append({**always, **details, "side": team})
        figures = [
            f"{name} {value} (damage {damage})" if damage else f"{name} {value}"
            for name, _game, value, damage in character.skills
        ]
        figures += [f"{name} {value}" for name, value in details.items() if name != "note"]
        who = f"{character.name} ({team})" if team else character.name
        lines.append(terminal.quoted(f"{who}: {', '.join(figures)}"))
        lines += [terminal.quoted(f"  {line}") for line in character.note.splitlines()]
    return Report({"characters": characters}, lines)


KIND = RecordKind(
    name="cast",
    record_type=Cast,
    write_link=_write_link,
    read_link=_read_link,
    page_json=_page_json,
    cli_report=cast_report,
    caption=_caption,
    old_versions=[CAST_1, CAST_2, CAST_3],
)
