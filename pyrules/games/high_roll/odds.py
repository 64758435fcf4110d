"""High Roll's exact odds, by counting one side's wins and then the other's.

A throw wins with more sixes, or else by pairing off, where equal sixes cancel as any pairs do.
A throw of all sixes goes on to bonus dice. Its last one may then meet an ordinary die of the other
side, or both sides may go on, and each further six for both is a term of a geometric series.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import mul, sub

from pyrules.core.distribution import Distribution, counted_out
from pyrules.core.side import Side
from pyrules.core.work import Work, remembered
from pyrules.games.high_roll import counting, throws
from pyrules.games.high_roll.counting import BY_MARGIN, CHANCE, LEAD
from pyrules.games.high_roll.highest_modifier import wins as highest_modifier
from pyrules.games.high_roll.rules import changes_one_die, dice_in, gets_bonus_dice

_LARGEST_TABLE = 101**2
"""A table asks for each count twice, as one contest's wins and as another's losses."""


class _PoolCounts:
    """One side's counts. A pool that can chain has them scaled by `unit`, to stay whole."""

    def __init__(self, side: Side, sixes: str, top: int, modifiers: str, reach: int) -> None:
        self.side, self.top, self.modifiers = side, top, modifiers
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
        self.with_a_six = [0] * top + self.sixes[1:]

    @cached_property
    def over_each_top(self) -> dict[int, list[int]]:
        """By running sums and then by the loser's top value, the throws that win on sixes.

        A chain's tail repeats the last margin of a count, so that one is left out.
        """
        last = self.dice + self.top - 1
        up_to = list(accumulate(self.with_a_six + [0] * last))
        beyond, twice = up_to[last - 1 :], list(accumulate(up_to, initial=0))
        return {
            CHANCE: list(map(sub, beyond, up_to)),
            LEAD: [
                (last - 1) * ways - twice[value + last - 1] + twice[value]
                for value, ways in enumerate(beyond)
            ],
        }

    @cached_property
    def best_dice(self) -> list[list[int]]:
        """`[sixes][value]`: throws with that many sixes or more, by the best of their other dice.

        Each six fewer weighs `top` times more, as it does in the chain that cancels those sixes.
        """
        return self._from_each_count(throws.best_die, others=1)

    @cached_property
    def second_best_dice(self) -> list[list[int]]:
        return self._from_each_count(throws.second_best_die, others=2)

    def _from_each_count(
        self, count: Callable[[Side, int, str, int], Sequence[int]], others: int
    ) -> list[list[int]]:
        rows = [[0] * self.top] * (self.dice + 1)
        for sixes in range(self.dice - others, 0, -1):
            weight = self.top ** (self.dice - sixes)
            throws_by_value = count(self.side, self.top, self.modifiers, sixes)
            rows[sixes] = [
                more + weight * ways
                for more, ways in zip(rows[sixes + 1], throws_by_value, strict=True)
            ]
        return rows


_pool_counts = lru_cache(maxsize=512)(_PoolCounts)  # Each serves many match-ups.


@remembered(_LARGEST_TABLE)
def count_wins(
    ours: Side, theirs: Side, sixes: str, leftover: str, top: int, modifiers: str
) -> Work[Fraction]:
    """The chance that we win outright."""
    return (yield from _count(ours, theirs, sixes, leftover, top, modifiers, CHANCE)).chance


@remembered(_LARGEST_TABLE)
def count_lead(
    ours: Side, theirs: Side, sixes: str, leftover: str, top: int, modifiers: str
) -> Work[Fraction]:
    """Our mean margin over all throws, with 0 for any that we do not win."""
    wins = yield from _count(ours, theirs, sixes, leftover, top, modifiers, LEAD)
    return wins.chance * (wins.mean or 0)


@remembered(1024)
def count_margins(
    ours: Side, theirs: Side, sixes: str, leftover: str, top: int, modifiers: str
) -> Work[Distribution]:
    """One side's wins, which are also the losses of the same contest the other way round."""
    return _count(ours, theirs, sixes, leftover, top, modifiers, BY_MARGIN)


def _count(
    ours: Side, theirs: Side, sixes: str, leftover: str, top: int, modifiers: str, sums: int
) -> Work[Distribution]:
    """With any running `sums`, what they add up to is put down to a margin of 1."""
    largest = max(dice_in(ours), dice_in(theirs))
    reach = counting.rounded_up(largest) if sixes == "full" else 0
    winner, loser = (_pool_counts(side, sixes, top, modifiers, reach) for side in (ours, theirs))
    # On d6s, two chains go on together 1 time in 36, so their series sums to 36/35 of its start.
    series = top * top - 1 if winner.chains or loser.chains else 1
    ways = [0] * (winner.dice + top)
    highest_paired = top if sixes == "off" else top - 1
    if winner.is_alike and loser.is_alike:
        depth = counting.shared_depth(winner.dice, loser.dice)
        leads = yield from counting.leads(winner.dice, winner.weights, loser.weights, depth)
        _add_pairing_off(ways, leads[: highest_paired + 1], loser, leftover, sums)
    else:
        yield from highest_modifier.add_pairing_off(
            ways, ours, theirs, top, highest_paired, leftover, sums
        )
    if series > 1:
        unit = winner.unit * loser.unit
        ways[:top] = [count * unit for count in ways[:top]]
        _add_bonus_die(ways, winner, loser, leftover)
    if largest > counting.EVERYDAY:
        yield None
    if sixes != "off":
        _add_more_sixes(ways, winner, loser, largest, sums)
    if series > 1:
        ways = [count * series for count in ways]
    if winner.chains and loser.chains:
        _add_both_chaining(ways, winner, loser, largest)
    outcomes = top ** (winner.dice + loser.dice) * winner.unit * loser.unit * series
    return counted_out(ways, outcomes, period=1 if winner.chains else 0, shrink=top)


def _add_pairing_off(
    ways: list[int], leads: list[list[int]], loser: _PoolCounts, leftover: str, sums: int
) -> None:
    """Wins where pairs cancel until an ordinary die beats a lower one, or no die at all."""
    remainders = counting.remainders(loser.side, loser.top, leftover == "wins", sums)
    for value, lead in enumerate(leads[1:], 1):
        for beaten in range(value - 1 if sums else 0, value):
            ways[value - beaten] += sum(map(mul, lead, remainders[beaten]))


def _add_more_sixes(
    ways: list[int], winner: _PoolCounts, loser: _PoolCounts, largest: int, sums: int
) -> None:
    """Wins on the merged top value."""
    # From `largest` sixes on, two chains are summed as a series instead.
    both_chain = winner.chains and loser.chains
    theirs = loser.tops[: loser.top + largest - 1] if both_chain else loser.tops
    for margin in range(len(ways) - 1 if sums else 1, len(ways)):
        ways[margin] += sum(map(mul, winner.with_a_six[margin:], theirs))
    if sums:
        ways[1] += sum(map(mul, winner.over_each_top[sums], theirs))


def _add_bonus_die(ways: list[int], winner: _PoolCounts, loser: _PoolCounts, leftover: str) -> None:
    """Wins where the sixes cancel and just one side's next die is its last bonus die."""
    top = winner.top
    bonus, other = (winner, loser) if winner.dice < loser.dice else (loser, winner)
    if winner.dice == loser.dice and winner.chains:
        bonus, other = winner, loser
    if not bonus.chains:
        return
    # Throws by the best ordinary die that meets the bonus die. With no die left, that is a 0.
    each_face = bonus.sixes[other.dice] // (top - 1) * other.unit
    met = [each_face * count for count in other.best_dice[bonus.dice]]
    if leftover == "wins" and not other.chains:
        met[0] += each_face * other.sixes[-1]
    for margin in range(1, top):
        # One face of the bonus die gives this margin, if the other die leaves room for it.
        ways[margin] += sum(met[: top - margin] if bonus is winner else met[margin + 1 :])
    if leftover == "wins" and other is winner:
        # Pairing off takes a loser with nothing but sixes to be out of dice, which it is not.
        all_sixes = throws.six_counts(loser.side, top, loser.modifiers)[-1] * loser.unit
        best = throws.best_die(winner.side, top, winner.modifiers, loser.dice)
        for value in range(1, top):
            ways[value] -= all_sixes * winner.unit * best[value]
            # Its bonus die may cancel the best die, and leave the second best over.
            ways[value] += each_face * winner.second_best_dice[loser.dice][value]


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
