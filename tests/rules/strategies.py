"""Seeded sources of games, sides and rolls."""

from random import Random

from hypothesis import strategies as st

from pyrules import Contest, Labels
from pyrules.registry import MECHANICS


def games(mechanics=MECHANICS):
    def under_any_options(mechanic):
        values = {
            option.name: st.sampled_from([choice.value for choice in option.choices])
            for option in mechanic.OPTIONS
        }
        return st.builds(mechanic, **values)

    return st.sampled_from(mechanics).flatmap(under_any_options)


def sides(game):
    scale = game.scale
    levels = st.integers(scale.low, scale.everyday_high) | st.integers(scale.low, scale.high)
    return st.builds(scale.side, levels, st.integers(-scale.modifier_limit, scale.modifier_limit))


def contests(mechanics=MECHANICS):
    return games(mechanics).flatmap(
        lambda game: st.builds(Contest, st.just(game), sides(game), sides(game))
    )


texts = st.text(max_size=30) | st.text("ab 1-._*", max_size=8)
labels = st.builds(Labels, texts, texts, texts, texts, texts)
rolls = st.builds(
    lambda contest, seed, labels: contest.game.roll(
        contest.actor, contest.opponent, Random(seed), labels=labels
    ),
    contests(),
    st.integers(0, 10**6),
    labels,
)
