"""Scenes as e761bfa stored them: with pairings, and with totals that were edited in place."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from pyrules.scene.old_formats import read_old_format
from pyrules.scene.stored_form import read, write
from tests.samples import STORAGE_SAMPLE_3, in_todays_words

SAMPLE = STORAGE_SAMPLE_3["scenes"][0]


def pair(stored, attacker, target):
    ids = {it["name"]: it["id"] for it in stored["combatants"]}
    stored["pairings"].append(
        {"id": attacker + target, "attacker": ids[attacker], "target": ids[target]}
    )


def leave(stored):
    del stored["combatants"][0]
    stored["pairings"] = []


EDITS = {
    "as it was": lambda it: None,
    "health set by hand": lambda it: it["combatants"][2].update(health=1),
    "healed by hand": lambda it: it["combatants"][0].update(health=41, fullHealth=41),
    "full health lowered": lambda it: it["combatants"][0].update(health=1, fullHealth=3),
    "an attack undone": lambda it: it["rounds"][0].pop(0),
    "an emptied round": lambda it: it["rounds"].insert(0, []),
    "no rounds": lambda it: it["rounds"].clear(),
    "a fighter who left": leave,
    "two attacks": lambda it: pair(it, "Mira", "Goblin 2"),
    "a traitor": lambda it: pair(it, "Goblin 2", "Goblin 1"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_it_has_the_same_health_pairings_and_lines(edit):
    EDITS[edit](stored := deepcopy(SAMPLE))
    scene = read_old_format(stored)
    assert scene.health == {it["name"]: it["health"] for it in stored["combatants"]}
    assert list(scene.lines.values()) == in_todays_words(
        it["line"] for each in stored["rounds"] for it in each
    )
    assert (scene.round, read(write(scene))) == (len(stored["rounds"]), scene)
    if stored["pairings"]:
        names = {it["id"]: it["name"] for it in stored["combatants"]}
        for name in scene.turns:
            scene = scene.set_full_health(name, 99) if name != "Mira" else scene
        made = scene.adjust("Mira", 9).play_round(Random(4)).attacks[len(scene.attacks) :]
        paired = [(names[it["attacker"]], names[it["target"]]) for it in stored["pairings"]]
        assert sorted((it.roll.labels.actor, it.roll.labels.opponent) for it in made) == sorted(
            paired
        )


def test_its_sides_are_worked_out_and_its_real_dice_are_used():
    scene = read_old_format(SAMPLE)
    assert (scene.party, scene.foes) == (("Mira",), ("Goblin 1", "Goblin 2"))
    roll = scene.play_round(Random(1)).attacks[2].roll
    assert (roll.actor_faces, roll.opponent_faces) == ((1, 1), (5,))
    assert scene.change_side("Goblin 2", "party").party == ("Mira", "Goblin 2")


def test_namesakes_are_told_apart():
    stored = deepcopy(SAMPLE)
    stored["combatants"][1]["name"] = "Goblin 1"
    assert read_old_format(stored).foes == ("Goblin 1", "Goblin 2")


def test_one_that_has_not_begun_keeps_a_health_that_its_character_lacks():
    stored = deepcopy(SAMPLE) | {"rounds": []}
    stored["combatants"][2].update(health=40, fullHealth=41)
    scene = read(write(read_old_format(stored)))
    mira = scene.state.member_named("Mira")
    for health in (9, None):
        saved = {mira.source: replace(mira.character, name="Mirabel", health=health)}
        assert scene.following(saved).health["Mirabel"] == 40
        assert scene.next_scene().following(saved).health["Mirabel"] == 40


def test_real_dice_for_a_defense_that_has_since_changed_do_not_block_the_round():
    scene = read_old_format(SAMPLE).add_bonus("Goblin 1", 1, "defense")
    roll = scene.play_round(Random(1)).attacks[2].roll
    assert (roll.actor_faces, roll.opponent.level, roll.by_hand) == ((1, 1), 2, ("actor",))


def test_it_has_no_throw_to_take_again():
    assert not any(read_old_format(SAMPLE).log.real_dice_just_entered())
