"""An iPhone's Home Screen, and the browsers inside other apps."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.phone import FIT_PHONE, shared
from tests.browser.python.test_startup import IPHONE

# The tap lapses while the export is being made.
ON_THE_HOME_SCREEN = f"""{FIT_PHONE}
navigator.standalone = true;
phone.sharedTypes.push("application/json");
document.addEventListener("click", ({{ target }}) => {{
  if (target.textContent === "Export everything") phone.letTapLapse();
}}, {{ capture: true }});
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
    assert len(json.loads(shared(app)[0])["rolls"]) == 1


def test_an_in_app_browser_points_to_the_real_one(visit, host):
    host.faults[".wasm"] = "stall"
    app = visit(script="delete Navigator.prototype.serviceWorker", user_agent=IPHONE, ready=False)
    app.expect_text("open the page in Safari")
    app.tap("Dismiss")
    expect(app.page.get_by_text("built-in browser")).to_have_count(0)
