"""The short figures that the page shows first read just as the exact ones do."""

from fractions import Fraction
from io import StringIO
from random import Random

import pytest

from pyrules import Contest, Fighter, HighRoll, Scene, Tales, fight_odds, group_odds, read_cast
from pyrules.combat import race
from pyrules.combat.fight_odds import shown_fight
from pyrules.core.numbers import percent
from pyrules.core.stand_ins import STEPS, TooCloseError, stand_in
from pyrules.core.work import finish
from pyrules.games.chances import chances_of
from pyrules.groups import odds
from pyrules.groups.high_roll import shared_throw, stand_ins
from pyrules.groups.high_roll.shared_throw import SharedThrow
from pyrules.page.request import find_request
from pyrules.records.kinds.fight_view import FightView, fight_view_report
from pyrules.records.links import from_link
from pyrules.scene.forecast import one_against_one
from pyrules.scene.forecast.forecast import forecast_work
from pyrules.scene.forecast.wording import length_text
from pyrules.text.terminal import Terminal
from pyrules.text.wording import how_often, in_words, rounds_text


def reading(chance):
    return percent(chance), percent(chance, 0), in_words(chance), how_often(chance), chance > 0.5


def test_a_chance_reads_the_same_all_through_each_step():
    hair = Fraction(1, 10**30)
    for step in range(STEPS):
        assert reading(Fraction(step, STEPS) + hair) == reading(Fraction(step + 1, STEPS) - hair)


@pytest.mark.parametrize(("chance", "is_uncertain"), [(0.4995, True), (1e-9, False), (1.0, False)])
def test_nothing_stands_in_at_the_edge_of_a_step(chance, is_uncertain):
    with pytest.raises(TooCloseError):
        stand_in(chance, 1e-8, is_uncertain)


def any_high_roll(rng):
    return HighRoll(**{it.name: rng.choice(it.choices[:4]).value for it in HighRoll.OPTIONS})


def any_pool(rng, most):
    return f"{rng.randint(0, most)}d{rng.choice([0, 0, 0, 1, -1, -3, 5, -5]):+}"


def test_chances_counted_alone_are_those_of_the_whole_odds():
    rng = Random(3)
    for _ in range(250):
        large = f"{rng.choice([13, 14, 16, 31])}d{rng.choice([0, 0, 0, 1, -1, 5]):+}"
        sides = rng.sample([large, any_pool(rng, 15)], 2)
        contest = Contest(any_high_roll(rng), *sides)
        odds = contest.odds
        assert finish(chances_of(contest)) == (odds.win, odds.tie, odds.lose), contest


def test_fights(monkeypatch):
    monkeypatch.setattr(race, "_MOST_QUICK_BITS", 0)
    rng, stood_in = Random(1), 0
    for _ in range(200):
        is_tales = rng.random() < 0.3
        game = Tales(luck=rng.choice(["none", "explode"])) if is_tales else any_high_roll(rng)
        first, second = (
            Fighter(
                *(rng.randint(0, 9) if is_tales else any_pool(rng, 4) for _ in "ad"),
                rng.randint(1, 14),
                rng.choice(["margin", "margin", "1d", "1d4-2", "2d4+1", 0, 1, 3]),
            )
            for _ in "12"
        )
        shown, is_exact = finish(shown_fight(game, first, second))
        true = fight_odds(game, first, second)
        stood_in += not is_exact
        assert (reading(shown.win), reading(shown.lose)) == (reading(true.win), reading(true.lose))
        assert abs(shown.win - true.win) < 1e-9
        assert shown.mean_rounds == true.mean_rounds or (
            abs(shown.mean_rounds / true.mean_rounds - 1) < 1e-13
        )
    assert stood_in > 120


def test_equals_who_seldom_hit_need_no_exact_count_to_be_just_over_even():
    game, each = Tales(4, "explode"), Fighter(0, 200, 12, "margin")
    shown, is_exact = finish(shown_fight(game, each, each))
    true = fight_odds(game, each, each)
    assert not is_exact and 0 < true.win - Fraction(1, 2) < 1e-20
    assert (reading(shown.win), reading(shown.lose)) == (reading(true.win), reading(true.lose))


def test_a_duel_at_the_table_with_a_bonus(monkeypatch):
    monkeypatch.setattr(race, "_MOST_QUICK_BITS", 0)
    text = "Ada: Axe 4d, health 9, damage margin\nOgre: Club 3d, health 14, damage 1d"
    ada, ogre = read_cast(text, HighRoll()).characters
    scene = Scene(HighRoll(), [ada], [ogre]).add_bonus("Ogre", 1, lasts=3)
    shown, true = (finish(forecast_work(scene, is_exact=it)) for it in (False, True))
    assert 0 < abs(shown.party_wins - true.party_wins) < 1e-9
    assert length_text(shown) == length_text(true)


def test_a_duel_whose_fractions_outgrow_their_limit_is_sampled(monkeypatch):
    ada, ogre = read_cast("Ada: Axe 4d, hp 9, damage margin\nOgre: Club 3d, hp 14").characters
    scene = Scene(HighRoll(), [ada], [ogre]).add_bonus("Ogre", 1, lasts=5)
    true = finish(forecast_work(scene, is_exact=True))
    monkeypatch.setattr(one_against_one, "_MOST_BITS", 40)
    rough = finish(forecast_work(scene, is_exact=True))
    assert true.error == 0 < abs(rough.party_wins - true.party_wins) < 2 * rough.error


@pytest.mark.exhaustive
def test_groups_lie_within_their_bound_at_any_tolerance(monkeypatch):
    monkeypatch.setattr(shared_throw, "_MOST_QUICK_EFFORT", 0)
    rng, stood_in = Random(2), 0
    for _ in range(120):
        game, opponent = any_high_roll(rng), any_pool(rng, 4)
        actors = [any_pool(rng, 5) for _ in range(rng.randint(2, 5))]
        exact = group_odds(game, actors, opponent)
        true = [exact.at_least(count + 1) for count in range(len(actors))]
        shown, is_exact = finish(odds.shown_group(game, actors, opponent, "once"))
        stood_in += not is_exact
        assert list(map(reading, shown)) == list(map(reading, true))
        sides = odds._with_tie_shares(game, list(map(game.side, actors)), exact.chances)
        branches = finish(stand_ins._first_branches(SharedThrow(game, sides, game.side(opponent))))
        for tolerance in (1, 1e-3, 1e-6):
            found, error = finish(stand_ins._one_pass(branches, tolerance))
            assert max(abs(ours - its) for ours, its in zip(found, true, strict=True)) <= error
    assert stood_in > 100


def test_the_page_gets_a_long_fraction_only_when_it_asks():
    first = {"name": "", "attack": "4d", "defense": "3d", "health": 70, "damage": "1d"}
    fight = {"game": {"key": "high-roll", "options": {}}, "first": first, "second": first}
    true = fight_odds(HighRoll(), Fighter(**first), Fighter(**first))
    shown = finish(find_request("fight").function(**fight))["win"]
    assert (shown["exact"], shown["percent"]) == ("", percent(true.win))
    exact = finish(find_request("exact_fight").function(**fight))
    assert exact == {"first": str(true.win), "second": str(true.lose)}


def test_an_endless_seeming_fight_is_said_as_a_person_would():
    view = from_link("f1.t.kxs.-.1.999.100.margin.-.2.998.100.margin.XPBicQ")
    assert isinstance(view, FightView)
    shown, _ = finish(shown_fight(view.game, view.first, view.second))
    assert rounds_text(shown.mean_rounds) == "more than a trillion"
    brief = FightView(view.game, Fighter(1, 999, 1, 1), Fighter(2, 998, 1, 1))
    assert (
        "in more than a trillion rounds on average"
        in fight_view_report(brief, Terminal(StringIO()))[1][0]
    )
