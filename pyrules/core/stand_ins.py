"""Short numbers that read just as the exact ones would, so that the page need not wait for those.

Every way of writing or wording a chance changes only at a multiple of 1/2000. So a float with a
known error will do, if no such multiple lies within that error.
"""

from fractions import Fraction
from math import floor

STEPS = 2000
"""However a chance is written or worded, that changes only at a multiple of one in so many."""
_HAIR = Fraction(1, 10**12)
_LAST_DECIMAL = 1e-9


class TooCloseError(ArithmeticError):
    """The exact answer might read differently, so it has to be counted after all."""


def leeway(chance: float, is_uncertain: bool) -> float:
    """How far the truth may lie from this chance, and still read the same.

    It helps to know that it `is_uncertain`: neither 0 nor 1, which have words of their own.
    """
    step = min(max(floor(chance * STEPS), 0), STEPS - 1)
    below = 1 if is_uncertain and step == 0 else chance - step / STEPS
    above = 1 if is_uncertain and step == STEPS - 1 else (step + 1) / STEPS - chance
    return min(below, above)


def stand_in(chance: float, error: float, is_uncertain: bool) -> Fraction:
    """For an exact chance that is known to lie within `error` of this one."""
    if error + _LAST_DECIMAL >= leeway(chance, is_uncertain):
        raise TooCloseError
    # Pythons differ in a sum's last bits, and the page's should answer as the library's does.
    return min(max(round(Fraction(chance), 9), _HAIR), 1 - _HAIR)
