"""What the page needs, beside a roll's link, to draw it before Python has started.

The hint follows the link as `?h=po6.2.2jr9`, and web/src/navigation/sketch.ts reads it. It is a
layout's letter, the winner (`a`, `o`, or `t` for neither), numbers in base 36 joined by dots, and a
check of three digits. The names, the note and the faces come from the link's own fields.

    p  pairs        The die, the margin and the pairs cancelled. If sixes merged, each side's count
                    of top dice and their value follow.
    f  forces       The die, the margin and both totals.
    n  bare dice    The die and the margin.
    s  plain throw  The die and the total.

The check starts at 0. For each character of the link and then of the hint, it is multiplied by 37
and the character's code is added, modulo `HINT_PRIME`. A hint that fails it is ignored.
"""

from itertools import pairwise

from pyrules.core.judgement import Group
from pyrules.games.mechanic import Result
from pyrules.games.plain_throw import Throw
from pyrules.records.link_spelling.values import DIGITS

HINT_PRIME = 46_649
"""The largest that fits in three digits."""


def drawing_hint(roll: Result | Throw, link: str) -> str:
    if isinstance(roll, Throw):
        winner, layout, numbers = "t", "s", [roll.sides[0], roll.total]
    else:
        layout, marks = _layout(roll)
        winner = (roll.winner or "tie")[0]
        numbers = [roll.game.die_sides, roll.margin, *marks]
    hint = layout + winner + ".".join(map(_base_36, numbers))
    check = 0
    for character in link + hint:
        check = (check * 37 + ord(character)) % HINT_PRIME
    return hint + _base_36(check).rjust(3, "0")


def _layout(roll: Result) -> tuple[str, list[int]]:
    """A letter for paired-off dice, for forces or for neither, and the numbers that it needs."""
    sides = roll.actor_groups, roll.opponent_groups
    if roll.game.pairs_off and all(map(_is_sorted, sides)):
        cancelled = sum(group.fate == "cancelled" for group in roll.actor_groups)
        ours, theirs = roll.actor_groups[0], roll.opponent_groups[0]
        if len(ours.dice) > 1 or len(theirs.dice) > 1:
            return "p", [cancelled, len(ours.dice), ours.value, len(theirs.dice), theirs.value]
        return "p", [cancelled]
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
    rest, digit = divmod(number, len(DIGITS))
    return (_base_36(rest) if rest else "") + DIGITS[digit]
