"""Every kind of record, and items to and from their links."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from pyrules.core.checks import refusal
from pyrules.errors import LinkError, RulesError
from pyrules.records.link_spelling.envelope import damaged, seal
from pyrules.records.record_kind import Kind

# Each kind's module, by the letter that starts its links. A search imports them in this order, so
# the common and light ones come first.
KINDS = {
    "r": "pyrules.records.kinds.roll",
    "p": "pyrules.records.kinds.throw",
    "c": "pyrules.records.kinds.challenge",
    "h": "pyrules.records.kinds.attack",
    "u": "pyrules.records.kinds.round",
    "g": "pyrules.records.kinds.group",
    "k": "pyrules.records.kinds.cast",
    "e": "pyrules.records.kinds.offer",
    "a": "pyrules.records.kinds.answer",
    "q": "pyrules.records.kinds.proof",
    "b": "pyrules.records.kinds.group_offer",
    "f": "pyrules.records.kinds.fight_view",
    "o": "pyrules.records.kinds.odds_view",
    "v": "pyrules.records.kinds.compare_view",
}


@cache
def kind_in(module: str) -> Kind[Any]:
    kind: Kind[Any] = import_module(module).KIND
    return kind


def _letter_of(item: object, field: str) -> str:
    for letter, module in KINDS.items():
        if isinstance(item, kind_in(module).holds):
            return letter
    allowed = "a roll of some kind, a challenge, a cast or a view"
    raise refusal(field, item, "is no kind of record", allowed)


def kind_of(item: object, field: str = "item") -> Kind[Any]:
    return kind_in(KINDS[_letter_of(item, field)])


def is_known(header: str) -> bool:
    """Whether this build has the kind and version that a link starts with, such as "r2"."""
    return header[0] in KINDS and int(header[1:]) <= len(kind_in(KINDS[header[0]]).links)


def to_link(item: object) -> str:
    """The text after "#" that opens a roll, a throw, a challenge or a view.

    >>> from pyrules import HighRoll
    >>> to_link(HighRoll().resolve("4d", "3d", "5421", "544"))
    'r1.h.fws.4.3.5421.544.h.7eUvZA'
    """
    letter = _letter_of(item, "item")
    for version, (write, read) in enumerate(kind_in(KINDS[letter]).links, 1):
        with suppress(LookupError):
            fields = write(item)
            link = seal(f"{letter}{version}", fields)
            # A version holds an item only if it gives it back, so that nothing is ever dropped.
            with suppress(RulesError):
                if read(fields) == item:
                    return link
    allowed = "only the options and values that links know"
    raise refusal("item", item, "holds more than a link can", allowed)


def from_link(link: str) -> Any:
    """What a fragment, URL or whole message holds. A cut or altered link raises LinkError."""
    return open_link(link)[0]


def open_link(link: str, is_for_history: bool = False) -> tuple[Any, str]:
    """What a link holds, and the link without whatever was around it."""
    # Imported on first use, since the page's first roll only writes a link.
    from pyrules.records.finding_links import unseal

    fragment = unseal(link, is_known)
    header, *fields, _ = fragment.split(".")
    kind, version = kind_in(KINDS[header[0]]), int(header[1:])
    try:
        if is_for_history and kind.history and kind.history.skim:
            return kind.history.skim(fields, version), fragment
        return kind.links[version - 1][1](fields), fragment
    except LinkError:
        raise
    except RulesError as error:
        if error.field.endswith("faces"):
            raise damaged() from error
        raise LinkError(f"This link is past a limit. {error.sentence}", "limit") from error
