"""A bonus counts for every roll in a scene, and a one-roll bonus is used up by it."""

import json
from random import Random

from pyrules import HighRoll, Scene, forecast, read_cast
from pyrules.scene.rebalancing import rebalanced
from pyrules.scene.stored_form import read, write
from tests.rules.page.test_requests import ask
from tests.samples import EXPORT_SAMPLE_5, FOLDER

CAST = read_cast("Odo: Melee 2, Heal 3, health 9\nOrc: Melee 2, Listen 1, health 50").characters
START = Scene(HighRoll(), CAST[:1], CAST[1:]).wait("Orc")


def bonuses(scene, who):
    return [bonus.amount for bonus in scene.state.member_named(who).bonuses]


def last_sides(scene):
    roll = scene.state.lines[-1].event.rolls[0].roll
    return roll.actor.text, roll.opponent.text


def test_a_heal_counts_attack_bonuses_and_uses_up_those_for_one_roll():
    scene = START.heal("Odo", "Odo", 1).add_bonus("Odo", 1).add_bonus("Odo", 2, lasts=None)
    scene = scene.add_bonus("Odo", 3, "defense").play_round(Random(1))
    assert scene.state.lines[0].event.rolls[0].roll.actor.text == "6d"
    assert bonuses(scene, "Odo") == bonuses(read(write(scene)), "Odo") == [2, 3]
    assert bonuses(scene.undo(), "Odo") == [1, 2, 3]


def test_a_bonus_given_after_a_heal_was_won_is_kept_for_the_next_roll():
    scene = START.heal("Odo", "Odo", 0).own_dice("Odo").add_bonus("Odo", 1).play_round()
    won = scene.enter("6 6 6 1")
    assert (scene.due.dice, won.due.part, bonuses(won, "Odo")) == ("4d", "damage", [])
    assert won.retake().state == scene.state
    assert bonuses(won.add_bonus("Odo", 2).enter("3"), "Odo") == [2]


def test_a_check_counts_the_attack_of_the_actor_and_the_defense_of_the_opponent():
    scene = START.add_bonus("Odo", 1).add_bonus("Odo", 3, "defense")
    scene = scene.add_bonus("Orc", 2, "defense").add_bonus("Orc", 4)
    scene = scene.check("Odo", "Heal", ("Orc", "Listen"), Random(1))
    assert last_sides(scene) == ("4d", "3d")
    assert (bonuses(scene, "Odo"), bonuses(scene, "Orc")) == ([3], [4])


def test_a_check_leaves_a_bonus_to_the_attack_that_was_thrown_with_it():
    scene = START.own_dice("Odo").own_dice("Orc").add_bonus("Odo", 1).play_round().enter("5 5 5")
    scene = scene.check("Odo", "Heal", 1, Random(1))
    assert last_sides(scene) == ("3d", "1d")
    scene = scene.enter("1 1").enter("2")
    assert (scene.attacks[0].roll.actor.text, bonuses(scene, "Odo")) == ("3d", [])


def thrown_with_a_bonus(lasts="roll"):
    scene = START.attack("Orc").own_dice("Odo").own_dice("Orc").add_bonus("Odo", 1, "both", lasts)
    return scene.play_round().enter("5 5 5")


def test_a_check_that_spends_another_bonus_spares_the_one_that_was_thrown_with():
    scene = thrown_with_a_bonus().add_bonus("Odo", 2, "defense")
    scene = scene.check("Orc", "Listen", ("Odo", "Melee"), Random(1))
    assert (last_sides(scene), bonuses(scene, "Odo")) == (("1d", "4d"), [1])
    assert scene.enter("1 1").enter("2").attacks[0].roll.actor.text == "3d"


def test_dice_are_due_again_if_an_attack_that_was_put_first_spends_their_bonus():
    scene = thrown_with_a_bonus().reorder(["Orc", "Odo"])
    assert 0 < forecast(scene).party_wins < 1
    assert scene.enter("1 1").enter("5 5 5").due == ("Odo", "attack", "2d")


def test_the_dice_of_one_who_fell_in_mid_turn_lapse_with_the_round():
    scene = thrown_with_a_bonus(lasts=1).reinforce("Odo").heal("Odo 2", "Odo", 0).adjust("Odo", -9)
    assert forecast(scene).falls["Odo"] > 0
    scene = scene.wait("Odo 2").wait("Orc").play_round().adjust("Odo", 9).play_round()
    assert (scene.round, scene.due) == (2, ("Odo", "attack", "2d"))


def test_a_tie_that_must_be_thrown_again_uses_up_nothing():
    scene = START.under(HighRoll(ties="reroll")).add_bonus("Odo", 1)
    assert bonuses(scene.check("Odo", "", 1, faces="3", their_faces="3"), "Odo") == [1]


def test_a_group_roll_counts_and_uses_up_the_bonuses_of_the_party():
    scene = START.add_bonus("Odo", 2).add_bonus("Odo", -1, lasts=None)
    asked = {"id": "a", "stored": write(scene), "saved": [], "covered": False}
    question = {"game": asked["stored"]["game"], "scene": asked, "saved": [], "skill": "Heal"}
    (odo,) = ask("group_party", question)["value"]["heroes"]
    assert (odo["level"], odo["plainLevel"]) == ("4d", "3d")
    command = {"do": "spend_bonuses", "members": [odo["spender"]]}
    stored = ask("change_scene", {"scene": asked, "command": command})["value"]["stored"]
    assert (bonuses(read(stored), "Odo"), stored["v"]) == ([-1], 5)
    assert "v" not in asked["stored"]


def test_the_frozen_scenes_spend_what_they_did_when_they_were_stored():
    for sample in json.loads((FOLDER / "scenes-with-bonuses.json").read_text("utf-8")):
        scene = read(sample["stored"])
        assert {who: bonuses(scene, who) for who in scene.turns} == sample["bonuses"]
        assert write(scene) == sample["stored"]


def test_a_bonus_from_make_it_fair_needs_version_5_and_is_still_passed_on_once_stored():
    _, tougher = rebalanced(START, "attack", 1)
    assert write(tougher)["v"] == write(tougher.undo())["v"] == 5
    (stored,) = json.loads(EXPORT_SAMPLE_5)["scenes"]
    assert bonuses(read(stored).reinforce("Goblin 1"), "Goblin 3") == [2]
