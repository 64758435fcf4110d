"""Redraws the icons, the link preview and the docs' pictures. Build first."""

from base64 import b64encode
from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from pyrules import HighRoll, to_link
from tests.browser.helpers.app import DESKTOP, IPHONE, LAUNCH, App
from tests.browser.helpers.host import Host
from tools.environment import ROOT, WEB

PUBLIC = WEB / "public"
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
        ROOT / "docs/throw.webp",
        save_all=True,
        append_images=frames,
        duration=[1200, *[FRAME_MS] * (len(frames) - 1), 1200],
        loop=0,
    )


def phones(browser, host):
    light, dark = (opened(browser, host, IPHONE, scheme) for scheme in ("light", "dark"))
    light.enter_dice("6642", "663")
    dark.choose("Tales")
    dark.set_sides("weak", "strong")
    dark.enter_dice("6", "4")
    shots = [picture(light), picture(dark)]
    light.go("Table")
    light.tap("Roll the sample")
    light.expect_text("The party wins")
    shots.append(picture(light))
    light.go("Odds")
    shots.append(picture(light))
    page = browser.new_page(viewport={"width": len(shots) * 410, "height": 684})
    images = (f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
    style = "body { margin: 0; display: flex } img { margin: 10px; border-radius: 18px }"
    page.set_content(f"<style>{style}</style>{''.join(images)}")
    page.screenshot(path=ROOT / "docs/phones.png", omit_background=True)


def main():
    host = Host()
    with sync_playwright() as playwright, playwright.chromium.launch(**LAUNCH) as browser:
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((PUBLIC / "icon.svg").as_uri())
            page.screenshot(path=PUBLIC / f"icon-{size}.png")
        throw(browser, host)
        phones(browser, host)
        wide = opened(browser, host, DESKTOP, "dark")
        for actor, opponent in (("5421", "544"), ("6321", "551"), ("6642", "663")):
            wide.enter_dice(actor, opponent)
        picture(wide, ROOT / "docs/wide.png")
        wide.go("Odds")
        picture(wide, ROOT / "docs/odds.png")
        preview = opened(browser, host, {"width": 1200, "height": 630}, "dark")
        preview.enter_dice("6642", "663")
        picture(preview, PUBLIC / "preview.png")
    host.stop()


if __name__ == "__main__":
    main()
