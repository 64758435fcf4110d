"""Faces and wins set against what was expected, for the player who blames the dice."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import erfc, exp, gamma, sqrt

from pyrules.plain import DIE_SIDES, Throw
from pyrules.result import Result
from pyrules.sides import ROLES

_FEWEST_EXPECTED = 5
"""Below five expected of each outcome, the usual approximations say nothing."""


@dataclass(frozen=True)
class Luck:
    """Counts from many rolls. These are statistics and not odds, so they use floats."""

    faces: dict[int, list[int]] = field(default_factory=dict)
    """For each size of die, how often each face showed."""
    contests: int = 0
    wins: int = 0
    expected_wins: float = 0.0
    win_variance: float = 0.0

    def faces_p_value(self, sides: int) -> float | None:
        """How often fair dice are at least this uneven (chi-squared); None with too few."""
        counts = self.faces.get(sides, [])
        expected = sum(counts) / sides
        if expected < _FEWEST_EXPECTED:
            return None
        half = sum((count - expected) ** 2 for count in counts) / expected / 2
        # Every die has an even number of faces, and odd degrees of freedom have a closed form.
        terms = sum(half ** (k + 0.5) / gamma(k + 1.5) for k in range(sides // 2 - 1))
        return float(erfc(sqrt(half)) + exp(-half) * terms)

    @property
    def wins_p_value(self) -> float | None:
        """How often the actor's wins stray at least this far by chance; None with too few."""
        if min(self.expected_wins, self.contests - self.expected_wins) < _FEWEST_EXPECTED:
            return None
        strayed = max(abs(self.wins - self.expected_wins) - 0.5, 0)
        return erfc(strayed / sqrt(2 * self.win_variance)) if self.win_variance else 1.0


def luck(
    rolls: Iterable[Result | Throw], *, by_hand: bool | None = None, so_far: Luck | None = None
) -> Luck:
    """Count rolls and plain throws, on top of an earlier count if one is given.

    `by_hand` keeps to real dice, or to the app's. A contest then goes by its actor's dice.
    """
    start = so_far or Luck()
    faces = {sides: list(counts) for sides, counts in start.faces.items()}
    contests, wins = start.contests, start.wins
    expected, variance = start.expected_wins, start.win_variance
    for roll in rolls:
        if isinstance(roll, Throw):
            sides, shown = DIE_SIDES, roll.faces if by_hand in (None, roll.by_hand) else ()
        else:
            ours, theirs = (by_hand in (None, role in roll.by_hand) for role in ROLES)
            sides = roll.game.die_sides
            shown = (roll.actor_faces if ours else ()) + (roll.opponent_faces if theirs else ())
            if ours and not roll.throw_again:
                chance = float(roll.game.odds(roll.actor, roll.opponent).win)
                contests, wins = contests + 1, wins + (roll.winner == "actor")
                expected, variance = expected + chance, variance + chance * (1 - chance)
        for face in shown:
            faces.setdefault(sides, [0] * sides)[face - 1] += 1
    return Luck(faces, contests, wins, expected, variance)
