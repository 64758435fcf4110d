"""Export and import, through the real Python. web/tests/ has the merge's finer points."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

from pyrules import throw, to_link
from pyrules.characters.character import stem_of
from pyrules.page import request
from tests.browser.helpers.table import lines
from tests.browser.storage.test_storage import FULL
from tests.rules.page.requests import BAD_FILES
from tests.samples import (
    EXPORT_SAMPLE,
    EXPORT_SAMPLE_2,
    EXPORT_SAMPLE_3,
    EXPORT_SAMPLE_4,
    EXPORT_SAMPLE_5,
    EXPORT_SAMPLE_6,
    STORAGE_SAMPLE_3,
    STORAGE_SAMPLE_4,
    STORAGE_SAMPLE_5,
    STORAGE_SAMPLE_6,
)

pytestmark = pytest.mark.cpython

# A transaction stays open for as long as it has a request in hand.
SLOW_TO_SAVE = """() => {
  window.isSlow = true;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record) {
    const hold = () => isSlow && (this.count().onsuccess = hold);
    if (this.name === "imports") hold();
    return put.call(this, record);
  };
}"""


def assert_whole(export, frozen):
    """All of an earlier release's export is in this one, once its characters have their places."""
    frozen = json.loads(frozen)
    for name in ("rolls", "settings", "scenes", "seals", "unreadable"):
        assert sorted(export.get(name, []), key=str) == sorted(frozen.get(name, []), key=str)
    placed = {each["id"]: each for each in export["characters"]}
    heirs = {gone["id"]: gone.get("into") for gone in export.get("deleted_characters", [])}
    everyone = [*frozen["characters"], *frozen.get("deleted_characters", [])]
    assert placed.keys() | heirs.keys() == {each["id"] for each in everyone}
    for old in frozen["characters"]:
        new = placed[heirs.get(old["id"], old["id"])]
        assert new["team"] and new["name"] in (old["name"], stem_of(old["name"]))
        kept = old.keys() - {"id", "name", "updated", "changes"}
        assert {key: new[key] for key in kept} == {key: old[key] for key in kept}


@pytest.mark.cpython(False)
def test_the_frozen_export_imports_however_it_was_saved_and_never_twice(app):
    app.import_file(EXPORT_SAMPLE.replace("\n", "\r\n").encode("utf-16"))
    app.expect_text("Added 2 characters, 4 rolls and 3 settings")
    for encoding in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"):
        app.go("Play")
        app.import_file(EXPORT_SAMPLE.encode(encoding))
        app.expect_text("Nothing in the file was new")
    assert_whole(app.reload().export(), EXPORT_SAMPLE)
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_an_import_that_does_not_fit_is_rolled_back(visit):
    app = visit(script=FULL)
    app.import_file(EXPORT_SAMPLE.encode())
    app.expect_text("storage is full. Nothing was changed.")
    assert app.reload().export()["characters"] == []


def test_the_version_2_export_goes_round_whole(app):
    app.import_file(EXPORT_SAMPLE_2.encode())
    app.expect_text("Added 1 character, 1 roll and 1 setting.")
    assert_whole(app.reload().export(), EXPORT_SAMPLE_2)


A_HIT, A_MISS = "Mira hits Goblin 1 by 3: 4 damage, 2 left", "Mira misses Goblin 1"


@pytest.mark.parametrize(
    ("export", "storage", "added", "line"),
    [
        (
            EXPORT_SAMPLE_3,
            STORAGE_SAMPLE_3,
            "3 characters, 3 rolls, 1 scene and 2 challenges.",
            A_HIT,
        ),
        (EXPORT_SAMPLE_4, STORAGE_SAMPLE_4, "3 characters, 1 roll, 1 setting and 1 scene.", A_HIT),
        (EXPORT_SAMPLE_5, STORAGE_SAMPLE_5, "3 characters, 4 rolls and 1 scene.", A_MISS),
        (
            EXPORT_SAMPLE_6,
            STORAGE_SAMPLE_6,
            "3 characters, 4 rolls and 1 scene.",
            "Mira hits Goblin 1 by 4: 5 damage, 1 left",
        ),
    ],
    ids=["3", "4", "5", "6"],
)
def test_later_versions_open_whole_from_a_file_and_from_storage(
    visit, export, storage, added, line
):
    imported, stored = visit(), visit()
    imported.import_file(export.encode())
    imported.expect_text(f"Added {added}")
    stored.store(storage)
    for app in (imported, stored):
        assert_whole(app.reload().export(), export)
        app.go("Table")
        app.page.get_by_role("link", name="Scenes").click()
        app.page.locator(".page.narrow").get_by_role("button", name="Scene 1").click()
        assert lines(app)[0] == line


def test_a_file_that_is_no_export_says_why_and_changes_nothing(app, tmp_path):
    before = app.export()
    for data, cause in [
        (EXPORT_SAMPLE[:-40].encode(), "cut short"),
        (b"null", "not an export"),
        (EXPORT_SAMPLE.replace('"version": 1', '"version": 99').encode(), "newer version"),
    ]:
        app.import_file(data)
        expect(app.page.get_by_role("alert")).to_contain_text(cause)
    for data, cause in BAD_FILES.items():
        app.go("Play")
        app.import_file(data)
        app.expect_text(cause)
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(501_000_000)
    app.page.get_by_label("Import a file").set_input_files(tmp_path / "film.mp4")
    expect(app.page.get_by_role("alert")).to_contain_text("over 500 MB. Nothing was")
    assert app.reload().export() == before


def test_bad_records_are_named_and_kept_and_stop_nothing(app):
    text = EXPORT_SAMPLE
    for good, bad in [
        ("T20:", " 20:"),
        ('"roll10"', '"roll0"'),
        ('"4d+1"', '"4d8"'),
        ("p1.3m2", "p1.3m3"),
        ("2026-12-25 20:03:00.000Z", "01/02/2026"),
    ]:
        text = text.replace(good, bad)
    app.import_file(text.encode())
    for said in (
        "Added 2 characters, 2 rolls and 3 settings. Kept 3 records aside as unreadable.",
        "Character 1: Melee cannot be 4d8",
        "Roll 2: It lacks a time",
        "Roll 4: This link is damaged",
    ):
        app.expect_text(said)
    saved, given = app.reload().export(), json.loads(text)
    assert [each["record"] for each in saved["unreadable"]] == [
        given["characters"][0],
        *sorted(given["rolls"][1::2], key=lambda roll: roll["id"]),
    ]
    app.tap("Undo the import")
    app.tap("Undo it")
    app.expect_text("The import is undone.")
    assert not any(app.export()[kind] for kind in ("characters", "rolls", "unreadable"))


@pytest.mark.cpython(False)
def test_an_export_past_50_mb_imports(app, tmp_path):
    # Most of its size is in a few records, since Python would take minutes over as many rolls.
    link = to_link(throw("1d", note="龍" * 280))
    rolls = [{"id": f"r{n}", "time": "2026-12-25T20:00Z", "link": link} for n in range(600)]
    file = {**json.loads(EXPORT_SAMPLE), "rolls": rolls}
    file["rolls"][0]["comment"] = "龍" * 20_000_000
    (tmp_path / "big.json").write_text(json.dumps(file, ensure_ascii=False), "utf-8")
    app.go("Settings")
    app.page.get_by_label("Import a file").set_input_files(tmp_path / "big.json")
    app.expect_text("Added 2 characters, 600 rolls and 3 settings.")


def test_two_devices_merge_skill_by_skill(visit):
    a, b = visit(), visit()
    a.add_character("Grok", {"Club": "5d"})
    b.import_file(json.dumps(a.export()).encode())
    b.expect_text("Added 1 character.")
    for app, line in ((a, "Club 8d"), (b, "Club 5d, Ride 2d")):
        app.go("Characters")
        app.edit_skills("Grok", line)
        app.close("Done")
    a.import_file(json.dumps(b.export()).encode())
    a.expect_text("Grok: Ride 2d added.")
    assert [skill["value"] for skill in a.export()["characters"][0]["skills"]] == ["8d", "2d"]


def test_an_import_can_be_stopped_until_it_is_being_saved(app, monkeypatch):
    endless = request.find_request("records")._replace(
        function=lambda links: (0.5 for _ in count())
    )
    monkeypatch.setitem(request._DECLARED, "records", endless)
    app.import_file(EXPORT_SAMPLE.encode())
    app.tap("Stop")
    app.expect_text("Stopped. Nothing was saved.")
    monkeypatch.undo()
    assert app.export()["rolls"] == []

    app.page.evaluate(SLOW_TO_SAVE)
    app.import_file(EXPORT_SAMPLE.encode())
    app.expect_text("Saving…")
    expect(app.page.get_by_role("button", name="Stop")).to_be_disabled()
    app.page.evaluate("isSlow = false")
    app.expect_text("Added 2 characters, 4 rolls")
