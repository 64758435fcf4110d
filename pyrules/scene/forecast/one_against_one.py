"""One against one, exactly: round by round while bonuses last, and then as any other fight."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import fsum

from pyrules.combat.harm import Harm
from pyrules.combat.race import (
    Attacker,
    HealthChances,
    Race,
    certain_health,
    exact_odds,
    shown_odds,
    whole_numbers,
)
from pyrules.core.work import Work
from pyrules.scene.forecast.lineup import Deed, Figures, Lineup

_LONGEST_BONUS = 30
"""In rounds. Past this the fractions grow too long, and the duel is sampled."""
_MOST_BITS = 5000
_NO_HARM = Harm(Fraction(0), ())
_LISTED_ROUNDS = 100
_TOO_RARE_TO_LIST = 1e-4


def is_a_duel(lineup: Lineup) -> bool:
    """Whether only two stand, who each attack the other once a round, or else do nothing."""
    standing = [place for place, health in enumerate(lineup.health) if health]
    if len(standing) != 2 or lineup.bonus_rounds > _LONGEST_BONUS:
        return False
    for actor, aim, heals in lineup.deeds:
        is_further = aim != actor and lineup.targets[aim] in standing
        if actor in standing and (heals or is_further):
            return False
    return True


def duel(lineup: Lineup, is_exact: bool) -> Work[Figures | None]:
    """Of the two, 0 is the party's. Each one's wounds have nothing to do with the other's.

    Gives None if a long bonus on huge pools makes the fractions too long to go on with.
    """
    places = [place for place, points in enumerate(lineup.health) if points]
    health = [certain_health(lineup.health[place]) for place in places]
    footings = [lineup.footings[place] for place in places]
    wins, rounds, going_on = [Fraction(0)] * 2, Fraction(0), [1.0]

    def attackers_in(deeds: list[Deed]) -> list[int]:
        return [places.index(actor) for actor, aim, _ in deeds if actor == aim and actor in places]

    turns = attackers_in(lineup.deeds)
    # Two rounds use up any one-roll bonus and any real dice, since the first may be all but over.
    for past in range(max(2, lineup.bonus_rounds)):
        rounds += sum(health[0]) * sum(health[1])
        for ours in turns if past else attackers_in(lineup.first_deeds):
            theirs = 1 - ours
            move = yield from lineup.move(footings[ours], footings[theirs])
            footings[ours], footings[theirs] = move.actor_after, move.target_after
            stood = sum(health[theirs])
            health[theirs] = _exactly_after(health[theirs], move.amounts.harm)
            wins[ours] += sum(health[ours]) * (stood - sum(health[theirs]))
            yield None
        if past > 1 and max(sum(each).denominator for each in health).bit_length() > _MOST_BITS:
            return None
        footings = list(map(lineup.after_a_round, footings))
        going_on.append(float(sum(health[0]) * sum(health[1])))
    attackers = [Attacker(_NO_HARM, health[1]), Attacker(_NO_HARM, health[0])]
    for ours in turns:
        move = yield from lineup.move(footings[ours], footings[1 - ours])
        attackers[ours] = Attacker(move.amounts.harm, health[1 - ours])
    first, second = (1, 0) if turns == [1, 0] else (0, 1)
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
    falls: list[Fraction | float] = [Fraction(1)] * len(lineup.members)
    falls[places[0]], falls[places[1]] = wins[1], wins[0]
    return Figures(
        party_wins=wins[0],
        foes_win=wins[1],
        mean_rounds=odds.mean_rounds,
        rounds=[0.0, *(before - after for before, after in pairwise(going_on))],
        falls=falls,
        stops=(1 - wins[0],),
    )


def _exactly_after(health: HealthChances, harm: Harm) -> HealthChances:
    """Whole numbers spare us reducing a fraction at every sum."""
    had, outcomes = whole_numbers(health)
    (missed, *amounts), per_attack = whole_numbers([1 - harm.chance, *harm.amounts])
    after = _after_attack(had, missed, amounts)
    return tuple(Fraction(int(ways), outcomes * per_attack) for ways in after)


def _after_attack(
    health: Sequence[float], missed: float, amounts: Sequence[float]
) -> tuple[float, ...]:
    """The chances of having 1, 2, 3, … health, after an attack that may deal these amounts."""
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
        health = _after_attack(health, 1 - chance, amounts)
        yield fsum(health)  # Plain sum rounds differently from one Python to the next.
