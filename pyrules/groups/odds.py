"""The exact chances that so many of a group win."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from pyrules.combat.fight_odds import countable_side
from pyrules.core.checks import check_one_of, refusal, short_list
from pyrules.core.distribution import Distribution
from pyrules.core.side import Side, SideInput
from pyrules.core.stand_ins import TooCloseError
from pyrules.core.work import Work, each, finish, without_progress
from pyrules.games.contest import Contest, odds_of
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.tales.game import Tales
from pyrules.groups import tales
from pyrules.groups.high_roll import shared_throw as high_roll
from pyrules.groups.winner_counts import Moments, moments_of, winners
from pyrules.groups.high_roll.stand_ins import narrowed

MOST_ACTORS = 12
THROWS = ("once", "each")
_MOST_QUICK_EFFORT = 3e5


@dataclass(frozen=True)
class GroupOdds:
    """`winners` is how many of the actors win, and `chances` has each one's own."""

    winners: Distribution
    chances: tuple[Fraction, ...]

    def exactly(self, count: int) -> Fraction:
        return self.winners._exactly(count, "count")

    def at_least(self, count: int) -> Fraction:
        return self.winners._at_least(count, "count")

    @property
    def all(self) -> Fraction:
        return self.at_least(len(self.chances))

    @property
    def most(self) -> Fraction:
        """More than half."""
        return self.at_least(len(self.chances) // 2 + 1)

    @property
    def any(self) -> Fraction:
        return self.at_least(1)


def group_odds(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str = "once"
) -> GroupOdds:
    """Up to 12 actors against an opponent who throws `"once"` for them all, or for `"each"`.

    >>> group_odds(HighRoll(), ["1d", "1d"], "1d").exactly(2)
    Fraction(11, 43)
    """
    return finish(group_work(game, actors, opponent, opponent_throws))


def group_work(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str
) -> Work[GroupOdds]:
    sides, against = _countable_group(game, actors, opponent, opponent_throws)
    chances = yield from without_progress(_each_alone(game, sides, against))
    if opponent_throws == "once":
        moments = yield from _against_one_throw(game, sides, against, chances)
    else:
        wins, totals = zip(*(chance.as_integer_ratio() for chance in chances), strict=True)
        moments = yield from moments_of([(1, wins)], 1, totals)
    return GroupOdds(winners(moments), chances)


def shown_group(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str
) -> Work[tuple[list[Fraction], bool]]:
    """The chances that at least 1, 2, … win, and whether they are exact or stand-ins."""
    if type(game) is HighRoll and opponent_throws == "once":
        sides, against = _countable_group(game, actors, opponent, opponent_throws)
        chances = yield from without_progress(_each_alone(game, sides, against))
        group = high_roll.OneThrow(game, _with_tie_shares(game, sides, chances), against)
        if sum(group.efforts) > _MOST_QUICK_EFFORT:
            with suppress(TooCloseError):
                return (yield from narrowed(group, chances)), False
    odds = yield from group_work(game, actors, opponent, opponent_throws)
    return [odds.at_least(count + 1) for count in range(len(odds.chances))], True


def _countable_group(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str
) -> tuple[list[Side], Side]:
    sides, against = read_group(game, actors, opponent_throws), game.side(opponent, "opponent")
    if opponent_throws == "each":
        return sides, against
    return [countable_side(game, it, "actors") for it in sides], countable_side(
        game, against, "opponent"
    )


def _each_alone(game: Mechanic, sides: list[Side], opponent: Side) -> Work[tuple[Fraction, ...]]:
    alone = yield from each([Contest(game, side, opponent) for side in sides], odds_of)
    return tuple(odds.win for odds in alone)


def read_group(game: Mechanic, actors: Sequence[SideInput], opponent_throws: str) -> list[Side]:
    check_game(game)
    check_one_of("opponent_throws", opponent_throws, THROWS)
    # A list is counted whole, so that the refusal can say how many too many it has.
    given = actors if type(actors) in (list, tuple) else short_list("actors", actors, MOST_ACTORS)
    if not 1 <= len(given) <= MOST_ACTORS:
        extra = len(given) - MOST_ACTORS
        said = f"A group has up to {MOST_ACTORS} actors, not {len(given)}. Leave {extra} out."
        allowed = f"1 to {MOST_ACTORS}"
        raise refusal("actors", len(given), "actors are no group", allowed, said if given else "")
    return [game.side(actor, "actors") for actor in given]


def _with_tie_shares(
    game: Mechanic, sides: list[Side], chances: Sequence[Fraction]
) -> list[tuple[Side, Fraction]]:
    # A tied actor who throws again does so in a contest of their own.
    shares = chances if game.ties == "reroll" else [Fraction(game.ties == "actor")] * len(sides)
    return list(zip(sides, shares, strict=True))


def _against_one_throw(
    game: Mechanic, sides: list[Side], opponent: Side, chances: Sequence[Fraction]
) -> Work[Moments]:
    actors = _with_tie_shares(game, sides, chances)
    if type(game) is HighRoll:
        return high_roll.OneThrow(game, actors, opponent).moments()
    if type(game) is Tales:
        return tales.against_one_throw(game, actors, opponent)
    raise refusal("game", game, "has no odds against one throw", 'opponent_throws="each"')
