"""Links that show before Python has started, and links that are pasted or shared in."""

import json
from random import Random
from urllib.parse import urlencode

from playwright.sync_api import expect

from pyrules import Challenge, HighRoll, Labels, Tales, from_link, throw, to_link, yardsticks
from pyrules.records.link_spelling.drawing_hint import drawing_hint
from pyrules.records.links import spell_link
from tests.browser.helpers.host import DIST

NAMES = Labels("Zoë 🐉", "Bandit chief", "Melee", "<b>", "Leap the chasm")
ROLLS = [
    HighRoll().resolve(4, 3, "1425", "445", labels=NAMES),
    HighRoll().resolve(1, "3d+1", "663", "652"),
    HighRoll().resolve("1d+5", 2, "13", "21"),
    HighRoll().resolve(2, 2, "42", "24"),
    HighRoll().roll(40, 30, Random(1)),
    Tales(20, "explode").resolve(0, 45, "20 20 7", "1", labels=NAMES),
    Tales().resolve(9, 3, "1", "2"),
    yardsticks.Sum().resolve(2, 2, "65", "11"),
    throw("2d-9", faces="12", note="Damage"),
    HighRoll(modifiers="highest").resolve("2d+1", "3d-1", "55", "666"),
    HighRoll(modifiers="highest").resolve("3d-2", 2, "652", "53"),
]
DRAWN = """(felt) => ({
  words: [...felt.querySelectorAll(".note, .name, .headline")].map((part) => part.textContent),
  winner: felt.querySelector(".verdict").dataset.winner,
  dice: [...felt.querySelectorAll(".tray")].map((tray) =>
    [...tray.querySelectorAll(".die-shape")].map((die) => die.innerHTML).sort()),
})"""
MARKS = "(felt) => [...felt.querySelectorAll('[data-fate]')].map((group) => group.dataset.fate)"


def hinted(roll, told=None):
    link = to_link(roll)
    return f"{link}?h={drawing_hint(told or roll, link)}"


def test_a_link_is_drawn_before_python_as_python_will_draw_it(visit, host):
    live = visit()
    host.faults[".wasm"] = "stall"
    early = visit(f"{host.url}#{hinted(ROLLS[0])}", ready=False)
    for place, roll in enumerate(ROLLS):
        live.page.goto(f"{host.url}#{to_link(roll)}")
        expect(live.verdict).to_contain_text(roll.explanation)
        early.page.goto(live.link)
        expect(early.verdict).to_have_attribute("data-link", f"{host.url}#{to_link(roll)}")
        expect(early.verdict).to_contain_text("Checking this roll")
        for part in (DRAWN, MARKS)[: 2 if place in (0, 1, 3, 9) else 1]:
            sketched, read = (
                app.page.get_by_test_id("felt").evaluate(part) for app in (early, live)
            )
            assert sketched == read, roll

    whole = hinted(ROLLS[0])
    for harmed in (whole[:-1], whole.partition("?")[0], whole.replace("1425", "6425")):
        early.page.goto(f"{host.url}#{harmed}")
        early.expect_text("Opening the link")
        expect(early.verdict).to_have_count(0)
    early.page.goto(f"{host.url}#{spell_link(Challenge(Tales(), 777, hidden=True, labels=NAMES))}")
    expect(early.page.get_by_role("heading", name="Leap the chasm")).to_be_visible()
    assert "777" not in early.page.locator("main").inner_text()
    early.expect_engine("loading")

    live.page.goto(f"{host.url}#{hinted(ROLLS[0], told=ROLLS[1])}")
    expect(live.verdict).to_contain_text(ROLLS[0].explanation)
    expect(live.verdict).to_have_attribute("data-winner", "opponent")
    expect(live.page.locator("main .primary")).to_have_text("Go to your own dice")


def test_a_pasted_or_shared_message_opens_with_no_signal(visit, host):
    app = visit().expect_offline()
    host.stop()
    mine = app.roll()
    message = f"> Zoë: look https://elsewhere.example/#{app.link.partition('#')[2]} wow"
    field = app.page.get_by_test_id("open-link")

    def paste(text):
        field.fill(text)
        field.press("Enter")

    app.go("Challenges")
    paste("hello")
    app.expect_text("There is no link here")
    expect(field).to_have_value("hello")
    paste(message[:48] + "\n> " + message[48:])
    expect(app.verdict).to_contain_text(mine.explanation)
    app.expect_text("Kept in history")

    app.page.go_back()
    paste(f"{to_link(ROLLS[0])} and r1.h.fws.4.3.1633.264.t.neX—w")
    app.tap("Leap the chasm: Zoë 🐉 (Melee 4d) v Bandit chief (<b> 3d). Bandit chief wins by 2")
    expect(app.verdict).to_contain_text("Bandit chief wins by 2")

    target = json.loads((DIST / "manifest.webmanifest").read_text())["share_target"]
    query = urlencode({target["params"]["text"]: f"Link: {to_link(ROLLS[5])}...wow"})
    app.page.goto(f"{host.url}{target['action']}?{query}")
    expect(app.verdict).to_contain_text(ROLLS[5].explanation)
    assert from_link(app.page.url) == ROLLS[5] and "?" not in app.page.url
