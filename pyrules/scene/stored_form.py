"""A scene as plain JSON, and back.

Events are written and read by their fields' annotations, so a new event needs nothing here.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, NotRequired, TypedDict, get_args, get_origin

from pyrules.characters.character import Skill, stored_skill
from pyrules.core.checks import check_one_of, check_type
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import departures
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.scene.events import Joined
from pyrules.scene.linked_roll import LinkedRoll
from pyrules.scene.log import Opening, UndoStep, fold
from pyrules.scene.members import Member, Order
from pyrules.scene.orders import ACTIONS
from pyrules.scene.scene import Scene
from pyrules.scene.state import EVENT_TYPES, FIRST_LOG_VERSION


class StoredSceneJson(TypedDict):
    """The scene as it opened, and each step since. Only Python knows what the steps mean."""

    game: GameJson
    name: str
    cast: list[object]
    log: list[list[object]]
    undone: list[list[object]]
    v: NotRequired[int]
    """Its version, if that is later than the first that had logs."""


def write(scene: Scene, before: tuple[Scene, StoredSceneJson] | None = None) -> StoredSceneJson:
    """The steps that it shares with a scene written `before` are not gone through again."""
    log, version = scene.log, FIRST_LOG_VERSION
    steps, written = (log.opening.cast, *log.steps, *log.undone), {}
    unseen = list(steps)
    if before:
        earlier, stored = before[0].log, before[1]
        had = map(id, (earlier.opening.cast, *earlier.steps, *earlier.undone))
        written = dict(zip(had, (stored["cast"], *stored["log"], *stored["undone"]), strict=True))
        if written.keys() <= set(map(id, steps)):
            version = stored.get("v", version)
            unseen = [step for step in steps if id(step) not in written]
    version = max([version, *(event.since for step in unseen for event in step)])
    cast, *rest = (written.get(id(step)) or _write_step(step) for step in steps)
    form: StoredSceneJson = {
        "game": _plain(log.opening.game),
        "name": log.opening.name,
        "cast": cast,
        "log": rest[: len(log.steps)],
        "undone": rest[len(log.steps) :],
    }
    if version > FIRST_LOG_VERSION:
        form["v"] = version
    return form


def _write_step(step: UndoStep) -> list[object]:
    return [{"is": event.stored_as, **_plain(event)} for event in step]


def _plain(value: Any) -> Any:
    """A field at its default is left out, and so is a later option that the game does not use."""
    if isinstance(value, LinkedRoll):
        return value.link
    if isinstance(value, Mechanic):
        later = {option.name for option in value.OPTIONS if option.tag}
        unused = later - {option.name for option, _ in departures(value)}
        options = {name: chosen for name, chosen in value.options.items() if name not in unused}
        return {"key": value.key, "options": options}
    if is_dataclass(value):
        return {
            field.name: _plain(getattr(value, field.name))
            for field in fields(value)
            if field.default is MISSING or field.default != getattr(value, field.name)
        }
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def read(stored: StoredSceneJson) -> Scene:
    """What was undone is folded too, so that any fault raises RulesError now and not at a Redo."""
    try:
        check_type("name", stored["name"], str)
        cast: Any = _read_step(stored["cast"])
        check_type("cast", cast, tuple[Joined, ...])
        opening = Opening(game_from(stored["game"]), stored["name"], cast)
        steps = [_read_step(step) for step in stored["log"] if step]
        undone = [_read_step(step) for step in stored["undone"] if step]
        log = fold(opening, steps, undone)
        states = [log.state, fold(opening, steps + undone).state] if undone else [log.state]
    except (LookupError, TypeError, AttributeError) as error:
        raise unreadable() from error
    if any(sorted(state.turns) != sorted(state.members) for state in states):
        raise unreadable()
    return Scene.from_log(log)


def unreadable() -> RulesError:
    return RulesError("This scene is damaged, or from a newer version.", "scene")


def _read_step(step: Any) -> UndoStep:
    events = []
    for stored in step:
        given = {**stored}
        event_type: Any = EVENT_TYPES[given.pop("is")]
        events.append(event_type(**_read_fields(event_type, given)))
    return tuple(events)


def _read_fields(owner: type, given: Mapping[str, Any]) -> dict[str, Any]:
    """Some or all of a dataclass's fields, each held to its annotation."""
    values, readers = {}, _field_readers(owner)
    for name, plain in given.items():
        hint, reader = readers[name]
        values[name] = reader(plain)
        check_type(name, values[name], dict if get_origin(hint) is dict else hint)
    if owner is Order and "action" in values:
        check_one_of("action", values["action"], list(ACTIONS))
    return values


@cache
def _field_readers(owner: Any) -> dict[str, tuple[Any, Callable[[Any], Any]]]:
    return {field.name: (field.type, _reader_of(field.type)) for field in fields(owner)}


def _reader_of(hint: Any) -> Callable[[Any], Any]:
    """The function that makes a value of this type from what `_plain` wrote."""
    origin, parts = get_origin(hint), get_args(hint)
    if LinkedRoll in (hint, *parts) and origin in (None, UnionType):
        return lambda plain: LinkedRoll(plain) if isinstance(plain, str) else plain
    if hint is Mechanic:
        return game_from
    if hint is Skill:
        return lambda plain: stored_skill(*plain)
    if origin is tuple:
        read_item = _reader_of(parts[0])
        return lambda plain: tuple(map(read_item, plain))
    if origin is dict:  # The only one is a change to a member's fields.
        return lambda plain: _read_fields(Member, plain)
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda plain: hint(**_read_fields(hint, plain))
    return lambda plain: plain
