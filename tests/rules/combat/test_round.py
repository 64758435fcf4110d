"""A scene's round, as a record to share."""

from random import Random

import pytest

from pyrules import HighRoll, Round, RulesError, Scene, from_link, read_cast, to_link
from pyrules.cli import main
from tests.rules.page.test_requests import ask
from tests.rules.scene.random_scenes import evening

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
        "Bo misses Goblin",
        "Goblin misses Mira",
        "Ambush, round 2",
        "Mira misses Goblin",
        "Bo hits Goblin by 4: 4 damage, and down",
    ]
    assert dict(scene.health) == {"Mira": 9, "Bo": 5, "Goblin": 0}
    assert from_link(to_link(first)) == first
    assert from_link(to_link(first.attacks[0])) == first.attacks[0]


def test_attacks_of_two_rounds_or_of_none_are_refused():
    for attacks in (ambush().attacks, ()):
        with pytest.raises(RulesError, match="are not a round"):
            Round(attacks)


def every_kind_of_line():
    odo, orc = read_cast("Odo: Heal 2, health 9\nOrc: Melee 1, damage 2").characters
    scene = Scene(HighRoll(), [odo], [orc], "Ambush").adjust("Odo", -1).heal("Odo", "Odo", 1)
    scene = scene.reinforce("Orc").wait("Orc 2").own_dice("Odo").own_dice("Orc").play_round()
    for faces in ("6 6 1", "5", "4", "2"):
        scene = scene.enter(faces, Random(1))
    scene = scene.under(HighRoll(ties="actor")).rename("The ford")
    scene = scene.check("Odo", "Heal", ("Orc", "Melee"), faces="53", their_faces="2")
    return scene.adjust(["Odo", "Orc"], 6)


def test_a_shared_round_has_every_line_and_says_what_health_was_really_given():
    scene = every_kind_of_line()
    told = [
        "Odo heals Odo: 1 health, now 9",
        "Orc hits Odo by 3: 2 damage, 7 left",
        "Orc 2 waits",
        "Odo tries Heal against Orc's Melee: succeeds by 3",
        "Odo gains 2 health, now 9",
        "Orc gains no health, as none was missing",
    ]
    link = to_link(scene.shared_round(1))
    assert str(from_link(link)).splitlines() == ["The ford, round 1", *told]
    assert list(scene.lines.values())[1:] == told
    assert [line["text"] for line in ask("open", {"link": link})["value"]["lines"]] == told


def test_a_round_needs_no_attack_and_one_of_attacks_alone_keeps_its_link():
    before = from_link(to_link(every_kind_of_line().shared_round(0)))
    assert str(before) == "The ford, before round 1\nOdo loses 1 health, 8 left"
    assert ambush().shared_round(1) == Round(ambush().attacks[:3])
    assert to_link(ambush().shared_round(1)).startswith("u1.")
    with pytest.raises(RulesError, match="no lines"):
        ambush().shared_round(3)


def test_the_command_line_prints_every_line(capsys):
    played = every_kind_of_line().shared_round(1)
    main(["link", to_link(played)])
    assert str(played) in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(12))
def test_any_round_reads_from_its_link_as_it_does_in_the_log(seed):
    *_, scene = evening(seed)
    for number in {line.round for line in scene.state.lines}:
        told = [line.sentence() for line in scene.state.lines if line.round == number]
        assert list(map(str, from_link(to_link(scene.shared_round(number))).lines)) == told
