"""A forecast in words, which never claim more than a sample can show."""

from fractions import Fraction
from math import ceil

from pyrules.scene.forecast.forecast import Forecast

_ALL_BUT = Fraction(1, 10**6)


def never_certain(share: Fraction | float) -> Fraction:
    """A sample in which something always happened does not show that it must."""
    if isinstance(share, Fraction):
        return share
    return min(max(Fraction(share), _ALL_BUT), 1 - _ALL_BUT)


def error_text(forecast: Forecast) -> str:
    """Empty where it is exact."""
    points = ceil(1000 * forecast.error) / 10
    if not points:
        return ""
    unit = "point" if points == 1 else "points"
    return f"An estimate, to within {points:g} {unit} 19 times in 20"


def length_text(forecast: Forecast, in_figures: bool = True) -> str:
    mean = forecast.mean_rounds
    if mean is None:
        return "It may never end"
    if in_figures and mean <= 1000:
        said = f"It will take {float(mean):.1f} rounds on average"
    elif mean < 2.5:
        said = "It will be over quickly"
    elif mean < 5.5:
        said = "It will take a few rounds"
    else:
        said = "It will be a long fight"
    is_decided = forecast.party_wins + forecast.foes_win >= 0.99
    return said if is_decided else f"{said}, and may never end"
