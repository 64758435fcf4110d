"""Characters from before campaigns find their place in the first one."""

import json
from random import Random

import pytest

from pyrules import from_link, read_cast
from pyrules.records.kinds.cast import cast_json
from tests.rules.page.test_requests import ask
from tests.samples import FOLDER

GAME = {"key": "high-roll", "options": {}}
CAST = "Tom: Axe 3, hp 11\nMira: Bow 3, hp 12\nGoblin x4: Club 2, hp 6\nOgre: Club 5, hp 20"


def old_cast():
    return [{**each, "id": each["name"]} for each in cast_json(read_cast(CAST))]


def tidied(saved, picked=None, scenes=(), open_scene=""):
    asked = {"saved": saved, "picked": picked or {}, "scenes": list(scenes)}
    return ask("tidy_old_data", asked | {"open_scene": open_scene, "place": 0})["value"]


def board(stored, saved):
    scene = {"id": "", "stored": stored, "saved": saved, "covered": False}
    return ask("board", {"scene": scene})["value"]


def saved_after(edits):
    merged = edits["merged"]
    return [
        {**each, "mergedFrom": [gone for gone in merged if merged[gone] == each["id"]]}
        for each in edits["characters"]
    ]


def scene(key, toms_wounds=0):
    recruits = [{"id": each.pop("id"), "character": each} for each in old_cast()]
    asked = {"game": GAME, "name": key, "party": recruits[:2], "foes": recruits[2:]}
    stored = ask("new_scene", asked)["value"]
    if toms_wounds:
        command = {"do": "adjust", "who": ["Tom"], "amount": -toms_wounds}
        opened = {"id": key, "stored": stored, "saved": [], "covered": False}
        stored = ask("change_scene", {"scene": opened, "command": command})["value"]["stored"]
    return {"id": key, "stored": stored}


def test_like_copies_fold_into_one_foe_and_an_edited_one_stays():
    saved = old_cast()
    saved[4]["health"] = 9
    edits = tidied(saved, {"Ogre": "foes", "Mira": "out"})
    placed = {each["name"]: (each["team"], each.get("isAway")) for each in edits["characters"]}
    foes = dict.fromkeys(["Goblin", "Goblin 3", "Ogre"], ("foes", None))
    assert placed == {"Tom": ("party", None), "Mira": ("party", True), **foes}
    assert edits["merged"] == {"Goblin 2": "Goblin 1", "Goblin 4": "Goblin 1"}
    counts = {foe["kind"]: foe["count"] for foe in edits["encounters"][0]["foes"]}
    assert counts == {"Goblin 1": 3, "Goblin 3": 1, "Ogre": 1}
    Random(1).shuffle(saved)
    assert tidied(saved, {"Ogre": "foes", "Mira": "out"}) == edits


def test_one_who_is_only_guessed_into_the_party_does_not_go_to_players():
    saved = tidied(old_cast(), {"Tom": "party", "Mira": "party"})["characters"]
    campaign = {"id": "c", "name": "", "game": GAME, "characters": saved, "encounters": []}
    for is_for_players, names in ((True, ["Mira", "Tom"]), (False, ["Mira", "Ogre", "Tom"])):
        asked = {"campaign": campaign, "dates": {}, "is_for_players": is_for_players}
        sent = from_link(ask("campaign_link", asked)["value"]["link"])
        assert [each.name for each in sent.party.values()] == names


def test_copies_fold_into_a_kind_that_the_bestiary_has_already():
    kind = {**old_cast()[2], "id": "kind", "name": "Goblin", "team": "foes"}
    edits = tidied([kind, *old_cast()])
    assert list(edits["merged"].values()) == ["kind"] * 4
    assert [each["name"] for each in edits["characters"]] == ["Mira", "Ogre", "Tom"]


@pytest.mark.parametrize(("open_scene", "wounds"), [("", 10), ("crypt", 10), ("inn", 2)])
def test_wounds_come_from_the_scene_in_hand_or_else_the_last_played(open_scene, wounds):
    damaged = {"id": "damaged", "stored": {"log": 3}}
    scenes = [damaged, scene("later"), scene("road", 10), scene("crypt"), scene("inn", 2)]
    edits = tidied(old_cast(), scenes=scenes, open_scene=open_scene)
    by_name = {each["name"]: each for each in edits["characters"]}
    assert (by_name["Tom"]["wounds"], by_name["Ogre"]["team"]) == (wounds, "foes")
    assert "wounds" not in by_name["Mira"]
    assert edits["encounters"][0]["scene"] == "later"


def test_the_encounter_leads_to_the_scene_under_way_before_one_prepared_since():
    road = {**scene("road"), "saved": [], "covered": False}
    played = ask("change_scene", {"scene": road, "command": {"do": "play_round"}})["value"]
    scenes = [scene("crypt"), {"id": "road", "stored": played["stored"]}]
    assert tidied(old_cast(), scenes=scenes)["encounters"][0]["scene"] == "road"


def test_one_whom_the_rules_refuse_still_gets_a_team():
    broken = {"id": "x", "name": "X", "skills": [{"name": "A", "game": "tales", "value": "?"}]}
    assert tidied([broken])["characters"] == [{**broken, "team": "party", "isGuessed": True}]


@pytest.mark.parametrize("version", [3, 4, 5, 6])
def test_each_frozen_scene_carries_on_as_it_stood(version):
    export = json.loads((FOLDER / f"export-v{version}.json").read_text("utf-8"))
    fields = ("id", "name", "skills", "health", "armour", "attack", "defense", "note")
    live = [each for each in export["characters"] if "name" in each]
    saved = [{key: each[key] for key in fields if key in each} for each in live]
    assert export["scenes"]
    for stored in export["scenes"]:
        edits = tidied(saved, {}, [{"id": stored["id"], "stored": stored}], stored["id"])
        before, after = board(stored, saved), board(stored, saved_after(edits))
        # Version 3 kept a full health apart from the sheet's, and there is now only the sheet's.
        for row in (*before["party"], *after["party"]) if version == 3 else ():
            del row["fullHealth"]
        assert after == before
