"""The history of rolls: long, deleted, and added to from links."""

import pytest
from playwright.sync_api import expect

from tests.samples import STORAGE_SAMPLE

pytestmark = pytest.mark.cpython


def test_ten_thousand_rolls(app):
    sample = STORAGE_SAMPLE["rolls"][0]
    app.store({"rolls": [{**sample, "id": f"r{n}", "time": n * 1000} for n in range(10_000)]})
    app.reload().go("Play")
    result = app.roll()
    expect(app.history()).to_have_count(40)
    app.expect_text("10,001 rolls")
    expect(app.history().first).to_contain_text(result.verdict)
    assert len(app.export()["rolls"]) == 10_001


def test_deleting_can_be_undone_at_once_or_after_a_reload(app):
    app.roll()
    app.add_character("Mira", {"Melee": "4d"})
    before = app.export()
    app.go("Characters")
    app.unfold("Mira")
    app.tap("Delete character")
    expect(app.page.locator(".who")).to_have_count(0)
    app.tap("Undo")
    app.go("History")
    for button in ("Clear", "Cancel"):
        app.tap(button)
    expect(app.history()).to_have_count(1)
    for button in ("Clear", "Delete 1 roll"):
        app.tap(button)
    app.expect_text("No rolls yet")
    app.reload().page.get_by_text("1 deleted roll").click()
    app.page.get_by_role("button", name="Restore").click()
    expect(app.history()).to_have_count(1)
    after = app.reload().export()
    assert after["rolls"] == before["rolls"]
    assert after["characters"][0]["skills"] == before["characters"][0]["skills"]


def test_a_roll_is_kept_once_and_its_twin_is_another_roll(visit):
    gm, links = visit(), []
    for player in (gm, visit()):
        for _ in range(2):
            player.enter_dice("5421", "544")
            links.append(player.link)
    assert len(set(links)) == 4
    gm.page.goto(links[0])
    expect(gm.page.get_by_role("button", name="Kept in history")).to_be_disabled()
    for link in links[2:]:
        gm.page.goto(link)
        gm.tap("Keep in history")
    expect(gm.reload().page.get_by_role("button", name="Kept in history")).to_be_disabled()
    expect(gm.history()).to_have_count(4)

    # A link from the library has no mark, so only its reader can tell.
    gm.page.goto(links[0].partition("?")[0])
    gm.expect_text("already has a roll just like this")
    gm.tap("Keep as another roll")
    expect(gm.history()).to_have_count(5)


def test_luck_opens_on_real_dice_where_no_others_were_thrown(app):
    app.enter_dice("6642", "663")
    app.go("History")
    app.tap("Luck")
    app.expect_text("The actor won 1 of 1 contest")
