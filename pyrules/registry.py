"""Every mechanic that the page, the links and the CLI know."""

from collections.abc import Mapping

from pyrules import yardsticks
from pyrules.errors import refusal
from pyrules.high_roll.game import HighRoll
from pyrules.mechanic import Mechanic
from pyrules.tales.game import Tales

MECHANICS: list[type[Mechanic]] = [
    HighRoll,
    Tales,
    yardsticks.HighestDie,
    yardsticks.Sum,
    yardsticks.Successes,
    yardsticks.D10Pool,
    yardsticks.MiddleOfThree,
    yardsticks.TwoD6,
]


def build_game(key: object, options: Mapping[str, object]) -> Mechanic:
    """The mechanic with this key, under these options."""
    for mechanic in MECHANICS:
        if mechanic.key == key:
            names = [option.name for option in mechanic.OPTIONS]
            for name in options:
                if name not in names:
                    problem = f"is not an option of {mechanic.title}"
                    raise refusal("option", name, problem, f"any of {', '.join(names)}")
            return mechanic(**options)
    keys = ", ".join(mechanic.key for mechanic in MECHANICS)
    raise refusal("game", key, "is not a game", f"one of {keys}")


def describe(game: Mechanic) -> str:
    """The game's title, with each option that is not at its default."""
    default = type(game)().options
    changed = [
        option.choice(game.options[option.name]).label
        for option in game.OPTIONS
        if game.options[option.name] != default[option.name]
    ]
    return f"{game.title} ({'; '.join(changed)})" if changed else game.title
