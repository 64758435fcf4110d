"""What the reader could take in more than one way, and what the user has said about each."""

from collections.abc import Mapping
from typing import NamedTuple

from pyrules.errors import RulesError

_ENDS = 150


def on_line(number: int, said: str) -> str:
    """A sentence that quotes a very long line keeps only its two ends."""
    brief = said if len(said) <= 2 * _ENDS else f"{said[:_ENDS]}…{said[-_ENDS:]}"
    return f"Line {number}: {brief}"


class Doubt(NamedTuple):
    """`key` is the same at each reading of the text. `chosen` is one of the `fixes`, or empty."""

    key: str
    line: int
    text: str
    fixes: tuple[str, ...]
    chosen: str

    def __str__(self) -> str:
        return on_line(self.line, self.text)


class Doubts:
    """Collects the doubts of one reading. `line` is the one that is being read."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.raised: dict[str, Doubt] = {}
        self.line = 0

    def ask(self, key: str, text: str, *fixes: str) -> str:
        """The fix that was chosen, if any. One key is asked about once, even for a whole column."""
        chosen = answer if (answer := self._answers.get(key, "")) in fixes else ""
        self.raised.setdefault(key, Doubt(key, self.line, text, fixes, chosen))
        return chosen

    def is_answered(self, key: str) -> bool:
        return bool(self._answers.get(key))

    def insist(self, key: str, text: str, fix: str) -> None:
        """Refuses, unless the fix was chosen."""
        if not self.ask(key, text, fix):
            raise RulesError(text)
