"""The odds of a whole fight between two fighters."""

from dataclasses import replace
from fractions import Fraction

from pyrules.combat.fighter import Fighter
from pyrules.combat.harm import harm_of
from pyrules.combat.race import Attacker, FightOdds, Race, certain_health, exact_odds, shown_odds
from pyrules.core.checks import check_type, refusal
from pyrules.core.side import Side, SideInput
from pyrules.core.work import Work, finish, without_progress
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic, check_game

LARGEST_POOL = 30
"""The most dice a side for which a fight or a group is counted."""


def fight_odds(game: Mechanic, first: Fighter, second: Fighter) -> FightOdds:
    """Give the exact odds of a fight to the end, in which `first` strikes first in every round.

    Raises RulesError if the game cannot read a fighter's sides, or a pool is over 30 dice.

    >>> from pyrules import Tales
    >>> each = Fighter(attack=6, defense=6, health=2, damage=1)
    >>> fight_odds(Tales(), each, each).win
    Fraction(198, 343)
    """
    return finish(fight_work(game, *as_read(game, first, second)))


def fight_work(game: Mechanic, first: Fighter, second: Fighter) -> Work[FightOdds]:
    """The exact odds, for fighters that have been through `as_read`."""
    race = yield from _race_between(game, first, second)
    return (yield from exact_odds(race))


def shown_fight(game: Mechanic, first: Fighter, second: Fighter) -> Work[tuple[FightOdds, bool]]:
    """Like `fight_work`, with stand-ins for a long fight. Also gives whether the odds are exact."""
    race = yield from _race_between(game, first, second)
    return (yield from shown_odds(race))


def _race_between(game: Mechanic, first: Fighter, second: Fighter) -> Work[Race]:
    def attacker(striker: Fighter, target: Fighter) -> Work[Attacker]:
        attack = Contest(game, striker.attack, target.defense)
        harm = harm_of(attack, striker.damage, target.health, target.armour)
        return Attacker((yield from without_progress(harm)), certain_health(target.health))

    return Race((yield from attacker(first, second)), (yield from attacker(second, first)))


def edge_work(game: Mechanic, hits: int) -> Work[Fraction]:
    """One die or point ahead in a fight to so many hits, with a coin for who strikes first."""
    level = game.scale.typical
    better, worse = Fighter(level + 1, level + 1, hits, 1), Fighter(level, level, hits, 1)
    leading = yield from fight_work(game, better, worse)
    following = yield from fight_work(game, worse, better)
    return (leading.win + following.lose) / 2


def as_read(game: Mechanic, first: Fighter, second: Fighter) -> tuple[Fighter, Fighter]:
    """Check a caller's fighters, and give them with their sides in the game's clean form."""
    check_game(game)

    def read(fighter: Fighter, field: str) -> Fighter:
        check_type(field, fighter, Fighter)
        attack = countable_side(game, fighter.attack, "attack")
        defense = countable_side(game, fighter.defense, "defense")
        return replace(fighter, attack=attack, defense=defense)

    return read(first, "first"), read(second, "second")


def countable_side(game: Mechanic, value: SideInput, field: str) -> Side:
    side = game.side(value, field).total
    if game.scale.is_pool and side.level > LARGEST_POOL:
        raise refusal(field, side.text, "is too many dice for these odds", f"up to {LARGEST_POOL}d")
    return side
