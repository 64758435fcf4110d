"""`c`: a quick challenge."""

from dataclasses import asdict, dataclass
from typing import Literal, TypedDict

from pyrules.core.checks import flag
from pyrules.core.labels import NO_LABELS, Labels, check_labels
from pyrules.core.side import Side, SideInput
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, forces_data, game_data
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.challenges import read_ending, split_ending, write_ending
from pyrules.records.link_spelling.envelope import pack, take
from pyrules.records.link_spelling.games import read_game, write_game
from pyrules.records.link_spelling.old_versions import GAME_1, NO_ENDING
from pyrules.records.links import spell_link
from pyrules.records.page_json.contests import LabelsJson, SummaryJson, labels_json, summary_json
from pyrules.records.record_kind import RecordKind
from pyrules.text.forces import total_and_forces
from pyrules.text.terminal import Terminal
from pyrules.text.wording import challenge_line


@dataclass(frozen=True, init=False)
class Challenge:
    """A contest set for someone else, who brings the actor's side.

    A link would give away a `hidden` opponent, so `to_link` refuses one: use `sealed.offer`.
    Such links that were already sent still open, and the page keeps their opponent off the
    screen. An `opponent` that the game does not allow raises RulesError.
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
        return challenge_line(self.labels, "" if self.hidden else total_and_forces(self.opponent))


class ChallengeJson(TypedDict):
    kind: Literal["challenge"]
    summary: SummaryJson
    hidden: bool
    labels: LabelsJson
    line: str
    link: str


def check_sharing(challenge: Challenge) -> None:
    if challenge.hidden:
        raise RulesError(
            "Anyone could read a hidden opponent from a quick challenge's link. "
            "Use sealed.offer(game, opponent, hidden=True), which leaves it out.",
            "hidden",
        )


def write_challenge(challenge: Challenge) -> list[str]:
    side = values.write_side(challenge.opponent)
    opposition = f"h{pack(side.encode())}" if challenge.hidden else f"s{side}"
    ending = write_ending(None, challenge.opponent)
    return [
        *write_game(challenge.game),
        opposition,
        *values.write_labels(challenge.labels),
        *ending,
    ]


def read_challenge(fields: list[str]) -> Challenge:
    fields, ending = split_ending(fields)
    (code, options, opposition), labels = take(fields, 3)
    game = read_game(code, options)
    hidden = values.read_code(values.HIDDEN, opposition[:1], "a kind of opponent")
    side = values.read_side(
        values.read_packed(opposition[1:]) if hidden else opposition[1:], game.scale
    )
    (side,) = read_ending(game, ending, None, side)
    return Challenge(game, side, hidden=hidden, labels=values.read_labels(labels))


def challenge_json(challenge: Challenge) -> Work[ChallengeJson]:
    # The player's side starts at the typical level, which gives nothing away.
    contest = Contest(challenge.game, challenge.game.scale.typical, challenge.opponent)
    return {
        "kind": "challenge",
        "summary": (yield from summary_json(contest)),
        "hidden": challenge.hidden,
        "labels": labels_json(challenge.labels),
        # The tokens name the forces, so the heading above them has only the total.
        "line": challenge_line(
            challenge.labels, "" if challenge.hidden else challenge.opponent.text
        ),
        "link": spell_link(challenge),
    }


def challenge_report(challenge: Challenge, terminal: Terminal) -> Report:
    data = game_data(challenge.game) | {
        "opponent": challenge.opponent.text,
        "hidden": challenge.hidden,
        "labels": asdict(challenge.labels),
    }
    data |= forces_data(challenge.opponent.total, challenge.opponent)
    heading = f"A challenge in {describe(challenge.game)}"
    return Report(data, [heading, terminal.quoted(str(challenge))])


KIND = RecordKind(
    name="challenge",
    record_type=Challenge,
    write_link=write_challenge,
    read_link=read_challenge,
    page_json=challenge_json,
    cli_report=challenge_report,
    check_sharing=check_sharing,
    old_versions=[GAME_1, NO_ENDING],
)
