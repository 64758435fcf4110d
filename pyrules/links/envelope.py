"""The wrapping that every link shares: kind, version, fields and a check."""

import re
from base64 import b64decode, b64encode
from binascii import crc32
from collections.abc import Sequence

from pyrules.errors import LinkError, refusal

VERSION = 1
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


def _too_long(length: int, limit: int) -> LinkError:
    return LinkError(f"This link is too long: {length} characters, past {limit}.", "limit")


def _check(body: str) -> str:
    return pack(crc32(body.encode()).to_bytes(4, "big"))


def seal(kind: str, fields: Sequence[str]) -> str:
    body = ".".join([f"{kind}{VERSION}", *fields])
    fragment = f"{body}.{_check(body)}"
    if len(fragment) > LONGEST_FRAGMENT:
        raise _too_long(len(fragment), LONGEST_FRAGMENT)
    return fragment


def unseal(text: object) -> tuple[str, list[str]]:
    """The kind and fields of a fragment or whole URL, as a chat app may have passed it on."""
    fragment = _fragment_of(text)
    body, _, check = fragment.rpartition(".")
    header = re.match(r"([a-z])([1-9][0-9]{0,3})\.", fragment)
    if not header:
        raise damaged()
    intact = check == _check(body)
    if int(header[2]) > VERSION:
        if intact:
            raise LinkError("This link is from a newer version. Update to open it.", "newer")
        message = "This link is damaged, or from a newer version. Update, or ask for it again."
        raise LinkError(message)
    if not intact:
        raise damaged()
    return header[1], body.split(".")[1:]


def _fragment_of(text: object) -> str:
    if not isinstance(text, str):
        raise refusal("link", text, "is not text", "a link, or the part of it after #")
    if len(text) > _LONGEST_URL:
        raise _too_long(len(text), _LONGEST_URL)
    for _ in range(3):  # A link that passed through a redirector is encoded more than once.
        text = re.sub(r"%([0-9A-Fa-f]{2})", lambda escape: chr(int(escape[1], 16)), text)
    # The link proper follows a "#" or the start, and ends at the first character not its own.
    found = re.findall(r"(?:#|^)\W{0,8}([a-z][0-9]+\.[A-Za-z0-9./-]*)", text)
    fragment = str(found[-1]).rstrip("./-") if found else ""
    if len(fragment) > LONGEST_FRAGMENT:
        raise _too_long(len(fragment), LONGEST_FRAGMENT)
    return fragment
