"""What would even a fight: the single changes that bring it nearest to fifty-fifty."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from pyrules.combat.fight_odds import FightOdds, as_read
from pyrules.combat.fighter import MOST_HEALTH, Fighter
from pyrules.combat.limits import LARGEST_POOL
from pyrules.combat.race import shown_fight
from pyrules.core.work import Work, each, without_progress
from pyrules.games.mechanic import Mechanic

Place = Literal["first", "second"]
Trait = Literal["attack", "defense", "health"]

_TRAITS: tuple[Trait, ...] = ("attack", "defense", "health")
_CERTAIN = 50


class Leveller(NamedTuple):
    """One fighter's trait moved `by` so much, `to` a level or health. Striking first has neither.

    `odds` are those of whoever struck first before the change, and may be stand-ins.
    """

    fighter: Place
    change: Trait | Literal["strikes first"]
    odds: FightOdds
    by: int = 0
    to: int = 0


def favourite_in(odds: FightOdds) -> Place:
    return "second" if odds.lose > odds.win else "first"


def lead_of(place: Place, odds: FightOdds) -> int:
    """In whole points above even, so that no change grows for the sake of a hair.

    A fight that cannot end is as far from even as can be.
    """
    if odds.endless:
        return _CERTAIN
    return round(100 * (odds.win if place == "first" else odds.lose)) - 50


def levellers_work(game: Mechanic, first: Fighter, second: Fighter) -> Work[list[Leveller]]:
    """For the underdog and then the favourite: a level, health, and who strikes first.

    Each is left out unless it brings the fight nearer to even.
    """
    first, second = as_read(game, first, second)
    now, _ = yield from without_progress(shown_fight(game, first, second))
    favourite = favourite_in(now)
    lead = lead_of(favourite, now)
    if now.endless or not lead:
        return []

    def distance(it: Leveller) -> int:
        return abs(lead_of(favourite, it.odds))

    places: list[Place] = ["second", "first"] if favourite == "first" else ["first", "second"]
    fighters: dict[Place, Fighter] = {"first": first, "second": second}
    moved = yield from each(
        [(place, trait) for place in places for trait in _TRAITS],
        lambda lever: _nearest(game, fighters, now, *lever),
    )
    swapped, _ = yield from without_progress(shown_fight(game, second, first))
    found = []
    for place in places:
        *levels, health = (it for it in moved if it.fighter == place)
        found += [min(levels, key=lambda it: (distance(it), abs(it.by))), health]
        if place == "second":
            turned = swapped._replace(win=swapped.lose, lose=swapped.win)
            found.append(Leveller(place, "strikes first", turned))
    return [it for it in found if distance(it) < lead]


def _nearest(
    game: Mechanic, fighters: dict[Place, Fighter], now: FightOdds, place: Place, trait: Trait
) -> Work[Leveller]:
    """The favourite's trait falls and the underdog's rises, so each step cuts the lead."""
    favourite, fighter = favourite_in(now), fighters[place]
    start, low, high = _range_of(game, fighter, trait)
    way, most = (-1, start - low) if place == favourite else (1, high - start)
    tried = {0: now}

    def lead_after(steps: int) -> Work[int]:
        if steps not in tried:
            changed = fighters | {place: _with(game, fighter, trait, start + way * steps)}
            tried[steps], _ = yield from without_progress(shown_fight(game, **changed))
        return lead_of(favourite, tried[steps])

    steps = yield from _fewest_steps(lead_after, 0, most)
    reached, short = (yield from lead_after(steps)), (yield from lead_after(max(steps - 1, 0)))
    steps = yield from _fewest_steps(lead_after, short if short <= -reached else reached, steps)
    return Leveller(place, trait, tried[steps], way * steps, start + way * steps)


def _fewest_steps(lead_after: Callable[[int], Work[int]], goal: int, most: int) -> Work[int]:
    """The fewest that cut the lead to `goal`, or else `most`. Small, quick fights go first."""
    too_few, enough = -1, 0
    while (yield from lead_after(enough)) > goal:
        if enough == most:
            return most
        too_few, enough = enough, min(2 * enough or 1, most)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if (yield from lead_after(middle)) > goal:
            too_few = middle
        else:
            enough = middle
    return enough


def _range_of(game: Mechanic, fighter: Fighter, trait: Trait) -> tuple[int, int, int]:
    """What it is, and its least and most. A level moves by no more than its slider's length."""
    if trait == "health":
        return fighter.health, 1, MOST_HEALTH
    scale, level = game.scale, game.side(getattr(fighter, trait)).level
    high = min(scale.high, LARGEST_POOL) if scale.is_pool else scale.high
    reach = scale.everyday_high
    return level, max(scale.low, level - reach), min(high, level + reach)


def _with(game: Mechanic, fighter: Fighter, trait: Trait, value: int) -> Fighter:
    if trait == "health":
        return replace(fighter, health=value)
    side = game.scale.side(value, game.side(getattr(fighter, trait)).modifier)
    return replace(fighter, attack=side) if trait == "attack" else replace(fighter, defense=side)
