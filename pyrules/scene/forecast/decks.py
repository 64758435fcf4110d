"""Draws what a turn does in thousands of fights at once, by dealing from a shuffled deck.

A turn's deck has cards for each amount, in proportion to its exact chance. Each time that the turn
is taken, the deck is cut at random, and every fight is dealt one card. So to any one fight, each
card is a fresh draw. A chance is rounded up or down at random to a whole number of cards, and a
long fight gets new decks as it goes on, so that even a rare amount comes up as often as it should.
"""

from collections import deque
from functools import cache
from random import Random

from pyrules.scene.forecast.lineup import Amounts
from pyrules.scene.forecast.tallies import Fights, Tally

_DIGITS = 14
CARDS = 2**_DIGITS
"""A sample can have up to this many fights."""
_EVERY_PLACE: Fights = 2 ** (2 * CARDS) - 1
"""A deck is laid out twice over, so that a deal can run on past its end."""
_CUTS_REMEMBERED = 64
"""Two turns with one cut would go alike in every fight, which can sway a short scene by points."""


class Dealer:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random
        self._decks: dict[Amounts, Tally] = {}
        self._dealt: dict[Amounts, Tally] = {}
        self._cuts = deque([0], _CUTS_REMEMBERED)

    def make_new_decks(self) -> None:
        self._decks = {}

    def cut(self) -> None:
        """Begin a turn. A fight uses only one of its deals, so they can all share the cut."""
        while (cut := int(self._random() * CARDS)) in self._cuts:
            continue
        self._cuts.append(cut)
        self._dealt = {}

    def deal(self, amounts: Amounts) -> Tally:
        if amounts not in self._dealt:
            if amounts not in self._decks:
                self._decks[amounts] = _deck(amounts, rounding=self._random())
            self._dealt[amounts] = [digit >> self._cuts[-1] for digit in self._decks[amounts]]
        return self._dealt[amounts]


def _deck(amounts: Amounts, rounding: float) -> Tally:
    """The cards are numbered in order of amount, and each lies where the shuffle put its number."""
    deck, filled, count = [0] * amounts.most.bit_length(), 0, 0
    for amount, at_most in enumerate([*amounts.thresholds[: amounts.most], 1.0]):
        before, count = count, int(at_most * CARDS + rounding)
        if count > before:
            places = _places_of_first(count) ^ filled
            filled |= places
            for digit in range(len(deck)):
                if amount >> digit & 1:
                    deck[digit] |= places
    return deck


def _places_of_first(count: int) -> Fights:
    """Where the cards lie whose numbers are below `count`. It compares from the lowest digit up."""
    if count >= CARDS:
        return _EVERY_PLACE
    below = 0
    for digit, zeros in enumerate(_shuffled()):
        below = below | zeros if count >> digit & 1 else below & zeros
    return below


@cache
def _shuffled() -> list[Fights]:
    """For each binary digit, the places of the cards whose numbers have a 0 there."""
    numbers = [f"{number:0{_DIGITS}b}" for number in range(CARDS)]
    Random(0).shuffle(numbers)
    written = "".join(numbers) * 2
    return [int(written[digit::_DIGITS], 2) ^ _EVERY_PLACE for digit in reversed(range(_DIGITS))]
