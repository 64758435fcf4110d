"""What one pool's dice do against any number of the loser's, so that it serves a row of a table.

The loser's dice are either seated at the deciding value or above, or they are no higher than the
ending's limit. So a win is a count of ours, for so many seated dice, times a count of theirs.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import accumulate, zip_longest
from math import comb, perm
from operator import add, mul
from typing import NamedTuple

from pyrules.core.work import Work, remembered
from pyrules.games.high_roll.counting import EVERYDAY, binomials, outnumbering, showings
from pyrules.games.high_roll.highest_modifier.level import (
    NO_DIE,
    Endings,
    Pairing,
    Stage,
    expanded,
    meetings,
)


class _Leads(NamedTuple):
    """Our ways to win at one value, by the least limit that the loser's changed die fits."""

    by_seated: dict[int, list[int]]
    by_face: dict[tuple[int, int], int]
    """These are for a loser whose highest face is below the value, and go by limit and face."""


def wins(pairing: Pairing, endings: Endings, ours: int, theirs: int, early: bool) -> Work[int]:
    """The doubled wins of so many dice. If `early`, only those that `races.py` leaves out."""
    by_face, by_seated = yield from _summed(pairing, endings, ours, early)
    total = sum(map(mul, by_face, _highest_faces(theirs, len(by_face))))
    for lower, leads in by_seated:
        total += sum(map(mul, leads, showings(theirs, lower)))
    return total


@lru_cache(maxsize=128)
def _highest_faces(dice: int, top: int) -> list[int]:
    return [face**dice - (face - 1) ** dice for face in range(1, top + 1)]


@remembered(2048)
def _summed(
    pairing: Pairing, endings: Endings, dice: int, early: bool
) -> Work[tuple[list[int], list[tuple[int, list[int]]]]]:
    """The leads that these endings allow, with how many faces each leaves to the loser's dice."""
    by_face, by_seated = [0] * len(pairing.ours), []
    for value, limit in endings:
        leads = yield from _leads(pairing, value, dice, early)
        row = [0] * (pairing.depth + 2)
        for least, more in leads.by_seated.items():
            if least <= limit:
                row = list(map(add, row, more))
        for (least, face), ways in leads.by_face.items():
            if least <= limit and face <= limit:
                by_face[face - 1] += ways
            elif least <= limit:
                row[1] += ways  # The changed die stands alone at its face.
        while row and not row[-1]:
            row.pop()
        by_seated.append((max(limit, 0), row))
    return by_face, by_seated


@remembered(128)
def _leads(pairing: Pairing, value: int, dice: int, early: bool) -> Work[_Leads]:
    leads = _Leads(defaultdict(lambda: [0] * (pairing.depth + 2)), Counter())
    early_meetings, plain_meetings = meetings(pairing, value)
    for (loser, pairs), winners in early_meetings.items():
        more = [0] * (pairing.depth + 3)
        for winner, ways in winners.items():
            for count, throws in enumerate(_more_than(dice, winner, pairs, value)[: len(more)]):
                more[count] += ways * throws
        _add_early(leads, value, loser, pairs, more)
    if not early:
        for unread in {unread for _, unread in plain_meetings}:
            _add_plain(leads.by_seated[_least_limit(unread, value)], pairing, value, dice, unread)
            if dice > EVERYDAY:
                yield None
    yield None
    return leads


def _least_limit(changed: int | None, value: int) -> int:
    return NO_DIE if changed is None or changed == value else changed


def _add_early(leads: _Leads, value: int, loser: Stage, pairs: int, more: list[int]) -> None:
    """Add the wins in which either pool has yet to seat its highest die."""
    for face, changed in loser.unseated:
        least, is_read = _least_limit(changed, value), changed == value
        if face < value:
            leads.by_face[least, face] += more[is_read]
            continue
        # One of the dice that show the value is the changed die.
        row = leads.by_seated[least]
        row[1:] = map(add, row[1:], more[is_read:])
    if not loser.unseated:
        row = leads.by_seated[_least_limit(loser.unread, value)]
        before, is_read = pairs + (loser.unread is not None), loser.unread == value
        for seated in range(before, len(row)):
            row[seated] += perm(seated, before) * more[seated - before + is_read]


def _add_plain(row: list[int], pairing: Pairing, value: int, dice: int, unread: int | None) -> None:
    """Add the wins in which both pools have only plain dice left to seat."""
    _, plain_meetings = meetings(pairing, value)
    none, at_value, below = (
        expanded(plain_meetings.get((ours, unread), ()), (ours, unread).count(None), pairing.depth)
        for ours in (None, value, 0)
    )
    waits, most = _least_limit(unread, value) != NO_DIE, min(dice - 1, pairing.depth)
    for above in range(most + 1):
        # One more die of ours is set apart: the unread one, or else any that is not yet seated.
        plain, seats = binomials(dice)[above] * none[above], binomials(dice)[above + 1]
        is_lower = plain * (value - 1) + seats * below[above]
        is_level = plain + seats * at_value[above]
        if not (is_lower or is_level):
            continue
        others, seated = dice - above - 1, above + (unread is not None)
        more = [value**others, *outnumbering(others, 1, value - 1, 1), 0]
        for place, choices, as_many, one_more in zip(
            range(above + waits, most + 1 + waits),
            _choices(seated, above + waits, pairing.depth + 1),
            more,
            more[1:],
            strict=False,
        ):
            row[place] += choices * (is_level * as_many + is_lower * one_more)


@lru_cache(maxsize=1024)
def _choices(chosen: int, fewest: int, most: int) -> list[int]:
    """The ways to choose so many dice, out of each number from the fewest to the most."""
    return [comb(dice, chosen) for dice in range(fewest, most + 1)]


@lru_cache(maxsize=256)
def _more_than(dice: int, stage: Stage, pairs: int, value: int) -> list[int]:
    """`[count]`: ways for a pool to read the value more often than that, after its pairs."""
    lower = value - 1
    if stage.unseated:
        face, changed = stage.unseated[-1]
        plain = showings(dice, lower)[1:] if face == value else []
        read = [0, *plain] if changed == value else plain
        # With a lower face, only a raised die can be read here.
        raised = [face for face, changed in stage.unseated if face < value == changed]
        alone = sum(_highest_faces(dice, value)[face - 1] for face in raised)
        read = list(map(sum, zip_longest(read, [0, alone], fillvalue=0)))
    else:
        seated = pairs + (stage.unread is not None)
        seats = perm(dice, seated)
        plain = [seats * ways for ways in showings(dice - seated, lower)] if seats else []
        read = [0, *plain] if stage.unread == value else plain
    return list(accumulate(read[:0:-1]))[::-1]
