"""A fight as a race of hits, counted in whole numbers or in floats. docs/odds.md derives it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from math import floor, lcm
from operator import mul
from typing import NamedTuple

from pyrules.combat.harm import Harm
from pyrules.core.numbers import printable
from pyrules.core.stand_ins import TooCloseError, stand_in
from pyrules.core.work import Work, remembered, without_progress
from pyrules.text.wording import rounds_text

_CELLS_A_PAUSE = 8
_MOST_QUICK_BITS = 3000
"""Fractions longer than this would keep the page waiting."""
_CHANCE_ERROR = 1e-8
_SHARE_OF_MEAN_ERROR = Fraction(1, 10**10)

HealthChances = tuple[Fraction, ...]
"""The chances of having 1, 2, 3, … health. What they leave is the chance of having fallen."""
_Numbers = Callable[[Sequence[Fraction]], tuple[list[float], int]]
"""Writes chances as ways out of so many outcomes. The ways are all whole, or all floats."""


class FightOdds(NamedTuple):
    """The chances that the fighter who strikes first wins, loses, or fights without end.

    An endless fight has None for its `mean_rounds`.
    """

    win: Fraction
    lose: Fraction
    endless: Fraction
    mean_rounds: Fraction | None


class Attacker(NamedTuple):
    harm: Harm
    target_health: HealthChances


class Race(NamedTuple):
    """A fight from the start of any round. The last three fields are from the rounds before it."""

    first: Attacker
    second: Attacker
    won: Fraction = Fraction(0)
    lost: Fraction = Fraction(0)
    rounds: Fraction = Fraction(0)


def certain_health(health: int) -> HealthChances:
    return (Fraction(0),) * (health - 1) + (Fraction(1),)


@remembered(16)
def exact_odds(race: Race) -> Work[FightOdds]:
    return _count(race, _whole_numbers)


def shown_odds(race: Race) -> Work[tuple[FightOdds, bool]]:
    """The odds, and whether they are exact. Where that would be slow, they are stand-ins."""
    if _is_slow(race):
        rough = yield from without_progress(_count(race, _floats))
        with suppress(TooCloseError):
            return _stand_in_for(rough, race), False
    return (yield from exact_odds(race)), True


def _whole_numbers(chances: Sequence[Fraction]) -> tuple[list[float], int]:
    outcomes = lcm(*(chance.denominator for chance in chances))
    return [chance.numerator * (outcomes // chance.denominator) for chance in chances], outcomes


def _floats(chances: Sequence[Fraction]) -> tuple[list[float], int]:
    return [float(chance) for chance in chances], 1


def _chance_both_stand(race: Race) -> Fraction:
    first, second = (
        sum(filter(None, attacker.target_health), Fraction(0))
        for attacker in (race.first, race.second)
    )
    return first * second


def _count(race: Race, numbers: _Numbers) -> Work[FightOdds]:
    both_stand = _chance_both_stand(race)
    if not both_stand:
        return FightOdds(race.won, race.lost, Fraction(0), race.rounds)
    if not (race.first.harm.chance or race.second.harm.chance):
        return FightOdds(race.won, race.lost, both_stand, None)
    win, rounds = yield from _walk_the_hits(race.first, race.second, numbers)
    if not race.second.harm.chance:
        win = both_stand  # Floats would fall a hair short of this certainty.
    return FightOdds(
        win=printable(race.won + win),
        lose=printable(race.lost + both_stand - win),
        endless=Fraction(0),
        mean_rounds=printable(race.rounds + rounds),
    )


class _Endurance(NamedTuple):
    """After `n` hits a target still stands in `standing[n]` of `outcomes * per_hit**n` ways."""

    standing: list[float]
    outcomes: int
    per_hit: int


@remembered(16)
def _endurance(attacker: Attacker, numbers: _Numbers) -> Work[_Endurance]:
    """How many hits it takes, which has nothing to do with when they land."""
    chance, amounts = attacker.harm
    left, outcomes = numbers(attacker.target_health)
    if not chance:
        return _Endurance([sum(left)], outcomes, 1)
    most = max((dealt for dealt, amount in enumerate(amounts, 1) if amount), default=0)
    ways, per_hit = numbers([amount / chance for amount in amounts[:most]])
    standing = []
    while any(left):
        standing.append(sum(left))
        # A hit brings each health from those just above it.
        left = [sum(map(mul, ways, left[above : above + most])) for above in range(1, len(left))]
        yield None
    return _Endurance(standing, outcomes, per_hit)


def _walk_the_hits(
    first: Attacker, second: Attacker, numbers: _Numbers
) -> Work[tuple[Fraction, Fraction]]:
    """The first's chance and the mean rounds, from a grid of the hits landed and taken.

    Rounds in which nobody is hurt are left out. Nothing is divided until the end, so each sum is
    scaled up as it moves across or down, to be out of the same outcomes as its next term.
    """
    theirs = yield from _endurance(first, numbers)
    ours = yield from _endurance(second, numbers)
    hit, hurt = first.harm.chance, second.harm.chance
    eventful = hit + hurt - hit * hurt
    kinds_of_round = hit * (1 - hurt), (1 - hit) * hurt, hit * hurt
    (only_hit, only_hurt, both), per_step = numbers([kind / eventful for kind in kinds_of_round])
    diagonal_step = both * per_step  # It is two steps at once.
    across, down = per_step * ours.per_hit, per_step * theirs.per_hit
    # A whole row of floats takes less time than a few cells of long whole numbers.
    cells_a_pause = len(ours.standing) if numbers is _floats else _CELLS_A_PAUSE
    row: list[float] = [0] * len(ours.standing)
    reached: float = 0
    felled: float = 0
    for landed, (they_stand, they_stand_next) in enumerate(pairwise([*theirs.standing, 0])):
        ways: float = 0
        diagonal: float = 0
        while_we_stand: float = 0
        for taken, we_stand in enumerate(ours.standing):
            above = row[taken]
            if landed or taken:
                ways = only_hurt * ways + only_hit * above + diagonal_step * diagonal
            else:
                ways = 1
            diagonal, row[taken] = above, ways
            while_we_stand = while_we_stand * across + ways * we_stand
            if taken % cells_a_pause == 0:
                yield landed / len(theirs.standing)
        reached = reached * down + while_we_stand * they_stand
        felled = felled * down + while_we_stand * (they_stand * theirs.per_hit - they_stand_next)
    outcomes = ours.outcomes * across ** (len(ours.standing) - 1)
    outcomes *= theirs.outcomes * down ** (len(theirs.standing) - 1)
    win = Fraction(felled * (only_hit + both)) / (outcomes * down)
    yield None  # Reducing a long fraction takes a while.
    return win, Fraction(reached) / outcomes / eventful


def _is_slow(race: Race) -> bool:
    """The exact fractions grow with every hit, by about the length of each attack's own."""
    harms = race.first.harm, race.second.harm
    bits_a_hit = sum(
        max(chance.denominator for chance in (harm.chance, *harm.amounts)).bit_length()
        for harm in harms
    )
    most_hits = len(race.first.target_health) + len(race.second.target_health)
    if most_hits * bits_a_hit <= _MOST_QUICK_BITS:
        return False
    return any(harm.chance for harm in harms) and _chance_both_stand(race) > 0


def _stand_in_for(rough: FightOdds, race: Race) -> FightOdds:
    """Odds that read as the exact ones do. Raises TooCloseError if that is in doubt."""
    mean = rough.mean_rounds or Fraction(0)
    error = mean * _SHARE_OF_MEAN_ERROR
    if _as_said(mean - error) != _as_said(mean + error):
        raise TooCloseError
    hit, hurt = race.first.harm.chance, race.second.harm.chance
    if not (hit and hurt):
        return rough  # Only the length was in doubt.
    # Where every attack may land or miss, either may win.
    win = stand_in(float(rough.win), _CHANCE_ERROR, is_uncertain=hit < 1 and hurt < 1)
    return FightOdds(win, 1 - win, Fraction(0), mean)


def _as_said(rounds: Fraction) -> tuple[str, int]:
    """All that is ever said of a length: its text, and fewer decimals or a word for a short one."""
    return rounds_text(rounds), min(floor(rounds * 20), 20_000)
