import csv
import io
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from pyrules import Contest, HighRoll, RulesError, Tales, analysis, throw
from pyrules.analysis import Luck
from pyrules.yardsticks import Sum
from tests.rules.strategies import contests, games

HAIR = Fraction(1, 10**40)


@pytest.mark.parametrize(
    ("say", "chances", "said"),
    [
        (analysis.percent, [0, HAIR, "1/16", 1 - HAIR, 1], "0%|<0.1%|6.3%|>99.9%|100%"),
        (
            analysis.in_words,
            [0, HAIR, "1/6", "1/2", "7/10", 1 - HAIR, 1],
            "impossible|a very long shot|a long shot|about even|good odds|almost certain|certain",
        ),
        (
            analysis.on_d20,
            [HAIR, "1/20", "0.84", 1 - HAIR],
            "rarer than 20 on a d20|needs 20+ on a d20|needs 4+ on a d20|surer than 2+ on a d20",
        ),
        (analysis.on_d100, [0, "0.844"], "impossible|roll under 84"),
    ],
)
def test_wording(say, chances, said):
    assert [say(Fraction(chance)) for chance in chances] == said.split("|")


@given(contests())
def test_bars_cover_every_result_once(contest):
    odds = contest.odds
    bars = analysis.margin_bars(odds)
    assert len(bars) < 80
    assert sum(bar.chance for bar in bars) == bars[0].at_least == bars[-1].at_most == 1
    assert sum(bar.chance for bar in bars if bar.outcome == "win") == odds.win
    for bar in bars:
        if bar.outcome == "tie":
            assert (bar.at_least, bar.at_most) == (1 - odds.lose, 1 - odds.win)
        elif bar.low == bar.high:
            assert bar.chance == (odds.win_by if bar.outcome == "win" else odds.lose_by)(bar.low)


def test_bars_line_up_and_end_in_the_tail():
    both = [HighRoll().odds(4, 3), Tales(sides=20).odds(30, 20)]
    ours, theirs = (analysis.margin_bars(odds, alongside=both) for odds in both)
    assert [bar.label for bar in ours] == [bar.label for bar in theirs]
    assert (ours[0].high, ours[-1].high) == (None, None)


def test_table_rows_suit_csv():
    table = analysis.table(HighRoll(), 4)
    rows = list(csv.DictReader(io.StringIO(table.to_csv())))
    assert len(rows) == len(table.rows()) == 25
    four_three = next(row for row in rows if (row["actor"], row["opponent"]) == ("4d", "3d"))
    assert four_three["win_exact"] == "1214287/1959552"
    assert float(four_three["lose"]) == 1490483 / 3919104
    assert table.to_markdown().splitlines()[3].startswith("| 1d | 58.3% | 42.9% |")
    assert analysis.percent(table.rows()[6]["win"]) == "42.9%"
    assert table.grid("tie")[2][2] == "14.3%"
    assert analysis.table(Tales(luck="none"), 2).grid("margin")[1][1:] == ["0.00", "-1.00", "-2.00"]


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_tales_table_is_small_and_holds_every_rank(sides):
    levels = [side.level for side in analysis.table(Tales(sides)).actors]
    assert len(levels) <= 13
    assert set(range(0, 2 * sides + 1, sides // 2)) <= set(levels)


def test_steps():
    found = {(step.role, step.change): step for step in analysis.steps(HighRoll(), "6d", "2d")}
    assert len(found) == 8
    fewer = found["actor", "−1 die"]
    assert analysis.percent(fewer.contest.odds.win) == "80.2%"
    assert fewer.gain == HighRoll().odds(5, 2).win - HighRoll().odds(6, 2).win
    assert str(found["opponent", "+1 each"].contest) == "6d v 2d+1"
    at_the_edge = analysis.steps(HighRoll(), "0d+5", "3d")
    assert [step.change for step in at_the_edge if step.role == "actor"] == ["+1 die", "−1 each"]


@pytest.mark.parametrize("target", ["80%", " 80 % ", 0.8, "0.8", Fraction(4, 5)])
def test_the_driver(target):
    advice = analysis.advise(HighRoll(), "6d", target)
    assert (advice.target, advice.in_reach) == (Fraction(4, 5), True)
    found = [(str(each.opponent), analysis.percent(each.win)) for each in advice[1:]]
    assert found == [("2d", "84.4%"), ("3d", "75.8%")]


@pytest.mark.parametrize("target", [80, "80", -0.1, "101%", "most", float("nan"), True, None])
def test_a_bad_target(target):
    with pytest.raises(RulesError, match="target"):
        analysis.advise(HighRoll(), "6d", target)


def test_a_target_out_of_reach():
    easy, desperate = (analysis.advise(Tales(), "strong", target) for target in ("95%", "5%"))
    assert (easy.in_reach, easy.above, easy.nearest.win) == (False, None, Fraction(5, 6))
    assert (desperate.in_reach, desperate.nearest.win) == (False, Fraction(1, 6))
    assert desperate.nearest.opponent.level == 13


@settings(max_examples=30)
@given(games(), st.integers(1, 6), st.integers(5, 95))
def test_advice_is_the_nearest_there_is(game, actor, percentage):
    target = Fraction(percentage, 100)
    advice = analysis.advise(game, actor, target)
    levels = range(game.scale.low, 13 if game.scale.is_pool else 80)
    for chance in (game.odds(actor, level).win for level in levels):
        assert advice.above.win <= chance if chance >= target else advice.below.win >= chance


def test_the_ladder_gets_harder():
    levels = [rung.advice.nearest.opponent.level for rung in analysis.ladder(HighRoll(), "6d")]
    assert levels == sorted(set(levels))
    assert levels[2] == 6


def test_translation():
    same = analysis.translate(HighRoll(), 5, 2, into=HighRoll())
    assert (str(same.contest), *same[1:]) == ("5d v 2d", 0, 0, 0, 0)
    found = analysis.translate(Tales(), "strong", "average", into=HighRoll())
    assert found.win_gap == found.contest.odds.win - Tales().odds(9, 6).win
    assert abs(found.win_gap) < Fraction(6, 100)
    assert found.win_gap + found.tie_gap + found.lose_gap == 0


@settings(max_examples=20)
@given(contests([HighRoll, Tales]), games([HighRoll, Tales, Sum]))
def test_a_translation_is_the_simplest_near_match(contest, into):
    def misses(odds):
        return [abs(getattr(odds, it) - getattr(contest.odds, it)) for it in ("win", "tie", "lose")]

    def distance(odds):
        return sum(misses(odds)) + misses(odds)[0]

    levels = range(into.scale.low, into.scale.everyday_high + 1)
    every = [Contest(into, actor, opponent) for actor in levels for opponent in levels]
    least = min(distance(it.odds) for it in every)
    found = analysis.translate(contest.game, contest.actor, contest.opponent, into).contest

    def is_right_beside(closest):
        allowed = [miss + Fraction(25, 1000) for miss in misses(closest.odds)]
        near = [it for it in every if all(map(Fraction.__le__, misses(it.odds), allowed))]
        same = [it for it in near if (it.actor, it.opponent) == (contest.actor, contest.opponent)]
        if found not in near or found in same:
            return found in near
        if not into.scale.is_pool:
            return distance(found.odds) == least
        dice = found.actor.level + found.opponent.level
        return not same and dice == min(it.actor.level + it.opponent.level for it in near)

    assert any(is_right_beside(it) for it in every if distance(it.odds) == least)


def test_the_same_pools_beat_a_closer_but_odder_match():
    tens = HighRoll(sides=10)
    found = analysis.translate(HighRoll(), 4, 3, into=tens)
    assert (str(found.contest), round(100 * found.win_gap)) == ("4d v 3d", -2)
    assert abs(tens.odds(12, 9).win - HighRoll().odds(4, 3).win) < abs(found.win_gap)
    assert str(analysis.translate(Tales(), 9, 6, into=HighRoll()).contest) == "4d v 2d"


def test_curves_step_by_rank_and_stop_at_the_limit():
    assert str(analysis.curve(Tales(), "strong", "average")[-2]) == "+6 v +12"
    assert list(analysis.curve(Sum(), 29, 30)) == [-1, 0, 1]


def test_profiles():
    tales, pools = analysis.profile(Tales(luck="none")), analysis.profile(HighRoll())
    assert tales[:3] == (Fraction(1, 6), Fraction(1, 12), 0)
    assert tales.step_at_low == tales.step_at_high == Fraction(5, 12)
    assert (tales.typical_margin, tales.dice) == (Fraction(7, 3), 2)
    assert pools.step_at_low > pools.step_at_high
    assert pools.dice == 6 + 2 * Fraction(1, 216) * Fraction(6, 5)
    assert analysis.profile(Tales(luck="explode")).dice == Fraction(12, 5)
    assert analysis.profile(Tales(luck="explode-once")).dice == Fraction(7, 3)


def test_claims():
    expected = [
        ("partly", "16.7% 14.3%"),
        ("holds", "5.0% 2.1%"),
        ("holds", "156"),
        ("holds", "52.6%"),
        ("partly", "75.8%"),
        ("holds", "1/36"),
        ("holds", "2.1%"),
        ("holds", "0.5% 2.1% 9.1%"),
        ("answered", "84.4% 75.8% 80.2%"),
        ("holds", "1/6"),
        ("does not hold", "8.3% 19.4% 25.0%"),
        ("partly", "0% 1/6"),
        ("holds", "1/6 5/36"),
    ]
    for claim, (verdict, figures) in zip(analysis.claims(), expected, strict=True):
        assert claim.verdict == verdict
        assert all(figure in claim.finding for figure in figures.split())


def test_luck_counts_in_batches():
    rng = Random(1)
    rolls = [HighRoll().roll(1, 1, rng) for _ in range(70)] + [throw(2, rng)]
    counted = analysis.luck(rolls[30:], so_far=analysis.luck(rolls[:30]))
    assert counted == analysis.luck(rolls)
    assert counted.expected_wins == pytest.approx(30)
    assert counted.wins == sum(roll.winner == "actor" for roll in rolls[:70])


def test_luck_tells_real_dice_from_the_apps():
    mixed = [HighRoll().roll(2, 30, Random(1), actor_faces="12"), throw(1, faces="2")]
    real, thrown = (analysis.luck(mixed, by_hand=by_hand) for by_hand in (True, False))
    assert (real.faces, real.contests) == ({6: [1, 2, 0, 0, 0, 0]}, 1)
    assert (sum(thrown.faces[6]), thrown.contests) == (30, 0)


def test_luck_p_values():
    # A chi-squared of 11.2 on 5 degrees of freedom, and 2 standard deviations of wins.
    assert Luck({6: [16, 4, 14, 6, 12, 8]}).faces_p_value(6) == pytest.approx(0.0476, abs=1e-4)
    # On 2 and 4 degrees of freedom, a chi-squared of 10 leaves e^-5 and 6 times that.
    assert Luck({3: [20, 10, 30]}).faces_p_value(3) == pytest.approx(0.006738, abs=1e-6)
    assert Luck({5: [20, 10, 30, 20, 20]}).faces_p_value(5) == pytest.approx(0.040428, abs=1e-6)
    assert Luck({}, 100, 60, 49.5, 25.0).wins_p_value == pytest.approx(0.0455, abs=1e-4)
    assert Luck({6: [6, 0, 0, 0, 0, 0]}).faces_p_value(6) is None
    assert Luck().wins_p_value is None
