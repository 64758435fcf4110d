"""The forecast: exact for one against one, and otherwise a labelled estimate."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from pyrules.core.checks import check_type
from pyrules.core.numbers import printable
from pyrules.core.work import Work, finish
from pyrules.errors import RulesError
from pyrules.scene.forecast.lineup import Figures, Lineup
from pyrules.scene.forecast.one_against_one import LONGEST_BONUS, duel
from pyrules.scene.forecast.sampling import FULL_SAMPLE, sampled
from pyrules.scene.scene import Scene

_Z = 1.96
"""Standard errors either way, for 95%."""


@dataclass(frozen=True)
class Forecast:
    """Chances from 0 to 1, as fractions where they are exact. What neither team wins is undecided.

    `error` is the 95% error of `party_wins`, and 0 where it is exact. `mean_rounds` and `rounds[n]`
    count from now, with any round that is under way as the first. An endless scene has no mean.
    """

    party_wins: Fraction | float
    foes_win: Fraction | float
    error: float
    mean_rounds: Fraction | float | None
    rounds: tuple[float, ...]
    falls: dict[str, Fraction | float]


def forecast(scene: Scene) -> Forecast:
    """Give how the scene would end if everyone attacked, and nobody healed or fled.

    Raises RulesError if it has no party or no foe.

    >>> from pyrules import Tales, read_cast
    >>> one, other = read_cast("Duellist x2: Sword +6, health 2, damage 1", Tales()).characters
    >>> forecast(Scene(Tales(), [one], [other])).party_wins
    Fraction(198, 343)
    """
    check_type("scene", scene, Scene)
    return finish(forecast_work(scene, is_exact=True))


def forecast_work(
    scene: Scene, fights: int = FULL_SAMPLE, is_exact: bool = False
) -> Work[Forecast]:
    """Unless it `is_exact`, a long duel's fractions are stand-ins, which read the same."""
    if not (scene.party and scene.foes):
        raise RulesError("A forecast needs a party and a foe.", "scene")
    lineup = Lineup(scene.state)
    if scene.is_over:
        won = Fraction(scene.winner == "party"), Fraction(scene.winner == "foes")
        figures = Figures(*won, Fraction(0), [1.0], [Fraction(0)] * len(lineup.fighters))
    elif len(lineup.fighters) == 2 and max(lineup.bonus_rounds, default=0) <= LONGEST_BONUS:
        figures = yield from duel(lineup, is_exact)
    else:
        figures = yield from sampled(lineup, fights)
    falls: dict[str, Fraction | float] = dict.fromkeys((*scene.party, *scene.foes), Fraction(1))
    for member, chance in zip(lineup.fighters, figures.falls, strict=True):
        falls[member.name] = _printable(chance)
    mean = None if figures.mean_rounds is None else _printable(figures.mean_rounds)
    error = _error(float(figures.party_wins), figures.fights) if figures.fights else 0.0
    return Forecast(
        _printable(figures.party_wins),
        _printable(figures.foes_win),
        error,
        mean,
        tuple(figures.rounds),
        falls,
    )


def _printable(number: Fraction | float) -> Fraction | float:
    return printable(number) if isinstance(number, Fraction) else number


def _error(share: float, fights: int) -> float:
    """To the far end of Wilson's interval, which is never 0 even where every fight was won."""
    spread = _Z * sqrt(fights * share * (1 - share) + _Z**2 / 4)
    return (spread + _Z**2 * abs(share - 0.5)) / (fights + _Z**2)
