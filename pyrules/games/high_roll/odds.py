"""High Roll's exact odds, by counting. docs/odds.md derives each step."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from operator import mul, sub

from pyrules.core.distribution import Distribution, counted_out
from pyrules.core.side import Side
from pyrules.core.work import Work, remembered
from pyrules.games.high_roll import counting, highest_modifier, throws
from pyrules.games.high_roll.rules import changes_one_die, dice_in, gets_bonus_dice

_SHARED_DEPTHS = (counting.EVERYDAY, 30, 60, 100)


class _PoolCounts:
    """One side's counts. A pool that can chain has them scaled by `unit`, to stay whole."""

    def __init__(self, side: Side, sixes: str, top: int, modifiers: str, reach: int) -> None:
        self.side, self.top = side, top
        self.throws = throws.all_throws(side, top, modifiers)
        self.is_alike = not changes_one_die(side, modifiers)
        self.dice = dice_in(side)
        self.weights = counting.weights_of(side, top)
        self.sixes = list(throws.six_counts(side, top, modifiers))
        self.chains = gets_bonus_dice(side, sixes) and self.sixes[-1] > 0
        self.unit = 1
        if self.chains:
            # All sixes goes on to 0, 1, 2, … more, each `top` times rarer, as far as any sum looks.
            depth = reach + top
            self.unit = top**depth
            all_sixes = self.sixes.pop()
            self.sixes = [ways * self.unit for ways in self.sixes]
            self.sixes += [all_sixes * (top - 1) * top**left for left in reversed(range(depth))]
        # Throws by their merged top value: a best die short of a six, or 6, 7, 8, …
        best = throws.best_die(side, top, modifiers)
        self.tops = [ways * self.unit for ways in best] + self.sixes[1:]

    def ends_on_bonus(self, sixes: int) -> bool:
        return self.chains and sixes >= self.dice

    def seats(self, sixes: int) -> int:
        """Ways to throw that many sixes, leaving the other dice open."""
        ways = counting.binomials(self.dice)[sixes]
        return int(ways * self.weights[-1] ** sixes * self.unit)

    def cases(self, sixes: int) -> throws.Cases:
        """What is left to pair off once that many sixes are read, and the ways to come to it."""
        if self.ends_on_bonus(sixes):
            bonus = throws.last_bonus_die(self.top)._replace(size=sixes + 1)
            return {bonus: self.sixes[sixes] // (self.top - 1)}
        left = throws.having_shown(self.throws.cases, self.top, 0, sixes)
        return {case: ways * self.unit for case, ways in left.items()}


_pool_counts = lru_cache(maxsize=128)(_PoolCounts)  # Each serves many match-ups.


def count_wins(
    ours: Side, theirs: Side, sixes: str, leftover: str, top: int, modifiers: str
) -> Work[Fraction]:
    """The chance that we win outright."""
    wins = yield from count_margins(ours, theirs, sixes, leftover, top, modifiers, lumped=True)
    return wins.chance


@remembered(1024)
def count_margins(
    ours: Side,
    theirs: Side,
    sixes: str,
    leftover: str,
    top: int,
    modifiers: str,
    lumped: bool = False,
) -> Work[Distribution]:
    """One side's wins, which are also the losses of the same contest the other way round.

    Where they are `lumped`, many are put down to a margin of 1, so that only their total is right.
    """
    largest = max(dice_in(ours), dice_in(theirs))
    reach = largest if sixes == "full" else 0
    winner, loser = (_pool_counts(side, sixes, top, modifiers, reach) for side in (ours, theirs))
    # On d6s, two chains go on together 1 time in 36, so their series sums to 36/35 of its start.
    series = top * top - 1 if winner.chains or loser.chains else 1
    ways = [0] * (winner.dice + top)
    highest_paired = top if sixes == "off" else top - 1
    if winner.is_alike and loser.is_alike:
        # The contests of a table share a depth or two, and so each pool's leads.
        pairs = min(winner.dice, loser.dice)
        depth = next((shared for shared in _SHARED_DEPTHS if pairs <= shared), pairs)
        leads = yield from counting.leads(winner.dice, winner.weights, loser.weights, depth)
        _add_pairing_off(ways, leads[: highest_paired + 1], winner, loser, leftover, lumped)
        if series > 1:
            _add_bonus_die(ways, winner, loser, leftover)
    else:
        starts = _level_starts(winner, loser, sixes)
        yield from highest_modifier.add_pairing_off(ways, starts, highest_paired, leftover)
    if largest > counting.EVERYDAY:
        yield None
    if sixes != "off":
        _add_more_sixes(ways, winner, loser, largest, lumped)
    if series > 1:
        ways = [count * series for count in ways]
    if winner.chains and loser.chains:
        _add_both_chaining(ways, winner, loser, largest)
    outcomes = top ** (winner.dice + loser.dice) * winner.unit * loser.unit * series
    return counted_out(ways, outcomes, period=1 if winner.chains else 0, shrink=top)


def _level_starts(
    winner: _PoolCounts, loser: _PoolCounts, sixes: str
) -> Iterator[highest_modifier.LevelStart]:
    """Each way for the sixes to cancel, but for two last bonus dice, which are summed apart."""
    for count in range(1 if sixes == "off" else max(winner.dice, loser.dice) + 1):
        if winner.ends_on_bonus(count) and loser.ends_on_bonus(count):
            continue
        ours, theirs = (
            pool.throws.cases if sixes == "off" else pool.cases(count) for pool in (winner, loser)
        )
        for our_case, their_case in product(ours, theirs):
            yield our_case, their_case, count, ours[our_case] * theirs[their_case]


def _add_pairing_off(
    ways: list[int],
    leads: list[list[int]],
    winner: _PoolCounts,
    loser: _PoolCounts,
    leftover: str,
    lumped: bool,
) -> None:
    """Wins where pairs cancel until an ordinary die beats a lower one, or no die at all."""
    remainders = counting.remainders(loser.side, loser.top, leftover == "wins", lumped)
    unit = winner.unit * loser.unit
    for value, lead in enumerate(leads[1:], 1):
        for beaten in range(value - 1 if lumped else 0, value):
            ways[value - beaten] += unit * sum(map(mul, lead, remainders[beaten]))
    if loser.chains and leftover == "wins" and winner.dice > loser.dice:
        # A loser with nothing but sixes has not run out of dice: it has a bonus die.
        matched = winner.seats(loser.dice) * loser.seats(loser.dice)
        best = counting.best_die(winner.weights, winner.dice - loser.dice)
        for value in range(1, winner.top):
            ways[value] -= matched * best[value]


def _add_more_sixes(
    ways: list[int], winner: _PoolCounts, loser: _PoolCounts, largest: int, lumped: bool
) -> None:
    """Wins on the merged top value."""
    # From `largest` sixes on, two chains are summed as a series instead.
    both_chain = winner.chains and loser.chains
    theirs = loser.tops[: loser.top + largest - 1] if both_chain else loser.tops
    with_a_six = [0] * winner.top + winner.sixes[1:]
    last = len(ways) - 1  # A chain's tail repeats this one, so it is never lumped.
    for margin in range(last if lumped else 1, len(ways)):
        ways[margin] += sum(map(mul, with_a_six[margin:], theirs))
    if lumped:
        up_to = list(accumulate(with_a_six + [0] * (len(theirs) + last)))
        ways[1] += sum(map(mul, map(sub, up_to[last - 1 :], up_to), theirs))


def _add_bonus_die(ways: list[int], winner: _PoolCounts, loser: _PoolCounts, leftover: str) -> None:
    """Wins where the sixes cancel and just one side's next die is its last bonus die."""
    top = winner.top
    # Throws by the best ordinary die that meets the winner's bonus die, and the loser's.
    against_ours, against_theirs = [0] * top, [0] * top
    for sixes in range(min(winner.dice, loser.dice), max(winner.dice, loser.dice) + 1):
        if winner.ends_on_bonus(sixes) == loser.ends_on_bonus(sixes):
            continue
        bonus, other = (winner, loser) if winner.ends_on_bonus(sixes) else (loser, winner)
        left = other.dice - sixes
        if left < 0 or (left == 0 and leftover == "tie"):
            continue
        each_face = bonus.sixes[sixes] // (top - 1) * other.seats(sixes)
        met = against_ours if bonus is winner else against_theirs
        for value, count in enumerate(counting.best_die(other.weights, left)):
            met[value] += each_face * count
        if other is winner and leftover == "wins" and left > 1:
            # The bonus die cancels the best die, and the second best is left over.
            second = counting.second_best_die(other.weights, left)
            for value in range(1, top):
                ways[value] += each_face * second[value]
    for margin in range(1, top):
        # One face of the bonus die gives this margin, if the other die leaves room for it.
        ways[margin] += sum(against_ours[: top - margin]) + sum(against_theirs[margin + 1 :])


def _add_both_chaining(
    ways: list[int], winner: _PoolCounts, loser: _PoolCounts, largest: int
) -> None:
    """Wins where both sides have `largest` sixes or more: a geometric series, summed whole."""
    last_faces = winner.top - 1
    theirs = loser.sixes[largest] * winner.top**2
    for margin in range(1, len(ways)):
        ways[margin] += winner.sixes[largest + margin] * theirs
    # With equal sixes, the two last bonus dice meet.
    each_pair = winner.sixes[largest] * theirs // last_faces**2
    for margin in range(1, last_faces):
        ways[margin] += each_pair * (last_faces - margin)
