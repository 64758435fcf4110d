"""A d66 is two d6s, read as tens and units."""

import json
from dataclasses import replace
from random import Random

import pytest

from pyrules import (
    Cast,
    Character,
    Fighter,
    HighRoll,
    RulesError,
    Scene,
    Skill,
    chat,
    from_link,
    strike,
    throw,
    to_link,
)
from pyrules.core.work import finish
from pyrules.page.damage import op_damage
from pyrules.page.fights import op_fight, op_saved_fighters
from pyrules.records.kinds.cast import character_from
from pyrules.records.kinds.fight_view import fight_view_json
from pyrules.records.kinds.throw import throw_json
from pyrules.scene.stored_form import read, write
from tests.samples import LINK_SAMPLES


@pytest.mark.parametrize("typed", ["d66", "D66", "1d66", "W66", "1 d 66", "Loot (d66)"])
def test_every_spelling_is_tens_and_units(typed):
    thrown = throw(typed, faces="35")
    assert str(thrown) == "Total 35. d66 is two d6s: 3 for the tens and 5 for the units."
    assert from_link(to_link(thrown)) == throw(thrown.dice, faces=[3, 5]) == thrown
    assert [die["sides"] for die in throw_json(thrown)["tray"]["groups"][0]["dice"]] == [6, 6]


def test_it_gives_each_of_the_36_results_and_no_other():
    rng = Random(1)
    totals = {chat.roll("d66 # loot", rng=rng).total for _ in range(500)}
    assert totals == {10 * tens + units for tens in range(1, 7) for units in range(1, 7)}


@pytest.mark.parametrize("faces", ["40", "17", "3", "355"])
def test_real_dice_must_be_two_d6s(faces):
    with pytest.raises(RulesError, match="faces"):
        throw("d66", faces=faces)


@pytest.mark.parametrize("typed", ["2d66", "d66+1", "1d6+d66", "d666"])
def test_more_than_a_d66_is_refused(typed):
    with pytest.raises(RulesError, match=r"d66 alone|out of range"):
        throw(typed)


HIT = HighRoll().resolve(2, 1, "53", "2")
HIGH_ROLL = {"key": "high-roll", "options": {}}
OGRE = {
    "name": "Ogre",
    "skills": [{"name": "Club", "game": "high-roll", "value": "4d", "damage": "1d66"}],
}


def fight_on_the_page(damage):
    fighter = {"name": "", "attack": "2d", "defense": "1d", "health": 3, "damage": damage}
    return finish(op_fight(HIGH_ROLL, fighter, fighter))


@pytest.mark.parametrize("typed", ["d66", "1d66", "2d66+1"])
@pytest.mark.parametrize(
    "door",
    [
        lambda damage: Character("Ogre", (Skill("Club", "high-roll", "4d", damage),)),
        lambda damage: Fighter("4d", "3d", 9, damage),
        lambda damage: strike(HIT, damage),
        fight_on_the_page,
    ],
)
def test_it_is_no_damage(door, typed):
    with pytest.raises(RulesError, match="for tables"):
        door(typed)


def test_a_stored_character_keeps_the_one_die_through_a_link_a_scene_and_a_roll():
    (ogre,) = from_link(to_link(Cast((replace(character_from(OGRE), health=100),)))).characters
    scene = read(
        json.loads(json.dumps(write(Scene(HighRoll(), [ogre], [replace(ogre, name="Twin")]))))
    )
    rng = Random(1)
    while not any(attack.thrown for attack in scene.attacks):
        scene = read(json.loads(json.dumps(write(scene.play_round(rng)))))
    assert {attack.thrown.sides for attack in scene.attacks if attack.thrown} == {(66,)}
    assert strike(HIT, ogre.skills[0].damage, faces=[40]).dealt == 40
    assert from_link(op_damage(to_link(HIT), "1d66", "40", 0)["record"]["link"]).dealt == 40


def test_the_fight_form_says_what_a_stored_die_means():
    (saved,) = op_saved_fighters(HIGH_ROLL, [OGRE])
    told = fight_on_the_page(saved["damage"])
    assert told["aside"] == "Here a d66 is one die of 66 sides."
    view = from_link(told["shared"]["link"])
    assert view.first.damage == "1d66"
    assert fight_view_json(view)["fighters"][0]["damage"] == saved["damage"] == "1d66 (66 sides)"
    assert fight_on_the_page("1d")["aside"] == ""


def test_an_old_link_keeps_its_one_die_and_says_so():
    (link,) = (each["link"] for each in LINK_SAMPLES if each["link"].startswith("p2.1d66."))
    assert to_link(from_link(link)) == link
    assert str(from_link(link)) == "Total 40. 1d66 shows 40. Here a d66 is one die of 66 sides."
