"""Help for the GM: what a step is worth, and how hard to make a task."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from pyrules.contest import Contest
from pyrules.errors import refusal
from pyrules.mechanic import Mechanic, check_game
from pyrules.parsing import field_text
from pyrules.sides import ROLES, Role, Side, SideInput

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
        found = (opposition for opposition in (self.above, self.below) if opposition)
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
    now = Contest(game, actor, opponent)
    return [
        Step(role, change, contest, contest.odds.win - now.odds.win)
        for role, change, contest in neighbours(now)
    ]


def neighbours(now: Contest) -> Iterator[tuple[Role, str, Contest]]:
    scale = now.game.scale
    unit = " die" if scale.is_pool else ""
    moves = {f"+1{unit}": (1, 0), f"−1{unit}": (-1, 0)}
    if scale.modifier_limit:
        moves |= {"+1 each": (0, 1), "−1 each": (0, -1)}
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
    check_game(game)
    chance, side = parse_target(target), game.side(actor, "actor")
    found = [
        Opposition(contest.opponent, contest.odds.win) for contest in candidates(game, side, chance)
    ]

    def closeness(opposition: Opposition) -> tuple[Fraction, int]:
        return abs(opposition.win - chance), abs(opposition.opponent.level - side.level)

    above = min((each for each in found if each.win >= chance), key=closeness, default=None)
    below = min((each for each in found if each.win < chance), key=closeness, default=None)
    return Advice(chance, above, below)


def ladder(game: Mechanic, actor: SideInput) -> list[Rung]:
    """Advice for five difficulties, from easy (90%) to desperate (10%)."""
    return [Rung(name, advise(game, actor, target)) for name, target in RUNGS.items()]


def candidates(game: Mechanic, actor: Side, target: Fraction) -> Iterator[Contest]:
    """The contests among which the nearest to a target lie."""
    levels = range(game.scale.low, game.scale.high + 1)
    if game.scale.is_pool:
        # An opposing die can help the actor (by breaking a tie) until the pools are level.
        for level in levels:
            contest = Contest(game, actor, level)
            yield contest
            if level > actor.level and contest.odds.win < target:
                return
        return

    def miss(level: int) -> Fraction:
        return target - game.odds(actor, level).win

    # More opposing force never helps, so halve the range. Where luck flattens the odds, many
    # forces are as good as each other: offer both ends of each such run.
    crossing = bisect_right(levels, Fraction(0), key=miss)
    for flat in map(miss, levels[max(crossing - 1, 0) : crossing + 1]):
        yield Contest(game, actor, levels[bisect_left(levels, flat, key=miss)])
        yield Contest(game, actor, levels[bisect_right(levels, flat, key=miss) - 1])


def parse_target(target: object) -> Fraction:
    allowed = 'a chance from 0 to 1, or a percentage such as "80%"'
    chance = None
    if isinstance(target, str):
        text = field_text(target, "target", allowed)
        if match := re.fullmatch(r"(\d+(?:[.,]\d{1,2})?) ?%|(\d*\.?\d+)", text):
            chance = Fraction(match[1].replace(",", ".")) / 100 if match[1] else Fraction(match[2])
    elif isinstance(target, Fraction | int | float) and not isinstance(target, bool):
        # Through its text, so that 0.8 is four fifths and not the float just above.
        chance = Fraction(str(target)) if 0 <= target <= 1 else None
    if chance is None or chance > 1:
        raise refusal("target", target, "is not a chance", allowed)
    return chance
