"""Records to and from their links. docs/links.md gives the format."""

from contextlib import suppress
from typing import Any, TypeVar

from pyrules.core.checks import refusal
from pyrules.errors import LinkError, RulesError
from pyrules.records.kind_table import KINDS, is_known, kind_in, kind_of, letter_of
from pyrules.records.link_spelling.envelope import (
    LONGEST_FRAGMENT,
    damaged,
    is_bare_link,
    too_long,
    wrap,
)
from pyrules.records.record_kind import RecordKind

Record = TypeVar("Record")


def to_link(item: object) -> str:
    """The text after "#" that opens a roll, a throw, a challenge, a cast, a campaign or a view.

    It is in the oldest version that can hold the item, since a friend's copy may be old. An item
    that would not reopen as itself raises RulesError, and so does a hidden `Challenge`.

    >>> from pyrules import HighRoll
    >>> to_link(HighRoll().resolve("4d", "3d", "5421", "544"))
    'r1.h.fws.4.3.5421.544.h.7eUvZA'
    """
    return _within_limit(link_of_any_length(item))


def link_of_any_length(item: object) -> str:
    """Like `to_link`, for sharing: one that is too long for an address can go in a file."""
    if check_sharing := kind_of(item).check_sharing:
        check_sharing(item)
    return _spelt(item)


def spell_link(item: object) -> str:
    """Like `to_link`, but also for an item that came in a link which may no longer be made."""
    return _within_limit(_spelt(item))


def _within_limit(link: str) -> str:
    if len(link) > LONGEST_FRAGMENT:
        raise too_long(len(link), LONGEST_FRAGMENT)
    return link


def _spelt(item: object) -> str:
    letter = letter_of(item)
    kind = kind_in(KINDS[letter])
    with suppress(LookupError):
        newest = kind.write_link(item)
        for version in range(1, kind.newest_version + 1):
            # A version holds an item only if it gives it back, so that nothing is ever dropped.
            with suppress(LookupError, RulesError):
                fields = kind.in_version(newest, version)
                if kind.read(fields, version) == item:
                    return wrap(f"{letter}{version}", fields)
    allowed = "only the options and values that links know"
    raise refusal("item", item, "holds more than a link can", allowed)


def from_link(link: str) -> Any:
    """The item that `to_link` was given, from its link alone, a URL, a message or a file's text.

    Of several links, the last counts. LinkError gives its `reason` for a link that will not open:
    it is "damaged", from a "newer" version, or past a "limit".
    """
    _kind, record, _bare_link = open_link(link)
    return record


def from_link_to(link: str, record_type: type[Record], what: str) -> Record:
    """Like `from_link`, for a link that must be of one kind. The refusal calls that kind `what`."""
    record = from_link(link)
    if not isinstance(record, record_type):
        raise LinkError(f"That link is not {what}.")
    return record


def open_link(text: str) -> tuple[RecordKind[Any], Any, str]:
    """A link's kind, its record, and the link without whatever was around it."""
    if is_bare_link(text) and is_known(text.partition(".")[0]):
        link = text
    else:
        # This is imported on first use, since the page's first roll only writes a link.
        from pyrules.records.finding_links import last_link_in

        link = last_link_in(text)
    header, *fields, _check = link.split(".")
    kind = kind_in(KINDS[header[0]])
    try:
        return kind, kind.read(fields, int(header[1:])), link
    except LinkError:
        raise
    except RulesError as error:
        if error.field.endswith("faces"):
            raise damaged() from error
        raise LinkError(f"This link is past a limit. {error.sentence}", "limit") from error
