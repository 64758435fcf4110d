"""A fight as a race of hits, counted in whole numbers or in floats.

When a hit lands has nothing to do with how much it deals. So we first count S(i), the chance that
the second fighter stands after i hits, and T(j), the same for the first. Let p and q be their
chances of doing harm in one attack, and D = p + q - pq the chance that a round hurts anyone.

Leaving out quiet rounds, a round starts with i hits landed and j taken with the chance

    F(i, j) = (p/D)^i (q/D)^j  Σk  C(i, k) (1 - q)^(i - k)  C(j, k) (1 - p)^(j - k)

The mean length is the sum of F(i, j) S(i) T(j) / D. The first fighter's chance is the sum of
F(i, j) (S(i) - S(i + 1)) T(j) p / D. For each k, F is a factor in i times a factor in j. Each
fighter is therefore summed alone, and long numbers are multiplied once for each k, where a grid of
i and j would multiply them in every cell.

In floats, a value passes through under 30,000 roundings of terms that are never negative, so the
mean is within one part in 10^10. The only subtraction is S(i) - S(i + 1), which is made at most
100 times, so the chance is within 10^-8.
"""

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
from pyrules.core.work import Work, as_stage, in_turn, remembered, without_progress
from pyrules.text.wording import rounds_text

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
    return _count(race, whole_numbers)


def shown_odds(race: Race) -> Work[tuple[FightOdds, bool]]:
    """The odds, and whether they are exact. Where that would be slow, they are stand-ins."""
    if _is_slow(race):
        rough = yield from without_progress(_count(race, _floats))
        with suppress(TooCloseError):
            return _stand_in_for(rough, race), False
    return (yield from exact_odds(race)), True


def whole_numbers(chances: Sequence[Fraction]) -> tuple[list[float], int]:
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
    win, rounds = yield from _win_and_rounds(race.first, race.second, numbers)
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
    (chance, amounts), health = attacker
    most = max((dealt for dealt, amount in enumerate(amounts, 1) if amount), default=0)
    # Ways are counted `boost` times over for each point of damage, which keeps them short.
    boost = 1 if numbers is _floats else _rarer_by(amounts)
    ways, per_hit = numbers([amounts[at] / chance * boost ** (at + 1) for at in range(most)])
    boosts = [boost**lost for lost in reversed(range(len(health)))]
    left, outcomes = numbers(list(map(mul, health, boosts)))
    # A whole row of floats takes less time than a few sums of long whole numbers.
    sums_a_pause = len(health) if numbers is _floats else 4
    standing = []
    while any(left):
        standing.append(sum(map(mul, left, reversed(boosts))))
        # A hit brings each health from those just above it.
        before, left = left, []
        done = 1 - (len(before) / len(health)) ** 3
        for above in range(1, len(before)):
            left.append(sum(map(mul, ways, before[above : above + most])))
            if above % sums_a_pause == 1:
                yield done
    return _Endurance(standing, outcomes * boosts[0], per_hit)


def _rarer_by(amounts: Sequence[Fraction]) -> int:
    """Along a chain of bonus dice, each further point of margin is this many times rarer."""
    if len(amounts) < 2 or not amounts[-1]:
        return 1
    ratio = amounts[-2] / amounts[-1]
    return ratio.numerator if ratio > 1 and ratio.denominator == 1 else 1


class _Factors(NamedTuple):
    """One fighter's factor for each `k` is `ways[k] * growth**k`, out of `outcomes`."""

    ways: list[float]
    growth: int
    outcomes: int


def _win_and_rounds(
    first: Attacker, second: Attacker, numbers: _Numbers
) -> Work[tuple[Fraction, Fraction]]:
    """The two sums that this module's docstring gives."""
    hit, hurt = first.harm.chance, second.harm.chance
    eventful = hit + hurt - hit * hurt
    endurances = in_turn(_endurance(first, numbers), _endurance(second, numbers))
    theirs, ours = yield from as_stage(endurances, 0)
    falling = [now * theirs.per_hit - then for now, then in pairwise([*theirs.standing, 0])]
    felled = _Endurance(falling, theirs.outcomes * theirs.per_hit, theirs.per_hit)
    they_fall = yield from _factors(felled, hit / eventful, 1 - hurt, numbers)
    they_stand = yield from _factors(theirs, hit / eventful, 1 - hurt, numbers)
    we_stand = yield from _factors(ours, hurt / eventful, 1 - hit, numbers)
    sums = in_turn(_paired(they_fall, we_stand), _paired(they_stand, we_stand))
    win, rounds = yield from as_stage(sums, 1)
    return win * hit / eventful, rounds / eventful


def _factors(
    target: _Endurance, lands: Fraction, unhurt: Fraction, numbers: _Numbers
) -> Work[_Factors]:
    """For each k, the sum over i of S(i) lands^i C(i, k) unhurt^(i - k).

    Those are the coefficients of a polynomial at `unhurt + x`, which Horner's rule expands.
    """
    (stays,), growth = numbers([unhurt])
    (rate,), shrink = numbers([lands / (target.per_hit * growth)])
    most_hits = len(target.standing) - 1
    ways: list[float] = []
    for hits in range(most_hits, -1, -1):
        term = target.standing[hits] * rate**hits * shrink ** (most_hits - hits)
        ways = [lower + stays * same for lower, same in zip([term, *ways], [*ways, 0], strict=True)]
        yield None
    return _Factors(ways, growth, target.outcomes * shrink**most_hits)


def _paired(theirs: _Factors, ours: _Factors) -> Work[Fraction]:
    """The sum over k of one fighter's factor times the other's."""
    pairs = list(zip(theirs.ways, ours.ways, strict=False))
    total: float = 0
    for done, (their_ways, our_ways) in enumerate(reversed(pairs)):
        total = total * (theirs.growth * ours.growth) + their_ways * our_ways
        yield done / len(pairs)
    return Fraction(total) / (theirs.outcomes * ours.outcomes)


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
    win = stand_in(_clear_of_even(rough, race), _CHANCE_ERROR, is_uncertain=hit < 1 and hurt < 1)
    return FightOdds(win, 1 - win, Fraction(0), mean)


def _clear_of_even(rough: FightOdds, race: Race) -> float:
    """Between equals, whoever strikes first has the better of it, even if too little for floats."""
    is_ahead = race.first == race.second and race.won >= race.lost
    return max(float(rough.win), 0.5 + 2 * _CHANCE_ERROR) if is_ahead else float(rough.win)


def _as_said(rounds: Fraction) -> tuple[str, int]:
    """All that is ever said of a length: its text, and fewer decimals or a word for a short one."""
    return rounds_text(rounds), min(floor(rounds * 20), 20_000)
