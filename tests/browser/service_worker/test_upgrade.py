"""An update from a real build of release e761bfa, run by `build.py test --upgrade`."""

import re

import pytest
from playwright.sync_api import expect

from pyrules import from_link, sealed, to_link
from tests.browser.features.challenges.test_sealed import sent
from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.host import DIST
from tests.browser.helpers.table import DUEL, expect_health, lines, row, tap_again
from tests.browser.service_worker.test_offline import LOOK_AGAIN
from tests.release.site import released_site

FIRST_ROUND = [
    "Mira hits Goblin 1 by 3: 4 damage, 2 left",
    "Goblin 1 hits Mira by 4: 2 damage, 7 left",
]


@pytest.fixture
def released_host(request, host):
    if not request.config.getoption("--upgrade"):
        pytest.skip("needs --upgrade")
    host.folder = released_site("e761bfa")
    return host


def challenge_as_released(gm):
    gm.tap("Challenge")
    gm.fill("The task", "Leap the chasm")
    gm.fill("Opponent's name", "Dragon")
    gm.page.get_by_label("Hide the opposition").check()
    gm.tap("Send the challenge")
    offer = from_link(sent(gm))
    gm.close()
    return offer


def fight_a_round_as_released(gm):
    gm.page.evaluate("location.hash = 'scenes'")
    gm.tap("Paste a cast")
    gm.fill("One character on each line", DUEL)
    gm.close("Add 3 characters")
    gm.tap("New scene")
    for name in ("Mira", "Goblin 1"):
        gm.page.get_by_role("button", name=re.compile(f"^{name} has health")).click()
    gm.tap("Goblin 1 strikes back at Mira")
    for place, (ours, theirs, damage) in enumerate([("53", "2", "4"), ("5", "1", "")]):
        gm.page.locator(".pairing").nth(place).click()
        gm.tap("Real dice")
        gm.sheet.locator(".actor input").fill(ours)
        gm.sheet.locator(".opponent input").fill(theirs)
        if damage:
            gm.fill("Damage faces", damage)
        gm.close("Use them in the next roll")
        gm.close()
    tap_again(gm, "Roll round 1")
    expect(gm.page.locator(".results > .round li")).to_have_text(FIRST_ROUND)


def test_a_combat_a_challenge_and_an_old_tab_come_through(visit, released_host):
    gm = visit(roomy=True, **TOUCH).expect_offline().expect_snapshot("kept")
    offer = challenge_as_released(gm)
    fight_a_round_as_released(gm)
    old_tab = visit(beside=gm.rest())
    old_tab.roll()

    released_host.folder = DIST
    gm.page.evaluate(LOOK_AGAIN)
    gm.expect_text("A new version is ready")
    released_host.stop()
    with gm.page.expect_navigation():
        gm.tap("Update")
    gm.expect_engine().expect_offline()
    expect_health(gm, "Mira", 7)
    expect(row(gm, "Goblin")).to_have_accessible_name(re.compile("Goblin 1: 2 Goblin 2: 6"))
    assert lines(gm) == FIRST_ROUND

    old_tab.expect_text("Another tab updated the app")
    old_tab.roll()
    old_tab.page.evaluate("location.hash = 'scenes'")
    old_tab.page.get_by_role("button", name="Scene 1").click()
    old_round = old_tab.page.get_by_role("button", name="Roll round 2")
    expect(old_round).to_be_visible()

    tap_again(gm, "Roll round 2")
    expect(gm.page.get_by_role("region", name="Round 2")).to_be_visible()
    second_round = lines(gm)
    assert second_round != FIRST_ROUND and lines(gm.reload()) == second_round
    # The old build cannot read the scene now, so it must not play on from its own copy.
    expect(old_round).to_have_count(0)

    answer = sealed.answer(offer, 5, name="Mira")
    gm.page.goto(f"{released_host.url}#{to_link(answer)}")
    gm.tap("Reveal the roll")
    expect(gm.verdict).to_be_visible()
    proof = from_link(gm.link)
    assert (proof.answer, proof.result.labels.opponent) == (answer, "Dragon")

    gm.rest()
    attacks = [line for line in FIRST_ROUND + second_round if re.search(" hits | fends |tie", line)]
    rolled_in_the_old_tab, revealed = 2, 1
    kept = len(attacks) + rolled_in_the_old_tab + revealed
    expect(old_tab.reload().history()).to_have_count(kept)
    assert old_tab.export()["unreadable"] == []
