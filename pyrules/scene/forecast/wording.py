"""A forecast in words, which never claim more than a sample can show."""

from fractions import Fraction
from math import ceil

from pyrules.scene.forecast.forecast import Forecast

_ALL_BUT = Fraction(1, 10**6)
_LENGTHS = ((2.5, "It will be over quickly"), (5.5, "It will take a few rounds"))


def never_certain(share: Fraction | float) -> Fraction:
    """A sample in which something always happened does not show that it must."""
    return (
        Fraction(share)
        if isinstance(share, Fraction)
        else min(max(Fraction(share), _ALL_BUT), 1 - _ALL_BUT)
    )


def error_text(outlook: Forecast) -> str:
    """Empty where it is exact."""
    points = ceil(1000 * outlook.error) / 10
    return (
        f"An estimate, to within {points:g} point{'s' * (points != 1)} 19 times in 20"
        if points
        else ""
    )


def length_text(outlook: Forecast, in_figures: bool = True) -> str:
    if outlook.mean_rounds is None:
        return "It may never end"
    mean = outlook.mean_rounds
    undecided = ", and may never end" * (outlook.party_wins + outlook.foes_win < 0.99)
    if not in_figures or mean > 1000:
        said = next((words for below, words in _LENGTHS if mean < below), "It will be a long fight")
        return said + undecided
    return f"It will take {float(mean):.1f} rounds on average{undecided}"
