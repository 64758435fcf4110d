"""Long work in short slices, so that a roll never waits behind it.

A slice says where it stopped, and the page asks again from there.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from time import perf_counter
from typing import TypeVar

from pyrules.api.shapes import Json
from pyrules.contest import Contest

SLICE_SECONDS = 0.01

Item = TypeVar("Item")


def in_slices(items: Sequence[Item], start: int, answer: Callable[[Item], object]) -> Json:
    """One part of the answer for each item, for as many as fit."""
    deadline, parts = perf_counter() + SLICE_SECONDS, []
    for item in items[start:]:
        parts.append(answer(item))
        if perf_counter() > deadline:
            break
    done = start + len(parts)
    return {"parts": parts, "next": done if done < len(items) else None, "total": len(items)}


def after_counting(
    contests: Iterable[Contest], about: int, start: int, answer: Callable[[], object]
) -> Json:
    """Fill the odds cache with `about` that many contests, then give the one-part answer."""
    deadline = perf_counter() + SLICE_SECONDS
    for done, contest in enumerate(islice(contests, start, None), start + 1):
        _ = contest.odds
        if perf_counter() > deadline:
            return {"parts": [], "next": done, "total": max(about, done + 1)}
    return {"parts": [answer()], "next": None, "total": about}
