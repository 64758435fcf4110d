import re
from itertools import count

import pytest
from playwright.sync_api import expect

from pyrules import CompareView, Contest, HighRoll, Tales, analysis, from_link, to_link, yardsticks
from pyrules.page import compare
from tests import samples
from tests.browser.helpers.app import IPHONE, TOUCH

pytestmark = pytest.mark.cpython


def expect_conclusion(app, *games):
    sentences = [finding.text for finding in analysis.differences(*games)]
    expect(app.page.get_by_test_id("compare-summary").get_by_role("listitem")).to_have_text(
        sentences
    )


def expect_bars(app, *odds):
    for at, each in enumerate(odds):
        figure = app.page.locator(".in-words .win b").nth(at)
        expect(figure).to_have_attribute("data-exact", str(each.win))


def choose_die(app, die):
    app.tap("Second game: d6 Options")
    app.choose(die)
    app.close()


def link_to(*sides):
    return to_link(CompareView(Contest(HighRoll(), *sides[:2]), Contest(Tales(), *sides[2:])))


def test_the_first_screen_has_the_conclusion_and_one_slider_for_both(visit):
    app = visit(**TOUCH)
    app.go("Compare")
    expect_conclusion(app, HighRoll(), Tales())
    app.expect_settled()
    floor = app.page.locator("nav").bounding_box()["y"]
    for bar in app.page.locator(".odds-bar .shares").all():
        assert bar.bounding_box()["y"] + 8 < floor < IPHONE["height"]
    slider = app.page.get_by_role("slider", name="Advantage")
    app.page.touchscreen.tap(*app.middle_of(slider, 0.99))
    expect_bars(app, HighRoll().odds(7, 3), Tales().odds(18, 6))
    slider.fill("-2")
    expect_bars(app, HighRoll().odds(3, 5), Tales().odds(6, 12))

    slider.fill("3")
    choose_die(app, "d20")
    expect_bars(app, HighRoll().odds(6, 3), Tales(20).odds(50, 20))
    slider.fill("-3")
    app.page.get_by_role("combobox", name="Second game").select_option("high-roll")
    choose_die(app, "d10")
    expect(app.page.locator(".bar-name")).to_contain_text(["3d v 6d", "3d v 6d"])
    expect(app.page.locator(".in-words .win b")).to_have_text(["24.2%", "28.0%"])
    app.tap("Share")
    view = CompareView(Contest(HighRoll(), 3, 6), Contest(HighRoll(sides=10), 3, 6))
    assert from_link(app.shared_link()) == view


def test_sides_set_apart_are_marked_and_one_tap_goes_back(app):
    app.go("Compare")
    slider = app.page.get_by_role("slider", name="Advantage")
    conclusion = app.page.get_by_role("region", name="Where they differ")
    app.tap("Use +7 v +6")
    expect_bars(app, HighRoll().odds(4, 3), Tales().odds(7, 6))
    expect(conclusion).to_contain_text(re.compile(r"Set apart: .*\+7 v \+6 wins 55.6%.*Like for"))
    expect(app.page.get_by_role("heading", name="Sides set apart")).to_be_in_viewport()
    expect(slider).to_have_count(0)
    expect(app.page.get_by_text("1 step ahead")).to_have_count(0)
    app.set_side("actor", "9d+1")
    expect(app.page).to_have_url(re.compile(re.escape(link_to("9d+1", 3, 7, 6))))
    expect_bars(app.reload(), HighRoll().odds("9d+1", 3), Tales().odds(7, 6))
    app.tap("Back to like for like")
    expect(slider).to_have_attribute("aria-valuetext", "1 step ahead")
    expect(slider).to_be_focused()
    expect_bars(app, HighRoll().odds(4, 3), Tales().odds(9, 6))
    app.tap("Undo")
    expect_bars(app, HighRoll().odds("9d+1", 3), Tales().odds(7, 6))


def test_use_keeps_the_first_odds_at_any_advantage(app):
    app.go("Compare")
    app.page.get_by_role("slider", name="Advantage").press("ArrowRight")
    expect_bars(app, HighRoll().odds(5, 3), Tales().odds(12, 6))
    app.page.get_by_role("button", name=re.compile("^Use ")).click()
    app.expect_text("Sides set apart")
    app.expect_settled()
    expect_bars(app, HighRoll().odds(5, 3))
    app.tap("Share")
    expect(app.sheet.get_by_role("button", name="CSV")).to_be_enabled()


def test_both_rolls_come_into_sight_on_a_phone(visit):
    app = visit(**TOUCH)
    app.go("Compare")
    app.expect_settled()
    app.tap("Roll both")
    for at in (0, 1):
        expect(app.page.locator(".felt .headline").nth(at)).to_be_in_viewport(ratio=1)


def test_the_curves_and_the_conclusion_can_be_stopped(app, monkeypatch):
    app.go("Compare")
    app.expect_settled()
    for slow in ("summary_json", "differences_work"):
        monkeypatch.setattr(compare, slow, lambda *_: (0.25 for _ in count()))
    choose_die(app, "d8")
    parts = [app.page.get_by_role("region", name=it) for it in ("Advantage", "Where they differ")]
    for part in parts:
        part.get_by_role("button", name="Stop").click()
        expect(part).to_contain_text("Stopped.")
    expect(app.page.get_by_text("+9 v +6")).to_have_count(0)  # Those were the sides on a d6.
    monkeypatch.undo()
    for part in parts:
        part.get_by_role("button", name="Start again").click()
    expect_bars(app, HighRoll().odds(4, 3), Tales(8).odds(12, 8))
    expect_conclusion(app, HighRoll(), Tales(8))


def test_what_a_released_tab_kept_is_taken_up(visit):
    kept = (samples.FOLDER / "compare_tab_e761bfa.json").read_text("utf-8")
    app = visit(script=f"sessionStorage.once ??= Object.assign(sessionStorage, {kept}) && 1")
    app.go("Compare")
    for _ in ("taken up", "and kept in today's form"):
        expect_bars(app, HighRoll().odds("5d+1", 3), Tales(8).odds(12, 8))
        expect(app.page.locator(".compare-note")).to_have_text("Kept from before")
        app.expect_text("Sides set apart")
        app.go("Play")
        app.reload().go("Compare")


def test_any_mechanic_comes_in_with_a_tap_and_a_game_keeps_its_options(app):
    app.go("Compare")
    app.page.get_by_text("Every game and yardstick").click()
    app.tap("Second game: d6 Options")
    app.choose("d20")
    app.choose("Fumbles")
    app.close()
    for game in (getattr(yardsticks, name)() for name in yardsticks.__all__):
        app.tap("Roll both")
        expect(app.page.locator(".felt")).to_have_count(2)
        app.tap(game.title)
        expect(app.page.locator(".felt")).to_have_count(0)
        expect_conclusion(app, HighRoll(), game)
        row = app.page.locator(".every-game").get_by_role("row", name=game.title)
        expect(row).to_contain_text(analysis.percent(game.odds(3, 3).tie))
    app.page.get_by_role("combobox", name="Second game").select_option("tales")
    expect_conclusion(app, HighRoll(), Tales(20, "fumble"))
    app.tap("All 13 claims")
    app.page.get_by_role("listitem").filter(has_text="Played on d10s").get_by_role("link").click()
    expect_conclusion(app, HighRoll(), HighRoll(sides=10))
    rows = app.page.locator(".side-by-side").get_by_role("rowheader")
    expect(rows.last).to_have_text("Typical margin")  # Both throw six dice, so that row is gone.


def test_a_comparison_leaves_in_every_form(visit):
    app = visit(permissions=["clipboard-read", "clipboard-write"])
    app.go("Compare")
    app.tap("First game: d6 Options")
    app.choose("d10")
    expect(app.sheet.locator(".hint .badge")).to_have_text("Variant")
    app.close()
    with app.page.expect_download() as picture:
        app.tap("Save the curve as a picture")
    assert picture.value.suggested_filename == "high-roll-d10-v-tales-d6-curve.png"
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")

    note = "<b>Which</b> *one*?"
    view = CompareView(Contest(HighRoll(sides=10), 4, 3), Contest(Tales(), 9, 6), note)
    report = analysis.comparison(view.left, view.right, note)
    app.tap("Share")
    app.fill("A note", note)
    expect(app.sheet.locator(".preview")).to_contain_text(note)
    assert app.download("CSV").decode("utf-8-sig") == report.to_csv()
    app.tap("Copy as Markdown")
    app.expect_text("Copied")
    assert app.page.evaluate("navigator.clipboard.readText()").startswith(report.to_markdown())
    assert len(re.findall(rb"/Type\s*/Page\b", app.page.pdf())) == 1
    link = app.shared_link()
    assert from_link(link) == view
    expect(visit(link).page.locator(".compare-note")).to_have_text(note)

    app.close()
    choose_die(app, "d8")
    expect(app.page.locator(".compare-note")).to_have_count(0)
    app.tap("Share")
    expect(app.field("A note")).to_have_value("")
    app.tap("Bring back the last comparison's note")
    expect(app.field("A note")).to_have_value(note)
    app.close()
    app.tap("Adjust the sides")
    app.set_side("actor", "lots")
    app.tap("Share")
    expect(app.sheet).to_contain_text("once the contest is valid")
