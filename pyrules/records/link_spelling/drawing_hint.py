"""What the page needs, beside a roll's link, to draw it before Python has started.

docs/links.md gives the format, and web/src/navigation/sketch.ts reads it.
"""

from itertools import pairwise

from pyrules.core.judgement import Group
from pyrules.games.mechanic import Result
from pyrules.games.plain_throw import Throw

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
HINT_PRIME = 46_649
"""The largest that fits in three digits."""


def drawing_hint(roll: Result | Throw, link: str) -> str:
    if isinstance(roll, Throw):
        winner, layout, numbers = "t", "s", [roll.sides[0], roll.total]
    else:
        layout, marks = _layout(roll)
        winner, numbers = (roll.winner or "tie")[0], [roll.game.die_sides, roll.margin, *marks]
    hint = layout + winner + ".".join(map(_base_36, numbers))
    check = 0
    for character in link + hint:
        check = (check * 37 + ord(character)) % HINT_PRIME
    return hint + _base_36(check).rjust(3, "0")


def _layout(roll: Result) -> tuple[str, list[int]]:
    sides = roll.actor_groups, roll.opponent_groups
    if roll.game.pairs_off and all(map(_is_sorted, sides)):
        cancelled = sum(group.fate == "cancelled" for group in roll.actor_groups)
        tops = [number for top, *_ in sides for number in (len(top.dice), top.value)]
        return "p", [cancelled, *(tops if max(tops[::2]) > 1 else [])]
    if all(len(groups) == 1 and groups[0].added is not None for groups in sides):
        return "f", [groups[0].value for groups in sides]
    return "n", []


def _is_sorted(groups: tuple[Group, ...]) -> bool:
    """Whether the faces alone give the order, which a large modifier can upset."""
    heaps = [[die.face for die in group.dice] for group in groups]
    return all(min(higher) >= max(lower) for higher, lower in pairwise(heaps))


def _base_36(number: int) -> str:
    if number < 0:
        return f"-{_base_36(-number)}"
    rest, digit = divmod(number, len(_DIGITS))
    return (_base_36(rest) if rest else "") + _DIGITS[digit]
