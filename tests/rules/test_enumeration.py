"""The fast counting, against enumeration through `resolve` and against icepool."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from pyrules import HighRoll, Tales, yardsticks
from tests.bench.icepool_high_roll import balance_with_icepool, balance_with_pyrules
from tests.rules.naive import assert_odds_match

TIES = ["stand", "actor", "opponent", "reroll"]
LUCK = ["actor", "none", "fumble", "critical", "both", "explode-once", "explode"]
POOLS = [
    *product(["0d", "0d+1", "1d", "2d"], repeat=2),
    *[("3d", "2d"), ("1d", "4d"), ("3d+1", "1d+2"), ("2d-2", "3d-1"), ("0d+3", "3d+1")],
    *[("2d+5", "3d+4"), ("1d+5", "1d+5"), ("0d-5", "2d-5"), ("1d+1", "3d-3"), ("0d-5", "0d-5")],
]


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


def test_tails_are_exact_far_out():
    # Against a side that always reads 0, the margin is the throw's own value.
    pool = HighRoll().odds("1d", "0d-5")
    assert pool.win_by(505) == Fraction(5, 6**501)
    assert pool.win_by_at_least(505) == Fraction(1, 6**500)
    assert pool.mean_win_margin == Fraction(15, 6) + Fraction(1, 6) * (6 + Fraction(1, 5))
    exploding = Tales(luck="explode").odds(0, 0)
    assert exploding.win_by(600) == Fraction(5, 35 * 6**100)
    assert Tales(luck="explode").odds(999, 2).mean_margin == 997
