"""What the page adds to a scene's rules: its forms, its group roll, and History."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.table import duel, lines, pick, row, tap_again

pytestmark = pytest.mark.cpython


def test_a_check_by_hand_in_a_paused_round_is_undone_alone_and_shared(visit):
    app = visit(clock=True, **TOUCH)
    duel(app)
    row(app, "Mira").tap()
    app.close("Real dice")
    tap_again(app, "Roll round 1")
    app.fill("Mira's faces", "7")
    app.tap("Enter")
    expect(app.page.locator(".scene-bar .problem")).to_have_count(1)
    app.fill("Mira's faces", "6 6 6 6 6 6 6 6 6 1")
    app.tap("Enter")
    expect(app.page.locator(".dice-due")).to_contain_text("Damage")

    row(app, "Mira").tap()
    app.choose("Check")
    app.page.get_by_role("combobox", name="Against").select_option(label="1d")
    app.fill("Actor's faces", "5 3")
    app.fill("Opponent's faces", "2")
    pick(app, "Melee")
    told = "Mira tries Melee against 1d: succeeds by 3"
    assert lines(app) == [told]
    tap_again(app, "Undo")
    expect(app.page.locator(".log .line")).to_have_count(0)
    expect(app.page.locator(".dice-due")).to_contain_text("Damage")
    tap_again(app, "Redo")
    assert lines(app) == [told]

    app.tap("Share round 1")
    reader = visit(app.shared_link())
    reader.tap(told)
    expect(reader.verdict).to_contain_text("Mira wins by 3")


def test_a_group_roll_uses_up_a_bonus_and_stays_on_show(visit):
    app = visit(clock=True, **TOUCH)
    duel(app)
    row(app, "Mira").tap()
    app.sheet.get_by_text("Bonus", exact=True).click()
    pick(app, "+2d")
    app.page.evaluate("location.hash = 'group'")
    app.page.get_by_role("combobox", name="The party's skill").select_option("Bow")
    expect(app.page.locator(".group-party")).to_contain_text("5d with bonus")
    tap_again(app, "Roll for all")
    expect(app.page.locator(".group-party small")).to_have_text("3d")
    expect(app.page.locator(".group-result")).to_be_visible()
    exported = app.export()
    assert (exported["version"], exported["rolls"][0]["link"].split(".")[5]) == (7, "5")


def test_a_backup_brings_back_no_round_that_was_undone(visit):
    app = visit(clock=True, **TOUCH)
    duel(app)
    tap_again(app, "Roll round 1")
    app.expect_text("Roll round 2")
    backup = app.export()
    app.go("Table")
    tap_again(app, "Undo")
    app.expect_text("Roll round 1")
    app.import_file(json.dumps(backup).encode())
    app.expect_text("Nothing in the file was new.")
    assert backup["rolls"] and not app.export()["rolls"]
