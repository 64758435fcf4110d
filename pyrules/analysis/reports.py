"""Two contests compared, as a report to take away."""

from dataclasses import dataclass
from typing import NamedTuple

from pyrules.analysis.compare import Profile, curve, profile_basis, profile_work
from pyrules.analysis.findings import Finding, differences_work
from pyrules.analysis.tables import Row, plain_row
from pyrules.core.checks import check_fields, check_type
from pyrules.core.labels import LONGEST_NOTE, check_text
from pyrules.core.numbers import percent
from pyrules.core.work import Work, each, finish, within
from pyrules.games.contest import Contest, odds_of
from pyrules.registry import describe, game_columns, in_full, told_apart
from pyrules.text.markup import escape_markdown
from pyrules.text.tabular import as_text_cell, to_csv, to_markdown
from pyrules.text.wording import signed


class _Column(NamedTuple):
    name: str
    contest: Contest
    profile: Profile
    curve: dict[int, Contest]


@dataclass(frozen=True)
class Comparison:
    """Two contests, what sets their games apart, and a note."""

    left: Contest
    right: Contest
    note: str
    findings: tuple[Finding, ...]

    def __post_init__(self) -> None:
        check_fields(self, Comparison)
        check_text(self.note, "note", LONGEST_NOTE)

    def figures(self) -> list[list[str]]:
        """The two contests and the character of each game, under a row of headings."""
        columns = [
            {
                "": describe(contest.game),
                "Contest": str(contest),
                "Win": percent(contest.odds.win),
                "Tie": percent(contest.odds.tie),
                "Lose": percent(contest.odds.lose),
                "Mean margin": signed(contest.odds.mean_margin, 2),
                **profile.as_text(),
            }
            for _, contest, profile, _ in self._columns()
        ]
        return [[heading, *(column[heading] for column in columns)] for heading in columns[0]]

    def rows(self) -> list[Row]:
        """A plain dict for each game at each advantage."""
        return [
            {
                **game_columns(contest.game),
                "advantage": advantage,
                **plain_row(contest.actor, contest.opponent, contest.odds),
                "note": as_text_cell(self.note),
            }
            for column in self._columns()
            for advantage, contest in column.curve.items()
        ]

    def to_csv(self) -> str:
        """`rows()` as CSV."""
        return to_csv(self.rows())

    def to_markdown(self) -> str:
        """The whole report: the conclusion, the figures, and each game's options."""
        left, right = columns = self._columns()
        by_advantage = [
            [f"{steps:+}" if steps else "0", *(_win(each.curve.get(steps)) for each in columns)]
            for steps in sorted({*left.curve, *right.curve})
        ]
        bases = (f"In {it.name}, {profile_basis(it.contest.game)}." for it in columns)
        parts = [
            f"# {describe(self.left.game)} and {describe(self.right.game)}",
            f"> {escape_markdown(self.note)}" if self.note.strip() else "",
            "\n".join(f"- {finding.text}" for finding in self.findings),
            "## The actor's chance, by steps of advantage",
            to_markdown([["Advantage", left.name, right.name], *by_advantage]),
            "## Side by side",
            to_markdown(self.figures()),
            " ".join(dict.fromkeys(bases)),
            "## The rules compared",
            "\n".join(f"- {in_full(column.contest.game)}" for column in columns),
        ]
        return "\n\n".join(part.rstrip("\n") for part in parts if part) + "\n"

    def _columns(self) -> list[_Column]:
        return finish(_columns_work(self.left, self.right))


def comparison(left: Contest, right: Contest, note: str = "") -> Comparison:
    """Compare two contests, and their games."""
    check_type("left", left, Contest)
    check_type("right", right, Contest)
    return finish(comparison_work(left, right, note))


def comparison_work(left: Contest, right: Contest, note: str) -> Work[Comparison]:
    """All that the report needs is counted here, with pauses, so that writing it is quick."""
    findings = yield from within(differences_work(left.game, right.game), 0, 0.3)
    yield from within(_columns_work(left, right), 0.3, 1)
    return Comparison(left, right, note, tuple(findings))


def _columns_work(left: Contest, right: Contest) -> Work[list[_Column]]:
    def column(named: tuple[str, Contest]) -> Work[_Column]:
        name, contest = named
        points = curve(contest.game, contest.actor, contest.opponent)
        yield from each([contest, *points.values()], odds_of)
        return _Column(name, contest, (yield from profile_work(contest.game)), points)

    return each(list(zip(told_apart(left.game, right.game), (left, right), strict=True)), column)


def _win(contest: Contest | None) -> str:
    return f"{percent(contest.odds.win)} ({contest})" if contest else "past the limit"
