"""`c`: a quick challenge."""

from dataclasses import asdict, dataclass
from typing import Literal, TypedDict

from pyrules.core.checks import flag
from pyrules.core.labels import NO_LABELS, Labels, check_labels
from pyrules.core.side import Side, SideInput
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, game_data
from pyrules.records.link_spelling.envelope import pack
from pyrules.records.link_spelling.fields import (
    HIDDEN,
    read_code,
    read_labels,
    read_packed,
    read_side,
    split,
    write_labels,
    write_side,
)
from pyrules.records.link_spelling.games import read_game, write_game
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import LabelsJson, SummaryJson, labels_json, summary_json
from pyrules.records.record_kind import Kind, two_versions
from pyrules.text.terminal import Terminal
from pyrules.text.wording import challenge_line


@dataclass(frozen=True, init=False)
class Challenge:
    """A contest set for someone else, who brings the actor's side.

    `hidden` asks the page to keep the opposition off the screen. The link still holds it.
    """

    game: Mechanic
    opponent: Side
    hidden: bool
    labels: Labels

    def __init__(
        self,
        game: Mechanic,
        opponent: SideInput,
        *,
        hidden: bool = False,
        labels: Labels = NO_LABELS,
    ) -> None:
        check_game(game)
        check_labels(labels)
        object.__setattr__(self, "game", game)
        object.__setattr__(self, "opponent", game.side(opponent, "opponent"))
        object.__setattr__(self, "hidden", flag("hidden", hidden))
        object.__setattr__(self, "labels", labels)

    def __str__(self) -> str:
        return challenge_line(self.labels, "" if self.hidden else self.opponent.text)


class ChallengeJson(TypedDict):
    kind: Literal["challenge"]
    summary: SummaryJson
    hidden: bool
    labels: LabelsJson
    line: str
    link: str


def write(challenge: Challenge, version: int) -> list[str]:
    side = write_side(challenge.opponent)
    # Packed, so that a glance at the address bar does not give it away.
    opposition = f"h{pack(side.encode())}" if challenge.hidden else f"s{side}"
    return [*write_game(challenge.game, version), opposition, *write_labels(challenge.labels)]


def read(fields: list[str], version: int) -> Challenge:
    (code, options, opposition), labels = split(fields, 3)
    game = read_game(code, options, version)
    hidden = read_code(HIDDEN, opposition[:1], "a kind of opposition")
    side = read_side(read_packed(opposition[1:]) if hidden else opposition[1:], game.scale)
    return Challenge(game, side, hidden=hidden, labels=read_labels(labels))


def opened(challenge: Challenge) -> Work[ChallengeJson]:
    # The player's side starts at the typical level, which gives nothing away.
    contest = Contest(challenge.game, challenge.game.scale.typical, challenge.opponent)
    return {
        "kind": "challenge",
        "summary": (yield from summary_json(contest)),
        "hidden": challenge.hidden,
        "labels": labels_json(challenge.labels),
        "line": str(challenge),
        "link": to_link(challenge),
    }


def report(challenge: Challenge, terminal: Terminal) -> Report:
    data = game_data(challenge.game) | {
        "opponent": challenge.opponent.text,
        "hidden": challenge.hidden,
        "labels": asdict(challenge.labels),
    }
    return Report(
        data, [f"A challenge in {describe(challenge.game)}", terminal.quoted(str(challenge))]
    )


KIND = Kind("challenge", Challenge, two_versions(write, read), opened, report)
