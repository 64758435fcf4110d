"""A scene as plain JSON, and back. docs/formats.md gives the format."""

from dataclasses import MISSING, fields, is_dataclass
from typing import Any, TypedDict, get_args

from pyrules.characters.character import Character, Skill
from pyrules.core.checks import check_fields, check_type
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import departures
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.scene.events import Changed, Dice, Event, Joined, Step
from pyrules.scene.members import Bonus, Member, Order
from pyrules.scene.scene import Scene, assembled

_EVENTS = {event.__name__.lower(): event for event in get_args(Event)}


class StoredSceneJson(TypedDict):
    """The scene as it opened, and each step since. The page keeps these without reading them."""

    game: GameJson
    name: str
    cast: list[object]
    log: list[list[object]]
    undone: list[list[object]]


def write(
    scene: Scene, written_before: tuple[Scene, StoredSceneJson] | None = None
) -> StoredSceneJson:
    """The steps that it shares with a scene written before are not written again."""
    game, name, cast = scene._opening
    earlier, stored = written_before or (None, None)
    known = (
        dict(zip(map(id, earlier._log), stored["log"], strict=True)) if earlier and stored else {}
    )
    return {
        "game": _plain(game),
        "name": name,
        "cast": _write_step(cast),
        "log": [known.get(id(step)) or _write_step(step) for step in scene._log],
        "undone": list(map(_write_step, scene._undone)),
    }


def _write_step(step: Step) -> list[object]:
    return [{"is": type(event).__name__.lower(), **_plain(event)} for event in step]


def _plain(value: Any) -> Any:
    """A field at its default is left out, and so is a later option that the game does not use."""
    if isinstance(value, Dice):
        return value.link
    if isinstance(value, Mechanic):
        unused = {it.name for it in value.OPTIONS if it.tag} - {
            it.name for it, _ in departures(value)
        }
        return {
            "key": value.key,
            "options": {k: v for k, v in value.options.items() if k not in unused},
        }
    if is_dataclass(value):
        given = (
            it
            for it in fields(value)
            if it.default is MISSING or it.default != getattr(value, it.name)
        )
        return {it.name: _plain(getattr(value, it.name)) for it in given}
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def read(stored: StoredSceneJson) -> Scene:
    """A scene from a file is folded to its very end, so that a fault in it is found at once."""
    try:
        check_type("name", stored["name"], str)
        cast = _read_step(stored["cast"])
        check_type("cast", cast, tuple[Joined, ...])
        opening: Any = game_from(stored["game"]), stored["name"], cast
        log, undone = (
            tuple(map(_read_step, filter(None, it))) for it in (stored["log"], stored["undone"])
        )
        for steps in ((*log, *undone), log) if undone else (log,):
            scene = assembled(opening, steps, undone)
            if sorted(scene.state.turns) != sorted(scene.state.members):
                raise KeyError("turns")
    except (LookupError, TypeError, AttributeError) as error:
        raise unreadable() from error
    return scene


def unreadable() -> RulesError:
    return RulesError("This scene is damaged, or from a newer version.", "scene")


def _read_step(step: Any) -> Step:
    return tuple(_read_event(**event) for event in step)


def _read_event(**given: Any) -> Any:
    kind = _EVENTS[given.pop("is")]
    event = kind(**_revived(given))
    if not isinstance(event, Changed):  # The member that it is applied to checks those.
        check_fields(event, kind)
    return event


def _revived(given: dict[str, Any]) -> dict[str, Any]:
    return {name: _REVIVERS.get(name, lambda it: it)(value) for name, value in given.items()}


def _dice(link: str) -> Dice:
    check_type("dice", link, str)
    return Dice(link)


# By each field's name, which means the same wherever it stands.
_REVIVERS: dict[str, Any] = {
    "member": lambda it: Member(**_revived(it)),
    "character": lambda it: Character(**_revived(it)),
    "skills": lambda skills: tuple(Skill(*it) for it in skills),
    "order": lambda it: Order(**_revived(it)),
    "bonuses": lambda bonuses: tuple(Bonus(**it) for it in bonuses),
    "to": _revived,
    "game": game_from,
    **dict.fromkeys(("dice", "thrown"), _dice),
    **dict.fromkeys(("turns", "further"), tuple),
}
