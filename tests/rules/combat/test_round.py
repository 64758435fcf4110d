"""A scene's round, as a record to share."""

import pytest

from pyrules import HighRoll, Round, RulesError, Scene, from_link, read_cast, to_link

CAST = """Mira: Melee 2, Defense 1, health 9, damage 1d
Bo: Melee 1, health 5, damage margin
Goblin: Melee 1, health 6, damage 2"""


def ambush():
    """Everyone throws real dice. The goblin falls in the second round, before its turn."""
    mira, bo, goblin = read_cast(CAST).characters
    scene = Scene(HighRoll(), [mira, bo], [goblin], "Ambush")
    for name in scene.turns:
        scene = scene.own_dice(name)
    for throws in (["53", "2", "4", "1", "3", "1", "3"], ["11", "2", "5", "1"]):
        scene = scene.play_round()
        for faces in throws:
            scene = scene.enter(faces)
    return scene


def test_a_round_goes_in_order_and_the_fallen_stop():
    scene = ambush()
    first, second = Round(scene.attacks[:3]), Round(scene.attacks[3:])
    assert f"{first}\n{second}".splitlines() == [
        "Ambush, round 1",
        "Mira hits Goblin by 3: 4 damage, 2 left",
        "Goblin fends off Bo",
        "Mira fends off Goblin",
        "Ambush, round 2",
        "Goblin fends off Mira",
        "Bo hits Goblin by 4: 4 damage, and out",
    ]
    assert dict(scene.health) == {"Mira": 9, "Bo": 5, "Goblin": 0}
    assert from_link(to_link(first)) == first
    assert from_link(to_link(first.attacks[0])) == first.attacks[0]


def test_attacks_of_two_rounds_or_of_none_are_refused():
    for attacks in (ambush().attacks, ()):
        with pytest.raises(RulesError, match="are not a round"):
            Round(attacks)
