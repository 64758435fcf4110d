"""The d10 pool yardstick."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from pyrules.mechanic import Faces, Mechanic
from pyrules.odds import Margins, Odds
from pyrules.pairing import cancelled_pairs, cancelling
from pyrules.result import Die, Fate, Group, Judgement, leader
from pyrules.sides import Role, Side
from pyrules.wording import count_of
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
                Group(face, (Die(face, face),), fate(at)) for at, face in enumerate(values)
            )

        left = f"above the loser's {beaten}" if beaten else "left over"
        explanation = f"{count_of(margin, 'die', 'dice')} {left}."
        if cancelled:
            explanation = f"{cancelling(ours[:cancelled])}, with {explanation}"
        winner = leader(best[0] - best[1])
        return Judgement(winner, margin, groups(ours), groups(theirs), explanation)

    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        wins, losses = _margins(actor.level, opponent.level), _margins(opponent.level, actor.level)
        return Odds(wins, losses, _SIDES ** (actor.level + opponent.level))


@lru_cache(maxsize=256)
def _margins(winner: int, loser: int) -> Margins:
    """Deal the faces from 10 down, tracking how many dice each side has placed."""
    ways = [0] * (winner + 1)
    placed = Counter({(0, 0): 1})
    for face in range(_SIDES, 0, -1):
        after: Counter[tuple[int, int]] = Counter()
        for (ours, theirs), count in placed.items():
            our_rest, their_rest = winner - ours, loser - theirs
            if ours > theirs:
                best_is_face = face**their_rest - (face - 1) ** their_rest
                ways[ours - theirs] += count * best_is_face * face**our_rest
            # Once the winner is ahead, the loser's next die ends the count, as just above.
            for their_more in range(1 if ours > theirs else their_rest + 1):
                seated = count * comb(their_rest, their_more)
                for our_more in range(their_more, our_rest + 1):
                    after[ours + our_more, theirs + their_more] += seated * comb(our_rest, our_more)
        placed = after
    if winner > loser:
        ways[winner - loser] += placed[winner, loser]
    return Margins(tuple(ways))
