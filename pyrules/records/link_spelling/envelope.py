"""The wrapping that every link shares: a header, fields between dots, and a check.

A link that passes its check is intact. So a value that this build lacks is "newer", and only a
missing field, or a known value spelt as no writer spells it, is "damaged".
"""

import re
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Iterable, Sequence
from itertools import groupby

from pyrules.errors import LinkError

LONGEST_FRAGMENT = 4096
FILE_HEADING, LONGEST_FILE = "High Roll & Tales file", 50_000_000
"""A text file that starts so ends in one link, which may be far longer than any other."""
HEADER = r"[a-z][1-9][0-9]{0,3}(?=\.)"
"""The kind's letter and the version, as a pattern."""
_WHOLE_LINK = re.compile(HEADER + r"[A-Za-z0-9./-]*")
SECTION_BREAK = "-"


def pack(data: bytes) -> str:
    """Base 64 with "-" for "+", which forms turn into a space. Chats would make "_" italics."""
    return b2a_base64(data).decode().rstrip("=\n").replace("+", "-")


def unpack(field: str) -> bytes:
    return a2b_base64(field.replace("-", "+") + "=" * (-len(field) % 4))


def damaged() -> LinkError:
    return LinkError("This link is damaged: it was cut or altered on the way. Ask for it again.")


def newer(what: str) -> LinkError:
    """For a link that passes its check, yet names what this version has never heard of."""
    return LinkError(f"This link uses {what} from a newer version. Update to open it.", "newer")


def too_long(length: int, limit: int) -> LinkError:
    return LinkError(f"This link is too long: {length} characters, past {limit}.", "limit")


def check_of(crc: int) -> str:
    """This is `pack` for four bytes, written out since a history checks thousands of links."""
    return b2a_base64(crc.to_bytes(4))[:6].decode().replace("+", "-")


def with_check(body: str) -> str:
    return f"{body}.{check_of(crc32(body.encode()))}"


def wrap(header: str, fields: Sequence[str]) -> str:
    return with_check(".".join([header, *fields]))


def is_intact(text: str) -> bool:
    body, _, check = text.rpartition(".")
    return bool(_WHOLE_LINK.fullmatch(text)) and check == check_of(crc32(body.encode()))


def is_bare_link(text: object) -> bool:
    """Whether the text is one intact link and no more, as each of a history's thousands is."""
    return isinstance(text, str) and len(text) <= LONGEST_FRAGMENT and is_intact(text)


def take(fields: list[str], count: int) -> tuple[list[str], list[str]]:
    """The fields that a kind always has, and those after them."""
    if len(fields) < count:
        raise damaged()
    return fields[:count], fields[count:]


def exactly(fields: list[str], count: int) -> list[str]:
    known, extra = take(fields, count)
    if extra:
        raise newer("a field")
    return known


def join_sections(sections: Iterable[list[str]]) -> list[str]:
    """Several lists of fields as one, such as a list for each fighter."""
    fields = []
    for section in sections:
        fields += [SECTION_BREAK, *section]
    return fields[1:]


def split_sections(fields: list[str], fewest: int) -> list[list[str]]:
    runs = groupby(fields, lambda field: field == SECTION_BREAK)
    sections = [list(run) for is_break, run in runs if not is_break]
    if len(sections) < fewest or join_sections(sections) != fields:
        raise damaged()
    return sections
