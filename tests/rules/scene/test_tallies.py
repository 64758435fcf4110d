"""Sums and draws for many fights at once, against the same for one fight at a time."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from pyrules.combat.harm import Harm
from pyrules.scene.forecast.decks import CARDS, Dealer
from pyrules.scene.forecast.lineup import Amounts
from pyrules.scene.forecast.tallies import add_one, by_number, subtract

SIZE = 300
EVERY_FIGHT = 2**SIZE - 1


def tally(numbers):
    digits = range(max(numbers).bit_length())
    return [sum((it >> digit & 1) << at for at, it in enumerate(numbers)) for digit in digits]


def numbers_in(found):
    groups = by_number(found, EVERY_FIGHT)
    return [next(number for number, fights in groups if fights >> at & 1) for at in range(SIZE)]


@pytest.mark.parametrize("largest", [1, 6, 100])
def test_sums_touch_only_the_fights_that_are_named(largest):
    rng = Random(largest)
    had, taken = rng.choices(range(128), k=SIZE), rng.choices(range(largest + 1), k=SIZE)
    fights, more, less = rng.getrandbits(SIZE), tally(had), tally(had)
    add_one(more, fights)
    below = subtract(less, tally(taken), fights)
    left = [it - taken[at] * (fights >> at & 1) for at, it in enumerate(had)]
    assert numbers_in(more) == [it + (fights >> at & 1) for at, it in enumerate(had)]
    assert numbers_in(less) == [it % 128 for it in left]
    assert below == sum((it < 0) << at for at, it in enumerate(left))


def test_a_deck_has_each_amount_in_proportion_even_one_rarer_than_a_card():
    rare = Fraction(1, 4 * CARDS)
    amounts = Amounts(Harm(Fraction(1, 3), (Fraction(1, 7), Fraction(0), rare)))
    dealer, dealt, decks = Dealer(""), Counter(), 400
    for _ in range(decks):
        dealer.make_new_decks()
        dealer.cut()
        for amount, fights in by_number(dealer.deal(amounts), 2**CARDS - 1):
            dealt[amount] += fights.bit_count() / (decks * CARDS)
    assert [dealt[0], dealt[1], dealt[4]] == pytest.approx([2 / 3, 1 / 7, 4 / 21 - rare], rel=1e-4)
    assert (dealt[2], dealt[3]) == (0, pytest.approx(float(rare), rel=0.3))


def test_two_turns_that_are_near_each_other_are_never_dealt_alike():
    amounts, dealer, deals = Amounts(Harm(Fraction(1, 2), ())), Dealer(""), []
    for _ in range(2000):
        dealer.cut()
        deals.append(dealer.deal(amounts)[0] & EVERY_FIGHT)
        assert deals[-1] not in deals[-50:-1]
