"""A sealed roll between devices, and each way to cheat at one."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Labels, Round, from_link, sealed, strike, to_link
from pyrules.records.link_spelling.envelope import with_check
from tests.browser.helpers.phone import FIT_PHONE, shared
from tests.browser.storage.test_storage import FULL

pytestmark = pytest.mark.cpython

TAP_AT = """(time) => void setTimeout(
  () => document.querySelector(".primary")?.click(), time - Date.now())"""


def challenge(gm, players=""):
    gm.use("Challenge by link")
    gm.fill("The task", "Leap the chasm")
    gm.fill("Opponent's name", "Dragon")
    gm.fill("For whom", players)
    gm.page.get_by_label("Hide the opponent").check()
    gm.tap("Send the challenge")


def sent(app):
    expect(app.page.get_by_text("Address and QR code").last).to_be_visible()
    app.page.get_by_text("Address and QR code").last.click()
    return app.field("Link").input_value()


def answer(player, name="Mira"):
    send = player.page.get_by_role("button", name="Copy your answer to send")
    expect(send).to_be_disabled()  # No level is filled in for them.
    if name:
        player.fill("Your name", name)
    player.tap("2d")
    player.tap("5d")
    send.click()
    return sent(player)


def open_item(app, host, item):
    app.rest().page.goto(f"{host.url}#{to_link(item)}")


def verified(app):
    return app.page.locator(".finding[data-trust=verified]")


@pytest.mark.cpython(False)
def test_there_and_back_with_no_server(visit, host):
    gm, player = (visit().expect_offline() for _ in range(2))
    host.stop()
    challenge(gm)
    gm.expect_text("Address and QR code")
    gm.close()
    gm.reload().go("Challenges")
    gm.expect_text("Your hidden opponent: Dragon 3d")
    gm.page.get_by_role("link", name="Not sent yet").click()
    offer = sent(gm)

    player.page.goto(offer)
    player.expect_text("Your roll against a hidden opponent")
    assert (
        "Dragon" not in player.page.content()
        and "%" not in player.page.locator("main").inner_text()
    )
    reply = answer(player)
    assert sent(player.reload()) == reply and from_link(reply).actor.text == "5d"
    player.go("Challenges")
    player.expect_text("Waiting for the GM to reveal")

    gm.page.goto(reply)
    gm.expect_text("Reveal the roll")
    gm.go("Challenges")
    gm.page.get_by_role("link", name="Waiting for you to reveal").click()
    gm.tap("Reveal the roll")
    expect(gm.verdict).to_be_visible()
    proof = from_link(gm.link)
    assert (proof.answer, proof.result.labels.opponent) == (from_link(reply), "Dragon")
    player.page.goto(gm.link)
    expect(verified(player)).to_contain_text("your own answer")
    expect(player.verdict).to_contain_text(proof.result.verdict)
    for app in (gm, player):
        expect(app.reload().history()).to_have_count(1)
        expect(app.history()).to_contain_text("sealed")


def test_the_gm_takes_one_answer_across_tabs_reloads_and_old_backups(visit, host):
    gm = visit()
    challenge(gm)
    offer = from_link(sent(gm))
    gm.close()
    backup = json.dumps(gm.export()).encode()
    answers = [sealed.answer(offer, dice) for dice in (2, 3)]
    tabs = [gm, visit(beside=gm)]
    for tab, each in zip(tabs, answers, strict=True):
        open_item(tab, host, each)
        tab.expect_text("Reveal the roll")
    both_tap_at = gm.page.evaluate("Date.now() + 1000")
    for tab in tabs:
        tab.page.evaluate(TAP_AT, both_tap_at)
    for tab in tabs:
        expect(tab.verdict.or_(tab.page.get_by_text("has had its answer"))).to_be_visible()
    (winner,) = (tab for tab in tabs if tab.verdict.count())
    proof = from_link(winner.link)

    gm.import_file(backup)
    gm.expect_text("Nothing in the file was new")
    open_item(gm.reload(), host, sealed.answer(offer, 9))
    gm.expect_text("has had its answer")
    open_item(gm, host, proof.answer)
    gm.page.get_by_role("link", name="See the roll").click()
    expect(gm.verdict).to_be_visible()
    assert from_link(gm.link) == proof


def test_a_secret_travels_only_in_a_backup(visit, host):
    gm = visit()
    challenge(gm, "Mira, Borin and Wren")
    offers = from_link(sent(gm)).offers
    assert len({offer.commitment for offer in offers}) == 3
    gm.close()
    reply = sealed.answer(offers[1], 4)
    open_item(gm, host, replace(reply, offer=replace(offers[1], labels=Labels(note="Step over"))))
    gm.expect_text("altered copy")
    exported = gm.export()
    gm.expect_text("holds the secrets")

    other = visit(f"{host.url}#{to_link(reply)}")
    other.expect_text("Only the device that set this challenge")
    other.import_file(json.dumps(exported).encode())
    other.expect_text("Added 3 challenges")
    open_item(other, host, reply)
    other.fill("Paste the chat", f"#{to_link(reply)}")
    other.tap("Check the chat")
    other.expect_text("Paste it all")
    expect(other.page.get_by_text("Reveal the roll")).to_have_count(0)
    other.fill("Paste the chat", f"#{to_link(sealed.GroupOffer(offers))}\n#{to_link(reply)}")
    other.tap("Check the chat")
    other.tap("Reveal the roll")
    expect(other.page.locator(".tray.actor")).to_contain_text("Borin")
    open_item(other, host, sealed.answer(offers[0], 4))
    other.tap("I am sure it was not revealed")
    other.tap("Reveal the roll")
    expect(other.page.locator(".tray.actor")).to_contain_text("Mira")


def test_one_link_serves_a_group_and_one_paste_takes_their_answers(visit):
    gm = visit(permissions=["clipboard-write"])
    gm.set_side("opponent", "5", name="Ogre")
    gm.go("Challenges")
    gm.tap("New challenge")
    expect(gm.field("Opponent's name")).to_have_value("Ogre")
    gm.fill("For whom", "Mira, Borin, son of Thorin")
    gm.expect_text("2 players: Mira · Borin, son of Thorin")
    gm.tap("Send the challenge")
    gm.tap("Copy link")
    link = sent(gm)
    gm.close()
    expect(gm.page.get_by_role("region", name="Waiting on others").locator("li")).to_have_count(2)
    players, replies = [visit(link), visit(link)], []
    players[0].page.get_by_role("link", name="Borin").click()
    players[0].tap("2d")
    players[0].expect_text("Your chance at 2d")
    players[0].page.go_back()
    for player, name in zip(players, ("Mira", "Borin, son of Thorin"), strict=True):
        player.expect_text("Your roll against Ogre 5d")
        player.page.get_by_role("link", name=name).click()
        replies.append(answer(player, name=None))
    gm.page.get_by_test_id("open-link").fill("\nand ".join(replies))
    gm.tap("Open")
    moves = gm.page.get_by_role("region", name="Your move").get_by_role("link")
    expect(moves).to_have_count(2)
    moves.filter(has_text="Mira").click()
    gm.tap("Reveal the roll")
    expect(verified(gm)).to_be_visible()
    mira = players[0]
    for _ in range(2):
        mira.go("Challenges")
        mira.page.get_by_test_id("open-link").fill(f"{replies[1]} #{gm.link.rpartition('#')[2]}")
        mira.tap("Open")
        expect(mira.page.get_by_role("button", name="Mira (5d) v Ogre (5d)")).to_be_visible()
        expect(mira.page.locator(".inbox li")).to_have_text([re.compile("^Revealed Mira")])
        expect(mira.history()).to_have_count(1)
    for player, found in zip(players, ("Verified", "Another player's roll"), strict=True):
        player.page.goto(gm.link)
        expect(player.page.locator(".finding")).to_contain_text(found)
        expect(player.page.get_by_role("alert")).to_have_count(0)
    gm.go("Challenges")
    gm.expect_text("The roll is not sent yet")
    gm.page.get_by_role("button", name="Remove: For Borin").click()
    gm.reload().page.get_by_text("1 removed challenge").click()
    gm.page.get_by_role("button", name="Restore: For Borin").click()
    expect(moves).to_have_count(2)


def test_an_answer_can_be_corrected_until_it_is_sent_and_is_not_sent_unsaved(visit, host):
    offer, _ = sealed.offer(HighRoll(), 3, labels=Labels(actor="Mira", actor_skill="Climbing"))
    player = visit(f"{host.url}#{to_link(offer)}", script=FIT_PHONE)
    player.expect_text("Your GM asks Mira for a roll")
    player.field("Another level").press_sequentially("4d+1", delay=30)
    expect(player.field("Another level")).to_have_value("4d+1")
    player.fill("Another level", "lots")
    player.expect_text("not a whole number of dice")
    for dice, answer in ((2, "close"), (4, "send")):
        player.page.evaluate("(answer) => (phone.sheetAnswer = answer)", answer)
        player.tap(f"{dice}d")
        player.expect_odds(HighRoll().odds(dice, 3))
        player.page.wait_for_timeout(520)
        player.tap("Send your answer")
    player.expect_text("Waiting for the GM")
    reply = from_link(shared(player)[0])
    assert (reply.actor.text, reply.skill) == ("4d", "Climbing")
    assert from_link(sent(player.reload())) == reply

    full = visit(f"{host.url}#{to_link(offer)}", script=FULL.replace("rolls", "seals"))
    full.tap("4d")
    full.expect_text("cannot save your answer")
    expect(full.page.get_by_role("button", name="Copy your answer")).to_be_disabled()


def test_a_gm_can_try_their_own_challenge_and_then_reveal_a_players(visit, host):
    gm = visit()
    challenge(gm)
    offer = from_link(sent(gm))
    gm.close()
    open_item(gm, host, offer)
    gm.tap("Answer it on this device")
    gm.fill("Your name", "Test")
    gm.tap("1d")
    gm.tap("Hand it back to the GM")
    gm.expect_text("written on this device")
    gm.go("Challenges")
    replies = (to_link(sealed.answer(offer, 4, name=it)) for it in ("Mira", "Borin"))
    gm.page.get_by_test_id("open-link").fill(" and #".join(replies))
    gm.tap("Open")
    gm.page.get_by_role("link", name="Mira answers with 4d").click()
    gm.tap("Reveal the roll")
    expect(verified(gm)).to_be_visible()
    gm.page.get_by_role("link", name="Also answered: Borin").click()
    gm.tap("Give them a challenge of their own")
    assert from_link(sent(gm)).labels.actor == "Borin"


def test_an_invented_answer_is_caught_by_its_player_and_by_an_onlooker(visit, host):
    words = Labels(note="Climb")
    offer, secret = sealed.offer(HighRoll(), 6, labels=words)
    player = visit(f"{host.url}#{to_link(offer)}")
    reply = from_link(answer(player))
    player.go("Challenges")
    player.page.get_by_role("button", name="Remove").click()
    open_item(player, host, offer)
    assert from_link(sent(player)) == reply
    player.tap("Undo")
    again, its_secret = sealed.offer(HighRoll(), 6, labels=Labels(note="Climb."))
    open_item(player, host, sealed.reveal(replace(reply, offer=again), its_secret))
    player.expect_text("is not from the challenge that this device answered")
    forged = sealed.reveal(replace(reply, nonce=bytes(16)), secret)
    open_item(player, host, forged)
    expect(player.page.get_by_role("alert")).to_contain_text("In conflict")
    expect(player.history()).to_have_count(0)

    onlooker = visit(f"{host.url}#{to_link(forged)}")
    for pasted, said in ((forged, "no whole answer"), (reply, "In conflict")):
        onlooker.fill(
            "paste the answer", f"Mira wrote: {host.url}#{to_link(pasted)} fingers crossed"
        )
        onlooker.expect_text(said)
        expect(verified(onlooker)).to_have_count(0)
    onlooker.fill("paste the answer", f"#{to_link(reply)} and #{to_link(forged.answer)}")
    onlooker.expect_text("two answers")
    expect(onlooker.page.get_by_text("Keep in history")).to_have_count(0)
    honest = to_link(sealed.reveal(reply, secret))
    onlooker.page.goto(f"{host.url}#{honest}")
    onlooker.fill("paste the answer", to_link(reply))
    expect(verified(onlooker)).to_be_visible()
    onlooker.page.goto(
        f"{host.url}#{with_check(honest.rpartition('.')[0].replace('.s6.', '.s1.'))}"
    )
    onlooker.expect_text("This sealed roll is false")


def test_nothing_is_sealed_that_cannot_be_saved(visit):
    gm = visit(script=FULL.replace("rolls", "seals"))
    challenge(gm)
    gm.expect_text("cannot save the seal")
    expect(gm.page.get_by_text("Address and QR code")).to_have_count(0)


def test_an_answer_a_proof_and_a_round_name_the_options(app, host):
    game = HighRoll(sides=10, modifiers="highest")
    offer, secret = sealed.offer(game, 6)
    reply = sealed.answer(offer, 4)
    made = Round((strike(game.roll(3, 2, labels=Labels(actor="Mira", opponent="Orc")), 1),))
    for item in (reply, made, sealed.reveal(reply, secret)):
        app.go("Play")
        open_item(app, host, item)
        app.expect_text("High Roll (d10; modifier on the highest die)")
