"""A table's figures, which are counted apart from its cells, and the limits on its size."""

import pytest

from pyrules import HighRoll, RulesError, Tales
from pyrules.analysis import percent, table

HIGHEST = HighRoll(sides=20, modifiers="highest")


@pytest.mark.parametrize("game", [HighRoll(), HighRoll(ties="reroll", sides=4), Tales()])
def test_a_tables_figures_are_those_of_its_cells(game):
    found = table(game, actors=[0, 1, 13, 40], opponents=[0, 2, 31, 70])
    cells = [odds for row in found.cells for odds in row]
    assert [row["mean_margin"] for row in found.rows()] == [float(it.mean_margin) for it in cells]
    assert [text for row in found.grid()[1:] for text in row[1:]] == [
        percent(odds.win) for odds in cells
    ]


def pools(most, modifier):
    return [f"{dice}d{modifier:+}" for dice in range(most + 1)]


def test_the_largest_tables_that_anyone_draws_are_allowed():
    assert len(table(HIGHEST, 100).actors) == 101
    assert len(table(HIGHEST, actors=pools(30, -5), opponents=pools(30, 5)).actors) == 31
    assert len(table(HighRoll(), actors=pools(100, 1), opponents=pools(100, -1)).actors) == 101


@pytest.mark.parametrize(
    ("game", "actors"),
    [
        (HIGHEST, pools(100, -5)),
        (HighRoll(sides=12), [f"{90 + n // 11}d{n % 11 - 5:+}" for n in range(99)]),
    ],
)
def test_a_table_with_too_many_modified_dice_is_refused(game, actors):
    with pytest.raises(RulesError, match="too many dice to count with these modifiers"):
        table(game, actors=actors, opponents=actors)


def test_large_pools_against_a_few_small_ones_are_not_refused():
    game = HighRoll(sides=20, modifiers="highest")
    tall = table(game, actors=range(101), opponents=["3d+1", "2d-1", "2d"])
    assert (len(tall.actors), len(tall.opponents)) == (101, 3)


def test_a_side_that_is_repeated_costs_no_more():
    game = HighRoll(sides=20)
    assert table(game, actors=[13] * 101, opponents=[13] * 101).cells[-1][-1] == game.odds(13, 13)


def test_every_margin_of_a_huge_table_is_refused():
    with pytest.raises(RulesError, match=r"every margin.*rows\(\)"):
        _ = table(HIGHEST, 100).cells
