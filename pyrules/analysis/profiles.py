"""How a mechanic plays: its ties, its upsets, and what a step of skill is worth."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.core.numbers import percent, printable
from pyrules.core.odds import Odds
from pyrules.core.work import Work, each, finish
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import places
from pyrules.text.wording import points


class Profile(NamedTuple):
    """How a game plays around its typical level, which is 3d, average or +3.

    A step is one die, one rank in Tales, or one point of bonus.

    - `tie` is the chance of a tie between typical equals.
    - `underdog` is a typical actor's chance against one step more, and `far_underdog` against
      three steps more.
    - `step_at_low` is what one step adds to the chance against an equal, at a level of one step.
      `step_at_high` is the same at twice the typical level.
    - `typical_margin` is the winner's mean margin between typical equals.
    - `dice` is the mean number of dice in one throw of that contest, with any extra dice.
    """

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


def profile(game: Mechanic) -> Profile:
    """Measure how a game plays around its typical level. Raises RulesError if it is no game."""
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
    return printable(margins / (1 - odds.tie)) if margins else Fraction(0)


def profile_bases(one: Mechanic, other: Mechanic) -> list[str]:
    """The levels at which `profile` measures two games, said once if they are the same."""
    ours, theirs = map(_basis, (one, other))
    if ours == theirs:
        return [f"In both, {ours}."]
    first, second = (place[0].upper() + place[1:] for place in places(one, other))
    return [f"{first}, {ours}.", f"{second}, {theirs}."]


def _basis(game: Mechanic) -> str:
    low, typical, high = map(game.side, _skills(game))
    step = game.scale.step_name
    return f"equals are {typical} each, low skill is {low}, high is {high}, and a step is {step}"


def _skills(game: Mechanic) -> tuple[int, int, int]:
    return game.scale.step, game.scale.typical, 2 * game.scale.typical
