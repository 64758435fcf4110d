"""One mechanic beside another: translations, curves and character."""

from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from pyrules.contest import Contest
from pyrules.mechanic import Mechanic, check_game
from pyrules.odds import Odds
from pyrules.sides import SideInput
from pyrules.wording import percent, points

_CURVE_REACH = 4


class Translation(NamedTuple):
    """The contest that plays most like another. Each gap is its figure less the original's."""

    contest: Contest
    win_gap: Fraction
    tie_gap: Fraction
    lose_gap: Fraction
    margin_gap: Fraction


class Profile(NamedTuple):
    """A mechanic's character. docs/library.md defines each figure."""

    tie: Fraction
    underdog: Fraction
    far_underdog: Fraction
    step_at_low: Fraction
    step_at_high: Fraction
    typical_margin: Fraction
    dice: Fraction

    def as_text(self) -> dict[str, str]:
        """Each figure under a heading that a designer would recognise."""
        return {
            "Ties between equals": percent(self.tie),
            "Underdog wins, one step down": percent(self.underdog),
            "Underdog wins, three steps down": percent(self.far_underdog),
            "A step is worth, at low skill": f"{points(self.step_at_low)} pts",
            "A step is worth, at high skill": f"{points(self.step_at_high)} pts",
            "Typical margin": f"{float(self.typical_margin):.2f}",
            "Dice handled in a contest": f"{float(self.dice):.2f}",
        }


def translate(game: Mechanic, actor: SideInput, opponent: SideInput, into: Mechanic) -> Translation:
    """The everyday, unmodified contest of `into` whose win, tie and lose come closest.

    The gap in wins counts double. Equally close contests are told apart by mean margin, then
    by how typical their levels are.

    >>> from pyrules import HighRoll, Tales
    >>> print(translate(HighRoll(), "4d", "3d", into=Tales()).contest)
    +7 v +6
    """
    check_game(game)
    check_game(into, "into")
    original = game.odds(actor, opponent)
    win, tie, lose = original.win, original.tie, original.lose

    def distance(odds: Odds) -> Fraction:
        return 2 * abs(odds.win - win) + abs(odds.tie - tie) + abs(odds.lose - lose)

    # A win gap that is too wide on its own rules a contest out, which spares most of the sums.
    aim = float(win)
    gaps = [(abs(chance - aim), contest) for contest, chance in _everyday_wins(into)]
    limit = float(distance(min(gaps, key=itemgetter(0))[1].odds)) + 1e-9
    near = (contest for gap, contest in gaps if 2 * gap <= limit)
    distances = {contest: distance(contest.odds) for contest in near}
    closest = min(distances.values())
    best = min(
        (contest for contest, apart in distances.items() if apart == closest),
        key=lambda contest: (
            abs(contest.odds.mean_margin - original.mean_margin),
            abs(contest.opponent.level - into.scale.typical),
        ),
    )
    odds = best.odds
    margin_gap = odds.mean_margin - original.mean_margin
    return Translation(best, odds.win - win, odds.tie - tie, odds.lose - lose, margin_gap)


@lru_cache(maxsize=8)
def _everyday_wins(game: Mechanic) -> list[tuple[Contest, float]]:
    return [(contest, float(contest.odds.win)) for contest in everyday_contests(game)]


@lru_cache(maxsize=8)
def everyday_contests(game: Mechanic) -> list[Contest]:
    scale = game.scale
    levels = range(scale.low, scale.everyday_high + 1)
    if scale.is_pool:
        return [Contest(game, actor, opponent) for actor in levels for opponent in levels]
    contests = []
    for gap in range(1 - len(levels), len(levels)):
        opponent = min(max(scale.typical, levels[0] - gap), levels[-1] - gap)
        contests.append(Contest(game, opponent + gap, opponent))
    return contests


def curve(game: Mechanic, actor: SideInput, opponent: SideInput) -> dict[int, Contest]:
    """Contests by the actor's advantage, from four steps down to four steps up.

    The weaker side stays at the lower of the two levels given, and modifiers are kept.

    >>> from pyrules import HighRoll
    >>> contests = curve(HighRoll(), "4d", "3d")
    >>> print(contests[-2], contests[2], sep=", ")
    3d v 5d, 5d v 3d
    """
    now = Contest(game, actor, opponent)
    scale = game.scale
    base = min(now.actor.level, now.opponent.level)
    return {
        advantage: Contest(
            game,
            scale.side(base + max(advantage, 0) * scale.step, now.actor.modifier),
            scale.side(base + max(-advantage, 0) * scale.step, now.opponent.modifier),
        )
        for advantage in range(-_CURVE_REACH, _CURVE_REACH + 1)
        if base + abs(advantage) * scale.step <= scale.high
    }


def profile(game: Mechanic) -> Profile:
    """How a mechanic plays around its typical level."""
    check_game(game)
    (low, typical, high), step = _skills(game), game.scale.step
    even = game.odds(typical, typical)

    def worth_of_a_step(level: int) -> Fraction:
        return game.odds(level + step, level).win - game.odds(level, level).win

    wins, losses = even.mean_win_margin or 0, even.mean_lose_margin or 0
    side = game.side(typical)
    return Profile(
        tie=even.tie,
        underdog=game.odds(typical, typical + step).win,
        far_underdog=game.odds(typical, typical + 3 * step).win,
        step_at_low=worth_of_a_step(low),
        step_at_high=worth_of_a_step(high),
        typical_margin=(even.win * wins + even.lose * losses) / (even.win + even.lose),
        dice=game.mean_dice("actor", side) + game.mean_dice("opponent", side),
    )


def profile_basis(game: Mechanic) -> str:
    """The levels at which `profile` measures a mechanic."""
    low, typical, high = map(game.side, _skills(game))
    step = game.scale.step_name
    return f"equals are {typical} each, low skill is {low}, high is {high}, and a step is {step}"


def _skills(game: Mechanic) -> tuple[int, int, int]:
    return game.scale.step, game.scale.typical, 2 * game.scale.typical
