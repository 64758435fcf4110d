from collections import Counter
from dataclasses import replace
from random import Random, SystemRandom

import pytest
from hypothesis import given, settings, strategies as st

from pyrules import HighRoll, Tales, throw
from pyrules.analysis import luck
from pyrules.core.dice import DiceSource
from tests.rules.strategies import contests, rolls


@given(contests(), st.integers(0, 60))
def test_the_margins_sum_to_the_wins_and_losses(contest, reach):
    odds = contest.odds
    for total, by, at_least in (
        (odds.win, odds.win_by, odds.win_by_at_least),
        (odds.lose, odds.lose_by, odds.lose_by_at_least),
    ):
        assert sum(map(by, range(reach))) + at_least(reach) == total


@pytest.mark.exhaustive
@settings(max_examples=40)
@given(contests([HighRoll]), st.integers(0, 120))
def test_swapping_high_roll_sides_swaps_the_odds(contest, margin):
    game = replace(contest.game, ties="stand")
    there = game.odds(contest.actor, contest.opponent)
    back = game.odds(contest.opponent, contest.actor)
    assert (there.win, there.win_by(margin)) == (back.lose, back.lose_by(margin))
    assert there.mean_win_margin == back.mean_lose_margin


@given(st.integers(0, 30), st.integers(0, 30))
def test_an_extra_die_never_hurts(actor, opponent):
    assert HighRoll().odds(actor + 1, opponent).win > HighRoll().odds(actor, opponent).win


@given(rolls)
def test_a_roll_resolves_to_itself_and_could_happen(result):
    game, sides = result.game, (result.actor, result.opponent)
    faces = result.actor_faces, result.opponent_faces
    assert game.resolve(*sides, *faces, labels=result.labels) == result
    drawn = [die.face for group in result.actor_groups for die in group.dice]
    assert sorted(drawn) == sorted(result.actor_faces)
    odds = game.odds(*sides)
    chances = {"actor": odds.win_by(result.margin), "opponent": odds.lose_by(result.margin)}
    assert chances.get(result.winner, odds.tie) > 0


@pytest.mark.parametrize(
    ("game", "actor", "opponent"),
    [
        (HighRoll(), "1d", "2d+1"),
        (HighRoll(ties="reroll"), "1d", "0d"),
        (HighRoll("off", "tie", "reroll"), "2d+5", "6d+1"),
        (Tales(sides=4, luck="explode"), 1, 2),
    ],
)
def test_rolled_margins_follow_the_odds(game, actor, opponent):
    rng, count, odds = Random(1), 4000, game.odds(actor, opponent)
    results = (game.roll(actor, opponent, rng) for _ in range(count))
    seen = Counter((result.winner, result.margin) for result in results)
    for margin in range(8):
        assert seen["actor", margin] / count == pytest.approx(float(odds.win_by(margin)), abs=0.03)
    assert seen[None, 0] / count == pytest.approx(float(odds.tie), abs=0.02)


@pytest.mark.parametrize("sides", [4, 6, 20])
def test_the_dice_are_fair(sides):
    rng = Random(2)
    counted = luck(Tales(sides).roll(0, 0, rng) for _ in range(3000))
    assert counted.faces_p_value(sides) > 0.01


def test_plain_throws_are_fair():
    rng = Random(2)
    assert luck(throw("30d", rng) for _ in range(200)).faces_p_value(6) > 0.01


def test_rolls_use_the_system_source_unless_given_one(monkeypatch):
    assert HighRoll().roll(9, 9, Random(5)) == HighRoll().roll(9, 9, Random(5))
    monkeypatch.setattr(SystemRandom, "randint", lambda *_: 2)
    assert HighRoll().roll(3, 1).actor_faces == throw(3).faces == (2, 2, 2)


def test_a_dice_source_supplies_all_of_a_rolls_chance():
    class Stream(DiceSource):
        def __init__(self):
            self.numbers = Random(4)

        def face(self, sides):
            return self.numbers.randrange(sides) + 1

    assert throw(6, Stream()) == throw(6, Random(4))
    game = HighRoll("off", "tie", "reroll")
    rerolled = game.roll("3d+5", 60, Stream())
    assert (rerolled, rerolled.rerolls) == (game.roll("3d+5", 60, Random(4)), 1)


def test_a_nearly_certain_tie_is_still_rerolled_to_an_end():
    game = HighRoll("off", "tie", "reroll")
    assert game.roll("100d+4", "1d+5", Random(1)).winner == "opponent"
    assert game.roll("3d+5", "100d", Random(1)).winner == "actor"


def test_a_certain_tie_stands():
    result = HighRoll(ties="reroll").roll("0d-5", "0d-5")
    assert (result.winner, result.throw_again) == (None, False)


def test_dice_entered_by_hand_are_never_rerolled():
    result = HighRoll(ties="reroll").roll("0d", "0d-5", actor_faces=[1])
    assert (result.winner, result.throw_again, result.by_hand) == (None, True, ("actor",))


def test_rerolled_ties_are_counted():
    faces = iter([3, 3, 2, 2, 5, 1])
    rng = Random()
    rng.randint = lambda *_: next(faces)
    result = HighRoll(ties="reroll").roll(1, 1, rng)
    assert (result.rerolls, result.actor_faces) == (2, (5,))
