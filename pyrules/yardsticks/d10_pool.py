"""The d10 pool yardstick.

Say that the winner has n dice and the loser m. The wins are split by the loser's best uncancelled
die u, by the loser's t dice above it, which all cancel, and by the winner's k dice above it. The
margin is then k - t, and the number of such throws is

    C(m, t) (u^(m - t) - (u - 1)^(m - t))  C(n, k) u^(n - k)  G(10 - u, k, t)

G(f, k, t) counts the throws of k dice and of t dice, with f faces, in which the highest t of the
first match the second. `_topped` finds it one face at a time. A loser whose dice all cancel adds
G(10, n, m) throws, at a margin of n - m.
"""

from dataclasses import dataclass
from functools import cache
from math import comb

from pyrules.core.dice import Faces
from pyrules.core.distribution import Distribution
from pyrules.core.judgement import DiceAbove, Fate, Group, Judgement, die_of, group_of, leader
from pyrules.core.odds import Odds
from pyrules.core.side import Role, Side
from pyrules.core.work import Work, finish, remembered
from pyrules.games.high_roll.rules import cancelled_pairs
from pyrules.games.mechanic import Mechanic
from pyrules.text.explanations import explained
from pyrules.yardsticks.pools import POOL_SCALE

_SIDES = 10


@dataclass(frozen=True)
class D10Pool(Mechanic):
    """Nd10, paired off. The margin counts the winner's dice above the loser's best one left."""

    ties: str = "stand"

    key = "d10-pool"
    code = "dp"
    title = "d10 pool"
    summary = "In the style of Cold City: Nd10 paired off; each die above the loser's best scores."
    pairs_off = True
    scale = POOL_SCALE
    die_sides = _SIDES

    def dice_count(self, role: Role, side: Side) -> int:
        return side.level

    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement:
        ours, theirs = (sorted(thrown, reverse=True) for thrown in faces)
        cancelled = cancelled_pairs(ours, theirs)
        best = [max(values[cancelled:], default=0) for values in (ours, theirs)]
        beaten = min(best)
        margin = sum(value > beaten for value in ours[cancelled:] + theirs[cancelled:])

        def groups(values: list[int]) -> tuple[Group, ...]:
            def fate(place: int) -> Fate:
                if place < cancelled:
                    return "cancelled"
                return "decided" if place == cancelled or values[place] > beaten else "unused"

            return tuple(
                group_of(face, (die_of(face, face),), fate(at)) for at, face in enumerate(values)
            )

        winner = leader(best[0] - best[1])
        reason = DiceAbove(tuple(ours[:cancelled]), margin, beaten)
        return explained(Judgement(winner, margin, groups(ours), groups(theirs), reason=reason))

    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        wins = finish(_margins(actor.level, opponent.level))
        return Odds(wins, losses=finish(_margins(opponent.level, actor.level)))

    def _count_ahead(self, actor: Side, opponent: Side) -> Work[None]:
        yield from _margins(actor.level, opponent.level)
        yield from _margins(opponent.level, actor.level)


@remembered(1024)
def _margins(winner: int, loser: int) -> Work[Distribution]:
    """Split the wins by the loser's best uncancelled die, and by the dice above it."""
    ways = [0] * (winner + 1)
    for beaten in range(_SIDES - 1, 0, -1):
        # So many of the winner's dice are higher than that die, and the others are not.
        ours = [comb(winner, above) * beaten ** (winner - above) for above in range(winner + 1)]
        for pairs in range(min(winner, loser)):
            # The loser's higher dice all cancel, and that die is the best of the others.
            rest = loser - pairs
            theirs = comb(loser, pairs) * (beaten**rest - (beaten - 1) ** rest)
            for above in range(pairs + 1, winner + 1):
                ways[above - pairs] += theirs * ours[above] * _topped(_SIDES - beaten, above, pairs)
            yield None
    if winner > loser:
        # Or else every one of the loser's dice cancels.
        ways[winner - loser] += _topped(_SIDES, winner, loser)
    return Distribution(ways, _SIDES ** (winner + loser))


@cache
def _topped(faces: int, ours: int, theirs: int) -> int:
    """Throws, on dice with so many faces, in which our highest dice match all of theirs.

    This does not depend on the pools' sizes, so it serves a whole table.
    """
    if theirs == 0 or faces == 1:
        return int(faces**ours)
    # Both sides show the top face equally often, and the lower dice match in turn.
    ways = sum(
        comb(ours, top) * comb(theirs, top) * _topped(faces - 1, ours - top, theirs - top)
        for top in range(theirs)
    )
    # Or all of theirs show it, and at least as many of ours.
    tops = range(theirs, ours + 1)
    return ways + sum(comb(ours, top) * int((faces - 1) ** (ours - top)) for top in tops)
