"""The rolls that History keeps for a scene, and for its copies."""

from hashlib import sha256
from random import Random

import pytest

from pyrules.scene.stored_form import read, write
from tests.rules.page.test_requests import ask
from tests.rules.scene.random_scenes import ambush

ONE_ROUND = ambush().play_round(Random(1))
TWO_ROUNDS = ONE_ROUND.play_round(Random(2))


def change(scene, command, scene_id="a", copies=()):
    asked = {"id": scene_id, "stored": write(scene), "saved": [], "covered": False}
    stored = [write(copy) for copy in copies]
    return ask("change_scene", {"scene": asked, "command": command, "copies": stored})["value"]


def rolls_of(*copies):
    return ask("scene_rolls", {"id": "a", "copies": [write(copy) for copy in copies]})["value"]


def ids_from_1755a2d(scene_id):
    lines = [line for line in TWO_ROUNDS.state.lines if line.round == 2]
    texts = [f"{scene_id} {line.place} {line.event.dice.link}" for line in lines]
    return {sha256(text.encode()).hexdigest()[:20] for text in texts}


@pytest.mark.parametrize("rolled_in", ["a", "a 2", "a 3"])
def test_undo_in_a_copy_drops_a_round_wherever_it_was_rolled(rolled_in):
    undone = change(TWO_ROUNDS, {"do": "undo"}, "a 2", [ONE_ROUND])
    assert set(undone["dropped"]) >= ids_from_1755a2d(rolled_in) != set()


def test_a_roll_stays_while_another_copy_holds_it():
    assert change(TWO_ROUNDS, {"do": "undo"}, "a 2", [TWO_ROUNDS])["dropped"] == []
    assert rolls_of(TWO_ROUNDS.undo(), TWO_ROUNDS)["dropped"] == []
    assert set(rolls_of(TWO_ROUNDS.undo(), ONE_ROUND)["dropped"]) >= ids_from_1755a2d("a")


@pytest.mark.parametrize("seed", range(4))
def test_following_each_command_leaves_history_with_just_the_rolls_that_are_held(seed):
    rng, scene, history = Random(seed), ambush(), {}
    for _ in range(25):
        commands = [{"do": "check", "who": "Mira", "skill": "", "against": 1}]
        commands += [{"do": "take_back", "line": line} for line in list(scene.lines)[:2]]
        possible = {"play_round": not scene.is_over, "undo": scene.log.steps}
        possible["redo"] = scene.log.undone
        commands += [{"do": name} for name in possible if possible[name]]
        changed = change(scene, rng.choice(commands), "a 2")
        history = {key: row for key, row in history.items() if key not in changed["dropped"]}
        history |= {roll["id"]: roll["record"] for roll in changed["kept"]}
        scene = read(changed["stored"])
        held = {roll["ids"][0]: roll["record"] for roll in rolls_of(scene)["held"]}
        assert held.keys() == history.keys()
        assert all(row in (None, history[key]) for key, row in held.items())
