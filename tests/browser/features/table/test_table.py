"""A scene at the Table. What a scene's rules decide is tested in tests/rules."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from pyrules import Fighter, HighRoll, Round, fight_odds, from_link
from pyrules.core import dice
from pyrules.scene.stored_form import read
from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.table import (
    COUNT_TAPS,
    duel,
    expect_health,
    lines,
    paste,
    pick,
    row,
    tap_again,
    throw,
)
from tests.sample_fight import PARTIES

pytestmark = pytest.mark.cpython


def stored_scene(app):
    return read(app.export()["scenes"][0])


def finish_round(app, number, rng):
    """Throws whatever real dice it asks for, and gives how many."""
    next_round = app.page.get_by_role("button", name=f"Roll round {number + 1}")
    keys = app.page.locator(".dice-due .keypad button:enabled")
    faces = 0
    while True:
        app.page.wait_for_timeout(120)
        expect(next_round.or_(keys.first)).to_be_visible()
        if next_round.count():
            return faces
        keys.nth(rng.randrange(6)).tap()
        faces += 1


@pytest.mark.parametrize(
    ("game", "key", "bonus"), [("High Roll", "high-roll", "+1d"), ("Tales", "tales", "+1")]
)
def test_a_scene_takes_5_taps_to_set_up_and_22_to_play(visit, game, key, bonus, monkeypatch):
    rng, hand = Random(3), Random(1)
    monkeypatch.setattr(dice, "SystemRandom", lambda: rng)
    app = visit(script=COUNT_TAPS, clock=True, **TOUCH)
    # With health enough for the party to last three rounds, however the dice fall.
    paste(app, re.sub(r"(?m)^(?!Goblin)(.*health )\d+", r"\g<1>60", PARTIES[key]), game)
    app.go("Play")

    def taps():
        return app.page.evaluate("[taps, taps = 0][0]")

    taps()
    app.go("Table")
    app.tap("Start the scene")
    row(app, "Mira").tap()
    app.close("Real dice")
    assert taps() == 4

    app.tap("Roll round 1")
    faces = finish_round(app, 1, hand)
    row(app, "Borin").tap()
    app.tap("Bonus")
    app.close(bonus)
    expect(row(app, "Borin")).to_contain_text(f"{bonus} attack, next roll")
    row(app, "Odo").tap()
    app.choose("Heal")
    pick(app, "Mira")
    expect(row(app, "Odo")).to_contain_text("Heals Mira")
    tap_again(app, "Roll round 2")
    faces += finish_round(app, 2, hand)
    expect(row(app, "Borin")).not_to_contain_text("next roll")
    assert any(re.match("Odo (heals|fails to heal) Mira", line) for line in lines(app))
    app.tap("Add to the foes")
    app.close("One more Goblin")
    row(app, "Odo").tap()
    app.choose("Attack")
    pick(app, "Goblin 6")
    tap_again(app, "Roll round 3")
    faces += finish_round(app, 3, hand)
    assert faces >= 6 and taps() - faces == 14

    scene = stored_scene(app)
    assert (scene.round, len(scene.foes)) == (3, 6)
    for roll in (it.roll for it in scene.attacks):
        assert bool(roll.by_hand) == ("Mira" in (roll.labels.actor, roll.labels.opponent))
    app.go("Table")
    for name in scene.party:
        expect_health(app, name, scene.health[name])
    assert app.history().count() > len(scene.attacks)  # The healing is there too.
    expect(app.page.locator(".in-scene").first).to_have_text("The fight, round 3")


def test_with_nothing_saved_one_tap_rolls_the_sample_and_old_routes_land(visit, host):
    app = visit(f"{host.url}#table", clock=True, **TOUCH)
    app.double_tap(app.page.get_by_role("button", name="Roll the sample"))
    assert lines(app)[0].startswith("Mira")
    for route, heading in [
        ("scenes", "Scenes"),
        ("scene", "Goblin ambush"),
        ("characters", "Characters"),
        ("group", "Group roll"),
    ]:
        app.page.goto(f"{host.url}#{route}")
        expect(app.page.get_by_role("heading", level=2)).to_have_text(heading)
        expect(app.page.locator("nav [aria-current]")).to_have_text("Table")
    assert len(app.export()["scenes"]) == 1


def test_real_dice_survive_a_reload_and_a_round_is_shared_taken_back_and_exported(visit):
    app = visit(clock=True, **TOUCH)
    duel(app)
    row(app, "Goblin ×2").tap()
    for name, order in (("Goblin 2", "Wait"), ("Goblin 1", None), ("Mira", None)):
        row(app, name).tap()
        app.choose(order) if order else app.tap("Real dice")
        expect(app.sheet).to_have_count(0)
    app.double_tap(app.page.get_by_role("button", name="Roll round 1"))
    throw(app, "Mira attacks Goblin 1 with Melee 2d", "5")
    throw(app.reload(), "1 die to enter", "3")
    throw(app, "Goblin 1 defends", "4")
    expect(app.page.locator(".dice-due")).to_contain_text("Damage: 1d")
    app.tap("Undo")  # That 4 was a slip.
    throw(app, "Goblin 1 defends", "2")
    expect(app.page.locator(".dice-due")).to_contain_text("Damage: 1d")
    app.fill("Mira's faces", "7")
    app.tap("Enter")
    expect(app.page.get_by_role("alert")).to_contain_text("7")
    expect(app.field("Mira's faces")).to_have_value("7")
    app.fill("Mira's faces", "4")
    app.tap("Enter")
    throw(app, "Goblin 1 attacks Mira", "5")
    throw(app, "Mira defends", "3")
    app.tap("Correct the last throw")
    throw(app, "Mira defends", "1")
    app.expect_text("Roll round 2")
    told = [
        "Mira hits Goblin 1 by 3: 4 damage, 2 left",
        "Goblin 1 hits Mira by 4: 2 damage, 7 left",
        "Goblin 2 waits",
    ]
    assert lines(app) == told

    app.tap("Share round 1")
    link = app.shared_link()
    assert app.field("The round").input_value() == "\n".join(["The fight, round 1", *told, link])
    assert isinstance(from_link(link), Round)
    app.close()
    reader = visit(link)
    reader.tap(told[0])
    expect(reader.verdict).to_contain_text("4 damage, 2 left")
    reader.close()

    app.page.get_by_role("button", name=told[1]).click()
    expect(app.verdict).to_contain_text("2 damage, 7 left")
    app.close("Take it back")
    expect_health(app, "Mira", 9)
    exported = app.reload().export()
    assert (exported["version"], len(exported["rolls"])) == (7, 1)
    reader.import_file(json.dumps(exported).encode())
    reader.expect_text("2 characters, 1 roll, 1 scene and 1 encounter")
    assert reader.export() == exported
    reader.go("Table")
    reader.tap("Carry on")
    assert lines(reader) == [told[0], told[2]]


def test_hurting_by_hand_ends_a_scene_and_the_party_keeps_its_wounds(app):
    duel(app)
    app.tap("Add to the foes")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill("Goblin x2: Melee 1, hp 3")
    app.close("Add 2 characters")
    app.tap("Health")
    for name in ("Mira", "Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"):
        app.sheet.get_by_role("button", name=name).click()
    app.fill("Amount", "−6")
    app.close("Apply")
    app.expect_text("The party wins")
    expect(app.page.get_by_role("button", name="Roll round")).to_have_count(0)
    app.page.get_by_role("link", name="Recap").click()
    app.expect_text("Who fell")
    app.page.emulate_media(media="print")
    expect(app.page.get_by_role("button").filter(visible=True)).to_have_count(0)
    expect(app.page.get_by_role("row", name="Mira Party 3 of 9")).to_be_visible()
    app.page.emulate_media(media="screen")
    app.page.go_back()
    app.tap("Back to the party")
    expect_health(app, "Mira", 3)
    expect(app.page.locator(".member")).to_have_count(1)
    app.tap("Reopen")
    app.expect_text("The party wins")


def test_a_cover_hides_the_foes_figures_from_the_whole_page(app):
    paste(app, "Mira: Melee 2, health 9\nOgre x2: Club 17, health 83")
    app.tap("Start the scene")
    app.tap("Cover the foes' figures")
    row(app.reload(), "Ogre ×2").click()
    app.tap("Roll round 1")
    lines(app)
    row(app, "Ogre 1").click()
    for panel in ("Orders", "Health", "Details"):
        app.tap(panel)
        assert not re.search(r"17|83|7\d|8\d", app.page.locator("main").aria_snapshot())
    app.close()
    app.go("Characters")
    assert not re.search(r"17|83", app.page.locator("main").aria_snapshot())
    app.uncover("Uncover the foes' figures")
    app.go("Table")
    expect(row(app, "Ogre 2")).to_contain_text("83")


def test_a_health_is_saved_only_whole_and_a_name_only_once(app):
    duel(app)
    row(app, "Mira").click()
    app.tap("Details")
    for typed, kept in (("41", 41), ("14", 14), ("150", 14)):
        app.fill("Full health", "")
        app.field("Full health").press_sequentially(typed)
        app.field("Full health").press("Enter")
        expect_health(app, "Mira", kept)
    app.expect_text("Use 1 to 100")
    app.close()
    app.go("Characters")
    app.tap("Add a character")
    app.fill("Name", " mira")
    app.expect_text("You already have Mira")
    app.close()
    app.tap("Edit Goblin")
    app.fill("Health", "8")
    app.rest().page.go_back()
    expect(app.sheet).to_have_count(0)
    saved = {it["name"]: it["health"] for it in app.export()["characters"]}
    assert saved == {"Mira": 14, "Goblin": 8}


def test_a_large_cast_starts_a_scene_or_is_told_why_not(app):
    paste(app, "Mira: Melee 2\nRat x40: Bite 1")
    expect(app.page.locator(".next-up")).to_contain_text("41 characters, and a scene holds 40")
    expect(app.page.get_by_role("button", name="Start the scene")).to_be_disabled()
    app.tap("Edit")
    app.tap("One fewer Rat")
    app.close("Done")
    app.tap("Start the scene")
    expect(row(app, "Rat ×39")).to_be_visible()


def test_long_names_leave_every_column_of_the_printed_recap_on_the_paper(visit):
    app = visit(viewport={"width": 680, "height": 900})
    paste(app, f"{'W' * 70}: Axe 2\nRat x2: Bite 1")
    app.tap("Start the scene")
    app.tap("Scene")
    app.sheet.get_by_role("link", name="Recap").click()
    app.page.emulate_media(media="print")
    expect(app.page.get_by_role("columnheader", name="Healed")).to_be_in_viewport(ratio=0.9)


def test_a_double_tap_leaves_only_one_throw_to_the_app(visit):
    app = visit(clock=True, **TOUCH)
    duel(app)
    row(app, "Goblin ×2").tap()
    for name in ("Goblin 1", "Mira"):
        row(app, name).tap()
        app.close("Real dice")
    app.tap("Roll round 1")
    button = app.page.get_by_role("button", name="App throws")
    expect(button).to_be_enabled()
    app.double_tap(button, gap_ms=250)
    expect(app.page.get_by_role("region", name="Real dice")).to_contain_text("Goblin 1 defends")


def test_back_and_forward_cross_a_link_in_a_sheet(app):
    duel(app)
    app.tap("Scene")
    app.rest().sheet.get_by_role("link", name="Recap").click()
    heading = app.page.get_by_role("heading", level=2)
    expect(heading).to_have_text("Recap")
    for go, title in ((app.page.go_back, "The fight"), (app.page.go_forward, "Recap")):
        app.rest()
        go()
        expect(heading).to_have_text(title)


def test_the_forecast_follows_the_scene_and_makes_it_harder_in_a_tap(app):
    paste(app, "Mira: Melee 4, Defense 3, health 12\nOrc x2: Melee 3, Defense 2, health 6")
    app.tap("Start the scene")
    line = app.page.locator(".scene .forecast")
    expect(line).to_have_text(re.compile(r"The party wins about 5[67]% estimate.*Even"))
    app.expect_settled()
    line.click()
    app.expect_text("19 times in 20")
    app.choose("Desperate")
    pick(app, "Add Orc ×1")
    expect(line).to_contain_text("Desperate")
    app.tap("Undo")
    expect(line).to_contain_text("Even")
    app.tap("Health")
    app.sheet.get_by_role("button", name="Orc 2").click()
    app.fill("Amount", "6")
    app.close("Hurt")
    duel_odds = fight_odds(HighRoll(), Fighter(4, 3, 12), Fighter(3, 2, 6))
    expect(line).to_have_text(
        re.compile(rf"The party wins {100 * float(duel_odds.win):.1f}%\s*Easy")
    )
    app.go("Settings", "Words only")
    app.go("Table")
    expect(line).to_contain_text("for the party")
    line.click()
    assert "%" not in app.sheet.inner_text()
