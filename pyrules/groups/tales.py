"""A group against one throw, in Tales."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from pyrules.core.side import Side
from pyrules.core.work import Work
from pyrules.games.tales.game import Tales
from pyrules.games.tales.rules import fortune
from pyrules.groups.winner_counts import (
    OpposingThrow,
    SetChances,
    added,
    repeated_for_ever,
    set_chances,
)


class _Actor(NamedTuple):
    """Their `gap` in force over the opponent, and how many ways a `tie` and a `win` count as."""

    gap: int
    tie: int
    win: int


def against_one_throw(
    game: Tales, actors: Sequence[tuple[Side, Fraction]], opponent: Side
) -> Work[SetChances]:
    """Each actor comes with the share of their ties that end as wins."""
    group = [
        _Actor(side.level - opponent.level, *share.as_integer_ratio()) for side, share in actors
    ]
    sides, luck = game.sides, game.luck
    if luck == "explode":
        return _exploding(sides, group)
    totals = dict.fromkeys(range(1, sides + 1), 1)
    if luck == "explode-once":
        totals = dict.fromkeys(range(1, sides), sides) | {sides + face: 1 for face in totals}

    def ways_to_beat(their_total: int, actor: _Actor) -> int:
        theirs = fortune("opponent", their_total, sides, luck), their_total
        won = 0
        for total, ways in totals.items():
            ours = fortune("actor", total, sides, luck), total + actor.gap
            if ours > theirs:
                won += ways * actor.win
            elif ours == theirs:
                won += ways * actor.tie
        return won

    throws = (
        (ways, [ways_to_beat(total, actor) for actor in group]) for total, ways in totals.items()
    )
    outcomes = sum(totals.values())
    return set_chances(throws, outcomes, [outcomes * actor.win for actor in group])


def _exploding(sides: int, group: list[_Actor]) -> Work[SetChances]:
    gaps = [actor.gap for actor in group]
    # Once the opponent's die has made up every gap, each further explosion repeats the last.
    last = max(0, *gaps) // sides + 1
    depth = last + abs(min(0, *gaps)) // sides + 3

    def reaching(total: int) -> int:
        """The ways for an actor's die to come to this or more, out of `sides**depth`."""
        explosions, rest = divmod(max(total - 1, 0), sides)
        return int((sides - rest) * sides ** (depth - explosions - 1))

    def throws_with(explosions: range) -> Iterator[OpposingThrow]:
        for count in explosions:
            for total in range(count * sides + 1, (count + 1) * sides):
                wins = [
                    reaching(total - gap) * tie + reaching(total - gap + 1) * (win - tie)
                    for gap, tie, win in group
                ]
                yield sides ** (last - count), wins

    outcomes, actor_outcomes = sides ** (last + 1), [sides**depth * actor.win for actor in group]
    early = yield from set_chances(throws_with(range(last)), outcomes, actor_outcomes)
    late = yield from set_chances(throws_with(range(last, last + 1)), outcomes, actor_outcomes)
    return added([early, repeated_for_ever(late, sides)])
