"""Help for the GM: what a step is worth, and how hard to make a task."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from pyrules.core.checks import refusal
from pyrules.core.numbers import printable
from pyrules.core.side import ROLES, Role, Side, SideInput
from pyrules.core.work import Work, each, finish
from pyrules.games.chances import win_of
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.text.parsing import field_text

RUNGS = {
    "Easy": Fraction(90, 100),
    "Fair": Fraction(70, 100),
    "Even": Fraction(50, 100),
    "Hard": Fraction(30, 100),
    "Desperate": Fraction(10, 100),
}

TargetInput = Fraction | float | str


class Step(NamedTuple):
    """One side changed by one die or one point, and what that adds to the chance of a win."""

    role: Role
    change: str
    contest: Contest
    gain: Fraction


class Opposition(NamedTuple):
    """An opposing side, and the actor's chance of beating it."""

    opponent: Side
    win: Fraction


class Advice(NamedTuple):
    """The oppositions that bracket a target: `above` meets it, and `below` falls short."""

    target: Fraction
    above: Opposition | None
    below: Opposition | None

    @property
    def in_reach(self) -> bool:
        """False when every opposition leaves the chance on the same side of the target."""
        return self.above is not None and (self.below is not None or self.above.win == self.target)

    @property
    def nearest(self) -> Opposition:
        found = [opposition for opposition in (self.above, self.below) if opposition]
        return min(found, key=lambda opposition: abs(opposition.win - self.target))


class Rung(NamedTuple):
    """A named difficulty, and the advice for it."""

    name: str
    advice: Advice


def steps(game: Mechanic, actor: SideInput, opponent: SideInput) -> list[Step]:
    """Each change of one die or one point, on either side, that the rules allow.

    >>> from pyrules import Tales
    >>> step = steps(Tales(), 6, 6)[0]
    >>> step.role, step.change, step.gain
    ('actor', '+1', Fraction(1, 9))
    """
    return finish(steps_work(Contest(game, actor, opponent)))


def steps_work(now: Contest) -> Work[list[Step]]:
    moves = list(_neighbours(now))
    before, *after = yield from each([now, *(contest for *_, contest in moves)], odds_of)
    return [
        Step(*move, printable(odds.win - before.win))
        for move, odds in zip(moves, after, strict=True)
    ]


def _neighbours(now: Contest) -> Iterator[tuple[Role, str, Contest]]:
    scale = now.game.scale
    unit = " die" if scale.is_pool else ""
    moves = {f"+1{unit}": (1, 0), f"−1{unit}": (-1, 0)}
    if scale.modifier_limit:
        reach = now.game._modified_dice()
        moves |= {f"+1 {reach}": (0, 1), f"−1 {reach}": (0, -1)}
    for role, side in zip(ROLES, (now.actor, now.opponent), strict=True):
        for change, (levels, points) in moves.items():
            level, modifier = side.level + levels, side.modifier + points
            if scale.low <= level <= scale.high and abs(modifier) <= scale.modifier_limit:
                moved = scale.side(level, modifier)
                sides = (moved, now.opponent) if role == "actor" else (now.actor, moved)
                yield role, change, Contest(now.game, *sides)


def advise(game: Mechanic, actor: SideInput, target: TargetInput) -> Advice:
    """The unmodified oppositions nearest a target chance, given as `0.8` or `"80%"`.

    >>> from pyrules import HighRoll
    >>> advice = advise(HighRoll(), "6d", "80%")
    >>> print(advice.above.opponent, advice.below.opponent)
    2d 3d
    """
    return finish(advice_work(game, actor, [parse_target(target)]))[0]


def ladder(game: Mechanic, actor: SideInput) -> list[Rung]:
    """Advice for five difficulties, from easy (90%) to desperate (10%)."""
    return list(map(Rung, RUNGS, finish(advice_work(game, actor, list(RUNGS.values())))))


def advice_work(
    game: Mechanic, actor: SideInput, targets: Sequence[Fraction]
) -> Work[list[Advice]]:
    """Advice for each target. They share the oppositions that have been counted."""
    check_game(game)
    search = _Search(game, game.side(actor, "actor"))
    found = []
    for target in targets:
        found.append((yield from search.advice(target)))
    return found


class _Search:
    """One actor's oppositions, counted as they are needed."""

    def __init__(self, game: Mechanic, actor: Side) -> None:
        self._game, self._actor = game, actor
        self._levels = range(game.scale.low, game.scale.high + 1)
        self._counted: dict[int, Opposition] = {}

    def share_done(self) -> float:
        """Pools are counted from the smallest to a little past the actor's."""
        likely = min(self._actor.level + self._game.scale.everyday_high, self._levels[-1])
        return min(len(self._counted) / (likely + 1), 0.99)

    def advice(self, target: Fraction) -> Work[Advice]:
        found = yield from (self._pools if self._game.scale.is_pool else self._forces)(target)

        def closeness(opposition: Opposition) -> tuple[Fraction, int]:
            return abs(opposition.win - target), abs(opposition.opponent.level - self._actor.level)

        above = min((one for one in found if one.win >= target), key=closeness, default=None)
        below = min((one for one in found if one.win < target), key=closeness, default=None)
        return Advice(target, above, below)

    def _against(self, level: int) -> Work[Opposition]:
        if level not in self._counted:
            contest = Contest(self._game, self._actor, level)
            self._counted[level] = Opposition(contest.opponent, (yield from win_of(contest)))
            yield self.share_done()
        return self._counted[level]

    def _pools(self, target: Fraction) -> Work[list[Opposition]]:
        # An opposing die can help the actor (by breaking a tie) until the pools are level.
        found = []
        for level in self._levels:
            found.append((yield from self._against(level)))
            if level > self._actor.level and found[-1].win < target:
                break
        return found

    def _forces(self, target: Fraction) -> Work[list[Opposition]]:
        # Where luck flattens the odds, many forces are as good as each other: offer both ends of
        # the run on each side of the target.
        crossing, found = (yield from self._first(target.__gt__)), []
        for level in (level for level in (crossing - 1, crossing) if level in self._levels):
            flat = (yield from self._against(level)).win
            found.append((yield from self._against((yield from self._first(flat.__ge__)))))
            found.append((yield from self._against((yield from self._first(flat.__gt__)) - 1)))
        return found

    def _first(self, is_low_enough: Callable[[Fraction], bool]) -> Work[int]:
        """The first force that leaves such a chance. More never helps, so halve the range."""
        low, high = self._levels.start, self._levels.stop
        while low < high:
            middle = (low + high) // 2
            if is_low_enough((yield from self._against(middle)).win):
                high = middle
            else:
                low = middle + 1
        return low


def parse_target(target: object) -> Fraction:
    allowed = 'a chance from 0 to 1, or a percentage such as "80%"'
    chance = None
    if isinstance(target, str):
        text = field_text(target, "target", allowed)
        if match := re.fullmatch(r"(\d+(?:[.,]\d{1,2})?) ?%|(\d*\.?\d+)", text):
            chance = Fraction(match[1].replace(",", ".")) / 100 if match[1] else Fraction(match[2])
    elif isinstance(target, Fraction | int | float) and not isinstance(target, bool):
        # A float goes through its text, so that 0.8 is four fifths and not just above.
        exact = str(target) if isinstance(target, float) else target
        chance = printable(Fraction(exact)) if 0 <= target <= 1 else None
    if chance is None or chance > 1:
        raise refusal("target", target, "is not a chance", allowed)
    return chance
