"""`v`: the Compare view. Version 2 may have a note."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from pyrules.analysis.comparison_report import comparison, preamble, side_by_side
from pyrules.analysis.like_for_like import advantage_of
from pyrules.analysis.profiles import profile
from pyrules.core.checks import check_fields
from pyrules.core.labels import LONGEST_NOTE, check_text
from pyrules.games.contest import Contest
from pyrules.games.naming import BY_PLACE, both_in_full, describe, short_names
from pyrules.records.cli_reports import Report, ReportData, exact, odds_data
from pyrules.records.link_spelling.fields import exactly, read_note, split, write_note
from pyrules.records.link_spelling.games import read_contest, write_contest
from pyrules.records.page_json.contests import ContestJson, contest_json
from pyrules.records.record_kind import Kind, two_versions
from pyrules.text.terminal import Terminal


@dataclass(frozen=True)
class CompareView:
    """The page's Compare view: its two contests, and a note."""

    left: Contest
    right: Contest
    note: str = ""

    def __post_init__(self) -> None:
        check_fields(self, CompareView)
        check_text(self.note, "note", LONGEST_NOTE)


class CompareViewJson(TypedDict):
    """Sides that are set apart have no `advantage`."""

    kind: Literal["compare"]
    left: ContestJson
    right: ContestJson
    advantage: int | None
    note: str


def write(view: CompareView, version: int) -> list[str]:
    return [
        *write_contest(view.left, version),
        *write_contest(view.right, version),
        *write_note(view.note),
    ]


def read(fields: list[str], version: int) -> CompareView:
    columns, note = split(exactly(fields, 8) if version == 1 else fields, 8)
    return CompareView(
        read_contest(columns[:4], version), read_contest(columns[4:], version), read_note(note)
    )


def opened(view: CompareView) -> CompareViewJson:
    return {
        "kind": "compare",
        "left": contest_json(view.left),
        "right": contest_json(view.right),
        "advantage": advantage_of(view.left, view.right),
        "note": view.note,
    }


def line(view: CompareView) -> str:
    compared = " beside ".join(f"{describe(it.game)} {it}" for it in (view.left, view.right))
    return f"{view.note}: {compared}" if view.note else compared


def report(view: CompareView, terminal: Terminal) -> Report:
    found = comparison(view.left, view.right, view.note)
    conclusion = [finding.text for finding in found.findings]
    data: ReportData = {"conclusion": conclusion, "note": found.note, "advantage": found.advantage}
    for name, contest in (("left", found.left), ("right", found.right)):
        figures = profile(contest.game)._asdict().items()
        data[name] = {
            **odds_data(contest),
            "profile": {key: exact(value) for key, value in figures},
        }
    games = found.left.game, found.right.game
    grid, remarks = side_by_side(found)
    lines = [terminal.quoted(found.note)] if found.note else []
    if short_names(*games) == BY_PLACE:
        lines += [*(f"{rules}." for rules in both_in_full(*games)), ""]
    else:
        grid[0][1:] = map(describe, games)
    lines += [*preamble(found), *conclusion, "", *terminal.columns(grid)]
    return Report(data, [*lines, *(terminal.styled(remark, "faint") for remark in remarks)])


KIND = Kind("compare", CompareView, two_versions(write, read), opened, report, line)
