"""What the GM keeps back until the reveal."""

import re
from dataclasses import dataclass

from pyrules.core.checks import check_fields, refusal
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.errors import RulesError

RANDOM_BYTES = 16
_PREFIX = "secret1"


def check_random(field: str, value: object) -> None:
    if not isinstance(value, bytes) or len(value) != RANDOM_BYTES:
        raise refusal(field, type(value).__name__, "is unfit", f"{RANDOM_BYTES} random bytes")


@dataclass(frozen=True, repr=False)
class Secret:
    """A random key, and the opposition that it seals. Printing it gives none of that away."""

    key: bytes
    opponent: str
    name: str = ""
    skill: str = ""

    def __post_init__(self) -> None:
        check_random("key", self.key)
        check_fields(self, Secret)
        for field in ("opponent", "name", "skill"):
            check_text(getattr(self, field), field, LONGEST_NAME)

    @property
    def text(self) -> str:
        """The secret as text to keep. It is no link, and `reveal` takes it as it is."""
        words = (word.encode().hex() for word in (self.opponent, self.name, self.skill))
        return "x".join([_PREFIX, self.key.hex(), *words, ""])

    def __repr__(self) -> str:
        return "<Secret>"


def read_secret(value: object) -> Secret:
    if isinstance(value, Secret):
        return value
    text = "".join(value.split()).lower() if isinstance(value, str) else ""
    # The error does not repeat it, since errors end up in logs and chats.
    unfit = RulesError(
        "That is not a whole secret. Use the one that came with the offer.", "secret"
    )
    found = re.fullmatch(_PREFIX + "x((?:[0-9a-f]{2})*)" * 4 + "x", text)
    if not found:
        raise unfit
    key, *words = map(bytes.fromhex, found.groups())
    try:
        return Secret(key, *(word.decode() for word in words))
    except ValueError:
        raise unfit from None
