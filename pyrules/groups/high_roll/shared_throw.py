"""The opponent's one throw, taken apart by its count of sixes. What is left is then paired off."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb, prod
from operator import add
from typing import Literal, NamedTuple

from pyrules.core.side import Side
from pyrules.core.work import Work, each, without_progress
from pyrules.errors import RulesError
from pyrules.games.high_roll import throws
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.rules import (
    changes_one_die,
    dice_in,
    gets_bonus_dice,
    value_of,
)
from pyrules.games.high_roll.throws import AlikeDice, Cases
from pyrules.groups.high_roll.level_sets import LevelSets
from pyrules.groups.high_roll.pairing_off import AlikeActors, Listing, Point, Start
from pyrules.groups.winner_counts import SetChances, added, repeated_for_ever, winning_sets

# Effort is counted in short multiplications, of which the page makes about three million a second.
_MOST_EFFORT = 3e7
_MOST_QUICK_EFFORT = 3e5
"""More than this would keep the page waiting for a figure that it could show from stand-ins."""
_MOST_STEPS = 500_000
"""So many steps between the prospects of stand-ins take the page ten seconds or more."""


class Opening(NamedTuple):
    """The `point` at which pairing off begins, where the opponent has some count of sixes.

    Its ways are out of `their_outcomes`, and out of the `outcomes` of each pool of the `group`.
    """

    point: Point
    their_outcomes: int
    group: Sequence[AlikeActors]
    outcomes: list[int]


class SharedThrow:
    """Each actor comes with the share of their ties that end as wins."""

    def __init__(
        self, game: HighRoll, actors: Sequence[tuple[Side, Fraction]], opponent: Side
    ) -> None:
        self._game, self._opponent = game, opponent
        self._pools = Counter(sorted(actors, key=lambda actor: -actor[0].level))
        self._group_against = cache(self._group)
        self.theirs = self._alike(opponent)
        self.group = self._group_against(self.theirs.size)
        self._level_sets = LevelSets(self.group, self.theirs)
        self._each_start = 250 + 40 * len(actors)
        # Past every pool's size, each further six only repeats the last.
        self._sixes = range(max(self.theirs.size, self.group[0].dice.size) + 2)

    def is_quick(self) -> Work[bool]:
        """Whether the exact count is short enough to wait for."""
        return (yield from self._quickest_way(_MOST_QUICK_EFFORT)) is not None

    def can_have_stand_ins(self) -> bool:
        """Whether the prospects are few enough. Without a lowered highest die, they always are."""
        steps = 0
        for side, _ in self._pools:
            places = range(min(dice_in(side), self.theirs.size))
            steps += self._cases(side) * sum(self.theirs.size - used for used in places)
        return self._game.sides * self._cases(self._opponent) * steps <= _MOST_STEPS

    def _cases(self, pool: Side) -> int:
        """About how many cases are open at once, since a lowered die waits for several values."""
        is_lowered = changes_one_die(pool, self._game.modifiers) and pool.modifier < 0
        return 1 - pool.modifier if is_lowered else 1

    def _quickest_way(self, most: float) -> Work[Literal["throws", "sets"] | None]:
        """Whether to list whole throws or to follow sets. None if both take over `most` effort."""
        top = self._game.sides
        by_throws = self._each_start * comb(self.theirs.size + top - 1, top - 1)
        left = min(most, by_throws) - self._level_sets.effort()
        for opening in map(self.opening, self._sixes):
            if left < 0:
                break
            if opening.point.theirs:
                listing = Listing(opening.group, self.theirs, to_the_end=False)
                left -= yield from listing.effort(opening.point, self._effort_of, left)
        return "sets" if left >= 0 else "throws" if by_throws <= most else None

    def _effort_of(self, start: Start) -> float:
        return self._each_start + self._level_sets.effort_of(start)

    def _alike(self, pool: Side) -> AlikeDice:
        return throws.all_throws(pool, self._game.sides, self._game.modifiers).alike

    def _group(self, their_size: int) -> list[AlikeActors]:
        has_zeros = value_of(1, self._opponent, self._game.sides) == 0
        return [
            AlikeActors(
                number, self._alike(side), their_size, self._game.leftover, share, has_zeros
            )
            for (side, share), number in self._pools.items()
        ]

    def opening(self, sixes: int) -> Opening:
        their_outcomes, _, theirs = _read_sixes(self._game, self._opponent, sixes)
        group = self._group_against(next(iter(theirs), self.theirs).size)
        value, outcomes, standings = _highest(self._game), [], []
        for actors, (side, _) in zip(group, self._pools, strict=True):
            total, fewer, as_many = _read_sixes(self._game, side, sixes)
            outcomes.append(total * actors.unit)
            standings.append(actors.standing(fewer, as_many, value, sixes))
        return Opening(Point(value, sixes, theirs, standings), their_outcomes, group, outcomes)

    def _listed(self, sixes: int, to_the_end: bool) -> Work[tuple[Opening, list[Start]]]:
        """How the throws start, where the opponent has so many sixes."""
        opening, starts = self.opening(sixes), []
        if opening.point.theirs:
            for start in Listing(opening.group, self.theirs, to_the_end).starts(opening.point):
                starts.append(start)
                yield None
        return opening, starts

    def set_chances(self, speed: int) -> Work[SetChances]:
        """Count exactly, on a Python that has so many times the page's speed.

        Raises RulesError, before the long part, if that would take over about ten seconds.
        """
        way = yield from self._quickest_way(_MOST_EFFORT * speed)
        if way is None:
            raise RulesError(self._why_refused(), "actors")
        by_sixes = yield from without_progress(
            each(self._sixes, lambda sixes: self._listed(sixes, way == "throws"))
        )
        starts = [start for _, listed in by_sixes for start in listed]
        numbers = [actors.number for actors in self.group]
        failing = [[0] * (sum(numbers) + 1) for _ in by_sixes]

        def count_from(value: int) -> Work[None]:
            yield from self._level_sets.rise_to(value)
            for sixes, (opening, listed) in enumerate(by_sixes):
                for start in listed:
                    if start.value == value:
                        more = self._level_sets.failing_sets(start, opening.outcomes)
                        failing[sixes] = list(map(add, failing[sixes], more))
                        yield None

        yield from each(range(max(start.value for start in starts) + 1), count_from)
        chances = []
        for (opening, _), by_size in zip(by_sixes, failing, strict=True):
            outcomes = opening.their_outcomes * prod(map(pow, opening.outcomes, numbers))
            chances.append([Fraction(ways, outcomes) for ways in winning_sets(by_size)])
        return added([*chances[:-1], repeated_for_ever(chances[-1], self._game.sides)])

    def _why_refused(self) -> str:
        pools = [self._opponent, *(side for side, _ in self._pools)]
        if any(changes_one_die(pool, self._game.modifiers) for pool in pools):
            return (
                "With a modifier on the highest die, pools this large are too many to count "
                "against one throw. Use fewer dice or smaller modifiers, or have the "
                "opponent throw for each."
            )
        return (
            f"{len(self.group)} different sides against one throw of "
            f"{self.theirs.size}d{self._game.sides} are too many to count exactly. Make some "
            "of them alike, use fewer dice, or have the opponent throw for each."
        )


def _highest(game: HighRoll) -> int:
    """The highest value that is left to pair off, once any sixes have merged."""
    return game.sides if game.sixes == "off" else game.sides - 1


def _read_sixes(game: HighRoll, pool: Side, sixes: int) -> tuple[int, int, Cases]:
    """A pool's outcomes, its ways to have fewer sixes than this, and its cases with just so many.

    Only sixes that merge count, so there are none without the Rule of 6.
    """
    top, dice = game.sides, dice_in(pool)
    cases = throws.all_throws(pool, top, game.modifiers).cases
    if game.sixes == "off":
        return top**dice, 0, {} if sixes else cases
    counts = throws.six_counts(pool, top, game.modifiers)
    if sixes >= dice and gets_bonus_dice(pool, game.sixes) and counts[-1]:
        last_die = throws.last_bonus_die(top)._replace(size=sixes + 1)
        outcomes = top ** (sixes + 1)
        return outcomes, outcomes - counts[-1] * top, {last_die: counts[-1]}
    return top**dice, sum(counts[:sixes]), throws.having_shown(cases, top, 0, sixes)
