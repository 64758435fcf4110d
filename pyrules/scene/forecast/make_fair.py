"""Finds the changes to the foes that make a scene as hard as the GM wants.

Each change is tried with the very forecast that the scene will have once it is made. The logarithm
of the party's odds falls almost in a straight line as a change grows, so two tries point to the
amount that is wanted, and a few more settle it.
"""

from collections.abc import Callable
from functools import partial
from math import log
from typing import Literal, NamedTuple

from pyrules.analysis.advice import RUNGS, Difficulty
from pyrules.core.checks import check_one_of, check_type
from pyrules.core.work import Work, each, finish, without_progress
from pyrules.errors import RulesError
from pyrules.scene.forecast.forecast import Outlook, forecast_work
from pyrules.scene.forecast.sampling import Budget
from pyrules.scene.members import MOST_MEMBERS
from pyrules.scene.rebalancing import Lever, rebalanced
from pyrules.scene.scene import Scene

DIFFICULTY_NAMES: dict[str, Difficulty] = {**{name: name for name in RUNGS}, "deadly": "desperate"}
"""The words that may be asked for, each with its rung."""
Rebalance = Callable[[Lever, int], tuple[str, Scene]]
"""Makes a change, as `rebalanced` does."""

_WORTH_MAKING = 0.02
"""A change that does not get there is offered only if it comes this much nearer."""
_AS_GOOD = 0.005
"""Two chances that are this close are not worth a larger change."""
_FARTHEST: dict[Lever, int] = {"health": 64, "foes": MOST_MEMBERS, "skill": 16, "attack": 16}
"""The finest change is tried first, in case the fights are too long to try them all."""


class Change(NamedTuple):
    """`scene` is the scene with the change made, as one step. The rest is its forecast."""

    lever: Lever
    by: int
    text: str
    party_wins: float
    scene: Scene
    difficulty: Outlook


def make_fair(scene: Scene, difficulty: Difficulty | Literal["deadly"] = "fair") -> list[Change]:
    """Give each kind of change that gets there, or else the one that comes nearest.

    `difficulty` is "easy", "fair", "even", "hard" or "desperate", which "deadly" also means. There
    are none if the scene is that hard already, or if no change would help. Raises RulesError if
    the scene is over or has no party or no foe, if the difficulty is unknown, or if fights last so
    many hundreds of rounds that no change was found in time.
    """
    check_type("scene", scene, Scene)
    check_one_of("difficulty", difficulty, list(DIFFICULTY_NAMES))
    wanted, now = DIFFICULTY_NAMES[difficulty], finish(forecast_work(scene))
    if now.difficulty == wanted and not scene.is_over:
        return []
    return finish(make_fair_work(scene, wanted, float(now.party_wins)))


def make_fair_work(
    scene: Scene, difficulty: Difficulty, now: float, rebalance: Rebalance | None = None
) -> Work[list[Change]]:
    """`now` is the party's chance as the scene stands, and `rebalance` makes a change to it."""
    if scene.is_over:
        raise RulesError("This scene is over.", "scene")
    aim, rebalance = float(RUNGS[difficulty]), rebalance or partial(rebalanced, scene)
    budget = Budget()
    trials = [_Trials(rebalance, lever, now, aim, budget) for lever in _FARTHEST]
    by_lever = yield from each(trials, _Trials.either_side)

    def miss(change: Change) -> float:
        return abs(change.party_wins - aim)

    found = sorted((change for changes in by_lever for change in changes), key=miss)
    best: dict[Lever, Change] = {}
    for change in found:
        if change.difficulty == difficulty:
            best.setdefault(change.lever, change)
    if best:
        return sorted(best.values(), key=lambda change: abs(change.by))
    if budget.is_spent:
        why = "This scene is too long to try changes on. Lower some health, or raise some damage."
        raise RulesError(why, "scene")
    return [change for change in found if miss(change) <= abs(now - aim) - _WORTH_MAKING][:1]


class _Trials:
    """The amounts of one kind of change that have been tried. One that cannot be made is None."""

    def __init__(
        self, rebalance: Rebalance, lever: Lever, now: float, aim: float, budget: Budget
    ) -> None:
        self._rebalance, self._lever, self._now, self._aim = rebalance, lever, now, aim
        self._way = 1 if now > aim else -1
        self._tried: dict[int, Change | None] = {}
        self._budget = budget

    def either_side(self) -> Work[list[Change]]:
        """The amount just short of the aim and the first that reaches it, as far as they exist."""
        enough = yield from self._least_to_reach(self._aim)
        short, reaching = self._tried.get(enough - 1), self._tried.get(enough)
        if short and not reaching:
            # Past some point more does nothing, as when a foe has no dice left to lose.
            as_good = yield from self._least_to_reach(short.party_wins + self._way * _AS_GOOD)
            if (least := self._tried[as_good]) and least.difficulty == short.difficulty:
                short = least
        return [it for it in (short, reaching) if it and it.difficulty != "stalemate"]

    def _least_to_reach(self, chance: float) -> Work[int]:
        """An amount that cannot be made ends the search, as one that goes far enough does."""
        while True:
            enough = _FARTHEST[self._lever] + 1
            for amount, change in self._tried.items():
                if not change or self._way * (change.party_wins - chance) <= 0:
                    enough = min(enough, amount)
            too_little = max((amount for amount in self._tried if amount < enough), default=0)
            if enough - too_little == 1:
                return enough
            amount = min(max(self._guess(chance, too_little, enough), too_little + 1), enough - 1)
            self._tried[amount] = yield from self._try(amount)
            yield None

    def _guess(self, chance: float, too_little: int, enough: int) -> int:
        """Where a line through the two nearest tries meets the chance, if they show a slope."""
        chances = {0: self._now} | {at: it.party_wins for at, it in self._tried.items() if it}
        if enough in self._tried:
            other, farthest, blind = enough, enough, (too_little + enough) // 2
        else:
            # Large changes make long fights, so it never leaps far.
            other = max((amount for amount in chances if amount < too_little), default=0)
            farthest = blind = 3 * too_little
        ends = chances[too_little], chances.get(other, 0)
        if ends[0] == ends[1] or not all(0 < each < 1 for each in (*ends, chance)):
            return blind
        start, end = map(_log_odds, ends)
        step = (other - too_little) * (_log_odds(chance) - start) / (end - start)
        return min(too_little + round(step), farthest) if step > 0 else blind

    def _try(self, amount: int) -> Work[Change | None]:
        by = self._way * amount
        if self._budget.is_spent:
            return None
        try:
            text, changed = self._rebalance(self._lever, by)
        except RulesError:
            return None
        found = yield from without_progress(forecast_work(changed, budget=self._budget))
        if self._budget.is_spent:
            return None
        return Change(self._lever, by, text, float(found.party_wins), changed, found.difficulty)


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
