"""Estimates how a scene will end, by playing it out many times."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from pyrules.core.work import Work, in_turn
from pyrules.scene.forecast.decks import Dealer
from pyrules.scene.forecast.lineup import Figures, Lineup
from pyrules.scene.forecast.playthroughs import Playthroughs, stalemates
from pyrules.scene.forecast.tallies import Fights, Tally, add_one, by_number, without
from pyrules.scene.state import SceneState

FULL_SAMPLE = 12_000
"""Enough for an error under 1 point, at 95%, whatever the chance."""
_SMALL_SAMPLE, _SMALL_BLOWS = 60, 2_000_000
"""So few fights are quicker to work on, and so can be followed further."""
_BLOWS_A_HARM = 25
"""Counting the harm of one pairing takes about as long as this many."""
_ROUNDS_A_DECK = 32
_STALEMATE_CHECKS = frozenset(2**power for power in range(5, 14))
"""The rounds before which the fights are checked, since a check takes as long as three rounds."""
_Z = 1.96
"""Standard errors either way, for 95%."""


@dataclass
class Budget:
    """The work that one question may still take, counted in turns worked out for one target."""

    blows: int = 400_000

    @property
    def is_spent(self) -> bool:
        return self.blows <= 0


def sampling_error(share: float, fights: float) -> float:
    """To the far end of Wilson's interval, which is never 0 even where every fight was won."""
    spread = _Z * sqrt(fights * share * (1 - share) + _Z**2 / 4)
    return (spread + _Z**2 * abs(share - 0.5)) / (fights + _Z**2)


def sampled(lineup: Lineup, later: Sequence[SceneState], budget: Budget | None) -> Work[Figures]:
    """The same lineup gives the same figures. Fights that outlast the budget are given up.

    With no `budget` to keep to, fights that are far too long are played again in a small sample.
    """
    allowed = budget or Budget()
    sample = _Sample(lineup, later, FULL_SAMPLE, allowed)
    _, figures = yield from in_turn(_count_ahead(lineup), sample.figures())
    if not budget and allowed.is_spent and figures.unfinished > sampling_error(0.5, _SMALL_SAMPLE):
        return (yield from _Sample(lineup, later, _SMALL_SAMPLE, Budget(_SMALL_BLOWS)).figures())
    return figures


def stops_at_once(later: int) -> tuple[Fraction, ...]:
    """The stops of a party that cannot get past its first fight, with so many `later` ones."""
    return (Fraction(1), *[Fraction(0)] * later)


def _count_ahead(lineup: Lineup) -> Work[None]:
    """Large pools are slow to count, and doing the likely contests first lets progress show."""
    pairs = [
        (lineup.footings[actor], lineup.footings[enemy])
        for actor, _, heals in lineup.deeds
        for enemy in lineup.enemies(actor)
        if lineup.health[actor] and lineup.health[enemy] and not heals
    ]
    for done, pair in enumerate(pairs, 1):
        yield from lineup.move(*pair)
        yield done / len(pairs)


class _Sample:
    """Many runs through a scene, each of which goes on to the `later` ones while it is won."""

    def __init__(
        self, lineup: Lineup, later: Sequence[SceneState], size: int, budget: Budget
    ) -> None:
        self._lineup, self._later, self._size, self._budget = lineup, later, size, budget
        self._dealer = Dealer(repr((lineup.health, lineup.targets, lineup.first_deeds)))
        self._rounds: Tally = []
        self._stalemates: Fights = 0
        self._unfinished: Fights = 0

    def figures(self) -> Work[Figures]:
        lineup, size, later = self._lineup, self._size, self._later
        self._budget.blows -= _BLOWS_A_HARM * len(lineup.harms)
        if (yield from stalemates(Playthroughs(lineup, 1, self._dealer), lineup.first_deeds)):
            down: list[Fraction | float] = [Fraction(not left) for left in lineup.health[:-1]]
            return Figures(Fraction(0), Fraction(0), None, [0.0], down, stops_at_once(len(later)))
        won = everything = 2**size - 1
        first = last = Playthroughs(lineup, everything, self._dealer)
        stops, party = [0.0] * (len(later) + 1), [0] * len(lineup.party)
        for place in range(len(stops)):
            if place:
                earlier = last
                last = Playthroughs(Lineup(later[place - 1], lineup), won, self._dealer)
                last.follow(earlier, won)
            yield from self._play(last, place)
            stopped = without(won, last.won)
            won ^= stopped
            stops[place] = stopped.bit_count() / size
            for ally in lineup.party:
                party[ally] |= last.standing[ally] & stopped
            if not won:
                break
        survivals = [party[ally] | last.standing[ally] & won for ally in lineup.party]
        survivals += [first.standing[foe] for foe in lineup.foes]
        decided = everything ^ self._stalemates ^ self._unfinished
        lengths = {count: each.bit_count() for count, each in by_number(self._rounds, decided)}
        all_rounds = sum(count * fights for count, fights in lengths.items())
        return Figures(
            party_wins=won.bit_count() / size,
            foes_win=(decided ^ won).bit_count() / size,
            mean_rounds=all_rounds / decided.bit_count() if decided else None,
            rounds=[lengths.get(count, 0) / size for count in range(max(lengths, default=0) + 1)],
            falls=[1 - survived.bit_count() / size for survived in survivals],
            stops=tuple(stops),
            fights=size,
            unfinished=self._unfinished.bit_count() / size,
        )

    def _play(self, fights: Playthroughs, place: int) -> Work[None]:
        """Until each is over, is found to be a stalemate, or has had all the rounds that it may."""
        lineup, deeds = fights.lineup, fights.lineup.first_deeds
        for past in range(lineup.rounds_left):
            if past in _STALEMATE_CHECKS:
                stuck = yield from stalemates(fights, deeds)
                self._stalemates |= stuck
                fights.going ^= stuck
            if not fights.going or self._budget.is_spent:
                break
            if past % _ROUNDS_A_DECK == 0:
                self._dealer.make_new_decks()
            add_one(self._rounds, fights.going)
            self._budget.blows -= yield from fights.play_round(deeds, past < lineup.bonus_rounds)
            deeds = lineup.deeds
            yield (place + 1 - fights.going.bit_count() / self._size) / (len(self._later) + 1)
        self._unfinished |= fights.going
