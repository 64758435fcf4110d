"""A game from its name and the rule flags, and its dice from `--seed`."""

from argparse import Namespace
from random import Random

from pyrules.core.options import Option
from pyrules.games.mechanic import Mechanic
from pyrules.registry import MECHANICS, build_game, mechanic_named
from pyrules.text.parsing import tidy


def rule_flags() -> dict[str, Option]:
    return {option.name: option for mechanic in MECHANICS for option in mechanic.OPTIONS}


def game_from(options: Namespace, name: str, prefix: str = "") -> Mechanic:
    mechanic = mechanic_named(tidy(name).replace("_", "-").replace(" ", "-"))
    chosen = {}
    # Two games may share a flag and not its values, so this game's own options come last.
    for flag, option in (rule_flags() | {own.name: own for own in mechanic.OPTIONS}).items():
        if (typed := getattr(options, prefix + flag)) is not None:
            spellings = {
                tidy(str(spelling)): choice.value
                for choice in option.choices
                for spelling in (choice.value, choice.label)
            }
            chosen[flag] = spellings.get(tidy(typed), typed)
    return build_game(mechanic.key, chosen)


def rng_from(options: Namespace) -> Random | None:
    return None if options.seed is None else Random(options.seed)
