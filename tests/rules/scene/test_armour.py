"""Armour in scenes: its lines, its forecasts, and its secrecy under the cover."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from pyrules import (
    Fighter,
    HighRoll,
    Scene,
    fight_odds,
    forecast,
    from_link,
    make_fair,
    recap,
    to_link,
)
from pyrules.core.work import finish
from pyrules.scene.forecast.lineup import Lineup
from pyrules.scene.playing import with_real_dice
from pyrules.scene.stored_form import read, write
from tests.rules.scene.random_scenes import characters
from tests.rules.scene.test_scene import on_the_page, small, told, with_saved


def damage_due(armour, damage="1d", health=6):
    """Mira has beaten the ogre by 3, with real dice."""
    ogre = f"Ogre: Club 1, health {health}, armour {armour}"
    scene = small(f"Mira: Axe 1, damage {damage}", ogre).wait("Ogre")
    return scene.own_dice("Mira").own_dice("Ogre").play_round().enter("5").enter("2")


@pytest.mark.parametrize(
    ("face", "health", "said", "left"),
    [
        ("5", 6, "5 damage, 2 stopped by armour, 3 left", 3),
        ("1", 6, "1 damage, 1 stopped by armour, 6 left", 6),
        ("5", 3, "5 damage, 2 stopped by armour, and down", 0),
    ],
)
def test_a_line_says_what_armour_stopped(face, health, said, left):
    scene = damage_due(2, health=health).enter(face)
    assert (told(scene)[0], scene.health["Ogre"]) == (f"Mira hits Ogre by 3: {said}", left)
    assert from_link(to_link(scene.shared_round(1))) == scene.shared_round(1)
    assert (read(write(scene)), write(scene)["v"]) == (scene, 7)
    assert recap(scene).rows[0][4] == str(health - left)
    assert scene.take_back(min(scene.lines)).health["Ogre"] == health


def test_a_hit_that_armour_stops_whole_has_a_figure():
    (line, *_) = on_the_page(damage_due(2).enter("1"), "round_lines", number=1)["lines"]
    assert (line["brief"], line["figure"]) == ("Mira hits Ogre", "0")


def test_it_does_nothing_against_a_change_by_hand_or_healing():
    scene = small("Odo: Healing 9 (damage 2), armour 5", "Ogre: Club 1").adjust("Odo", -4)
    healed = scene.heal("Odo", "Odo", 1).wait("Ogre").play_round(Random(1))
    assert (scene.health["Odo"], healed.health["Odo"]) == (6, 8)


def test_a_past_hit_keeps_the_armour_that_it_met():
    (mira,) = characters("Mira: Axe 0, health 20, armour 1")
    scene = Scene(HighRoll(), foes=characters("Ogre: Club 12, damage 4"))
    scene = with_saved(scene, mira, "m").wait("Mira").play_round(Random(1))
    scene = scene.following({"m": replace(mira, armour=3)}).play_round(Random(1))
    assert [attack.dealt for attack in read(write(scene)).attacks] == [3, 1]
    assert scene.health["Mira"] == 16


@pytest.mark.parametrize("damage", ["1d", "margin", "2"])
def test_the_cover_shows_the_same_whatever_a_foes_armour(damage):
    def shown(armour):
        scene = damage_due(armour, damage, health=100)
        scene = scene.enter("4") if scene.due else scene
        return [
            on_the_page(scene, "board", covered=True),
            on_the_page(scene, "recap", covered=True),
            on_the_page(scene, "round_lines", covered=True, number=1),
            on_the_page(scene, "round_messages", covered=True, number=1, address=""),
        ]

    assert shown(0) == shown(1) == shown(9)


def test_one_against_one_is_the_exact_fight():
    scene = small("A: Hit 4, Dodge 3, hp 12, armour 1", "B: Hit 3, Dodge 2, hp 8, armour 2")
    first, second = Fighter(4, 3, 12, armour=1, name="A"), Fighter(3, 2, 8, armour=2, name="B")
    assert forecast(scene).party_wins == fight_odds(HighRoll(), first, second).win
    view = from_link(on_the_page(scene, "duel_link", who="A"))
    assert (view.first.armour, view.second.armour) == (1, 2)


def test_held_dice_meet_armour():
    """Her hit has landed. A 5 or a 6 fells the ogre, and a 1 or a 2 does nothing."""
    scene = small("Mira: Axe 1, health 1", "Ogre: Club 1, health 3, armour 2")
    scene = scene.own_dice("Mira").own_dice("Ogre").play_round().enter("5").enter("2")
    ogre, mira = Fighter(1, 1, 3, armour=2), Fighter(1, 1, 1)
    after = [fight_odds(HighRoll(), replace(ogre, health=left), mira).lose for left in (3, 3, 2, 1)]
    assert forecast(scene).party_wins == Fraction(sum(after) + 2, 6)


def test_a_held_defense_meets_margins_wide_enough_to_pass_armour():
    def chance_to_fell(ogre):
        scene = small("Mira: Axe 1, damage margin", f"Ogre: Club 1, {ogre}").own_dice("Ogre")
        lineup = Lineup(with_real_dice(scene.play_round().log, "2").state)
        harm = finish(lineup.move(*lineup.footings)).amounts.harm
        return harm.chance - sum(harm.amounts)

    assert chance_to_fell("health 1, armour 5") == chance_to_fell("health 6") == Fraction(1, 216)


def test_armour_that_nothing_gets_past_is_a_stalemate():
    for foes in ("B", "B x2"):
        found = forecast(small("A: Hit 3, armour 6", f"{foes}: Hit 3, armour 6"))
        assert (found.difficulty, found.error, found.mean_rounds) == ("stalemate", 0, None)


def test_making_it_fair_counts_armour():
    assert make_fair(small("A: Hit 3, hp 6", "B: Hit 3, hp 6"), "even") == []
    changes = make_fair(small("A: Hit 3, hp 6", "B: Hit 3, hp 6, armour 2"), "even")
    assert {forecast(change.scene).difficulty for change in changes} == {"even"}
