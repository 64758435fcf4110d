"""`o`: the Odds view."""

from dataclasses import dataclass
from typing import Literal, TypedDict, cast, get_args

from pyrules.analysis.margins import margin_bars
from pyrules.core.checks import check_one_of, check_type, flag
from pyrules.core.numbers import percent, ratio
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, forces_lines, odds_data
from pyrules.records.link_spelling import old_versions, values
from pyrules.records.link_spelling.envelope import exactly
from pyrules.records.link_spelling.forces import before_forces, read_forces, write_forces
from pyrules.records.link_spelling.games import read_contest, write_contest
from pyrules.records.page_json.contests import SummaryJson, summary_json
from pyrules.records.record_kind import RecordKind
from pyrules.text.parsing import parse_percentage
from pyrules.text.terminal import Terminal
from pyrules.text.wording import MEASURES, Measure, in_other_terms, in_words

ChartReading = Literal["exactly", "at-least", "at-most"]

_READINGS = {"exactly": "exactly", "at-least": "at-least", "at-most": "at-most"}
_MEASURES = {"win": "win", "tie": "tie", "win-margin": "win-margin", "margin": "margin"}
_LARGE_TABLE = {"small": False, "large": True}


@dataclass(frozen=True)
class OddsView:
    """The page's Odds view: a contest, and how its chart, table and adviser are set.

    It is for `to_link`. A setting that the view does not have raises RulesError.
    """

    contest: Contest
    reading: str = "exactly"
    measure: str = "win"
    large_table: bool = False
    target: float = 80
    """A percentage, which is an int if it is whole."""

    def __post_init__(self) -> None:
        check_type("contest", self.contest, Contest)
        check_one_of("reading", self.reading, get_args(ChartReading))
        check_one_of("measure", self.measure, MEASURES)
        object.__setattr__(self, "large_table", flag("large_table", self.large_table))
        object.__setattr__(self, "target", parse_percentage(self.target, "target"))


class OddsSettingsJson(TypedDict):
    reading: ChartReading
    measure: Measure
    large_table: bool
    target: str


class OddsViewJson(TypedDict):
    kind: Literal["odds"]
    summary: SummaryJson
    view: OddsSettingsJson


def write_odds_view(view: OddsView) -> list[str]:
    return [
        *write_contest(view.contest),
        values.write_code(_READINGS, view.reading),
        values.write_code(_MEASURES, view.measure),
        values.write_code(_LARGE_TABLE, view.large_table),
        str(round(100 * view.target)),
        *write_forces(view.contest.actor, view.contest.opponent),
    ]


def read_odds_view(fields: list[str]) -> OddsView:
    fields, forces = before_forces(fields)
    *contest, reading, measure, size, written = exactly(fields, 8)
    settings = (
        values.read_code(_READINGS, reading, "a way of reading the chart"),
        values.read_code(_MEASURES, measure, "a measure"),
        values.read_code(_LARGE_TABLE, size, "a size of table"),
    )
    hundredths = values.read_number(written, "a kind of target")
    # The cap keeps a number too large for a float from failing before it is refused.
    target = min(hundredths, 10**9) / 100 if hundredths % 100 else hundredths // 100
    totals = read_contest(*contest)
    sides = read_forces(totals.game, forces, totals.actor, totals.opponent)
    return OddsView(Contest(totals.game, *sides), *settings, target)


def odds_view_json(view: OddsView) -> Work[OddsViewJson]:
    settings: OddsSettingsJson = {
        "reading": cast(ChartReading, view.reading),
        "measure": cast(Measure, view.measure),
        "large_table": view.large_table,
        "target": str(view.target),
    }
    return {"kind": "odds", "summary": (yield from summary_json(view.contest)), "view": settings}


def _caption(view: OddsView) -> str:
    return f"Odds for {describe(view.contest.game)} {view.contest}"


def odds_view_report(view: OddsView, terminal: Terminal) -> Report:
    contest = view.contest
    odds, bars = contest.odds, margin_bars(contest.odds)
    data = odds_data(contest)
    data["margins"] = [
        {"outcome": bar.outcome, "low": bar.low, "high": bar.high, "chance": ratio(bar.chance)}
        for bar in bars
    ]
    lines = [terminal.styled(f"{describe(contest.game)}, {contest}: {in_words(odds.win)}", "bold")]
    lines += forces_lines(terminal, contest.actor, contest.opponent)
    lines += [
        f"  {name.title():4} {percent(getattr(odds, name)):>7}  {data[name]}"
        for name in ("win", "tie", "lose")
    ]
    lines += [f"In other games' terms: {in_other_terms(odds.win)}.", ""]
    tallest = max(bar.chance for bar in bars)
    labels = terminal.columns([(bar.label, percent(bar.chance)) for bar in bars], headed=False)
    for label, bar in zip(labels, bars, strict=True):
        lines.append(f"  {label}  {terminal.bar(bar.chance / tallest, bar.outcome)}".rstrip())
    means = (odds.mean_win_margin, odds.mean_lose_margin)
    won, lost = ("none" if mean is None else f"{float(mean):.2f}" for mean in means)
    lines.append(f"Mean {contest.game.margin_name} of a win: {won}. Of a loss: {lost}.")
    return Report(data, lines)


KIND = RecordKind(
    name="odds",
    record_type=OddsView,
    write_link=write_odds_view,
    read_link=read_odds_view,
    page_json=odds_view_json,
    cli_report=odds_view_report,
    caption=_caption,
    old_versions=[old_versions.ODDS_VIEW_1, old_versions.NO_FORCES],
)
