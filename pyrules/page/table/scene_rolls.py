"""Which rolls History should have for a scene.

An import can make copies of a scene, under its id and a number. They share the rolls of the past
that they have in common, so a roll belongs to all the copies, and stays while any one holds it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain
from typing import Any, NamedTuple, TypedDict

from pyrules.core.work import Work, paced
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.table.open_scene import scene_in
from pyrules.records.kind_table import kind_of
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.scene.scene import Scene
from pyrules.scene.state import LoggedEvent, LogLine

_COPY_NUMBERS = range(2, 10)
"""Earlier releases made a roll's id from that of the copy in which it was rolled."""


class LoggedRoll(NamedTuple):
    """What tells one roll in a scene's log from any other, on every device and after a Redo."""

    place: int
    link: str
    own_id: str

    def ids(self, scene_id: str) -> list[str]:
        """Its id in History, and then those that an earlier release may have given it."""
        if self.own_id:
            return [self.own_id]
        first = re.sub(r" \d+$", "", scene_id)
        copies = [first, *(f"{first} {number}" for number in _COPY_NUMBERS)]
        texts = (f"{copy} {self.place} {self.link}" for copy in copies)
        return [sha256(text.encode()).hexdigest()[:20] for text in texts]


def _rolls_of(place: int, event: LoggedEvent) -> list[LoggedRoll]:
    return [LoggedRoll(place, rolled.link, event.id_in_history) for rolled in event.rolls]


def _held_in(lines: Iterable[LogLine]) -> dict[LoggedRoll, LogLine]:
    return {roll: line for line in lines for roll in _rolls_of(line.place, line.event)}


def _ever_in(scene: Scene) -> Iterator[LoggedRoll]:
    """Those that were taken back, or wait for a Redo, are among them."""
    log = scene.log
    for place, event in enumerate(chain(log.opening.cast, *log.steps, *log.undone)):
        if isinstance(event, LoggedEvent):
            yield from _rolls_of(place, event)


def _as_it_reads(roll: LoggedRoll, line: LogLine) -> object:
    """An attack's health is added up again when an earlier line is taken back."""
    return line.attack or next(
        rolled.roll for rolled in line.event.rolls if rolled.link == roll.link
    )


def _history_row(roll: LoggedRoll, line: LogLine) -> HistoryRowJson:
    record = _as_it_reads(roll, line)
    history: Any = kind_of(record).history
    row: HistoryRowJson = history.in_list(record, to_link(record))
    return row


class SceneRollJson(TypedDict):
    id: str
    record: HistoryRowJson


def history_changes(
    scene_id: str, before: Scene, after: Scene, copies: Sequence[object]
) -> Work[tuple[list[SceneRollJson], list[str]]]:
    """The rolls that a command adds or rewrites, and the ids of those that it drops."""
    shared = _count_shared(before.state.lines, after.state.lines)
    had, has = _held_in(before.state.lines[shared:]), _held_in(after.state.lines[shared:])
    rewritten = [
        roll
        for roll in has
        if roll in had and _as_it_reads(roll, had[roll]) != _as_it_reads(roll, has[roll])
    ]
    gone = [roll for roll in had if roll not in has]
    if gone:
        gone = _not_held(gone, copies)
    dropped = [key for roll in gone for key in roll.ids(scene_id)]
    dropped += [key for roll in rewritten for key in roll.ids(scene_id)[1:]]

    def listed(roll: LoggedRoll) -> SceneRollJson:
        return {"id": roll.ids(scene_id)[0], "record": _history_row(roll, has[roll])}

    kept = yield from paced([*rewritten, *(roll for roll in has if roll not in had)], listed)
    return kept, dropped


def _count_shared(old: list[LogLine], new: list[LogLine]) -> int:
    """How many lines come before the first in which the two differ."""
    shorter = min(len(old), len(new))
    if old[:shorter] == new[:shorter]:
        return shorter
    return next(place for place in range(shorter) if old[place] != new[place])


def _not_held(rolls: list[LoggedRoll], copies: Sequence[object]) -> list[LoggedRoll]:
    """A copy that cannot be read might hold any of them."""
    try:
        held = _held_in(line for copy in copies for line in scene_in(copy).state.lines)
    except RulesError:
        return []
    return [roll for roll in rolls if roll not in held]


class HeldRollJson(TypedDict):
    """History has it under one of these `ids`. A `record` says how it reads since a take-back."""

    ids: list[str]
    record: HistoryRowJson | None


class SceneRollsJson(TypedDict):
    held: list[HeldRollJson]
    dropped: list[str]


@request(may_retry=True)
def op_scene_rolls(id: str, copies: list[object]) -> Work[SceneRollsJson]:
    """The rolls that any of a scene's copies holds, and the ids of those that all have let go."""
    scenes = list(map(scene_in, copies))
    held = _held_in(line for scene in reversed(scenes) for line in scene.state.lines)
    gone = dict.fromkeys(roll for scene in scenes for roll in _ever_in(scene) if roll not in held)

    def listed(roll: LoggedRoll) -> HeldRollJson:
        line = held[roll]
        is_rewritten = line.attack is not None and line.attack is not line.event.rolls[0].roll
        return {"ids": roll.ids(id), "record": _history_row(roll, line) if is_rewritten else None}

    dropped = [key for roll in gone for key in roll.ids(id)]
    return {"held": (yield from paced(list(held), listed)), "dropped": dropped}
