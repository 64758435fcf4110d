"""What holds at every moment of any evening."""

import json
from collections import Counter
from random import Random

import pytest

from pyrules import HighRoll, RulesError, Scene, recap
from pyrules.scene.logged_events import TurnTaken
from pyrules.scene.stored_form import read, write
from tests.rules.page.test_requests import ask
from tests.rules.scene.random_scenes import characters, evening
from tests.samples import SCENE_SAMPLE, in_todays_words

SEEDS = range(24)


def added_up(stored):
    """Health by each one's id, from the stored log alone."""
    events = [*stored["cast"], *(event for step in stored["log"] for event in step)]
    struck_out = {event["place"] for event in events if event["is"] == "tookback"}
    health, full = {}, {}
    for place, event in enumerate(events):
        if event["is"] == "joined":
            who = event["member"]["id"]
            health[who] = full[who] = event["member"]["full_health"]
        elif event["is"] == "left":
            del health[event["who"]]
        elif new := event.get("to", {}).get("full_health"):
            wounds, full[event["who"]] = full[event["who"]] - health[event["who"]], new
            health[event["who"]] = health[event["who"]] and max(new - wounds, 0)
        elif "amount" in event and place not in struck_out:
            who, change = event["target"], event["amount"] * (-1 if event["is"] == "struck" else 1)
            health[who] = sorted([0, health[who] + change, full[who]])[1]
    return health


def seen(scene):
    return dict(scene.health), dict(scene.targets), dict(scene.lines), scene.turns, scene.due


@pytest.mark.parametrize("seed", SEEDS)
def test_health_is_the_logs_sum_and_a_stored_scene_reads_back_equal(seed):
    for scene in evening(seed):
        stored = json.loads(json.dumps(write(scene)))
        assert added_up(stored) == scene.state.health
        assert len({name.casefold() for name in scene.turns}) == len(scene.turns)
    again = read(stored)
    assert (again, seen(again), write(again)) == (scene, seen(scene), stored)
    assert recap(again) == recap(scene)


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_then_redo_changes_nothing(seed):
    for scene in evening(seed):
        if scene.log.steps:
            again = scene.undo().redo()
            assert (again, again.state) == (scene, scene.state)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_standing_character_acts_once_a_round_at_most_and_never_on_an_ally(seed):
    for scene in evening(seed):
        for name in scene.party:
            is_healer = scene.state.member_named(name).order.action == "heal"
            assert scene.targets[name] in (*(scene.party if is_healer else scene.foes), None)
    turns = Counter(
        (line.round, line.who) for line in scene.state.lines if isinstance(line.event, TurnTaken)
    )
    assert set(turns.values()) <= {1}


@pytest.mark.parametrize("seed", range(6))
def test_the_page_can_draw_every_moment_and_a_cover_hides_every_figure(seed):
    for scene in evening(seed, 40):
        asked = {"id": "a", "stored": write(scene), "saved": [], "covered": True}
        board = ask("board", {"scene": asked})["value"]
        assert {row["health"] for row in board["foes"]} <= {None}
        assert not any(line["link"] or line["dice"] for line in board["latest"]["lines"])
        board = ask("board", {"scene": {**asked, "covered": False}})["value"]
        assert {it["name"]: it["health"] for it in board["party"] + board["foes"]} == scene.health


@pytest.mark.exhaustive
def test_many_scenes_end_as_the_exact_odds_say():
    """The party wins 56.15% of these, in 4.354 rounds. The bounds are four standard errors."""
    cast = characters("Hero: Melee 4, Defense 3, hp 12\nFoe x2: Melee 3, Defense 2, hp 6")
    rng, ends = Random(1), []
    for _ in range(1000):
        scene = Scene(HighRoll(), cast[:1], cast[1:])
        while not scene.winner:
            scene = scene.play_round(rng)
        ends.append(scene)
    assert sum(it.winner == "party" for it in ends) / 1000 == pytest.approx(0.5615, abs=0.063)
    assert sum(it.round for it in ends) / 1000 == pytest.approx(4.354, abs=0.22)


def test_the_frozen_scene_still_opens():
    scene = read(SCENE_SAMPLE["stored"])
    health, lines = SCENE_SAMPLE["holds"]
    assert (dict(scene.health), list(scene.lines.values())) == (health, in_todays_words(lines))
    assert write(scene) == SCENE_SAMPLE["stored"]


def places_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places_in(value[key], (*path, key))


def test_a_damaged_scene_is_refused_or_can_be_played():
    rng = Random(1)
    for *path, last in places_in(SCENE_SAMPLE["stored"]):
        holder = stored = json.loads(json.dumps(SCENE_SAMPLE["stored"]))
        for key in path:
            holder = holder[key]
        holder[last] = rng.choice([None, "", "x", "1", -1, 10**6, [], {}, [[]], True])
        reply = ask("readable_scene", {"stored": stored})
        if "value" in reply:
            asked = {"scene": {"id": "a", "stored": reply["value"], "saved": [], "covered": False}}
            assert "value" in ask("board", asked) and "value" in ask("recap", asked), (path, last)
            ask("change_scene", {**asked, "command": {"do": "enter", "faces": None}})
    with pytest.raises(RulesError, match="newer version"):
        read({**SCENE_SAMPLE["stored"], "log": [[{"is": "teleported"}]]})
