"""Nothing changes the contest but the player."""

import re

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Labels, Tales, to_link
from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.phone import FIT_PHONE
from tests.samples import CONTEST_SAMPLE

pytestmark = pytest.mark.cpython


def test_a_slider_follows_a_tap_or_a_drag_and_never_a_scroll(visit):
    app = visit(**TOUCH)
    slider = app.page.get_by_test_id("opponent-slider")
    for view in ("Play", "Odds"):
        app.go(view)
        app.swipe(app.middle_of(slider, 0.75), 6, -120)
        expect(slider).to_have_value("3")
    app.go("Play")
    app.swipe(app.middle_of(slider, 0.3), 200, 10)
    app.expect_odds(HighRoll().odds(4, 12))
    slider.tap()
    app.expect_odds(HighRoll().odds(4, 6))


def test_a_double_tap_does_one_thing(visit):
    app = visit(clock=True, **TOUCH)
    app.double_tap(app.side("actor"))
    app.expect_sides("4d", "3d")
    app.double_tap(app.sheet.get_by_role("button", name="Done"))
    app.use("Plain throw")
    app.double_tap(app.sheet.get_by_role("button", name="Throw 4d"))
    expect(app.verdict).to_contain_text("Total")
    app.expect_sides("4d", "3d")
    expect(app.history()).to_have_count(1)

    app.go("Characters")
    app.tap("Add a character")
    app.fill("Name", "Mira")
    app.double_tap(app.sheet.get_by_role("button", name="Done"))
    expect(app.page.locator(".character-row")).to_contain_text(["Mira"])
    assert len(app.export()["characters"]) == 1


def test_back_closes_a_sheet_which_keeps_what_was_typed(app):
    app.go("Odds")
    app.go("Play")
    for tap, button, label in [
        (app.tap, "Real dice", "Actor's faces"),
        (app.use, "Plain throw", "Note"),
        (app.use, "Challenge by link", "The task"),
    ]:
        tap(button)
        app.fill(label, "5 4")
        app.page.go_back()
        expect(app.sheet).to_have_count(0)
        tap(button)
        expect(app.field(label)).to_have_value("5 4")
        app.close()
    assert app.roll().labels == Labels()

    app.use("Plain throw")
    assert app.rolled(lambda: app.tap("Throw 2d")).note == "5 4"
    app.use("Plain throw")
    assert app.rolled(lambda: app.tap("Throw 2d")).note == ""
    app.tap("Real dice")
    app.tap("Throw the other side, and settle it")
    app.expect_text("needs 4 faces, and you entered 2")
    app.tap("Actor threw 1")
    expect(app.page.locator(".problem")).to_have_count(0)
    app.close()
    app.page.go_back()
    expect(app.page.locator("nav [aria-current]")).to_have_text("Odds")


def test_other_contests_leave_play_alone_or_can_be_undone(visit, host):
    app = visit()
    app.go("Odds")
    expect(app.page).to_have_url(re.compile("#o1"))
    app.go("Play")
    app.set_side("actor", "6d+1", name="Mira", skill="Melee")
    mine = app.roll()
    app.page.go_back()
    app.expect_odds(HighRoll().odds(4, 3))
    app.go("Rules", "Claims")
    app.page.get_by_role("link", name="Open +3 v +6").click()
    app.expect_text("Your contest in Play is as you left it")
    app.go("Play")
    app.expect_sides("Mira Melee 6d+1", "3d")
    app.set_note("Mine")

    theirs = Tales(8).resolve(4, 8, "1", "2", labels=Labels("Grok", note="Theirs"))
    app.page.goto(f"{host.url}#{to_link(theirs)}")
    expect(app.verdict).to_contain_text("Rolled a 1: automatic failure")
    expect(app.page.locator(".actor .die[data-lucky=true]")).to_have_count(1)
    app.tap("Roll it again")
    expect(app.page.locator(".live-felt .note")).to_have_text("Theirs")
    app.reload().expect_sides("Grok", "+8")
    app.tap("Undo")
    expect(app.verdict).to_contain_text(mine.explanation)
    again = app.roll()
    assert (again.game, again.actor, again.labels) == (
        mine.game,
        mine.actor,
        Labels("Mira", "", "Melee", "", "Mine"),
    )

    app.rest().page.close()
    later = visit(beside=app)
    later.expect_sides("Mira Melee 6d+1", "3d")


def test_a_stored_contest_opens(visit):
    stored = "".join(
        f"localStorage.setItem({key!r}, {text!r});" for key, text in CONTEST_SAMPLE.items()
    )
    app = visit(script=stored)
    app.expect_odds(Tales(8).odds(16, 8))
    roll = app.roll()
    assert roll.labels == Labels("Mira", "", "Persuade")
    assert [force.name for force in roll.actor.forces] == ["Wine"]


def test_a_result_looks_past_once_the_controls_move(app):
    result = app.enter_dice("5421", "544")
    expect(app.verdict).to_have_text(f"{result.verdict}{result.explanation}")
    slider = app.page.get_by_test_id("actor-slider")
    slider.fill("6")
    expect(app.verdict).to_contain_text("Last roll: High Roll, 4d v 3d")
    expect(app.page.locator(".die.unthrown")).to_have_count(9)
    slider.fill("4")
    expect(app.page.locator("[data-fate=decided]")).to_have_count(2)
    expect(app.page.locator(".felt.fresh")).to_have_count(0)

    app.set_note("For the contest")
    app.use("Plain throw")
    app.fill("Note", "Damage")
    app.rolled(lambda: app.tap("Throw 3d"))
    expect(app.page.get_by_test_id("felt")).to_have_text(re.compile("^DamagePlain throw"))

    app.set_side("opponent", "x")
    app.side("actor").click()
    app.fill("Dice", "8d")
    app.tap("Dice: one more")
    app.close("Done")
    app.expect_sides("9d", "x")


def test_ranks_follow_the_die_and_numbers_stay(visit, host):
    host.faults[".wasm"] = "stall"
    app = visit(ready=False)
    app.choose("Tales")
    app.page.get_by_test_id("opponent-slider").fill("3")
    app.set_option("d20")
    app.expect_sides("strong +30", "weak +10")
    expect(app.page.get_by_test_id("chance-win")).to_have_count(0)
    host.faults.clear()
    app.reload().expect_odds(Tales(20).odds(30, 10))

    app.set_option("d6")
    app.set_side("opponent", "1d6 + 6")
    app.side("actor").click()
    app.tap("Add a force")
    app.add_force("actor", "Wind", "Weak")
    app.close("Done")
    app.close("Done")
    app.set_option("d8")
    app.expect_odds(Tales(8).odds(16, 6))
    expect(app.page.get_by_test_id("force")).to_have_text("Wind +4")
    app.page.get_by_test_id("actor-slider").fill("5")
    app.expect_odds(Tales(8).odds(9, 6))
    app.use("Forces")
    app.sheet.get_by_role("button", name="Wind weak").click()
    app.close("Done")

    app.set_side("opponent", "d8 + strong + 1")
    app.add_character("Mira", {"Climb": "1d8 + Strong + weak"}, game="Tales")
    app.put_skill("Mira", "Climb", "actor")
    app.go("Play")
    app.expect_odds(Tales(8).odds(16, 13))
    app.set_option("d4")
    app.expect_odds(Tales(4).odds(8, 7))


def test_a_change_of_die_says_what_it_did(app):
    app.choose("Tales")
    app.page.get_by_test_id("actor-slider").fill("7")
    for die in ("d10", "d6"):
        app.set_option(die)
        app.expect_odds(Tales(int(die[1:])).odds(7, 6))
    app.side("opponent").click()
    app.choose("Average")
    app.close()
    app.tap("d6 Options")
    app.choose("d10")
    expect(app.sheet.get_by_role("status")).to_have_text(
        "+7 stays as it is. Average goes from +6 to +10. The opponent is now the stronger."
    )


def test_a_side_follows_its_saved_skill(app):
    app.add_character("Mira", {"Melee": "4d", "Ride": "2d"})
    app.put_skill("Mira", "Melee", "actor")
    app.edit_skills("Mira", "Ride 4, Ride 2")
    app.tap("Done")
    app.expect_text("Part of the skills would be left out")
    app.fill("Skills in", "Sword 7, Ride 2")
    app.close("Done")
    expect(app.page.locator(".skill")).to_contain_text(["Sword 7d", "Ride 2d"])
    app.tap("Edit Mira")
    app.fill("Name", "")
    app.close()
    app.expect_text("Your changes to Mira are not saved yet")
    app.go("Play")
    result = app.roll()
    assert (result.actor.level, result.labels) == (7, Labels("Mira", "", "Sword"))


def test_taps_on_roll_do_not_pile_up_when_python_has_failed(visit, host):
    host.faults[".wasm"] = "missing"
    app = visit(ready=False).expect_engine("failed")
    for _ in range(4):
        app.page.get_by_test_id("roll").click()
    expect(app.verdict).to_contain_text("Cannot roll yet")
    app.use("Plain throw")
    app.tap("Throw 2d")
    host.faults.clear()
    assert len(app.rolled(lambda: app.tap("Retry")).faces) == 2
    expect(app.history()).to_have_count(1)


def test_sound_and_vibration_are_off_until_chosen(visit):
    app = visit(script=FIT_PHONE)
    for choice, buzzes, knocks in [(None, 0, 0), ("Vibrate", 1, 0), ("The sound", 2, 5)]:
        if choice:
            app.go("Settings")
            app.page.get_by_label(choice).check()
            app.go("Play")
        app.roll()
        app.page.wait_for_function("(count) => phone.heard.length >= count", arg=knocks)
        assert app.page.evaluate("phone.heard").count("knock") == knocks
        assert len(app.page.evaluate("phone.buzzes")) == buzzes
