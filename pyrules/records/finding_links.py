"""Finding links in what chat and mail apps make of them. A link's check confirms each repair."""

import re
from binascii import crc32
from collections.abc import Container, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from pyrules.core.checks import refusal
from pyrules.errors import LinkError
from pyrules.records.kind_table import is_known
from pyrules.records.link_spelling import envelope

LONGEST_TEXT = 4 * envelope.LONGEST_FRAGMENT
_MOST_TRIED, _MOST_AFTER_A_HASH = 50, 250
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|<wbr>"
# What wrapping, quoting in a reply and Markdown's escapes put between a link's characters.
_GAP = r"(?:=\r?\n|&gt;|[\s>|\\])+"
# What an en dash and an em dash may each have been, before a keyboard or an editor made them.
_DASHES = (("--", "--"), ("-", "--"), ("--", "---"), ("-", "-"))


class LinkInText(NamedTuple):
    """Something that starts as a link does."""

    text: str
    is_intact: bool


def last_link_in(text: object) -> str:
    """The last link in a fragment, a URL or a message. An earlier one never stands in for it."""
    if isinstance(text, str) and text.lstrip("\ufeff \r\n").startswith(envelope.FILE_HEADING):
        return _link_in_file(text)
    found = links_in(text)
    if not found:
        raise LinkError("There is no link here, or it is damaged. Ask for it again.")
    last = found[-1]
    if len(last.text) > envelope.LONGEST_FRAGMENT:
        raise envelope.too_long(len(last.text), envelope.LONGEST_FRAGMENT)
    if not is_known(last.text.partition(".")[0]):
        if last.is_intact:
            raise _from_newer_version()
        message = "This link is damaged, or from a newer version. Update, or ask for it again."
        raise LinkError(message)
    if not last.is_intact:
        raise envelope.damaged()
    return last.text


def _link_in_file(text: str) -> str:
    if len(text) > envelope.LONGEST_FILE:
        raise envelope.too_long(len(text), envelope.LONGEST_FILE)
    # An editor may have wrapped its lines, and a roll's link has more after a "?".
    link = "".join(text.rpartition("#")[2].partition("?")[0].split())
    if not envelope.is_intact(link):
        raise LinkError("This file is damaged: it was cut short or altered. Ask for it again.")
    if not is_known(link.partition(".")[0]):
        raise _from_newer_version()
    return link


def _from_newer_version() -> LinkError:
    return LinkError("This link is from a newer version. Update to open it.", "newer")


def links_in(text: object) -> list[LinkInText]:
    """Every link in the text, repaired where it can be.

    It sees through percent-encoding, words and punctuation around a link, line breaks, quote marks
    and invisible characters inside it, and a "--" that became a dash.
    """
    if not isinstance(text, str):
        raise refusal("link", text, "is not text", "a link, or the part of it after #")
    if len(text) > LONGEST_TEXT:
        raise envelope.too_long(len(text), LONGEST_TEXT)
    # A link that passed through a redirector is encoded more than once.
    for _ in range(3):
        text = re.sub(r"(?:%[0-9A-Fa-f]{2})+", _unescaped, text)
    text = re.sub("[‐‑−]", "-", re.sub(_INVISIBLE, "", text))
    spellings = dict.fromkeys(text.replace("–", en).replace("—", em) for en, em in _DASHES)
    readings = (list(_scan(spelling)) for spelling in spellings)
    return max(readings, key=lambda found: sum(link.is_intact for link in found))


def _unescaped(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")


def _scan(text: str) -> Iterator[LinkInText]:
    """A link may have been broken over lines, so we close every gap and note where each was."""
    pieces = re.split(_GAP, text)
    joined, gaps = "".join(pieces), {0, *accumulate(map(len, pieces))}
    read_up_to = 0
    for start in _starts(joined, gaps):
        if start < read_up_to:
            continue
        run = re.split(r"[^A-Za-z0-9./-]", joined[start:], maxsplit=1)[0]
        if link := _longest_intact(run, {gap - start for gap in gaps}):
            read_up_to = start + len(link)
            yield LinkInText(link, is_intact=True)
            continue
        next_gap = min(gap for gap in gaps if gap > start)
        word, before = run[: next_gap - start].rstrip("./-"), joined[:start]
        if read_up_to and _is_version_or_hashtag(word, before):
            continue
        if _is_damaged_link(word, before, is_ours=is_known(run.partition(".")[0])):
            yield LinkInText(word, is_intact=False)


def _starts(joined: str, gaps: Container[int]) -> list[int]:
    """The last places at which a word starts as a link does."""
    starts = []
    for header in re.finditer(envelope.HEADER, joined):
        start = header.start()
        is_within_a_word = re.search(r"[A-Za-z0-9]\.?$", joined[max(start - 2, 0) : start])
        if start in gaps or not is_within_a_word:
            starts.append(start)
    # A "#" also ends the link before it, so these are quick to try, and a chat may hold many.
    after_a_hash = [start for start in starts if joined[start - 1 : start] == "#"]
    return sorted({*starts[-_MOST_TRIED:], *after_a_hash[-_MOST_AFTER_A_HASH:]})


def _is_version_or_hashtag(word: str, before: str) -> bool:
    """After a good link, a version such as "#v1.2.3" or a tag such as "#r2.d2" is only that."""
    if not re.fullmatch(r"v\d+(?:\.\d+)+(?:[.-]?[a-z]+\d*)?|\w+\.[\w-]*", word):
        return False
    return word.startswith("v") or (before.endswith("#") and not before.endswith("/#"))


def _is_damaged_link(word: str, before: str, is_ours: bool) -> bool:
    """Plenty of words only start as a link does: "v1.2", "#d20.", "s3.example.org"."""
    is_placed_as_a_link = re.search(r"(?:#|^)\W{0,8}$", before)
    if is_placed_as_a_link:
        return is_ours or word.count(".") > 1
    return is_ours and word.count(".") > 3


def _longest_intact(run: str, gaps: Container[int]) -> str:
    """The longest start of the run that ends in its own check, at the end of a word."""
    crc, longest = 0, 0
    dots = [dot.start() for dot in re.finditer(r"\.", run)]
    for last, dot in pairwise([0, *dots]):
        crc = crc32(run[last:dot].encode(), crc)
        check = envelope.check_of(crc)
        end = dot + 1 + len(check)
        ends_a_word = end in gaps or not run[end : end + 1].isalnum()
        if run[dot + 1 : end] == check and ends_a_word:
            longest = end
    return run[:longest]
