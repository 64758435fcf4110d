"""Exact numbers as text, at any size."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import repeat

from pyrules.core.checks import refusal, whole

# Python prints 4,300 digits by default, and a program may lower that to 640.
_ALWAYS_PRINTABLE = 10**600
_MOST_DECIMALS = 100


def digits(number: int) -> str:
    """Like `str(number)`, at any length. Python's own limit is not a library's to change."""
    if abs(number) < _ALWAYS_PRINTABLE:
        return str(number)
    half = number.bit_length() * 3 // 20
    high, low = divmod(abs(number), 10**half)
    sign = "-" if number < 0 else ""
    return f"{sign}{digits(high)}{digits(low).zfill(half)}"


def ratio(number: Fraction) -> str:
    """Write a fraction as "p/q", even 0 and 1, which `str` would write bare."""
    return f"{digits(number.numerator)}/{digits(number.denominator)}"


class _LongFraction(Fraction):
    __slots__ = ()

    def __str__(self) -> str:
        return ratio(self).removesuffix("/1")

    def __repr__(self) -> str:
        return f"Fraction({digits(self.numerator)}, {digits(self.denominator)})"

    def __format__(self, spec: str, /) -> str:
        if not spec:
            return str(self)
        # This is imported on first use, since only other people's programs give a format.
        from pyrules.core.long_formats import format_long

        return format_long(self, spec)


def printable(number: Fraction) -> Fraction:
    """The same fraction, with a `str`, `repr` and `format` that work however long it is."""
    longest = max(abs(number.numerator), number.denominator)
    return number if longest < _ALWAYS_PRINTABLE else _LongFraction(number)


def exact(ways: int, outcomes: int) -> Fraction:
    """One count out of another, as a fraction that prints however long it is."""
    if ways < _ALWAYS_PRINTABLE and outcomes < _ALWAYS_PRINTABLE:
        return Fraction(ways, outcomes)
    return _LongFraction(ways, outcomes)


def all_exact(counts: list[int], outcomes: int) -> Iterator[Fraction]:
    """Like `exact`, for several counts out of the same outcomes."""
    fraction = Fraction if outcomes < _ALWAYS_PRINTABLE else _LongFraction
    return map(fraction, counts, repeat(outcomes))


def as_chance(chance: object) -> Fraction:
    if isinstance(chance, Fraction | int | float) and 0 <= chance <= 1:
        return Fraction(chance)
    raise refusal("chance", chance, "is not a chance", "a number from 0 to 1")


def nearest(chance: Fraction, parts: int) -> int:
    # Halves round up, as people expect; round() would send them to the even neighbour.
    return (2 * parts * chance.numerator + chance.denominator) // (2 * chance.denominator)


def percent(chance: Fraction | float, decimals: int = 1) -> str:
    """Write a chance from 0 to 1 as a percentage. Only a true 0 or 1 reads 0% or 100%.

    Raises RulesError if it is not a chance, or `decimals` is not from 0 to 100.

    >>> percent(Fraction(3, 7)), percent(Fraction(1, 10**6)), percent(Fraction(1))
    ('42.9%', '<0.1%', '100%')
    """
    chance, decimals = as_chance(chance), whole("decimals", decimals, 0, _MOST_DECIMALS)
    if chance in (0, 1):
        return f"{100 * chance}%"
    parts = 100 * 10**decimals
    rounded = nearest(chance, parts)
    mark = ""
    if rounded == 0:
        mark, rounded = "<", 1
    elif rounded == parts:
        mark, rounded = ">", parts - 1
    units, rest = divmod(rounded, 10**decimals)
    return f"{mark}{units}.{rest:0{decimals}}%" if decimals else f"{mark}{units}%"
