"""Yardsticks that add a bonus to a fixed handful of d6s."""

from collections.abc import Mapping

from pyrules.core.dice import Faces
from pyrules.core.side import Role, Side
from pyrules.scored import ScoredMechanic
from pyrules.sides import Scale
from pyrules.yardsticks.pools import sum_counts

_SCALE = Scale(noun="bonus", is_pool=False, low=0, high=99, step_name="one point")


class MiddleOfThree(ScoredMechanic):
    """The actor's middle die of 3d6 + bonus, against the opponent's d6 + bonus."""

    key = "middle-of-three"
    code = "md"
    title = "Middle of three"
    summary = "In the style of middle-die games: the middle of 3d6 + bonus, against d6 + bonus."
    scale = _SCALE

    def dice_count(self, role: Role, side: Side) -> int:
        return 3 if role == "actor" else 1

    def score(self, role: Role, side: Side, faces: Faces) -> tuple[int, Faces]:
        middle = sorted(faces)[len(faces) // 2]
        return middle + side.level, (middle,)

    def score_counts(self, role: Role, side: Side) -> Mapping[int, int]:
        def at_most(face: int) -> int:
            return face**3 + 3 * face**2 * (6 - face) if role == "actor" else face

        return {face + side.level: at_most(face) - at_most(face - 1) for face in range(1, 7)}


class TwoD6(ScoredMechanic):
    """2d6 + bonus on each side."""

    key = "2d6"
    code = "td"
    title = "2d6 + value"
    summary = "In the style of what replaced High Roll in 2010: 2d6 + bonus."
    scale = _SCALE

    def dice_count(self, role: Role, side: Side) -> int:
        return 2

    def score(self, role: Role, side: Side, faces: Faces) -> tuple[int, Faces]:
        return sum(faces) + side.level, faces

    def score_counts(self, role: Role, side: Side) -> Mapping[int, int]:
        return {total + side.level: ways for total, ways in sum_counts(2).items()}
