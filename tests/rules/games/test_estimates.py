"""The estimates that a forecast samples from, against the exact odds."""

import pytest
from hypothesis import example, given, settings, strategies as st

from pyrules import HighRoll
from pyrules.combat.harm import harm_of
from pyrules.core.work import finish
from pyrules.games.contest import Contest
from pyrules.scene.forecast.estimated_harm import harm_for_a_sample

_games = st.builds(
    HighRoll, *(st.sampled_from([choice.value for choice in o.choices]) for o in HighRoll.OPTIONS)
)
_pools = st.builds("{}d{:+}".format, st.sampled_from([0, 1, 2, 4, 13, 14, 25]), st.integers(-5, 5))


@settings(max_examples=120)
@given(_games, _pools, _pools, st.sampled_from(["margin", "1d", "3"]), st.integers(0, 3))
@example(HighRoll(sides=20, modifiers="highest"), "100d-5", "90d-2", "margin", 0)
@example(HighRoll(sides=20, modifiers="highest", ties="reroll"), "81d+3", "90d-1", "margin", 1)
@example(HighRoll(), "100d+5", "99d+5", "margin", 0)
@example(HighRoll("off", "tie", "reroll"), "30d+5", "90d+3", "1d", 0)
def test_an_estimated_harm_is_close_to_the_exact_one(game, actor, opponent, damage, armour):
    attack = Contest(game, actor, opponent), damage, 30, armour
    close, exact = finish(harm_for_a_sample(*attack)), finish(harm_of(*attack))
    assert 0 <= sum(close.amounts) <= close.chance <= 1
    figures = [
        [float(chance) for chance in (harm.chance, *harm.amounts)] for harm in (close, exact)
    ]
    assert figures[0] == pytest.approx(figures[1], abs=0.0015)
    assert close.chance or not exact.chance


def test_armour_that_stops_every_hit_leaves_no_chance_of_harm():
    attack = Contest(HighRoll("off", sides=20), 90, 80)
    for damage in ("margin", "2d"):
        assert finish(harm_for_a_sample(attack, damage, 10, 20)).chance == 0
