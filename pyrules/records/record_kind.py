"""All that one kind of record has to declare."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pyrules.core.work import Work
from pyrules.games.mechanic import Result
from pyrules.games.plain_throw import Throw
from pyrules.records.cli_reports import Report, ReportData
from pyrules.records.page_json.rolls import RollRecordJson
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal

Item = TypeVar("Item")

Format = tuple[Callable[[Item], list[str]], Callable[[list[str]], Item]]
"""One version of a link: its writer and its reader. A value with no code raises LookupError."""


class Opened(Protocol):
    """What a kind hands to the page. The page's type for it is the union of every kind's."""


def first_line(item: object) -> str:
    return str(item).partition("\n")[0]


class History(NamedTuple, Generic[Item]):
    """What a kind that History keeps adds."""

    record: Callable[[Item, str], RollRecordJson]
    """Its row in the list, given its link."""
    rows: Callable[[Item], list[ReportData] | Work[list[ReportData]]]
    """Its rows in the exported CSV, each with any of that file's columns."""
    rolls: Callable[[Item], Sequence[Result | Throw]]
    """The dice in it, for the luck tally."""
    shares_a_throw: Callable[[Item], bool] = lambda item: False
    """Whether those rolls all met one throw of the opponent's, which then counts once."""
    skim: Callable[[list[str], int], Item] | None = None
    """A quicker reader of a link's fields, given its version, which gives only what these need."""


class Kind(NamedTuple, Generic[Item]):
    name: str
    """As the command line's JSON gives it."""
    holds: type[Item]
    links: Sequence[Format[Item]]
    """Each version from 1 up. A released one never changes."""
    opened: Callable[[Item], Opened | Work[Opened]]
    report: Callable[[Item, Terminal], Report]
    """For the command line."""
    line: Callable[[Item], str] = first_line
    """What is said beside its link."""
    message: Callable[[Item, Markup], list[str]] | None = None
    """Its lines in a chat."""
    history: History[Item] | None = None


def two_versions(write: Callable[..., list[str]], read: Callable[..., Any]) -> list[Format[Any]]:
    """For a writer and a reader that are told which `version` to use."""
    return [(partial(write, version=each), partial(read, version=each)) for each in (1, 2)]
