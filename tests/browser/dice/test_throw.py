"""The throw itself. The page's clock is stopped and stepped, so nothing here is timed."""

import pytest
from playwright.sync_api import expect

from pyrules import Challenge, HighRoll, Tales, from_link, throw, to_link
from pyrules.records.links import spell_link
from tests.browser.helpers.app import DESKTOP, TOUCH
from tests.browser.helpers.phone import FIT_PHONE

pytestmark = pytest.mark.cpython

SPY = (
    FIT_PHONE
    + """
window.frames_drawn = 0;
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  frames_drawn++;
  clear.apply(this, area);
};"""
)
FACES = """(dice) => dice.map((die) => Number(die.querySelector("text")?.textContent)
  || die.querySelector(".pips").getAttribute("d").split("M").length - 1)"""
OVERLAPS = """(dice) => dice.map((die) => die.querySelector(".body").getBoundingClientRect())
  .filter((a, at, all) => all.slice(at + 1).some((b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length"""


@pytest.fixture
def table(visit):
    def open_page(url=None, **device):
        moving = {**TOUCH, "reduced_motion": "no-preference", **device}
        return visit(url, script=SPY, clock=True, **moving)

    return open_page


def stop_the_clock(app):
    app.page.wait_for_load_state("networkidle")  # The code that draws solids loads by itself.
    app.stop_clock()
    return app.page.get_by_test_id("felt")


def tap_roll(app, felt):
    app.page.get_by_test_id("roll").dispatch_event("click")
    expect(felt).to_have_attribute("data-state", "rolling")


def test_the_verdict_its_sound_and_its_announcement_wait_for_the_ring(table):
    app = table(viewport=DESKTOP)
    page = app.page
    app.go("Settings")
    for setting in ("The sound", "Vibrate"):
        page.get_by_label(setting).check()
    app.go("Play")
    app.set_option("No Rule of 6")
    felt, announcer = stop_the_clock(app), page.locator(".live-felt > [role=status]")
    tap_roll(app, felt)
    for beat, wait in (("tumble", 700), ("read", 100)):
        page.clock.run_for(wait)
        expect(felt).to_have_attribute("data-beat", beat)
        assert "wins" not in page.locator("main").inner_text() + announcer.text_content()
        assert (app.link, page.evaluate("phone.buzzes")) == (None, [])
        assert "note" not in page.evaluate("phone.heard")
    page.clock.run_for(400)
    expect(felt).to_have_attribute("data-state", "still")
    verdict = from_link(app.link).verdict
    for place in (app.verdict, announcer, page.locator(".running-log")):
        expect(place).to_contain_text(verdict)
    assert page.evaluate("phone.heard").count("note") == 2
    assert len(page.evaluate("phone.buzzes")) == 1

    drawn = page.evaluate("frames_drawn")
    page.clock.run_for(1000)
    assert page.evaluate("frames_drawn") == drawn > 30
    expect(felt.locator("canvas")).to_have_count(0)


def test_a_tap_on_the_felt_skips_and_each_tap_on_roll_is_one_roll(table):
    app = table(viewport=DESKTOP)
    felt, log = stop_the_clock(app), app.page.locator(".running-log li")
    for earlier_rolls in range(5):
        tap_roll(app, felt)
        # A tap adds nothing while Python is still answering the last, so each is seen to land.
        expect(log).to_have_count(earlier_rolls)
    felt.dispatch_event("click")
    expect(felt).to_have_attribute("data-state", "still")
    expect(app.page.locator(".live-felt > [role=status]")).to_contain_text("Roll 5:")
    expect(log).to_have_count(5)


def test_a_setting_or_reduced_motion_gives_the_result_at_once(table):
    unmoved, calm = table(), table(reduced_motion="reduce")
    unmoved.go("Settings")
    unmoved.page.get_by_label("Watch the dice tumble").uncheck()
    unmoved.go("Play")
    for app in (unmoved, calm):
        stop_the_clock(app)
        app.rolled(lambda app=app: app.page.get_by_test_id("roll").dispatch_event("click"))
        assert app.page.evaluate("frames_drawn") == 0


def test_a_shared_link_shows_its_verdict_at_once_and_replays(table, host):
    roll = HighRoll().resolve(1, 3, "663", "662")
    app = table(f"{host.url}#{to_link(roll)}")
    felt = stop_the_clock(app)
    expect(app.verdict).to_contain_text(roll.verdict)
    assert app.page.evaluate("frames_drawn") == 0
    felt.get_by_role("button", name="Replay").dispatch_event("click")
    app.page.clock.run_for(1200)
    expect(app.verdict).not_to_contain_text("wins")  # Its two bonus dice each take a beat.
    app.page.clock.run_for(520)
    expect(app.verdict).to_contain_text(roll.verdict)


def test_dice_at_rest_show_their_faces_and_never_overlap(app, host):
    rolls = [HighRoll(sides=die).roll("7d+2", 12) for die in (4, 6, 8, 10, 12, 20)]
    rolls += [HighRoll().roll("100d+5", "30d"), Tales(20, "explode").resolve(1, 2, [20, 3], [9])]
    for roll in (*rolls, throw("2d4+3d+d10+d100")):
        app.page.goto(f"{host.url}#{to_link(roll)}")
        expect(app.verdict).to_contain_text(roll.explanation)
        faces = getattr(roll, "faces", None) or roll.actor_faces + roll.opponent_faces
        dice = app.page.get_by_test_id("die")
        assert sorted(dice.evaluate_all(FACES)) == sorted(faces)
        assert dice.evaluate_all(OVERLAPS) == 0, roll


def test_a_large_pool_is_dealt_out_and_a_sheet_skips_too(table):
    app = table()
    app.set_sides("20d", "20d")
    felt = stop_the_clock(app)
    tap_roll(app, felt)
    expect(felt).to_have_attribute("data-beat", "deal")
    app.page.clock.resume()
    app.history().first.get_by_role("button").first.click()
    replay = app.sheet.get_by_role("button", name="Replay")
    expect(replay).to_be_visible()  # A sheet cannot finish opening once the clock is stopped.
    stop_the_clock(app)
    replay.dispatch_event("click")
    expect(felt).to_have_attribute("data-state", "rolling")
    felt.dispatch_event("click")
    expect(felt).to_have_attribute("data-state", "still")
    assert app.page.evaluate("frames_drawn") == 0


def test_a_skip_that_comes_late_or_twice_does_not_roll_again(table):
    app = table(viewport=DESKTOP)
    felt, log = stop_the_clock(app), app.page.locator(".running-log li")
    tap_roll(app, felt)
    for _ in range(3):
        felt.dispatch_event("click")
        app.page.clock.run_for(150)
    app.page.wait_for_load_state("networkidle")
    expect(felt).to_have_attribute("data-state", "still")
    app.page.clock.run_for(400)
    felt.dispatch_event("click")
    expect(felt).to_have_attribute("data-state", "rolling")
    app.page.clock.run_for(3000)
    expect(app.page.locator(".live-felt > [role=status]")).to_contain_text("Roll 2:")
    expect(log).to_have_count(2)


def test_a_challenge_holds_its_answer_and_hidden_odds_until_the_dice_stop(table, host):
    app = table(f"{host.url}#{spell_link(Challenge(Tales(), 6, hidden=True))}")
    app.expect_text("stay off the screen")
    tap_roll(app, stop_the_clock(app))
    held = (app.page.get_by_text("Send the roll back"), app.page.get_by_test_id("chance-win"))
    for each in held:
        expect(each).to_be_hidden()
    app.page.clock.run_for(1200)
    for each in held:
        expect(each).to_be_visible()


def test_a_sure_win_offers_nothing_until_the_dice_stop(table):
    app = table(viewport=DESKTOP)
    app.go("Characters")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill("Mira: Axe 9d+5, damage 1d")
    app.sheet.get_by_role("button", name="Add").click()
    app.go("Play")
    app.set_side("opponent", "0d")
    app.side("actor").click()
    app.sheet.get_by_role("button", name="Mira: Axe").click()
    tap_roll(app, stop_the_clock(app.rest()))
    offers = [app.page.get_by_role("button", name=it) for it in ("Damage", "Share this roll")]
    for each in offers:
        expect(each).to_be_hidden()
    app.page.clock.run_for(2000)
    for each in offers:
        expect(each).to_be_visible()


def test_dice_in_flight_follow_a_phone_that_is_turned(table):
    app = table()
    felt = stop_the_clock(app)
    tap_roll(app, felt)
    app.page.set_viewport_size({"width": 664, "height": 390})
    stretch = "(it) => (it.width / it.height) / (it.clientWidth / it.clientHeight)"
    app.page.screenshot()  # The browser tells of a new size only as it draws.
    assert felt.locator("canvas").evaluate(stretch) == pytest.approx(1, abs=0.02)


def test_the_first_roll_of_both_tumbles(table, host):
    app = table(f"{host.url}#compare")
    app.expect_text("plays most like")
    stop_the_clock(app)
    app.page.get_by_role("button", name="Roll both").dispatch_event("click")
    expect(app.page.locator(".felt[data-beat=tumble]")).to_have_count(2)
