"""Reading a file that a player has picked."""

import json
from itertools import accumulate
from math import isfinite

from pyrules.errors import RulesError
from pyrules.page import Attachment
from pyrules.page.request import request

_DEEPEST = 100
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS_IN = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
"""An opening bracket becomes +1 and a closing one -1, as signed bytes."""


@request(may_retry=True, takes_file=True)
def op_read_file(attachment: Attachment, /) -> object:
    """The file's JSON. Bytes are taken as they are, and anything else is copied once."""
    try:
        return json.loads(bytes(attachment or b""), cls=_Decoder)
    except UnicodeDecodeError:
        why = "is not UTF-8 or UTF-16 text"
    except json.JSONDecodeError as error:
        why = f"is not JSON, or is cut short (line {error.lineno}, column {error.colno})"
    except MemoryError:
        why = "is too large to read on this device"
    raise _refusal(why)


def _refusal(why: str) -> RulesError:
    return RulesError(f"The file {why}.", "file")


class _Decoder(json.JSONDecoder):
    """Gets the text that `json.loads` has decoded, and refuses what the page could not take."""

    def __init__(self) -> None:
        super().__init__(parse_int=_integer, parse_float=_finite, parse_constant=_finite)

    def decode(self, s: str) -> object:  # type: ignore[override]
        if not s or s.isspace():
            raise _refusal("is empty")
        # This comes before parsing, since deep nesting is a fatal error in Pyodide.
        if _depth(s) > _DEEPEST:
            raise _refusal("is nested too deeply")
        return super().decode(s)


def _depth(text: str) -> int:
    """How deep the brackets go, not counting those within strings.

    A file may have megabytes, so this uses whole-text operations and never loops in Python.
    """
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_STEPS_IN, _NOT_STRUCTURE)
    # Most strings are by now a bare pair of quotes. Between the others, every second piece is text.
    steps = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return max(accumulate(memoryview(steps).cast("b")), default=0)


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise _refusal("holds a number that is too large, or is not a number")
    return number


def _integer(text: str) -> int:
    _finite(text)
    return int(text)
