"""Requests about many rolls: their rows in History, their luck, and their CSV."""

from functools import lru_cache
from typing import TypedDict, cast

from pyrules.analysis.luck_tally import Luck, LuckTally
from pyrules.core.work import Work, as_work
from pyrules.errors import LinkError
from pyrules.games.chances import win_of
from pyrules.games.contest import contest_of
from pyrules.games.mechanic import Result
from pyrules.games.rolls_within import rolls_within
from pyrules.page.request import request
from pyrules.records.history_reader import Example, Repeat, WholeRecord, read_kept
from pyrules.records.link_spelling.values import read_faces
from pyrules.records.page_json.contests import ChanceJson, WordedJson, chance_json
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.record_kind import CsvRow
from pyrules.text.tabular import as_text_cell, rows_as_csv

_CSV_COLUMNS = (
    *("time", "game", "actor_name", "actor_skill", "actor", "actor_faces"),
    *("opponent_name", "opponent_skill", "opponent", "opponent_faces"),
    *("winner", "margin", "total", "win_chance", "note", "origin", "link"),
    *("actor_forces", "opponent_forces"),
)
_EMPTY_ROW: CsvRow = dict.fromkeys(_CSV_COLUMNS, "")
_PLAYERS_WORDS = (
    *("actor_name", "actor_skill", "actor_forces"),
    *("opponent_name", "opponent_skill", "opponent_forces", "note", "link"),
)
_FILLED_BY_A_REPEAT = ("time", "actor_faces", "opponent_faces", "winner", "margin", "total", "link")


def _is_time_to_pause(done: int, is_repeat: bool) -> bool:
    """A pause after each repeat would cost nearly as much as the repeat."""
    return done % 20 == 0 or not is_repeat


class UnreadableJson(TypedDict):
    problem: str


class RepeatJson(TypedDict):
    """A row that is like two earlier ones, which are given by their places.

    It has its own link, the title and the chance of `setup`, and all else from `ending`.
    """

    setup: int
    ending: int


@request(may_retry=True)
def op_records(links: list[str]) -> Work[list[HistoryRowJson | RepeatJson | UnreadableJson]]:
    """For an import: each link's row in History, or why it has none."""
    setups: dict[Example, int] = {}
    endings: dict[Example, int] = {}

    def row_at(place: int) -> HistoryRowJson | RepeatJson | UnreadableJson:
        try:
            kept = read_kept(links[place])
            if not isinstance(kept, Repeat):
                return kept.row
            setup = kept.setup()
        except LinkError as error:
            return {"problem": str(error)}
        like: RepeatJson = {
            "setup": setups.setdefault(setup, place),
            "ending": endings.setdefault(kept.ending, place),
        }
        if place not in like.values():
            return like
        title, chance = setup.row["title"], setup.row["chance"]
        return {**kept.ending.row, "link": kept.link, "title": title, "chance": chance}

    rows = []
    for place in range(len(links)):
        rows.append(row_at(place))
        if _is_time_to_pause(place, is_repeat="setup" in rows[-1]):
            yield place / len(links)
    return rows


@request(may_retry=True, urgency="list")
def op_chance(link: str) -> Work[ChanceJson]:
    """The actor's chance, for a contest whose pools were too large for its row to wait for it."""
    roll = cast(Result, rolls_within(WholeRecord(link).record)[0])
    return chance_json((yield from win_of(contest_of(roll))))


class WinsLuckJson(TypedDict):
    contests: int
    count: int
    expected: str
    reading: WordedJson


class DieLuckJson(TypedDict):
    sides: int
    counts: list[int]
    expected: float
    reading: WordedJson


class LuckJson(TypedDict):
    wins: WinsLuckJson
    dice: list[DieLuckJson]


@request(may_retry=True)
def op_luck(links: list[str], by_hand: bool) -> Work[LuckJson]:
    tally = LuckTally(by_hand, Luck())
    for done, link in enumerate(links, 1):
        try:
            kept = read_kept(link)
        except LinkError:
            continue  # A roll that this version cannot read is left out.
        if isinstance(kept, Repeat):
            sides = kept.contest.roll.game.die_sides
            tally.add_alike(kept.ending.roll, sides, kept.faces, kept.chance)
            for thrown in kept.ending.damage:
                tally.add_throw(thrown)
        else:
            yield from tally.add(kept.record)
        if _is_time_to_pause(done, isinstance(kept, Repeat)):
            yield done / len(links)
    counted = tally.luck()
    return {
        "wins": {
            "contests": counted.contests,
            "count": counted.wins,
            "expected": f"{counted.expected_wins:,.1f}",
            "reading": _reading(counted.wins_p_value),
        },
        "dice": [
            {
                "sides": sides,
                "counts": counts,
                "expected": sum(counts) / sides,
                "reading": _reading(counted.faces_p_value(sides)),
            }
            for sides, counts in sorted(counted.faces.items())
        ],
    }


def _reading(p_value: float | None) -> WordedJson:
    if p_value is None or p_value >= 0.05:
        said = "Too few to judge yet." if p_value is None else "Well within what fair dice do."
        return {"text": said, "words": said}
    if p_value >= 0.001:
        often = f"about one night in {round(1 / p_value)}"
        streak = "A streak, but fair dice do this"
        return {"text": f"{streak} {often}.", "words": f"{streak} now and then."}
    rare = "Fair dice do this"
    return {"text": f"{rare} less than one night in 1,000.", "words": f"{rare} very rarely."}


class StoredRollJson(TypedDict):
    time: str
    link: str


@request(may_retry=True)
def op_history_csv(rolls: list[StoredRollJson], header: bool) -> Work[str]:
    lines = [rows_as_csv([_CSV_COLUMNS])] if header else []
    for done, stored in enumerate(rolls):
        try:
            kept = read_kept(stored["link"])
        except LinkError:
            lines.append(_csv_line({"origin": "Unreadable", **stored}))
            continue
        if isinstance(kept, Repeat):
            lines.append(_repeated_line(kept, stored["time"]))
        else:
            rows: list[CsvRow] = yield from as_work(kept.history.in_csv(kept.record))
            lines += [_csv_line({**cells, **stored}) for cells in rows]
        if _is_time_to_pause(done, isinstance(kept, Repeat)):
            yield done / len(rolls)
    return "".join(lines)


def _csv_line(cells: CsvRow) -> str:
    row = _EMPTY_ROW | cells
    for column in _PLAYERS_WORDS:
        if words := row[column]:
            row[column] = as_text_cell(str(words))
    return rows_as_csv([list(row.values())])


def _repeated_line(repeat: Repeat, time: str) -> str:
    """None of the cells that a repeat fills in can need quoting."""
    ending = repeat.ending.cells
    faces = _spaced(repeat.ours), _spaced(repeat.theirs)
    outcome = ending["winner"], ending["margin"], ending.get("total", "")
    return _line_with_gaps(repeat.setup()) % (time, *faces, *outcome, repeat.link)


def _spaced(faces: str) -> str:
    """From a link's "54c" to "5 4 12"."""
    return " ".join(faces if faces.isdecimal() else map(str, read_faces(faces)))


@lru_cache(maxsize=2048)
def _line_with_gaps(setup: Example) -> str:
    cells = {column: str(cell).replace("%", "%%") for column, cell in setup.cells.items()}
    return _csv_line({**cells, **dict.fromkeys(_FILLED_BY_A_REPEAT, "%s")})
