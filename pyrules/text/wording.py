"""Chances and counts, put into words."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, get_args

from pyrules.core.labels import Labels
from pyrules.core.numbers import as_chance, nearest, percent

Measure = Literal["win", "tie", "win-margin", "margin"]
"""What the cells of a table of match-ups can show. The last is the signed lead."""
MEASURES = get_args(Measure)

_PHRASES = (
    (5, "a very long shot"),
    (20, "a long shot"),
    (40, "against the odds"),
    (60, "about even"),
    (80, "good odds"),
    (95, "very good odds"),
    (100, "almost certain"),
)
_FREQUENCIES = ((5, "rarely"), (20, "at times"), (40, "often"), (100, "very often"))
_LARGE = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def points(change: Fraction) -> str:
    """A change of chance in signed percentage points. Only no change reads 0."""
    if not change:
        return "0"
    size = percent(abs(change)).rstrip("%")
    return "≈0" if size.startswith("<") else ("+" if change > 0 else "−") + size


def signed(number: Fraction, decimals: int) -> str:
    """Such as "+1.25", with no sign on what rounds to 0."""
    text = f"{float(abs(number)):.{decimals}f}"
    return text if float(text) == 0 else f"{'+' if number > 0 else '-'}{text}"


def rounds_text(mean: Fraction) -> str:
    """A mean number of rounds, as a person would say it.

    >>> [rounds_text(Fraction(mean)) for mean in ("7/2", 12345, 3_250_001, 10**66)]
    ['3.50', 'about 12,000', 'about 3.3 million', 'more than a trillion']
    """
    if mean < 1000:
        return f"{float(mean):.2f}"
    if mean > 10**12:
        return "more than a trillion"
    rounded = float(f"{float(mean):.2g}")
    large = (f"{rounded / size:g} {name}" for size, name in _LARGE if rounded >= size)
    return f"about {next(large, f'{rounded:,.0f}')}"


def in_words(chance: Fraction | float) -> str:
    """Put a chance from 0 to 1 into words, with no figure. Raises RulesError for any other.

    >>> in_words(Fraction(2, 3))
    'good odds'
    """
    chance = as_chance(chance)
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    return next(phrase for below, phrase in _PHRASES if chance * 100 < below)


def on_d20(chance: Fraction | float) -> str:
    """Word a chance from 0 to 1 as the nearest d20 target. Raises RulesError for any other.

    Only a true 0 or 1 is called impossible or certain.

    >>> on_d20(Fraction(3, 4))
    'needs 6+ on a d20'
    """
    chance = as_chance(chance)
    if chance in (0, 1):
        return in_words(chance)
    faces = nearest(chance, 20)
    if faces in (0, 20):
        return "surer than 2+ on a d20" if faces else "rarer than 20 on a d20"
    return f"needs {21 - faces}+ on a d20"


def on_d100(chance: Fraction | float) -> str:
    """Like `on_d20`, for percentile dice that read 00 to 99.

    >>> on_d100(Fraction(3, 4))
    'roll under 75'
    """
    chance = as_chance(chance)
    if chance in (0, 1):
        return in_words(chance)
    faces = nearest(chance, 100)
    if faces in (0, 100):
        return "surer than roll under 99" if faces else "rarer than roll under 1"
    return f"roll under {faces}"


def in_other_terms(chance: Fraction) -> str:
    """A chance on a d20 and on percentile dice, or just once where the two agree.

    >>> in_other_terms(Fraction(3, 4))
    'needs 6+ on a d20, or roll under 75'
    >>> in_other_terms(Fraction(1))
    'certain'
    """
    d20, d100 = on_d20(chance), on_d100(chance)
    return d20 if d20 == d100 else f"{d20}, or {d100}"


def count_of(count: int, one: str, many: str = "") -> str:
    """Such as "1 die" or "3 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(items: Sequence[object]) -> str:
    """Such as "5, 4 and 2"."""
    words = [str(item) for item in items]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def spelt(count: int) -> str:
    """A small count as a word."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def how_often(chance: Fraction) -> str:
    """Say how often something happens, for groups that play with no figures."""
    if chance in (0, 1):
        return "always" if chance else "never"
    return next(phrase for below, phrase in _FREQUENCIES if chance * 100 < below)


def challenge_line(labels: Labels, strength: str) -> str:
    """Such as "Leap the chasm: your Athletics against 3d". A hidden opponent has no strength."""
    if labels.opponent:
        against = f"{labels.opponent} ({strength})" if strength else labels.opponent
    else:
        against = strength or "a hidden opponent"
    ask = f"{labels.actor_skill or 'roll'} against {against}"
    return f"{labels.note}: your {ask}" if labels.note else f"Your {ask}"


def due_text(dice: int, extra: str | None = None) -> str:
    """What to ask for next, while real dice are entered. `extra` names a die that was earned."""
    if extra:
        return f"That earns {'an' if extra[0] in 'aeiou' else 'a'} {extra}. Throw it!"
    return f"{count_of(dice, 'die', 'dice')} to enter" if dice else "Complete"
