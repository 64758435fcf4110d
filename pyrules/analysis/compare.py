"""One mechanic beside another: translations, curves and character."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeVar

from pyrules.core.checks import checked
from pyrules.core.numbers import percent, printable
from pyrules.core.odds import Odds
from pyrules.core.sides import SideInput
from pyrules.core.work import Work, each, finish, paced, remembered, within
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.text.wording import points

_CURVE_REACH = 4

_Size = TypeVar("_Size", Fraction, tuple[Fraction, int])


@checked
class Translation(NamedTuple):
    """The contest that plays most like another. Each gap is its figure less the original's."""

    contest: Contest
    win_gap: Fraction
    tie_gap: Fraction
    lose_gap: Fraction
    margin_gap: Fraction


@checked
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
    check_game(into, "into")
    return finish(translation_work(Contest(game, actor, opponent), into))


def translation_work(now: Contest, into: Mechanic) -> Work[Translation]:
    original = yield from odds_of(now)
    win, tie, lose = original.win, original.tie, original.lose

    def distance(contest: Contest) -> Fraction:
        odds = contest.odds
        return 2 * abs(odds.win - win) + abs(odds.tie - tie) + abs(odds.lose - lose)

    def oddness(contest: Contest) -> tuple[Fraction, int]:
        margin_gap = contest.odds.mean_margin - mean_margin
        return abs(margin_gap), abs(contest.opponent.level - into.scale.typical)

    # A win gap that is too wide on its own rules a contest out, which spares most of the sums.
    aim, mean_margin = float(win), original.mean_margin
    wins = yield from within(_everyday_wins(into), 0, 0.9)
    limit = float(distance(min(wins, key=lambda pair: abs(pair[1] - aim))[0])) + 1e-9
    near = [contest for contest, chance in wins if 2 * abs(chance - aim) <= limit]
    closest = yield from within(_least(near, distance), 0.9, 0.95)
    best, *_ = yield from within(_least(closest, oddness), 0.95, 1)
    odds = best.odds
    gaps = odds.win - win, odds.tie - tie, odds.lose - lose, odds.mean_margin - mean_margin
    return Translation(best, *map(printable, gaps))


def _least(contests: list[Contest], measure: Callable[[Contest], _Size]) -> Work[list[Contest]]:
    sizes = yield from paced(contests, measure)
    least = min(sizes)
    return [contest for contest, size in zip(contests, sizes, strict=True) if size == least]


@remembered(8)
def _everyday_wins(game: Mechanic) -> Work[list[tuple[Contest, float]]]:
    def with_win(contest: Contest) -> Work[tuple[Contest, float]]:
        return contest, float((yield from odds_of(contest)).win)

    return each(_everyday_contests(game), with_win)


def _everyday_contests(game: Mechanic) -> list[Contest]:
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
    return finish(profile_work(game))


def profile_work(game: Mechanic) -> Work[Profile]:
    (low, typical, high), step = _skills(game), game.scale.step
    pairs = [(typical, typical + steps * step) for steps in (0, 1, 3)]
    pairs += [(level + ahead, level) for level in (low, high) for ahead in (0, step)]
    counted = yield from each([Contest(game, *pair) for pair in pairs], odds_of)
    even, underdog, far_underdog, low_even, low_ahead, high_even, high_ahead = counted
    side = game.side(typical)
    return Profile(
        tie=even.tie,
        underdog=underdog.win,
        far_underdog=far_underdog.win,
        step_at_low=printable(low_ahead.win - low_even.win),
        step_at_high=printable(high_ahead.win - high_even.win),
        typical_margin=mean_win(even),
        dice=game.mean_dice("actor", side) + game.mean_dice("opponent", side),
    )


def mean_win(odds: Odds) -> Fraction:
    """The winner's mean margin, whoever that is."""
    margins = odds.win * (odds.mean_win_margin or 0) + odds.lose * (odds.mean_lose_margin or 0)
    return printable(margins and margins / (1 - odds.tie))


def profile_basis(game: Mechanic) -> str:
    """The levels at which `profile` measures a mechanic."""
    low, typical, high = map(game.side, _skills(game))
    step = game.scale.step_name
    return f"equals are {typical} each, low skill is {low}, high is {high}, and a step is {step}"


def _skills(game: Mechanic) -> tuple[int, int, int]:
    return game.scale.step, game.scale.typical, 2 * game.scale.typical
