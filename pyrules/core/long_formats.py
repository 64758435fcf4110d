"""Python's formats for a fraction that is too long for Python to format.

`Fraction` writes its parts out as integers, which have a limit on their digits. `Decimal` has none.
"""

import re
from decimal import MAX_EMAX, MIN_EMIN, ROUND_05UP, Context, Decimal
from fractions import Fraction

_AS_RATIO = re.compile(r"(.?[<>^=])?([-+ ]?)(#?)([1-9]\d*)?([,_]?)")
_AS_DECIMAL = re.compile(r"(.*?)(?:\.(\d+))?([eEfFgG%])")
_USUAL_PRECISION = 6
_SPARE_DIGITS = 5
_MOST_SHORT_DIGITS = 500


def format_long(number: Fraction, spec: str) -> str:
    """Like `format(number, spec)`, at any length. Raises ValueError if `spec` is no format."""
    if found := _AS_RATIO.fullmatch(spec):
        return _as_ratio(number, *found.groups(""))
    if found := _AS_DECIMAL.fullmatch(spec):
        layout, precision, style = found.groups()
        return _as_decimal(number, layout, int(precision or _USUAL_PRECISION), style)
    raise ValueError(f"Invalid format specifier {spec!r} for a fraction")


def _as_ratio(
    number: Fraction, align: str, sign: str, always_over: str, width: str, separator: str
) -> str:
    text = f"{Decimal(number.numerator):{sign},}"
    if always_over or number.denominator != 1:
        text += f"/{Decimal(number.denominator):,}"
    text = text.replace(",", separator)
    if align.endswith("="):  # The padding goes between the sign and the digits.
        shown_sign = "" if text[0].isdecimal() else text[0]
        rest = text.removeprefix(shown_sign)
        return shown_sign + rest.rjust(int(width or 0) - len(shown_sign), align[:-1] or " ")
    return format(text, f"{align or '>'}{width}")


def _as_decimal(number: Fraction, layout: str, precision: int, style: str) -> str:
    whole_digits = Decimal(int(number)).adjusted() + 1
    kept = whole_digits + precision + _SPARE_DIGITS
    # What is rounded in this way can be rounded again, with the result that one rounding gives.
    context = Context(kept, ROUND_05UP, MIN_EMIN, MAX_EMAX, traps=[])
    near = context.divide(number.numerator, number.denominator)
    spec = f"{layout}.{precision}{style}"
    if kept + abs(near.adjusted()) < _MOST_SHORT_DIGITS:
        return format(Fraction(near), spec)
    if style in "gG":  # This style drops trailing zeros, which a Decimal would keep.
        near = Context(precision or 1, Emin=MIN_EMIN, Emax=MAX_EMAX).normalize(near)
    return format(near, spec)
