"""CSV and Markdown, written one way for the page and the CLI."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_text_cell(text: str) -> str:
    """A player's words, with a leading ' where a spreadsheet would run them as a formula."""
    risky = text.lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r", "\n", "'"))
    return f"'{text}" if risky else text


def to_csv(rows: Sequence[Mapping[str, object]], *, header: bool = True) -> str:
    columns = [*rows[0]] if rows else []
    body = [[row[column] for column in columns] for row in rows]
    return rows_as_csv([columns, *body] if header and rows else body)


def rows_as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def to_markdown(grid: Sequence[Sequence[str]]) -> str:
    head, *body = grid
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["--:"] * len(head), *body))
