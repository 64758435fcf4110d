"""Forecasts of several fights, with armour, against a naive enumeration and real plays."""

from collections import Counter
from random import Random

import pytest

from pyrules import HighRoll, RulesError, Scene, Tales, forecast
from pyrules.scene.forecast import sampling
from pyrules.scene.rebalancing import rebalanced
from tests.rules.scene.naive_fights import Figures, cast_of, enumerated, unhurt
from tests.rules.scene.random_scenes import characters
from tests.rules.scene.test_scene import small


@pytest.mark.parametrize("seed", range(4))
def test_small_runs_match_a_naive_enumeration(seed):
    rng, game = Random(seed), [HighRoll(), Tales()][seed % 2]
    party = [Figures(4, 2, 2, rng.randint(0, 1), die=4)]
    party += [Figures(5, 3, 4, rng.randint(0, 2), die=4)] * min(seed, 2)
    fights = [
        [
            Figures(rng.randint(2, 5), rng.randint(1, 4), 2, rng.randint(0, 2), 4)
            for _ in range(size)
        ]
        for size in (1, 2, 2)
    ]
    healths, stops = unhurt(party), []
    for foes in fights:
        arrived, healths = healths.total(), enumerated(game, party, foes, healths, 1e-4).won
        stops.append(arrived - healths.total())
    first, *later = (cast_of(foes, "F", game) for foes in fights)
    found = forecast(Scene(game, cast_of(party, "P", game), first), then=later)
    falls = 1 - sum(chance for left, chance in healths.items() if left[0])
    assert 0 < found.error <= 0.01
    assert abs(found.party_wins - healths.total()) <= 2 * found.error
    assert [*found.stops, found.falls["P0"]] == pytest.approx([*stops, falls], abs=0.018)
    assert found.party_wins + sum(found.stops) == pytest.approx(1)


def test_a_run_from_mid_fight_ends_as_it_does_when_played():
    start = small("A: Hit 4, hp 2\nB: Hit 3, hp 5, armour 1", "Rat x2: Hit 2, hp 3")
    start = start.wait("A").add_bonus("B", 2, "both", None).own_dice("Rat 1").play_round(Random(3))
    start = start.own_dice("Rat 1", False)
    later = [characters("Wolf: Hit 3, hp 2, armour 1\nPup: Hit 1, hp 1")] * 2
    rng, plays, stops, rounds = Random(1), 400, Counter(), 0
    for _ in range(plays):
        scene = start
        for place, foes in enumerate([None, *later]):
            if foes:
                scene = scene.next_scene().join(foes, "foes")
            while not scene.is_over:
                scene = scene.play_round(rng)
            rounds += scene.round
            if scene.winner != "party":
                stops[place] += 1
                break
    found = forecast(start, then=later)
    assert found == forecast(start, then=later)
    assert found.stops == pytest.approx([stops[place] / plays for place in range(3)], abs=0.07)
    assert found.mean_rounds == pytest.approx(rounds / plays, rel=0.08)


def test_a_won_scene_goes_on_with_its_wounds_and_its_fallen():
    over = small("A: Hit 3, hp 9\nB: Hit 9", "Rat: Hit 1").adjust("A", -6).adjust(["B", "Rat"], -99)
    foes = characters("Wolf: Hit 3, hp 5")
    exact, found = forecast(over.next_scene().join(foes, "foes")), forecast(over, then=[foes])
    assert (found.stops[0], found.falls["B"], forecast(over).stops) == (0, 1, (0,))
    assert abs(found.party_wins - exact.party_wins) <= 2 * found.error
    assert exact.stops == (exact.foes_win,)


def test_a_run_stops_at_a_defeat_or_a_stalemate():
    scene, wolf = small("A: Hit 9, hp 99", "Rat: Hit 1, hp 1"), characters("Wolf: Hit 3")
    golem = characters("Golem: Hit 1, armour 6, damage 0")
    lost = forecast(scene.adjust("A", -99), then=[wolf])
    assert (lost.stops, lost.error) == ((1, 0), 0)
    stuck = forecast(scene, then=[golem, wolf])
    assert (stuck.stops, stuck.difficulty) == ((0, 1, 0), "stalemate")
    at_once = forecast(scene.leave("Rat").join(golem, "foes"), then=[wolf])
    assert (at_once.stops, at_once.error) == ((1, 0), 0)


def test_a_later_scene_gives_only_its_foes_as_they_were_made_fair():
    scene = small("A: Hit 4, hp 9", "Rat: Hit 1, hp 1")
    later = small("Giant: Hit 12, hp 99", "A: Hit 2, hp 3")
    later = rebalanced(rebalanced(later, "skill", 2)[1], "health", 4)[1].wait("A")
    assert forecast(scene, [later]) == forecast(scene, [characters("Wolf: Hit 4, hp 7")])
    assert forecast(scene, [later.adjust("A", -99)]).stops[1] == 0


def test_a_fight_that_nobody_reaches_is_never_lined_up(monkeypatch):
    built, lineup = [], sampling.Lineup
    monkeypatch.setattr(
        sampling, "Lineup", lambda state, earlier: built.append(state) or lineup(state)
    )
    dragon = characters("Dragon: Hit 12, hp 99, armour 9")
    found = forecast(small("A: Hit 4", "Rat: Hit 1"), then=[dragon] * 49)
    assert (len(built), len(found.stops), sum(found.stops[2:])) == (1, 50, 0)


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        (None, "is not a list"),
        ("Wolf", "is not a list"),
        (characters("Wolf: Hit 3"), "Later fight 1: Give a list of foes for each fight"),
        ([characters("Wolf: Hit 3"), []], "Later fight 2: It has no foe"),
        ([["Wolf"]], "wrong type"),
        ([characters("Wolf: Hit 3", Tales())], "Wolf has no skills for High Roll"),
        ([small("A: Hit 3", "B: Hit 3", Tales())], "It is a scene of Tales"),
        ([characters("Wolf x40: Hit 3")], "up to 40 characters"),
    ],
)
def test_bad_later_fights_are_refused(then, cause):
    with pytest.raises(RulesError, match=cause) as refused:
        forecast(small("A: Hit 3", "B: Hit 3"), then=then)
    assert refused.value.field == "then"
