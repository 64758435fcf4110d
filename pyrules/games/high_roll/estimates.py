"""Close estimates of High Roll's margins, for a forecast that has hundreds of contests to weigh.

Both pools are read together from the top value down, in floats. Few throws stay level for long,
so the ways of being level soon become rare, and then a few of them stand for the rest.
"""

from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from pyrules.core.side import Side
from pyrules.games.high_roll import counting, throws
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import gets_bonus_dice
from pyrules.games.high_roll.throws import Case, OneDieChanged

_RARE_FOR_EACH_DIE = 2e-5
"""Merging what is rarer than this moves a chance by about a tenth of a point at most.

The more dice there are, the more alike are the ways of being level, and the more can be merged.
"""
_FAINT = 2e-6
"""A single step that is rarer than this is not followed at all."""
_NEGLIGIBLE = 1e-6
_LONGEST_CHAIN = 12


class _Count(NamedTuple):
    """One number of times for a value to be read, with each `_Rest` that this may leave."""

    rests: list[tuple["_Rest", float]]
    more: float
    """The chance that the value is read more often than this."""


class _Rest:
    """The dice of a pool that are not yet read, with none above `value`, in any of some cases."""

    def __init__(self, cases: tuple[Case, ...], value: int, chains: bool) -> None:
        self._cases, self._value, self._chains = cases, value, chains
        self.is_empty = cases[0].size == 0
        self._total = self._below(value + 1)

    def _below(self, value: int) -> int:
        return sum(case.below(value, 0) for case in self._cases)

    @cached_property
    def bests(self) -> list[tuple[int, float]]:
        """The chance of each best value. With no die left, it is 0."""
        ways = counting.differences([self._below(best + 1) for best in range(self._value + 1)])
        chances = enumerate(count / self._total for count in ways)
        return [(best, chance) for best, chance in chances if chance > _NEGLIGIBLE]

    @cached_property
    def counts(self) -> list[_Count]:
        """By how often the value is read."""
        value, rests = self._value, defaultdict[int, list[tuple[_Rest, float]]](list)
        # The cases whose highest face is still to come are kept together, or they would be many.
        later = tuple(case for case in self._cases if _is_still_to_come(case, value))
        if later:
            rest = _rest(later, value - 1, False)
            rests[0].append((rest, rest._total / self._total))
        for case in (case for case in self._cases if case not in later):
            after, left = case.after(value), case.below(value + 1, 0) / self._total
            for count, seats in enumerate(case.showings(value, 0)):
                if left < _NEGLIGIBLE:
                    break
                chance = seats * after.below(value, count) / self._total if seats else 0
                left -= chance
                if chance > _NEGLIGIBLE:
                    rest = _rest((after._replace(size=case.size - count),), value - 1, False)
                    rests[count].append((rest, chance))
        if self._chains:
            self._add_bonus_dice(rests)
        rows = [rests[count] for count in range(max(rests) + 1)]
        chances = [sum(chance for _, chance in row) for row in rows]
        more = list(accumulate(chances[:0:-1], initial=0.0))[::-1]
        return list(map(_Count, rows, more))

    @cached_property
    def likeliest(self) -> list[tuple[float, int, "_Rest"]]:
        """The chance of each count and rest, with the likeliest first."""
        chances = [
            (chance, count, rest)
            for count, row in enumerate(self.counts)
            for rest, chance in row.rests
        ]
        return sorted(chances, key=lambda found: -found[0])

    @cached_property
    def tops(self) -> list[float]:
        """A whole pool's chance of each merged top value: a best die short of a six, or 6, 7, …"""
        sixes = [sum(chance for _, chance in count.rests) for count in self.counts]
        tops = [0.0] * self._value + sixes[1:]
        for rest, chance in self.counts[0].rests:
            for best, share in rest.bests:
                tops[best] += chance * share
        return tops

    def _add_bonus_dice(self, rests: dict[int, list[tuple["_Rest", float]]]) -> None:
        top, dice = self._value, self._cases[0].size
        if all_sixes := sum(chance for _, chance in rests.pop(dice, ())):
            last_die = _rest((throws.last_bonus_die(top),), top - 1, False)
            for more in range(_LONGEST_CHAIN):
                rests[dice + more] = [(last_die, all_sixes * (top - 1) / top ** (more + 1))]


_rest = lru_cache(maxsize=8192)(_Rest)
_Level = dict[tuple[_Rest, _Rest], float]
"""The chance of each way to be level: what is left of the winner's dice and of the loser's."""


def _is_still_to_come(case: Case, value: int) -> bool:
    return isinstance(case, OneDieChanged) and case.face is not None and case.after(value) == case


@lru_cache(maxsize=4096)  # Making a scene fair forecasts the same fighters again and again.
def estimate_margins(game: HighRoll, winner: Side, loser: Side) -> dict[int, float]:
    """The chance of winning outright by each margin that is not negligible."""
    top, margins = game.sides, defaultdict[int, float](float)
    level = {(_whole_pool(game, winner), _whole_pool(game, loser)): 1.0}
    for value in range(top, 0, -1):
        merges = value == top and game.sixes != "off"
        still_level = defaultdict[tuple[_Rest, _Rest], float](float)
        beaten = defaultdict[_Rest, float](float)
        for (ours, theirs), so_far in level.items():
            if merges:
                _add_more_sixes(margins, ours, theirs, top)
            our_counts, faint = ours.counts, _FAINT / so_far
            for chance, count, their_rest in theirs.likeliest:
                if chance < faint:
                    break
                chance *= so_far
                if count < len(our_counts):
                    our_rests, more = our_counts[count]
                    beaten[their_rest] += chance * more
                    for our_rest, our_chance in our_rests:
                        still_level[our_rest, their_rest] += chance * our_chance
        for rest, chance in beaten.items():
            if not (merges or (rest.is_empty and game.leftover == "tie")) and chance > _NEGLIGIBLE:
                for best, share in rest.bests:
                    margins[value - best] += chance * share
        level = _thinned(still_level, _RARE_FOR_EACH_DIE * max(min(winner.level, loser.level), 1))
    return margins


def _thinned(level: _Level, rare: float) -> _Level:
    """Each rare way hands its chance on to the next, until together they are worth following."""
    kept, carried = {}, 0.0
    for rests, chance in level.items():
        carried += chance
        if carried > rare:
            kept[rests], carried = carried, 0.0
    if carried > _FAINT:
        likeliest = max(level, key=level.__getitem__)
        kept[likeliest] = kept.get(likeliest, 0) + carried
    return kept


@lru_cache(maxsize=256)
def _whole_pool(game: HighRoll, pool: Side) -> _Rest:
    cases = throws.all_throws(pool, game.sides, game.modifiers).cases
    return _rest(tuple(cases), game.sides, gets_bonus_dice(pool, game.sixes))


def _add_more_sixes(margins: dict[int, float], ours: _Rest, theirs: _Rest, top: int) -> None:
    """Add the wins on the merged top value."""
    with_a_six = [0.0] * top + ours.tops[top:]
    lowest = next(value for value, chance in enumerate(theirs.tops) if chance)
    for margin in range(1, len(with_a_six) - lowest):
        margins[margin] += sum(map(mul, with_a_six[lowest + margin :], theirs.tops[lowest:]))
