"""The contest in one game that plays most like a contest in another."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.core.numbers import printable
from pyrules.core.side import SideInput
from pyrules.core.work import Work, each, finish, paced, remembered, without_progress
from pyrules.games.chances import win_of
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game

_NEAR = Fraction(25, 1000)
"""A match may be this much further off than the closest, in each chance, if it is simpler."""


class Translation(NamedTuple):
    """The simplest contest that plays like another. Each gap is its figure less the original's."""

    contest: Contest
    win_gap: Fraction
    tie_gap: Fraction
    lose_gap: Fraction
    margin_gap: Fraction


def translate(game: Mechanic, actor: SideInput, opponent: SideInput, into: Mechanic) -> Translation:
    """The simplest everyday, unmodified contest of `into` that is near in win, tie and lose.

    Near is within 2.5 points of what the closest contest manages. Of those, the same sides come
    first, then the fewest dice, then the closest. Gives a `Translation`, and raises RulesError
    for a game or side that it cannot read.

    >>> from pyrules import HighRoll, Tales
    >>> print(translate(HighRoll(), "4d", "3d", into=Tales()).contest)
    +7 v +6
    >>> print(translate(HighRoll(), "4d", "3d", into=HighRoll(sides=10)).contest)
    4d v 3d
    """
    check_game(into, "into")
    return finish(translation_work(Contest(game, actor, opponent), into))


def translation_work(now: Contest, into: Mechanic) -> Work[Translation]:
    original = yield from odds_of(now)
    chances, mean_margin = (original.win, original.tie, original.lose), original.mean_margin

    def match(contest: Contest) -> Translation:
        odds = contest.odds
        figures = zip((odds.win, odds.tie, odds.lose), chances, strict=True)
        gaps = [*(ours - theirs for ours, theirs in figures), odds.mean_margin - mean_margin]
        return Translation(contest, *map(printable, gaps))

    def plainness(found: Translation) -> tuple[bool, int]:
        actor, opponent = found.contest.actor, found.contest.opponent
        is_same = (actor, opponent) == (now.actor, now.opponent)
        dice = actor.level + opponent.level if into.scale.is_pool else 0
        return not is_same, dice

    # A win gap that is too wide on its own rules a contest out, which spares most of the sums.
    aim = float(original.win)
    wins = yield from _everyday_wins(into)
    closest_win, _ = min(wins, key=lambda pair: abs(pair[1] - aim))
    limit = float(_distance(match(closest_win)) / 2 + _NEAR) + 1e-9
    likely = [contest for contest, chance in wins if abs(chance - aim) <= limit]
    matches = yield from without_progress(paced(likely, match))
    matches.sort(
        key=lambda found: (
            _distance(found),
            abs(found.margin_gap),
            abs(found.contest.opponent.level - into.scale.typical),
        )
    )
    return min((found for found in matches if _is_near(found, matches[0])), key=plainness)


def _misses(found: Translation) -> tuple[Fraction, Fraction, Fraction]:
    return abs(found.win_gap), abs(found.tie_gap), abs(found.lose_gap)


def _distance(found: Translation) -> Fraction:
    win, tie, lose = _misses(found)
    return 2 * win + tie + lose


def _is_near(found: Translation, closest: Translation) -> bool:
    misses = zip(_misses(found), _misses(closest), strict=True)
    return all(miss <= least + _NEAR for miss, least in misses)


@remembered(8)
def _everyday_wins(game: Mechanic) -> Work[list[tuple[Contest, float]]]:
    def with_win(contest: Contest) -> Work[tuple[Contest, float]]:
        return contest, float((yield from win_of(contest)))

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
