"""Long work as a generator, which the library runs straight through and the page in slices.

Work yields wherever it may be paused or stopped. A loop that knows its length yields
`done / total`, which moves the progress bar. Any other pause yields None.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

Answer = TypeVar("Answer")
Other = TypeVar("Other")
Item = TypeVar("Item")
Arguments = ParamSpec("Arguments")

Work = Generator[float | None, None, Answer]

Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Tell the watcher how far any work that is finished inside has got, if that is known."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def finish(work: Work[Answer]) -> Answer:
    """Run the work to its end without a pause, and give its answer."""
    watcher, share = _watcher.get(), None
    try:
        while watcher is None:
            next(work)
        # Work that is finished within this work is only a part of it, and must not move its bar.
        with watched(lambda _part: watcher(share)):
            while True:
                share = next(work) or share
                watcher(share)
    except StopIteration as done:
        answer: Answer = done.value
        return answer


def each(items: Sequence[Item], work_on: Callable[[Item], Work[Answer]]) -> Work[list[Answer]]:
    """Work on every item in turn. Each item fills an equal part of the bar."""
    answers = []
    for place, item in enumerate(items):
        answers.append((yield from _as_part(work_on(item), place, len(items))))
        yield len(answers) / len(items)
    return answers


def paced(items: Sequence[Item], answer: Callable[[Item], Answer]) -> Work[list[Answer]]:
    """Like `each`, for answers that are too quick to need a pause of their own."""
    answers = []
    for item in items:
        answers.append(answer(item))
        yield len(answers) / len(items)
    return answers


def in_turn(first: Work[Answer], second: Work[Other]) -> Work[tuple[Answer, Other]]:
    """Two stages of one task. Each fills half of the bar."""
    return (yield from _as_part(first, 0, 2)), (yield from _as_part(second, 1, 2))


def as_stage(work: Work[Answer], stages_before: int) -> Work[Answer]:
    """A stage of a task that cannot know how many it needs. It fills half of what is left."""
    parts = 2 ** (stages_before + 1)
    return _as_part(work, parts - 2, parts)


def without_progress(work: Work[Answer]) -> Work[Answer]:
    """A lesser stage of a task. It can be paused, and leaves the bar to the main stage."""
    try:
        while True:
            next(work)
            yield None
    except StopIteration as done:
        answer: Answer = done.value
        return answer


def _as_part(work: Work[Answer], place: int, parts: int) -> Work[Answer]:
    share = 0.0
    try:
        while True:
            share = next(work) or share
            yield (place + share) / parts
    except StopIteration as done:
        answer: Answer = done.value
        return answer


def as_work(answer: Answer | Work[Answer]) -> Work[Answer]:
    """Pass work on as it is, and treat an answer that is ready as work that is done."""
    if isinstance(answer, Generator):
        return (yield from answer)
    return answer


def remembered(
    most: int,
) -> Callable[[Callable[Arguments, Work[Answer]]], Callable[Arguments, Work[Answer]]]:
    """Like `lru_cache`, for work. Only a finished answer is kept, so stopped work leaves none."""

    def decorate(start: Callable[Arguments, Work[Answer]]) -> Callable[Arguments, Work[Answer]]:
        @lru_cache(maxsize=most)
        def slot_for(*key: object) -> list[Answer]:
            return []

        @wraps(start)
        def recall(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Work[Answer]:
            slot = slot_for(*arguments, *keywords.items())
            if not slot:
                slot[:] = [(yield from start(*arguments, **keywords))]
            return slot[0]

        return recall

    return decorate
