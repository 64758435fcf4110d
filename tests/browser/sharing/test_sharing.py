import io
import re
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from pyrules import (
    Challenge,
    Contest,
    HighRoll,
    Labels,
    OddsView,
    Tales,
    chat,
    from_link,
    group_roll,
    sealed,
    to_link,
)
from pyrules.characters.character import stem_of
from pyrules.records.link_spelling import envelope
from pyrules.records.links import spell_link
from tests.browser.helpers.phone import FIT_PHONE, shared
from tests.samples import LINK_SAMPLES

pytestmark = pytest.mark.cpython

NAME, NOTE = "<b>Zoë</b> 🐉 龍", "=1+1 مرحبا <img src=x>"
ROLL = to_link(HighRoll().resolve(4, 3, "5421", "544"))


@pytest.mark.cpython(False)
def test_a_roll_link_replays_on_another_device(visit):
    gm = visit()
    gm.set_side("actor", name=NAME)
    gm.set_note(NOTE)
    gm.set_option("Ties to the actor")
    result = gm.roll()
    assert result.labels == Labels(actor=NAME, note=NOTE)
    expect(gm.page.get_by_test_id("felt")).to_contain_text(NOTE)

    player = visit(gm.link.replace("#", "?utm_source=chat#") + ").")
    expect(player.verdict).to_have_attribute("data-link", gm.link)
    for text in ("Shared roll", "Thrown by the app", "not proof", NAME, NOTE, "Ties to the actor"):
        player.expect_text(text)
    expect(player.page.locator("main img, main bdi b")).to_have_count(0)
    player.tap("Keep in history")
    player.go("History")
    expect(player.page.locator(".history li")).to_contain_text(["shared"])


SHOWN_BY_KIND = {
    "t": "Now and then",
    "b": "Who are you?",
    "c": "A challenge in",
    "o": "Every match-up",
    "v": "Roll both",
    "g": "a group v Guard",
    "f": "rounds on average",
    "e": "Your GM asks",
    "a": "Only the device",
    "q": "Not yet checked",
    "w": "to the party",
}


def test_a_closed_sheet_never_takes_the_focus_from_a_field(visit, host):
    player = visit(f"{host.url}#{to_link(Challenge(Tales(), 17))}", clock=True)
    expect(player.side("actor")).to_be_visible()
    player.stop_clock()  # A busy device is as late in giving the focus back.
    player.side("actor").press("Enter")
    player.tap("Close")
    player.field("Your name").focus()
    player.page.clock.run_for(100)
    expect(player.field("Your name")).to_be_focused()


def test_a_hidden_challenge_goes_sealed_and_a_quick_one_already_sent_still_plays(visit, host):
    gm = visit()
    gm.choose("Tales")
    gm.set_side("opponent", "17", name="Dragon")
    gm.use("Challenge by link")
    gm.fill("The task", "Leap the chasm")
    gm.fill("Skill to use", "Athletics")
    gm.page.get_by_text("Or a quick one").click()
    expect(gm.sheet.locator(".preview")).to_contain_text("your Athletics against Dragon (+17)")
    gm.page.get_by_label("Hide the opponent").check()
    gm.close()
    gm.use("Challenge by link")
    expect(gm.page.get_by_label("Hide the opponent")).to_be_checked()
    expect(gm.page.get_by_text("Or a quick one")).to_have_count(0)

    words = Labels(actor_skill="Athletics", note="Leap the chasm")
    player = visit(f"{host.url}#{spell_link(Challenge(Tales(), 17, hidden=True, labels=words))}")
    player.expect_text("Leap the chasm: your Athletics against a hidden opponent")
    player.set_side("actor", "strong")
    assert not re.search(r"17|%|long shot", player.page.locator("main").aria_snapshot())
    player.fill("Your name", "Mira")
    first = player.roll()
    assert first.labels == Labels("Mira", "", "Athletics", "", "Leap the chasm")
    player = visit(player.page.url, beside=player, viewport={"width": 320, "height": 568})
    player.expect_odds(Tales().odds(9, 17))
    player.tap("Try again")
    result = player.roll()
    assert (result.actor.level, result.labels.note) == (9, "Attempt 2: Leap the chasm")
    player.reload().tap("Send the roll back")

    gm.close()
    gm.page.goto(player.shared_link())
    expect(gm.verdict).to_contain_text(result.verdict)
    player.close()
    player.go("Play")
    player.expect_odds(HighRoll().odds(4, 3))


def test_view_links_with_back_and_forward(visit):
    app = visit()
    page = app.page
    app.go("Odds")
    entries = page.evaluate("history.length")
    page.evaluate(
        """async () => {
            const replace = history.replaceState.bind(history);
            window.replaced = 0;
            history.replaceState = (...given) => { window.replaced++; replace(...given); };
            const slider = document.querySelector('[data-testid=actor-slider]');
            for (let move = 0; move <= 150; move++) {
                slider.value = move % 13;
                slider.dispatchEvent(new Event('input', { bubbles: true }));
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    app.choose("Signed lead")
    expect(page).to_have_url(re.compile(r"#o1\.h\.fws\.7\.3\.exactly\.margin"))
    assert page.evaluate("replaced") < 20
    assert page.evaluate("history.length") == entries

    app.go("Compare")
    app.tap("Second game: d6 Options")
    app.choose("Dice explode Variant")
    app.close()
    expect(page).to_have_url(re.compile(r"#v1.*6xs"))
    assert from_link(page.url).right.game == Tales(luck="explode")
    visit(page.url).expect_text("Tales (Dice explode)")

    app.go("Play")
    app.set_sides("1", "1")
    page.go_back()
    page.go_back()
    app.expect_odds(HighRoll().odds(7, 3))
    expect(page.get_by_role("radio", name="Signed lead")).to_be_checked()
    page.go_forward()
    app.expect_text("Tales (Dice explode)")


def test_a_link_in_another_game_loads_its_own_forces_and_options(app, host):
    contest = Contest(Tales(12), 12, 6)
    app.page.goto(f"{host.url}#{to_link(OddsView(contest))}")
    app.expect_odds(contest.odds)
    app.tap("Play this")
    app.expect_odds(contest.odds)
    app.tap("d12 Options")
    app.tap("Restore")
    app.expect_odds(Tales().odds("average", "weak"))


def test_a_long_task_fits_a_narrow_phone(visit, host):
    task = "Leap the chasm and " * 10 + "W" * 90
    labels = Labels(actor_skill="S" * 100, note=task)
    for item in (
        Challenge(HighRoll(), 3, labels=labels),
        sealed.offer(HighRoll(), 3, labels=labels)[0],
    ):
        app = visit(f"{host.url}#{to_link(item)}", viewport={"width": 320, "height": 568})
        expect(app.field("Your name")).to_be_visible()
        for box in (app.page.locator("html"), app.page.locator(".intro h2, .preview")):
            assert box.evaluate("(it) => it.scrollWidth <= it.clientWidth")
        assert box.evaluate("(it) => it.scrollHeight <= it.clientHeight + 2")


def test_every_released_link_and_route_opens_and_disturbs_nothing(visit, host):
    app = visit()
    app.set_option("No Rule of 6")
    for link in (sample["link"] for sample in LINK_SAMPLES):
        app.page.goto(f"{host.url}#{link}")
        if link[0] in "rph":
            expect(app.verdict).to_have_attribute("data-link", re.compile(re.escape(f"#{link}?h=")))
        elif link[0] == "j":
            expect(app.verdict).to_have_attribute("data-link", f"{host.url}#{link}")
        elif link[0] == "u":
            app.expect_text(str(from_link(link)).splitlines()[0])
        elif link[0] == "k":
            app.expect_text(re.compile(f"Adds .*{stem_of(from_link(link).characters[0].name)}"))
        else:
            app.expect_text(SHOWN_BY_KIND[link[0]])
    newer = envelope.with_check("r99.x")
    for link, said in [
        (ROLL[:-2], "damaged"),
        (newer, "Update to open"),
        (ROLL + "x" * 5000, "too long"),
    ]:
        app.page.goto(f"{host.url}#{link}")
        expect(app.page.get_by_role("alert")).to_contain_text(said)
    for route in ("play", "odds", "compare", "table", "rules", "settings"):
        app.page.goto(f"{host.url}#{route}")
        heading = route.title()
        expect(app.page.get_by_role("heading", level=2)).to_have_text(heading)
        before = "" if route == "play" else f"{heading} · "
        expect(app.page).to_have_title(f"{before}High Roll & Tales")
    later = visit(beside=app)
    later.expect_odds(HighRoll(sixes="off").odds(4, 3))
    later.go("History")
    later.expect_text("No rolls yet")


def test_copying_and_the_share_sheet(visit, host):
    app = visit(
        f"{host.url}#{ROLL}", script=FIT_PHONE, permissions=["clipboard-read", "clipboard-write"]
    )
    app.expect_text("Entered by hand")
    app.tap("Share")
    expect(app.sheet.locator(".felt")).to_contain_text("Opponent wins by 2")
    expect(app.sheet.locator(".primary")).to_have_text("Send")
    for form, dice in (
        ("Markdown", "~~5~~ ~~4~~ **2** 1"),
        ("BBCode", "[color=gray](4)[/color] [b]2[/b] 1"),
    ):
        app.tap(f"Copy as {form}")
        app.expect_text(f"Copied: {form}")
        copied = app.page.evaluate("navigator.clipboard.readText()")
        assert dice in copied and app.link in copied
    app.tap("Send")
    assert shared(app) == [f"{chat.text(from_link(ROLL))}\n{app.link}"]
    app.tap("Copy link")
    app.expect_text("Copied: Link")
    assert app.page.evaluate("navigator.clipboard.readText()") == app.link
    code = app.page.get_by_role("img", name="QR code")
    expect(code).to_be_hidden()
    assert app.shared_link() == app.link
    expect(code).to_be_visible()

    app.page.evaluate("phone.sheetAnswer = 'fail'")
    picture = Image.open(io.BytesIO(app.download("Picture"))).convert("RGB")
    areas = {colour: count for count, colour in picture.getcolors(picture.width * picture.height)}
    ivory, oxblood = areas[0xFF, 0xF6, 0xE4], areas[0xB2, 0x3F, 0x2C]
    assert min(ivory, oxblood) > 10_000


def test_a_group_roll_of_twelve_goes_as_messages_that_fit(visit, host):
    labels = [Labels(f"Guard {number} of the eastern gate", "Ogre") for number in range(12)]
    group = group_roll(HighRoll(), ["20d"] * 12, "20d", Random(1), labels=labels)
    url = f"{host.url}#{to_link(group)}"
    app = visit(url, script=FIT_PHONE, permissions=["clipboard-read", "clipboard-write"])
    app.tap("Share this roll")
    app.tap("Send")
    app.expect_text("Here it is as 2 messages")
    for number in (1, 2):
        app.tap(f"Send message {number} of 2")
        sent = shared(app, number)
    assert "\n".join(sent) == f"{chat.text(group)}\n{url}"
    assert max(map(len, sent)) <= 2000
    app.close()
    app.tap("Share this roll")
    app.tap("Copy as Markdown")
    expect(app.sheet.get_by_role("textbox", name="Message 1 of")).to_have_value(re.compile("~~"))


@pytest.mark.parametrize(("letter", "can_fit"), [("x", True), ("🐉", False)])
def test_a_long_offer_is_sent_only_once_its_link_is(visit, letter, can_fit):
    gm = visit(script=FIT_PHONE)
    gm.use("Challenge by link")
    gm.fill("The task", "🐉" * 280)
    gm.fill("Skill to use", letter * 40)
    gm.fill("Opponent's name", letter * 40)
    gm.fill("For whom", letter * 40)
    gm.tap("Send the challenge")
    gm.tap("Send")
    gm.tap("Send message 1 of 2")
    shared(gm)
    expect(gm.sheet.get_by_text("cannot be cut")).to_have_count(0 if can_fit else 1)
    expect(gm.sheet.get_by_text("too long for a chat message")).to_have_count(0 if can_fit else 1)
    gm.close()
    gm.go("Challenges")
    gm.page.get_by_role("link", name="Not sent yet").click()
    gm.tap("Send")
    gm.tap("Send message 2 of 2")
    shared(gm, 2)
    gm.go("Challenges")
    expect(gm.page.get_by_role("region", name="Waiting on others")).to_be_visible()


def test_a_link_made_in_a_frame_opens_on_its_own(visit, host, new_host):
    outer = new_host()
    outer.index_page = f'<iframe src="{host.url}" width="340" height="600"></iframe>'.encode()
    frame = visit(outer.url, ready=False).page.frame_locator("iframe")
    frame.get_by_test_id("roll").click()
    link = frame.locator("[data-testid=verdict][data-link]").get_attribute("data-link")
    expect(visit(link).verdict).to_contain_text(from_link(link).verdict)


@pytest.mark.parametrize("clipboard", ["undefined", "{ writeText: () => Promise.reject() }"])
def test_no_false_copied(visit, host, clipboard):
    script = f"Object.defineProperty(navigator, 'clipboard', {{ value: {clipboard} }})"
    app = visit(f"{host.url}#{ROLL}", script=script)
    app.tap("Share")
    app.tap("Copy link")
    app.expect_text("copy it by hand")
    expect(app.page.get_by_text("Copied")).to_have_count(0)
    selected = app.field("Text to copy").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected == app.link
