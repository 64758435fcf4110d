"""What a game is called, with as many of its options as each place has room for."""

from functools import lru_cache

from pyrules.core.options import Choice, Option
from pyrules.games.mechanic import Mechanic

BY_PLACE = ("First game", "Second game")
_LONGEST_SHORT_NAME = 14


def departures(game: Mechanic) -> list[tuple[Option, Choice]]:
    """Each option that is not at its `absent` value. Adding an option leaves this as it was."""
    chosen = ((option, option.choice(getattr(game, option.name))) for option in game.OPTIONS)
    return [(option, choice) for option, choice in chosen if choice.value != option.absent]


@lru_cache(maxsize=64)
def describe(game: Mechanic) -> str:
    """The game's title, with each option that is not at its default."""
    changed = changed_options(game)
    return f"{game.title} ({changed})" if changed else game.title


def changed_options(game: Mechanic) -> str:
    """The labels of the options that are not at their default, or nothing."""
    return "; ".join(_labels(game)[name] for name in differing_options(game, type(game)()))


def in_full(game: Mechanic) -> str:
    """The game's title with every option, for an export that must stand alone."""
    return f"{game.title}: {'; '.join(_labels(game).values())}"


def differing_options(one: Mechanic, other: Mechanic) -> list[str]:
    """The options that two games of one mechanic set differently. Two mechanics share none."""
    if type(one) is not type(other):
        return []
    return [name for name, value in one.options.items() if value != other.options[name]]


def told_apart(one: Mechanic, other: Mechanic) -> tuple[str, str]:
    """Name each game by its title or, if they share one, by its choices where they differ."""
    differing = differing_options(one, other)
    if not differing:
        return one.title, other.title
    ours, theirs = ("; ".join(_labels(game)[name] for name in differing) for game in (one, other))
    return ours, theirs


def short_names(one: Mechanic, other: Mechanic) -> tuple[str, str]:
    """The names from `told_apart`, unless they are too long to say again and again."""
    names = told_apart(one, other)
    is_long = differing_options(one, other) and max(map(len, names)) > _LONGEST_SHORT_NAME
    return BY_PLACE if is_long else names


def both_in_full(one: Mechanic, other: Mechanic) -> list[str]:
    """Both games with every option, and which is which if they are named by place."""
    rules = [in_full(one), in_full(other)]
    if short_names(one, other) != BY_PLACE:
        return rules
    return [f"The {name.lower()} is {game}" for name, game in zip(BY_PLACE, rules, strict=True)]


def places(one: Mechanic, other: Mechanic) -> tuple[str, str]:
    """How a sentence says which game it means, such as "in Tales" or "on d10s"."""
    names = short_names(one, other)
    if names == BY_PLACE or one == other:
        return "in the first game", "in the second game"

    def place(game: Mechanic, name: str) -> str:
        if name == game.title:
            return f"in {name}"
        return f"on {name}s" if name == f"d{game.die_sides}" else f"under “{name}”"

    return place(one, names[0]), place(other, names[1])


def game_columns(game: Mechanic) -> dict[str, str]:
    """The game and its options, as two columns of a CSV."""
    options = " ".join(f"{name}={value}" for name, value in game.options.items())
    return {"game": game.key, "options": options}


def file_stem(game: Mechanic) -> str:
    """Such as "high-roll-d10-ties-reroll": the die, and each other option not at its default."""
    names = (name for name in differing_options(game, type(game)()) if name != "sides")
    changed = (f"{name}-{game.options[name]}" for name in names)
    return "-".join([game.key, f"d{game.die_sides}", *changed])


def _labels(game: Mechanic) -> dict[str, str]:
    chosen = game.options
    return {option.name: option.choice(chosen[option.name]).label for option in game.OPTIONS}
