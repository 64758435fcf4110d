"""Tales' exact odds, by counting.

Only the gap between the two forces matters. So each pair of faces is counted once for a die and a
luck rule, and is then shifted by the gap.

Under `luck="explode"`, a die of s sides shows its top face some number of times, and then a lower
last face. The chance of two given last faces, with q more explosions for one side than for the
other, is s^-q / (s² - 1). A lead on the dice of q s + r comes about in two ways. It has q more
explosions and one of s - 1 - r pairs of last faces, or else q + 1 more and one of r - 1 pairs.
A lead that is s larger is therefore s times rarer, which makes the margins an endless tail.
"""

from collections import Counter
from functools import lru_cache

from pyrules.core.distribution import Distribution
from pyrules.core.odds import Odds
from pyrules.games.tales.rules import fortune


def count_odds(gap: int, sides: int, luck: str) -> Odds:
    """The odds when the actor's force is `gap` above the opponent's."""
    if luck == "explode":
        return _exploding_odds(gap, sides)
    differences = _differences(sides, luck)
    wins, losses = ([0] * (max(lead, 0) + 2 * sides) for lead in (gap, -gap))
    for (luckier, difference), ways in differences.items():
        lead = gap + difference
        # Luck outranks the totals, and a lucky winner who is behind wins by 0.
        if (luckier or lead) > 0:
            wins[max(lead, 0)] += ways
        elif luckier or lead:
            losses[max(-lead, 0)] += ways
    outcomes = differences.total()
    return Odds(Distribution(wins, outcomes), Distribution(losses, outcomes))


@lru_cache(maxsize=64)
def _differences(sides: int, luck: str) -> Counter[tuple[int, int]]:
    """Ways for each (lead in luck, lead on the dice), which serve every pair of forces."""
    totals = dict.fromkeys(range(1, sides + 1), 1)
    if luck == "explode-once":
        # Out of two throws, so a face that does not explode counts once for each second face.
        totals = dict.fromkeys(range(1, sides), sides) | {sides + face: 1 for face in totals}
    counts: Counter[tuple[int, int]] = Counter()
    for ours, our_ways in totals.items():
        for theirs, their_ways in totals.items():
            luckier = fortune("actor", ours, sides, luck) - fortune("opponent", theirs, sides, luck)
            counts[luckier, ours - theirs] += our_ways * their_ways
    return counts


def _exploding_odds(gap: int, sides: int) -> Odds:
    # The ways are scaled up for so many explosions, which keeps every listed count whole.
    depth = abs(gap) // sides + 4
    outcomes = (sides**2 - 1) * sides**depth * (sides - 1)

    def ways(difference: int) -> int:
        explosions, rest = divmod(abs(difference), sides)
        # Pairs of last faces that leave this difference, and those that need one more explosion.
        same, one_more = sides - 1 - rest, max(rest - 1, 0)
        return int((same * sides + one_more) * sides ** (depth - explosions - 1) * (sides - 1))

    def margins(lead: int) -> Distribution:
        # Once the dice themselves are ahead, each further explosion repeats the last counts.
        counts = [0, *(ways(margin - lead) for margin in range(1, max(lead, 0) + sides + 1))]
        return Distribution(counts, outcomes, period=sides, shrink=sides)

    return Odds(margins(gap), margins(-gap))
