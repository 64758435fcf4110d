"""Finding links in what chat and mail apps make of them. A link's check confirms each repair."""

import re
from binascii import crc32
from collections.abc import Callable, Container, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from pyrules.core.checks import refusal
from pyrules.errors import LinkError
from pyrules.records.link_spelling.envelope import (
    LONGEST_FRAGMENT,
    check_of,
    damaged,
    too_long,
    with_check,
)

LONGEST_TEXT = 4 * LONGEST_FRAGMENT
_MOST_TRIED, _MOST_AFTER_A_HASH = 50, 250
_HEADER = r"[a-z][1-9][0-9]{0,3}(?=\.)"
_LINK = r"[A-Za-z0-9./-]*"
_WHOLE_LINK = re.compile(_HEADER + _LINK)
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|<wbr>"
# What wrapping, quoting in a reply and Markdown's escapes put between a link's characters.
_GAP = r"(?:=\r?\n|&gt;|[\s>|\\])+"
# What an en dash and an em dash may each have been, before a keyboard or an editor made them.
_DASHES = (("--", "--"), ("-", "--"), ("--", "---"), ("-", "-"))


class LinkInText(NamedTuple):
    """Something that starts as a link does."""

    text: str
    is_intact: bool


def unseal(text: object, is_known: Callable[[str], bool]) -> str:
    """The last link in a fragment, a URL or a message. An earlier one never stands in for it."""
    if isinstance(text, str) and _is_clean(text):
        last = LinkInText(text, True)
    elif found := links_in(text, is_known):
        last = found[-1]
    else:
        raise LinkError("There is no link here, or it is damaged. Ask for it again.")
    if len(last.text) > LONGEST_FRAGMENT:
        raise too_long(len(last.text), LONGEST_FRAGMENT)
    if not is_known(last.text.partition(".")[0]):
        if last.is_intact:
            raise LinkError("This link is from a newer version. Update to open it.", "newer")
        message = "This link is damaged, or from a newer version. Update, or ask for it again."
        raise LinkError(message)
    if not last.is_intact:
        raise damaged()
    return last.text


def links_in(text: object, is_known: Callable[[str], bool]) -> list[LinkInText]:
    """Every link in the text, repaired where it can be."""
    if not isinstance(text, str):
        raise refusal("link", text, "is not text", "a link, or the part of it after #")
    if len(text) > LONGEST_TEXT:
        raise too_long(len(text), LONGEST_TEXT)
    # A link that passed through a redirector is encoded more than once.
    for _ in range(3):
        text = re.sub(r"(?:%[0-9A-Fa-f]{2})+", _unescaped, text)
    text = re.sub("[‐‑−]", "-", re.sub(_INVISIBLE, "", text))
    spellings = dict.fromkeys(text.replace("–", en).replace("—", em) for en, em in _DASHES)
    readings = (list(_scan(spelling, is_known)) for spelling in spellings)
    return max(readings, key=lambda found: sum(each.is_intact for each in found))


def _is_clean(text: str) -> bool:
    """As every stored link is, and a history has thousands."""
    return bool(_WHOLE_LINK.fullmatch(text)) and text == with_check(text.rpartition(".")[0])


def _unescaped(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")


def _scan(text: str, is_known: Callable[[str], bool]) -> Iterator[LinkInText]:
    pieces = re.split(_GAP, text)
    joined, gaps = "".join(pieces), {0, *accumulate(map(len, pieces))}
    starts = [
        match.start()
        for match in re.finditer(_HEADER, joined)
        if match.start() in gaps
        or not re.search(r"[A-Za-z0-9]\.?$", joined[max(match.start() - 2, 0) : match.start()])
    ]
    # A "#" also ends the link before it, so these are quick to try, and a chat may hold many.
    after_a_hash = [start for start in starts if joined[start - 1 : start] == "#"]
    covered = 0
    for start in sorted({*starts[-_MOST_TRIED:], *after_a_hash[-_MOST_AFTER_A_HASH:]}):
        if start < covered:
            continue
        run = re.split(r"[^A-Za-z0-9./-]", joined[start:], maxsplit=1)[0]
        if link := _checked_part(run, {gap - start for gap in gaps}):
            covered = start + len(link)
            yield LinkInText(link, True)
            continue
        # Plenty of words start as a link does: "v1.2", "#d20.", "s3.example.org".
        word = run[: min(gap for gap in gaps if gap > start) - start].rstrip("./-")
        is_placed = re.search(r"(?:#|^)\W{0,8}$", joined[:start])
        is_ours = is_known(run.partition(".")[0])
        # After a good link, a version such as "#v1.2.3" or a tag such as "#r2.d2" is only that.
        is_a_tag = re.fullmatch(r"v\d+(?:\.\d+)+(?:[.-]?[a-z]+\d*)?|\w+\.[\w-]*", word)
        if covered and is_a_tag and (word[0] == "v" or re.search(r"(?<!/)#$", joined[:start])):
            continue
        if (is_placed and (is_ours or word.count(".") > 1)) or (is_ours and word.count(".") > 3):
            yield LinkInText(word, False)


def _checked_part(run: str, gaps: Container[int]) -> str:
    """The longest start of the run that ends in its own check, at the end of a word."""
    crc, longest = 0, 0
    dots = [dot.start() for dot in re.finditer(r"\.", run)]
    for last, dot in pairwise([0, *dots]):
        crc = crc32(run[last:dot].encode(), crc)
        end = dot + 1 + len(check := check_of(crc))
        if run[dot + 1 : end] == check and (end in gaps or not run[end : end + 1].isalnum()):
            longest = end
    return run[:longest]
