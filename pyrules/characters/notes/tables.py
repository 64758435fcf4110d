"""The third layout: a header, and a row for each character."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pyrules.characters.character import DEFENSES, WEAPONS
from pyrules.characters.notes.entries import (
    DAMAGE,
    HEALTH,
    Stat,
    entries_in,
    has_level,
    is_level,
    level_of,
)
from pyrules.characters.notes.headings import count_in, name_and_count, team_named
from pyrules.characters.notes.lines import SECTIONS
from pyrules.characters.notes.roster import Roster
from pyrules.characters.notes.tokens import unstyled
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic

DIVIDERS = "\t|;,"
_COLUMNS = {
    "name": r"(?:character |pc )?names?|characters?|who|creature|monster|hero|pc|npc",
    "count": r"count|number|qty\.?|quantity|how many",
    "side": r"side|team",
    "health": HEALTH,
    "damage": DAMAGE,
    "entries": rf"{SECTIONS}(?: ?\d)?",
    "place": r"#|no\.?|id",
}
_COLUMN = re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in _COLUMNS.items()), re.I)
_NOTHING = r"[-.+=]*|n/?a|```\w*"
_LEVELS = r"dice|pool|level|value|rank|rating|score"


class NoteRow(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        cells = filter(None, self.cells)
        return [cell for cell in cells if not re.fullmatch(_NOTHING, cell.strip(":"), re.I)]


def _rows(lines: Sequence[str], start: int, divider: str) -> Iterator[NoteRow]:
    rest = (f"{lines[at]}\n" for at in range(start, len(lines)))
    reader = (
        csv.reader(rest, delimiter="|", quoting=csv.QUOTE_NONE, escapechar="\\")
        if divider == "|"
        else csv.reader(rest, delimiter=divider, skipinitialspace=True)
    )
    try:
        while (number := start + reader.line_num + 1) and (cells := next(reader, None)) is not None:
            yield NoteRow(
                number, [" ".join(unstyled(cell).replace("`", "").split()) for cell in cells]
            )
    except csv.Error as error:
        raise RulesError("A quotation mark is opened, and never closed.") from error


def _kind(label: str) -> str:
    found = _COLUMN.fullmatch(label.rstrip(":"))
    return str(found.lastgroup) if found else "skill"


def divider_of_header(lines: Sequence[str], at: int, game: Mechanic) -> str | None:
    """A header names its columns and holds no levels. Unless one is Name, levels come under it."""
    for divider in (mark for mark in DIVIDERS if mark in lines[at]):
        (header,) = _rows(lines[at : at + 1], 0, divider)
        if len(header.filled) < 2 or _has_colon(header):
            continue
        has_levels = sum(
            has_level(cell, game) for cell in header.filled if _kind(cell) != "entries"
        )
        if "name" in map(_kind, header.cells) and has_levels < len(header.filled) - 1:
            return divider
        below = (row.filled for row in _rows(lines[at + 1 : at + 9], 0, divider))
        first = next((cells for cells in below if cells[1:]), [])
        if not has_levels and any(is_level(cell, game) for cell in first[1:]):
            return divider
    return None


def _has_colon(header: NoteRow) -> bool:
    """As after a character's name. Some headers have one after every label."""
    all_end_in_colons = all(cell[-1] == ":" for cell in header.filled)
    return any(":" in cell for cell in header.filled) and not all_end_in_colons


def read_table(lines: Sequence[str], start: int, divider: str, title: str, roster: Roster) -> int:
    """Gives the place of the first line that is no part of it."""
    (header, *body), end = _table_at(lines, start, divider, roster.game)
    roster.doubts.line = header.line
    if "name" not in map(_kind, header.cells):
        roster.team = team_named(header.filled[0]) or roster.team
    if _is_sideways(header, body, roster):
        columns = zip_longest(header.cells, *(row.cells for row in body), fillvalue="")
        labels, *others = (list(column) for column in columns if any(column))
        header = NoteRow(header.line, ["Name", *labels[1:]])
        body = [NoteRow(header.line, cells) for cells in others]
        if len(body) == 1 and re.fullmatch(_LEVELS, body[0].cells[0], re.I):
            body[0].cells[0] = title
    header = _with_any_count(header, body, roster)
    kinds = list(map(_kind, header.cells))
    used = (at for at, kind in enumerate(kinds) if kind != "place" and any(_column(body, at)))
    named_at = kinds.index("name") if "name" in kinds else next(used, 0)
    if "name" not in kinds and len(body) == 1 and is_level(_cell(body[0], named_at), roster.game):
        named_at, header = 0, NoteRow(header.line, ["Name", *header.cells])
        body[0].cells.insert(0, title)
    for row in body:
        roster.doubts.line = row.line
        if len(row.filled) == 1 and (team := team_named(row.filled[0])):
            roster.team = team
        elif not _is_a_sum(_cell(row, named_at), roster):
            _read_row(row, header, named_at, roster)
    return end


def _table_at(
    lines: Sequence[str], start: int, divider: str, game: Mechanic
) -> tuple[list[NoteRow], int]:
    """Its header and the rows that hold anything, and where it ends."""
    rows = _rows(lines, start, divider)
    table, is_after_gap = [next(rows)], False
    for row in rows:
        is_lone = len(row.cells) == 1 and row.filled and not team_named(row.cells[0])
        is_prose = ":" in "".join(row.cells[:1]).rstrip(":") and divider != "|"
        # A row of words among the others is likelier a mistake than a new header.
        may_lead = is_after_gap or any(_kind(cell) in ("name", "health") for cell in row.filled)
        if is_lone or is_prose or (may_lead and divider_of_header(lines, row.line - 1, game)):
            return table, row.line - 1
        is_after_gap = not any(row.cells)
        table += [row] if row.filled else []
    return table, len(lines)


def _with_any_count(header: NoteRow, body: list[NoteRow], roster: Roster) -> NoteRow:
    """A column headed "#" that does not number the rows may say how many there are."""
    labels = [*header.cells]
    for at, label in enumerate(labels):
        numbers = list(filter(None, _column(body, at))) if _kind(label) == "place" else []
        if numbers != [str(place + 1) for place in range(len(numbers))]:
            said = f"The column “{label}” is left out."
            if roster.doubts.ask(f"column {label}", said, "It says how many"):
                labels[at] = "Count"
    return NoteRow(header.line, labels)


def _column(body: list[NoteRow], at: int) -> list[str]:
    return [_cell(row, at) for row in body]


def _is_a_sum(name: str, roster: Roster) -> bool:
    if not re.fullmatch(r"(?:grand )?totals?:?|sum|average|mean", name, re.I):
        return False
    said = f"{name} is read as the table's own sum, and left out."
    return not roster.doubts.ask(f"sum {name}", said, "It is a character")


def _cell(row: NoteRow, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _is_sideways(header: NoteRow, body: list[NoteRow], roster: Roster) -> bool:
    """Whether each character has a column, and each skill a row."""
    is_health = any(_kind(row.filled[0]) == "health" for row in body)
    if is_health or re.fullmatch(rf"{SECTIONS}|attribute|stat", header.filled[0], re.I):
        return True
    in_rows = any(row.filled[0].lower() in (*WEAPONS, *DEFENSES) for row in body)
    in_header = any(cell.lower() in (*WEAPONS, *DEFENSES) for cell in header.filled)
    said, fix = "Each row is read as a character.", "Each column is one"
    return in_rows and not in_header and bool(roster.doubts.ask(f"rows {header.cells}", said, fix))


def _read_row(row: NoteRow, header: NoteRow, named_at: int, roster: Roster) -> None:
    if not _cell(row, named_at):
        raise RulesError("This row has no name.")
    name, count = name_and_count(_cell(row, named_at), roster.doubts)
    sheet, team = roster.sheet_for(name), None
    filled = set(row.filled)
    cells = [
        # A spreadsheet may write 4 as 4.0, and +3 as '+3.
        (label.rstrip(":"), re.sub(r"^'(?=[+-])|(?<=\d)[.,]0+$", "", cell))
        for at, (label, cell) in enumerate(zip_longest(header.cells, row.cells, fillvalue=""))
        if at != named_at and cell in filled
    ]
    damages = {_whose_damage(label): cell for label, cell in cells}
    given = {label.casefold() for label, _ in cells}
    for label, cell in cells:
        kind, owner = _kind(label), _whose_damage(label)
        if kind == "place" or (owner and owner in given):
            continue
        if owner and owner in map(str.casefold, header.cells):
            raise RulesError(f"{name} has {label}, but no level in that skill.")
        if not label:
            raise RulesError(f"“{cell}” is in a column with no heading.")
        if kind == "count":
            count *= count_in(cell)
        elif kind == "side":
            if not (team := team_named(cell)):
                raise RulesError(f"“{cell}” is not a side. Use Party or Foes.")
        elif owner or kind in ("health", "damage"):
            sheet.add(Stat("health" if kind == "health" else "damage", cell))
        elif kind == "entries" and not is_level(cell, roster.game):
            for entry in entries_in(cell, roster.game):
                sheet.add(entry)
        elif skill := _skill_in(label, cell, roster):
            sheet.add(skill._replace(damage=skill.damage or damages.get(label.casefold(), "")))
    roster.enrol(name, count, sheet, team)


def _whose_damage(label: str) -> str:
    """The "bow" of a column headed "Bow damage"."""
    found = re.fullmatch(rf"(.+) \(?{DAMAGE}\)?", label, re.I)
    return found[1].casefold() if found else ""


def _skill_in(label: str, cell: str, roster: Roster) -> Stat | None:
    """A column of words, such as Class or Notes, is left out only when the user says so."""
    level, *damage = re.split(rf" \(?{DAMAGE}:? ", cell, maxsplit=1, flags=re.I)
    key = f"column {label}"
    try:
        if not is_level(level, roster.game):
            raise RulesError(f"“{cell}” is not a level.")
        skill = Stat("skill", level_of(level, roster.game), label, "".join(damage).rstrip(")"))
    except RulesError as error:
        roster.doubts.insist(key, f"{label}: {error.sentence}", f"Leave {label} out")
        return None
    return None if roster.doubts.is_answered(key) else skill
