"""The Table, driven as a GM would."""

import re

from playwright.sync_api import expect

DUEL = """Mira: Melee 2, Bow 3, Defense 1, health 9, damage 1d
Goblin x2: Melee 1, Defense 1, hp 6, dmg 2"""
DOUBLE_TAP_MS = 520
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true);"


def paste(app, text=None, game="High Roll"):
    app.go("Table")
    app.tap("Paste a cast")
    app.choose(game)
    if text:
        app.sheet.locator("textarea").fill(text)
    else:
        app.tap("Try the sample adventure")
    app.sheet.get_by_role("button", name=re.compile(r"^Add \d")).click()
    expect(app.sheet).to_have_count(0)
    app.rest()


def start(app, text):
    """Pastes a cast, and starts a scene with all of it."""
    paste(app, text)
    app.tap("Start the scene")
    expect(app.page.locator(".teams")).to_be_visible()


def duel(app):
    start(app, DUEL)
    expect(row(app, "Mira")).to_be_visible()


def prepared(foes, encounters):
    """Records for `App.store`: a party of four, so many kinds of foe, and so many encounters."""

    def character(name, team):
        skills = [{"name": "Melee", "game": "high-roll", "value": "3d"}]
        return {"id": name, "v": 7, "updated": 1, "name": name, "team": team, "skills": skills}

    def encounter(place):
        met = [{"kind": f"Beast {(4 * place + at) % foes}", "count": 2} for at in range(2)]
        words = {"id": f"e{place}", "name": f"Room {place + 1}", "note": ""}
        return {**words, "v": 7, "updated": 1, "place": place, "foes": met}

    party = [character(name, "party") for name in ("Mira", "Borin", "Odo", "Tom")]
    bestiary = [character(f"Beast {number}", "foes") for number in range(foes)]
    return {"characters": party + bestiary, "encounters": list(map(encounter, range(encounters)))}


def row(app, name, within=".teams"):
    return app.page.locator(within).get_by_role("button", name=re.compile(f"^{name}"))


def resting_row(app, name):
    """Their row between scenes."""
    return row(app, name, ".resting")


def pick(app, name):
    """Taps a choice that closes the sheet."""
    app.sheet.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).click()
    expect(app.sheet).to_have_count(0)


def expect_health(app, name, health):
    figure = row(app, name, ".team, .resting").locator(".who > b")
    expect(figure).to_have_text(re.compile(f"health {health}/"))


def lines(app):
    found = app.page.locator(".log .line")
    expect(found.first).to_be_attached()
    return found.locator(".sr-only").all_text_contents()


def tap_again(app, name):
    """For a button that takes two quick taps for one. The visit needs `clock=True`."""
    app.page.clock.fast_forward(DOUBLE_TAP_MS)
    app.tap(name)


def throw(app, prompt, faces):
    """Taps in the real dice that a paused round asks for."""
    due = app.page.get_by_role("region", name="Real dice")
    expect(due).to_contain_text(prompt)
    for face in faces:
        due.get_by_role("button", name=re.compile(f"threw {face}$")).click()
