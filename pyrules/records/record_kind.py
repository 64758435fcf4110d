"""All that one kind of record has to declare."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from pyrules.core.work import Work
from pyrules.records.cli_reports import Report
from pyrules.records.link_spelling.old_versions import OldVersion
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.text.markup import Markup
from pyrules.text.terminal import Terminal

Record = TypeVar("Record")

CsvRow = dict[str, object]
"""Any of the cells in a row of the exported CSV, by column."""


class OpenedLink(Protocol):
    """What the page gets when it opens a link. Its TypeScript is the union of every kind's."""


class HistoryRows(NamedTuple, Generic[Record]):
    """What a kind adds if History keeps it."""

    in_list: Callable[[Record, str], HistoryRowJson]
    """It is given the record and its link."""
    in_csv: Callable[[Record], list[CsvRow] | Work[list[CsvRow]]]


def _first_line(record: object) -> str:
    return str(record).partition("\n")[0]


class RecordKind(NamedTuple, Generic[Record]):
    name: str
    """The command line's JSON gives this as the `kind`."""
    record_type: type[Record]
    write_link: Callable[[Record], list[str]]
    """It gives the fields of the newest version. A value with no code raises LookupError."""
    read_link: Callable[[list[str]], Record]
    page_json: Callable[[Record], OpenedLink | Work[OpenedLink]]
    cli_report: Callable[[Record, Terminal], Report]
    caption: Callable[[Record], str] = _first_line
    """This is said beside the link when it is shared."""
    check_sharing: Callable[[Record], None] | None = None
    """It raises RulesError for a record that opens from a link, but must not be given a new one."""
    chat_lines: Callable[[Record, Markup], list[str]] | None = None
    history: HistoryRows[Record] | None = None
    old_versions: Sequence[OldVersion] = ()
    """These count from version 1. A version that has been released never changes."""

    @property
    def newest_version(self) -> int:
        return len(self.old_versions) + 1

    def in_version(self, fields: list[str], version: int) -> list[str]:
        """The newest version's fields as this one spells them, less what it cannot hold."""
        for old in reversed(self.old_versions[version - 1 :]):
            fields = old.from_next(fields)
        return fields

    def read(self, fields: list[str], version: int) -> Record:
        for old in self.old_versions[version - 1 :]:
            fields = old.to_next(fields)
        return self.read_link(fields)
