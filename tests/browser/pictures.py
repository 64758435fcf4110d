"""Redraws the icons, the link preview and the docs' pictures. Build first."""

import re
from base64 import b64encode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from pyrules import HighRoll, to_link
from tests.browser.helpers.app import DESKTOP, IPHONE, LAUNCH, App
from tests.browser.helpers.host import Host
from tools.environment import ROOT, WEB

PUBLIC = WEB / "public"
PICTURES = ROOT / "docs" / "pictures"
GUIDE = ROOT / "docs" / "gm.md"
FRAME_MS = 40
# CSS keeps its own time, which the page's stopped clock does not hold.
STEP_CSS = """(ms) => document.getAnimations().forEach((it) => {
  const time = it.playState === "paused" ? it.currentTime + ms : 0;
  it.pause();
  it.currentTime = time;
})"""


def opened(browser, host, size, scheme, **more):
    app = App(browser.new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce", **more))
    app.page.goto(host.url)
    return app.expect_offline()


def picture(app, path=None):
    app.expect_settled()
    app.page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    app.page.wait_for_timeout(500)
    return app.page.screenshot(path=path)


def throw(browser, host):
    """A roll's own link replays it, so the picture is the same each time."""
    page = browser.new_page(viewport=IPHONE, device_scale_factor=1.5)
    page.clock.install()
    page.goto(f"{host.url}#{to_link(HighRoll().resolve(4, 3, '2645', '356'))}")
    App(page).expect_offline()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    felt, frames = page.get_by_test_id("felt"), []
    page.get_by_role("button", name="Replay").dispatch_event("click")
    for _ in range(1600 // FRAME_MS):
        page.clock.run_for(FRAME_MS)
        page.evaluate(STEP_CSS, FRAME_MS)
        frames.append(Image.open(BytesIO(page.screenshot(clip=felt.bounding_box()))))
    # The verdict goes first, for readers who see only a still.
    frames[-1].save(
        PICTURES / "throw.webp",
        save_all=True,
        append_images=frames,
        duration=[1200, *[FRAME_MS] * (len(frames) - 1), 1200],
        loop=0,
    )


def side_by_side(browser, name, shots):
    page = browser.new_page(viewport={"width": len(shots) * 410, "height": 684})
    images = (f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
    style = "body { margin: 0; display: flex } img { margin: 10px; border-radius: 18px }"
    page.set_content(f"<style>{style}</style>{''.join(images)}")
    page.screenshot(path=PICTURES / name, omit_background=True)


def player(browser, host):
    """The steps of docs/player.md. Gives the picture of a roll in each game."""
    app = opened(browser, host, IPHONE, "light")
    app.enter_dice("6642", "663")
    first_roll = picture(app)
    app.add_character("Mira", {"Sword": "4", "Climb": "3", "Sneak": "2"})
    app.page.get_by_role("button", name=re.compile("is me", re.IGNORECASE)).click()
    app.go("Play")
    app.page.get_by_role("button", name=re.compile("Climb")).click()
    app.enter_dice("653", "642")
    own_character = picture(app)
    tales = opened(browser, host, IPHONE, "dark")
    tales.choose("Tales")
    tales.set_sides("strong", "average, Rain: weak")
    tales.enter_dice("3", "4")
    forces = picture(tales)
    side_by_side(browser, "player.png", [first_roll, own_character, forces])
    return first_roll, forces


def setting_a_task(browser, host):
    app = opened(browser, host, IPHONE, "light")
    app.go("Odds")
    app.page.get_by_role("button", name=re.compile("Fair")).click()
    advice = picture(app)
    app.tap("Play covered")
    side_by_side(browser, "task.png", [advice, picture(app)])
    return advice


def running_an_adventure(browser, host):
    """With the cast that docs/gm.md shows. Gives the picture of a round."""
    (cast,) = re.findall(r"```text\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    app = opened(browser, host, IPHONE, "light")
    app.go("Table")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill(cast)
    add = app.sheet.get_by_role("button", name=re.compile(r"^Add \d"))
    expect(add).to_be_enabled()
    app.sheet.get_by_role("table").first.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
    preview = picture(app)
    add.click()
    app.expect_text("The party wins")
    prepared = picture(app.rest())
    app.tap("Start the scene")
    app.tap("Roll round 1")
    app.expect_text("Round 1")
    played = picture(app)
    side_by_side(browser, "adventure.png", [preview, prepared, played])
    return played


def wide_screens(browser, host):
    app = opened(browser, host, DESKTOP, "dark")
    for actor, opponent in (("5421", "544"), ("6321", "551"), ("6642", "663")):
        app.enter_dice(actor, opponent)
    picture(app, PICTURES / "wide.png")
    app.go("Odds")
    picture(app, PICTURES / "odds.png")
    app.go("Compare")
    picture(app, PICTURES / "compare.png")


def main():
    host = Host()
    with sync_playwright() as playwright, playwright.chromium.launch(**LAUNCH) as browser:
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((PUBLIC / "icon.svg").as_uri())
            page.screenshot(path=PUBLIC / f"icon-{size}.png")
        throw(browser, host)
        high_roll, tales = player(browser, host)
        table, odds = running_an_adventure(browser, host), setting_a_task(browser, host)
        side_by_side(browser, "phones.png", [high_roll, tales, table, odds])
        wide_screens(browser, host)
        preview = opened(browser, host, {"width": 1200, "height": 630}, "dark")
        preview.enter_dice("6642", "663")
        picture(preview, PUBLIC / "preview.png")
    host.stop()


if __name__ == "__main__":
    main()
