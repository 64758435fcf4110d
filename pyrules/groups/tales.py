"""A group against one throw, in Tales."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pyrules.core.side import Side
from pyrules.core.work import Work
from pyrules.games.tales.game import Tales
from pyrules.games.tales.rules import fortune
from pyrules.groups.winner_counts import Moments, Row, added, for_ever, moments_of


def against_one_throw(
    game: Tales, actors: Sequence[tuple[Side, Fraction]], opponent: Side
) -> Work[Moments]:
    """Each actor comes with the share of their ties that end as wins."""
    gaps = [(side.level - opponent.level, *share.as_integer_ratio()) for side, share in actors]
    sides, luck = game.sides, game.luck
    if luck == "explode":
        return (yield from _exploding(sides, gaps))
    totals = dict.fromkeys(range(1, sides + 1), 1)
    if luck == "explode-once":
        totals = dict.fromkeys(range(1, sides), sides) | {sides + face: 1 for face in totals}

    def wins(theirs: int, gap: int, tie: int, win: int) -> int:
        against = fortune("opponent", theirs, sides, luck), theirs
        ours = {total: (fortune("actor", total, sides, luck), total + gap) for total in totals}
        return sum(
            ways * (win if ours[total] > against else tie if ours[total] == against else 0)
            for total, ways in totals.items()
        )

    rows = ((ways, [wins(total, *gap) for gap in gaps]) for total, ways in totals.items())
    outcomes = sum(totals.values())
    return (yield from moments_of(rows, outcomes, [outcomes * unit for *_, unit in gaps]))


def _exploding(sides: int, gaps: list[tuple[int, int, int]]) -> Work[Moments]:
    # Once the opponent's die has made up every gap, each further explosion repeats the last.
    last = max(max(gap for gap, *_ in gaps), 0) // sides + 1
    depth = last + max(-min(gap for gap, *_ in gaps), 0) // sides + 3

    def reaching(total: int) -> int:
        explosions, rest = divmod(max(total - 1, 0), sides)
        return int((sides - rest) * sides ** (depth - explosions - 1))

    def rows(explosions: range) -> Iterator[Row]:
        for count in explosions:
            for total in range(count * sides + 1, (count + 1) * sides):
                wins = [
                    reaching(total - gap) * tie + reaching(total - gap + 1) * (win - tie)
                    for gap, tie, win in gaps
                ]
                yield sides ** (last - count), wins

    outcomes, totals = sides ** (last + 1), [sides**depth * unit for *_, unit in gaps]
    early = yield from moments_of(rows(range(last)), outcomes, totals)
    repeated = yield from moments_of(rows(range(last, last + 1)), outcomes, totals)
    return added([early, for_ever(repeated, sides)])
