"""What the GM keeps back until the reveal."""

import re
from dataclasses import dataclass

from pyrules.core.checks import check_fields, refusal
from pyrules.core.labels import LONGEST_NAME, check_text
from pyrules.core.side import Force
from pyrules.errors import RulesError

RANDOM_BYTES = 16
_WORD = "(?:[0-9a-f]{2})*x"
_AS_TEXT = f"secret1x(?:{_WORD}){{4}}|secret2x(?:{_WORD}){{4}}(?:{_WORD}{_WORD})+"
"""Version 2 goes on with the name and the value of each force."""


def check_random(field: str, value: object) -> None:
    if not isinstance(value, bytes) or len(value) != RANDOM_BYTES:
        raise refusal(field, type(value).__name__, "is unfit", f"{RANDOM_BYTES} random bytes")


@dataclass(frozen=True, repr=False)
class Secret:
    """A random key, and the opponent that it seals. Printing it gives none of that away.

    `opponent` is the opponent's total, and `forces` are the named parts of it.
    """

    key: bytes
    opponent: str
    name: str = ""
    skill: str = ""
    forces: tuple[Force, ...] = ()

    def __post_init__(self) -> None:
        check_random("key", self.key)
        check_fields(self, Secret)
        object.__setattr__(self, "forces", tuple(self.forces))
        for field in ("opponent", "name", "skill"):
            check_text(getattr(self, field), field, LONGEST_NAME)

    @property
    def text(self) -> str:
        """The secret as text to keep. It is no link, and `reveal` takes it as it is."""
        words = self.opponent, self.name, self.skill, *words_of(self.forces)
        prefix = "secret2" if self.forces else "secret1"
        return "x".join([prefix, self.key.hex(), *(word.encode().hex() for word in words), ""])

    def __repr__(self) -> str:
        return "<Secret>"


def words_of(forces: tuple[Force, ...]) -> list[str]:
    """Each force's name and then its value, as they are hashed and kept."""
    return [word for force in forces for word in (force.name, str(force.value))]


def read_secret(value: object) -> Secret:
    if isinstance(value, Secret):
        return value
    text = "".join(value.split()).lower() if isinstance(value, str) else ""
    # The error does not repeat it, since errors end up in logs and chats.
    unfit = RulesError(
        "That is not a whole secret. Use the one that came with the offer.", "secret"
    )
    if not re.fullmatch(_AS_TEXT, text):
        raise unfit
    key, *words = map(bytes.fromhex, text.split("x")[1:-1])
    try:
        opponent, name, skill, *rest = (word.decode() for word in words)
        return Secret(key, opponent, name, skill, tuple(map(Force, rest[::2], rest[1::2])))
    except ValueError:
        raise unfit from None
