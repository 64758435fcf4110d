"""Old versions of links, each as a conversion of its fields to and from the next version's.

A kind therefore reads and writes only its newest version. Converting to an older one may lose
something. `to_link` finds that out by reading the link back, and then tries a later version.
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

Conversion = Callable[[list[str]], list[str]]

_HIGH_ROLL_LETTERS = 3
_D6S = Scale(noun="dice", is_pool=True, low=1, high=100, modifier_limit=99)


class OldVersion(NamedTuple):
    to_next: Conversion
    from_next: Conversion = list
    """By default the fields stay as they are."""


def _lacking(place: int, *blanks: str) -> OldVersion:
    """A version without some fields after the first `place`. It reads as having these `blanks`."""

    def with_blanks(fields: list[str]) -> list[str]:
        start, rest = take(fields, place)
        return [*start, *blanks, *rest]

    def without_blanks(fields: list[str]) -> list[str]:
        # Reading back would miss a cast's lost teams, which do not count towards its equality.
        end = place + len(blanks)
        if tuple(fields[place:end]) != blanks:
            raise LookupError("This version has no field for that.")
        return fields[:place] + fields[end:]

    return OldVersion(with_blanks, without_blanks)


def _in_sections(
    version: OldVersion, is_changed: Callable[[int, list[str]], bool] = lambda *_: True
) -> OldVersion:
    """A version that differs so in each section that `is_changed` picks by its place and fields."""

    def converting(convert: Conversion) -> Conversion:
        return lambda fields: join_sections(
            convert(section) if is_changed(place, section) else section
            for place, section in enumerate(split_sections(fields, 1))
        )

    return OldVersion(converting(version.to_next), converting(version.from_next))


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
    dice, faces, *rest = fields
    pool = values.write_side(values.read_handful(dice).as_side())
    return [pool, values.write_faces(values.read_large_faces(faces)), *rest]


def _read_throw_2(fields: list[str]) -> list[str]:
    """Version 2 had no tens and units. Its "1d66" is one die of 66 sides, as it still is."""
    if fields[:1] == [D66.text]:
        raise damaged()
    return fields


def _read_odds_view_1(fields: list[str]) -> list[str]:
    """Version 1 had its target in whole percent, and not in hundredths."""
    *rest, target = _read_game_1(exactly(fields, 8))
    return [*rest, str(values.read_number(target, "a kind of target") * 100)]


def _write_odds_view_1(fields: list[str]) -> list[str]:
    *rest, hundredths = _write_game_1(fields[:8])
    return [*rest, str(int(hundredths) // 100)]


def _read_compare_view_1(fields: list[str]) -> list[str]:
    """Version 1 had two contests of four fields each, and no note."""
    left, right = take(exactly(fields, 8), 4)
    return [*_read_game_1(left), *_read_game_1(right)]


def _write_compare_view_1(fields: list[str]) -> list[str]:
    return [*_write_game_1(fields[:4]), *_write_game_1(fields[4:])]


def _read_round_1(fields: list[str]) -> list[str]:
    """Version 1 held only attacks, and gave their game once, in its heading."""
    heading, *attacks = split_sections(fields, 2)
    (number, *game), note = take(heading, 3)
    sections = [[number, *note]]
    for attack in attacks:
        harm, roll = take(attack, 3)
        sections.append(["a", *harm, *game, *roll])
    return join_sections(sections)


def _write_round_1(fields: list[str]) -> list[str]:
    (number, *note), *lines = split_sections(fields, 2)
    attacks = [[*line[1:4], *line[6:]] for line in lines]
    return join_sections([[number, *lines[0][4:6], *note], *attacks])


def _read_without_forces(fields: list[str]) -> list[str]:
    if SECTION_BREAK in fields:
        raise newer("a field")
    return fields


NO_FORCES = OldVersion(_read_without_forces)
NO_ENDING = OldVersion(lambda fields: [*fields, SECTION_BREAK], lambda fields: fields[:-1])
"""A challenge had no named forces, nor the break that now ends it even if it has none."""
NO_ARMOUR = _lacking(4, "0")
GAME_1 = OldVersion(_read_game_1, _write_game_1)
THROW_1 = OldVersion(_read_throw_1, _write_throw_1)
THROW_2 = OldVersion(_read_throw_2)
ODDS_VIEW_1 = OldVersion(_read_odds_view_1, _write_odds_view_1)
COMPARE_VIEW_1 = OldVersion(_read_compare_view_1, _write_compare_view_1)
FIGHT_VIEW_1 = _in_sections(NO_ARMOUR, lambda place, _fields: place in (1, 2))
"""Neither fighter had armour."""
ROUND_1 = OldVersion(_read_round_1, _write_round_1)
ROUND_2 = _in_sections(NO_ARMOUR, lambda _place, fields: fields[0] == "a")
"""An attack's line had no armour."""
CAST_1 = _in_sections(_lacking(2, "x"))
"""A character had no team."""
CAST_2 = _in_sections(_lacking(3, "0", "0", "x", "x", "x"))
"""A character had no armour, wounds, attack, defense or note."""
CAST_3 = _in_sections(_lacking(8, "x"))
"""A character had no former names."""
