"""Which skill attacks and which defends, for a character and in a stored scene."""

import json
from random import Random

import pytest

from pyrules import Character, HighRoll, Skill, Tales
from pyrules.characters.stances import attack_of, defense_of
from pyrules.page.character_form import op_typed_character
from pyrules.records.kinds.cast import skill_json
from pyrules.scene.stored_form import read, write
from tests.samples import FOLDER, in_todays_words

GAME = HighRoll()
SCENES = json.loads((FOLDER / "scenes-with-several-defenses.json").read_text("utf-8"))


def having(skills, game=GAME, **details):
    pairs = (skill.split() for skill in skills.split(", "))
    return Character("Mira", tuple(Skill(name, game.key, at) for name, at in pairs), **details)


@pytest.mark.parametrize(
    ("skills", "chosen", "attack", "defense"),
    [
        ("Mace 4d, Armor 1d, Dodge 5d", {}, "Mace", "Dodge"),
        ("Mace 4d, Armour 9d", {}, "Mace", None),
        ("Armor 2d, Stealth 3d", {}, "Stealth", None),
        ("Dodge 2d, Parry 4d, Mace 1d", {}, "Mace", "Parry"),
        ("Dodge 4d, Parry 4d+1, Block 4d+1", {}, "Dodge", "Parry"),
        ("Mace 4d, Dodge 2d, Parry 4d", {"defense": "Dodge"}, "Mace", "Dodge"),
        ("Esquive 5d, Masse 4d", {"defense": "Esquive"}, "Masse", "Esquive"),
        ("Mace 4d, Healing 2d", {"attack": "healing"}, "Healing", None),
        ("Mace 4d, Dodge 2d", {"attack": "Gone", "defense": "Gone"}, "Mace", "Dodge"),
    ],
)
def test_the_chosen_skill_serves_or_else_the_likeliest(skills, chosen, attack, defense):
    character = having(skills, **chosen)
    defends = defense_of(character, GAME)
    assert (attack_of(character, GAME).name, defends and defends.name) == (attack, defense)


def test_ranks_are_compared_by_their_force():
    assert defense_of(having("Dodge weak, Parry strong", Tales()), Tales()).name == "Parry"


def test_the_sheet_is_told_what_would_serve_with_no_choice():
    skills = list(map(skill_json, having("Mace 4d, Bow 3d").skills))
    usual = op_typed_character({"name": "Mira", "skills": skills, "attack": "Bow"}, [], {})["usual"]
    assert usual == {"attack": ["Mace"], "defense": ["Bow"]}


@pytest.mark.parametrize("sample", SCENES)
def test_a_scene_paused_under_the_first_defense_keeps_its_past_and_plays_on(sample):
    scene, lines = read(sample["stored"]), in_todays_words(sample["lines"])
    assert (list(scene.lines.values()), scene.health) == (lines, sample["health"])
    assert write(scene) == sample["stored"]
    assert scene.due
    while scene.due:
        scene = scene.enter(None, Random(1))
    assert list(scene.lines.values())[: len(lines)] == lines
    assert len(scene.lines) > len(lines)
