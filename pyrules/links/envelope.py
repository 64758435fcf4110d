"""The wrapping that every link shares: kind, version, fields and a check."""

import re
from base64 import b64decode, b64encode
from binascii import crc32
from collections.abc import Container, Sequence

from pyrules.core.checks import refusal
from pyrules.errors import LinkError

LONGEST_FRAGMENT = 4096
_LONGEST_URL = 4 * LONGEST_FRAGMENT
# In place of + and _, which forms turn into a space and chat apps into italics.
_BASE64_EXTRAS = b"-/"


def pack(data: bytes) -> str:
    return b64encode(data, _BASE64_EXTRAS).decode().rstrip("=")


def unpack(field: str) -> bytes:
    return b64decode(field + "=" * (-len(field) % 4), _BASE64_EXTRAS)


def damaged() -> LinkError:
    return LinkError("This link is damaged: it was cut or altered on the way. Ask for it again.")


def newer(what: str) -> LinkError:
    """For a link that passes its check, yet names what this version has never heard of."""
    return LinkError(f"This link uses {what} from a newer version. Update to open it.", "newer")


def _too_long(length: int, limit: int) -> LinkError:
    return LinkError(f"This link is too long: {length} characters, past {limit}.", "limit")


def with_check(body: str) -> str:
    return f"{body}.{pack(crc32(body.encode()).to_bytes(4, 'big'))}"


def seal(header: str, fields: Sequence[str]) -> str:
    fragment = with_check(".".join([header, *fields]))
    if len(fragment) > LONGEST_FRAGMENT:
        raise _too_long(len(fragment), LONGEST_FRAGMENT)
    return fragment


def unseal(text: object, known_headers: Container[str]) -> str:
    """The intact link in a fragment or whole URL, as a chat app may have passed it on."""
    fragment = _fragment_of(text)
    header = re.match(r"([a-z][1-9][0-9]{0,3})\.", fragment)
    if not header:
        raise damaged()
    intact = fragment == with_check(fragment.rpartition(".")[0])
    if header[1] not in known_headers:
        if intact:
            raise LinkError("This link is from a newer version. Update to open it.", "newer")
        message = "This link is damaged, or from a newer version. Update, or ask for it again."
        raise LinkError(message)
    if not intact:
        raise damaged()
    return fragment


def _fragment_of(text: object) -> str:
    if not isinstance(text, str):
        raise refusal("link", text, "is not text", "a link, or the part of it after #")
    if len(text) > _LONGEST_URL:
        raise _too_long(len(text), _LONGEST_URL)
    # A link that passed through a redirector is encoded more than once.
    for _ in range(3 if "%" in text else 0):
        text = re.sub(r"%([0-9A-Fa-f]{2})", lambda escape: chr(int(escape[1], 16)), text)
    # The link proper follows a "#" or the start, and ends at the first character not its own.
    found = re.findall(r"(?:#|^)\W{0,8}([a-z][0-9]+\.[A-Za-z0-9./-]*)", text)
    fragment = str(found[-1]).rstrip("./-") if found else ""
    if len(fragment) > LONGEST_FRAGMENT:
        raise _too_long(len(fragment), LONGEST_FRAGMENT)
    return fragment
