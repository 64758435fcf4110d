"""Saved characters, as sides in Play."""

import csv
import re

import pytest
from playwright.sync_api import expect

from pyrules import Tales, from_link
from tests.browser.helpers.app import TOUCH

pytestmark = pytest.mark.cpython


def test_characters_take_sides_and_history_repeats_them(app):
    app.add_character("=1+1", {"Melee": "4D6 + 1"})
    app.add_character("Bandit", {"Brawl": "3"})
    app.put_skill("=1+1", "Melee", "actor")
    app.go("Play")
    app.side("opponent").click()
    app.pick_skill("Bandit", "Brawl 3d")
    app.set_note("Ambush")
    first = app.roll()
    assert (first.labels.actor, first.labels.opponent_skill, str(first.actor)) == (
        "=1+1",
        "Brawl",
        "4d+1",
    )
    app.use("Swap sides")
    assert app.roll().labels.actor == "Bandit"

    app.reload()
    expect(app.history()).to_have_count(2)
    rows = list(csv.DictReader(app.download("CSV").decode("utf-8-sig").splitlines()))
    assert [row["actor_name"] for row in rows] == ["'=1+1", "Bandit"]
    app.history().filter(has_text="81.9%").filter(has_text="Ambush").click()
    expect(app.verdict).to_contain_text(first.explanation)
    app.tap("Roll it again")
    expect(app.history()).to_have_count(3)
    expect(app.history().first).to_contain_text("=1+1 (Melee 4d+1) v Bandit")
    app.tap("Luck")
    app.expect_text("of 3 contests, where the odds expected 1.8")


def test_forces_add_up(app):
    app.add_character("Mira", {"Persuade": "Strong", "Charm": "2"}, game="Tales")
    app.put_skill("Mira", "Persuade", "actor")
    app.go("Play")
    app.side("actor").click()
    app.tap("Add Mira's Charm to the force")
    app.tap("Forces: Charm +2")
    app.add_force("actor", "Wine", "Weak")
    app.expect_odds(Tales().odds(14, "average"))
    app.sheet.get_by_role("button", name="Charm +2").click()
    app.add_force("actor", "Song", "1")
    app.close("Done")
    app.close("Done")
    app.expect_odds(Tales().odds(13, "average"))
    roll = app.roll()
    assert roll.labels.actor_skill == "Persuade"
    assert [force.name for force in roll.actor.forces] == ["Wine", "Song"]


def test_the_sheet_keeps_details_and_shares_all_but_the_note(app):
    app.add_character("Mira", {"Mace": "4", "Esquive": "5"})
    app.tap("Edit Mira")
    expect(app.sheet.get_by_label("Defends with")).to_contain_text("Auto: Mace")
    app.sheet.get_by_label("Defends with").select_option("Esquive")
    app.fill("Armour", "2")
    note = app.sheet.get_by_label("Your note")
    note.fill("x" * 2001)
    app.close()
    app.tap("Edit Mira")
    expect(app.sheet.get_by_role("alert")).to_contain_text("Too long")
    note.fill("The duke's heir")
    app.close("Done")
    app.tap("Edit Mira")
    expect(note).to_have_value("The duke's heir")
    app.close()
    app.unfold("Mira")
    app.page.locator(".unfolded").get_by_role("button", name="Share").click()
    app.expect_text("Your notes are not shared.")
    expect(app.field("For High Roll")).to_have_value(re.compile("^(?!.*heir).*Mira: Mace 4d", re.S))
    (mira,) = from_link(app.shared_link()).characters
    assert (mira.armour, mira.defense, mira.note) == (2, "Esquive", "")


def test_a_bestiary_of_500_is_searched_and_its_kinds_move_and_vary(visit):
    app = visit(**TOUCH)
    bite = {"name": "Bite", "game": "high-roll", "value": "3d"}
    names = ["Zoë's wölf", *(f"Beast {number}" for number in range(499))]
    kind = {"v": 7, "updated": 1, "team": "foes", "skills": [bite]}
    app.store({"characters": [{**kind, "id": f"k{at}", "name": it} for at, it in enumerate(names)]})
    app.reload().go("Characters")
    rows = app.page.locator(".character-row")
    expect(rows).to_have_count(30)
    app.fill("Search", "WOLF zoe")
    expect(rows).to_have_count(1)

    app.unfold("Zoë's wölf")
    app.tap("Duplicate")
    app.fill("Skills in", "Bite 5, very shaggy")
    app.tap("Keep it as a note")
    app.close("Done")
    bestiary = app.page.get_by_role("region", name="Bestiary").locator(".character-row")
    expect(bestiary).to_contain_text(["Bite 3d", "Bite 5d"], use_inner_text=True)
    app.tap("To the party")
    expect(app.page.get_by_role("region", name="Party")).to_contain_text("10/10")
    app.tap("Undo")
    expect(bestiary).to_have_count(2)

    app.go("Play")
    app.side("opponent").tap()
    app.tap("Find a character")
    app.fill("Search", "variant")
    app.close("Zoë's wölf variant Bestiary")
    app.close("Zoë's wölf variant: Bite 5d")
    app.expect_sides("4d", "5d")
