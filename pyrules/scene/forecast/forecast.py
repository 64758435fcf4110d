"""The forecast: exact for one against one, and otherwise a labelled estimate."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from pyrules.core.checks import check_type
from pyrules.core.numbers import printable
from pyrules.core.work import Work, finish
from pyrules.errors import RulesError
from pyrules.scene.forecast.lineup import Field, Tally
from pyrules.scene.forecast.one_against_one import LONGEST_BONUS, duel
from pyrules.scene.forecast.sampling import FULL_SAMPLE, sampled
from pyrules.scene.scene import Scene

_Z = 1.96
"""Standard errors either way, for 95%."""


@dataclass(frozen=True)
class Forecast:
    """Chances from 0 to 1, as fractions where they are exact. What neither side wins is undecided.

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
    """How the scene would end if everyone attacked, and nobody healed or fled.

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
    field = Field(scene.state)
    none = [Fraction(0)] * len(field.fighters)
    if scene.is_over:
        won = Fraction(scene.winner == "party"), Fraction(scene.winner == "foes")
        tally = Tally(*won, Fraction(0), [1.0], [*none])
    elif len(field.fighters) == 2 and max(field.bonus_rounds, default=0) <= LONGEST_BONUS:
        tally = yield from duel(field, is_exact)
    else:
        tally = yield from sampled(field, fights)
    falls: dict[str, Fraction | float] = dict.fromkeys((*scene.party, *scene.foes), Fraction(1))
    falls.update(
        (it.name, _shown(chance)) for it, chance in zip(field.fighters, tally.falls, strict=True)
    )
    mean = None if tally.mean_rounds is None else _shown(tally.mean_rounds)
    error = _error(float(tally.party_wins), tally.fights) if tally.fights else 0.0
    return Forecast(
        _shown(tally.party_wins), _shown(tally.foes_win), error, mean, tuple(tally.rounds), falls
    )


def _shown(number: Fraction | float) -> Fraction | float:
    return printable(number) if isinstance(number, Fraction) else number


def _error(share: float, fights: int) -> float:
    """To the far end of Wilson's interval, which is never 0 even where every fight was won."""
    spread = _Z * sqrt(fights * share * (1 - share) + _Z**2 / 4)
    return (spread + _Z**2 * abs(share - 0.5)) / (fights + _Z**2)
