"""What the command line prints, and the JSON that is promised to stay as it is."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any, NamedTuple

from pyrules.core.numbers import ratio
from pyrules.core.side import ROLES, Side
from pyrules.core.work import finish
from pyrules.games.chances import summary_of
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.text.forces import total_and_forces
from pyrules.text.terminal import Terminal

ReportData = dict[str, Any]


class Report(NamedTuple):
    """A command's answer. `--json` prints its `data` in the place of its `lines`."""

    data: ReportData
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def brief_report(record: object, link: str, roll_links: list[str], terminal: Terminal) -> Report:
    """For a record that holds rolls. The `link` command explains each of those in full."""
    lines = str(record).splitlines()
    data = {"lines": lines, "rolls": roll_links, "link": link}
    return Report(data, [*map(terminal.quoted, lines), terminal.link(link)])


def csv_report(csv: str) -> Report:
    """Printing ends each line as the system does, so the rows' own endings are taken off."""
    return Report({}, csv.removesuffix("\r\n").split("\r\n"))


def exact(number: Fraction | None) -> str | None:
    return None if number is None else ratio(number)


def game_data(game: Mechanic) -> ReportData:
    return {"game": game.key, "options": game.options}


def contest_data(contest: Contest) -> ReportData:
    return {
        **game_data(contest.game),
        "actor": contest.actor.text,
        "opponent": contest.opponent.text,
        **forces_data(contest.actor, contest.opponent),
    }


def forces_data(*sides: Side) -> ReportData:
    """The named forces of the actor and then any opponent. A side with none has no key."""
    return {
        f"{role}_forces": list(map(asdict, side.forces))
        for role, side in zip(ROLES, sides, strict=False)
        if side.forces
    }


def forces_lines(terminal: Terminal, *sides: Side) -> list[str]:
    """A line for the actor and then any opponent, if they have named forces."""
    return [
        f"The {role} has {total_and_forces(side, terminal.quoted)}."
        for role, side in zip(ROLES, sides, strict=False)
        if side.forces
    ]


def odds_data(contest: Contest) -> ReportData:
    figures = finish(summary_of(contest))._asdict()
    return contest_data(contest) | {name: exact(figure) for name, figure in figures.items()}
