"""Files with encounters on the command line, and the sample adventure."""

import json

import pytest

from pyrules import HighRoll, Tales, read_campaign
from pyrules.cli import main
from pyrules.core.work import finish
from pyrules.page.sample_adventures import ADVENTURES
from pyrules.scene.encounters import adventure_work

NOTES = """Mira: Melee 6, HP 20
## Cellar
Rat x2: Bite 5, HP 6, damage 1
## Den
Ogre: Club 7, HP 30
## Attic
1 rat"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *flags, notes=NOTES):
        (tmp_path / "notes.md").write_text(notes)
        main([command, "high-roll", str(tmp_path / "notes.md"), *flags])
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in flags else printed.out + printed.err

    return run


def test_a_forecast_has_each_encounter_and_the_chance_through_them_all(run):
    data = run("forecast", "--json")
    cellar, den, attic = data["encounters"]
    assert (cellar["foes"], attic["foes"]) == (["Rat 1", "Rat 2"], ["Rat"])
    assert data["party_wins"] < den["party_wins"] < cellar["party_wins"]
    assert data["party_wins"] + sum(it["stops"] for it in data["encounters"]) == pytest.approx(1)
    *_, through, fall = run("forecast").splitlines()
    assert "through all 3 with no rest" in through and "fall at Den" in fall


def test_each_encounter_can_be_made_fair(run):
    notes = "Mira: Melee 3, HP 6\nEncounter 1: Den\nOgre: Club 4, HP 6"
    data = run("forecast", "--make", "fair", "--json", notes=notes)
    assert data["encounters"][0]["changes"] and data["changes"][0]["encounter"] == "Den"


def test_a_scene_carries_wounds_on_and_stops_at_a_defeat(run):
    data = run("scene", "--seed", "1", "--json", notes=NOTES.replace("Club 7", "Club 20"))
    cellar, den = data["encounters"]
    assert (cellar["winner"], den["winner"], data["winner"]) == ("party", "foes", "foes")
    assert data["recap"].endswith("The party never reaches Attic.")
    harmless = NOTES.replace("Ogre: Club 7, HP 30", "Moth: Healing 1, HP 1")
    cellar, den, _ = run("scene", "--seed", "1", "--json", notes=harmless)["encounters"]
    assert den["health"]["Mira"] <= cellar["health"]["Mira"] < 20


def test_an_encounter_that_is_too_large_is_named(run):
    assert "Attic: With the party it has 61" in run(
        "forecast", notes=NOTES.replace("1 rat", "60 rats")
    )


@pytest.mark.parametrize("game", [HighRoll(), Tales()])
def test_the_outcome_of_the_sample_is_in_doubt(game):
    sample = read_campaign(ADVENTURES[game.key], game)
    assert (len(sample.party), len(sample.encounters), sample.doubts) == (4, 3, ())
    found = finish(adventure_work(sample, list(sample.encounters.values())))
    assert 0.75 < 1 - found.stops[0] < 0.85 and 0.3 < found.party_wins < 0.55
