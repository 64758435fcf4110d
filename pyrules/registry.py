"""Every mechanic that the page, the links and the CLI know."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from inspect import isabstract
from typing import Self, SupportsIndex

from pyrules import yardsticks
from pyrules.core.checks import check_type, refusal
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.tales.game import Tales


class _Mechanics(list[type[Mechanic]]):
    """A list that takes only mechanics, each under a key and a link code of its own."""

    def insert(self, index: SupportsIndex, mechanic: type[Mechanic], /) -> None:
        is_mechanic = isinstance(mechanic, type) and issubclass(mechanic, Mechanic)
        if not is_mechanic or isabstract(mechanic):
            raise refusal("mechanic", mechanic, "is not a mechanic", "a complete Mechanic subclass")
        for name in ("key", "code", "title"):
            check_type(name, getattr(mechanic, name, None), str)
        if not re.fullmatch("[A-Za-z0-9-]*", mechanic.code):
            raise refusal("code", mechanic.code, "is unfit for links", "ASCII letters and digits")
        for known in self:
            for name in ("key", "code"):
                if (taken := getattr(known, name)) and taken == getattr(mechanic, name):
                    allowed = f"a {name} of {mechanic.__name__}'s own"
                    raise refusal(name, taken, f"is taken by {known.__name__}", allowed)
        super().insert(index, mechanic)

    def append(self, mechanic: type[Mechanic], /) -> None:
        self.insert(len(self), mechanic)

    def extend(self, mechanics: Iterable[type[Mechanic]], /) -> None:
        for mechanic in mechanics:
            self.append(mechanic)

    def __iadd__(self, mechanics: Iterable[type[Mechanic]], /) -> Self:  # type: ignore[override,misc]
        self.extend(mechanics)
        return self


MECHANICS: list[type[Mechanic]] = _Mechanics(
    [
        HighRoll,
        Tales,
        yardsticks.HighestDie,
        yardsticks.Sum,
        yardsticks.Successes,
        yardsticks.D10Pool,
        yardsticks.MiddleOfThree,
        yardsticks.TwoD6,
    ]
)


def mechanic_named(key: object) -> type[Mechanic]:
    for mechanic in MECHANICS:
        if mechanic.key == key:
            return mechanic
    keys = ", ".join(mechanic.key for mechanic in MECHANICS)
    raise refusal("game", key, "is not a game", f"one of {keys}")


def build_game(key: object, options: Mapping[str, object]) -> Mechanic:
    """The mechanic with this key, under these options."""
    mechanic = mechanic_named(key)
    check_type("options", options, dict[str, object])
    names = [option.name for option in mechanic.OPTIONS]
    for name in options:
        if name not in names:
            problem = f"is not an option of {mechanic.title}"
            raise refusal("option", name, problem, f"any of {', '.join(names)}")
    return mechanic(**options)


def describe(game: Mechanic) -> str:
    """The game's title, with each option that is not at its default."""
    check_game(game)
    return _described(game)


@lru_cache(maxsize=64)
def _described(game: Mechanic) -> str:
    default, chosen = type(game)().options, game.options
    changed = [
        option.choice(chosen[option.name]).label
        for option in game.OPTIONS
        if chosen[option.name] != default[option.name]
    ]
    return f"{game.title} ({'; '.join(changed)})" if changed else game.title
