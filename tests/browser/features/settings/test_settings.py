import pytest
from playwright.sync_api import expect

from pyrules import __version__

pytestmark = pytest.mark.cpython


def test_it_shows_the_version(app):
    app.go("Settings")
    expect(app.page.get_by_test_id("version")).to_contain_text(f"Version {__version__}, build ")
