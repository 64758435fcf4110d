"""A phone's share sheet, sound, vibration and wake lock, as the page's unit tests have them."""

from tools.environment import WEB

_SOURCE = (WEB / "tests/helpers/phone.js").read_text("utf-8").replace("export function", "function")

FIT_PHONE = f"{_SOURCE}\nwindow.phone = fitPhone(window);"
"""A script for `visit`. The page's `phone` then works them, and tells what they were given."""


def shared(app, count=1):
    """Waits until so many things have gone through the share sheet, and gives the text of each."""
    app.page.wait_for_function("(count) => phone.shared.length === count", arg=count)
    return app.page.evaluate(
        "Promise.all(phone.shared.map(({ files, text }) => files ? files[0].text() : text))"
    )
