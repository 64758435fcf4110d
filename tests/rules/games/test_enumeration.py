"""The fast counting, against enumeration through `resolve` and against icepool."""

from fractions import Fraction
from itertools import product
from math import comb

import icepool
import pytest
from hypothesis import given, settings, strategies as st

from pyrules import HighRoll, Tales, yardsticks
from tests.bench.icepool_high_roll import balance_with_icepool, balance_with_pyrules
from tests.rules import rulebook
from tests.rules.naive import assert_odds_match

TIES = ["stand", "actor", "opponent", "reroll"]
LUCK = ["actor", "none", "fumble", "critical", "both", "explode-once", "explode"]
POOLS = [
    *product(["0d", "0d+1", "1d", "2d"], repeat=2),
    *[("3d", "2d"), ("1d", "4d"), ("3d+1", "1d+2"), ("2d-2", "3d-1"), ("0d+3", "3d+1")],
    *[("2d+5", "3d+4"), ("1d+5", "1d+5"), ("0d-5", "2d-5"), ("1d+1", "3d-3"), ("0d-5", "0d-5")],
]


@pytest.mark.exhaustive
@pytest.mark.parametrize("leftover", ["wins", "tie"])
@pytest.mark.parametrize("sixes", ["full", "stack", "off"])
def test_high_roll(sixes, leftover):
    for actor, opponent in POOLS:
        assert_odds_match(HighRoll(sixes, leftover), actor, opponent)


@pytest.mark.parametrize("ties", TIES[1:])
@pytest.mark.parametrize("leftover", ["wins", "tie"])
@pytest.mark.parametrize("sixes", ["full", "stack", "off"])
def test_high_roll_ties(sixes, leftover, ties):
    for actor, opponent in [("1d", "2d+1"), ("0d", "1d-1"), ("0d-5", "0d-5")]:
        assert_odds_match(HighRoll(sixes, leftover, ties), actor, opponent)


@pytest.mark.exhaustive
@pytest.mark.parametrize("luck", LUCK)
@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_tales(sides, luck):
    for (actor, opponent), ties in zip([(3, 3), (0, 2), (25, 1), (4, 5)], TIES, strict=True):
        assert_odds_match(
            Tales(sides, luck, ties), actor, opponent, depth={4: 8, 6: 6}.get(sides, 4)
        )


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("name", yardsticks.__all__)
def test_yardsticks(name, ties):
    game = getattr(yardsticks, name)(ties=ties)
    for actor, opponent in [(1, 1), (2, 2), (3, 1), (2, 3)][: 4 if ties == "stand" else 2]:
        assert_odds_match(game, actor, opponent)


@pytest.mark.parametrize(("actor", "opponent"), [(4, 3), (7, 7), (13, 15), (2, 20)])
def test_icepool_leximax_agrees_on_the_winner(actor, opponent):
    ours, theirs = icepool.d6.pool(actor), icepool.d6.pool(opponent)
    for game in HighRoll(sixes="stack"), HighRoll(sixes="off"):
        odds = game.odds(actor, opponent)
        assert odds.win == ours.leximax(">", theirs).probability(True)
        assert odds.lose == ours.leximax("<", theirs).probability(True)


@pytest.mark.parametrize(("actor", "opponent"), [(6, 5), (14, 13), (3, 16)])
def test_icepool_agrees_on_every_balance(actor, opponent):
    assert balance_with_pyrules(actor, opponent) == balance_with_icepool(actor, opponent)


@pytest.mark.parametrize("contest", [(7, 6, 10), (3, 14, 10), (5, 6, 20)])
def test_icepool_agrees_on_other_dice(contest):
    assert balance_with_pyrules(*contest) == balance_with_icepool(*contest)


def assert_follows_the_rulebook(actor, opponent, sixes, leftover, sides=6, modifiers="each"):
    """Ties are counted as ties here, and are not what is left of the wins and losses."""
    odds = HighRoll(sixes, leftover, sides=sides, modifiers=modifiers).odds(
        *("{}d{:+}".format(*pool) for pool in (actor, opponent))
    )
    balances = rulebook.balances(actor, opponent, sixes, leftover, sides, modifiers)
    missing = 1 - sum(balances.values())
    assert 0 <= missing < Fraction(1, sides**39)
    for balance in range(min(balances) - 2, max(balances) + 3):
        by = odds.win_by if balance > 0 else odds.lose_by
        exact = by(abs(balance)) if balance else odds.tie
        assert balances[balance] <= exact <= balances[balance] + missing, balance


@pytest.mark.parametrize("leftover", ["wins", "tie"])
@pytest.mark.parametrize(
    ("actor", "opponent"),
    [
        *[((5, 0), (5, 0)), ((8, 0), (6, 0)), ((13, 0), (12, 0)), ((1, 0), (14, 0))],
        *[((9, 1), (11, -1)), ((16, 2), (14, 3)), ((20, 4), (7, 5)), ((15, -3), (0, 2))],
        *[((30, 4), (30, 3)), ((28, 5), (31, 4))],
    ],
    ids=str,
)
def test_bonus_dice_in_large_pools(actor, opponent, leftover):
    assert_follows_the_rulebook(actor, opponent, "full", leftover)


_pools = st.tuples(st.integers(0, 8), st.integers(-5, 5))


@settings(max_examples=60)
@given(_pools, _pools, st.sampled_from(["full", "stack", "off"]), st.sampled_from(["wins", "tie"]))
def test_any_high_roll_follows_the_rulebook(actor, opponent, sixes, leftover):
    assert_follows_the_rulebook(actor, opponent, sixes, leftover)


@pytest.mark.exhaustive
@pytest.mark.parametrize("sides", [4, 8, 10, 12, 20])
def test_high_roll_on_other_dice(sides):
    pools = [(1, 0), (0, 5), (2, 1), (3, -2), (2, -5), (3, 3)] + [(6, 0), (13, 0)] * (sides == 4)
    for sixes, leftover in product(["full", "stack", "off"], ["wins", "tie"]):
        for actor, opponent in zip(pools * 2, pools + pools[1:], strict=False):
            assert_follows_the_rulebook(actor, opponent, sixes, leftover, sides)
    for ties, (actor, opponent) in zip(TIES, product(["1d+1", "0d"], ["2d", "1d"]), strict=True):
        assert_odds_match(HighRoll(ties=ties, sides=sides), actor, opponent, depth=32 // sides + 2)


def test_the_rulings_figures_for_other_dice():
    ten, eight = HighRoll(sides=10).odds("1d10", 1), HighRoll(sides=8).odds(2, "1d8")
    assert (ten.win, ten.tie) == (Fraction(5, 11), Fraction(1, 11))
    assert (eight.win, eight.tie) == (Fraction(26149, 36864), Fraction(127, 36864))
    far = HighRoll(sides=20).odds(3, 2)
    assert far.win_by(500) == 20 * far.win_by(501) > 0
    result = HighRoll(sides=10).resolve(3, 1, "10 10 10 4", "9")
    assert str(result) == "Actor wins by 3. Top dice: 12 (3 tens) beats 9."


@pytest.mark.parametrize("dice", [5, 30])
def test_d10_pools_tie_when_they_hold_the_same_faces(dice):
    alike = [1] + [0] * dice
    for _ in range(10):
        alike = [
            sum(comb(count, more) ** 2 * alike[count - more] for more in range(count + 1))
            for count in range(dice + 1)
        ]
    assert yardsticks.D10Pool().odds(dice, dice).tie == Fraction(alike[dice], 100**dice)
    assert yardsticks.D10Pool().odds(dice, dice - 1).tie == 0


def test_tails_are_exact_far_out():
    # Against a side that always reads 0, the margin is the throw's own value.
    pool = HighRoll().odds("1d", "0d-5")
    assert pool.win_by(505) == Fraction(5, 6**501)
    assert pool.win_by_at_least(505) == Fraction(1, 6**500)
    assert pool.mean_win_margin == Fraction(15, 6) + Fraction(1, 6) * (6 + Fraction(1, 5))
    exploding = Tales(luck="explode").odds(0, 0)
    assert exploding.win_by(600) == Fraction(5, 35 * 6**100)
    assert Tales(luck="explode").odds(999, 2).mean_margin == 997
