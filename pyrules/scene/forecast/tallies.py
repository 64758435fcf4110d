"""Arithmetic on one number for each of thousands of fights, all at once.

A set of fights is an integer, in which each fight has one bit. A tally is a list of such sets: the
fights whose number has its 1s digit set in binary, then those with the 2s digit, the 4s, and so on.
So one `&` or `^` does a step of a sum for every fight, hundreds of times sooner than a loop would.
"""

from itertools import zip_longest

Fights = int
Tally = list[Fights]


def without(fights: Fights, others: Fights) -> Fights:
    """This is `fights & ~others`, which is slow since Python must copy a negative number."""
    return fights ^ (fights & others)


def tally_of(number: int, fights: Fights, digits: int) -> Tally:
    """The number in these fights, and 0 in the rest."""
    return [fights if number >> digit & 1 else 0 for digit in range(digits)]


def chosen(fights: Fights, there: Tally, elsewhere: Tally) -> Tally:
    """The numbers of one tally in these fights, and those of another in the rest."""
    pairs = zip_longest(there, elsewhere, fillvalue=0)
    return [(one & fights) | without(other, fights) for one, other in pairs]


def add_one(tally: Tally, fights: Fights) -> None:
    """Add 1 in these fights. The tally gains a digit when it needs one."""
    carry = fights
    for place, digit in enumerate(tally):
        tally[place] = digit ^ carry
        carry &= digit
        if not carry:
            return
    if carry:
        tally.append(carry)


def subtract(tally: Tally, amounts: Tally, fights: Fights) -> Fights:
    """Take the amounts away in these fights, and give those in which that went below 0.

    There the number wraps round, and means nothing. `amounts` has no more digits than the tally.
    """
    borrow = 0
    for place, amount in enumerate(amounts):
        taken = amount & fights
        flipped = taken ^ borrow
        digit = tally[place] = tally[place] ^ flipped
        # A digit borrows if it had 2 taken from it, or if taking 1 turned it from 0 to 1.
        borrow = (taken & borrow) | (flipped & digit)
    for place in range(len(amounts), len(tally)):
        if not borrow:
            break
        tally[place] ^= borrow
        borrow &= tally[place]
    return borrow


def by_number(tally: Tally, fights: Fights) -> list[tuple[int, Fights]]:
    """Each number that comes up in these fights, with the fights that have it."""
    groups = [(0, fights)] if fights else []
    for place, digit in enumerate(tally):
        before, groups = groups, []
        for number, group in before:
            if ones := group & digit:
                groups.append((number + 2**place, ones))
            if ones != group:
                groups.append((number, group ^ ones))
    return groups
