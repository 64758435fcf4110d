"""What a phone shows of the Table and of the views under it."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.app import IPHONE, PHONE, TOUCH
from tests.browser.helpers.table import lines, paste, resting_row, row, start

pytestmark = pytest.mark.cpython

PARTY = ["Mira", "Borin", "Odo", "Tom"]
FOES = ["Goblin", "Wolf", "Ogre", "Shaman", "Bandit"]
LONG = " of the Long Marches beyond the Sea"
# Counts what is whole on the screen, above the bar that rolls.
IN_VIEW = """(all) => all.map((it) => it.getBoundingClientRect()).filter(({ top, bottom }) =>
  top >= 0 && bottom <= document.querySelector(".scene-bar").getBoundingClientRect().top).length"""
# Gives the words of whatever is wider than its box, or is taller than a box that cannot scroll.
CUT_OFF = """() => [...document.querySelectorAll("html, main, main *")].filter((it) => {
  const { overflowY, clipPath } = getComputedStyle(it);
  if (clipPath !== "none" || it.closest(".sr-only, input, select, svg, .small-dice"))
    return false;
  const isTooTall = overflowY === "hidden" && it.scrollHeight > it.clientHeight + 2;
  return it.scrollWidth > it.clientWidth + 8 * (overflowY === "visible") || isTooTall;
}).map((it) => `${it.className}: ${it.textContent.slice(0, 40)}`)"""
LONG_CAST = f"""Party
Mira{LONG}: Two-handed greatsword{LONG} 4, Defense 3, health 100, armour 2
{"W" * 24}: Axe 3, Defense 2, health 2
## The ambush{LONG}
Hobgoblin{LONG} x3: Melee 1, HP 1, damage 1
## The crypt{LONG}
Ogre{LONG}: Club 4, HP 1, damage 1"""


def notes(party, foes):
    party, foes = (
        [f"{it}: Melee 4, Defense 3, health 12, damage 1" for it in team] for team in (party, foes)
    )
    return "\n".join(["Party", *party, "Foes", *foes])


@pytest.mark.parametrize(
    "text",
    [
        notes(PARTY, ["Goblin x5"]),
        notes(PARTY, FOES),
        notes([name + LONG for name in PARTY], [name + LONG for name in FOES]),
    ],
    ids=["one kind", "five kinds", "long names"],
)
def test_everyones_health_and_six_lines_are_in_view_after_a_round(visit, text):
    app = visit(clock=True, **TOUCH)
    start(app, text)
    for number, screen in enumerate((IPHONE, PHONE), start=1):
        app.page.set_viewport_size(screen)
        app.page.clock.fast_forward(1000)
        app.tap(f"Roll round {number}")
        expect(app.page.get_by_role("region", name=f"Round {number}")).to_be_visible()
        assert len(lines(app)) == 9
        expect(app.page.locator(".log .line").nth(5)).to_be_in_viewport(ratio=1)
        assert app.page.locator(".teams .who > b, .teams .bars b").evaluate_all(IN_VIEW) == 9
        assert app.page.locator(".log .line").evaluate_all(IN_VIEW) >= 6
        assert app.page.evaluate("document.documentElement.scrollWidth") == screen["width"]
        # Only long names are shortened, to leave that room.
        shortened = app.page.evaluate(CUT_OFF)
        assert all(" of the Long" in it for it in shortened), shortened


def expect_nothing_cut_off(app):
    app.expect_settled()
    for screen in (IPHONE, PHONE):
        app.page.set_viewport_size(screen)
        assert app.page.evaluate(CUT_OFF) == []


def expect_whole_sheet(app):
    expect(app.sheet).to_be_visible()
    expect_nothing_cut_off(app)
    app.close()


def test_the_sample_shortens_nothing(app):
    app.go("Table")
    app.tap("Roll the sample")
    lines(app)
    expect_nothing_cut_off(app)


def test_long_names_are_whole_and_nothing_scrolls_sideways(app):
    app.go("More")
    app.page.get_by_role("button", name="Run another group").click()
    app.fill("Name", f"Thursdays{LONG}")
    app.close("Start the campaign")
    paste(app, LONG_CAST)
    expect(app.page.locator(".next-up .forecast")).to_contain_text("The party wins")
    expect_nothing_cut_off(app)
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill(LONG_CAST.replace("100", "90"))
    app.expect_text("Updating changes")
    expect_whole_sheet(app)
    for opener in (".campaign-name", ".next-up .forecast", ".encounter-title"):
        app.page.locator(opener).first.click()
        expect_whole_sheet(app)
    resting_row(app, "Mira").click()
    expect_whole_sheet(app)

    app.tap("Start the scene")
    app.tap("Roll round 1")
    lines(app)
    row(app, "Mira").click()
    expect(app.sheet.get_by_role("heading")).to_have_text(f"Mira{LONG}")
    for panel in ("Orders", "Bonus", "Details"):
        app.tap(panel)
        expect_nothing_cut_off(app)
    app.close()
    for opener in ("Scene", "Add to the foes"):
        app.tap(opener)
        expect_whole_sheet(app)
    app.tap("Health")
    for foe in app.sheet.get_by_role("button", name="Hobgoblin").all():
        foe.click()
    app.fill("Amount", "20")
    expect_nothing_cut_off(app)
    app.close("Hurt")
    app.expect_text("Next scene")
    expect_nothing_cut_off(app)
    app.page.get_by_role("link", name="Recap").click()
    app.expect_text("Who fell")
    expect_nothing_cut_off(app)

    app.go("Group roll")
    app.tap("Roll for all")
    expect(app.page.locator(".group-result")).to_be_visible()
    expect_nothing_cut_off(app)
    app.go("Characters")
    app.unfold(f"Mira{LONG}")
    expect_nothing_cut_off(app)
    app.tap(f"Edit Mira{LONG}")
    app.fill("Skills in", f"Greatsword{LONG} 4 (damage 2d), Dodge 3")
    app.expect_text("damage 2d")
    expect_whole_sheet(app)
