"""Named forces on the felt."""

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Tales
from tests.browser.features.play.test_layout import assert_one_screen
from tests.browser.helpers.app import PHONE, TOUCH

pytestmark = pytest.mark.cpython

COUNT_TAPS = "window.taps = 0; addEventListener('click', () => taps++, true);"
FORCES = {
    "actor": {"High ground": "Weak", "Rope": "Weak", "Anger": "Average"},
    "opponent": {"Rain": "Weak", "Dark": "Average", "Ice": "Strong"},
}
# Notes each state of the opponent's tokens and of its figures, for as long as the dice move.
WATCH_TURNS = """() => {
  window.turns = [];
  new MutationObserver(() => {
    if (!document.querySelector("[data-state=rolling]")) return;
    const text = (selector) => document.querySelector(selector).textContent;
    const shown = document.querySelectorAll(".tray.opponent [data-waiting=false]").length;
    const turn = `${shown} ${text(".tray.opponent .level")} ${text(".tray.opponent .added")}`;
    if (turn !== turns.at(-1)) turns.push(turn);
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


def tokens(app, role):
    return app.page.locator(f".tray.{role}").get_by_test_id("force")


def add_forces(app, forces):
    app.page.locator(".add-force").click()
    expect(app.field("Name of a new force")).to_be_focused()
    for role, named in forces.items():
        for name, value in named.items():
            app.add_force(role, name, value)
            expect(app.field("Name of a new force")).to_be_focused()
    app.close("Done")


def test_three_against_three_take_eight_taps_and_then_one_each(visit):
    app = visit(**TOUCH, script=COUNT_TAPS)
    app.choose("Tales")
    app.page.evaluate("taps = 0")
    add_forces(app, FORCES)
    assert app.page.evaluate("taps") == 8
    app.expect_odds(Tales().odds(9 + 12, 6 + 18))

    chips = app.sheet.locator(".picker button")
    for count in (0, 3):
        app.reload().page.locator(".add-force").click()
        expect(chips).to_have_count(6)
        for chip in chips.all():
            chip.click()
        app.close("Done")
        assert app.page.evaluate("taps") == 6 + 2  # The sheet is opened and closed.
        expect(tokens(app, "actor")).to_have_count(count)
        expect(tokens(app, "opponent")).to_have_count(count)

    app.enter_dice("4", "5")
    marked = app.page.locator("[data-difference=true] bdi")
    expect(marked).to_have_text(["Dark", "Ice"])
    app.use("Forces")
    app.tap("Forget some")
    app.tap("Forget Rain")
    expect(chips).to_have_count(5)


def test_a_covered_opponent_is_turned_over_one_by_one(visit):
    app = visit(**TOUCH, reduced_motion="no-preference")
    app.choose("Tales")
    app.use("Cover the opponent")
    felt = app.page.get_by_test_id("felt")
    with_none = felt.inner_html()
    app.uncover("Opponent Covered")
    add_forces(app, {"opponent": FORCES["opponent"]})
    app.use("Cover the opponent")
    assert felt.inner_html() == with_none
    app.page.evaluate(WATCH_TURNS)
    app.roll()
    assert app.page.evaluate("turns") == ["0 ? +6", "1 ? +9", "2 ? +15", "3 +24 in all +24"]


def test_the_actors_chips_keep_back_a_force_that_was_swapped_under_the_cover(visit):
    app = visit(**TOUCH)
    app.choose("Tales")
    add_forces(app, {"actor": {"Rope": "Weak"}})
    app.use("Swap sides")
    app.use("Cover the opponent")
    app.page.locator(".add-force").click()
    expect(app.field("Name of a new force")).to_be_visible()
    expect(app.sheet.get_by_text("Rope")).to_have_count(0)


def test_six_long_names_a_side_fit_a_small_phone_and_are_rolled_again(visit):
    app = visit(viewport=PHONE)
    named = {f"{'W' * 38} {number}": "−1d" if number == 0 else "+1d" for number in range(6)}
    add_forces(app, {"actor": named, "opponent": named})
    app.expect_odds(HighRoll().odds(8, 7))
    first = app.enter_dice("55443321", "5544332")
    assert_one_screen(app)
    assert app.page.get_by_test_id("felt").bounding_box()["height"] >= 0.45 * PHONE["height"]
    app.page.evaluate("(link) => location.hash = link", app.link)
    expect(app.page.locator(".shared-roll").get_by_test_id("force")).to_have_count(12)
    app.tap("Roll it again")
    again = app.roll()
    assert (again.actor, again.opponent) == (first.actor, first.opponent)


def test_forces_typed_after_a_level_become_tokens_and_outlast_the_slider(visit):
    app = visit(**TOUCH)
    app.choose("Tales")
    app.set_side("actor", "strong, Rain: weak, Mud -1")
    expect(tokens(app, "actor")).to_have_text(["Rain +3", "Mud −1"])
    app.expect_odds(Tales().odds(9 + 3 - 1, 6))
    app.page.get_by_test_id("actor-slider").press("ArrowLeft")
    app.expect_odds(Tales().odds(8 + 3 - 1, 6))

    app.side("actor").click()
    app.sheet.locator(".stepper input").fill("weak, rain +1")
    app.field("Name").focus()
    expect(tokens(app, "actor")).to_have_text(["Mud −1", "rain +1"])
    app.close("Done")
    assert app.roll().actor == Tales().side("weak, Mud -1, rain +1")


def test_a_chip_that_makes_a_side_wrong_is_explained_without_scrolling(visit):
    app = visit(viewport=PHONE)
    many = {f"A force with a long name {number}": "+1d" for number in range(6)}
    app.set_side("actor", "1d")
    add_forces(app, {"actor": {"Rope": "+1d", "Wound": "−2d"}, "opponent": many})
    app.page.locator(".add-force").click()
    app.sheet.get_by_role("button", name="Rope").click()
    expect(app.sheet.get_by_text("this side comes to")).to_be_in_viewport()
