"""Every mechanic that the page, the links and the CLI know."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from inspect import isabstract
from typing import TYPE_CHECKING, Literal, Self, SupportsIndex

from pyrules.core.checks import check_type, refusal
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic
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


_GAMES: tuple[type[Mechanic], ...] = (HighRoll, Tales)


@cache
def _mechanics() -> list[type[Mechanic]]:
    # The yardsticks are imported on first use, so that the page's first roll does not wait.
    from pyrules.yardsticks import D10Pool, HighestDie, MiddleOfThree, Successes, Sum, TwoD6

    return _Mechanics([*_GAMES, HighestDie, Sum, Successes, D10Pool, MiddleOfThree, TwoD6])


if TYPE_CHECKING:
    MECHANICS: list[type[Mechanic]]
else:

    def __getattr__(name):
        if name == "MECHANICS":
            return _mechanics()
        raise AttributeError(f"module 'pyrules.registry' has no attribute {name!r}")


def registered(name: Literal["key", "code"], value: object) -> type[Mechanic] | None:
    """The mechanic with this key, or this link code."""
    if not value:
        return None
    for game in _GAMES:
        if getattr(game, name) == value:
            return game
    return next((known for known in _mechanics() if getattr(known, name) == value), None)


def mechanic_named(key: object) -> type[Mechanic]:
    if mechanic := registered("key", key):
        return mechanic
    keys = ", ".join(known.key for known in _mechanics())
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
