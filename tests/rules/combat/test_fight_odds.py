"""Fights against a naive recursion and icepool."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from pyrules import (
    Fighter,
    FightView,
    HighRoll,
    RulesError,
    Tales,
    fight_odds,
    fight_steps,
    from_link,
    strike,
    to_link,
)
from pyrules.combat.fight_changes import odds_and_steps
from pyrules.combat.fight_odds import as_read
from tests.bench.icepool_fight import win_with_icepool, win_with_pyrules
from tests.rules.strategies import games

DICE = {
    "1d": ([6], 0),
    "2d4+1": ([4, 4], 1),
    "1d4-2": ([4], -2),
    "1d2-5": ([2], -5),
    0: ([], 0),
    3: ([], 3),
}


def harms(game, attacker, target):
    odds = game.odds(attacker.attack, target.defense)
    found = Counter({0: odds.tie + odds.lose})
    if attacker.damage == "margin":
        for margin in range(target.health + target.armour):
            found[max(max(margin, 1) - target.armour, 0)] += odds.win_by(margin)
        found[target.health] += odds.win_by_at_least(target.health + target.armour)
        return found
    dice, added = DICE[attacker.damage]
    throws = list(product(*(range(1, sides + 1) for sides in dice)))
    for faces in throws:
        found[max(sum(faces) + added - target.armour, 0)] += odds.win / len(throws)
    return found


def naive(game, first, second):
    """Win, lose and mean rounds, from the healths at the start of a round."""
    dealt, taken = harms(game, first, second), harms(game, second, first)
    quiet = dealt[0] * taken[0]

    @cache
    def rest(ours, theirs):
        sums = [Fraction(0), Fraction(0), Fraction(1)]
        for (hit, one), (hurt, other) in product(dealt.items(), taken.items()):
            if hit or hurt:
                after = (
                    (1, 0, 0)
                    if hit >= theirs
                    else (0, 1, 0)
                    if hurt >= ours
                    else rest(ours - hurt, theirs - hit)
                )
                sums = [
                    so_far + one * other * more for so_far, more in zip(sums, after, strict=True)
                ]
        return [each / (1 - quiet) for each in sums]

    return [0, 0, None] if quiet == 1 else rest(first.health, second.health)


fighters = st.builds(
    Fighter,
    st.integers(0, 7),
    st.integers(0, 7),
    st.integers(1, 7),
    st.sampled_from([*DICE, "margin"]),
    st.sampled_from([0, 0, 1, 2, 6]),
)


@settings(max_examples=120)
@given(games([HighRoll, Tales]), fighters, fighters)
def test_any_fight_matches_the_recursion(game, first, second):
    odds = fight_odds(game, first, second)
    assert [odds.win, odds.lose, odds.mean_rounds] == naive(game, first, second)
    assert odds.endless == (odds.mean_rounds is None)
    view = FightView(game, first, second)
    assert from_link(to_link(view)) == view


@pytest.mark.parametrize("game", [HighRoll(sides=4), Tales(4, "explode")])
def test_margins_far_along_a_chain_of_dice_match_the_recursion(game):
    first, second = Fighter(2, 1, 11, "margin", armour=1), Fighter(1, 2, 13, "margin")
    odds = fight_odds(game, first, second)
    assert [odds.win, odds.lose, odds.mean_rounds] == naive(game, first, second)


def test_a_fight_and_its_steps_move_the_bar_all_the_way_through():
    game = HighRoll(sides=8)
    fighters = as_read(game, Fighter(3, 2, 21, "margin"), Fighter(2, 3, 19, "2d4+1"))
    shares = [share for share in odds_and_steps(game, *fighters) if share is not None]
    assert shares == sorted(shares) and {int(10 * share) for share in shares} >= set(range(10))


def test_icepool_agrees():
    assert win_with_pyrules(7, 9) == win_with_icepool(7, 9)


def test_the_rulings_figures_with_armour():
    first, second = Fighter(4, 3, 12, "1d", armour=1), Fighter(3, 2, 8, "1d", armour=2)
    odds = fight_odds(HighRoll(), first, second)
    assert (round(float(odds.win), 4), round(float(odds.mean_rounds), 3)) == (0.777, 6.467)
    (step,) = [it for it in fight_steps(HighRoll(), first, second) if it[:2] == ("first", "health")]
    assert step.odds == fight_odds(HighRoll(), Fighter(4, 3, 13, armour=1), second)


@pytest.mark.parametrize("armour", [-1, 100, 1.5, True, None, "thick"])
def test_bad_armour_is_refused(armour):
    with pytest.raises(RulesError, match="armour"):
        Fighter(1, 1, 1, armour=armour)
    with pytest.raises(RulesError, match="armour"):
        strike(HighRoll().resolve(1, 1, "5", "2"), 1, armour=armour)


def test_the_rulings_figures():
    equal = Fighter(6, 6, 2, 1)
    assert fight_odds(Tales(), equal, equal).mean_rounds == Fraction(17901, 5488)
    for healths, damage, win, rounds in (
        ((12, 8), "1d", 92.21, 3.584),
        ((4, 6), "margin", 68.30, 3.485),
    ):
        odds = fight_odds(
            HighRoll(), Fighter(4, 3, healths[0], damage), Fighter(3, 2, healths[1], damage)
        )
        assert (round(100 * float(odds.win), 2), round(float(odds.mean_rounds), 3)) == (win, rounds)


def test_each_step_is_the_fight_that_it_names():
    game, first, second = HighRoll(), Fighter("4d+1", 3, 100), Fighter(3, 30, 3)
    steps = {step[:2]: step for step in fight_steps(game, first, second)}
    now = fight_odds(game, first, second).win
    assert len(steps) == 5  # Neither health 101 nor 31d.
    assert steps["second", "strikes first"].gain == fight_odds(game, second, first).lose - now < 0
    assert steps["first", "attack"].odds == fight_odds(game, Fighter("5d+1", 3, 100), second)
    assert steps["second", "health"].odds == fight_odds(game, first, Fighter(3, 30, 4))


def test_played_fights_follow_the_odds():
    game, cast, rng = Tales(), [Fighter(6, 6, 3, "1d4-2"), Fighter(7, 5, 4, "margin")], Random(1)
    wins = 0
    for _ in range(600):
        health, ours, theirs = [3, 4], 0, 1
        while all(health):
            roll = game.roll(cast[ours].attack, cast[theirs].defense, rng)
            health[theirs] = strike(roll, cast[ours].damage, rng, health=health[theirs]).left
            ours, theirs = theirs, ours
        wins += health[1] == 0
    assert abs(wins / 600 - fight_odds(game, *cast).win) < 0.04
