"""A line on the terminal that shows how far a long command has got."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

from pyrules.core.work import watched

_QUIET_SECONDS = 0.5
"""A command that ends sooner shows nothing."""
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 20


class _ProgressLine:
    """It is drawn over itself with plain characters, so that any terminal can show it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._shown = stream, ""
        self._started = monotonic()
        self._due = self._started + _QUIET_SECONDS

    def update(self, share: float | None) -> None:
        now = monotonic()
        if now < self._due:
            return
        self._due = now + _REDRAW_SECONDS
        bar = ""
        if share is not None:
            bar = f" [{'#' * int(share * _BAR_WIDTH):{_BAR_WIDTH}}] {share:4.0%}"
        self._draw(f"Working{bar} {now - self._started:.0f} s")

    def clear(self) -> None:
        if self._shown:
            # Ctrl-C leaves two more characters on the line.
            self._draw(" " * (len(self._shown) + len("^C")))
            self._stream.write("\r")
            self._stream.flush()

    def _draw(self, text: str) -> None:
        self._shown = text.ljust(len(self._shown))
        self._stream.write(f"\r{self._shown}")
        self._stream.flush()


@contextmanager
def progress_on(stream: TextIO | None) -> Iterator[None]:
    """Show the progress of any work that is done inside, if the stream is a terminal."""
    if not (stream and stream.isatty()):
        yield
        return
    line = _ProgressLine(stream)
    try:
        with watched(line.update):
            yield
    finally:
        line.clear()
