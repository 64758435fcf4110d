"""What each side brings to a contest."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["actor", "opponent"]
ROLES: tuple[Role, Role] = ("actor", "opponent")


@dataclass(frozen=True)
class Side:
    """A pool or a force: `level` is its dice or points, `text` its clean written form."""

    level: int
    modifier: int
    text: str

    def __str__(self) -> str:
        return self.text


SideInput = int | str | Side
