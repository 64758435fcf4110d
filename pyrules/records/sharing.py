"""Any kind of record, as it is sent to others and taken in again."""

from collections.abc import Iterable
from typing import TypedDict, TypeVar

from pyrules.core.checks import refusal
from pyrules.errors import LinkError
from pyrules.games.mechanic import Result
from pyrules.records.cli_reports import Report
from pyrules.records.links import from_link, kind_of, to_link
from pyrules.text.markup import BBCODE, MARKDOWN, TEXT, Markup
from pyrules.text.terminal import Terminal

Item = TypeVar("Item")


class SharedJson(TypedDict):
    link: str
    line: str


class RollTextJson(TypedDict):
    text: str
    markdown: str
    bbcode: str


def shared_json(item: object) -> SharedJson:
    return {"link": to_link(item), "line": kind_of(item).line(item)}


def written(item: object, markup: Markup) -> str:
    if not (message := kind_of(item, "roll").message):
        raise refusal("roll", item, "is not a roll", "a roll of some kind, or a round")
    return markup.line_break.join(message(item, markup))


def text_json(item: object) -> RollTextJson:
    text, markdown, bbcode = (written(item, markup) for markup in (TEXT, MARKDOWN, BBCODE))
    return {"text": text, "markdown": markdown, "bbcode": bbcode}


def expected(link: str, holds: type[Item], what: str) -> Item:
    """The item at a link that must be of one kind. `what` names that kind in the refusal."""
    if not isinstance(item := from_link(link), holds):
        raise LinkError(f"That link is not {what}.")
    return item


def brief_report(item: object, rolls: Iterable[Result], terminal: Terminal) -> Report:
    """For what holds other rolls: its lines, and a link for each, which `link` explains in full."""
    lines, link = str(item).splitlines(), to_link(item)
    data = {"lines": lines, "rolls": list(map(to_link, rolls)), "link": link}
    return Report(data, [*map(terminal.quoted, lines), terminal.link(link)])
