"""A campaign goes from a laptop to a phone and back, and its party goes to a player."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from pyrules import Character, HighRoll, from_link
from pyrules.campaign.campaign import Campaign
from pyrules.records.link_spelling.envelope import FILE_HEADING
from pyrules.records.links import link_of_any_length
from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.phone import FIT_PHONE, shared
from tests.browser.helpers.table import expect_health
from tests.samples import SCENE_STORAGE_SAMPLE_7

pytestmark = pytest.mark.cpython

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "shared.txt"));
  document.body.dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
  );
}"""
BACKED_UP = """() => new Promise((resolve) => {
  indexedDB.open("highroll-tales").onsuccess = ({ target: { result: db } }) => {
    const reading = db.transaction("campaigns").objectStore("campaigns").get("first");
    reading.onsuccess = () => resolve(reading.result.backedUp);
    db.close();
  };
})"""
COVERED = '{"foes": {"since": 1}}'
SKILLS = [{"name": "Melee", "game": "high-roll", "value": "4d"}]
MIRA = {"id": "m", "v": 7, "updated": 1000, "name": "Mira", "skills": SKILLS, "health": 12}
PREPARED = {
    "characters": [
        {**MIRA, "team": "party", "note": "The lost heir"},
        {**MIRA, "id": "g", "name": "Goblin", "team": "foes"},
    ],
    "encounters": [
        {"id": "e", "v": 7, "updated": 1000, "name": "Ambush", "note": "", "place": 0}
        | {"foes": [{"kind": "g", "count": 4}]}
    ],
}


def open_share_sheet(app, audience):
    app.go("Characters")
    app.tap("Share characters")
    app.choose(audience)


def link_from(app, audience="For my other device"):
    open_share_sheet(app, audience)
    expect(app.sheet.get_by_text("Address and QR code")).to_be_visible()
    link = app.shared_link()
    expect(app.sheet.get_by_role("img", name="QR code")).to_be_visible()
    app.close()
    return link


def prepared(app):
    app.store(PREPARED)
    return app.reload()


def test_there_and_back_again_and_to_a_player(visit):
    laptop = prepared(visit())
    laptop.set_option("No Rule of 6")
    first = link_from(laptop)
    phone = visit(first, **TOUCH)
    phone.expect_text("Adds 1 encounter: Ambush")
    expect(phone.page.get_by_role("main")).not_to_contain_text("ampaign")
    phone.tap("Save")
    phone.go("Play")
    phone.expect_odds(HighRoll(sixes="off").odds(4, 3))
    phone.go("Characters")
    phone.tap("Paste a cast")
    phone.sheet.locator("textarea").fill(f"Mira\n{first}")
    phone.expect_text("Nothing will change")

    (mira_id,) = from_link(first).party
    wounded = {**PREPARED["characters"][0], "id": mira_id, "wounds": 5}
    phone.rest().store({"characters": [wounded | {"changes": {"wounds": {"at": 2000, "was": []}}}]})
    phone.reload().expect_text("Mira: wounds 5 → none")
    phone.expect_text("Nothing will change")
    laptop.page.goto(link_from(phone))
    expect(laptop.page.locator(".arrival .points li")).to_have_text(
        ["Changes Mira: wounds none → 5"]
    )
    laptop.tap("Save")

    for_players = link_from(laptop, "For players")
    assert [(each.wounds, each.note) for each in from_link(for_players).party.values()] == [(5, "")]
    whole = link_from(laptop)
    laptop.page.evaluate(f"localStorage['highroll-tales 1 cover'] = '{COVERED}'")
    laptop.reload().tap("Share characters")
    laptop.expect_text("The party alone")
    expect(laptop.sheet.get_by_role("radio")).to_have_count(0)
    laptop.close()
    laptop.page.goto(whole)
    laptop.expect_text("That link is covered")

    player = visit(for_players, **TOUCH)
    player.tap("This is me: Mira")
    expect(player.page.get_by_test_id("roll")).to_be_visible()
    assert player.page.evaluate(f"JSON.stringify(localStorage).includes('{mira_id}')")


def test_one_guessed_into_the_party_goes_to_players_only_once_included(app):
    old = {**MIRA, "v": 3}
    app.store({"characters": [old, {**old, "id": "d", "name": "Dragon"}]})
    open_share_sheet(app.reload(), "For players")
    app.tap("Include Mira")
    expect(app.sheet.get_by_role("region", name="What is shared")).to_contain_text("Mira")
    app.close()
    sent = from_link(link_from(app.rest().reload(), "For players"))
    assert [each.name for each in sent.party.values()] == ["Mira"]


def test_another_gms_first_campaign_is_a_new_one_and_can_be_undone(visit):
    theirs = link_from(prepared(visit()))
    gm = prepared(visit())
    open_share_sheet(gm, "For my other device")
    assert len(from_link(gm.download("Save the file").decode()).encounters) == 1
    gm.close()
    assert gm.page.evaluate(BACKED_UP)
    before = gm.export()
    gm.page.goto(theirs)
    expect(gm.page.get_by_label("Save it in")).to_have_value("new")
    gm.tap("Save")
    gm.tap("Undo")
    after = gm.export()
    for store in ("campaigns", "characters", "encounters", "settings"):
        assert after.get(store) == before.get(store)


def test_an_export_finds_the_campaigns_that_came_by_link(visit):
    def contents(app):
        export = app.export()
        parties = {}
        for each in export["characters"] + export["encounters"]:
            parties.setdefault(each.get("campaign"), []).append(each["name"])
        return sorted(map(sorted, parties.values()))

    laptop = visit()
    laptop.store(SCENE_STORAGE_SAMPLE_7)
    first = link_from(laptop.reload())
    north = {"id": "north", "v": 7, "updated": 1000, "name": "North"}
    laptop.store(
        {"campaigns": [north], "characters": [{**MIRA, "campaign": "north", "team": "party"}]}
    )
    laptop.page.evaluate("""localStorage['highroll-tales 1 campaign'] = '"north"'""")
    phone = visit(link_from(laptop.reload()))
    phone.tap("Save")
    phone.rest().page.goto(first)
    phone.tap("Save")
    for sender, receiver in [(laptop, phone), (phone, laptop), (laptop, phone)]:
        receiver.go("Play")
        receiver.import_file(json.dumps(sender.export()).encode())
        expect(receiver.page.locator(".report .prompt")).to_be_visible()
        assert contents(receiver) == [["Goblin", "Mira", "Road ambush"], ["Mira"]]
    phone.go("Characters")
    phone.page.locator(".health-button").click()
    phone.close("Rest, back to 19")
    phone.go("Table")
    phone.tap("Carry on")
    expect_health(phone, "Mira", 19)


def test_a_large_campaign_goes_as_a_file_through_the_share_sheet(visit):
    rng = Random(1)
    foes = {str(n): Character(f"Foe {n}", note=rng.randbytes(200).hex()) for n in range(30)}
    text = f"{FILE_HEADING}\n#{link_of_any_length(Campaign(HighRoll(), {}, foes, id='large'))}"
    gm = visit(script=FIT_PHONE, **TOUCH)
    gm.import_file(text[:-9].encode())
    gm.expect_text("This file is damaged")
    gm.page.evaluate(DROP, text)
    gm.tap("Save")
    open_share_sheet(gm, "For my other device")
    gm.expect_text("It goes as a file")
    expect(gm.sheet.get_by_role("button", name="Copy link")).to_have_count(0)
    gm.tap("Send the file")
    (file,) = shared(gm)
    assert set(from_link(file).bestiary.values()) == set(foes.values())
    gm.close()
    gm.go("Challenges")
    gm.page.get_by_test_id("open-link").fill(file)
    gm.expect_text("Nothing will change")
