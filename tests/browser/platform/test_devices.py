"""An iPhone's Home Screen, and the browsers inside other apps."""

import pytest
from playwright.sync_api import expect

from tests.browser.python.test_startup import IPHONE

# The share sheet refuses the first time, as it does once a tap has gone stale.
ON_THE_HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  if (!window.wasRefused) throw (window.wasRefused = new DOMException("", "NotAllowedError"));
  window.shared = JSON.parse(await files[0].text());
};
"""


@pytest.mark.cpython
def test_installed_on_an_iphone(visit):
    app = visit(script=ON_THE_HOME_SCREEN, user_agent=IPHONE)
    app.roll()
    app.go("Settings")
    for text in ("Installed on this device", "keep separate data", "needs iOS 18.4"):
        app.expect_text(text)
    expect(app.page.get_by_text("built-in browser")).to_have_count(0)
    app.tap("Export everything")
    app.tap("Save")
    assert len(app.page.wait_for_function("() => window.shared").json_value()["rolls"]) == 1


def test_an_in_app_browser_points_to_the_real_one(visit, host):
    host.faults[".wasm"] = "stall"
    app = visit(script="delete Navigator.prototype.serviceWorker", user_agent=IPHONE, ready=False)
    app.expect_text("open the page in Safari")
    app.tap("Dismiss")
    expect(app.page.get_by_text("built-in browser")).to_have_count(0)
