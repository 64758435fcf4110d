"""High Roll with `modifiers="highest"`, against the two oracles that list every throw."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import example, given, settings, strategies as st

from pyrules import HighRoll, RulesError, group_odds, sealed, to_link
from pyrules.analysis import check_odds, steps
from pyrules.core.work import finish
from pyrules.games.high_roll.counting import BY_MARGIN
from pyrules.games.high_roll.highest_modifier import wins
from tests.rules.games.test_enumeration import TIES, assert_follows_the_rulebook
from tests.rules.groups.test_odds import assert_matches_enumeration, list_throws
from tests.rules.naive import assert_odds_match, throws
from tests.rules.sealed import independent_checker as stranger

HIGHEST = HighRoll(modifiers="highest")
ENDLESS_TIES = HighRoll("off", "tie", "reroll", modifiers="highest")
SIXES, LEFTOVER, SIDES = ["full", "stack", "off"], ["wins", "tie"], [4, 6, 8, 10, 12, 20]
each_rule = pytest.mark.parametrize(("sixes", "leftover"), list(product(SIXES, LEFTOVER)))


def test_the_rulings_figures():
    wins = [game.odds("4d+1", "4d").win for game in (HighRoll(), HIGHEST)]
    assert [round(100 * float(win), 1) for win in wins] == [72.7, 60.2]


@pytest.mark.parametrize(
    ("side", "faces", "read"),
    [
        ("3d+1", "424", [(4, 5), (4, 4), (2, 2)]),
        ("3d-2", "652", [(5, 5), (6, 4), (2, 2)]),
        ("3d-1", "666", [(6, 6), (6, 6), (6, 5)]),
        ("2d-5", "32", [(2, 2), (3, 0)]),
        ("2d+3", "56", [(6, 6), (5, 5)]),
        ("2d+1", "6664", [(6, 6), (6, 6), (6, 6), (4, 4)]),
    ],
)
def test_just_one_die_changes_and_the_dice_are_sorted_again(side, faces, read):
    groups = HIGHEST.resolve(side, 1, faces, "1").actor_groups
    assert [(die.face, die.value) for group in groups for die in group.dice] == read


@pytest.mark.parametrize(
    ("side", "faces", "due"),
    [("2d+1", "55", 0), ("2d+1", "65", 0), ("2d+1", "66", 1), ("2d-1", "66", 0), ("1d+1", "5", 1)],
)
def test_a_bonus_die_is_due_only_when_every_value_is_a_six(side, faces, due):
    assert HIGHEST.due("actor", side, faces).dice == due


@pytest.mark.parametrize("side", ["0d+2", "1d+2", "2d+2", "2d-1", "3d+5"])
def test_mean_dice(side):
    listed = sum(len(faces) * chance for faces, chance in throws(HIGHEST, "actor", side, 12))
    assert 0 <= HIGHEST.mean_dice("actor", HIGHEST.side(side)) - listed < Fraction(1, 10**7)


def test_the_readings_agree_on_one_die_and_without_a_modifier():
    for actor, opponent in product(["0d+2", "1d-1", "1d+5", "7d"], repeat=2):
        assert HIGHEST.odds(actor, opponent) == HighRoll().odds(actor, opponent)


@each_rule
@pytest.mark.parametrize("ties", TIES)
def test_every_option_against_every_throw(sixes, leftover, ties):
    game = HighRoll(sixes, leftover, ties, 4, modifiers="highest")
    for actor, opponent in [("2d+1", "3d-1"), ("1d+3", "2d+2"), ("0d", "2d-4"), ("2d-1", "2d-2")]:
        assert_odds_match(game, actor, opponent)


@pytest.mark.exhaustive
@each_rule
@pytest.mark.parametrize("sides", SIDES)
def test_every_die_follows_the_rulebook(sixes, leftover, sides):
    pools = [(2, 1), (3, -2), (1, 2), (3, 5), (2, -5), (2, 0), (3, -1), (0, -1)]
    for actor, opponent in [*zip(pools, pools[1:] + pools[:1], strict=True), ((2, -3), (2, -4))]:
        assert_follows_the_rulebook(actor, opponent, sixes, leftover, sides, "highest")


_pools = st.tuples(st.integers(0, 7), st.integers(-5, 5))


@settings(max_examples=80)
@given(_pools, _pools, st.sampled_from(SIXES), st.sampled_from(LEFTOVER), st.sampled_from([4, 6]))
def test_any_contest_follows_the_rulebook(actor, opponent, sixes, leftover, sides):
    assert_follows_the_rulebook(actor, opponent, sixes, leftover, sides, "highest")


@pytest.mark.parametrize("leftover", LEFTOVER)
@pytest.mark.parametrize(
    "pools", [((30, -2), (28, -1)), ((14, 1), (31, -3)), ((1, 1), (20, 2)), ((32, -1), (31, 2))]
)
def test_large_pools_follow_the_rulebook(pools, leftover):
    assert_follows_the_rulebook(*pools, "full", leftover, 4, "highest")


def _paired_off(actor, opponent, sides, leftover, by_races):
    ways, pools = [0] * (sides + 1), (HIGHEST.scale.side(*pool) for pool in (actor, opponent))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wins, "SMALL", 0 if by_races else 100)
        patch.setattr(wins, "_CONTESTS_BY_RACES", 10**9)
        finish(wins.add_pairing_off(ways, *pools, sides, sides, leftover, BY_MARGIN))
    return ways


@settings(max_examples=60)
@given(_pools, _pools, st.sampled_from(SIDES), st.sampled_from(LEFTOVER))
@example((100, -3), (97, -5), 8, "tie")
@example((40, 2), (64, -1), 20, "wins")
def test_the_two_ways_of_counting_agree(actor, opponent, sides, leftover):
    by_races = _paired_off(actor, opponent, sides, leftover, by_races=True)
    assert by_races == _paired_off(actor, opponent, sides, leftover, by_races=False)


def test_a_tail_is_exact_far_out():
    # Two real sixes start the chain, and a side that always reads 0 leaves the value as the margin.
    assert HIGHEST.odds("2d+3", "0d-5").win_by(507) == Fraction(5, 6**503)


def test_check_odds_agrees():
    assert check_odds(replace(HIGHEST, sixes="stack"), "3d-2", "2d+1") == 0


@pytest.mark.exhaustive
@each_rule
@pytest.mark.parametrize("to_the_end", [True, False])
def test_groups(sixes, leftover, to_the_end, monkeypatch):
    list_throws(monkeypatch, to_the_end)
    groups = [
        (["2d+1", "2d-1", "2d-1", "0d+1"], "2d"),
        (["3d-1", "1d+3", "2d-5"], "2d+1"),
        (["2d+2", "1d-2", "2d-4"], "3d-2"),
        (["2d", "1d", "3d+1"], "2d-4"),
    ]
    for ties, (actors, opponent) in zip(TIES[::-1], groups, strict=True):
        assert_matches_enumeration(
            HighRoll(sixes, leftover, ties, 4, modifiers="highest"), actors, opponent, 7
        )
    game = HighRoll(sixes, leftover, "actor", modifiers="highest")
    assert_matches_enumeration(game, ["2d-3", "2d+2"], "2d-2", 5)


@pytest.mark.parametrize(
    ("sides", "actors", "opponent"),
    [(6, ["12d+1", "9d-2", 7, 7], "12d-1"), (20, ["6d-3", "8d+2", 5], "7d-2")],
)
def test_a_large_groups_mean_is_the_sum_of_its_contests(sides, actors, opponent):
    game = replace(HIGHEST, sides=sides, ties="reroll")
    mean = group_odds(game, actors, opponent).winners.mean
    assert mean == sum(game.odds(actor, opponent).win for actor in actors)


def test_a_group_that_would_take_too_long_is_refused():
    with pytest.raises(RulesError, match="too many to count"):
        group_odds(replace(HIGHEST, sides=20), [f"{dice}d-5" for dice in range(2, 14)], 12)


@pytest.mark.parametrize("pool", ["100d+2", "100d", "100d-1"])
def test_a_certain_six_is_rerolled_at_once(pool):
    assert ENDLESS_TIES.roll("1d+5", pool, Random(1)).winner == "actor"
    assert ENDLESS_TIES.roll(pool, "1d+5", Random(1)).winner == "opponent"


@pytest.mark.parametrize(
    "sides", [("1d+5", "3d+1"), ("1d+5", "9d-2"), ("4d-1", "1d+5"), ("2d+5", "3d+5")]
)
def test_rerolls_follow_the_odds(sides):
    rng, odds = Random(3), ENDLESS_TIES.odds(*sides)
    rolls = (ENDLESS_TIES.roll(*sides, rng) for _ in range(1500))
    seen = Counter((roll.winner, roll.margin) for roll in rolls)
    for margin in range(7):
        assert abs(seen["actor", margin] / 1500 - odds.win_by(margin)) < 0.04
        assert abs(seen["opponent", margin] / 1500 - odds.lose_by(margin)) < 0.04


def test_only_a_single_certain_six_cannot_be_sealed():
    with pytest.raises(RulesError, match="without end"):
        sealed.offer(ENDLESS_TIES, "1d+5")
    sealed.offer(ENDLESS_TIES, "2d+5")
    standing = replace(ENDLESS_TIES, ties="stand")
    for opponent in "2d+5", "100d+5", "100d", "100d-1":
        assert standing.odds("2d+5", opponent).tie < Fraction(1, 3)


def test_a_step_says_which_die_it_changes():
    changes = {step.change for step in steps(HIGHEST, "3d", "2d")}
    assert changes == {"+1 die", "−1 die", "+1 highest", "−1 highest"}


@pytest.mark.parametrize("sides", [("2d+2", "2d-1"), ("3d-2", "1d+1"), ("2d+3", "2d+3")])
def test_a_stranger_gets_the_same_sealed_dice(sides):
    game = replace(HIGHEST, sides=4, ties="reroll")
    for seed in range(40):
        offer, secret = sealed.offer(game, sides[1], key=bytes([seed] * 16))
        proof = sealed.reveal(sealed.answer(offer, sides[0], nonce=bytes(16)), secret)
        roll = proof.result
        dice = roll.actor_faces, roll.opponent_faces, roll.rerolls
        assert stranger.check(to_link(proof)) == dice
