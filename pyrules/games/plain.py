"""Plain throws outside contests: summed d6s for damage and tables."""

from dataclasses import dataclass
from random import Random

from pyrules.core.checks import check_fields, refusal
from pyrules.core.dice import DiceSource, dice_source
from pyrules.core.labels import LONGEST_NOTE, check_text
from pyrules.core.sides import Side, SideInput
from pyrules.games.entry import wrong_count
from pyrules.text.parsing import FacesInput, parse_faces
from pyrules.text.scale import Scale
from pyrules.text.wording import count_of

DIE_SIDES = 6
SCALE = Scale(noun="dice", is_pool=True, low=1, high=100, modifier_limit=99)


@dataclass(frozen=True, repr=False)
class Throw:
    """A plain throw. Its modifier is added once, to the sum."""

    dice: Side
    faces: tuple[int, ...]
    note: str
    by_hand: bool

    def __post_init__(self) -> None:
        check_fields(self, Throw)
        check_text(self.note, "note", LONGEST_NOTE)
        if len(parse_faces(self.faces, "faces", DIE_SIDES)) != self.dice.level:
            problem = f"is the wrong number of faces for {self.dice}"
            needed = SCALE.parse(self.dice, "dice", DIE_SIDES).level
            said = wrong_count(self.dice, needed, len(self.faces))
            raise refusal("faces", list(self.faces), problem, count_of(needed, "face"), said)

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
    dice: SideInput,
    rng: Random | DiceSource | None = None,
    *,
    faces: FacesInput | None = None,
    note: str = "",
) -> Throw:
    """Throw `"2d"` or `"3d+1"`, or add up `faces` thrown by hand.

    >>> throw("2d+1", faces=[4, 3]).total
    8
    """
    pool = SCALE.parse(dice, "dice", DIE_SIDES)
    source = dice_source(rng)
    if faces is None:
        thrown = source.faces(pool.level, DIE_SIDES)
    else:
        thrown = parse_faces(faces, "faces", DIE_SIDES)
    return Throw(pool, thrown, note, by_hand=faces is not None)
