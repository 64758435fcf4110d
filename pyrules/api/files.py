"""Reading a file that a player has picked."""

from __future__ import annotations

import json
from sys import float_info

from pyrules.api import Attachment
from pyrules.core.work import Work
from pyrules.errors import RulesError

_DEEPEST = 100
_AT_ONCE = 1000
_TOO_DEEP = "is nested too deeply"
_BAD_NUMBER = "holds a number that is too large, or is not a number"


def op_read_file(attachment: Attachment, /) -> Work[object]:
    """The file's JSON. Bytes are taken as they are, and anything else is copied once."""
    value = _decoded(bytes(attachment or b""))
    yield from _check_values(value)
    return value


def _refusal(why: str) -> RulesError:
    return RulesError(f"The file {why}.", "file")


def _decoded(data: bytes) -> object:
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        why = "is not UTF-8 or UTF-16 text"
    except json.JSONDecodeError as error:
        why = f"is not JSON, or is cut short (line {error.lineno}, column {error.colno})"
        if not error.doc or error.doc.isspace():
            why = "is empty"
    except ValueError:  # An integer of thousands of digits.
        why = _BAD_NUMBER
    except RecursionError:
        why = _TOO_DEEP
    except MemoryError:
        why = "is too large to read on this device"
    raise _refusal(why)


def _check_values(value: object) -> Work[None]:
    """Refuse what Python can read and the page could not, one level of nesting at a time."""
    level = [value]
    for _ in range(_DEEPEST + 1):
        inside: list[object] = []
        for place, item in enumerate(level):
            if isinstance(item, dict):
                inside += item.values()
            elif isinstance(item, list):
                inside += item
            elif isinstance(item, (int, float)) and not abs(item) <= float_info.max:
                raise _refusal(_BAD_NUMBER)
            if place % _AT_ONCE == _AT_ONCE - 1:
                yield 0
        if not inside:
            return
        level = inside
    raise _refusal(_TOO_DEEP)
