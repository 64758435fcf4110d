"""Tales' exact odds, by counting. docs/odds.md derives each step."""

from collections import Counter
from functools import lru_cache

from pyrules.odds import Margins, Odds
from pyrules.tales.rules import fortune


def count_odds(gap: int, sides: int, luck: str) -> Odds:
    """The odds when the actor's force is `gap` above the opponent's."""
    if luck == "explode":
        return _exploding_odds(gap, sides)
    differences = _differences(sides, luck)
    wins, losses = ([0] * (max(lead, 0) + 2 * sides) for lead in (gap, -gap))
    for (luckier, difference), ways in differences.items():
        lead = gap + difference
        if (luckier or lead) > 0:
            wins[max(lead, 0)] += ways
        elif luckier or lead:
            losses[max(-lead, 0)] += ways
    return Odds(Margins(tuple(wins)), Margins(tuple(losses)), differences.total())


@lru_cache(maxsize=64)
def _differences(sides: int, luck: str) -> Counter[tuple[int, int]]:
    """Ways for each (lead in luck, lead on the dice), which serve every pair of forces."""
    totals = dict.fromkeys(range(1, sides + 1), 1)
    if luck == "explode-once":
        totals = dict.fromkeys(range(1, sides), sides) | {sides + face: 1 for face in totals}
    counts: Counter[tuple[int, int]] = Counter()
    for ours, our_ways in totals.items():
        for theirs, their_ways in totals.items():
            luckier = fortune("actor", ours, sides, luck) - fortune("opponent", theirs, sides, luck)
            counts[luckier, ours - theirs] += our_ways * their_ways
    return counts


def _exploding_odds(gap: int, sides: int) -> Odds:
    # A die is some explosions and a last face below the top. The two sides' explosions differ
    # by exactly q, with given last faces, in sides^-|q| of every sides^2 - 1 throws.
    depth = abs(gap) // sides + 4

    def ways(difference: int) -> int:
        explosions, rest = divmod(abs(difference), sides)
        same, one_more = sides - 1 - rest, max(rest - 1, 0)
        return int((same * sides + one_more) * sides ** (depth - explosions - 1) * (sides - 1))

    def margins(lead: int) -> Margins:
        last = max(lead, 0) + sides
        return Margins((0, *(ways(margin - lead) for margin in range(1, last + 1))), sides, sides)

    return Odds(margins(gap), margins(-gap), (sides**2 - 1) * sides**depth * (sides - 1))
