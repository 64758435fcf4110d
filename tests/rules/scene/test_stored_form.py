"""Reading and writing a stored scene."""

from random import Random

import pytest

from pyrules import HighRoll, RulesError, Scene, read_cast, throw, to_link
from pyrules.page.table.open_scene import opened
from pyrules.scene.stored_form import read, write
from tests.rules.scene.random_scenes import ambush, evening


@pytest.mark.parametrize("event", ["checked", "healed", "struck"])
def test_a_link_of_the_wrong_kind_is_refused_when_its_line_is_read(event):
    mira, goblin = read_cast("Mira: Heal 3, health 12\nGoblin: Melee 2").characters
    scene = Scene(HighRoll(), [mira], [goblin]).adjust("Mira", -3).heal("Mira", "Mira", 1)
    stored = write(scene.check("Mira", "", 1, Random(1)).play_round(Random(1)))
    (damaged,) = (found for step in stored["log"] for found in step if found["is"] == event)
    damaged["dice"] = to_link(throw("1d", Random(1)))
    with pytest.raises(RulesError, match="another kind of link"):
        dict(read(stored).lines)


@pytest.mark.parametrize("seed", range(4))
def test_writing_on_from_the_last_scene_gives_what_writing_afresh_does(seed):
    before = None
    for scene in evening(seed, 30):
        before = scene, write(scene, before)
        assert before[1] == write(scene)


def test_an_undone_step_keeps_its_version_until_it_can_no_longer_be_redone():
    spent = ambush().add_bonus("Mira", 1).check("Mira", "", 1, Random(1))
    before, versions = (spent, write(spent)), []
    for scene in (undone := spent.undo(), undone.wait("Mira")):
        before = scene, write(scene, before)
        versions.append(before[1].get("v"))
    assert versions == [5, None]


def test_a_scene_is_not_read_again_because_the_page_raised_its_version():
    stored = write(ambush().add_bonus("Mira", 1).check("Mira", "", 1, Random(1)))
    assert opened({**stored, "v": 7}) is opened({**stored, "v": 7})
