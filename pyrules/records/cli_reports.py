"""What the command line prints, and the JSON that is promised to stay as it is."""

from fractions import Fraction
from typing import Any, NamedTuple

from pyrules.core.numbers import ratio
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic

ReportData = dict[str, Any]


class Report(NamedTuple):
    data: ReportData
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def exact(number: Fraction | None) -> str | None:
    return None if number is None else ratio(number)


def game_data(game: Mechanic) -> ReportData:
    return {"game": game.key, "options": game.options}


def contest_data(contest: Contest) -> ReportData:
    return {
        **game_data(contest.game),
        "actor": contest.actor.text,
        "opponent": contest.opponent.text,
    }


def odds_data(contest: Contest) -> ReportData:
    figures = ("win", "tie", "lose", "mean_win_margin", "mean_lose_margin", "mean_margin")
    return contest_data(contest) | {name: exact(getattr(contest.odds, name)) for name in figures}
