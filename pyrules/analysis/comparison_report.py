"""Two contests compared, as a report to take away."""

from dataclasses import dataclass

from pyrules.analysis.claim_checks import claims_about_work
from pyrules.analysis.findings import Finding, differences_work, set_apart_work
from pyrules.analysis.like_for_like import advantage_of, curve, like_for_like
from pyrules.analysis.match_ups import OddsRow, plain_row_of
from pyrules.analysis.profiles import profile, profile_bases, profile_work
from pyrules.core.checks import check_type
from pyrules.core.labels import LONGEST_NOTE, check_text
from pyrules.core.numbers import percent
from pyrules.core.work import Work, each, finish, in_turn, without_progress
from pyrules.games.chances import summary_of
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import BY_PLACE, both_in_full, describe, game_columns, short_names
from pyrules.text.markup import escape_markdown
from pyrules.text.tabular import as_text_cell, to_csv, to_markdown
from pyrules.text.wording import listed, signed


@dataclass(frozen=True)
class Comparison:
    """Two contests, what sets their games apart, and a note."""

    left: Contest
    right: Contest
    note: str
    findings: tuple[Finding, ...]

    @property
    def advantage(self) -> int | None:
        """The actor's steps ahead in both contests, or None if their sides are set apart."""
        return advantage_of(self.left, self.right)

    def figures(self) -> list[list[str]]:
        """The two contests and the character of each game, under a row of headings."""
        columns = [
            {
                "": describe(contest.game),
                "Contest": str(contest),
                "Win": percent(contest.odds.win),
                "Tie": percent(contest.odds.tie),
                "Lose": percent(contest.odds.lose),
                "Signed lead": signed(contest.odds.mean_margin, 2),
                **profile(contest.game).as_text(),
            }
            for contest in (self.left, self.right)
        ]
        return [[heading, *(column[heading] for column in columns)] for heading in columns[0]]

    def rows(self) -> list[OddsRow]:
        """A plain dict for each game at each advantage, from its own contest's weaker side."""
        return [
            {
                **game_columns(contest.game),
                "advantage": advantage,
                **finish(plain_row_of(contest)),
                "note": as_text_cell(self.note),
            }
            for own in (self.left, self.right)
            for advantage, contest in curve(own.game, own.actor, own.opponent).items()
        ]

    def to_csv(self) -> str:
        """`rows()` as CSV."""
        return to_csv(self.rows())

    def to_markdown(self) -> str:
        """The whole report: the conclusion, the figures, each game's options and the claims."""
        games = self.left.game, self.right.game
        rules = "\n".join(f"- {line}" for line in both_in_full(*games))
        if short_names(*games) == BY_PLACE:
            # Sentences that say "the first game" need the rules of each before them.
            title = f"Two ways to play {games[0].title}"
            opening, closing = [rules, "## Where they differ"], []
        else:
            title = " and ".join(map(describe, games))
            opening, closing = [], ["## The rules compared", rules]
        grid, remarks = side_by_side(self)
        parts = [
            f"# {title}",
            f"> {escape_markdown(self.note)}" if self.note.strip() else "",
            *opening,
            *preamble(self),
            "\n".join(f"- {finding.text}" for finding in self.findings),
            "## Side by side",
            to_markdown(grid),
            " ".join(remarks),
            "## The actor's chance, like for like",
            _by_advantage(*games),
            *_claims(*games),
            *closing,
        ]
        return "\n\n".join(part.rstrip("\n") for part in parts if part) + "\n"


def comparison(left: Contest, right: Contest, note: str = "") -> Comparison:
    """Compare two contests and their games, and give a `Comparison` to print or export.

    Raises RulesError if either is not a `Contest`, or the note is over 280 characters.
    """
    check_type("left", left, Contest)
    check_type("right", right, Contest)
    return finish(comparison_work(left, right, note))


def comparison_work(left: Contest, right: Contest, note: str) -> Work[Comparison]:
    """All that the report needs is counted here, with pauses, so that writing it is quick."""
    check_text(note, "note", LONGEST_NOTE)
    games = left.game, right.game
    contests = [left, right]
    for pair in like_for_like(*games).values():
        contests += pair
    curves = [*curve(left.game, left.actor, left.opponent).values()]
    curves += curve(right.game, right.actor, right.opponent).values()
    counting = in_turn(each(contests, odds_of), each(curves, summary_of))
    findings, _ = yield from in_turn(differences_work(*games), counting)
    yield from without_progress(each(games, profile_work))
    return Comparison(left, right, note, tuple(findings))


def preamble(found: Comparison) -> list[str]:
    """Where the sides are set apart, say so, since the findings measure other sides."""
    if found.advantage is not None:
        return []
    apart = finish(set_apart_work(found.left, found.right))
    return [f"The sides are set apart. {apart.text}", basis_of(found.left.game, found.right.game)]


def basis_of(one: Mechanic, other: Mechanic) -> str:
    """Such as "Like for like, around 3d and +6:"."""
    levels = dict.fromkeys(contest.opponent.text for contest in like_for_like(one, other)[0])
    return f"Like for like, around {listed(list(levels))}:"


def side_by_side(found: Comparison) -> tuple[list[list[str]], list[str]]:
    """The figures that differ, and sentences on those that do not and on how they are measured."""
    games = found.left.game, found.right.game
    _, contests, *rows = found.figures()
    grid = [["", *short_names(*games)], contests, *(row for row in rows if row[1] != row[2])]
    same = [heading.lower() for heading, ours, theirs in rows if ours == theirs]
    remarks = [f"Alike in both: {'; '.join(same)}."] if same else []
    return grid, remarks + profile_bases(*games)


def _by_advantage(one: Mechanic, other: Mechanic) -> str:
    pairs = like_for_like(one, other)
    if all(ours.odds.win == theirs.odds.win for ours, theirs in pairs.values()):
        return "It is the same in both, at every step of advantage."
    rows = [
        [
            f"{steps:+}" if steps else "0",
            *(f"{percent(contest.odds.win)} ({contest})" for contest in pair),
        ]
        for steps, pair in pairs.items()
    ]
    return to_markdown([["Advantage", *short_names(one, other)], *rows])


def _claims(one: Mechanic, other: Mechanic) -> list[str]:
    lines = [
        f"- {claim.about}: {claim.claim} **{claim.verdict.capitalize()}.** {claim.finding}"
        for claim in finish(claims_about_work(one, other))
    ]
    about = "What the designers and their readers said of the games as published, against the odds."
    return ["## Do the claims hold?", about, "\n".join(lines)] if lines else []
