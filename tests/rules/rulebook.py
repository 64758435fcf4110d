"""High Roll's odds straight from docs/rules.md, with no code from pyrules.

Every reading of a pool is listed. Readings that start alike are then paired off together, which
reaches pools far too large to compare throw by throw.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

LONGEST_CHAIN = 40


def readings(dice, modifier, sixes, top):
    """The ways to read each row of values, high to low, and the ways there are in all."""
    change = modifier - (dice == 0)
    faces_worth = Counter(min(max(face + change, 0), top) for face in range(1, top + 1))
    thrown, ways_of = max(dice, 1), Counter()
    for values in combinations_with_replacement(sorted(faces_worth, reverse=True), thrown):
        orders = factorial(thrown) // prod(map(factorial, Counter(values).values()))
        ways, count = orders * prod(faces_worth[value] for value in values), values.count(top)
        if sixes == "full" and dice and count == thrown:
            for more in range(LONGEST_CHAIN):
                for last in range(1, top):
                    ways_of[top - 1 + count + more, last] += ways * top ** (
                        LONGEST_CHAIN - more - 1
                    )
        else:
            merged = (top - 1 + count, *values[count:]) if count and sixes != "off" else values
            ways_of[merged] += ways * top**LONGEST_CHAIN
    return list(ways_of.items()), top ** (thrown + LONGEST_CHAIN)


def balances(actor, opponent, sixes, leftover, top=6):
    """The chance of each Balance, with losses negative. A pool is (dice, modifier)."""
    ours, our_total = readings(*actor, sixes, top)
    theirs, their_total = readings(*opponent, sixes, top)
    found = Counter()

    def by_value_at(place, rows):
        grouped = defaultdict(list)
        for row in rows:
            grouped[row[0][place] if place < len(row[0]) else None].append(row)
        return [(value, rows, sum(ways for _, ways in rows)) for value, rows in grouped.items()]

    def pair_off(ours, theirs, place):
        their_groups = by_value_at(place, theirs)
        for our_value, our_rows, our_ways in by_value_at(place, ours):
            for their_value, their_rows, their_ways in their_groups:
                has_run_out = None in (our_value, their_value)
                if our_value == their_value and not has_run_out:
                    pair_off(our_rows, their_rows, place + 1)
                elif has_run_out and leftover == "tie":
                    found[0] += our_ways * their_ways
                else:
                    found[(our_value or 0) - (their_value or 0)] += our_ways * their_ways

    pair_off(ours, theirs, 0)
    return Counter({key: Fraction(ways, our_total * their_total) for key, ways in found.items()})
