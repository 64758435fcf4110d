"""CSV and Markdown, written one way for the page and the CLI."""

import csv
import io
from collections.abc import Mapping, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_text_cell(text: str) -> str:
    """A player's words, with a leading ' where a spreadsheet would run them as a formula."""
    risky = text.lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r", "\n", "'"))
    return f"'{text}" if risky else text


def to_csv(rows: Sequence[Mapping[str, object]], *, header: bool = True) -> str:
    if not rows:
        return ""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    if header:
        writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def to_markdown(grid: Sequence[Sequence[str]]) -> str:
    head, *body = grid
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["--:"] * len(head), *body))
