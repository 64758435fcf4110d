"""A whole fight's odds, as a GM would use them."""

import re
from dataclasses import replace
from itertools import count

import pytest
from playwright.sync_api import expect

from pyrules import Fighter, FightView, HighRoll, Tales, fight_odds, from_link, to_link
from pyrules.page import fights
from tests.browser.helpers.table import duel, pick, row

pytestmark = pytest.mark.cpython

MIRA, GOBLIN = Fighter(2, 1, 9, "1d", name="Mira"), Fighter(1, 1, 6, 2, name="Goblin 1")
HERO, FOE = Fighter(4, 3, 12, name="Hero"), Fighter(4, 3, 8, name="Foe")
APART = "This fight is from a link"


def expect_fight(app, first, second):
    headline = app.page.locator(".fight-odds .headline")
    expect(headline).to_have_attribute("data-exact", str(fight_odds(HighRoll(), first, second).win))
    return headline


def test_a_character_opens_its_fight_which_follows_its_sliders(visit):
    app = visit()
    duel(app)
    row(app, "Mira").click()
    app.tap("Details")
    app.tap("Odds against Goblin 1")
    headline = expect_fight(app, MIRA, GOBLIN)
    app.expect_text("This is another of your fights")
    app.expect_text("Goblin 1 strikes first")
    app.page.get_by_role("slider", name="Strikes second: attack").fill("4")
    app.page.get_by_role("slider", name="Strikes first: health").fill("30")
    app.tap("Strikes first: more armour")
    app.tap("Swap who strikes first")
    view = FightView(
        HighRoll(), Fighter(4, 1, 6, 2, name="Goblin 1"), Fighter(2, 1, 30, armour=1, name="Mira")
    )
    exact = str(fight_odds(view.game, view.first, view.second).win)
    expect(headline).to_have_attribute("data-exact", exact)
    app.tap("Share this fight")
    link = app.shared_link()
    assert from_link(link) == view
    reader = visit(link)
    expect(reader.page.locator(".fight-odds .headline")).to_have_attribute("data-exact", exact)

    reader.choose("Tales")
    odds = fight_odds(Tales(), Fighter(9, 6, 6, 2), Fighter(9, 6, 30, armour=1))
    expect(reader.page.locator(".fight-odds .headline")).to_have_attribute(
        "data-exact", str(odds.win)
    )
    reader.fill("Damage", "lots")
    reader.expect_text("is not damage")


def test_saved_characters_fight_and_one_tap_evens_it(app):
    duel(app)
    goblin = replace(GOBLIN, name="Goblin")  # The bestiary has the kind, with no number.
    app.go("A whole fight")
    for place, name in (("first", "Goblin"), ("second", "Mira")):
        app.tap(f"Strikes {place}: pick a character")
        pick(app, name)
    lose = fight_odds(HighRoll(), goblin, MIRA).lose
    expect(expect_fight(app, goblin, MIRA)).to_have_text(f"Mira wins {float(lose):.1%}")
    healths = [replace(goblin, health=health) for health in range(6, 30)]
    even = min(healths, key=lambda it: abs(round(100 * fight_odds(HighRoll(), it, MIRA).win) - 50))
    change = f"^Goblin gains {even.health - 6} health"
    app.page.get_by_role("button", name=re.compile(change)).click()
    expect_fight(app, even, MIRA)
    app.tap("Undo")
    expect_fight(app, goblin, MIRA)


def test_a_link_opens_apart_from_your_own_fight_until_you_take_it(app):
    def expect_address(first, second):
        link = to_link(FightView(HighRoll(), first, second))
        expect(app.page).to_have_url(re.compile(f"#{re.escape(link)}$"))

    app.go("A whole fight")
    app.tap("Strikes first: more health")
    own = replace(HERO, health=13)
    expect_address(own, FOE)
    app.fill("Damage", "lots")
    expect(app.reload().field("Damage")).to_have_value("lots")
    app.fill("Damage", "1d")
    expect_fight(app, own, FOE)

    theirs = f"{app.page.url.split('#')[0]}#{to_link(FightView(HighRoll(), MIRA, GOBLIN))}"
    app.page.goto(theirs)
    app.expect_text(APART)
    app.tap("Swap who strikes first")
    expect_address(GOBLIN, MIRA)
    app.reload().expect_text(APART)
    app.go("A whole fight")
    expect_fight(app, own, FOE)
    expect_address(own, FOE)

    app.page.goto(theirs)
    app.tap("Make it mine")
    expect(app.page.get_by_text(APART)).to_have_count(0)
    expect_address(MIRA, GOBLIN)
    expect_fight(app.reload(), MIRA, GOBLIN)
    expect(app.page.get_by_text(APART)).to_have_count(0)

    app.page.go_back()
    expect_fight(app, own, FOE)
    app.expect_text("This is another of your fights")


def test_a_long_fraction_is_counted_on_request_and_can_be_stopped(visit, host, monkeypatch):
    first, second = Fighter(4, 3, 60, "margin"), Fighter(3, 2, 60, "margin")
    app = visit(f"{host.url}#{to_link(FightView(HighRoll(), first, second))}")
    card, exact = app.page.locator(".fight-odds"), fight_odds(HighRoll(), first, second).win
    expect(card.locator(".headline")).to_contain_text(f"wins {float(exact):.1%}")
    assert card.locator(".headline").get_attribute("data-exact") is None

    monkeypatch.setattr(fights, "fight_work", lambda *_: (0.25 for _ in count()))
    card.get_by_text("Exact fraction").click()
    expect(card).to_contain_text("25% done")
    app.tap("Stop")
    expect(card).to_contain_text("Stopped.")
    monkeypatch.undo()
    app.tap("Start again")
    expect(card).to_contain_text(str(exact))
