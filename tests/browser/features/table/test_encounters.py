"""The Table between scenes: the party, its encounters, and an evening's play through them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.app import DESKTOP, TOUCH
from tests.browser.helpers.table import (
    COUNT_TAPS,
    DOUBLE_TAP_MS,
    expect_health,
    paste,
    pick,
    prepared,
    resting_row,
    row,
    tap_again,
)

pytestmark = pytest.mark.cpython

# The wolf acts last and all but surely hits, so the party wins the first fight, and is hurt in it.
ADVENTURE = """## Party
Tom: Sword 5, Defense 0, health 11, damage 2
Mira: Melee 5, Defense 3, health 12, damage 2
Borin: Axe 5, Defense 2, health 14, damage 2
Wren: Bow 5, Defense 3, health 9, damage 2

## Road ambush
A felled oak blocks the road.
Wolf: Bite 12, Defense 0, health 20, damage 1

## The crypt
Skeleton x6: Sword 4, Defense 3, health 6, damage 1d

## The throne
Skeleton x2
Wight: Touch 5, Defense 3, health 15, damage 1d"""
NOTE_REQUESTS = """
window.asked = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.body) asked.push(message.body);
  post.call(this, message);
};
"""


def card(app, name):
    return app.page.locator(".encounter", has_text=name)


def party_health(app):
    found = app.page.locator(".party .who")
    expect(found).to_have_count(4)
    return sorted(found.all_text_contents())


def test_an_evening_takes_14_taps_besides_its_rounds(visit):
    app = visit(script=COUNT_TAPS, clock=True, **TOUCH)
    paste(app, "Party\nTom: Lute 2, health 7")
    app.tap("Run another group")
    app.fill("Name", "Thursdays")
    app.close("Start the campaign")
    app.go("Play")
    app.page.evaluate("taps = 0")

    def touch(name, within=app.page, role="button"):
        app.page.clock.fast_forward(DOUBLE_TAP_MS)
        within.get_by_role(role, name=re.compile(f"^{name}")).tap()

    touch("Table", role="link")
    touch("Paste a cast")
    for _ in ("to focus the box", "to choose Paste"):
        app.sheet.locator("textarea").tap()
    app.sheet.locator("textarea").fill(ADVENTURE)
    expect(app.sheet.locator(".encounter-heading b")).to_have_text(
        ["Road ambush", "The crypt", "The throne"]
    )
    touch("Add 7 characters and 3 encounters")
    rested = party_health(app)

    card(app, "The crypt").scroll_into_view_if_needed()
    touch("Make it fair", card(app, "The crypt"))
    expect(card(app, "The crypt").locator(".forecast .badge")).to_have_text("Fair")

    touch("Start the scene")
    rounds = 0
    roll = app.page.locator(".scene-bar .roll")
    while True:
        expect(roll).to_have_text(re.compile(f"Roll round {rounds + 1}|Next scene"))
        if app.page.locator(".ending").count():
            break
        touch("Roll round")
        rounds += 1
    app.expect_text("The party wins")
    wounded = party_health(app)
    assert wounded != rested

    touch("Next scene")
    expect(app.page.get_by_role("heading", level=2)).to_have_text("The crypt")
    assert party_health(app) == wounded
    touch("Back to the party")
    expect(card(app, "Road ambush")).to_contain_text("The party wins")
    assert party_health(app) == wounded
    touch("Rest")
    app.expect_text("back to full health")
    assert party_health(app) == rested

    touch("Campaign: Thursdays")
    touch("First campaign", app.sheet)
    expect(app.page.locator(".member")).to_have_text(["Tom has health 7/7"])
    touch("Campaign: First campaign")
    touch("Thursdays", app.sheet)
    expect_health(app, "Tom", 11)
    assert app.page.evaluate("taps") - rounds == 14


def test_an_encounter_is_made_edited_moved_and_deleted_with_a_way_back(visit):
    app = visit(clock=True, **TOUCH)
    app.store(prepared(foes=12, encounters=1))
    app.reload().go("Table")
    app.tap("New encounter")
    app.close()
    expect(app.page.locator(".encounter")).to_have_count(1)
    tap_again(app, "New encounter")
    app.fill("Name", "The <b>den</b>")
    app.fill("Note", "It is dark.")
    app.fill("Search the bestiary", "beast 11")
    app.tap("Beast 11")
    for button in ("One more", "One more", "One fewer"):
        app.tap(f"{button} Beast 11")
    app.tap("Earlier")
    app.rest().page.go_back()
    upcoming = app.page.get_by_role("region", name="The next encounter")
    expect(upcoming).to_contain_text("The <b>den</b>Beast 11 ×2It is dark.")

    upcoming.locator(".forecast").tap()
    app.choose("Hard")
    app.sheet.locator(".change", has_text=re.compile("die|dice")).tap()
    expect(upcoming.locator(".given")).to_contain_text("Each foe has")
    upcoming.get_by_role("button", name="Remove: Each foe").tap()
    expect(upcoming.locator(".given")).to_have_count(0)
    app.page.locator(".notice", has_text="as they were").get_by_role("button").first.tap()
    expect(upcoming.locator(".given")).to_be_visible()

    app.tap("Edit")
    app.close("Delete")
    expect(upcoming).to_contain_text("Room 1")
    app.page.locator(".notice", has_text="Deleted").get_by_role("button").first.tap()
    expect(app.reload().page.locator(".next-up h3")).to_have_text("The <b>den</b>")
    app.go("Settings", "No odds")
    app.go("Table")
    expect(upcoming.locator(".given")).to_be_visible()
    expect(app.page.locator(".forecast, .adventure")).to_have_count(0)


def test_the_party_is_hurt_sits_out_and_meets_foes_who_go_to_the_bestiary(app):
    paste(app, "Party\nMira: Melee 2, health 9\nBo: Axe 1")
    resting_row(app, "Mira").click()
    app.fill("Amount", "4")
    app.close("Hurt")
    expect_health(app, "Mira", 5)
    app.tap("Rest")
    expect_health(app, "Mira", 9)
    app.page.locator(".notice", has_text="full health").get_by_role("button").first.click()
    expect_health(app, "Mira", 5)
    resting_row(app, "Bo").click()
    app.close("Sit out")
    app.tap("Start the scene")
    app.tap("Add a foe")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill("Rat x2: Bite 1")
    app.close("Add 2 characters")
    expect(app.page.locator(".who > .numbered")).to_have_text(["Mira", "Rat ×2"])
    app.tap("Back to the party")
    expect(app.page.locator(".who > .numbered")).to_have_text(["Mira", "Bo"])
    app.tap("Start the scene")
    app.tap("Add a foe")
    pick(app, "Rat")
    teams = {it["name"]: it["team"] for it in app.export()["characters"]}
    assert teams == {"Mira": "party", "Bo": "party", "Rat": "foes"}


def test_a_deleted_kind_is_back_in_an_encounter_that_was_edited_meanwhile(app):
    app.store(prepared(foes=2, encounters=1))
    app.reload().go("Characters")
    app.unfold("Beast 0")
    app.tap("Delete character")
    app.go("Table")
    app.tap("Edit")
    app.tap("One more Beast 1")
    app.close("Done")
    expect(app.page.locator(".foes-met")).to_have_text("Beast 1 ×3")
    app.reload().go("Characters")
    app.page.get_by_text(re.compile("deleted", re.IGNORECASE)).first.click()
    app.tap("Restore Beast 0")
    app.go("Table")
    expect(app.page.locator(".foes-met")).to_have_text("Beast 1 ×3, Beast 0 ×2")


def test_a_finished_scene_leads_on_from_under_the_cover_and_says_when_health_has_moved_on(app):
    paste(app, "Party\nMira: Axe 2, hp 5/9\n## Pit\nRat: Bite 1, hp 1\n## Den\nRat x2")
    app.tap("Start the scene")
    app.tap("Back to the party")
    expect(app.page.locator(".next-up .forecast")).to_contain_text("The party wins")
    app.tap("Carry on")
    app.tap("Cover the foes' figures")
    row(app, "Rat").click()
    app.tap("Health")
    app.fill("Amount", "1")
    app.close("Hurt")
    app.uncover("Uncover to go on")
    expect(app.page.locator(".scene-bar .roll")).to_have_text("Next scene Den")
    expect(app.page.locator(".ending")).not_to_contain_text("as it was then")
    app.tap("Back to the party")
    app.tap("Rest")
    expect_health(app, "Mira", 9)
    app.tap("Reopen")
    expect(app.page.locator(".ending")).to_contain_text("as it was then")
    expect(app.page.locator(".notice")).to_have_count(0)


def test_a_party_that_is_all_down_starts_nothing_until_it_has_rested(app):
    paste(app, "Party\nMira: Axe 2, hp 0/9 (down)\n## Pit\nRat: Bite 1, hp 2")
    app.expect_text("needs a rest")
    expect(app.page.get_by_role("button", name="Start the scene")).to_be_disabled()
    app.tap("Rest")
    app.tap("Start the scene")
    expect(row(app, "Rat")).to_be_visible()


def test_a_large_campaign_asks_and_draws_no_more_than_a_small_one_until_it_is_scrolled(visit):
    def opened(foes, encounters):
        app = visit(script=NOTE_REQUESTS, **TOUCH)
        app.store(prepared(foes, encounters))
        app.reload().go("Table")
        expect(app.page.locator(".next-up .forecast")).to_contain_text("The party wins")
        return app

    def forecasts(app):
        """How many characters were sent with each encounter that was asked about, by its name."""
        asked = [json.loads(body) for body in app.page.evaluate("asked")]
        return {
            it["args"]["encounter"]["name"]: len(it["args"]["campaign"]["characters"])
            for it in asked
            if it.get("op") == "encounter_forecast"
        }

    assert forecasts(opened(20, 5)) == {"Room 1": 6}
    large = opened(200, 50)
    assert forecasts(large) == {"Room 1": 6}
    assert large.page.locator(".encounter").count() == 5
    large.fill("Search the encounters", "room 47")
    card(large, "Room 47").scroll_into_view_if_needed()
    expect(card(large, "Room 47")).to_contain_text("The party wins")
    assert forecasts(large)["Room 47"] == 6 and "Room 20" not in forecasts(large)


def test_a_wide_screen_has_the_encounters_the_scene_and_the_round_side_by_side(visit):
    app = visit(viewport=DESKTOP)
    app.go("Table")
    app.tap("Roll the sample")
    expect(app.page.locator(".adventure")).to_contain_text("all 3 with no rest")
    parts = [app.page.locator(part) for part in (".encounters", ".teams", ".log .attack-lines")]
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.9)
    left, middle, right = (part.bounding_box() for part in parts)
    assert left["x"] + left["width"] < middle["x"] < right["x"] - middle["width"]
