"""The wins of one large contest in which both pools have only plain dice left to seat.

A race counts the ways for our dice to show the deciding value more often than theirs, with none of
theirs between it and the limit. It follows in a few steps from the race with one die fewer a side,
so the work grows only in step with the pools, where that of `leads.py` grows with their square.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from operator import mul

from pyrules.core.work import Work, remembered
from pyrules.games.high_roll.counting import binomials
from pyrules.games.high_roll.highest_modifier.level import (
    Endings,
    Pairing,
    Polynomial,
    expanded,
    meetings,
)

_Race = tuple[int, ...]
"""The wins for each ending, then the draws for each, and then the wins by just one die."""


def wins(pairing: Pairing, endings: Endings, ours: int, theirs: int) -> Work[int]:
    """The doubled wins of so many dice."""
    total = 0
    for (our_unread, their_unread), by_pairs in (yield from _factors(pairing, endings)).items():
        races = _races(endings, ours - our_unread, theirs - their_unread)
        seats = map(mul, binomials(ours)[our_unread:], binomials(theirs)[their_unread:])
        for ways, factors, race in zip(seats, by_pairs, reversed(races), strict=False):
            total += ways * sum(map(mul, factors, race))
        yield None
    return total


@remembered(8)
def _factors(
    pairing: Pairing, endings: Endings
) -> Work[dict[tuple[int, int], list[tuple[int, ...]]]]:
    """By each pool's unread dice and then by pairs, the ways to come to each count of a race."""
    terms: dict[tuple[int, int], dict[int, Polynomial]] = defaultdict(lambda: defaultdict(Counter))
    for place, (value, limit) in enumerate(endings):
        for (ours, theirs), level in meetings(pairing, value)[1].items():
            if theirs is not None and limit < theirs < value:
                continue
            counts = terms[ours is not None, theirs is not None]
            # A head start of one die turns our draws into wins, or our wins by one into draws.
            head_start = (ours == value) - (theirs == value)
            for term, ways in level:
                counts[place][term] += ways
                if head_start == 1:
                    counts[place + len(endings)][term] += ways
                elif head_start == -1:
                    counts[place + 2 * len(endings)][term] -= ways
    factors = {}
    for unread, counts in terms.items():
        columns = []
        for place in range(max(counts) + 1):
            columns.append(expanded(tuple(counts[place].items()), 2 - sum(unread), pairing.depth))
            yield None
        factors[unread] = list(zip(*columns, strict=True))
    return factors


@lru_cache(maxsize=4)
def _races(endings: Endings, ours: int, theirs: int) -> list[_Race]:
    """The races up to that of these pools, by a die on each side, from where one is empty."""
    pairs = min(ours, theirs)
    start = ours - pairs, theirs - pairs
    by_ending = [_race(value, max(limit, 0), *start, pairs) for value, limit in endings]
    wins, draws, by_one = zip(*by_ending, strict=True)
    return list(zip(*wins, *draws, *by_one, strict=True))


def _race(
    value: int, their_lower: int, ours: int, theirs: int, pairs: int
) -> Iterator[tuple[int, ...]]:
    """One ending's wins, its draws and its wins by one, as so many pairs of dice are added."""
    our_lower = value - 1
    wins, draws = value**ours - our_lower**ours, our_lower**ours * their_lower**theirs
    by_one = ours * our_lower ** max(ours - 1, 0)
    races = [(wins, draws, by_one)]
    for _ in range(pairs):
        ours, theirs = ours + 1, theirs + 1
        # They take their new die first. Moving a die that shows the value from one pool to the
        # other matches the throws that are one ahead with those that are one behind.
        one_behind = (draws + our_lower * by_one) * theirs // ours
        wins, draws = (their_lower + 1) * wins - by_one, their_lower * draws + by_one
        by_one = (draws + their_lower * one_behind) * ours // (theirs + 1)
        wins, draws = value * wins + draws, our_lower * draws + one_behind
        races.append((wins, draws, by_one))
    return zip(*races, strict=True)
