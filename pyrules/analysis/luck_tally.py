"""Faces and wins set against what was expected, for the player who blames the dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import erfc, exp, inf, lgamma, log, sqrt

from pyrules.core.checks import check_fields, check_type, flag, refusal, whole
from pyrules.core.work import Work, finish
from pyrules.games.chances import win_chance
from pyrules.games.mechanic import Result
from pyrules.games.plain_throw import Throw
from pyrules.games.rolls_within import HoldsRolls, rolls_within

_MOST_SIDES = 1000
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

    def __post_init__(self) -> None:
        check_fields(self, Luck)
        for sides, counts in self.faces.items():
            if len(counts) != sides or min(counts, default=0) < 0:
                raise refusal("faces", counts, f"is not a count of a d{sides}", "a count a face")
        for name in ("contests", "wins", "expected_wins", "win_variance"):
            if not 0 <= getattr(self, name) < inf:
                raise refusal(name, getattr(self, name), "is out of range", "a number, 0 or more")

    def faces_p_value(self, sides: int) -> float | None:
        """How often fair dice are at least this uneven (chi-squared); None with too few."""
        counts = self.faces.get(whole("sides", sides, 2, _MOST_SIDES), [])
        expected = sum(counts) / sides
        if expected < _FEWEST_EXPECTED:
            return None
        half = sum((count - expected) ** 2 for count in counts) / expected / 2
        if not half:
            return 1.0
        # The tail has a closed form: in whole powers for even degrees of freedom, and in half
        # powers for odd. Its terms go through logarithms, since their parts can overflow.
        terms, is_odd = divmod(sides - 1, 2)
        powers = [term + 0.5 if is_odd else term for term in range(terms)]
        tail = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
        return tail + erfc(sqrt(half)) if is_odd else tail

    @property
    def wins_p_value(self) -> float | None:
        """How often the actor's wins stray at least this far by chance; None with too few."""
        if min(self.expected_wins, self.contests - self.expected_wins) < _FEWEST_EXPECTED:
            return None
        strayed = max(abs(self.wins - self.expected_wins) - 0.5, 0)
        return erfc(strayed / sqrt(2 * self.win_variance)) if self.win_variance else 1.0


def luck(
    rolls: Iterable[object], *, by_hand: bool | None = None, so_far: Luck | None = None
) -> Luck:
    """Count the dice in `rolls`, on top of the earlier count `so_far` if one is given.

    `by_hand` keeps to real dice, or to the app's. A contest then goes by its actor's dice.
    Anything but a result, a plain throw, an attack, a group's roll or a proof raises RulesError.
    """
    if not isinstance(rolls, Iterable) or isinstance(rolls, type):
        raise refusal("rolls", rolls, "is not a list", "results and plain throws")
    check_type("so_far", so_far, Luck | None)
    kept = None if by_hand is None else flag("by_hand", by_hand)
    tally = LuckTally(kept, so_far or Luck())
    for record in rolls:
        finish(tally.add(record))
    return tally.luck()


class LuckTally:
    """A running count of real dice, of the app's dice, or of both if `by_hand` is None."""

    def __init__(self, by_hand: bool | None, start: Luck) -> None:
        self._kept = (False, True) if by_hand is None else (by_hand,)
        self._start = start
        # Faces are only gathered, since counting many at once is far quicker.
        self._shown = defaultdict[int, list[int]](list)
        self._contests, self._wins = start.contests, start.wins
        self._expected, self._variance = start.expected_wins, start.win_variance

    def luck(self) -> Luck:
        faces = {sides: list(counts) for sides, counts in self._start.faces.items()}
        for sides, shown in self._shown.items():
            counts = faces.setdefault(sides, [0] * sides)
            for face, count in Counter(shown).items():
                counts[face - 1] += count
        return Luck(faces, self._contests, self._wins, self._expected, self._variance)

    def add(self, record: object) -> Work[None]:
        """A throw that a group shared counts once. So does its outcome, since all depend on it."""
        is_shared = isinstance(record, HoldsRolls) and record.shares_a_throw
        has_shared_throw = has_shared_outcome = False
        for roll in rolls_within(record):
            if isinstance(roll, Throw):
                self.add_throw(roll)
                continue
            # One who threw again after a tie met a throw of their own.
            is_new_throw = roll.rerolls > 0 or not has_shared_throw
            if is_shared and not roll.rerolls:
                has_shared_throw = True
            keeps_actor = ("actor" in roll.by_hand) in self._kept
            if keeps_actor:
                self._shown[roll.game.die_sides] += roll.actor_faces
            if is_new_throw and ("opponent" in roll.by_hand) in self._kept:
                self._shown[roll.game.die_sides] += roll.opponent_faces
            if keeps_actor and not has_shared_outcome:
                has_shared_outcome = is_shared
                if not roll.throw_again:
                    chance = yield from win_chance(roll.game, roll.actor.total, roll.opponent.total)
                    self._count_contest(chance, is_won=roll.winner == "actor")

    def add_throw(self, thrown: Throw) -> None:
        if thrown.by_hand in self._kept:
            for face, sides in zip(thrown.faces, thrown.sides, strict=True):
                self._shown[sides].append(face)

    def add_alike(
        self, roll: Result, sides: int, faces: Sequence[Iterable[int]], chance: float
    ) -> None:
        """Count a contest that was thrown and ended as `roll` did, with its own dice and chance."""
        if ("opponent" in roll.by_hand) in self._kept:
            self._shown[sides] += faces[1]
        if ("actor" in roll.by_hand) in self._kept:
            self._shown[sides] += faces[0]
            if not roll.throw_again:
                self._count_contest(chance, roll.winner == "actor")

    def _count_contest(self, chance: float, is_won: bool) -> None:
        self._contests += 1
        if is_won:
            self._wins += 1
        self._expected += chance
        self._variance += chance * (1 - chance)
