"""The table that previews a cast, and the corrections that are typed in it."""

from random import Random

import pytest

from pyrules import HighRoll, Tales, read_cast
from pyrules.characters.cells import cells_of
from pyrules.characters.notes.sheets import Row
from pyrules.page.cast_preview import op_read_cast
from pyrules.page.casts import op_cast_texts
from pyrules.records.kinds.cast import cast_json, character_from
from pyrules.records.page_json.contests import game_json
from tests.sample_fight import PARTIES

FIGURES = ("attack", "defense", "health", "armour", "damage", "skills")
MIRA = "Mira: Sword 4 (damage 2d), Sneak 3, Dodge 2, HP 9"
HIGH_ROLL = HighRoll()


def preview(text, meanings=None, game=HIGH_ROLL, **typed):
    return op_read_cast(game_json(game), text, meanings or {}, {"1 mira": typed})


def figures(row):
    """A question mark follows whatever was assumed."""
    cells = [row["cells"][name] for name in FIGURES]
    return " | ".join(cell["text"] + ("?" if "assumed" in cell else "") for cell in cells)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (MIRA, "Sword 4d | Dodge 2d | 9 | 0 | 2d | Sneak 3d"),
        (
            "Ilse: Mace 4, Armor 1, Parry 2, Dodge 5",
            "Mace 4d | Dodge 5d | 10? | 1 | 1d? | Parry 2d",
        ),
        ("Bo: Gaffe 4, Esquive 2, HP 3", "Gaffe 4d? | Gaffe 4d? | 3 | 0 | 1d? | Esquive 2d"),
        ("Odo: Healing 4, HP 3", "0d? | 0d? | 3 | 0 | 1d? | Healing 4d"),
    ],
)
def test_a_row_shows_what_is_played_and_marks_what_is_assumed(text, shown):
    assert figures(preview(text)["rows"][0]) == shown


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ({"attack": "sneak"}, "Sneak 3d | Dodge 2d | 9 | 0 | 1d? | Sword 4d (damage 2d)"),
        ({"attack": "5d+1"}, "Sword 5d+1 | Dodge 2d | 9 | 0 | 2d | Sneak 3d"),
        (
            {"attack": "SWORD 6", "damage": "margin"},
            "Sword 6d | Dodge 2d | 9 | 0 | margin | Sneak 3d",
        ),
        ({"defense": "Shield 5"}, "Sword 4d | Shield 5d | 9 | 0 | 2d | Sneak 3d, Dodge 2d"),
        (
            {"defense": "Sword", "damage": ""},
            "Sword 4d | Sword 4d | 9 | 0 | 1d? | Sneak 3d, Dodge 2d",
        ),
        ({"health": "", "armour": " 2 "}, "Sword 4d | Dodge 2d | 10? | 2 | 2d | Sneak 3d"),
        (
            {"skills": "Hex 1, Jinx 2", "attack": "Jinx"},
            "Jinx 2d | Jinx 2d? | 9 | 0 | 1d? | Hex 1d",
        ),
    ],
)
def test_a_correction_changes_the_row_and_the_character_alike(typed, shown):
    found = preview(MIRA, **typed)
    assert figures(found["rows"][0]) == shown
    (saved,) = map(character_from, found["members"])
    cells = cells_of(Row(saved, 1, None, line=0), HIGH_ROLL)
    assert [cells[name].text for name in FIGURES] == shown.replace("?", "").split(" | ")


@pytest.mark.parametrize(
    ("cell", "text", "cause"),
    [
        ("name", " ", "missing"),
        ("name", "M" * 200, "Shorten"),
        ("count", "1000", "0 to 999"),
        ("team", "both", "not a team"),
        ("health", "1,000", "1 to 100"),
        ("armour", "-1", "0 to 99"),
        ("damage", "lots", "not damage"),
        ("attack", "999", "999"),
        ("attack", "Axe", "Axe"),
        ("defense", "Axe 1, Bow 2", "several"),
        ("skills", "Axe 1, HP 4", "own cell"),
        ("skills", "Axe 1, Bow lots", "Bow"),
    ],
)
def test_a_bad_correction_is_explained_and_nothing_can_be_saved(cell, text, cause):
    found = preview(MIRA, **{cell: text})
    assert cause in found["rows"][0]["cells"][cell]["problem"]
    assert figures(found["rows"][0]) == figures(preview(MIRA)["rows"][0])
    assert found["members"] == [] and "Mira" in found["problem"]


def test_corrections_follow_their_row_and_settle_its_doubts():
    text = "Mira: Gaffe 4, Esquive 2"
    assert len(preview(text)["doubts"]) == 2
    typed = {"name": "Rat", "count": "2", "team": "foes", "attack": "Esquive", "health": "3"}
    found = preview(f"Bo: Axe 1, HP 2\n{text}", **typed)
    assert [member["name"] for member in found["members"]] == ["Bo", "Rat 1", "Rat 2"]
    assert (found["sides"], found["doubts"]) == ([None, "foes", "foes"], [])
    assert [row["count"] for row in found["rows"]] == [1, 2]


def test_a_name_that_is_taken_is_marked():
    rows = preview(f"Bo: Axe 1\n{MIRA}", name="Bo")["rows"]
    assert "Bo 2" in rows[1]["cells"]["name"]["assumed"]


def test_too_many_are_still_shown_and_a_row_can_be_left_out():
    text = f"{MIRA}\nRat x40: Bite 1"
    assert len(preview(text)["rows"]) == 2 and "40" in preview(text)["problem"]
    assert len(preview(text, count="0")["members"]) == 40


def test_labels_are_listed_with_what_was_said_of_them():
    found = preview("Passeur : Gaffe 4, Esquive 2, PV 9", {"pv": "health", "esquive": "defense"})
    assert figures(found["rows"][0]) == "Gaffe 4d | Esquive 2d | 9 | 0 | 1d? | "
    assert {"key": "pv", "label": "PV", "meaning": "health"} in found["labels"]


@pytest.mark.parametrize("game", [HighRoll(), Tales()])
def test_retyping_any_cells_as_they_stand_changes_no_figure(game):
    text = f'{PARTIES[game.key]}\nBo: "Level 2 spells" 3, "Hack, slash" 2 (damage 2), Épée 1'
    before, rng = preview(text, game=game)["rows"], Random(1)
    for _ in range(20):
        typed = {
            row["key"]: {
                name: it["typed"] for name, it in row["cells"].items() if rng.random() < 0.5
            }
            for row in before
        }
        after = op_read_cast(game_json(game), text, {}, typed)
        assert not after["problem"]
        assert list(map(figures, after["rows"])) == list(map(figures, before))


def test_damage_follows_the_choice_of_an_attack_that_was_picked_by_its_place():
    text = "Mira: Chant 2, Gaffe 4, damage 2d, HP 5"
    assert figures(preview(text)["rows"][0]) == "Chant 2d? | Chant 2d? | 5 | 0 | 2d | Gaffe 4d"
    (member,) = preview(text, attack="Gaffe")["members"]
    mira = character_from(member)
    assert (mira.attack, [skill.damage for skill in mira.skills]) == ("Gaffe", ["", "2d"])


def test_naming_the_defense_settles_the_attack_if_no_other_skill_is_left():
    found = preview("Mira: Gaffe 4, Esquive 2, HP 5", defense="Esquive")
    assert figures(found["rows"][0]).startswith("Gaffe 4d | Esquive 2d") and not found["doubts"]


def test_a_shared_character_has_a_text_in_each_of_their_games():
    (orc,) = cast_json(read_cast('"Orc 3": Axe 1'))
    orc["skills"].append({"name": "Song", "game": "tales", "value": "strong"})
    texts = op_cast_texts([orc], ["foes"])
    (in_high_roll,) = read_cast(texts["high-roll"]).characters
    (in_tales,) = read_cast(texts["tales"], Tales()).characters
    assert [(it.name, [skill.name for skill in it.skills]) for it in (in_high_roll, in_tales)] == [
        ("Orc 3", ["Axe"]),
        ("Orc 3", ["Song"]),
    ]
