"""What a GM has typed over the cells of a row, applied to what was read from their notes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyrules.characters.cells import CellName, typed_skills
from pyrules.characters.character import Character, Skill, Team
from pyrules.characters.notes.counts import MOST_OF_A_KIND
from pyrules.characters.notes.reading import read_notes
from pyrules.characters.notes.sheets import Row
from pyrules.characters.stances import (
    Stance,
    attack_of,
    defense_of,
    likeliest_attacks,
    named_skill,
)
from pyrules.combat.damage import typed_damage
from pyrules.combat.fighter import MOST_ARMOUR, MOST_HEALTH
from pyrules.core.checks import refusal
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.text.parsing import parse_whole

# The skills come before the choice of an attack among them, and that before its damage.
_IN_ORDER: tuple[CellName, ...] = (
    *("name", "count", "team", "note", "health", "armour"),
    *("skills", "attack", "defense", "damage"),
)
_TEAMS: dict[str, Team | None] = {"party": "party", "foes": "foes", "": None}


def all_corrected(
    rows: Sequence[Row],
    typed: Sequence[Mapping[str, str]],
    game: Mechanic,
    meanings: Mapping[str, str],
) -> tuple[list[Row], list[dict[CellName, str]]]:
    """Give the rows with what was `typed` in their cells, and what is wrong with any of that.

    A cell whose correction cannot be read stays as it was. A count of 0 leaves the row out. A row
    that only mentions a kind follows the row that has its figures.
    """
    fixed, problems = list(rows), [dict[CellName, str]() for _ in rows]
    for at in sorted(range(len(rows)), key=lambda at: rows[at].source is not None):
        row = rows[at]
        if row.source is not None:
            source = fixed[row.source]
            row = row._replace(character=source.character, could_attack=source.could_attack)
        for cell in (cell for cell in _IN_ORDER if cell in typed[at]):
            try:
                row = _with_cell(row, cell, typed[at][cell].strip(), game, meanings)
            except RulesError as error:
                problems[at][cell] = error.sentence
        fixed[at] = row
    return fixed, problems


def _with_cell(
    row: Row, cell: CellName, text: str, game: Mechanic, meanings: Mapping[str, str]
) -> Row:
    character = row.character
    match cell:
        case "count":
            return row._replace(count=parse_whole(text, cell, 0, MOST_OF_A_KIND), is_counted=True)
        case "team":
            if text not in _TEAMS:
                raise refusal(cell, text, "is not a team", "party or foes")
            return row._replace(team=_TEAMS[text])
        case "name":
            character = replace(character, name=text)
        case "note":
            character = replace(character, note=text)
        case "health":
            character = _with_health(character, text)
            row = row._replace(is_unhurt="/" in text and not character.wounds)
        case "armour":
            character = replace(character, armour=parse_whole(text or 0, cell, 0, MOST_ARMOUR))
        case "skills":
            character = _with_skills(character, text, game, meanings)
            row = row._replace(could_attack=())
        case "attack" if text:
            return _with_attack(row, _with_stance(character, cell, text, game, meanings), game)
        case "defense" if text:
            character = _with_stance(character, cell, text, game, meanings)
            rivals = tuple(name for name in row.could_attack if name != character.defense)
            is_settled = character.attack or len(rivals) < 2
            row = row._replace(could_attack=() if is_settled else rivals)
        case "damage":
            character = _with_damage(character, text, game)
    return row._replace(character=character)


def _read_skills(text: str, game: Mechanic, meanings: Mapping[str, str]) -> Character:
    """Read skills as in the notes, but refuse whatever would be left out or is no skill."""
    reading = read_notes(f'"Someone": {text}', game, meanings)
    for doubt in reading.doubts:
        if doubt.is_left_out:
            raise RulesError(doubt.text)
    found = [row.character for row in reading.rows]
    if len(found) != 1 or not found[0].skills:
        raise refusal("skills", text, "has no skill", f"a name and a level, like {_example(game)}")
    if found[0].health or found[0].armour or found[0].note:
        raise RulesError("Only skills go here. Health, armour and a note each have their own cell.")
    return found[0]


def _example(game: Mechanic) -> str:
    return f"“Melee {game.scale.side(game.scale.typical).text}”"


def _with_health(character: Character, text: str) -> Character:
    """The text is a full health, or "9/12" for one who is hurt."""
    now, stroke, full = text.rpartition("/")
    if not text:
        return replace(character, health=None, wounds=0)
    health = parse_whole(full, "health", 1, MOST_HEALTH)
    left = parse_whole(now, "health", 0, health) if stroke else health
    return replace(character, health=health, wounds=health - left)


def _with_skills(
    character: Character, text: str, game: Mechanic, meanings: Mapping[str, str]
) -> Character:
    """An attack or a defense that was chosen stays so, if it is still among the skills."""
    read = _read_skills(text, game, meanings) if text else Character(character.name)
    attack = named_skill(read, game, character.attack)
    defense = named_skill(read, game, character.defense)
    return replace(
        character,
        skills=read.skills,
        attack=attack.name if attack else read.attack,
        defense=defense.name if defense else read.defense,
    )


def _with_stance(
    character: Character, stance: Stance, text: str, game: Mechanic, meanings: Mapping[str, str]
) -> Character:
    """`text` is the name of one of their skills, a new level, or a skill with its level."""
    skill = named_skill(character, game, text)
    if skill is None:
        now = attack_of(character, game) if stance == "attack" else defense_of(character, game)
        skill = _typed_skill(text, now.name if now and now.name else stance.title(), game, meanings)
        if old := named_skill(character, game, skill.name):
            skill = skill._replace(name=old.name, damage=skill.damage or old.damage)
        character = _with_skill(character, skill)
    if stance == "attack":
        return replace(character, attack=skill.name)
    if likeliest_attacks(character, game) == [skill]:
        # A skill that defends is the last to be taken for the attack, and this one must do both.
        character = replace(character, attack=skill.name)
    return replace(character, defense=skill.name)


def _with_attack(row: Row, character: Character, game: Mechanic) -> Row:
    """Damage that went to an attack only for its place moves to the one that is chosen."""
    guessed, chosen = attack_of(row.character, game), attack_of(character, game)
    if row.could_attack and not chosen.damage:
        character = _with_skill(character, guessed._replace(damage=""))
        character = _with_skill(character, chosen._replace(damage=guessed.damage))
    return row._replace(character=character, could_attack=())


def _typed_skill(text: str, usual_name: str, game: Mechanic, meanings: Mapping[str, str]) -> Skill:
    try:
        game.side(text)
    except RulesError:
        if not any(map(str.isalpha, text.lower().replace("d", ""))):
            raise  # With no name in it, it was meant as a level.
    else:
        text = typed_skills([Skill(usual_name, game.key, text)])
    skill, *others = _read_skills(text, game, meanings).skills
    if others:
        raise refusal("skills", text, "is several skills", f"one, like {_example(game)}")
    return skill


def _with_damage(character: Character, text: str, game: Mechanic) -> Character:
    damage = typed_damage(text) if text else ""
    attack = attack_of(character, game)
    if not attack.name:
        if damage:
            raise RulesError("Damage belongs to a skill. Give them an attack first.")
        return character
    character = _with_skill(character, attack._replace(damage=damage))
    if attack_of(character, game).name != attack.name:
        # Its damage was all that made it the attack.
        return replace(character, attack=attack.name)
    return character


def _with_skill(character: Character, skill: Skill) -> Character:
    """It takes the place of its namesake, or else goes last."""
    by_name = {old.name: old for old in character.skills} | {skill.name: skill}
    return replace(character, skills=tuple(by_name.values()))
