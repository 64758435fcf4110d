"""One mechanic beside another: translations, curves and character."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.core.numbers import percent, printable
from pyrules.core.odds import Odds
from pyrules.core.side import SideInput
from pyrules.core.work import Work, each, finish, paced, remembered, without_progress
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.registry import BY_PLACE, short_names
from pyrules.text.wording import points

_CURVE_REACH = 4
_NEAR = Fraction(25, 1000)
"""A match may be this much further off than the closest, in each chance, if it is simpler."""


class Translation(NamedTuple):
    """The simplest contest that plays like another. Each gap is its figure less the original's."""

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
            "Typical margin": margin_text(self.typical_margin),
            "Dice handled in a contest": dice_text(self.dice),
        }


def margin_text(mean: Fraction) -> str:
    return f"{float(mean):.2f}"


def dice_text(mean: Fraction) -> str:
    return f"{float(mean):.1f}".removesuffix(".0")


def translate(game: Mechanic, actor: SideInput, opponent: SideInput, into: Mechanic) -> Translation:
    """The simplest everyday, unmodified contest of `into` that is near in win, tie and lose.

    Near is within 2.5 points of what the closest contest manages. Of those, the same sides come
    first, then the fewest dice, then the closest.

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
        return not is_same, (actor.level + opponent.level) * into.scale.is_pool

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


def profile_bases(one: Mechanic, other: Mechanic) -> list[str]:
    """The levels at which `profile` measures two games, said once if they are the same."""
    ours, theirs = map(_basis, (one, other))
    if ours == theirs:
        return [f"In both, {ours}."]
    first, second = (place[0].upper() + place[1:] for place in places(one, other))
    return [f"{first}, {ours}.", f"{second}, {theirs}."]


def places(one: Mechanic, other: Mechanic) -> tuple[str, str]:
    """How a sentence says which game it means, such as "in Tales" or "on d10s"."""
    names = short_names(one, other)
    if names == BY_PLACE or one == other:
        return "in the first game", "in the second game"

    def place(game: Mechanic, name: str) -> str:
        if name == game.title:
            return f"in {name}"
        return f"on {name}s" if name == f"d{game.die_sides}" else f"under “{name}”"

    return place(one, names[0]), place(other, names[1])


def _basis(game: Mechanic) -> str:
    low, typical, high = map(game.side, _skills(game))
    step = game.scale.step_name
    return f"equals are {typical} each, low skill is {low}, high is {high}, and a step is {step}"


def _skills(game: Mechanic) -> tuple[int, int, int]:
    return game.scale.step, game.scale.typical, 2 * game.scale.typical
