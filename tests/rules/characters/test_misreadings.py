"""A line is read as it was meant, or doubted: never read as something else."""

import pytest

from pyrules import HighRoll, RulesError, Tales, read_cast, throw


def skills_in(sheet):
    skills = read_cast(f"Goblin: {sheet}").characters[0].skills
    return [(skill.name, skill.value, skill.damage) for skill in skills]


@pytest.mark.parametrize("typed", ["2d6 (7)", "1d8 (4)", "2d+1 (8)"])
def test_a_number_in_brackets_is_not_joined_to_the_dice(typed):
    with pytest.raises(RulesError):
        throw(typed)


@pytest.mark.parametrize(
    ("game", "sheet"),
    [
        (HighRoll(), "Melee 3 Defense 2 health 6 damage 1d"),
        (HighRoll(), "Melee 3, Defense 2 health 6"),
        (HighRoll(), "Melee 3; Orc: Melee 4"),
        (HighRoll(), "Melee 3 (1d6)"),
        (HighRoll(), "Melee 3 (2d6)"),
        (HighRoll(), "Melee 4 (1d6+1)"),
        (HighRoll(), "Sword dmg 1d6"),
        (Tales(), "Melee average Defense weak"),
    ],
)
def test_entries_that_run_together_are_doubted(game, sheet):
    assert any("Line 1" in doubt for doubt in read_cast(f"Goblin: hp 3, {sheet}", game).doubts)


def test_each_of_several_damages_goes_to_the_attack_before_it():
    read = skills_in("Stealth 2, Sword 3, damage 1d, Bow 2, damage 2d")
    assert read == [("Stealth", "2d", ""), ("Sword", "3d", "1d"), ("Bow", "2d", "2d")]


@pytest.mark.parametrize("defense", ["Def.", "Dodge/Parry"])
def test_damage_passes_over_a_defense(defense):
    read = skills_in(f"{defense} 2, Melee 3, dmg. 1d")
    assert read == [(defense, "2d", ""), ("Melee", "3d", "1d")]


def test_a_spaced_dash_is_no_part_of_a_name():
    assert skills_in("Melee – 3, Defense - 2") == skills_in("Melee 3, Defense 2")


@pytest.mark.parametrize("health", ["max HP 6", "Health points 6"])
def test_longer_labels_for_health(health):
    assert read_cast(f"Goblin: {health}") == read_cast("Goblin: health 6")


@pytest.mark.parametrize("heading", ["Goblin 5x", "Goblin (5x)", "Goblin [x5]", "*Goblin x5*"])
def test_other_ways_to_write_a_count(heading):
    assert read_cast(f"{heading}: Melee 3") == read_cast("Goblin x5: Melee 3")


MIRA = "## Mira\nSword 4\nhp 12\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{MIRA}Borin: Axe 3",
        f"{MIRA}\nBorin: Swim 2, Maps 1",
        f"{MIRA}### Borin\nAxe 3",
        f"{MIRA}- Borin\n  - Axe 3",
        "## Mira\nSword 4\nBorin: Swim 3, hp 9",
        "## Mira\nSword 4\nBorin: Axe 3\nhp 9",
        "Name: Mira\nSword 4\nhp 3\nBorin: Axe 3",
        "Mira\n  Sword 4\n  hp 3\n  Borin: Axe 3",
    ],
)
def test_a_second_person_under_a_heading_is_doubted_and_one_answer_parts_them(text):
    (doubt,) = read_cast(text).doubts
    assert doubt.endswith("“Borin” is read as part of Mira.")
    parted = read_cast(text, meanings={"Borin": "character"}).characters
    assert [each.name for each in parted] == ["Mira", "Borin"]
    assert not read_cast(text, meanings={"Borin": "section"}).doubts


@pytest.mark.parametrize("label", ["Talents", "GEAR", "Main weapon", "Combat Skills", "Weapon"])
def test_a_section_under_a_heading_is_not_doubted(label):
    cast = read_cast(f"{MIRA}{label}: Sling 3")
    assert (len(cast.characters), cast.doubts) == (1, ())


@pytest.mark.parametrize("name", ["The Weapon", "Living Weapon", "Master of Weapons"])
def test_a_name_that_only_ends_like_a_section_is_a_name(name):
    cast = read_cast(f"Mira: Sword 4, hp 12\n{name}: Fist 3")
    assert [each.name for each in cast.characters] == ["Mira", name]
    assert read_cast(f"{MIRA}{name}: Fist 3").doubts == (
        f"Line 4: “{name}” is read as part of Mira.",
    )


@pytest.mark.parametrize(
    ("several", "one"),
    [
        ("cyclops", "Cyclops"),
        ("cyclopes", "Cyclops"),
        ("triceratops", "Triceratops"),
        ("heroes", "Hero"),
        ("foes", "Foe"),
        ("harpies", "Harpy"),
        ("bullies", "Bully"),
        ("zombies", "Zombie"),
        ("valkyries", "Valkyrie"),
    ],
)
def test_each_of_several_gets_the_singular(several, one):
    cast = read_cast(f"2 {several}: Club 3, hp 3")
    assert (cast.characters[0].name, cast.doubts) == (f"{one} 1", ())


@pytest.mark.parametrize("several", ["mantis", "chaos", "octopuses", "yetis of the pass"])
def test_an_ending_that_may_be_no_plural_is_doubted(several):
    (doubt,) = read_cast(f"2 {several}: Club 3, hp 3").doubts
    assert f"Each of “2 {several}” is named" in doubt
    assert not read_cast(f"{several} x2: Club 3, hp 3").doubts
