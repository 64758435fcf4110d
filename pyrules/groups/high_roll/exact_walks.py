"""Two walks that pair a group off exactly, and the choice between them.

Listing the opponent's throws is quick on small dice. Following the sets of actors who are still
level is quick where few of the actors differ. docs/odds.md times each where the other is slow.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, product, starmap
from math import comb, prod

from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.games.high_roll.throws import AlikeDice, PoolThrows
from pyrules.groups.high_roll.pairing_off import AlikeActors, ThrowStart, WonAndLevel, throw_starts
from pyrules.groups.winner_counts import OpposingThrow, SetChances, set_chances

_MOST_EFFORT = 1.2e8
"""In the rough steps that `_efforts` counts. It just admits any group in pools of 12d20."""
_EFFORT_OF_A_START = 30

_WaysBySet = list[int]
"""For each set of actors, the ways for all of them to win. A set is so many from each pool."""


def pair_off(group: Sequence[AlikeActors], theirs: PoolThrows) -> Work[SetChances]:
    pools = [theirs, *(actors.throws for actors in group)]
    listing, following = _efforts([actors.number for actors in group], pools)
    return by_throws(group, theirs) if listing <= following else by_sets(group, theirs)


def effort_of(numbers: Sequence[int], pools: Sequence[PoolThrows]) -> float:
    """`numbers` are those of the actors who are alike. The first of the pools is the opponent's."""
    return min(_efforts(numbers, pools))


def check_effort(effort: float, different_sides: int) -> None:
    if effort > _MOST_EFFORT:
        raise RulesError(
            f"{different_sides} different sides against one such throw are too many to count. "
            "Make some of them alike, or have the opponent throw for each.",
            "actors",
        )


def _efforts(numbers: Sequence[int], pools: Sequence[PoolThrows]) -> tuple[float, float]:
    """Of listing throws, and of following sets."""
    theirs = pools[0].alike
    values, actors = len(theirs.weights), sum(numbers)
    throws = comb(theirs.size + values, values)
    steps = values * comb(theirs.size + 3, 3)
    starts = max(_likely_starts(pool, theirs) for pool in pools)
    starting = starts * len(numbers) * _EFFORT_OF_A_START
    sets = prod(number + 1 for number in numbers) + 30
    return starting + 3 * throws * actors**2 / 4, starting + (steps + starts) * sets * actors / 4


def _likely_starts(pool: PoolThrows, theirs: AlikeDice) -> int:
    """About how many starts are listed before this pool is down to dice that are alike."""
    if not pool.span:
        return 0
    # A start ends early once it has more dice than the pool can match.
    dice = min(pool.alike.size, theirs.size)
    matched = comb(dice + pool.span - 1, pool.span)
    unmatched = comb(dice + pool.span - 2, pool.span - 1) * (theirs.size - dice)
    values = len(theirs.weights)
    return min(values * (matched + unmatched), comb(theirs.size + values - 1, values - 1))


def by_throws(group: Sequence[AlikeActors], throws: PoolThrows) -> Work[SetChances]:
    theirs = throws.alike

    def for_each_actor(ways: list[int]) -> list[int]:
        return [its for actors, its in zip(group, ways, strict=True) for _ in range(actors.number)]

    def listed(value: int, used: int, ways: int, now: list[WonAndLevel]) -> Iterator[OpposingThrow]:
        if value == 0 or not any(level for _, level in now):
            wins = [
                won + level * actors.wins_on_zeros(used)
                for actors, (won, level) in zip(group, now, strict=True)
            ]
            yield ways * theirs.below(value + 1, used), for_each_actor(wins)
            return
        for count, seats in enumerate(theirs.showings(value, used)):
            if seats and theirs.below(value, used + count):
                steps = (actors.step(value, used, count) for actors in group)
                after = [
                    (won + level * wins, level * stays)
                    for (won, level), (wins, stays) in zip(now, steps, strict=True)
                ]
                yield from listed(value - 1, used + count, ways * seats, after)

    every_throw = chain.from_iterable(starmap(listed, throw_starts(group, throws)))
    actor_outcomes = for_each_actor([actors.outcomes for actors in group])
    faces = len(theirs.weights) - 1
    most_throws = comb(theirs.size + faces - 1, faces - 1)
    return set_chances(every_throw, throws.total, actor_outcomes, most_throws)


def by_sets(group: Sequence[AlikeActors], throws: PoolThrows) -> Work[SetChances]:
    """Works up from the zeros. `from_level[used]` is for sets that are level after so many dice."""
    theirs, values = throws.alike, len(throws.alike.weights)
    sets = list(product(*(range(actors.number + 1) for actors in group)))
    starts_at: list[list[ThrowStart]] = [[] for _ in range(values)]
    for start in throw_starts(group, throws):
        starts_at[start.value].append(start)
        yield None
    from_level: list[_WaysBySet] = []
    for used in range(theirs.size + 1):
        zeros, wins = theirs.below(1, used), [actors.wins_on_zeros(used) for actors in group]
        from_level.append([zeros * prod(map(pow, wins, sizes)) for sizes in sets])
    all_win = [0] * len(sets)
    for value in range(values):
        if value:
            # Each entry is made from itself and later ones, so it can be replaced as we go.
            for used in range(theirs.size + 1):
                summed = [0] * len(sets)
                for count, seats in enumerate(theirs.showings(value, used)):
                    if seats:
                        steps = [actors.step(value, used, count) for actors in group]
                        stepped = _stepped(from_level[used + count], group, steps)
                        summed = _plus(summed, seats, stepped)
                        yield value / values
                from_level[used] = summed
        for start in starts_at[value]:
            stepped = _stepped(from_level[start.used], group, start.actors)
            all_win = _plus(all_win, start.ways, stepped)
            yield value / values
    by_size = [0] * (sum(actors.number for actors in group) + 1)
    for sizes, ways in zip(sets, all_win, strict=True):
        by_size[sum(sizes)] += ways * prod(
            comb(actors.number, size) * actors.outcomes ** (actors.number - size)
            for actors, size in zip(group, sizes, strict=True)
        )
    outcomes = throws.total * prod(actors.outcomes**actors.number for actors in group)
    return [Fraction(ways, outcomes) for ways in by_size]


def _plus(so_far: _WaysBySet, times: int, more: _WaysBySet) -> _WaysBySet:
    return [had + times * ways for had, ways in zip(so_far, more, strict=True)]


def _stepped(
    ways: _WaysBySet, group: Sequence[AlikeActors], steps: list[WonAndLevel]
) -> _WaysBySet:
    """Each actor of a set either wins at this value, or stays in the set that goes on."""
    for actors, (wins, stays) in zip(group, steps, strict=True):
        width = len(ways) // (actors.number + 1)
        blocks = [ways[start : start + width] for start in range(0, len(ways), width)]
        for first in range(actors.number):  # As in Pascal's triangle, an actor at a time.
            for size in range(actors.number, first, -1):
                blocks[size] = [
                    wins * without + stays * within
                    for without, within in zip(blocks[size - 1], blocks[size], strict=True)
                ]
        # Interleaved, this pool's count comes to vary fastest, and the next one's slowest.
        ways = list(chain.from_iterable(zip(*blocks, strict=True)))
    return ways
