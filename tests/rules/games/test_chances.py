"""The figures that are counted without going by margin, against the full odds."""

from hypothesis import example, given, settings, strategies as st

from pyrules import HighRoll, Tales
from pyrules.core.work import finish
from pyrules.games.chances import Summary, summary_of
from pyrules.games.contest import Contest

_games = st.builds(
    HighRoll, *(st.sampled_from([choice.value for choice in o.choices]) for o in HighRoll.OPTIONS)
)
_pools = st.builds("{}d{:+}".format, st.sampled_from([0, 1, 2, 3, 5, 13]), st.integers(-5, 5))


@settings(max_examples=150)
@given(_games, _pools, _pools)
@example(HighRoll(ties="reroll"), "0d-5", "0d-5")
@example(HighRoll(), "100d+4", "61d+5")
@example(HighRoll(leftover="tie", modifiers="highest"), "45d-2", "33d+1")
@example(Tales(luck="explode"), "3", "9")
def test_a_summary_has_the_figures_of_the_full_odds(game, actor, opponent):
    contest = Contest(game, actor, opponent)
    figures = tuple(getattr(contest.odds, name) for name in Summary._fields)
    assert finish(summary_of(contest)) == figures
