"""One character's skills in one game, as the line that their form holds."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.characters.character import Character, details_of
from pyrules.characters.notes.doubts import Doubt
from pyrules.characters.notes.entries import EntryFinder
from pyrules.characters.notes.meanings import Meanings
from pyrules.characters.notes.nodes import Node, Owner
from pyrules.characters.notes.reading import plain_text
from pyrules.characters.notes.sheets import UNNAMED, Sheet
from pyrules.characters.notes.writing import write_skill
from pyrules.games.mechanic import Mechanic


def write_skill_line(character: Character, game: Mechanic) -> str:
    """Such as "Sword 4d (damage 1d), Dodge 3d". It leaves out which attacks and which defends."""
    unchosen = replace(character, attack="", defense="")
    skills = [skill for skill in character.skills if skill.game == game.key]
    return ", ".join(write_skill(skill, unchosen, game) for skill in skills)


def with_skill_line(
    character: Character, game: Mechanic, line: str, meanings: Mapping[str, str]
) -> tuple[Character, list[Doubt]]:
    """The character with the line's skills in the place of those in this game, and the doubts.

    Like a cast's, the line may also give health, armour or a note. `meanings` says what labels
    mean. Raises RulesError if the line is too long, or makes too many skills or too long a note.
    """
    # A skill that they have already is not doubted again. Words like "damage" keep their meaning.
    names = [skill.name for skill in character.skills if skill.game == game.key]
    known = {name: "skill" for name in names if not Meanings({}).of(name)}
    said, doubts = Meanings({**known, **meanings}), list[Doubt]()
    finder = EntryFinder(game, said)
    entries = [entry for part in plain_text(line).splitlines() for entry in finder.entries(part, 0)]
    owner = Owner(
        Node(0, UNNAMED, []), team=None, team_line=0, title=None, encounter=None, entries=entries
    )
    row = Sheet(game, said, doubts, {}).read(owner)
    details = details_of(row.character)
    for figure in ("health", "armour"):
        if figure in details:
            doubts.append(Doubt(0, f"This line sets their {figure} to {details[figure]}."))
    if row.count > 1 or row.team:
        doubts.append(Doubt(0, "A count or a team does not go among skills.", is_left_out=True))
    if character.note and row.character.note:
        details["note"] = f"{character.note}\n{row.character.note}"
    others = [skill for skill in character.skills if skill.game != game.key]
    return replace(character, skills=(*others, *row.character.skills), **details), doubts
