"""Two layouts: a line for each character, and a block of lines under each name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pyrules.characters.notes.entries import HEALTH, entries_in, is_entry, is_level, parts_of
from pyrules.characters.notes.headings import name_and_count, team_named
from pyrules.characters.notes.roster import Roster
from pyrules.characters.notes.tokens import QUOTED, unstyled
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic

EXAMPLE = "Goblin x5: Melee 3, Defense 2, health 6, damage 1d"
SECTIONS = r"(?:skills?|attributes|stats|abilities|traits|clich[ée]s?|attacks|weapons|combat)"
_BULLET = r"(?:[-*+·]|\d+[.)])\s|[•◦▪‣●]|\[\*\]|\|\||-(?=[^\W\d])|\*(?=[^\W\d][^*]*$)"
_HEALTH_IN_A_NAME = rf"(?: ?\(|(,) ?)({HEALTH} ?\d+|\d+ ?{HEALTH})\)$"


class NoteLine(NamedTuple):
    """`text` is without the marks of chats and notes. `margin` is how much of those came first."""

    number: int
    text: str
    margin: int
    is_bold: bool

    @property
    def is_blank(self) -> bool:
        is_fence = re.fullmatch(r"```\w*", self.text)
        return bool(is_fence) or not re.search(r'[\w"]|:$', self.text)


def line_from(number: int, typed: str) -> NoteLine:
    text = re.sub(rf"^[\s>]*(?:(?:{_BULLET})\s*)?", "", typed)
    margin = len(typed) - len(text)
    return NoteLine(number, unstyled(text).strip(), margin, text.startswith(("**", "__", "[b]")))


def _divided(text: str) -> tuple[str, str | None]:
    """A name, and what follows its colon, tab or dash, if it has one."""
    found = re.fullmatch(rf"({QUOTED} *|.*?)(?::|\t| -+ )(.*)", text)
    return (found[1].rstrip(), found[2].strip()) if found else (text, None)


def _section_in(line: NoteLine, game: Mechanic) -> str | None:
    """What follows a label such as "Skills:". But "Combat: 4" is a skill."""
    found = re.fullmatch(rf"#* ?{SECTIONS} ?(?::(.*))?", line.text, re.I)
    return found[1] or "" if found and not is_level((found[1] or "").split(",")[0], game) else None


def _entries_of(line: NoteLine, game: Mechanic) -> str | None:
    """Its entries, if it holds those and no name."""
    if (section := _section_in(line, game)) is not None:
        return section
    # "Brawn: 4D Wits: 1D" would also read as Brawn, with a skill named "4D Wits".
    is_chain = re.match(r"(?:[\d+(]\S*|\w+) [^\d,;|\t]+:", _divided(line.text)[1] or "")
    if line.text.startswith("#") or (_is_character(line, game) and not is_chain):
        return None
    # A tab parts a skill from its level, just as a colon does.
    text = re.sub(r"(?<!\t)\t+(?=[\d+(])", ": ", line.text)
    return text if _starts_with_an_entry(text, game) and not text.endswith(":") else None


def _starts_with_an_entry(text: str, game: Mechanic) -> bool:
    first = next(parts_of(text, game), None)
    return bool(first and is_entry(first))


def _is_character(line: NoteLine, game: Mechanic) -> bool:
    """Whether it reads as a name and then entries."""
    try:
        return bool(entries_in(_divided(line.text)[1] or "", game))
    except RulesError:
        return False


def is_title(line: NoteLine, game: Mechanic) -> bool:
    """Whether it could stand above a table as one, since it is nothing else."""
    return not (_is_character(line, game) or _entries_of(line, game))


def read_lines(lines: Sequence[NoteLine], roster: Roster) -> None:
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        roster.doubts.line = line.number
        if team := team_named(line.text):
            roster.team = team
        elif not line.is_blank:
            body, at = _body_under(line, lines, at, roster)
            roster.doubts.line = line.number
            _read_character(line, body, roster)


def _body_under(
    head: NoteLine, lines: Sequence[NoteLine], start: int, roster: Roster
) -> tuple[list[tuple[NoteLine, str]], int]:
    """The lines of entries that go with a name, and where the next character may begin."""
    body: list[tuple[NoteLine, str]] = []
    has_own_entries, is_after_gap = bool(_heading(head)[1]), False
    for at in range(start, len(lines)):
        line = lines[at]
        roster.doubts.line = line.number
        if line.is_blank:
            is_after_gap = bool(body) or has_own_entries
            continue
        entries = _entries_of(line, roster.game)
        is_inset, has_colon = line.margin > head.margin, ":" in line.text.rstrip(":")
        is_ours = is_inset or not (has_own_entries or (is_after_gap and not has_colon))
        if entries is None and is_ours and not is_after_gap:
            entries = _labelled_line(line, head, bool(body), roster)
        is_ours |= _section_in(line, roster.game) is not None
        # With its entries set in from the name, the next name is what has the same under it.
        neighbours = [first for first, _ in body[:1]] + list(lines[at + 1 : at + 2])
        deeper = [neighbour for neighbour in neighbours if neighbour.margin > head.margin]
        is_next = not (is_inset or has_colon) and len(deeper) == 2
        if entries is None or not is_ours or (is_next and entries):
            return body, at
        body.append((line, entries))
        is_after_gap = False
    return body, len(lines)


def _labelled_line(line: NoteLine, head: NoteLine, has_body: bool, roster: Roster) -> str | None:
    """What a block gains from a line such as "Race: Elf" or "Gear: Sword 2", if it is its own."""
    label, rest = _heading(line)
    if not rest or ":" not in line.text:
        return None
    if not _starts_with_an_entry(rest, roster.game):
        said = f"“{label}” needs a level after its colon, with nothing else."
        roster.doubts.insist(f"words {label.casefold()}", said, f"Leave {label} out")
        return ""
    said, fix = f"“{label}” is read as another character.", f"It is part of {_heading(head)[0]}"
    return rest if has_body and roster.doubts.ask(f"part {fix} {label}", said, fix) else None


def _heading(line: NoteLine) -> tuple[str, str | None]:
    """The name, and any entries beside it. "Name: Mira" and "## Mira" have none."""
    form = r"#+\s*(.*?):?|(?:(?:character )?name|character) ?[:\t] *+([^:,]+)"
    marked = re.fullmatch(form, line.text, re.I)
    if marked and not re.search(r"(?i)(?<![\w-])[dw]?\d", marked[2] or ""):
        return marked[1] or marked[2] or "", ""
    return _divided(line.text)


def _read_character(head: NoteLine, body: list[tuple[NoteLine, str]], roster: Roster) -> None:
    game, doubts = roster.game, roster.doubts
    heading, entries = _heading(head)
    if head.text.startswith("#") and _is_character(head, game):
        said = "This starts with #, so it is passed over."
        if doubts.ask(f"remark {heading}", said, "Read it"):
            heading, entries = _divided(heading)
    if head.text.startswith("#") and not (body or entries):
        return None
    if entries != "" and _entries_of(head, game) is not None and not _is_named(head, body, game):
        said = (
            f"“{head.text}” has no name before it. Put a colon after the name, as in “{EXAMPLE}”."
        )
        if not (_is_character(head, game) if entries else body):
            raise RulesError(said)
        doubts.insist(f"name {heading}", said, "It is a name")
    if entries is None and not body:
        said = f"“{heading}” has no skills. Put a colon after the name, then some like “Melee 3”."
        return doubts.insist(f"title {heading}", said, "It is a title")
    if health := re.search(_HEALTH_IN_A_NAME, heading, re.I):
        # After a comma, the health shared its brackets with a remark, which keeps them.
        heading = heading[: health.start()] + (")" if health[1] else "")
        body = [(head, health[2]), *body]
    name, count = name_and_count(heading, doubts)
    sheet = roster.sheet_for(name)
    for line, text in [(head, entries or ""), *body]:
        doubts.line = line.number
        for entry in entries_in(text, game):
            sheet.add(entry)
    doubts.line = head.number
    return roster.enrol(name, count, sheet)


def _is_named(head: NoteLine, body: list[tuple[NoteLine, str]], game: Mechanic) -> bool:
    """For a line that could be an entry, such as "Goblin 2" or "Rex: Strong arm +2"."""
    if (entries := _heading(head)[1]) is None:
        is_set_apart = body and (body[0][0].margin > head.margin or ":" in body[0][0].text)
        return bool(is_set_apart or (body and head.is_bold))
    return _is_character(head, game) and not re.match(r"[\d+(]\S* [^,;|\t]*:", entries)
