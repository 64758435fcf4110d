"""What the page knows before Python starts. The build writes it into the shell."""

from typing import TypedDict

from pyrules import __version__
from pyrules.combat.fighter import MOST_HEALTH
from pyrules.core.labels import LONGEST_NAME, LONGEST_NOTE
from pyrules.core.options import Option, Source
from pyrules.core.work import finish
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.groups.odds import MOST_ACTORS
from pyrules.page.lessons import GUIDES
from pyrules.page.request import Request, Urgency, all_requests
from pyrules.records.page_json.contests import SummaryJson, summary_json
from pyrules.registry import MECHANICS, build_game
from pyrules.scene.members import USUAL_HEALTH, USUAL_THROW


class ChoiceJson(TypedDict):
    value: str | int
    label: str
    source: Source
    meaning: str


class OptionJson(TypedDict):
    """`absent` is the value of a stored or shared record that lacks the option."""

    name: str
    label: str
    prominent: bool
    absent: str | int
    tag: str
    choices: list[ChoiceJson]


class MechanicJson(TypedDict):
    key: str
    title: str
    summary: str
    marginName: str
    playable: bool
    options: list[OptionJson]
    reading: str
    opening: SummaryJson
    otherDice: list[SummaryJson]


class DeclaredRequestJson(TypedDict):
    """The page sends `module` back with the request, so that Python imports only that one."""

    module: str
    urgency: Urgency
    mayRetry: bool


class CatalogJson(TypedDict):
    version: str
    longestName: int
    longestNote: int
    mostHealth: int
    mostActors: int
    usualHealth: int
    usualThrow: str
    mechanics: list[MechanicJson]
    requests: dict[str, DeclaredRequestJson]


def catalog() -> CatalogJson:
    return {
        "version": __version__,
        "longestName": LONGEST_NAME,
        "longestNote": LONGEST_NOTE,
        "mostHealth": MOST_HEALTH,
        "mostActors": MOST_ACTORS,
        "usualHealth": USUAL_HEALTH,
        "usualThrow": USUAL_THROW,
        "mechanics": [_mechanic_json(mechanic()) for mechanic in MECHANICS],
        "requests": {name: _request_json(found) for name, found in all_requests().items()},
    }


def _request_json(found: Request) -> DeclaredRequestJson:
    return {
        "module": found.function.__module__.removeprefix("pyrules.page."),
        "urgency": found.urgency,
        "mayRetry": found.may_retry,
    }


def _mechanic_json(game: Mechanic) -> MechanicJson:
    # With these, the page knows each die's ranks without asking.
    on_other_dice = [
        build_game(game.key, {option.name: choice.value})
        for option in game.OPTIONS
        for choice in option.choices
        if option.prominent and choice.value != game.options[option.name]
    ]
    return {
        "key": game.key,
        "title": game.title,
        "summary": game.summary,
        "marginName": game.margin_name,
        "playable": game.key in GUIDES,
        "options": [_option_json(option) for option in game.OPTIONS],
        "reading": GUIDES[game.key].reading if game.key in GUIDES else "",
        "opening": _opening(game),
        "otherDice": list(map(_opening, on_other_dice)),
    }


def _opening(game: Mechanic) -> SummaryJson:
    scale = game.scale
    return finish(summary_json(Contest(game, scale.typical + scale.step, scale.typical)))


def _option_json(option: Option) -> OptionJson:
    return {
        "name": option.name,
        "label": option.label,
        "prominent": option.prominent,
        "absent": option.absent,
        "tag": option.tag,
        "choices": [
            {"value": value, "label": label, "source": source, "meaning": meaning}
            for value, _, label, source, meaning in option.choices
        ],
    }
