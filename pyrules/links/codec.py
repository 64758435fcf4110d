"""Items to and from links, by whichever kind and version fits."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from pyrules.core.checks import refusal
from pyrules.errors import LinkError, RulesError
from pyrules.links.envelope import damaged, seal

if TYPE_CHECKING:
    from pyrules.links.shareable import Shareable

# The module for each kind and version, oldest first. A roll's link waits for none of the others.
FORMATS = {
    "r1": "pyrules.links.v1.roll",
    "r2": "pyrules.links.v2.roll",
    "p1": "pyrules.links.v1.throw",
    "p2": "pyrules.links.v2.throw",
    "c1": "pyrules.links.v1.challenge",
    "c2": "pyrules.links.v2.challenge",
    "o1": "pyrules.links.v1.odds_view",
    "o2": "pyrules.links.v2.odds_view",
    "v1": "pyrules.links.v1.compare_view",
    "v2": "pyrules.links.v2.compare_view",
    "h1": "pyrules.links.scenes.attack",
    "u1": "pyrules.links.scenes.round",
    "g1": "pyrules.links.scenes.group",
    "f1": "pyrules.links.scenes.fight_view",
    "k1": "pyrules.links.scenes.cast",
    "e1": "pyrules.links.sealed.offer",
    "a1": "pyrules.links.sealed.answer",
    "q1": "pyrules.links.sealed.proof",
}


class _Format(Protocol):
    """What such a module has. `write` raises LookupError for a value that it has no code for."""

    HOLDS: type[Shareable]

    def write(self, item: Any) -> list[str]: ...

    def read(self, fields: list[str]) -> Shareable: ...


@cache
def _format(module: str) -> _Format:
    return import_module(module)


def to_link(item: Shareable) -> str:
    """The text after "#" that opens a roll, a throw, a challenge or a view.

    >>> from pyrules import HighRoll
    >>> to_link(HighRoll().resolve("4d", "3d", "5421", "544"))
    'r1.h.fws.4.3.5421.544.h.7eUvZA'
    """
    problem, allowed = "has no link", "a roll of some kind, a challenge, a cast or a view"
    for header, module in FORMATS.items():
        version = _format(module)
        if not isinstance(item, version.HOLDS):
            continue
        with suppress(LookupError):
            fields = version.write(item)
            link = seal(header, fields)
            if _reopens(version, fields, item):
                return link
        problem, allowed = (
            "holds more than a link can",
            "only the options and values that links know",
        )
    raise refusal("item", item, problem, allowed)


def _reopens(version: _Format, fields: list[str], item: Shareable) -> bool:
    """A version holds an item only if it gives it back, so that nothing is ever dropped."""
    try:
        return version.read(fields) == item
    except RulesError:
        return False


def from_link(link: str) -> Shareable:
    """What a fragment, URL or whole message holds. A cut or altered link raises LinkError."""
    return open_link(link)[0]


def open_link(link: str) -> tuple[Shareable, str]:
    """What a link holds, and the link without whatever was around it."""
    # Imported on first use, since the page's first roll only writes a link.
    from pyrules.links.finding import unseal

    fragment = unseal(link, FORMATS)
    header, *fields, _ = fragment.split(".")
    try:
        return _format(FORMATS[header]).read(fields), fragment
    except LinkError:
        raise
    except RulesError as error:
        if error.field.endswith("faces"):
            raise damaged() from error
        raise LinkError(f"This link is past a limit. {error.sentence}", "limit") from error
