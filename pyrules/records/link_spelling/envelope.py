"""The wrapping that every link shares: kind, version, fields and a check."""

from base64 import b64decode, b64encode
from binascii import crc32
from collections.abc import Sequence

from pyrules.errors import LinkError

LONGEST_FRAGMENT = 4096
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


def too_long(length: int, limit: int) -> LinkError:
    return LinkError(f"This link is too long: {length} characters, past {limit}.", "limit")


def check_of(crc: int) -> str:
    return pack(crc.to_bytes(4, "big"))


def with_check(body: str) -> str:
    return f"{body}.{check_of(crc32(body.encode()))}"


def seal(header: str, fields: Sequence[str]) -> str:
    fragment = with_check(".".join([header, *fields]))
    if len(fragment) > LONGEST_FRAGMENT:
        raise too_long(len(fragment), LONGEST_FRAGMENT)
    return fragment
