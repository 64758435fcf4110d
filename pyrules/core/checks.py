"""Refusing bad input, in the same words everywhere."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from inspect import get_annotations
from itertools import islice
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from pyrules.errors import RulesError

_LONGEST_ECHO = 40
_HUGE = 2**63

Item = TypeVar("Item")
_Test = Callable[[Any], bool]


def refusal(
    field: str, value: object, problem: str, allowed: str, said: str = "", reason: str = ""
) -> RulesError:
    """Make the error for a bad value: what is wrong with it, and what is `allowed`.

    Give `said` where those two would not make a sentence that a player can read.
    """
    shown = f"“{_cut(value.strip())}”" if isinstance(value, str) else _echo(value)
    sentence = said or f"{shown} {problem}. Use {allowed}."
    error = RulesError(f"{field}: {_echo(value)} {problem}. Use {allowed}.", field, sentence)
    error.reason = reason
    return error


def _echo(value: object) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print integers of thousands of digits.
        return "a huge number"
    except RecursionError:
        return "a deeply nested value"
    return _cut(text)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "…"


def as_integer(value: Any) -> int | None:
    """The value if it is an integer; True and 2.0 are not."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        return None
    return operator.index(value)


def whole(field: str, value: object, low: int, high: int | None = None) -> int:
    number = value if type(value) is int else as_integer(value)
    if number is None or number < low or (high is not None and number > high):
        reach = f", {low} or more" if high is None else f" from {low:,} to {high:,}"
        problem = "is not a whole number" if number is None else "is out of range"
        raise refusal(field, value, problem, f"a whole number{reach}")
    return number


def flag(field: str, value: object) -> bool:
    if not (value is None or (isinstance(value, int) and value in (0, 1))):
        raise refusal(field, value, "is neither true nor false", "True or False")
    return bool(value)


def short_list(field: str, items: Iterable[Item], longest: int) -> list[Item]:
    """The items as a list. An endless iterator is read no further than the limit."""
    allowed = f"a list of up to {longest:,} items"
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | type):
        raise refusal(field, items, "is not a list", allowed)
    found = list(islice(items, longest + 1))
    if len(found) > longest:
        raise refusal(field, items, "is too long", allowed)
    return found


def check_one_of(field: str, value: object, allowed: Sequence[str]) -> None:
    if not (isinstance(value, str) and value in allowed):
        raise refusal(field, value, "is not an option", f"one of {', '.join(allowed)}")


def check_type(field: str, value: object, hint: Any) -> None:
    if not _test_for(hint)(value):
        name = hint.__name__ if isinstance(hint, type) else str(hint).replace("typing.", "")
        raise refusal(field, value, "is of the wrong type", f"a value of type {name}")


def check_fields(record: object, declared_by: type) -> None:
    """Hold each field to its annotation. This is for records that callers or stored data fill."""
    for name, hint, test in _field_tests(declared_by):
        if not test(getattr(record, name)):
            check_type(name, getattr(record, name), hint)


@cache
def _field_tests(record: type) -> list[tuple[str, object, _Test]]:
    return [(name, hint, _test_for(hint)) for name, hint in get_annotations(record).items()]


@cache
def _test_for(hint: Any) -> _Test:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return lambda value: isinstance(value, str) and value in parts
    if origin in (Union, UnionType):
        choices = [_test_for(part) for part in parts]
        return lambda value: any(test(value) for test in choices)
    if origin is tuple and parts[-1] is not ...:
        tests = [_test_for(part) for part in parts]
        return lambda value: (
            isinstance(value, tuple | list)
            and len(value) == len(tests)
            and all(map(operator.call, tests, value))
        )
    if origin in (tuple, list):
        each = _test_for(parts[0])
        return lambda value: isinstance(value, (tuple, list)) and all(map(each, value))
    if origin is dict:
        key, item = map(_test_for, parts)
        return lambda value: (
            isinstance(value, Mapping) and all(map(key, value)) and all(map(item, value.values()))
        )
    if hint is int:
        return _is_everyday_integer
    if hint in (float, Fraction):
        return lambda value: isinstance(value, hint) or _is_everyday_integer(value)
    return partial(type(hint).__instancecheck__, hint)


def _is_everyday_integer(value: object) -> bool:
    number = value if type(value) is int else as_integer(value)
    return number is not None and -_HUGE < number < _HUGE
