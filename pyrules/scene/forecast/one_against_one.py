"""One against one, exactly: round by round while bonuses last, and then as any other fight."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from pyrules.combat.damage import Harm
from pyrules.combat.fight_odds import FightOdds, race_from
from pyrules.combat.race import is_long, rough_race, standing_in
from pyrules.core.stand_ins import TooCloseError
from pyrules.core.work import Work
from pyrules.scene.forecast.field import STANCES, Field, Rolled, Tally

LONGEST_BONUS = 30
"""In rounds. Past this the fractions grow too long, and the duel is sampled."""
_LISTED_ROUNDS = 100

Number = TypeVar("Number", Fraction, float)


def duel(field: Field, is_for_show: bool) -> Work[Tally]:
    """Place 0 is the party's. Each one's wounds have nothing to do with the other's.

    Figures that are only for show may be stand-ins.
    """
    # The chance of having each health, from 1 up.
    left = [[Fraction(0)] * (health - 1) + [Fraction(1)] for health in field.health]
    wins, mean, going_on = [Fraction(0)] * 2, Fraction(0), [1.0]
    rolled: list[Rolled] = [(), ()]
    # Two rounds use up any one-roll bonus, since the first may be all but over.
    opening = max([2, *field.bonus_rounds])
    for past in range(opening):
        mean += sum(left[0]) * sum(left[1])
        for ours in field.turns if past else field.first_turns:
            theirs = 1 - ours
            harm = yield from field.harm(ours, theirs, past, (rolled[ours], rolled[theirs]))
            before, left[theirs] = sum(left[theirs]), _after(left[theirs], *harm)
            wins[ours] += sum(left[ours]) * (before - sum(left[theirs]))
            rolled[ours] += ("attack",)
            rolled[theirs] += ("defense",)
            yield None
        going_on.append(float(sum(left[0]) * sum(left[1])))
    first, second = field.turns
    harms: list[Harm] = []
    for ours in (0, 1):
        harms.append((yield from field.harm(ours, 1 - ours, opening, (STANCES, STANCES))))
    race = harms[first], left[second], harms[second], left[first]

    def after_opening(rest: FightOdds) -> FightOdds:
        rounds = None if rest.mean_rounds is None else mean + rest.mean_rounds
        return FightOdds(wins[first] + rest.win, wins[second] + rest.lose, rest.endless, rounds)

    odds = None
    if is_for_show and all(map(any, left)) and is_long(harms[0], harms[1], sum(field.health)):
        with suppress(TooCloseError):
            odds = standing_in(after_opening((yield from rough_race(*race))), harms[0], harms[1])
    odds = odds or after_opening((yield from race_from(*race)))
    wins[first], wins[second] = odds.win, odds.lose
    for chance in _going_on(left, harms):
        going_on.append(chance)
        yield None
    return Tally(
        party_wins=wins[0],
        foes_win=wins[1],
        mean_rounds=odds.mean_rounds,
        rounds=[0.0, *(before - after for before, after in pairwise(going_on))],
        falls=[wins[1], wins[0]],
    )


def _after(left: list[Number], chance: Number, amounts: dict[int, Number]) -> list[Number]:
    after = [it * (1 - chance) for it in left]
    for place, had in enumerate(left):
        for amount in amounts if had else ():
            if amount <= place:
                after[place - amount] += had * amounts[amount]
    return after


def _going_on(left: list[list[Fraction]], harms: list[Harm]) -> Iterator[float]:
    """The chance that both still stand after each further round. It is only for a chart."""
    sides = [list(map(float, it)) for it in left]
    blows = [
        (float(chance), {it: float(amounts[it]) for it in amounts}) for chance, amounts in harms
    ]
    for _ in range(_LISTED_ROUNDS):
        sides = [_after(sides[0], *blows[1]), _after(sides[1], *blows[0])]
        yield (chance := sum(sides[0]) * sum(sides[1]))
        if chance < 1e-4:
            return
