"""The opponent's one throw, taken apart by its count of sixes. What is left is then paired off."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb, prod
from operator import add
from typing import NamedTuple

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
from pyrules.groups.high_roll.pairing_off import AlikeActors, Listing, Start
from pyrules.groups.winner_counts import SetChances, added, repeated_for_ever, winning_sets

# Effort is counted in short multiplications, of which the page makes about three million a second.
_MOST_EFFORT = 3e7
_MOST_QUICK_EFFORT = 3e5
"""More than this would keep the page waiting for a figure that it could show from stand-ins."""


class GivenSixes(NamedTuple):
    """The `starts` that have some count of sixes, and the outcomes that their ways are out of."""

    their_outcomes: int
    outcomes: list[int]
    starts: list[Start]


class SharedThrow:
    """Each actor comes with the share of their ties that end as wins.

    Raises RulesError if there are too many starts to list, even for stand-ins.
    """

    def __init__(
        self, game: HighRoll, actors: Sequence[tuple[Side, Fraction]], opponent: Side
    ) -> None:
        self._game, self._opponent = game, opponent
        self._pools = Counter(sorted(actors, key=lambda actor: -actor[0].level))
        self._group_against = cache(self._group)
        self.theirs = self._alike(opponent)
        self.group = self._group_against(self.theirs.size)
        self._level_sets = LevelSets(self.group, self.theirs)
        sides = [opponent, *(side for side, _ in self._pools)]
        each_start = 300 + 130 * len(actors)
        all_throws = each_start * comb(self.theirs.size + game.sides - 1, game.sides - 1)
        starts = each_start * max(_likely_starts(game, side, self.theirs.size) for side in sides)
        if min(starts, all_throws) > _MOST_EFFORT:
            raise RulesError(
                "With a modifier on the highest die, pools this large are too many to count "
                "against one throw. Use fewer dice or smaller modifiers, or have the opponent "
                "throw for each.",
                "actors",
            )
        by_sets = starts + self._level_sets.effort()
        self._lists_every_throw = all_throws < by_sets
        self._effort = min(all_throws, by_sets)

    @property
    def is_quick(self) -> bool:
        """Whether the exact count is short enough to wait for."""
        return self._effort <= _MOST_QUICK_EFFORT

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

    def given(self, sixes: int, to_the_end: bool = False) -> Work[GivenSixes]:
        """List how the throws start, where the opponent has so many sixes."""
        their_outcomes, _, theirs = _read_sixes(self._game, self._opponent, sixes)
        if not theirs:
            return GivenSixes(1, [1] * len(self.group), [])
        group = self._group_against(next(iter(theirs)).size)
        outcomes, standings = [], []
        for actors, (side, _) in zip(group, self._pools, strict=True):
            total, fewer, as_many = _read_sixes(self._game, side, sixes)
            outcomes.append(total * actors.unit)
            standings.append(actors.standing(fewer, as_many, _highest(self._game), sixes))
        listing, starts = Listing(group, self.theirs, to_the_end), []
        for start in listing.starts(_highest(self._game), sixes, theirs, standings):
            starts.append(start)
            yield None
        return GivenSixes(their_outcomes, outcomes, starts)

    def set_chances(self) -> Work[SetChances]:
        """Count exactly. Raises RulesError, before the long part, if that would take too long."""
        self._check(self._effort)
        # Past every pool's size, each further six only repeats the last.
        last = max(self.theirs.size, self.group[0].dice.size) + 1
        by_sixes = yield from without_progress(
            each(range(last + 1), lambda sixes: self.given(sixes, self._lists_every_throw))
        )
        starts = [start for given in by_sixes for start in given.starts]
        self._check(self._effort + sum(map(self._level_sets.effort_of, starts)))
        numbers = [actors.number for actors in self.group]
        failing = [[0] * (sum(numbers) + 1) for _ in by_sixes]

        def count_from(value: int) -> Work[None]:
            yield from self._level_sets.rise_to(value)
            for sixes, given in enumerate(by_sixes):
                for start in given.starts:
                    if start.value == value:
                        more = self._level_sets.failing_sets(start, given.outcomes)
                        failing[sixes] = list(map(add, failing[sixes], more))
                        yield None

        yield from each(range(max(start.value for start in starts) + 1), count_from)
        chances = []
        for given, by_size in zip(by_sixes, failing, strict=True):
            outcomes = given.their_outcomes * prod(map(pow, given.outcomes, numbers))
            chances.append([Fraction(ways, outcomes) for ways in winning_sets(by_size)])
        return added([*chances[:-1], repeated_for_ever(chances[-1], self._game.sides)])

    def _check(self, effort: float) -> None:
        if effort > _MOST_EFFORT:
            raise RulesError(
                f"{len(self.group)} different sides against one throw of "
                f"{self.theirs.size}d{self._game.sides} are too many to count exactly. Make some "
                "of them alike, use fewer dice, or have the opponent throw for each.",
                "actors",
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


def _likely_starts(game: HighRoll, pool: Side, their_size: int) -> int:
    """About how many starts are listed before this pool's changed die has been read."""
    if not changes_one_die(pool, game.modifiers):
        return 0
    # A raised die is read first. A lowered one waits until the reading comes down to it.
    span = 2 if pool.modifier > 0 else 1 - pool.modifier
    # A start ends early once it has more dice than the pool can match.
    dice = min(pool.level, their_size)
    matched = comb(dice + span - 1, span)
    unmatched = comb(dice + span - 2, span - 1) * (their_size - dice)
    return game.sides * (matched + unmatched)
