"""The errors that bad input raises."""

from collections.abc import Sequence
from typing import Literal

_LONGEST_ECHO = 40


class RulesError(ValueError):
    """Bad input. The message names the field, the value and what is allowed."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class LinkError(RulesError):
    """A link that cannot be opened; `reason` tells a program why."""

    def __init__(
        self, message: str, reason: Literal["damaged", "newer", "limit"] = "damaged"
    ) -> None:
        super().__init__(message, "link")
        self.reason = reason


def refusal(field: str, value: object, problem: str, allowed: str) -> RulesError:
    """Word every refusal the same way."""
    return RulesError(f"{field}: {_echo(value)} {problem}. Use {allowed}.", field)


def check_one_of(field: str, value: object, allowed: Sequence[str]) -> None:
    if value not in allowed:
        raise refusal(field, value, "is not an option", f"one of {', '.join(allowed)}")


def _echo(value: object) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print integers of thousands of digits.
        return "a huge number"
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "…"
