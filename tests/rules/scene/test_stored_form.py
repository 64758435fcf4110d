"""A stored scene that has been damaged."""

from random import Random

import pytest

from pyrules import HighRoll, RulesError, Scene, read_cast, throw, to_link
from pyrules.scene.stored_form import read, write


@pytest.mark.parametrize("event", ["checked", "healed", "struck"])
def test_a_link_of_the_wrong_kind_is_refused_when_its_line_is_read(event):
    mira, goblin = read_cast("Mira: Heal 3, health 12\nGoblin: Melee 2").characters
    scene = Scene(HighRoll(), [mira], [goblin]).adjust("Mira", -3).heal("Mira", "Mira", 1)
    stored = write(scene.check("Mira", "", 1, Random(1)).play_round(Random(1)))
    (damaged,) = (found for step in stored["log"] for found in step if found["is"] == event)
    damaged["dice"] = to_link(throw("1d", Random(1)))
    with pytest.raises(RulesError, match="another kind of link"):
        dict(read(stored).lines)
