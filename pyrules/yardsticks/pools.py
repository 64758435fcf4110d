"""Yardsticks that score a pool of d6s."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import comb

from pyrules.core.dice import Faces
from pyrules.core.side import Role, Side
from pyrules.scored import ScoredMechanic
from pyrules.sides import Scale

POOL_SCALE = Scale(noun="dice", is_pool=True, low=1, high=30)


@lru_cache(maxsize=32)
def sum_counts(dice: int) -> Mapping[int, int]:
    """How many throws of that many d6s give each total."""
    if dice == 0:
        return {0: 1}
    counts: Counter[int] = Counter()
    for total, ways in sum_counts(dice - 1).items():
        for face in range(1, 7):
            counts[total + face] += ways
    return counts


class _ScoredPool(ScoredMechanic):
    scale = POOL_SCALE

    def dice_count(self, role: Role, side: Side) -> int:
        return side.level


class HighestDie(_ScoredPool):
    """The best of Nd6, +1 for each extra six."""

    key = "highest-die"
    code = "hd"
    title = "Highest die"
    summary = "In the style of Silhouette: the best of Nd6, +1 for each extra six."

    def score(self, role: Role, side: Side, faces: Faces) -> tuple[int, Faces]:
        sixes = faces.count(6)
        return (5 + sixes, (6,) * sixes) if sixes else (max(faces), (max(faces),))

    def score_counts(self, role: Role, side: Side) -> Mapping[int, int]:
        dice = side.level
        without_six = {best: best**dice - (best - 1) ** dice for best in range(1, 6)}
        return without_six | {
            5 + sixes: comb(dice, sixes) * 5 ** (dice - sixes) for sixes in range(1, dice + 1)
        }


class Sum(_ScoredPool):
    """The total of Nd6."""

    key = "sum"
    code = "sm"
    title = "Sum"
    summary = "In the style of the D6 System: the total of Nd6."

    def score(self, role: Role, side: Side, faces: Faces) -> tuple[int, Faces]:
        return sum(faces), faces

    def score_counts(self, role: Role, side: Side) -> Mapping[int, int]:
        return sum_counts(side.level)


class Successes(_ScoredPool):
    """How many of Nd6 show 4 or more."""

    key = "successes"
    code = "sc"
    title = "Successes"
    summary = "In the style of Storyteller: how many of Nd6 show 4 or more."

    def score(self, role: Role, side: Side, faces: Faces) -> tuple[int, Faces]:
        hits = tuple(face for face in faces if face >= 4)
        return len(hits), hits

    def score_counts(self, role: Role, side: Side) -> Mapping[int, int]:
        return {hits: comb(side.level, hits) for hits in range(side.level + 1)}
