"""Long work runs in short slices, so that a roll never waits behind it."""

import atexit
from itertools import count
from time import perf_counter
from typing import Literal, TypedDict

from pyrules.core.work import Work
from pyrules.errors import LinkError, RulesError

RefusalReason = Literal["input", "damaged", "newer", "limit", "fault"]


class ProblemJson(TypedDict):
    message: str
    field: str
    reason: RefusalReason


class AnsweredJson(TypedDict):
    value: object


class RefusedJson(TypedDict):
    error: ProblemJson


class PausedJson(TypedDict):
    job: int
    progress: float


ReplyJson = AnsweredJson | RefusedJson | PausedJson

SLICE_SECONDS = 0.01

_numbers = count(1)
# Each paused job's work, and how far it has come.
_paused: dict[int, tuple[Work[object], float]] = {}
# Closing paused work runs its `except` clauses, which fail once Python has emptied their modules.
atexit.register(_paused.clear)


def start(work: Work[object]) -> ReplyJson:
    """Run one slice of new work. Give its answer, its refusal, or a job to resume."""
    return _run(next(_numbers), work, 0)


def resume(job: int) -> ReplyJson:
    """Run the next slice of a paused job, and reply as `start` does."""
    if job not in _paused:
        return {
            "error": {"message": "That work was not under way.", "field": "", "reason": "fault"}
        }
    return _run(job, *_paused.pop(job))


def drop(job: int) -> ReplyJson:
    """Forget a paused job, whose answer nobody wants now."""
    _paused.pop(job, None)
    return {"value": None}


def _run(job: int, work: Work[object], progress: float) -> ReplyJson:
    deadline = perf_counter() + SLICE_SECONDS
    try:
        while True:
            progress = max(progress, next(work) or 0)
            if perf_counter() >= deadline:
                _paused[job] = work, progress
                return {"job": job, "progress": round(progress, 3)}
    except StopIteration as done:
        return {"value": done.value}
    except RulesError as error:
        reason: RefusalReason = error.reason if isinstance(error, LinkError) else "input"
        return {"error": {"message": error.sentence, "field": error.field, "reason": reason}}
