"""High Roll's exact odds, by counting. docs/odds.md derives each step."""

from operator import mul

from pyrules.core.distribution import Distribution
from pyrules.core.odds import Odds
from pyrules.core.sides import Side
from pyrules.core.work import Work, remembered
from pyrules.games.high_roll import counting
from pyrules.games.high_roll.rules import SIX, dice_in, gets_bonus_dice

_CHAIN_ENDS = SIX - 1
# Two chains go on together 1 time in 36, so their series sums to 36/35 of its first term.
_BOTH_CHAINS = SIX * SIX - 1


class _Pool:
    """One side's counts. A pool that can chain has them scaled by `unit`, to stay whole."""

    def __init__(self, side: Side, sixes: str, largest: int) -> None:
        self.side = side
        self.dice = dice_in(side)
        self.weights = counting.weights_of(side)
        self.chains = gets_bonus_dice(side, sixes) and self.weights[SIX] > 0
        self.sixes = list(counting.six_counts(side))
        self.unit = 1
        if self.chains:
            # All sixes goes on to 0, 1, 2, … more, each 6 times rarer, as far as any sum looks.
            depth = largest + SIX
            self.unit = SIX**depth
            all_sixes = self.sixes.pop()
            self.sixes = [ways * self.unit for ways in self.sixes]
            self.sixes += [all_sixes * _CHAIN_ENDS * SIX**left for left in reversed(range(depth))]

    def ends_on_bonus(self, sixes: int) -> bool:
        return self.chains and sixes >= self.dice

    def seats(self, sixes: int) -> int:
        """Ways to throw that many sixes, leaving the other dice open."""
        ways = counting.binomials(self.dice)[sixes]
        return int(ways * self.weights[SIX] ** sixes * self.unit)


def count_odds(actor: Side, opponent: Side, sixes: str, leftover: str) -> Work[Odds]:
    wins = yield from _margins(actor, opponent, sixes, leftover)
    return Odds(wins, (yield from _margins(opponent, actor, sixes, leftover)))


@remembered(1024)
def _margins(ours: Side, theirs: Side, sixes: str, leftover: str) -> Work[Distribution]:
    """One side's wins, which are also the losses of the same contest the other way round."""
    largest = max(dice_in(ours), dice_in(theirs))
    winner, loser = _Pool(ours, sixes, largest), _Pool(theirs, sixes, largest)
    series = _BOTH_CHAINS if winner.chains or loser.chains else 1
    ways = [0] * (winner.dice + SIX)
    yield from _add_pairing_off(ways, winner, loser, sixes, leftover)
    if largest > counting.EVERYDAY:
        yield 0
    if sixes != "off":
        _add_more_sixes(ways, winner, loser, largest)
    if series > 1:
        _add_bonus_die(ways, winner, loser, leftover)
        ways = [count * series for count in ways]
    if winner.chains and loser.chains:
        _add_both_chaining(ways, winner, loser, largest)
    outcomes = SIX ** (winner.dice + loser.dice) * winner.unit * loser.unit * series
    return Distribution(ways, outcomes, period=1 if winner.chains else 0, shrink=SIX)


def _add_pairing_off(
    ways: list[int], winner: _Pool, loser: _Pool, sixes: str, leftover: str
) -> Work[None]:
    """Wins where pairs cancel until an ordinary die beats a lower one, or no die at all."""
    # Everyday contests share one depth, and so one cached table for each pool.
    depth = max(min(winner.dice, loser.dice), counting.EVERYDAY)
    leads = yield from counting.leads(winner.dice, winner.weights, loser.weights, depth)
    remainders = counting.remainders(loser.side)
    if leftover == "tie":
        # Drop the throws in which the loser has no die left.
        remainders = [remainders[0][:-1], *remainders[1:]]
    unit = winner.unit * loser.unit
    for value in range(1, SIX + 1 if sixes == "off" else SIX):
        for beaten in range(value):
            ways[value - beaten] += unit * sum(map(mul, leads[value], remainders[beaten]))
    if loser.chains and leftover == "wins" and winner.dice > loser.dice:
        # A loser with nothing but sixes has not run out of dice: it has a bonus die.
        matched = winner.seats(loser.dice) * loser.seats(loser.dice)
        best = counting.best_die(winner.weights, winner.dice - loser.dice)
        for value in range(1, SIX):
            ways[value] -= matched * best[value]


def _add_more_sixes(ways: list[int], winner: _Pool, loser: _Pool, largest: int) -> None:
    """Wins on the merged top value."""
    # Against a throw with no six, the top value meets its best die.
    with_sixes = winner.sixes[1:]
    for beaten, count in enumerate(counting.best_die(loser.weights, loser.dice)):
        if count := count * loser.unit:
            for margin, ours in enumerate(with_sixes[: len(ways) - SIX + beaten], SIX - beaten):
                ways[margin] += ours * count
    # Against fewer sixes, the Balance is how many fewer.
    # From `largest` sixes on, two chains are summed as a series instead.
    theirs = loser.sixes[1 : largest if winner.chains and loser.chains else None]
    for margin in range(1, min(len(ways), len(winner.sixes) - 1)):
        ways[margin] += sum(map(mul, winner.sixes[margin + 1 :], theirs))


def _add_bonus_die(ways: list[int], winner: _Pool, loser: _Pool, leftover: str) -> None:
    """Wins where the sixes cancel and just one side's next die is its last bonus die."""
    for sixes in range(1, max(winner.dice, loser.dice) + 1):
        if winner.ends_on_bonus(sixes) == loser.ends_on_bonus(sixes):
            continue
        bonus, other = (winner, loser) if winner.ends_on_bonus(sixes) else (loser, winner)
        left = other.dice - sixes
        if left < 0 or (left == 0 and leftover == "tie"):
            continue
        each_face = bonus.sixes[sixes] // _CHAIN_ENDS * other.seats(sixes)
        for value, count in enumerate(counting.best_die(other.weights, left)):
            # The bonus die shows 1 to 5, so each of these margins arises from one face.
            for margin in range(1, SIX - value if bonus is winner else value):
                ways[margin] += each_face * count
        if other is winner and leftover == "wins" and left > 1:
            # The bonus die cancels the best die, and the second best is left over.
            second = counting.second_best_die(other.weights, left)
            for value in range(1, SIX):
                ways[value] += each_face * second[value]


def _add_both_chaining(ways: list[int], winner: _Pool, loser: _Pool, largest: int) -> None:
    """Wins where both sides have `largest` sixes or more: a geometric series, summed whole."""
    theirs = loser.sixes[largest] * (_BOTH_CHAINS + 1)
    for margin in range(1, len(ways)):
        ways[margin] += winner.sixes[largest + margin] * theirs
    # With equal sixes, the two last bonus dice meet.
    each_pair = winner.sixes[largest] * theirs // _CHAIN_ENDS**2
    for margin in range(1, _CHAIN_ENDS):
        ways[margin] += each_pair * (_CHAIN_ENDS - margin)
