"""Where dice come from."""

from abc import ABC, abstractmethod
from random import Random, SystemRandom

from pyrules.core.checks import refusal

Faces = tuple[int, ...]


class DiceSource(ABC):
    """A stream of fair dice. All of a roll's chance comes through `face`, in a fixed order."""

    @abstractmethod
    def face(self, sides: int) -> int:
        """A number from 1 to `sides`, each as likely. `sides` may be as large as 6^100."""

    def faces(self, dice: int, sides: int) -> Faces:
        return tuple(self.face(sides) for _ in range(dice))

    def shuffled(self, faces: Faces) -> Faces:
        """Fisher and Yates's shuffle, spelt out so that it draws on `face` alone."""
        order = list(faces)
        for last in reversed(range(1, len(order))):
            chosen = self.face(last + 1) - 1
            order[last], order[chosen] = order[chosen], order[last]
        return tuple(order)


class _RandomDice(DiceSource):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def face(self, sides: int) -> int:
        return self._rng.randint(1, sides)


def dice_source(rng: object) -> DiceSource:
    """Use the caller's source, or else the system's, which no snapshot or fork can make repeat."""
    if isinstance(rng, DiceSource):
        return rng
    if rng is not None and not isinstance(rng, Random):
        raise refusal("rng", rng, "is not a random source", "a random.Random, or None")
    return _RandomDice(SystemRandom() if rng is None else rng)
