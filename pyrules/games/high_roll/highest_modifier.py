"""Pairing off under `modifiers="highest"`, where a pool's throws fall into several cases.

docs/odds.md goes through it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import add, mul

from pyrules.core.work import Work
from pyrules.games.high_roll.counting import EVERYDAY, differences
from pyrules.games.high_roll.throws import Case

_EVERYDAY_CASES = 64
"""More pairs of cases than this, as two modified pools of d20s have, are counted with pauses."""

LevelStart = tuple[Case, Case, int, int]
"""The winner's case, the loser's, how many pairs have cancelled, and the ways for that."""


def add_pairing_off(
    ways: list[int], starts: Iterable[LevelStart], highest: int, leftover: str
) -> Work[None]:
    """Wins from each start, where pairs cancel from the `highest` value down until one does not."""
    level: dict[tuple[Case, Case], list[int]] = {}
    for ours, theirs, pairs, count in starts:
        level.setdefault((ours, theirs), [0] * (theirs.size + 1))[pairs] += count
    for value in range(highest, 0, -1):
        # Both tables are by cancelled pairs. Once we are ahead, only the loser's case matters.
        still_level: dict[tuple[Case, Case], list[int]] = {}
        ahead: dict[Case, list[int]] = {}
        for (ours, theirs), by_pairs in level.items():
            rests = ours.after(value), theirs.after(value)
            stays = still_level.get(rests, [0] * len(by_pairs))
            wins = ahead.setdefault(rests[1], [0] * len(by_pairs))
            for pairs, count in enumerate(by_pairs):
                if count:
                    shown = [count * seats for seats in theirs.showings(value, pairs)]
                    as_many, more = _as_many_and_more(ours, value, pairs)
                    _add_at(stays, pairs, list(map(mul, shown, as_many)))
                    _add_at(wins, pairs, list(map(mul, shown, more)))
            if any(stays):
                still_level[rests] = stays
            if max(ours.size, theirs.size) > EVERYDAY or len(level) > _EVERYDAY_CASES:
                yield None
        for theirs, by_pairs in ahead.items():
            # Under `leftover="tie"`, a loser with no die left has not lost.
            paired = by_pairs[:-1] if leftover == "tie" else by_pairs
            up_to = [sum(map(mul, paired, _belows(theirs, best + 1))) for best in range(value)]
            for beaten, count in enumerate(differences(up_to)):
                ways[value - beaten] += count
            if theirs.size > EVERYDAY:
                yield None
        level = still_level


def _add_at(totals: list[int], start: int, more: list[int]) -> None:
    end = start + len(more)
    totals[start:end] = map(add, totals[start:end], more)


@lru_cache(maxsize=1024)
def _belows(case: Case, value: int) -> list[int]:
    """`[used]`: ways for the dice not yet read to be lower than the value."""
    return [case.below(value, used) for used in range(case.size + 1)]


@lru_cache(maxsize=1024)
def _as_many_and_more(case: Case, value: int, used: int) -> tuple[Sequence[int], list[int]]:
    """`[count]`: ways to show a value that often and go on, and whole throws that show it more."""
    showings = case.showings(value, used)
    whole = list(map(mul, showings, _belows(case.after(value), value)[used:]))
    from_the_most = list(accumulate(reversed(whole[1:])))
    return showings, from_the_most[::-1]
