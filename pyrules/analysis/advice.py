"""Help for the GM: what a step is worth, and how hard to make a task.

A larger opposing force never helps the actor, so advice on a force can search by halving. A larger
opposing pool sometimes does: where leftover dice tie, one more opposing die can turn the actor's
tie into a win. Halving could step over the best pool, so advice on a pool tries every size in turn.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from pyrules.core.checks import refusal
from pyrules.core.numbers import printable
from pyrules.core.search import Search
from pyrules.core.side import ROLES, Role, Side, SideInput
from pyrules.core.work import Work, each, finish
from pyrules.games.chances import win_of
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.text.parsing import field_text

Difficulty = Literal["easy", "fair", "even", "hard", "desperate"]
RUNGS: dict[Difficulty, Fraction] = {
    "easy": Fraction(90, 100),
    "fair": Fraction(70, 100),
    "even": Fraction(50, 100),
    "hard": Fraction(30, 100),
    "desperate": Fraction(10, 100),
}
"""The chance that each word stands for, whether it is said of one roll or of a whole scene."""

TargetInput = Fraction | float | str


class Step(NamedTuple):
    """One side changed by one die or one point, and what that adds to the chance of a win."""

    role: Role
    change: str
    contest: Contest
    gain: Fraction

    @property
    def win(self) -> Fraction:
        """The chance of a win after the change."""
        return printable(finish(win_of(self.contest)))


class Opposition(NamedTuple):
    """An opponent, and the actor's chance of beating it."""

    opponent: Side
    win: Fraction


class Advice(NamedTuple):
    """The opponents that bracket a target: `above` meets it, and `below` falls short."""

    target: Fraction
    above: Opposition | None
    below: Opposition | None

    @property
    def in_reach(self) -> bool:
        """False when every opponent leaves the chance on the same side of the target."""
        return self.above is not None and (self.below is not None or self.above.win == self.target)

    @property
    def nearest(self) -> Opposition:
        """Whichever of `above` and `below` comes closer to the target."""
        found = [opposition for opposition in (self.above, self.below) if opposition]
        return min(found, key=lambda opposition: abs(opposition.win - self.target))


class Rung(NamedTuple):
    """A named difficulty, and the advice for it."""

    name: str
    advice: Advice


def difficulty_of(chance: Fraction | float) -> Difficulty:
    """The word of the nearest rung. Halfway between two, it is the easier."""
    # Rounding keeps a float such as 0.6 from falling just short of halfway.
    return min(RUNGS, key=lambda name: round(abs(float(RUNGS[name]) - float(chance)), 12))


def steps(game: Mechanic, actor: SideInput, opponent: SideInput) -> list[Step]:
    """Give each change of one die or one point, on either side, that the rules allow.

    Raises RulesError if the game cannot read a side.

    >>> from pyrules import Tales
    >>> step = steps(Tales(), 6, 6)[0]
    >>> step.role, step.change, step.gain
    ('actor', '+1', Fraction(1, 9))
    """
    return finish(steps_work(Contest(game, actor, opponent)))


def steps_work(now: Contest) -> Work[list[Step]]:
    moves = list(_neighbours(now))
    before, *after = yield from each([now, *(contest for *_, contest in moves)], win_of)
    return [Step(*move, printable(win - before)) for move, win in zip(moves, after, strict=True)]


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
    """Give the unmodified opponents nearest a target chance, such as `0.8` or `"80%"`.

    Raises RulesError if the game cannot read the actor's side, or the target is not a chance.

    >>> from pyrules import HighRoll
    >>> advice = advise(HighRoll(), "6d", "80%")
    >>> print(advice.above.opponent, advice.below.opponent)
    2d 3d
    """
    return finish(advice_work(game, actor, [parse_target(target)]))[0]


def ladder(game: Mechanic, actor: SideInput) -> list[Rung]:
    """Give advice for five difficulties, from easy (90%) to desperate (10%).

    Raises RulesError if the game cannot read the actor's side.
    """
    advice = finish(advice_work(game, actor, list(RUNGS.values())))
    return list(map(Rung, map(str.capitalize, RUNGS), advice))


def advice_work(
    game: Mechanic, actor: SideInput, targets: Sequence[Fraction]
) -> Work[list[Advice]]:
    """Advice for each target. They share the opponents that have been counted."""
    check_game(game)
    side, scale = game.side(actor, "actor").total, game.scale
    levels = range(scale.low, scale.high + 1)
    # Pools are counted from the smallest to a little past the actor's.
    likely_count = min(side.level + scale.everyday_high, scale.high) + 1

    def opposition_at(level: int) -> Work[Opposition]:
        contest = Contest(game, side, level)
        win = yield from win_of(contest)
        yield min(len(search.tried) / likely_count, 0.99)
        return Opposition(contest.opponent, win)

    search = Search(levels, opposition_at)
    found = []
    for target in targets:
        if scale.is_pool:
            near = yield from _pools_near(target, search, levels, side)
        else:
            near = yield from _forces_near(target, search, levels)
        found.append(_best_of(near, target, side))
    return found


def _pools_near(
    target: Fraction, search: Search[Opposition], levels: range, actor: Side
) -> Work[list[Opposition]]:
    """Every pool, up to the first that is both larger than the actor's and too strong."""
    found = []
    for level in levels:
        found.append((yield from search.outcome_of(level)))
        if level > actor.level and found[-1].win < target:
            break
    return found


def _forces_near(
    target: Fraction, search: Search[Opposition], levels: range
) -> Work[list[Opposition]]:
    """Luck can make a run of forces all as good. This gives the ends of the run on each side."""

    def ends_of_run(win: Fraction) -> Work[list[Opposition]]:
        first = yield from search.least(lambda opposition: opposition.win <= win)
        past = yield from search.least(lambda opposition: opposition.win < win)
        return [(yield from search.outcome_of(first)), (yield from search.outcome_of(past - 1))]

    too_strong = yield from search.least(lambda opposition: opposition.win < target)
    found = []
    for level in (too_strong - 1, too_strong):
        if level in levels:
            found += yield from ends_of_run(search.tried[level].win)
    return found


def _best_of(oppositions: list[Opposition], target: Fraction, actor: Side) -> Advice:
    def distance(opposition: Opposition) -> tuple[Fraction, int]:
        return abs(opposition.win - target), abs(opposition.opponent.level - actor.level)

    above = [opposition for opposition in oppositions if opposition.win >= target]
    below = [opposition for opposition in oppositions if opposition.win < target]
    return Advice(
        target, min(above, key=distance, default=None), min(below, key=distance, default=None)
    )


def parse_target(target: object) -> Fraction:
    allowed = 'a chance from 0 to 1, or a percentage such as "80%"'
    chance = None
    if isinstance(target, str):
        text = field_text(target, "target", allowed)
        if match := re.fullmatch(r"(\d+(?:[.,]\d{1,2})?) ?%|(\d*\.?\d+)", text):
            percentage, share = match.groups()
            chance = Fraction(percentage.replace(",", ".")) / 100 if percentage else Fraction(share)
    elif isinstance(target, Fraction | int | float) and not isinstance(target, bool):
        # A float goes through its text, so that 0.8 is four fifths and not just above.
        exact = str(target) if isinstance(target, float) else target
        chance = printable(Fraction(exact)) if 0 <= target <= 1 else None
    if chance is None or chance > 1:
        raise refusal("target", target, "is not a chance", allowed)
    return chance
