"""What a change to one fighter would do: a single step, or as much as would even the fight."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from pyrules.combat.fight_odds import LARGEST_POOL, as_read, fight_work, shown_fight
from pyrules.combat.fighter import MOST_HEALTH, Fighter
from pyrules.combat.race import FightOdds
from pyrules.core.numbers import printable
from pyrules.core.search import Search
from pyrules.core.work import Work, each, finish, without_progress
from pyrules.games.mechanic import Mechanic

Place = Literal["first", "second"]
Trait = Literal["attack", "defense", "health"]
_Fighters = dict[Place, Fighter]

_TRAITS: tuple[Trait, ...] = ("attack", "defense", "health")


class FightStep(NamedTuple):
    """One small `change` to a `fighter`, the `odds` after it, and the first fighter's `gain`."""

    fighter: Place
    change: Trait | Literal["strikes first"]
    odds: FightOdds
    gain: Fraction


class FightChange(NamedTuple):
    """One fighter's trait moved `by` so much, `to` a level or health. Striking first has neither.

    `odds` are those of whoever struck first before the change, and may be stand-ins.
    """

    fighter: Place
    change: Trait | Literal["strikes first"]
    odds: FightOdds
    by: int = 0
    to: int = 0


def fight_steps(game: Mechanic, first: Fighter, second: Fighter) -> list[FightStep]:
    """Give a step for the second striking first, and for one more die, point or health for either.

    Steps past a limit are left out. Raises RulesError as `fight_odds` does.
    """
    _, steps = finish(odds_and_steps(game, *as_read(game, first, second)))
    return steps


def odds_and_steps(
    game: Mechanic, first: Fighter, second: Fighter
) -> Work[tuple[FightOdds, list[FightStep]]]:
    """The fight's odds and its `fight_steps`, for fighters that have been through `as_read`."""
    fighters: _Fighters = {"first": first, "second": second}
    stepped: dict[tuple[Place, Trait], _Fighters] = {}
    for place, trait in product(fighters, _TRAITS):
        value, _, most = _value_and_limits(game, fighters[place], trait)
        if value < most:
            stepped[place, trait] = _changed(game, fighters, place, trait, value + 1)
    fights: list[_Fighters] = [fighters, {"first": second, "second": first}, *stepped.values()]
    now, swapped, *after = yield from each(fights, lambda pair: fight_work(game, **pair))
    swapped = _turned_round(swapped)
    steps = [FightStep("second", "strikes first", swapped, printable(swapped.win - now.win))]
    for (place, trait), odds in zip(stepped, after, strict=True):
        steps.append(FightStep(place, trait, odds, printable(odds.win - now.win)))
    return now, steps


def even_fight_work(game: Mechanic, first: Fighter, second: Fighter) -> Work[list[FightChange]]:
    """For the underdog and then the favourite: a level, health, and who strikes first.

    Each is left out unless it brings the fight nearer to even.
    """
    first, second = as_read(game, first, second)
    fighters: _Fighters = {"first": first, "second": second}
    now, _ = yield from without_progress(shown_fight(game, first, second))
    favourite = favourite_in(now)
    lead = _lead_of(favourite, now)
    if now.endless or not lead:
        return []

    def distance(change: FightChange) -> int:
        return abs(_lead_of(favourite, change.odds))

    places: list[Place] = ["second", "first"] if favourite == "first" else ["first", "second"]
    changes = yield from each(
        [(place, trait) for place in places for trait in _TRAITS],
        lambda lever: _nearest_to_even(game, fighters, now, *lever),
    )
    swapped, _ = yield from without_progress(shown_fight(game, second, first))
    found = []
    for place in places:
        *levels, health = (change for change in changes if change.fighter == place)
        found += [min(levels, key=lambda change: (distance(change), abs(change.by))), health]
        if place == "second":
            found.append(FightChange(place, "strikes first", _turned_round(swapped)))
    return [change for change in found if distance(change) < lead]


def favourite_in(odds: FightOdds) -> Place:
    return "second" if odds.lose > odds.win else "first"


def _lead_of(place: Place, odds: FightOdds) -> int:
    """In whole points above even, so that no change grows for the sake of a hair."""
    if odds.endless:
        return 50  # A fight that cannot end is as far from even as can be.
    return round(100 * (odds.win if place == "first" else odds.lose)) - 50


def _nearest_to_even(
    game: Mechanic, fighters: _Fighters, now: FightOdds, place: Place, trait: Trait
) -> Work[FightChange]:
    """The favourite's trait falls and the underdog's rises, so each step cuts the lead."""
    favourite = favourite_in(now)
    start, low, high = _value_and_limits(game, fighters[place], trait)
    way, most = (-1, start - low) if place == favourite else (1, high - start)
    if trait != "health":
        most = min(most, game.scale.everyday_high)  # That is the length of a level's slider.

    def odds_after(steps: int) -> Work[FightOdds]:
        changed = _changed(game, fighters, place, trait, start + way * steps)
        odds, _ = yield from without_progress(shown_fight(game, **changed))
        return odds

    search = Search(range(most + 1), odds_after)
    search.tried[0] = now
    crossing = yield from search.least(lambda odds: _lead_of(favourite, odds) <= 0)
    leads = [
        _lead_of(favourite, search.tried[steps])
        for steps in (crossing - 1, crossing)
        if steps <= most
    ]
    # Fewer steps may come just as near as those on either side of even.
    nearest = min(leads, key=abs)
    steps = yield from search.least(lambda odds: _lead_of(favourite, odds) <= nearest)
    steps = min(steps, crossing)  # Under some options, a further step can help the favourite.
    return FightChange(place, trait, search.tried[steps], way * steps, start + way * steps)


def _value_and_limits(game: Mechanic, fighter: Fighter, trait: Trait) -> tuple[int, int, int]:
    """What the trait is now, and the least and most that it can be."""
    if trait == "health":
        return fighter.health, 1, MOST_HEALTH
    scale = game.scale
    high = min(scale.high, LARGEST_POOL) if scale.is_pool else scale.high
    return game.side(getattr(fighter, trait)).level, scale.low, high


def _changed(
    game: Mechanic, fighters: _Fighters, place: Place, trait: Trait, value: int
) -> _Fighters:
    fighter = fighters[place]
    if trait == "health":
        return fighters | {place: replace(fighter, health=value)}
    side = game.scale.side(value, game.side(getattr(fighter, trait)).modifier)
    if trait == "attack":
        return fighters | {place: replace(fighter, attack=side)}
    return fighters | {place: replace(fighter, defense=side)}


def _turned_round(odds: FightOdds) -> FightOdds:
    return odds._replace(win=odds.lose, lose=odds.win)
