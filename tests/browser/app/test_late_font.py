"""The headings' font, when it arrives after the page."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.cpython

BOXES = """[...document.querySelectorAll("h1, h2, button, input, [data-testid]")]
  .map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y, height];
  })"""


def font_drawn(page, selector):
    session = page.context.new_cdp_session(page)
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    session.send("CSS.enable")
    node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return session.send("CSS.getPlatformFontsForNode", node)["fonts"][0]["familyName"]


def test_a_late_font_is_used_and_moves_nothing(visit, host):
    held = []
    app = visit("about:blank", ready=False)
    app.page.route("**/*.woff2", lambda route: held.append(route))
    app.page.goto(host.url, wait_until="commit")
    app.expect_engine().roll()
    expect(app.page.get_by_test_id("felt")).to_have_attribute("data-state", "still")
    label = "[data-testid=roll] span"
    assert "Bitter" not in font_drawn(app.page, label)
    before = app.page.evaluate(BOXES)

    held[0].continue_()
    app.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert "Bitter" in font_drawn(app.page, label)
    for (middle, top, height), was in zip(app.page.evaluate(BOXES), before, strict=True):
        assert (top, height) == pytest.approx(was[1:], abs=1)
        assert middle == pytest.approx(was[0], abs=4)
