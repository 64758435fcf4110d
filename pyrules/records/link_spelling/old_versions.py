"""Old versions of links, each as a conversion of its fields to and from the newest version's.

A kind therefore reads and writes only its newest version. Converting to an old one may lose
something, and `to_link` then moves on to the next.
"""

from collections.abc import Callable
from typing import NamedTuple

from pyrules.games.high_roll.game import HighRoll
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import (
    SECTION_BREAK,
    damaged,
    exactly,
    join_sections,
    newer,
    split_sections,
    take,
)
from pyrules.sides import Scale
from pyrules.text.handfuls import D66, parse_handful

_HIGH_ROLL_LETTERS = 3
_NO_DETAILS = ["0", "0", "x", "x", "x"]
_ARMOUR_PLACE = 4
"""So many fields come before armour in an attack, in a round's line for one, and in a fighter."""
_D6S = Scale(noun="dice", is_pool=True, low=1, high=100, modifier_limit=99)


class OldVersion(NamedTuple):
    to_newest: Callable[[list[str]], list[str]]
    from_newest: Callable[[list[str]], list[str]]


def _read_game_1(fields: list[str]) -> list[str]:
    """In version 1, no option had a tag, and High Roll had no letter for its die: it was a d6."""
    (code, options), rest = take(fields, 2)
    if "-" in options:
        tag = options.split("-")[1][:-1]
        raise newer("a rule option") if tag else damaged()
    if code == HighRoll.code and len(options) >= _HIGH_ROLL_LETTERS:
        options += "6"
    return [code, options, *rest]


def _write_game_1(fields: list[str]) -> list[str]:
    code, options, *rest = fields
    return [code, options[:_HIGH_ROLL_LETTERS] if code == HighRoll.code else options, *rest]


def _read_throw_1(fields: list[str]) -> list[str]:
    """Version 1 held only d6s, spelt as a pool, with one digit for each face."""
    (pool, faces), rest = take(fields, 2)
    dice = parse_handful(values.read_side(pool, _D6S), "dice")
    return [values.write_handful(dice), values.write_large_faces(values.read_faces(faces)), *rest]


def _write_throw_1(fields: list[str]) -> list[str]:
    dice, faces, *rest = _write_throw_2(fields)
    pool = values.write_side(values.read_handful(dice).as_side())
    return [pool, values.write_faces(values.read_large_faces(faces)), *rest]


def _read_throw_2(fields: list[str]) -> list[str]:
    """Version 2 had no tens and units. Its "1d66" is one die of 66 sides, as it still is."""
    if fields[:1] == [D66.text]:
        raise damaged()
    return fields


def _write_throw_2(fields: list[str]) -> list[str]:
    if fields[0] == D66.text:
        raise LookupError("Version 2 has no code for tens and units.")
    return fields


def _read_odds_view_1(fields: list[str]) -> list[str]:
    """Version 1 had its target in whole percent, and not in hundredths."""
    *rest, target = _read_game_1(exactly(fields, 8))
    return [*rest, str(values.read_number(target, "a kind of target") * 100)]


def _write_odds_view_1(fields: list[str]) -> list[str]:
    *rest, hundredths = _write_game_1(fields)
    return [*rest, str(int(hundredths) // 100)]


def _read_compare_view_1(fields: list[str]) -> list[str]:
    """Version 1 had two contests of four fields each, and no note."""
    left, right = take(exactly(fields, 8), 4)
    return [*_read_game_1(left), *_read_game_1(right)]


def _write_compare_view_1(fields: list[str]) -> list[str]:
    return [*_write_game_1(fields[:4]), *_write_game_1(fields[4:])]


def _read_cast_1(fields: list[str]) -> list[str]:
    """Version 1 had no team after a character's name and health. An "x" stands for none."""
    return _read_cast_2(_with_blanks(fields, 2, ["x"]))


def _write_cast_1(fields: list[str]) -> list[str]:
    return _without_blanks(_write_cast_2(fields), 2, ["x"])


def _read_cast_2(fields: list[str]) -> list[str]:
    """Version 2 had no armour, wounds, attack, defense or note after a character's team."""
    return _read_cast_3(_with_blanks(fields, 3, _NO_DETAILS))


def _write_cast_2(fields: list[str]) -> list[str]:
    return _without_blanks(_write_cast_3(fields), 3, _NO_DETAILS)


def _read_cast_3(fields: list[str]) -> list[str]:
    """Version 3 had no former names after a character's note."""
    return _with_blanks(fields, 8, ["x"])


def _write_cast_3(fields: list[str]) -> list[str]:
    return _without_blanks(fields, 8, ["x"])


def _with_blanks(fields: list[str], place: int, blanks: list[str]) -> list[str]:
    sections = (take(section, place) for section in split_sections(fields, 1))
    return join_sections([*start, *blanks, *rest] for start, rest in sections)


def _without_blanks(fields: list[str], place: int, blanks: list[str]) -> list[str]:
    sections, end = split_sections(fields, 1), place + len(blanks)
    if any(section[place:end] != blanks for section in sections):
        raise LookupError("This version has no field for that.")
    return join_sections(section[:place] + section[end:] for section in sections)


def _read_round_1(fields: list[str]) -> list[str]:
    """Version 1 held only attacks, and gave their game once, in its heading."""
    heading, *attacks = split_sections(fields, 2)
    (number, *game), note = take(heading, 3)
    sections = [[number, *note]]
    for attack in attacks:
        harm, roll = take(attack, 3)
        sections.append(["a", *harm, *game, *roll])
    return _read_round_2(join_sections(sections))


def _write_round_1(fields: list[str]) -> list[str]:
    (number, *note), *lines = split_sections(_write_round_2(fields), 2)
    if any(line[0] != "a" for line in lines):
        raise LookupError("Version 1 has no code for this kind of line.")
    attacks = [[*line[1:4], *line[6:]] for line in lines]
    return join_sections([[number, *lines[0][4:6], *note], *attacks])


def _read_round_2(fields: list[str]) -> list[str]:
    """Version 2 had no armour in an attack's line."""
    heading, *lines = split_sections(fields, 2)
    lines = [_with_no_armour(line) if line[:1] == ["a"] else line for line in lines]
    return join_sections([heading, *lines])


def _write_round_2(fields: list[str]) -> list[str]:
    heading, *lines = split_sections(fields, 2)
    lines = [_without_armour(line) if line[0] == "a" else line for line in lines]
    return join_sections([heading, *lines])


def _read_fight_view_1(fields: list[str]) -> list[str]:
    """Version 1 had no armour for either fighter."""
    heading, first, second, *more = split_sections(fields, 3)
    return join_sections([heading, _with_no_armour(first), _with_no_armour(second), *more])


def _write_fight_view_1(fields: list[str]) -> list[str]:
    heading, *fighters = split_sections(fields, 3)
    return join_sections([heading, *map(_without_armour, fighters)])


def _with_no_armour(fields: list[str]) -> list[str]:
    start, rest = take(fields, _ARMOUR_PLACE)
    return [*start, "0", *rest]


def _without_armour(fields: list[str]) -> list[str]:
    start, (armour, *rest) = take(fields, _ARMOUR_PLACE)
    if armour != "0":
        raise LookupError("This version has no field for armour.")
    return [*start, *rest]


def _read_without_forces(fields: list[str]) -> list[str]:
    if SECTION_BREAK in fields:
        raise newer("a field")
    return fields


def _write_without_forces(fields: list[str]) -> list[str]:
    if SECTION_BREAK in fields:
        raise LookupError("This version has no fields for named forces.")
    return fields


def without_forces(older: OldVersion) -> OldVersion:
    """For a version that differs from the newest in its own way, and has no named forces."""
    return OldVersion(
        lambda fields: older.to_newest(_read_without_forces(fields)),
        lambda fields: older.from_newest(_write_without_forces(fields)),
    )


NO_FORCES = OldVersion(_read_without_forces, _write_without_forces)
CAST_1 = OldVersion(_read_cast_1, _write_cast_1)
CAST_2 = OldVersion(_read_cast_2, _write_cast_2)
CAST_3 = OldVersion(_read_cast_3, _write_cast_3)
ROUND_1 = OldVersion(_read_round_1, _write_round_1)
ROUND_2 = OldVersion(_read_round_2, _write_round_2)
ATTACK_1 = without_forces(OldVersion(_with_no_armour, _without_armour))
FIGHT_VIEW_1 = OldVersion(_read_fight_view_1, _write_fight_view_1)
CHALLENGE_1 = OldVersion(_read_game_1, _write_game_1)
ROLL_1 = without_forces(OldVersion(_read_game_1, _write_game_1))
THROW_1 = OldVersion(_read_throw_1, _write_throw_1)
THROW_2 = OldVersion(_read_throw_2, _write_throw_2)
ODDS_VIEW_1 = without_forces(OldVersion(_read_odds_view_1, _write_odds_view_1))
COMPARE_VIEW_1 = OldVersion(_read_compare_view_1, _write_compare_view_1)
