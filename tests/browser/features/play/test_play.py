import re

import pytest
from playwright.sync_api import expect

from pyrules import Challenge, HighRoll, Tales, to_link
from tests.browser.helpers.app import DESKTOP, TOUCH
from tests.browser.helpers.table import DOUBLE_TAP_MS, paste, row

pytestmark = pytest.mark.cpython

COUNT_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((shift) => { shifted += shift.value; }))
  .observe({ type: "layout-shift", buffered: true });
"""


def test_the_opening_view_is_whole_before_python_and_a_tap_is_honoured(visit, host):
    host.faults[".wasm"] = "slow"
    app = visit(ready=False)
    app.expect_odds(HighRoll().odds(4, 3))
    for _ in range(3):
        app.page.get_by_test_id("roll").click()
    app.expect_text(re.compile(r"Fetching the dice: \d+%"))
    app.set_side("actor", "5d + 1")
    app.expect_engine("loading")
    assert str(app.rolled(app.expect_engine).actor) == "5d+1"
    app.go("History")
    expect(app.page.locator(".history li")).to_have_count(1)


@pytest.mark.cpython(False)
def test_nothing_jumps_when_python_arrives(visit):
    assert (
        visit(script=COUNT_SHIFTS, reduced_motion="no-preference")
        .expect_offline()
        .page.evaluate("shifted")
        == 0
    )


def test_odds_follow_every_control(app):
    page = app.page
    page.get_by_test_id("actor-slider").fill("12")
    app.side("opponent").click()
    app.tap("Dice: one less")
    app.expect_odds(HighRoll().odds(12, 2))
    for button in ("Modifier: one less", "Modifier: one less", "Done"):
        app.tap(button)
    app.side("actor").click()
    app.tap("Dice: one more")
    app.close("Done")
    app.set_option("Sixes stack, no bonus dice")
    app.expect_odds(HighRoll(sixes="stack").odds(13, "2d-2"))
    expect(page.get_by_test_id("chance-win")).to_have_text(">99.9%")
    app.use("Swap sides")
    app.expect_odds(HighRoll(sixes="stack").odds("2d-2", 13))

    app.choose("Tales")
    app.side("actor").click()
    app.choose("Weak")
    app.close()
    app.expect_odds(Tales().odds("weak", "average"))
    app.expect_text("A long shot")
    app.set_option("d20")
    app.expect_odds(Tales(20).odds(10, 20))
    app.choose("High Roll")
    app.expect_odds(HighRoll(sixes="stack").odds("2d-2", 13))


def test_the_drawer_says_whose_rule_it_is(app):
    app.tap("d6 Options")
    expect(app.sheet.get_by_role("radio", name="with bonus dice Designer's rule")).to_be_checked()
    expect(app.sheet.get_by_role("radio", name="Leftover dice win Our ruling")).to_be_checked()


def test_bad_input_is_shown_beside_its_field_and_loses_nothing(app):
    first = app.roll()
    app.set_sides("4d8", "3d")
    expect(app.page.locator(".problem")).to_contain_text("“4d8” is the wrong size of die")
    app.page.get_by_test_id("roll").click()
    app.expect_text("Not rolled")
    app.expect_sides("4d8", "3d")
    expect(app.verdict).to_contain_text(first.explanation)
    app.set_sides(" 4D6 − 1 ", "3d")
    app.expect_odds(HighRoll().odds("4d-1", 3))
    app.expect_sides("4d−1", "3d")
    expect(app.page.locator(".problem")).to_have_count(0)


def test_the_verdict_and_the_trays_match_the_roll(app):
    result = app.roll()
    expect(app.verdict).to_have_attribute("data-winner", result.winner or "tie")
    expect(app.verdict).to_have_attribute("data-margin", str(result.margin))
    pips = app.page.locator(".tray.actor .pips").evaluate_all(
        "paths => paths.map((path) => path.getAttribute('d').split('M').length - 1)"
    )
    assert pips == sorted(result.actor_faces, reverse=True)


def test_the_same_result_twice_is_a_new_roll(app):
    app.set_sides("0d-5", "0d-5")
    app.roll()
    app.page.locator(".trays").evaluate("trays => { trays.dataset.old = ''; }")
    for _ in range(9):
        app.roll()
    expect(app.page.locator(".live-felt > [role=status]")).to_contain_text("Roll 10: Tie")
    expect(app.page.locator(".trays[data-old]")).to_have_count(0)
    app.go("History")
    expect(app.page.locator(".history li")).to_have_count(10)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_one_gesture_makes_one_roll_which_has_the_note(visit, motion):
    app = visit(clock=True, reduced_motion=motion, **TOUCH)
    roll, felt = app.page.get_by_test_id("roll"), app.page.get_by_test_id("felt")

    def hold_enter():
        roll.focus()
        app.rolled(lambda: app.page.keyboard.down("Enter"))
        for _ in range(3):
            app.page.keyboard.down("Enter")
        app.page.keyboard.up("Enter")

    gestures = {
        "Two taps": lambda: app.double_tap(roll, gap_ms=200),
        "On the felt": lambda: app.double_tap(felt, gap_ms=200),
        "Two clicks": lambda: app.double_click(roll),
        "A held key": hold_enter,
    }
    for count, (note, gesture) in enumerate(gestures.items(), 1):
        app.set_note(note)
        app.page.clock.fast_forward(DOUBLE_TAP_MS)
        gesture()
        expect(app.page.locator(".live-felt > [role=status]")).to_contain_text(f"Roll {count}:")
        expect(felt.locator(".note")).to_have_text(note)
    expect(app.history()).to_contain_text(list(reversed(gestures)))
    expect(app.history()).to_have_count(len(gestures))


def test_a_double_tap_is_one_challenge_damage_check_or_trial(visit, host):
    app = visit(f"{host.url}#{to_link(Challenge(HighRoll(), 3))}", clock=True, **TOUCH)

    def double_tap(name):
        app.double_tap(app.page.get_by_role("button", name=re.compile(name)).last)
        app.page.clock.fast_forward(DOUBLE_TAP_MS)

    double_tap("^Roll$")
    app.expect_text("Send the roll back")
    expect(app.sheet).to_have_count(0)
    expect(app.history()).to_have_count(1)

    paste(app, "Mira: Melee 9, damage 2\nRat: Bite 1")
    app.tap("Start the scene")
    row(app, "Mira").click()
    app.choose("Check")
    double_tap("^Melee")
    expect(app.page.locator(".log .line")).to_have_count(1)

    app.go("Play")
    app.side("actor").click()
    app.pick_skill("Mira", "Melee 9d")
    app.enter_dice("654321111", "111")
    double_tap("^Damage")
    expect(app.verdict).to_contain_text("2 damage")
    expect(app.history()).to_have_count(3)

    app.go("Compare")
    app.expect_settled()  # Until then, what arrives above the button can move it.
    double_tap("Roll both")
    expect(app.page.get_by_role("status").filter(has_text="Roll 3:")).to_have_count(1)


def test_a_hundred_dice_fit_and_differ_between_loads(visit):
    thrown = []
    for size in ({"width": 320, "height": 568}, DESKTOP):
        app = visit(viewport=size)
        app.set_sides("100d", "100d-1")
        thrown.append(app.roll().actor_faces)
        assert app.page.locator(".die").evaluate_all(
            """dice => dice.length === 200 && dice.every((die) => {
                const box = die.getBoundingClientRect();
                const tray = die.closest('.tray').getBoundingClientRect();
                return box.width > 6 && box.top >= tray.top && box.bottom <= tray.bottom
                    && box.right <= tray.right && die.getAnimations().length === 0;
            })"""
        )
    app.reload()
    thrown.append(app.roll().actor_faces)
    assert len(set(thrown)) == 3


def test_play_by_keyboard(app):
    app.page.get_by_test_id("actor-slider").press("ArrowRight")
    app.expect_odds(HighRoll().odds(5, 3))
    assert app.rolled(lambda: app.page.get_by_test_id("roll").press("Enter")).actor.level == 5
    options = app.page.get_by_role("button", name="Options")
    options.press("Space")
    app.sheet.press("Escape")
    expect(options).to_be_focused()


def test_real_dice_ask_for_bonus_dice_and_explain_themselves(app):
    app.set_sides("1d", "3d")
    app.tap("Real dice")
    app.tap("Actor threw 6")
    app.expect_text("That earns a bonus die")
    for button in ("Actor threw 6", "Actor threw 1", "Remove Actor's last face", "Actor threw 3"):
        app.tap(button)
    app.fill("Opponent's faces", "6,7")
    app.expect_text("7 is not a face of a d6")
    app.fill("Opponent's faces", "662")
    assert app.rolled(lambda: app.tap("Settle it")) == HighRoll().resolve(1, 3, "663", "662")
    expect(app.page.locator(".tray.actor [data-fate=cancelled] .value")).to_have_text("7")
    expect(app.page.locator("[data-fate=decided]")).to_have_count(2)

    app.tap("Real dice")
    app.fill("Opponent's faces", "5 4 4")
    mixed = app.rolled(lambda: app.tap("Throw the other side, and settle it"))
    assert (mixed.by_hand, mixed.opponent_faces) == (("opponent",), (5, 4, 4))


def test_the_story_reading_can_be_hidden(app):
    app.choose("Tales")
    app.enter_dice("2", "6")
    expect(app.verdict).not_to_contain_text("house rule")
    app.enter_dice("1", "2")
    expect(app.verdict).to_contain_text("Does it succeed? No, but… (our house rule)")
    app.go("Settings")
    app.page.get_by_label("Story reading").uncheck()
    app.go("Play")
    expect(app.verdict).not_to_contain_text("house rule")


def test_plain_throws(app):
    app.use("Plain throw")
    assert len(app.rolled(lambda: app.tap("Throw 2d")).faces) == 2
    app.use("Plain throw")
    app.fill("Dice and modifier", "3d+2")
    app.fill("Real faces", "12")
    app.tap("Throw")
    app.expect_text("needs 3 faces, and you entered 2")
    app.fill("Real faces", "126")
    assert app.rolled(lambda: app.tap("Throw")).total == 11
    expect(app.verdict).to_contain_text("Total 11")


def test_a_minus_is_written_one_way(app):
    app.set_sides("3d-2", "0d-1")
    app.enter_dice("654", "3")
    expect(app.page.get_by_test_id("felt")).to_contain_text("3d−2")
    assert "-" not in app.page.locator("main").inner_text()
    expect(app.history().first).to_contain_text("3d−2 v 0d−1")
