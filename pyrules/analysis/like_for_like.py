"""The sides at which two games are fairly compared."""

from pyrules.core.side import SideInput
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import differing_options

_CURVE_REACH = 4

Pair = tuple[Contest, Contest]


def curve(game: Mechanic, actor: SideInput, opponent: SideInput) -> dict[int, Contest]:
    """Contests by the actor's advantage, from four steps down to four steps up.

    The weaker side stays at the lower of the two levels given, and modifiers are kept. Raises
    RulesError for a game or side that it cannot read.

    >>> from pyrules import HighRoll
    >>> contests = curve(HighRoll(), "4d", "3d")
    >>> print(contests[-2], contests[2], sep=", ")
    3d v 5d, 5d v 3d
    """
    now = Contest(game, actor, opponent)
    scale = game.scale
    base = min(now.actor.level, now.opponent.level)
    return {
        advantage: Contest(
            game,
            scale.side(base + max(advantage, 0) * scale.step, now.actor.modifier),
            scale.side(base + max(-advantage, 0) * scale.step, now.opponent.modifier),
        )
        for advantage in range(-_CURVE_REACH, _CURVE_REACH + 1)
        if base + abs(advantage) * scale.step <= scale.high
    }


def like_for_like(one: Mechanic, other: Mechanic) -> dict[int, Pair]:
    """A contest in each game, for each advantage from four steps down to four steps up.

    The weaker side is at its game's typical level. Raises RulesError if either is no game.

    >>> from pyrules import HighRoll, Tales
    >>> print(*like_for_like(HighRoll(), Tales())[-3], sep=", ")
    3d v 6d, +6 v +15
    """
    check_game(one, "one")
    check_game(other, "other")
    # Plain pools could not tell apart two games that differ only in what a modifier does.
    even = with_modifier if differs_only_in_modifiers(one, other) else _typical
    ours, theirs = (
        curve(start.game, start.actor, start.opponent) for start in (even(one), even(other))
    )
    return {steps: (ours[steps], theirs[steps]) for steps in ours if steps in theirs}


def advantage_of(left: Contest, right: Contest) -> int | None:
    """The advantage at which these two are like for like, or None if they are set apart."""
    pairs = like_for_like(left.game, right.game)
    return next((steps for steps, pair in pairs.items() if pair == (left, right)), None)


def differs_only_in_modifiers(one: Mechanic, other: Mechanic) -> bool:
    return differing_options(one, other) == ["modifiers"]


def with_modifier(game: Mechanic, modifier: int = 1) -> Contest:
    """Equal pools, with a modifier on the actor's.

    They are a step above typical, since the readings of a modifier part further with more dice.
    """
    level = game.scale.typical + game.scale.step
    return Contest(game, game.scale.side(level, modifier), level)


def _typical(game: Mechanic) -> Contest:
    return Contest(game, game.scale.typical, game.scale.typical)
