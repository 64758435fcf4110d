"""Storage that is shared, old, full, blocked or dead."""

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, to_link
from tests.samples import STORAGE_SAMPLE, STORAGE_SAMPLE_2, STORAGE_SAMPLE_3

pytestmark = pytest.mark.cpython

RETRY_MS = 3000
FULL = """
window.full = true;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (record) {
  if (full && this.name === "rolls") throw new DOMException("", "QuotaExceededError");
  return put.call(this, record);
};
"""
FAILED_OPEN = """
window.fails = true;
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
  if (fails) throw new DOMException("", "UnknownError");
  return open.apply(this, given);
};
"""
WATCH_HANDLES = """
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
  window.handle = this;
  return transaction.apply(this, given);
};
"""
AS_RELEASED = """() => new Promise((resolve) => {
  const opening = indexedDB.open("highroll-tales", 1);
  opening.onupgradeneeded = () => ["rolls", "characters", "settings"]
    .forEach((name) => opening.result.createObjectStore(name, { keyPath: "id" }));
  opening.onsuccess = () => resolve(opening.result.close());
})"""
BLOCKED = """
const blocked = { get() { throw new DOMException("", "SecurityError"); } };
for (const name of ["indexedDB", "sessionStorage", "localStorage", "caches", "BroadcastChannel"])
  Object.defineProperty(window, name, blocked);
for (const name of ["serviceWorker", "storage"]) Object.defineProperty(navigator, name, blocked);
"""
ROLL_TWENTY_TIMES = """(roll) => {
  const announcer = document.querySelector(".live-felt > [role=status]");
  const again = () => announcer.textContent.includes("Roll 20:") || roll.click();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(again).observe(announcer, changes);
  again();
}"""


def test_two_tabs_writing_at_once(visit):
    one = visit()
    one.add_character("Mira", {})
    two = visit(beside=one)
    two.go("Characters")
    for app, skill in ((one, "Melee"), (two, "Ride")):
        app.edit_skills("Mira", f"{skill} 3")
    for app in (one, two):
        app.close("Done")
    one.go("Settings", "Dark")
    two.go("Settings", "Words only")
    for app in (one, two):
        app.go("Play")
    for app in (one, two):
        app.page.get_by_test_id("roll").evaluate(ROLL_TWENTY_TIMES)
    for app in (one, two):
        expect(app.page.locator(".live-felt > [role=status]")).to_contain_text("Roll 20:")
    expect(two.history()).to_have_count(40)
    saved = one.reload().export()
    assert len(saved["rolls"]) == 40
    assert {skill["name"] for skill in saved["characters"][0]["skills"]} == {"Melee", "Ride"}
    assert {setting["value"] for setting in saved["settings"]} == {"dark", "words"}


def test_frozen_storage_opens_and_unreadable_records_are_kept(visit, host):
    app = visit(f"{host.url}icon.svg", ready=False)
    junk = [{"id": "junk", "v": 1, "time": "then"}, {"id": "later", "v": 2}]
    app.page.evaluate(AS_RELEASED)
    tie = to_link(HighRoll(ties="actor").resolve(1, 1, "3", "3"))
    by_0 = {**STORAGE_SAMPLE["rolls"][0], "id": "0", "time": 0, "link": tie}
    by_0["verdict"] = "Actor wins by 0"
    app.store({**STORAGE_SAMPLE, "rolls": [*STORAGE_SAMPLE["rolls"], by_0, *junk]})
    app = visit(beside=app)
    app.expect_odds(HighRoll("stack", "tie").odds(4, 3))
    verdicts = app.history().locator("b")
    expect(verdicts).to_have_text(["Total 6", "Bandit chief wins by 2", "Actor wins"])
    app.expect_text("2 saved records could not be read")
    app.tap("Clear")
    app.tap("Delete 3 rolls")
    app.expect_text("No rolls yet")
    saved = app.reload().export()
    assert [each["record"] for each in saved["unreadable"]] == junk
    assert saved["characters"][0]["skills"] == STORAGE_SAMPLE["characters"][0]["skills"]
    for answer, left in (("Cancel", 2), ("Delete for good", 0)):
        app.tap("Delete 2 unreadable records")
        app.close(answer)
        expect(app.page.get_by_text("2 unreadable records", exact=True)).to_have_count(left // 2)
        assert len(app.export()["unreadable"]) == left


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
    for line in ("Melee 4, Ride 2", "Melee 4, Ride 2, Swim 2"):
        app.edit_skills("Mira", line)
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
    assert app.reload().export()["unreadable"] == [{"store": "settings", "record": junk}]


def test_version_2_storage_opens(app):
    app.store(STORAGE_SAMPLE_2)
    saved = app.reload().export()
    assert [skill["value"] for skill in saved["characters"][0]["skills"]] == ["8d"]
    assert len(saved["unreadable"]) == 1
    app.page.get_by_text("1 deleted character").click()
    app.tap("Restore Mira")
    app.tap("Undo the import")
    app.tap("Undo it")
    app.expect_text("The import is undone")
    assert [each["name"] for each in app.export()["characters"]] == ["Grok", "Mira"]


def test_a_rename_in_one_tab_shows_in_another_tabs_open_sheet(visit):
    one = visit()
    one.add_character("Mira", {"Melee": "4d"})
    two = visit(beside=one)
    two.go("Characters")
    for app in (two, one):
        app.tap("Edit Mira")
    one.fill("Name", "Mira the Bold")
    one.fill("Skills in", "Melee 6d")
    one.tap("Done")
    expect(two.field("Name")).to_have_value("Mira the Bold")
    two.close("Done")
    (saved,) = two.reload().export()["characters"]
    assert (saved["name"], saved["skills"][0]["value"]) == ("Mira the Bold", "6d")


@pytest.mark.parametrize(
    ("script", "mend"),
    [(FULL, "full = false"), (FAILED_OPEN, "fails = false")],
    ids=["full", "open"],
)
def test_what_failed_to_save_is_saved_later(visit, script, mend):
    app = visit(script=script, clock=True)
    app.roll()
    app.expect_text("saving is tried again")
    app.page.evaluate(mend)
    app.page.clock.fast_forward(RETRY_MS)
    expect(app.page.get_by_role("alert")).to_have_count(0)
    expect(visit(beside=app).history()).to_have_count(1)


def test_a_dead_handle_loses_nothing(visit):
    app = visit(script=WATCH_HANDLES)
    app.roll()
    app.page.evaluate("handle.close()")
    app.roll()
    expect(visit(beside=app).history()).to_have_count(2)
    expect(app.page.get_by_role("alert")).to_have_count(0)


def test_closing_a_scenes_sheet_keeps_another_tabs_new_name(visit):
    one = visit()
    one.store(STORAGE_SAMPLE_3)
    two = visit(beside=one.reload())
    for app in (one, two):
        app.go("Table")
        app.page.get_by_role("link", name="Scenes").click()
        app.page.locator(".page.narrow").get_by_role("button", name="Scene 1").click()
        app.tap("Scene")
    one.fill("Its name", "Ambush")
    one.close()
    expect(two.field("Its name")).to_have_value("Ambush")
    two.close()
    assert [scene["about"]["name"] for scene in two.reload().export()["scenes"]] == ["Ambush"]
