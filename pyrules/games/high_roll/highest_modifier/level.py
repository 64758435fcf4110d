"""The ways for two readings to be level above each value.

A pool is plain dice, except that the one at its highest face counts as another value. That die is
seated at its face and read at its value. So a value that is read j times seats j dice, or one more,
or one fewer. Seating j and k dice on a value counts 1 / (j! k!), whatever the pools' sizes.

With z marking each cancelled pair, an ordinary value is the series B = Σ z^j / j!², and a stretch
of values is the product of their series. Every other kind of value can be written with B and
D = Σ j z^j / j!². So the walk down the values multiplies only short polynomials in B, D and z,
and the long series are expanded once, for every contest to share.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import factorial
from operator import mul
from typing import NamedTuple

from pyrules.games.high_roll.counting import binomials

Endings = tuple[tuple[int, int], ...]
"""Ways to win: each has the deciding value, and a limit on the value of the loser's next die."""

NO_DIE = -1
"""The limit that only a loser with no dice left can meet."""

Powers = tuple[int, int, int]
Polynomial = dict[Powers, int]
"""The coefficient of each product of powers of B, D and z."""
Terms = tuple[tuple[Powers, int], ...]

DOUBLED = 2
"""Polynomials are doubled, since a raised die can cancel one of two dice, which counts 1 / 2!."""


class Pairing(NamedTuple):
    """Two pools of any size, by what each one's highest die counts as on a 1, a 2, a 3, …"""

    ours: tuple[int, ...]
    theirs: tuple[int, ...]
    depth: int
    """The most pairs that need be counted."""
    any_margin: bool
    """Whether only the chance is wanted, so that all values below the deciding one are alike."""


class Stage(NamedTuple):
    """How far a pool's changed die has got. With neither field, the dice left are plain."""

    unseated: tuple[tuple[int, int | None], ...] = ()
    """Each face that may yet be the highest, with its value, or None if that has been read."""
    unread: int | None = None
    """The value of a lowered die that has been seated."""


class Meetings(NamedTuple):
    """The ways for the winner and the loser to reach a value with all pairs cancelled."""

    early: dict[tuple[Stage, int], dict[Stage, int]]
    """Where either has yet to seat its highest die, by the loser and its 0 or 1 pairs."""
    plain: dict[tuple[int | None, int | None], Terms]
    """Where both have, by the winner's unread value and the loser's."""


class _Move(NamedTuple):
    """One way for a pool to get past a value, on which it seats `extra` more dice than it reads."""

    stage: Stage
    extra: int = 0
    reads: int | None = None
    """How often the value is read, where only one count will do."""
    sign: int = 1


_SERIES: dict[tuple[int, ...], Polynomial] = {
    (0, 0): {(1, 0, 0): 1},  # B
    (-1, 0): {(0, 1, 0): 1},  # D
    (0, 1): {(0, 1, -1): 1},  # D / z
    (-1, -1): {(1, 0, 1): 1},  # zB
    (1, 1): {(1, 0, -1): 1, (0, 0, -1): -1},  # (B - 1) / z
    (-1, 1): {(1, 0, 0): 1, (0, 1, -1): -1},  # B - D / z
}
"""Σ z^j / ((j + a)! (j + b)!), where the two pools seat a and b extra dice."""


@lru_cache(maxsize=512)
def meetings(pairing: Pairing, value: int) -> Meetings:
    """A lowered die that waits below the value is given as 0, unless it can affect the margin."""

    def alike_below(stage: Stage) -> Stage:
        return stage if stage.unread in (None, value) else Stage(unread=0)

    early: dict[tuple[Stage, int], dict[Stage, int]] = defaultdict(Counter)
    plain: dict[tuple[int | None, int | None], Polynomial] = defaultdict(Counter)
    for (winner, loser), level in _level_above(pairing.ours, pairing.theirs)[value].items():
        winner, loser = alike_below(winner), alike_below(loser) if pairing.any_margin else loser
        for (b, d, z), ways in level.items():
            if winner.unseated or loser.unseated:
                early[loser, z][winner] += ways
            else:
                plain[winner.unread, loser.unread][b, d, z] += ways
    return Meetings(early, {unread: tuple(level.items()) for unread, level in plain.items()})


@lru_cache(maxsize=16)
def _level_above(
    ours: tuple[int, ...], theirs: tuple[int, ...]
) -> dict[int, dict[tuple[Stage, Stage], Polynomial]]:
    """For each value, the stages at which the two pools can reach it with all pairs cancelled."""
    top = len(ours)
    level = {top: {(_first_stage(ours), _first_stage(theirs)): {(0, 0, 0): DOUBLED}}}
    for value in range(top, 1, -1):
        below: dict[tuple[Stage, Stage], Polynomial] = defaultdict(Counter)
        for (our_stage, their_stage), so_far in level[value].items():
            for one, other in product(_moves(our_stage, value), _moves(their_stage, value)):
                series, divisor = _series_of(one, other)
                for (b, d, z), factor in series.items():
                    after = below[one.stage, other.stage]
                    for (more_b, more_d, more_z), ways in so_far.items():
                        after[b + more_b, d + more_d, z + more_z] += ways * factor // divisor
        level[value - 1] = below
    return level


def _first_stage(changes: tuple[int, ...]) -> Stage:
    faces = tuple(enumerate(changes, 1))
    return Stage() if all(face == value for face, value in faces) else Stage(faces)


def _moves(stage: Stage, value: int) -> Iterator[_Move]:
    if not stage.unseated:
        yield _Move(Stage(), extra=-1) if stage.unread == value else _Move(stage)
        return
    if later := tuple(pair for pair in stage.unseated if value not in pair):
        yield _Move(Stage(later), reads=0)
    for face, changed in stage.unseated:
        if face == changed == value:
            # A six cannot be raised, so these are the plain throws, less those with no six.
            yield from (_Move(Stage()), _Move(Stage(), reads=0, sign=-1))
        elif face == value:
            yield _Move(Stage(unread=changed), extra=1)
        elif changed == value:
            yield _Move(Stage(((face, None),)), extra=-1, reads=1)


def _series_of(one: _Move, other: _Move) -> tuple[Polynomial, int]:
    """The ways for both pools to make their moves, and read the value equally often.

    This gives a polynomial, and what it must be divided by.
    """
    counts = {one.reads, other.reads} - {None}
    if not counts:
        return _SERIES[tuple(sorted((one.extra, other.extra)))], 1
    reads = counts.pop() or 0
    seated = reads + one.extra, reads + other.extra
    if counts or min(seated) < 0:
        return {}, 1
    return {(0, 0, reads): one.sign * other.sign}, factorial(max(seated))


@lru_cache(maxsize=1024)
def expanded(terms: Terms, plain: int, depth: int) -> list[int]:
    """`[pairs]`: doubled ways for the seated dice to read alike, from their polynomial.

    So many of the two pools are `plain`. Any other has a lowered die seated, beyond its pairs.
    """
    # One more z clears every negative power, and suits a pool that has seated one more die.
    series = [_coefficients(b, d, z + 1, depth + 1) for (b, d, z), _ in terms]
    factors = [factor for _, factor in terms]
    totals = [sum(map(mul, factors, column)) for column in zip(*series, strict=True)]
    if not totals:
        return [0] * (depth + 1)
    return [totals[seated] // seated**plain for seated in range(1, depth + 2)]


@lru_cache(maxsize=2048)
def _coefficients(b: int, d: int, z: int, last: int) -> list[int]:
    """The series B^b D^d z^z as far as z^last, with each coefficient of z^j multiplied by j!²."""
    if z:
        lower = _coefficients(b, d, z - 1, last)
        return [0, *(power**2 * lower[power - 1] for power in range(1, last + 1))]
    if d:
        # Multiplying each term by its power turns B into D, and D into zB. By the product rule,
        # it turns B^(b+1) D^(d-1) into b + 1 times this series, and d - 1 times another.
        turned = list(map(mul, range(last + 1), _coefficients(b + 1, d - 1, 0, last)))
        other = _coefficients(b + 2, d - 2, 1, last) if d > 1 else turned
        return [(turned[at] - (d - 1) * other[at]) // (b + 1) for at in range(last + 1)]
    if not b:
        return [1] + [0] * last
    fewer = _coefficients(b - 1, 0, 0, last)
    return [sum(map(mul, _squared_binomials(count), fewer)) for count in range(last + 1)]


@lru_cache(maxsize=128)
def _squared_binomials(count: int) -> list[int]:
    return [ways * ways for ways in binomials(count)]
