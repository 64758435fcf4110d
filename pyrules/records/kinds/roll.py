"""`r`: one contest, settled."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any, Literal, TypedDict

from pyrules.core.judgement import LuckyDie, PairedOff
from pyrules.core.side import ROLES, Role, Side
from pyrules.core.work import Work
from pyrules.games.chances import win_chance
from pyrules.games.contest import contest_of
from pyrules.games.high_roll.counting import EVERYDAY
from pyrules.games.mechanic import Mechanic, Result
from pyrules.games.naming import describe
from pyrules.games.skimming import Skimmer
from pyrules.records.cli_reports import Report, ReportData, contest_data
from pyrules.records.link_spelling.drawing_hint import drawing_hint
from pyrules.records.link_spelling.envelope import damaged
from pyrules.records.link_spelling.fields import (
    read_code,
    read_faces,
    read_labels,
    read_note,
    read_number,
    read_side,
    split,
    write_code,
    write_faces,
    write_labels,
    write_note,
)
from pyrules.records.link_spelling.games import read_contest, read_game, write_contest, write_game
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import (
    ChanceJson,
    ContestJson,
    LabelsJson,
    chance_json,
    contest_json,
    labels_json,
)
from pyrules.records.page_json.rolls import (
    RollRecordJson,
    ThrownJson,
    TrayJson,
    record_json,
    spaced,
    tray_json,
)
from pyrules.records.record_kind import History, Kind, two_versions
from pyrules.text.explanations import modified_dice, origin, verdict
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal

_BY_HAND: dict[str, tuple[Role, ...]] = {"t": (), "a": ("actor",), "o": ("opponent",), "h": ROLES}
_REPORTED = "actor_faces opponent_faces winner margin explanation story throw_again by_hand rerolls"


class HeadlineJson(TypedDict):
    """The verdict in two parts, so that a long name can be cut short."""

    name: str
    rest: str


class HarmJson(TypedDict):
    outcome: str
    tray: TrayJson | None


class ContestRollJson(ThrownJson):
    kind: Literal["roll"]
    harm: HarmJson | None
    contest: ContestJson
    labels: LabelsJson
    headline: HeadlineJson
    lucky: Role | None
    margin: int
    story: str
    rerolls: int
    pairsOff: bool
    actor: TrayJson
    opponent: TrayJson


def write(roll: Result, version: int = 2) -> list[str]:
    return [
        *write_contest(contest_of(roll), version),
        *map(write_faces, (roll.actor_faces, roll.opponent_faces)),
        write_code(_BY_HAND, tuple(roll.by_hand)) + str(roll.rerolls or ""),
        *write_labels(roll.labels),
    ]


def read(fields: list[str], version: int = 2) -> Result:
    (code, options, actor, opponent, ours, theirs, thrown), labels = split(fields, 7)
    game = read_game(code, options, version)
    sides = read_side(actor, game.scale), read_side(opponent, game.scale)
    origins = _read_origin(thrown)
    roll = game.resolve(*sides, read_faces(ours), read_faces(theirs), labels=read_labels(labels))
    return replace(roll, **origins)


def _read_origin(field: str) -> dict[str, Any]:
    by_hand = read_code(_BY_HAND, field[:1], "an origin")
    if field[1:] == "0":
        raise damaged()
    return {"by_hand": by_hand, "rerolls": read_number(field[1:] or "0", "an origin")}


def skim(fields: list[str], version: int = 2) -> Result:
    (code, options, actor, opponent, ours, theirs, thrown), labels = split(fields, 7)
    skimmer = _skimmer(code, options, actor, opponent, version)
    return skimmer.settle(read_faces(ours), read_faces(theirs), **_undecided(thrown, *labels))


# A history repeats the same few contests and names.
@lru_cache(maxsize=1024)
def _skimmer(code: str, options: str, actor: str, opponent: str, version: int) -> Skimmer:
    return Skimmer(read_contest([code, options, actor, opponent], version))


@lru_cache(maxsize=1024)
def _undecided(thrown: str, *labels: str) -> dict[str, Any]:
    return {**_read_origin(thrown), "labels": read_labels(list(labels))}


def write_heading(roll: Result) -> list[str]:
    """The game and the note, which every roll of a round or a group has in common."""
    return [*write_game(roll.game), *write_note(roll.labels.note)]


def write_under_heading(roll: Result) -> list[str]:
    return write(replace(roll, labels=replace(roll.labels, note="")))[2:]


def with_heading(heading: list[str], rest: list[str]) -> list[str]:
    """The fields of the whole roll again."""
    game, note = split(heading, 2)
    read_note(note)
    return [*game, *rest, *note]


def record(roll: Result, link: str) -> RollRecordJson:
    """A roll never waits for its odds, so large pools are listed with no chance."""
    sides = f"{_introduced(roll, 'actor')} v {_introduced(roll, 'opponent')}"
    title, chance = _title_and_chance(roll.game, roll.actor, roll.opponent)
    listed = record_json(link, f"{title}, {sides}", roll.verdict, roll.labels.note, roll.by_hand)
    listed["winner"], listed["chance"] = roll.winner or "tie", chance
    return listed


@lru_cache(maxsize=1024)
def _title_and_chance(game: Mechanic, actor: Side, opponent: Side) -> tuple[str, ChanceJson | None]:
    is_quick = max(map(game.dice_count, ROLES, (actor, opponent))) <= EVERYDAY
    return describe(game), chance_json(game.odds(actor, opponent).win) if is_quick else None


def _introduced(roll: Result, role: Role) -> str:
    """Such as "Mira (Melee 4d)"."""
    name, skill = getattr(roll.labels, role), getattr(roll.labels, f"{role}_skill")
    strength = f"{skill} {getattr(roll, role).text}".lstrip()
    return f"{name} ({strength})" if name else strength


def rows(roll: Result) -> Work[list[ReportData]]:
    labels = roll.labels
    cells: ReportData = {
        "game": describe(roll.game),
        "actor_name": labels.actor,
        "actor_skill": labels.actor_skill,
        "actor": roll.actor.text,
        "actor_faces": spaced(roll.actor_faces),
        "opponent_name": labels.opponent,
        "opponent_skill": labels.opponent_skill,
        "opponent": roll.opponent.text,
        "opponent_faces": spaced(roll.opponent_faces),
        "winner": roll.winner or "tie",
        "margin": roll.margin,
        "win_chance": (yield from win_chance(roll.game, roll.actor, roll.opponent)),
        "note": labels.note,
        "origin": origin(roll.by_hand),
    }
    return [cells]


def opened(roll: Result) -> ContestRollJson:
    return drawn(roll, record(roll, to_link(roll)))


def drawn(result: Result, listed: RollRecordJson) -> ContestRollJson:
    """`listed` is the record of whatever holds this roll."""
    name = getattr(result.labels, result.winner) if result.winner else ""
    return {
        "kind": "roll",
        "record": listed,
        "hint": drawing_hint(result, listed["link"]),
        "explanation": _beside_its_dice(result),
        "dieSides": result.game.die_sides,
        "harm": None,
        "contest": contest_json(contest_of(result)),
        "labels": labels_json(result.labels),
        "headline": {"name": name, "rest": verdict("", result.margin) if name else result.verdict},
        "lucky": result.reason.role if isinstance(result.reason, LuckyDie) else None,
        "margin": result.margin,
        "story": _twist(result),
        "rerolls": result.rerolls,
        "pairsOff": result.game.pairs_off,
        "actor": tray_json(result.actor, result.actor_groups, result.actor_faces),
        "opponent": tray_json(result.opponent, result.opponent_groups, result.opponent_faces),
    }


def _beside_its_dice(result: Result) -> str:
    """The explanation, for a reader who can see that a "six" shows five pips."""
    if not isinstance(result.reason, PairedOff):
        return result.explanation
    notes = (
        modified_dice(role, getattr(result, role), getattr(result, f"{role}_groups"))
        for role in ROLES
    )
    return " ".join([result.explanation, *filter(None, notes)])


def _twist(result: Result) -> str:
    """The story reading where luck decided. A plain "Yes" or "No" would only repeat the verdict."""
    return result.story if isinstance(result.reason, LuckyDie) else ""


def message(roll: Result, markup: Markup) -> list[str]:
    heading = markup.heading(describe(roll.game), roll.labels.note)
    return [
        heading,
        *trays(roll, markup),
        f"{markup.verdict(roll.verdict)} {_beside_its_dice(roll)}",
    ]


def trays(roll: Result, markup: Markup) -> Iterator[str]:
    """Each side and its dice, for a chat."""
    for role in ROLES:
        name = markup.escape(getattr(roll.labels, role)) or role.title()
        strength = f"{markup.escape(getattr(roll.labels, f'{role}_skill'))} {getattr(roll, role)}"
        dice = " ".join(map(markup.group, getattr(roll, f"{role}_groups")))
        yield f"{name} ({strength.lstrip()}): {dice}"


def report(result: Result, terminal: Terminal, link: str = "") -> Report:
    contest, labels = contest_of(result), result.labels
    data = contest_data(contest) | {name: getattr(result, name) for name in _REPORTED.split()}
    data |= {"labels": asdict(labels), "link": link or to_link(result)}
    names = [
        terminal.quoted(
            f"{getattr(labels, role) or role.title()} {getattr(labels, f'{role}_skill')}"
        )
        for role in ROLES
    ]
    lines = [f"{describe(result.game)}, {contest}", *filter(None, [terminal.quoted(labels.note)])]
    for name, groups in zip(names, (result.actor_groups, result.opponent_groups), strict=True):
        dice = "  ".join(terminal.group(group, result.game.die_sides) for group in groups)
        lines.append(f"  {name.ljust(max(map(len, names)))} {dice}")
    lines.append(
        f"{terminal.styled(terminal.quoted(result.verdict), 'bold')}. {_beside_its_dice(result)}"
    )
    if twist := _twist(result):
        lines.append(f"Does the attempt succeed? {twist} (our house rule)")
    return Report(data, [*lines, terminal.link(data["link"])])


def _link_report(result: Result, terminal: Terminal) -> Report:
    data, lines = report(result, terminal)
    return Report(data, [*lines, f"{origin(result.by_hand)}. A link is a record, not proof."])


KIND = Kind(
    name="roll",
    holds=Result,
    links=two_versions(write, read),
    opened=opened,
    report=_link_report,
    message=message,
    history=History(record, rows, lambda roll: [roll], skim=skim),
)
