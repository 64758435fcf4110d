"""Undo and Redo, in and after a round that paused for real dice."""

from itertools import chain

import pytest

from pyrules import HighRoll, RulesError, Scene, read_cast
from pyrules.scene.stored_form import read, write

CAST = read_cast("Mira: Melee 2, health 9\nOrc: Melee 1, health 50").characters
START = Scene(HighRoll(), CAST[:1], CAST[1:]).wait("Orc").own_dice("Mira").own_dice("Orc")
PAUSED = START.play_round().enter("5 4")
EDITS = {
    "health": lambda scene: scene.adjust(["Mira", "Orc"], -2),
    "a fall": lambda scene: scene.adjust("Orc", -50),
    "a bonus": lambda scene: scene.add_bonus("Mira", 1),
    "an order": lambda scene: scene.wait("Mira"),
    "a check": lambda scene: scene.check("Mira", "", 1),
    "a newcomer": lambda scene: scene.reinforce("Orc"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_undo_takes_back_an_edit_alone_and_redo_brings_it_back(edit):
    edited = EDITS[edit](PAUSED)
    undone = read(write(read(write(edited)).undo()))
    assert (undone, undone.state) == (PAUSED, PAUSED.state)
    assert undone.redo() == edited


def test_throws_and_edits_go_back_in_the_order_made():
    edited = PAUSED.adjust("Mira", -1)
    assert edited.enter("1").retake() == edited
    assert edited.enter("1").retake().undo().retake().due == START.play_round().due


def test_a_round_that_is_over_goes_and_comes_back_whole_with_its_edits():
    over = PAUSED.adjust("Mira", -1).enter("1").enter("3")
    assert (over.undo(), over.undo().redo()) == (START, over)
    assert over.undo().redo().retake().retake().undo() == PAUSED


def as_1755a2d_stored(edited):
    stored = write(edited)
    stored["log"][-2:] = [list(chain(*stored["log"][-2:]))]
    return read(stored)


@pytest.mark.parametrize("edit", ["a fall", "a bonus", "an order", "a newcomer"])
def test_an_edit_that_1755a2d_stored_in_the_step_of_its_round_goes_alone_too(edit):
    edited = as_1755a2d_stored(EDITS[edit](PAUSED))
    assert edited.undo() == PAUSED
    with pytest.raises(RulesError, match="No real dice were just entered"):
        edited.retake()


def test_a_new_target_is_an_edit_only_if_the_gm_chose_it():
    start = START.reinforce("Orc").reinforce("Orc").attack("Mira", "Orc").adjust("Orc", -50)
    paused = start.play_round()
    assert paused.undo() == start
    assert as_1755a2d_stored(paused.attack("Mira", "Orc 3")).undo() == paused
