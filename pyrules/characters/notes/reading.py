"""Reading a cast, in whichever of the three layouts each part of it is."""

from collections.abc import Mapping

from pyrules.characters.character import Cast
from pyrules.characters.notes.doubts import Doubt, on_line
from pyrules.characters.notes.headings import team_named
from pyrules.characters.notes.lines import EXAMPLE, NoteLine, is_title, line_from, read_lines
from pyrules.characters.notes.roster import Roster
from pyrules.characters.notes.tables import divider_of_header, read_table
from pyrules.core.labels import check_text
from pyrules.errors import RulesError
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.text.parsing import plain_signs

LONGEST_TEXT, _LONGEST_LINE, _MOST_LINES = 200_000, 20_000, 5000
_DEFAULT = HighRoll()


def read_cast(text: str, game: Mechanic = _DEFAULT) -> Cast:
    """Read a `Cast` from notes in lines, blocks or a table, with levels in this game.

    Raises a RulesError that names the line which it cannot read.

    >>> cast = read_cast("Goblin x2: Melee 3, Defense 2, health 6, damage 1d")
    >>> cast.characters[1].name, cast.characters[1].skills[0]
    ('Goblin 2', Skill(name='Melee', game='high-roll', value='3d', damage='1d'))
    """
    found, _ = previewed(text, game, {})
    if isinstance(found, RulesError):
        raise found
    return found


def previewed(
    text: str, game: Mechanic, answers: Mapping[str, str]
) -> tuple[Cast | RulesError, list[Doubt]]:
    """The cast or why there is none, and the doubts so far. `answers` has the fixes chosen."""
    check_game(game)
    check_text(text, "text", LONGEST_TEXT)
    roster, lines = Roster(game, answers), plain_signs(text).rstrip().splitlines()
    found: Cast | RulesError
    try:
        _read(lines, roster)
    except RulesError as error:
        found = RulesError(on_line(roster.doubts.line, error.sentence), "text")
    else:
        unsettled = tuple(str(doubt) for doubt in roster.doubts.raised.values() if not doubt.chosen)
        found = (
            Cast(tuple(roster.characters), tuple(roster.teams), unsettled)
            if roster.characters
            else RulesError(f"Write a character on each line, like “{EXAMPLE}”.", "text")
        )
    return found, sorted(roster.doubts.raised.values(), key=lambda doubt: doubt.line)


def _read(lines: list[str], roster: Roster) -> None:
    for number, typed in enumerate(lines, 1):
        roster.doubts.line = number
        if number > _MOST_LINES:
            raise RulesError(f"A cast has up to {_MOST_LINES:,} lines.")
        if len(typed) > _LONGEST_LINE:
            raise RulesError(f"A line has up to {_LONGEST_LINE:,} characters.")
    at, waiting = 0, list[NoteLine]()
    while at < len(lines):
        roster.doubts.line = at + 1
        if divider := divider_of_header(lines, at, roster.game):
            title = _read_above_a_table(waiting, roster)
            at, waiting = read_table(lines, at, divider, title, roster), []
        else:
            waiting.append(line_from(at + 1, lines[at]))
            at += 1
    read_lines(waiting, roster)


def _read_above_a_table(above: list[NoteLine], roster: Roster) -> str:
    """Passes over its titles, unless they name a side. Gives the last, which may be a name."""
    end = len(above)
    while end and is_title(above[end - 1], roster.game):
        end -= 1
    for line in above[end:]:
        if ":" in line.text.rstrip(":"):
            roster.doubts.line = line.number
            roster.doubts.ask(f"title {line.number}", "This is read as the table's title.")
    read_lines([*above[:end], *(line for line in above[end:] if team_named(line.text))], roster)
    titles = (
        line for line in reversed(above[end:]) if not (line.is_blank or team_named(line.text))
    )
    return next((title.text.strip("#: ") for title in titles), "")
