"""Reading a cast: first who is in the notes, and then what their figures mean."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyrules.characters.character import (
    MOST_CHARACTERS,
    USUAL_HEALTH,
    Cast,
    Character,
    Team,
    free_name,
    is_defense,
    is_weapon,
    numbered,
)
from pyrules.characters.notes.doubts import Doubt, Fix, fixes_for, left_out
from pyrules.characters.notes.encounters import in_encounters, with_figures
from pyrules.characters.notes.entries import EntryFinder
from pyrules.characters.notes.markup import ASIDE, blanked, unfiled
from pyrules.characters.notes.meanings import Meaning, Meanings
from pyrules.characters.notes.outline import Outline
from pyrules.characters.notes.owners import OwnerFinder
from pyrules.characters.notes.sheets import UNNAMED, Row, Sheet
from pyrules.characters.notes.titles import TitleJudge
from pyrules.characters.stances import attack_of
from pyrules.core.labels import check_text
from pyrules.errors import RulesError
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.text.parsing import plain_signs
from pyrules.text.wording import listed

LONGEST_TEXT, _LONGEST_LINE, _MOST_LINES = 200_000, 20_000, 5000
_MOST_LISTED = 5
_DEFAULT = HighRoll()


class Reading(NamedTuple):
    """`labels` has each label that was met, with the meaning that it was read with.

    `encounters` has each one's note, by its name, in order.
    """

    rows: list[Row]
    doubts: list[Doubt]
    labels: dict[str, Meaning]
    encounters: dict[str, str]


def read_cast(
    text: str, game: Mechanic = _DEFAULT, meanings: Mapping[str, str] | None = None
) -> Cast:
    """Read a `Cast` from notes in lines, blocks, tables or Markdown, with levels in this game.

    `meanings` says what labels mean, as in `{"PV": "health"}`. Whatever was guessed or left out is
    in the cast's `doubts`. Raises RulesError if the text holds nobody, or too many.

    >>> cast = read_cast("Goblin x2: Melee 3, Defense 2, health 6, damage 1d")
    >>> cast.characters[1].name, cast.characters[1].skills[0]
    ('Goblin 2', Skill(name='Melee', game='high-roll', value='3d', damage='1d'))
    """
    return cast_in(read_notes(text, game, {} if meanings is None else meanings), game)


def cast_in(reading: Reading, game: Mechanic) -> Cast:
    refuse_if_all_lost(reading)
    doubts = [*reading.doubts, *assumptions(reading.rows, game), *namesakes(reading.rows)]
    return replace(cast_of(reading.rows), doubts=tuple(map(str, doubts)))


def refuse_if_all_lost(reading: Reading) -> None:
    has_figures = any(row.character.skills or row.character.health for row in reading.rows)
    if not has_figures and (lost := [doubt for doubt in reading.doubts if doubt.is_left_out]):
        raise RulesError(str(lost[0]), "text")


def read_notes(
    text: str,
    game: Mechanic,
    said: Mapping[str, str],
    party: Collection[Character] = (),
    bestiary: Collection[Character] = (),
) -> Reading:
    """`party` and `bestiary` are those who are saved already, whom the notes may speak of."""
    check_game(game)
    meanings, labels = Meanings(said), dict[str, Meaning]()
    finder, doubts = EntryFinder(game, meanings), list[Doubt]()
    plain = unfiled(plain_text(text))
    doubts += _asides(plain, meanings)
    lines = ASIDE.sub(blanked, plain).splitlines()
    nodes = Outline(finder, meanings, doubts).read(lines, [kind.name for kind in bestiary])
    found = OwnerFinder(meanings, {})
    found.read(nodes)
    if found.titles:
        judge = TitleJudge(found.owners, meanings, [each.name for each in party])
        found = OwnerFinder(meanings, judge.verdicts(found.titles))
        found.read(nodes)
    doubts += found.doubts
    rows = [Sheet(game, meanings, doubts, labels).read(owner) for owner in found.owners]
    rows, encounters = in_encounters(rows, found.owners, found.encounters, doubts)
    rows = with_figures(rows, found.owners, bestiary, doubts)
    # A doubt about a label is raised where that label is first met.
    first_of_each: dict[str, Doubt] = {}
    for doubt in sorted(doubts, key=lambda doubt: doubt.line):
        first_of_each.setdefault(doubt.text, doubt)
    return Reading(rows, list(first_of_each.values()), labels, encounters)


def plain_text(text: str) -> str:
    """The text with plain signs. Raises RulesError if it, or a line of it, is too long."""
    check_text(text, "text", LONGEST_TEXT)
    # Long dashes stay, since they may be part of a name.
    plain = re.sub("[^–—]+", lambda run: plain_signs(run[0]), unicodedata.normalize("NFC", text))
    lines = plain.rstrip().splitlines()
    for number, line in enumerate(lines, 1):
        if number > _MOST_LINES:
            raise RulesError(f"Line {number}: A cast has up to {_MOST_LINES:,} lines.", "text")
        if len(line) > _LONGEST_LINE:
            said = f"Line {number}: A line has up to {_LONGEST_LINE:,} characters."
            raise RulesError(said, "text")
    return "\n".join(lines)


def _asides(text: str, meanings: Meanings) -> Iterator[Doubt]:
    for aside in ASIDE.finditer(text):
        typed, line = " ".join(aside[0].split()), text.count("\n", 0, aside.start()) + 1
        if not meanings.said_of(typed):
            cause = "It is a comment or a query, or is struck out."
            yield left_out(line, typed, cause, Fix("Leave it out", typed, "out", False))


def check_somebody(rows: Sequence[Row]) -> None:
    if not rows:
        example = "Goblin x5: Melee 3, Defense 2, health 6, damage 1d"
        raise RulesError(f"Write a character on each line, like “{example}”.", "text")


def cast_of(rows: Sequence[Row]) -> Cast:
    """With a number for each copy, and for anyone whose name is taken."""
    check_somebody(rows)
    characters: list[Character] = []
    teams: list[Team | None] = []
    for row in rows:
        if len(characters) + row.count > MOST_CHARACTERS:
            said = f"That makes more than {MOST_CHARACTERS} characters. Paste the rest afterwards."
            raise RulesError(f"Line {row.line}: {said}", "text")
        for wanted in numbered(row.character.name, row.count):
            name = free_name(wanted, (known.name for known in characters))
            characters.append(replace(row.character, name=name))
            teams.append(row.team)
    return Cast(tuple(characters), tuple(teams))


def assumptions(rows: Sequence[Row], game: Mechanic) -> list[Doubt]:
    """What will be played although the notes do not say it."""
    written = [row for row in rows if not row.is_mention]
    return [*_missing_health(written, game), *_attacks_by_place(written, game)]


def _names(rows: Sequence[Row]) -> str:
    names = list(dict.fromkeys(row.character.name for row in rows))
    more = [f"{len(names) - _MOST_LISTED} more"] if names[_MOST_LISTED:] else []
    return listed([*names[:_MOST_LISTED], *more])


def _missing_health(rows: Sequence[Row], game: Mechanic) -> Iterator[Doubt]:
    if not (lacking := [row for row in rows if not row.character.health]):
        return
    fixes: dict[Fix, None] = {}
    for row in lacking:
        if label := _likely_health(row.character, game):
            fixes |= dict.fromkeys(fixes_for(label, ["health"], remembered=True))
    whose = "anyone" if len(lacking) == len(rows) > 1 else _names(lacking)
    said = f"No health is given for {whose}, so it is taken to be {USUAL_HEALTH}."
    yield Doubt(0, said, tuple(fixes)[:_MOST_LISTED])


def _likely_health(character: Character, game: Mechanic) -> str:
    """A health that was read as a skill is far above the others, or is last and short, as PV is."""
    levels = {skill: game.side(skill.value).level for skill in character.skills}
    for skill, level in levels.items():
        others = [other for each, other in levels.items() if each != skill]
        if not others or is_weapon(skill) or is_defense(skill):
            continue
        is_short = skill.name.isupper() and len(skill.name) <= 2
        is_far_above = level >= max(1.5 * max(others), max(others) + 3)
        if is_far_above or (is_short and skill == character.skills[-1]):
            return skill.name
    return ""


def _attacks_by_place(rows: Sequence[Row], game: Mechanic) -> Iterator[Doubt]:
    by_attack: dict[str, list[Row]] = {}
    for row in rows:
        # To lead with one of several weapons is choice enough.
        is_unarmed = not is_weapon(attack_of(row.character, game))
        if row.could_attack and is_unarmed and not row.character.attack:
            by_attack.setdefault(row.could_attack[0], []).append(row)
    for attack, alike in by_attack.items():
        skills = alike[0].could_attack[:_MOST_LISTED]
        fixes = (fix for skill in skills for fix in fixes_for(skill, ["attack"], remembered=True))
        said = f"{attack} is taken to be the attack of {_names(alike)}, since it comes first."
        yield Doubt(alike[0].line, said, tuple(fixes))


def namesakes(rows: Sequence[Row]) -> Iterator[Doubt]:
    seen = set()
    for row in rows:
        name = row.character.name
        if name.casefold() in seen and row.count == 1 and not (name == UNNAMED or row.is_mention):
            yield Doubt(row.line, f"{name} is there twice, so this one gets a number.")
        seen.add(name.casefold())
