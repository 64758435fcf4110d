"""Characters, history and all that must not be lost."""

import csv
import json

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Tales
from tests.samples import EXPORT_SAMPLE, STORAGE_SAMPLE

FULL = """
window.full = true;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (record) {
  if (full && this.name === "rolls") throw new DOMException("", "QuotaExceededError");
  return put.call(this, record);
};
"""
BLOCKED = """
for (const name of ["indexedDB", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def entries(app):
    app.go("Table", "History")
    return app.page.locator(".history li")


def test_characters_take_sides_and_history_repeats_them(app):
    app.add_character("=1+1", {"Melee": "4D6 + 1"})
    app.add_character("Bandit", {"Brawl": "3"})
    app.tap("=1+1's Melee as actor")
    app.go("Play")
    app.tap("Opponent")
    app.tap("Bandit: Brawl 3d")
    app.fill("Note", "Ambush")
    first = app.roll()
    assert (first.labels.actor, first.labels.opponent_skill, str(first.actor)) == (
        "=1+1",
        "Brawl",
        "4d+1",
    )
    app.tap("Swap sides")
    assert app.roll().labels.actor == "Bandit"

    app.reload()
    expect(entries(app)).to_have_count(2)
    rows = list(csv.DictReader(app.download("CSV").decode("utf-8-sig").splitlines()))
    assert [row["actor_name"] for row in rows] == ["'=1+1", "Bandit"]
    entries(app).filter(has_text="81.9%").filter(has_text="Ambush").click()
    expect(app.verdict).to_contain_text(first.explanation)
    app.tap("Roll it again")
    expect(entries(app)).to_have_count(3)
    expect(entries(app).first).to_contain_text("=1+1 (Melee 4d+1) v Bandit")
    app.choose("Luck")
    app.expect_text("of 3 contests, where the odds expected 1.8")


def test_forces_add_up(app):
    app.add_character("Mira", {"Persuade": "Strong", "Charm": "2"}, game="Tales")
    app.tap("Mira's Persuade as actor")
    app.go("Play")
    app.page.locator(".actor button.side-name").click()
    app.tap("Add Mira's Charm to the force")
    app.expect_text("Force so far: +11")
    app.fill("Another force", "Wine")
    app.fill("Its rank or number", "weak")
    app.tap("Add")
    app.expect_text("Force so far: +14")
    app.tap("Remove Charm +2")
    app.expect_text("Force so far: +12")
    app.fill("Another force", "Song")
    app.fill("Its rank or number", "1")
    app.tap("Done")
    expect(app.sheet).to_have_count(0)
    app.expect_odds(Tales().odds(13, "average"))
    assert app.roll().labels.actor_skill == "Persuade + Wine + Song"


def test_deleting_can_be_undone(app):
    app.roll()
    app.add_character("Mira", {"Melee": "4d"})
    before = app.export()
    app.go("Table")
    for button in ("Edit Mira", "Delete character"):
        app.tap(button)
    app.expect_text("Nobody here yet")
    app.tap("Undo")
    app.choose("History")
    app.tap("Clear")
    app.expect_text("No rolls yet")
    app.tap("Undo")
    expect(entries(app)).to_have_count(1)
    assert app.export() == app.reload().export() == before
    app.go("Table", "Characters")
    for button in ("Edit Mira", "Delete Melee", "Undo deleting Melee", "Done"):
        app.tap(button)
    app.expect_text("Melee")


def test_two_tabs_writing_at_once(visit):
    one = visit()
    one.add_character("Mira", {})
    two = visit(beside=one)
    two.go("Table")
    for app, skill in ((one, "Melee"), (two, "Ride")):
        app.tap("Edit Mira")
        app.fill("Skill", skill)
        app.fill("Level", "3")
    for app in (one, two):
        app.tap("Done")
    one.go("Settings", "Dark")
    two.go("Settings", "Words only")
    for app in (one, two):
        app.go("Play")
        app.page.get_by_test_id("roll").evaluate(
            "roll => { for (let n = 0; n < 20; n++) setTimeout(() => roll.click(), 300 + n); }"
        )
    for app in (one, two):
        expect(app.page.locator(".live-felt > [role=status]")).to_contain_text("Roll 20:")
    expect(entries(two)).to_have_count(40)
    saved = one.reload().export()
    assert len(saved["rolls"]) == 40
    assert {skill["name"] for skill in saved["characters"][0]["skills"]} == {"Melee", "Ride"}
    assert {setting["value"] for setting in saved["settings"]} == {"dark", "words"}


def test_the_frozen_export_imports_however_it_was_saved_and_never_twice(app):
    app.import_file(EXPORT_SAMPLE.replace("\n", "\r\n").encode("utf-16"))
    app.expect_text("Imported 2 characters, 4 rolls and 3 settings")
    for encoding in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"):
        app.go("Play")
        app.import_file(EXPORT_SAMPLE.encode(encoding))
        app.expect_text("Imported 0 characters, 0 rolls and 0 settings")
    assert app.reload().export() == json.loads(EXPORT_SAMPLE)
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_bad_file_says_why_and_changes_nothing(app, tmp_path):
    before = app.export()
    for text, cause in [
        ("", "empty"),
        (EXPORT_SAMPLE[:-40], "cut short"),
        ("null", "not an export"),
        (EXPORT_SAMPLE.replace('"version": 1', '"version": 2'), "newer version"),
        (EXPORT_SAMPLE.replace('"Mira"', "7"), "Character 1"),
        (EXPORT_SAMPLE.replace('"4d+1"', '"4d8"'), "Mira's Melee: '4d8'"),
        (EXPORT_SAMPLE.replace("p1.3m2", "p1.3m3"), "Roll 4: This link is damaged"),
        (EXPORT_SAMPLE.replace("2026-12-25T20:02:00.000Z", "01/02/2026"), "Roll 1 lacks"),
    ]:
        app.import_file(text.encode())
        expect(app.page.get_by_role("alert")).to_contain_text(cause)
    app.import_file(EXPORT_SAMPLE.encode("cp1252", "replace"))
    expect(app.page.get_by_role("alert")).to_contain_text("not UTF-8")
    (tmp_path / "huge.json").write_bytes(bytes(51_000_000))
    app.page.get_by_label("Import a file").set_input_files(tmp_path / "huge.json")
    expect(app.page.get_by_role("alert")).to_contain_text("past the limit of 50 MB. Nothing was")
    assert app.reload().export() == before


def test_frozen_storage_opens_and_unreadable_records_are_kept(visit):
    app = visit()
    junk = [{"id": "junk", "v": 1, "time": "then"}, {"id": "later", "v": 2}]
    app.store({**STORAGE_SAMPLE, "rolls": STORAGE_SAMPLE["rolls"] + junk})
    app = visit(beside=app)
    app.expect_odds(HighRoll("stack", "tie").odds(4, 3))
    expect(entries(app)).to_contain_text(["Total", "Bandit chief wins by 2"])
    app.expect_text("2 saved records could not be read")
    app.tap("Clear")
    app.expect_text("No rolls yet")
    saved = app.reload().export()
    assert [each["record"] for each in saved["unreadable"]] == junk
    assert saved["characters"][0]["skills"] == STORAGE_SAMPLE["characters"][0]["skills"]


@pytest.mark.parametrize(
    ("script", "warning"), [(FULL, "is full"), (BLOCKED, "is blocked")], ids=["full", "blocked"]
)
def test_play_goes_on_without_storage(visit, script, warning):
    app = visit(script=script)
    app.roll()
    app.expect_text(warning)
    assert len(app.export()["rolls"]) == 1


def test_edits_that_could_not_be_saved_are_still_exported(app):
    app.add_character("Mira", {"Melee": "4d"})
    app.page.evaluate(FULL.replace('"rolls"', '"characters"') + "; 0")
    for skill in ("Ride", "Swim"):
        app.tap("Edit Mira")
        app.fill("Skill", skill)
        app.fill("Level", "2")
        app.tap("Done")
        expect(app.sheet).to_have_count(0)
    app.expect_text("storage is full")
    skills = app.export()["characters"][0]["skills"]
    assert [skill["name"] for skill in skills] == ["Melee", "Ride", "Swim"]


def test_an_unreadable_setting_is_moved_aside_and_not_overwritten(app):
    junk = {"id": "theme", "v": 2, "value": "sepia"}
    app.store({"settings": [junk]})
    app.reload().go("Settings", "Dark")
    app.export()
    assert app.reload().export()["unreadable"][0]["record"]["record"] == junk


def test_an_import_that_does_not_fit_is_rolled_back(visit):
    app = visit(script=FULL)
    app.import_file(EXPORT_SAMPLE.encode())
    app.expect_text("storage is full. Nothing was changed.")
    assert app.reload().export()["characters"] == []


def test_ten_thousand_rolls(app):
    sample = STORAGE_SAMPLE["rolls"][0]
    app.store({"rolls": [{**sample, "id": f"r{n}", "time": n * 1000} for n in range(10_000)]})
    app.reload().go("Play")
    result = app.roll()
    expect(entries(app)).to_have_count(40)
    app.expect_text("10,001 rolls")
    expect(entries(app).first).to_contain_text(result.verdict)
    assert len(app.export()["rolls"]) == 10_001
