import json
import pickle
import sys
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from pyrules import Distribution, HighRoll, Odds, RulesError, Tales, analysis
from pyrules.cli import main
from pyrules.core.numbers import digits, printable, ratio
from pyrules.core.odds import settle_ties
from pyrules.registry import MECHANICS
from pyrules.yardsticks import Sum

counts = st.lists(st.integers(0, 9), min_size=3, max_size=6)
tails = counts, st.integers(0, 3), st.integers(2, 6)


@given(*tails, st.integers(1, 3))
def test_the_same_chances_are_equal_however_they_are_listed(ways, period, shrink, repeats):
    short = Distribution(ways, 200, period=period, shrink=shrink)
    scale = 7 * shrink**repeats
    longer = [count * scale for count in ways]
    for _ in range(period * repeats):
        longer.append(longer[-period] // shrink)
    for times in (1, repeats):
        long = Distribution(longer, 200 * scale, period=period * times, shrink=shrink**times)
        assert (long, hash(long)) == (short, hash(short))
    longer[-1] += 1
    assert Distribution(longer, 200 * scale, period=period, shrink=shrink) != short


def test_tails_that_part_only_after_what_is_listed_are_unequal():
    assert Distribution([4, 2], 16, period=1) != Distribution([4, 2], 16, period=2, shrink=2)
    assert Distribution([4, 2], 16, period=1) != Distribution([4, 2, 1], 16)


@given(*tails)
def test_the_closed_forms_are_the_limits_of_the_sums(ways, period, shrink):
    spread, hair = Distribution(ways, 200, period=period, shrink=shrink), Fraction(1, 10**12)
    chances = [spread.exactly(value) for value in range(200)]
    assert chances[: len(ways)] == [Fraction(count, 200) for count in ways]
    assert 0 <= spread.at_least(7) - sum(chances[7:]) < hair
    weighted = sum(value * chance for value, chance in enumerate(chances))
    assert 0 <= (spread.mean or 0) * spread.chance - weighted < hair


def test_ties_given_to_a_side_do_not_join_its_tail():
    halves = Distribution([1], 4, period=1)
    odds = settle_ties(Odds(halves, Distribution([], 1)), "actor")
    assert [odds.win_by(margin) * 16 for margin in range(3)] == [12, 2, 1]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (HighRoll(sixes="stack").odds(1, 1), Tales(luck="none").odds(5, 5)),
        (Sum().odds(1, 1), Odds.from_leads((lead, 6 - abs(lead)) for lead in range(-5, 6))),
        (HighRoll(leftover="tie").odds(1, 1), HighRoll().odds(1, 1)),
        (HighRoll(ties="actor").odds("1d+5", "0d-5"), HighRoll().odds("1d+5", "0d-5")),
    ],
)
def test_equal_odds_compare_equal(one, other):
    assert (one, hash(one)) == (other, hash(other))
    assert pickle.loads(pickle.dumps(one)) == one != HighRoll().odds(2, 1)


def test_an_endless_tail_has_a_limit_and_a_finite_one_needs_none():
    assert HighRoll().odds(1, 1).win_by(100_000) > 0
    with pytest.raises(RulesError, match=r"margin: 100000000 .* 0 to 100,000"):
        HighRoll().odds(1, 1).win_by(10**8)
    assert Tales().odds(1, 1).lose_by_at_least(10**80) == 0


@pytest.mark.parametrize("number", [0, -7, 10**600, -(10**5000), 10**5000 - 1, 7**9000], ids=type)
def test_digits(number):
    assert digits(number) == str(Decimal(number))


def test_long_fractions_print():
    limit, chance = sys.get_int_max_str_digits(), HighRoll().odds("1d", "0d-5").win_by(10_005)
    below = Decimal(6**10_001)
    assert str(chance) == f"{chance}" == ratio(chance) == f"5/{below}"
    assert repr(pickle.loads(pickle.dumps(chance))) == f"Fraction(5, {below})"
    assert str(below) in repr(analysis.advise(Tales(), 1, Fraction(5, 6**10_001)))
    assert sys.get_int_max_str_digits() == limit


def test_a_long_fraction_takes_any_format():
    tiny, below = printable(Fraction(5, 6**10_001)), Decimal(6**10_001)
    assert f"{tiny:+,}" == f"+5/{below:,}"
    assert f"{tiny:*<9000}" == f"5/{below}".ljust(9000, "*")
    assert f"{tiny:.3e} {tiny:.1%}" == f"{5 / below:.3e} 0.0%"


@pytest.mark.skipif(sys.version_info < (3, 13), reason="A fraction has fewer formats before 3.13")
@pytest.mark.parametrize(
    "spec", ["1500", "^1500_", "0=+1500", "#", " ", ".1%", "f", "+012,.3f", "e", ".2E", ">9.3g"]
)
def test_a_long_fraction_is_formatted_as_python_would(spec):
    hair = Fraction(1, 7**800)
    for number in (Fraction(1, 8) + hair, Fraction(-1125, 1000) - hair, hair, 1 / hair):
        assert format(printable(number), spec) == format(number, spec)


def test_a_mechanic_with_long_fractions_prints_everywhere(capsys):
    class Vast(Sum):
        key = "vast"

        def score_counts(self, role, side):
            return {1: 7**3000, 2: side.level}

    game = Vast()
    for answer in (
        *(analysis.margin_bars(game.odds(1, 2)), analysis.steps(game, 1, 2), game.odds(1, 2).wins),
        *(analysis.profile(game), analysis.translate(game, 1, 2, Tales()), game.odds(1, 2).tie),
    ):
        assert len(repr(answer)) > 4300
    MECHANICS.append(Vast)
    try:
        assert main(["odds", "vast", "1", "2", "--json"]) == 0
    finally:
        MECHANICS.remove(Vast)
    assert len(json.loads(capsys.readouterr().out)["tie"]) > 8600
