"""An update from a real build of the last release, run by `build.py test --upgrade`."""

import pytest
from playwright.sync_api import expect

from pyrules import __version__, from_link, sealed, to_link
from tests.browser.features.challenges.test_sealed import sent
from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.host import DIST
from tests.browser.helpers.table import duel, expect_health, lines, row, throw
from tests.browser.service_worker.test_offline import LOOK_AGAIN
from tests.release.site import last_release_dist

FIRST_ROUND = [
    "Mira hits Goblin 1 by 3: 4 damage, 2 left",
    "Goblin 1 hits Mira by 4: 2 damage, 7 left",
    "Goblin 2 waits",
]


@pytest.fixture
def old_host(request, host):
    if not request.config.getoption("--upgrade"):
        pytest.skip("needs --upgrade")
    host.folder = last_release_dist()
    return host


def send_a_challenge(gm):
    """These are the old release's labels."""
    gm.use("Challenge by link")
    gm.fill("The task", "Leap the chasm")
    gm.fill("Opponent's name", "Dragon")
    gm.page.get_by_label("Hide the opposition").check()
    gm.tap("Send the challenge")
    offer = from_link(sent(gm))
    gm.close()
    return offer


def add_borin(gm):
    """The old release takes a name, and then a skill at a time."""
    gm.go("Characters")
    gm.fill("New character", "Borin")
    gm.tap("Add")
    expect(gm.sheet).to_be_visible()
    gm.fill("Skill", "Axe")
    gm.fill("Level", "4d+1")
    gm.close("Done")


def fight_into_the_second_round(gm):
    """Plays one round with real dice, and stops the next with Mira's first die entered."""
    duel(gm)
    row(gm, "Goblin ×2").tap()
    row(gm, "Goblin 2").tap()
    gm.choose("Wait")
    expect(gm.sheet).to_have_count(0)
    for name in ("Goblin 1", "Mira"):
        row(gm, name).tap()
        gm.close("Real dice")
    gm.tap("Roll round 1")
    throw(gm, "Mira attacks Goblin 1", "53")
    throw(gm, "Goblin 1 defends", "2")
    throw(gm, "Damage: 1d", "4")
    throw(gm, "Goblin 1 attacks Mira", "5")
    throw(gm, "Mira defends", "1")
    gm.expect_text("Roll round 2")
    # The old release has each line's sentence as its label.
    labels = gm.page.locator(".log .line").evaluate_all("all => all.map(it => it.ariaLabel)")
    assert labels == FIRST_ROUND
    gm.reload().tap("Roll round 2")
    throw(gm, "Mira attacks Goblin 1", "5")
    gm.expect_text("1 die to enter")


def records_of(app):
    export = app.export()
    kinds = ("characters", "rolls", "scenes", "unreadable")
    return {kind: sorted(export[kind], key=lambda record: record["id"]) for kind in kinds}


def test_a_combat_characters_history_and_a_challenge_come_through(visit, old_host):
    gm = visit(roomy=True, **TOUCH).expect_offline().expect_snapshot("kept")
    own_roll = gm.roll()
    offer = send_a_challenge(gm)
    fight_into_the_second_round(gm)
    add_borin(gm)
    before = records_of(gm)
    assert {"Mira", "Borin"} <= {character["name"] for character in before["characters"]}
    assert (len(before["rolls"]), len(before["scenes"]), before["unreadable"]) == (3, 1, [])
    expect(gm.page.get_by_test_id("version")).to_contain_text("Version 1.0.0")
    old_tab = visit(beside=gm.rest())

    old_host.folder = DIST
    gm.page.evaluate(LOOK_AGAIN)
    gm.expect_text("A new version is ready")
    old_host.stop()
    with gm.page.expect_navigation():
        gm.tap("Update")
    gm.expect_engine().expect_offline()
    expect(gm.page.get_by_test_id("version")).to_contain_text(f"Version {__version__}")
    gm.reload().go("Characters")
    expect(gm.page.locator(".character-row")).to_have_count(3)
    after = records_of(gm)
    # The two goblins have folded into one kind, and Mira has her wounds from the scene.
    kept = {it["name"]: (it["team"], it.get("wounds")) for it in after.pop("characters")}
    assert kept == {"Mira": ("party", 2), "Borin": ("party", None), "Goblin": ("foes", None)}
    assert after == {kind: before[kind] for kind in after}
    expect(gm.history().last).to_contain_text(own_roll.verdict)
    gm.go("Characters")
    expect(gm.page.locator(".character-row", has_text="Borin")).to_contain_text("Axe 4d+1")

    old_tab.expect_text("Another tab updated the app")
    old_tab.roll()
    # The database has new stores, so the old release can no longer write to it, and says so.
    old_tab.expect_text("Your saved data is from a newer version")

    gm.go("Table")
    expect_health(gm, "Mira", 7)
    expect_health(gm, "Goblin 1", 2)
    throw(gm, "1 die to enter", "4")
    throw(gm, "Goblin 1 defends", "1")
    throw(gm, "Damage: 1d", "1")
    throw(gm, "Goblin 1 attacks Mira", "4")
    throw(gm, "Mira defends", "3")
    gm.expect_text("Roll round 3")
    expect_health(gm, "Mira", 5)
    assert "Mira hits Goblin 1 by 4: 1 damage, 1 left" in lines(gm.reload())

    answer = sealed.answer(offer, 5, name="Mira")
    gm.page.goto(f"{old_host.url}#{to_link(answer)}")
    gm.tap("Reveal the roll")
    expect(gm.verdict).to_be_visible()
    proof = from_link(gm.link)
    assert (proof.answer, proof.result.labels.opponent) == (answer, "Dragon")

    gm.rest()
    in_round_2, revealed = 2, 1
    kept = len(before["rolls"]) + in_round_2 + revealed
    expect(old_tab.reload().history()).to_have_count(kept)
    assert old_tab.export()["unreadable"] == []
