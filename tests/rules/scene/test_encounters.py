"""Prepared encounters: their scenes, their forecasts, and making them fair."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from pyrules import HighRoll, RulesError, forecast, read_cast
from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.core.work import finish
from pyrules.page.campaign.encounters import (
    op_adventure_forecast,
    op_encounter_forecast,
    op_encounter_make_fair,
    op_encounter_scene,
)
from pyrules.records.kinds.campaign_json import campaign_json, encounter_from, encounter_json
from pyrules.scene.encounters import encounter_scene
from pyrules.scene.stored_form import read, write
from tests.samples import FOLDER

MIRA, TOM, RAT, OGRE = read_cast(
    "Mira: Melee 4, HP 9/12\nTom: Axe 3, HP 8\nRat: Bite 2, HP 3\nOgre: Club 4, HP 12"
).characters
CAMPAIGN = Campaign(HighRoll(), {"m": MIRA, "t": TOM}, {"r": RAT, "o": OGRE})
PIT = Encounter("Pit", {"r": 2, "o": 1})


def asked(encounter=PIT, campaign=CAMPAIGN):
    return campaign_json(campaign), encounter_json("e", encounter)


def test_the_party_comes_as_it_stands_and_only_copies_are_numbered():
    scene = encounter_scene(replace(CAMPAIGN, away=("t",)), PIT)
    assert (scene.name, dict(scene.health)) == (
        "Pit",
        {"Mira": 9, "Rat 1": 3, "Rat 2": 3, "Ogre": 12},
    )
    assert [member.source for member in scene.state.members.values()] == ["m", "r", "r", "o"]
    assert not scene.log.steps
    assert scene.following(CAMPAIGN.party | CAMPAIGN.bestiary).log == scene.log


def test_reinforcements_have_the_bonuses_of_the_encounter():
    scene = encounter_scene(CAMPAIGN, replace(PIT, attack_bonus=2, defense_bonus=1, health_bonus=2))
    scene = scene.reinforce("Rat 1").join([RAT], "foes")
    rats = [it for it in scene.state.team("foes") if it.name.startswith("Rat")]
    figures = [(it.full_health, it.side_for(scene.game, "attack").level) for it in rats]
    assert figures == [(5, 4)] * 4


@pytest.mark.parametrize(
    ("encounter", "changes", "words"),
    [
        (Encounter("Pit", {"gone": 1}), {}, "bestiary no longer has"),
        (Encounter("Pit", {"r": 39}), {}, "41 characters"),
        (PIT, {"party": {}}, "nobody in the party"),
        (PIT, {"away": ("m", "t")}, "sitting out"),
        (PIT, {"party": {"m": replace(MIRA, wounds=12)}}, "is down"),
    ],
)
def test_one_that_cannot_be_played_says_why(encounter, changes, words):
    campaign, stored = asked(encounter, replace(CAMPAIGN, **changes))
    found = finish(op_encounter_forecast(campaign, stored))
    assert found["forecast"] is None and words in found["obstacle"]
    assert words in finish(op_adventure_forecast(campaign, [stored]))["headline"]["text"]
    with pytest.raises(RulesError, match=words):
        op_encounter_scene(campaign, stored)


@pytest.mark.parametrize(
    ("encounter", "wanted"),
    [(PIT, "easy"), (Encounter("Pit", {"r": 2}, health_bonus=-5), "even")],
)
def test_each_fair_change_gives_an_encounter_with_the_chance_that_it_says(encounter, wanted):
    changes = finish(op_encounter_make_fair(*asked(encounter), wanted))
    assert changes[0]["difficulty"] == wanted
    for change in changes:
        scene = encounter_scene(CAMPAIGN, encounter_from(change["encounter"], {}))
        assert float(forecast(scene).party_wins) == change["partyWins"]["share"]


def test_bonuses_are_put_in_words():
    stored = asked(replace(PIT, attack_bonus=1, defense_bonus=1, health_bonus=-2))
    said = "Each foe has 1 die more in attack and defense, and 2 less health"
    assert finish(op_encounter_forecast(*stored))["bonuses"] == said


def test_an_adventure_says_where_the_party_is_likeliest_to_fall():
    fights = {"a": Encounter("Cellar", {"r": 1}), "b": Encounter("Inn"), "c": PIT}
    stored = [encounter_json(key, each) for key, each in fights.items()]
    found = finish(op_adventure_forecast(campaign_json(CAMPAIGN), stored))
    whole = forecast(encounter_scene(CAMPAIGN, fights["a"]), then=[encounter_scene(CAMPAIGN, PIT)])
    assert found["fall"]["text"] == f"It is likeliest to fall at Pit ({whole.stops[1]:.0%})"
    assert found["partyWins"]["share"] == whole.party_wins and "both" in found["headline"]["text"]
    assert not any(map(str.isdigit, found["headline"]["words"]))


@pytest.mark.parametrize("place", [0, 1])
def test_an_encounter_that_is_under_way_counts_from_where_its_scene_stands(place):
    def through(pit, scenes=()):
        stored = [encounter_json("rat", Encounter("Rat", {"r": 1}))]
        stored.insert(place, encounter_json("pit", pit))
        found = finish(op_adventure_forecast(campaign_json(CAMPAIGN), stored, list(scenes)))
        return found["partyWins"]["share"]

    scene = encounter_scene(CAMPAIGN, PIT).adjust("Ogre", -12)
    begun = {"id": "s", "stored": write(scene), "saved": [], "covered": False}
    found = through(replace(PIT, scene="s"), [begun])
    assert found == pytest.approx(through(Encounter("Pit", {"r": 2})), abs=0.03)
    assert found > through(PIT) + 0.2


@pytest.mark.parametrize("bonus", [-2, 4, -15, 95])
def test_a_health_bonus_stays_on_top_of_each_edit_to_the_kind(bonus):
    scene = encounter_scene(CAMPAIGN, replace(PIT, health_bonus=bonus))
    for health in (20, 1, 5, 100, 12):
        scene = read(write(scene.following({"o": replace(OGRE, health=health)})))
        assert scene.health["Ogre"] == min(max(health + bonus, 1), 100)


def test_only_a_health_that_a_limit_holds_needs_version_8():
    frozen = json.loads((FOLDER / "scene-v8-health-at-a-limit.json").read_text("utf-8"))
    assert write(encounter_scene(CAMPAIGN, replace(PIT, health_bonus=-5))) == frozen
    assert read(frozen).following({"r": replace(RAT, health=9)}).health["Rat 1"] == 4
    assert (
        frozen["v"]
        == 8
        > write(encounter_scene(CAMPAIGN, replace(PIT, health_bonus=-2))).get("v", 4)
    )


def test_more_health_counts_from_what_the_foes_have_and_not_from_below_1():
    rats = Encounter("Pit", {"r": 4}, health_bonus=-30)
    (health,) = (
        it for it in finish(op_encounter_make_fair(*asked(rats), "fair")) if it["lever"] == "health"
    )
    scene = encounter_scene(CAMPAIGN, encounter_from(health["encounter"], {}))
    assert health["text"] == f"{scene.health['Rat 1'] - 1} more health for each foe"


def test_the_party_takes_its_turns_in_the_order_in_which_they_were_added():
    campaign, stored = asked(campaign=replace(CAMPAIGN, party={"t": TOM, "m": MIRA}))
    assert read(op_encounter_scene(campaign, stored)).turns[:2] == ("Tom", "Mira")
    campaign["characters"].reverse()
    assert read(op_encounter_scene(campaign, stored)).turns[:2] == ("Mira", "Tom")


def test_python_exits_quietly_with_a_forecast_unfinished():
    campaign, stored = asked()
    request = {
        "op": "adventure_forecast",
        "args": {"campaign": campaign, "encounters": [stored] * 500},
    }
    # Modules that are still held at the end have their names emptied before they go.
    program = """
import sys
from pyrules.page import handle
print(handle(input()))
sys.held = list(sys.modules.values())
"""
    command = [sys.executable, "-c", program]
    ran = subprocess.run(
        command, input=json.dumps(request), capture_output=True, text=True, check=True
    )
    assert ("job" in json.loads(ran.stdout), ran.stderr) == (True, "")
