"""Plain throws outside contests: summed d6s for damage and tables."""

from dataclasses import dataclass
from random import Random

from pyrules.errors import refusal
from pyrules.labels import LONGEST_NOTE, check_text
from pyrules.mechanic import random_source
from pyrules.parsing import FacesInput, parse_faces
from pyrules.sides import Scale, Side, SideInput
from pyrules.wording import count_of

DIE_SIDES = 6
SCALE = Scale(noun="dice", is_pool=True, low=1, high=100, modifier_limit=99)


@dataclass(frozen=True, repr=False)
class Throw:
    """A plain throw. Its modifier is added once, to the sum."""

    dice: Side
    faces: tuple[int, ...]
    note: str
    by_hand: bool

    @property
    def total(self) -> int:
        return sum(self.faces) + self.dice.modifier

    @property
    def explanation(self) -> str:
        shown = " + ".join(map(str, self.faces)) if len(self.faces) <= 8 else sum(self.faces)
        modifier = self.dice.modifier
        change = f", {'plus' if modifier > 0 else 'minus'} {abs(modifier)}" if modifier else ""
        return f"{self.dice} shows {shown}{change}."

    def __str__(self) -> str:
        return f"Total {self.total}. {self.explanation}"

    def __repr__(self) -> str:
        return f"<Throw {self.dice} {list(self.faces)}: total {self.total}>"


def throw(
    dice: SideInput, rng: Random | None = None, *, faces: FacesInput | None = None, note: str = ""
) -> Throw:
    """Throw `"2d"` or `"3d+1"`, or add up `faces` thrown by hand.

    >>> throw("2d+1", faces=[4, 3]).total
    8
    """
    pool = SCALE.parse(dice, "dice", DIE_SIDES)
    check_text(note, "note", LONGEST_NOTE)
    if faces is None:
        source = random_source(rng)
        thrown = tuple(source.randint(1, DIE_SIDES) for _ in range(pool.level))
    else:
        thrown = parse_faces(faces, "faces", DIE_SIDES)
    if len(thrown) != pool.level:
        problem = f"is the wrong number of faces for {pool}"
        raise refusal("faces", list(thrown), problem, count_of(pool.level, "face"))
    return Throw(pool, thrown, note, by_hand=faces is not None)
