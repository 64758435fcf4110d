"""The forecast: exact for one against one, and otherwise a labelled estimate."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pyrules.analysis.advice import Difficulty, difficulty_of
from pyrules.core.checks import check_type
from pyrules.core.numbers import printable
from pyrules.core.work import Work, finish
from pyrules.errors import RulesError
from pyrules.scene.forecast.later_fights import LaterFight, later_fights
from pyrules.scene.forecast.lineup import Lineup
from pyrules.scene.forecast.one_against_one import duel, is_a_duel
from pyrules.scene.forecast.sampling import Budget, sampled, sampling_error, stops_at_once
from pyrules.scene.scene import Scene

Outlook = Difficulty | Literal["stalemate"]


@dataclass(frozen=True)
class Forecast:
    """Chances from 0 to 1, as fractions where they are exact. What neither team wins is undecided.

    `error` is the 95% error of `party_wins`, and 0 where it is exact. `mean_rounds` and `rounds[n]`
    count from now, with any round that is under way as the first. An endless scene has no mean.
    `falls` has each one's chance of being down at the end.

    Over several fights, the party wins only by winning them all, the rounds are added up, and
    `falls` has the party and the first fight's foes. `stops` has, for each fight in order, the
    chance that the party gets there and does not win it. With `party_wins`, they add up to 1.
    """

    party_wins: Fraction | float
    foes_win: Fraction | float
    error: float
    mean_rounds: Fraction | float | None
    rounds: tuple[float, ...]
    falls: dict[str, Fraction | float]
    stops: tuple[Fraction | float, ...]

    @property
    def difficulty(self) -> Outlook:
        """The word for the party's chance, or "stalemate" if it is likeliest that nobody wins."""
        if self.party_wins + self.foes_win < 0.5:
            return "stalemate"
        return difficulty_of(self.party_wins)


def forecast(scene: Scene, then: Sequence[LaterFight] = ()) -> Forecast:
    """Give how the scene would end if everyone kept to their orders, and nobody fled.

    `then` has the foes of each later fight, which the party meets in order with no rest. They keep
    their wounds, lose their bonuses, and attack afresh. Raises RulesError if the scene has no party
    or no foe, or if a later fight is not a list of foes that could join this party's scene.

    >>> from pyrules import Tales, read_cast
    >>> one, other = read_cast("Duellist x2: Sword +6, health 2, damage 1", Tales()).characters
    >>> forecast(Scene(Tales(), [one], [other])).party_wins
    Fraction(198, 343)
    """
    check_type("scene", scene, Scene)
    return finish(forecast_work(scene, is_exact=True, then=then))


def forecast_work(
    scene: Scene,
    is_exact: bool = False,
    then: Sequence[LaterFight] = (),
    budget: Budget | None = None,
) -> Work[Forecast]:
    """Unless it `is_exact`, a long duel's fractions are stand-ins, which read the same."""
    if not (scene.party and scene.foes):
        raise RulesError("A forecast needs a party and a foe.", "scene")
    later = later_fights(scene, then)
    if scene.is_over and not (later and scene.winner == "party"):
        won = Fraction(scene.winner == "party"), Fraction(scene.winner == "foes")
        down = {name: Fraction(not scene.health[name]) for name in (*scene.party, *scene.foes)}
        stops = (Fraction(0),) if scene.winner == "party" else stops_at_once(len(later))
        return Forecast(*won, 0.0, Fraction(0), (1.0,), dict(down), stops)
    lineup = Lineup(scene.state)
    figures = (yield from duel(lineup, is_exact)) if is_a_duel(lineup) and not later else None
    if figures is None:
        figures = yield from sampled(lineup, later, budget)
    error = 0.0
    if samples := [size for size in (figures.fights, lineup.throws_sampled) if size]:
        # Where one sample draws on another, their variances add.
        size = 1 / sum(1 / size for size in samples)
        error = min(sampling_error(float(figures.party_wins), size) + figures.unfinished, 1.0)

    def given(number: Fraction | float) -> Fraction | float:
        return float(number) if error else printable(Fraction(number))

    names = (member.name for member in lineup.members)
    return Forecast(
        party_wins=given(figures.party_wins),
        foes_win=given(figures.foes_win),
        error=error,
        mean_rounds=None if figures.mean_rounds is None else given(figures.mean_rounds),
        rounds=tuple(figures.rounds),
        falls=dict(zip(names, map(given, figures.falls), strict=True)),
        stops=tuple(map(given, figures.stops)),
    )
