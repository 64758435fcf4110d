"""`o`: the Odds view. Version 2 has its target in hundredths of a percent."""

from dataclasses import dataclass
from typing import Literal, TypedDict, cast, get_args

from pyrules.analysis.margins import margin_bars
from pyrules.core.checks import check_one_of, check_type, flag
from pyrules.core.numbers import percent, ratio
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, odds_data
from pyrules.records.link_spelling.fields import exactly, read_code, read_number, write_code
from pyrules.records.link_spelling.games import read_contest, write_contest
from pyrules.records.page_json.contests import SummaryJson, summary_json
from pyrules.records.record_kind import Kind, two_versions
from pyrules.text.parsing import parse_percentage
from pyrules.text.terminal import Terminal
from pyrules.text.wording import MEASURES, Measure, in_words, on_d20, on_d100

Reading = Literal["exactly", "at-least", "at-most"]

_READINGS = {"exactly": "exactly", "at-least": "at-least", "at-most": "at-most"}
_MEASURES = {"win": "win", "tie": "tie", "margin": "margin"}
_LARGE_TABLE = {"small": False, "large": True}


@dataclass(frozen=True)
class OddsView:
    """The page's Odds view: a contest, and how its chart, table and adviser are set."""

    contest: Contest
    reading: str = "exactly"
    measure: str = "win"
    large_table: bool = False
    target: float = 80
    """A percentage, which is an int if it is whole."""

    def __post_init__(self) -> None:
        check_type("contest", self.contest, Contest)
        check_one_of("reading", self.reading, get_args(Reading))
        check_one_of("measure", self.measure, MEASURES)
        object.__setattr__(self, "large_table", flag("large_table", self.large_table))
        object.__setattr__(self, "target", parse_percentage(self.target, "target"))


class OddsSettingsJson(TypedDict):
    reading: Reading
    measure: Measure
    large_table: bool
    target: str


class OddsViewJson(TypedDict):
    kind: Literal["odds"]
    summary: SummaryJson
    view: OddsSettingsJson


def write(view: OddsView, version: int) -> list[str]:
    return [
        *write_contest(view.contest, version),
        write_code(_READINGS, view.reading),
        write_code(_MEASURES, view.measure),
        write_code(_LARGE_TABLE, view.large_table),
        str(view.target if version == 1 else round(100 * view.target)),
    ]


def read(fields: list[str], version: int) -> OddsView:
    *contest, reading, measure, size, written = exactly(fields, 8)
    settings = (
        read_code(_READINGS, reading, "a way of reading the chart"),
        read_code(_MEASURES, measure, "a measure"),
        read_code(_LARGE_TABLE, size, "a size of table"),
    )
    number = read_number(written, "a kind of target")
    # A number too large for a float is still refused as out of range.
    target = number if version == 1 else min(number, 10**9) / 100
    return OddsView(read_contest(contest, version), *settings, target)


def opened(view: OddsView) -> Work[OddsViewJson]:
    settings: OddsSettingsJson = {
        "reading": cast(Reading, view.reading),
        "measure": cast(Measure, view.measure),
        "large_table": view.large_table,
        "target": str(view.target),
    }
    return {"kind": "odds", "summary": (yield from summary_json(view.contest)), "view": settings}


def line(view: OddsView) -> str:
    return f"Odds for {describe(view.contest.game)} {view.contest}"


def report(view: OddsView, terminal: Terminal) -> Report:
    contest = view.contest
    found, bars = contest.odds, margin_bars(contest.odds)
    data = odds_data(contest)
    data["margins"] = [
        {"outcome": bar.outcome, "low": bar.low, "high": bar.high, "chance": ratio(bar.chance)}
        for bar in bars
    ]
    lines = [terminal.styled(f"{describe(contest.game)}, {contest}: {in_words(found.win)}", "bold")]
    lines += [
        f"  {name.title():4} {percent(getattr(found, name)):>7}  {data[name]}"
        for name in ("win", "tie", "lose")
    ]
    lines += [f"In other games' terms: {on_d20(found.win)}, or {on_d100(found.win)}.", ""]
    tallest = max(bar.chance for bar in bars)
    labels = terminal.columns([(bar.label, percent(bar.chance)) for bar in bars], headed=False)
    for label, bar in zip(labels, bars, strict=True):
        lines.append(f"  {label}  {terminal.bar(bar.chance / tallest, bar.outcome)}".rstrip())
    means = (found.mean_win_margin, found.mean_lose_margin)
    won, lost = ("none" if mean is None else f"{float(mean):.2f}" for mean in means)
    return Report(
        data, [*lines, f"Mean {contest.game.margin_name} of a win: {won}. Of a loss: {lost}."]
    )


KIND = Kind("odds", OddsView, two_versions(write, read), opened, report, line)
