"""Redraws the icons, the link preview and the README's screenshots. Build first."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from tests.browser.app import DESKTOP, IPHONE, LAUNCH, App
from tests.browser.host import Host
from tools.environment import ROOT, WEB

PUBLIC = WEB / "public"


def opened(browser, host, size, scheme, **more):
    app = App(browser.new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce", **more))
    app.page.goto(host.url)
    return app.expect_offline()


def picture(app, path=None):
    app.expect_settled()
    app.page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    app.page.wait_for_timeout(500)
    return app.page.screenshot(path=path)


def phones(browser, host):
    light, dark = (opened(browser, host, IPHONE, scheme) for scheme in ("light", "dark"))
    light.enter_dice("6642", "663")
    dark.choose("Tales")
    dark.set_sides("weak", "strong")
    dark.enter_dice("6", "4")
    shots = [picture(light), picture(dark)]
    light.go("Odds")
    shots.append(picture(light))
    page = browser.new_page(viewport={"width": 3 * 410, "height": 684})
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
