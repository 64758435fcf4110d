"""The exact chances that so many of a group win."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from pyrules.combat.fight_odds import countable_side
from pyrules.core.checks import check_one_of, refusal, short_list, whole
from pyrules.core.distribution import Distribution
from pyrules.core.side import Side, SideInput
from pyrules.core.stand_ins import TooCloseError
from pyrules.core.work import Work, each, finish, without_progress
from pyrules.games.chances import win_of
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.tales.game import Tales
from pyrules.groups import tales
from pyrules.groups.high_roll.shared_throw import SharedThrow
from pyrules.groups.high_roll.stand_ins import stand_ins
from pyrules.groups.winner_counts import set_chances, winner_counts

MOST_ACTORS = 12
THROWS = ("once", "each")
_LIBRARY_SPEED = 3
"""An installed Python counts about this many times faster than the page's."""


@dataclass(frozen=True)
class GroupOdds:
    """`winners` is how many of the actors win, and `chances` has each one's own."""

    winners: Distribution
    chances: tuple[Fraction, ...]

    def exactly(self, count: int) -> Fraction:
        """The chance that just so many win. Raises RulesError unless that is a whole number."""
        return self.winners.exactly(whole("count", count, 0))

    def at_least(self, count: int) -> Fraction:
        """The chance that so many win, or more. Raises RulesError as `exactly` does."""
        return self.winners.at_least(whole("count", count, 0))

    @property
    def all(self) -> Fraction:
        """The chance that every actor wins."""
        return self.at_least(len(self.chances))

    @property
    def most(self) -> Fraction:
        """The chance that more than half win."""
        return self.at_least(len(self.chances) // 2 + 1)

    @property
    def any(self) -> Fraction:
        """The chance that somebody wins."""
        return self.at_least(1)


def group_odds(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str = "once"
) -> GroupOdds:
    """Give the odds of up to 12 actors, whose opponent throws `"once"` for all, or for `"each"`.

    Raises RulesError if the game cannot read a side, or the group is too large to count.

    >>> group_odds(HighRoll(), ["1d", "1d"], "1d").exactly(2)
    Fraction(11, 43)
    """
    return finish(group_work(game, actors, opponent, opponent_throws, _LIBRARY_SPEED))


def group_work(
    game: Mechanic,
    actors: Sequence[SideInput],
    opponent: SideInput,
    opponent_throws: str,
    speed: int = 1,
) -> Work[GroupOdds]:
    sides, against, chances = yield from _each_alone(game, actors, opponent, opponent_throws)
    if opponent_throws == "each" or len(sides) == 1:
        wins, outcomes = zip(*(chance.as_integer_ratio() for chance in chances), strict=True)
        counting = set_chances([(1, wins)], 1, outcomes)
    elif type(game) is HighRoll:
        throw = SharedThrow(game, _with_tie_shares(game, sides, chances), against)
        counting = throw.set_chances(speed)
    elif type(game) is Tales:
        counting = tales.against_one_throw(game, _with_tie_shares(game, sides, chances), against)
    else:
        raise refusal("game", game, "has no odds against one throw", 'opponent_throws="each"')
    return GroupOdds(winner_counts((yield from counting)), chances)


def shown_group(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str
) -> Work[tuple[list[Fraction], bool]]:
    """The chances that at least 1, 2, … win, and whether they are exact or stand-ins."""
    if type(game) is HighRoll and opponent_throws == "once" and len(actors) > 1:
        sides, against, chances = yield from _each_alone(game, actors, opponent, opponent_throws)
        throw = SharedThrow(game, _with_tie_shares(game, sides, chances), against)
        if throw.can_have_stand_ins() and not (yield from throw.is_quick()):
            with suppress(TooCloseError):
                return (yield from stand_ins(throw, chances)), False
    odds = yield from group_work(game, actors, opponent, opponent_throws)
    return [odds.at_least(count + 1) for count in range(len(odds.chances))], True


def read_group(game: Mechanic, actors: Sequence[SideInput], opponent_throws: str) -> list[Side]:
    """Check a caller's group, and give the actors' sides."""
    check_game(game)
    check_one_of("opponent_throws", opponent_throws, THROWS)
    # A list is counted whole, so that the refusal can say how many too many it has.
    given = actors if type(actors) in (list, tuple) else short_list("actors", actors, MOST_ACTORS)
    if not 1 <= len(given) <= MOST_ACTORS:
        extra = len(given) - MOST_ACTORS
        said = f"A group has up to {MOST_ACTORS} actors, not {len(given)}. Leave {extra} out."
        allowed = f"1 to {MOST_ACTORS}"
        raise refusal("actors", len(given), "actors are no group", allowed, said if given else "")
    return [game.side(actor, "actors").total for actor in given]


def _each_alone(
    game: Mechanic, actors: Sequence[SideInput], opponent: SideInput, opponent_throws: str
) -> Work[tuple[list[Side], Side, tuple[Fraction, ...]]]:
    """The actors' sides, the opponent's, and each actor's chance in a contest of their own."""
    sides = read_group(game, actors, opponent_throws)
    against = game.side(opponent, "opponent").total
    if opponent_throws == "once":
        sides = [countable_side(game, side, "actors") for side in sides]
        against = countable_side(game, against, "opponent")
    contests = [Contest(game, side, against) for side in sides]
    alone = yield from without_progress(each(contests, win_of))
    return sides, against, tuple(alone)


def _with_tie_shares(
    game: Mechanic, sides: list[Side], chances: Sequence[Fraction]
) -> list[tuple[Side, Fraction]]:
    """Each side, with the share of its ties that end as wins."""
    if game.ties == "reroll":
        # A tied actor throws again in a contest of their own.
        return list(zip(sides, chances, strict=True))
    share = Fraction(1 if game.ties == "actor" else 0)
    return [(side, share) for side in sides]
