"""One against one, exactly: round by round while bonuses last, and then as any other fight."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from pyrules.combat.race import Attacker, Race, certain_health, exact_odds, shown_odds
from pyrules.core.work import Work
from pyrules.scene.forecast.lineup import STANCES, Figures, Lineup, RollsMade

LONGEST_BONUS = 30
"""In rounds. Past this the fractions grow too long, and the duel is sampled."""
_LISTED_ROUNDS = 100
_TOO_RARE_TO_LIST = 1e-4

Number = TypeVar("Number", Fraction, float)


def duel(lineup: Lineup, is_exact: bool) -> Work[Figures]:
    """Place 0 is the party's. Each one's wounds have nothing to do with the other's."""
    health = [certain_health(points) for points in lineup.health]
    wins, rounds, going_on = [Fraction(0)] * 2, Fraction(0), [1.0]
    rolled: list[RollsMade] = [(), ()]
    # Two rounds use up any one-roll bonus, since the first may be all but over.
    opening = max([2, *lineup.bonus_rounds])
    for past in range(opening):
        rounds += sum(health[0]) * sum(health[1])
        for ours in lineup.turns if past else lineup.first_turns:
            theirs = 1 - ours
            harm = yield from lineup.harm(ours, theirs, past, (rolled[ours], rolled[theirs]))
            stood = sum(health[theirs])
            health[theirs] = _after_attack(health[theirs], *harm)
            wins[ours] += sum(health[ours]) * (stood - sum(health[theirs]))
            rolled[ours] += ("attack",)
            rolled[theirs] += ("defense",)
            yield None
        going_on.append(float(sum(health[0]) * sum(health[1])))
    attackers = []
    for ours, theirs in ((0, 1), (1, 0)):
        harm = yield from lineup.harm(ours, theirs, opening, (STANCES, STANCES))
        attackers.append(Attacker(harm, health[theirs]))
    first, second = lineup.turns
    race = Race(attackers[first], attackers[second], wins[first], wins[second], rounds)
    if is_exact:
        odds = yield from exact_odds(race)
    else:
        odds, _ = yield from shown_odds(race)
    wins[first], wins[second] = odds.win, odds.lose
    for foe_stands, hero_stands in zip(*map(_standing_by_round, attackers), strict=True):
        going_on.append(foe_stands * hero_stands)
        if going_on[-1] < _TOO_RARE_TO_LIST:
            break
        yield None
    return Figures(
        party_wins=wins[0],
        foes_win=wins[1],
        mean_rounds=odds.mean_rounds,
        rounds=[0.0, *(before - after for before, after in pairwise(going_on))],
        falls=[wins[1], wins[0]],
    )


def _after_attack(
    health: Sequence[Number], chance: Number, amounts: Sequence[Number]
) -> tuple[Number, ...]:
    """The chances of having 1, 2, 3, … health, after an attack with this harm."""
    missed = 1 - chance
    after = [had * missed for had in health]
    possible = [(dealt, amount) for dealt, amount in enumerate(amounts, 1) if amount]
    for place, had in enumerate(health):
        if had:
            for dealt, amount in possible:
                if dealt <= place:
                    after[place - dealt] += had * amount
    return tuple(after)


def _standing_by_round(attacker: Attacker) -> Iterator[float]:
    """The chance that the target stands after each further round. It is only for a chart."""
    health = tuple(map(float, attacker.target_health))
    chance, amounts = float(attacker.harm.chance), list(map(float, attacker.harm.amounts))
    for _ in range(_LISTED_ROUNDS):
        health = _after_attack(health, chance, amounts)
        yield sum(health)
