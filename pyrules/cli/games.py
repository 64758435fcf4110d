"""A game, from its name and the rule flags."""

from argparse import Namespace

from pyrules.mechanic import Mechanic
from pyrules.options import Option
from pyrules.parsing import tidy
from pyrules.registry import MECHANICS, build_game


def rule_flags() -> dict[str, Option]:
    return {option.name: option for mechanic in MECHANICS for option in mechanic.OPTIONS}


def game_from(options: Namespace, name: str, prefix: str = "") -> Mechanic:
    chosen = {}
    for flag, option in rule_flags().items():
        if (typed := getattr(options, prefix + flag)) is not None:
            spellings = {
                tidy(str(spelling)): choice.value
                for choice in option.choices
                for spelling in (choice.value, choice.label)
            }
            chosen[flag] = spellings.get(tidy(typed), typed)
    return build_game(tidy(name).replace("_", "-").replace(" ", "-"), chosen)
