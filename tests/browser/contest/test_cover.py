"""The GM covers the opponent, and hands the phone over."""

import re

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll
from tests.browser.helpers.app import DESKTOP, TOUCH
from tests.browser.helpers.table import duel, row

pytestmark = pytest.mark.cpython

ALL_THAT_SHOWS = """() => [
  location.hash,
  document.body.innerHTML,
  [...document.querySelectorAll("input, textarea")].map((field) => field.value),
]"""


def all_a_player_can_see(app, secret):
    """The whole page, at each place where a player might look."""

    def look():
        app.rest().page.wait_for_function("() => !document.querySelector('.tap-shield')")
        app.expect_settled()
        return app.page.evaluate(ALL_THAT_SHOWS)

    app.choose("Tales")
    app.page.get_by_test_id("opponent-slider").fill(secret)
    app.roll()
    app.go("Odds")
    expect(app.page).to_have_url(re.compile("#o1"))
    app.go("Play")
    app.tap("Cover the opponent")
    app.page.get_by_test_id("actor-slider").fill("6")
    yield look()
    app.tap("d6 Options")
    app.choose("d10")
    app.expect_text("Average goes from +6 to +10.")
    yield look()
    app.close()
    for button, text in (("Real dice", "1 die to enter"), ("Actor average +10", "Skill")):
        app.tap(button)
        app.expect_text(text)
        yield look()
        app.close()
    app.page.go_back()
    app.expect_text("The odds would give the opponent away")
    yield look()
    app.reload().go("Play")
    for game in ("High Roll", "Tales"):
        app.choose(game)
        expect(app.side("opponent")).to_contain_text("Covered")
        yield look()


def test_two_secrets_leave_the_page_exactly_alike(visit):
    weak, odd = (list(all_a_player_can_see(visit(viewport=DESKTOP), it)) for it in ("3", "11"))
    assert weak[0] != weak[1], "A look at the page must tell one view from another."
    assert weak == odd


def test_only_a_roll_or_the_gm_lifts_the_cover(visit):
    app = visit(**TOUCH)
    app.add_character("Troll", {"Hide": "7"})
    app.put_skill("Troll", "Hide", "opponent")
    app.go("Play")
    app.side("opponent").tap()
    app.close("Cover it")
    app.go("Characters")
    app.expect_text("The covered opponent is left out")
    expect(app.page.locator("main")).not_to_contain_text("7d")
    app.go("Play")
    app.side("actor").tap()
    expect(app.page.locator("main")).not_to_contain_text("7d")
    app.close()

    app.side("opponent").tap()
    expect(app.sheet.get_by_role("button", name="Uncover now")).to_be_disabled()
    app.sheet.get_by_label("I am the GM").check()
    app.close("Uncover now")
    app.expect_sides("4d", "Troll Hide 7d")

    app.use("Cover the opponent")
    app.use("Plain throw")
    app.rolled(lambda: app.tap("Throw 2d"))
    app.tap("Real dice")
    app.fill("Actor's faces", "54")
    app.tap("Throw the other side, and settle it")
    app.expect_text("needs 4 faces")
    app.expect_sides("4d", "Covered")
    app.fill("Actor's faces", "5421")
    result = app.rolled(lambda: app.tap("Throw the other side, and settle it"))
    assert (result.by_hand, result.opponent.level) == (("actor",), 7)
    app.expect_odds(HighRoll().odds(4, 7))


def test_back_holds_no_odds_until_the_covered_opponent_has_been_rolled_against(visit):
    app = visit(**TOUCH)
    app.go("Odds")
    app.set_sides("6", "2")
    expect(app.page).to_have_url(re.compile(r"#o1\..*\.6\.2\."))
    address = app.page.url
    app.go("Play")
    app.use("Cover the opponent")
    app.choose("Tales")
    app.roll()
    app.rest().page.go_back()
    expect(app.page).to_have_url(re.compile(r"#odds\?covered=\d+$"))
    expect(app.page.locator("main")).not_to_contain_text("84.4%")
    app.uncover("Uncover the opponent")
    expect(app.page).to_have_url(address)
    app.expect_odds(HighRoll().odds(6, 2))


def test_a_tie_that_must_be_thrown_again_leaves_the_cover_on(visit, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda *_: 0)  # Every die shows 1.
    app = visit(**TOUCH)
    app.set_sides("2", "2")
    app.set_option("Ties rerolled")
    app.use("Cover the opponent")
    app.tap("Real dice")
    app.fill("Actor's faces", "11")
    app.tap("Throw the other side, and settle it")
    app.expect_text("A tie, so throw again.")
    app.expect_sides("2d", "Covered")
    expect(app.page.locator(".live-felt")).to_contain_text("Covered until the roll")


def test_a_foe_pasted_under_the_cover_stays_secret_when_their_joining_is_undone(visit):
    app = visit(**TOUCH)
    duel(app)
    app.tap("Cover the foes' figures")
    app.tap("Add to the foes")
    expect(app.sheet).to_contain_text("The covered foes are left out")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill("Troll: Fist 13")
    app.close("Add 1 character")
    expect(row(app, "Troll")).to_be_visible()
    app.tap("Undo")
    expect(row(app, "Troll")).to_have_count(0)
    app.tap("Roll round 1")
    expect(app.page.get_by_role("region", name="Round 1")).to_be_visible()
    app.reload().go("Characters")
    expect(app.page.locator("main")).to_contain_text("Mira")
    expect(app.page.locator("main")).not_to_contain_text("Troll")
    app.uncover("Uncover the foes' figures")
    expect(app.page.locator("main")).to_contain_text("Troll")
