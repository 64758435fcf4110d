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


def build_game(key: object, settings: Mapping[str, object]) -> Mechanic:
    """The mechanic with this key, under these options."""
    for mechanic in MECHANICS:
        if mechanic.key == key:
            names = [option.name for option in mechanic.options]
            for name in settings:
                if name not in names:
                    problem = f"is not an option of {mechanic.title}"
                    raise refusal("option", name, problem, f"any of {', '.join(names)}")
            return mechanic(**settings)
    keys = ", ".join(mechanic.key for mechanic in MECHANICS)
    raise refusal("game", key, "is not a game", f"one of {keys}")


def describe(game: Mechanic) -> str:
    """The game's title, with each option that is not at its default."""
    default = type(game)().settings
    changed = [
        option.choice(game.settings[option.name]).label
        for option in game.options
        if game.settings[option.name] != default[option.name]
    ]
    return f"{game.title} ({'; '.join(changed)})" if changed else game.title
