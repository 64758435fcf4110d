import pytest

from tests.browser.helpers.app import DESKTOP
from tests.browser.helpers.table import DOUBLE_TAP_MS, DUEL, paste, row
from tests.samples import SEALED_VECTORS
from tools.environment import WEB

pytestmark = pytest.mark.cpython

SEALED_STEPS = ("offer", "answer", "proof")
AXE = (WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8")
# Every rule runs. `resultTypes` only spares axe from describing each node that passed.
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) =>
  nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`))"""
# A chart's bars and cells are narrower, and have step buttons or sliders that do the same.
SMALL_TARGETS = """() => [...document.querySelectorAll('button, input, select, textarea, nav a')]
  .filter((control) => !control.closest('[data-roving]') && control.checkVisibility())
  .filter((control) => {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  }).map((control) => control.outerHTML.slice(0, 120))"""
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll('dialog')]
  .some((box) => box.scrollWidth > box.clientWidth)"""


def tour(app):
    """Stops at every view and sheet."""
    yield
    app.set_note("Leap the chasm")
    for game in ("Tales", "High Roll"):
        app.choose(game)
        app.roll()
        yield
    tools = ("Plain throw", "Challenge by link")
    buttons = ["d6 Options", "Real dice", "Actor 4d", "Share this roll"]
    if not app.is_wide:
        buttons.append("Tools")
    for button in (*buttons, *tools):
        (app.use if button in tools else app.tap)(button)
        yield
        if button == "Challenge by link":
            app.page.get_by_text("Or a quick one").click()
            challenge = app.shared_link()
            yield
            app.tap("Send the challenge")
            app.expect_text("When an answer comes back")
            yield
        app.close()
    rolled = app.link
    app.use("Cover the opponent")
    yield
    app.side("opponent").click()
    app.sheet.get_by_label("I am the GM").check()
    yield
    app.close("Uncover now")
    for link in (
        rolled,
        challenge,
        challenge[:-1],
        *(SEALED_VECTORS[1][step] for step in SEALED_STEPS),
    ):
        app.page.goto(f"{app.page.url.partition('#')[0]}#{link.rpartition('#')[2]}")
        yield
    app.go("Odds")
    yield
    app.page.get_by_role("link", name="Appendix").click()
    app.expect_text("No dice to hand?")
    yield
    app.go("Compare")
    app.tap("Roll both")
    for fold in app.page.locator(".fold summary").all():
        fold.click()
    yield
    for button in ("Share", "Exact fractions"):
        app.page.get_by_role("button", name=button, exact=True).first.press("Enter")
        yield
        app.close()
    app.tap("Adjust the sides")
    yield
    app.add_character("Mira of the Long Marches", {"Melee": "4d"})
    app.tap("Edit Mira of the Long Marches")
    yield
    app.close()
    paste(app, DUEL)
    yield
    app.tap("Start the scene")
    app.page.locator(".line-up .forecast").click()
    app.choose("Desperate")
    app.page.locator(".change").first.wait_for()
    yield
    app.close()
    row(app, "Mira has").click()
    for panel in ("Heal", "Check"):
        yield
        app.choose(panel)
    for panel in ("Bonus", "Health", "Details"):
        yield
        app.tap(panel)
    yield
    app.close("Real dice")
    app.tap("Roll round 1")
    yield
    app.tap("App throws")
    app.page.wait_for_timeout(DOUBLE_TAP_MS)
    row(app, "Goblin ×2").click()
    for opener in (".attack-lines button", ".log .heading button", ".foes .heading > :last-child"):
        while not app.page.locator(opener).count():
            app.tap("App throws")
            app.page.wait_for_timeout(DOUBLE_TAP_MS)
        app.page.locator(opener).first.click()
        yield
        app.close()
    app.tap("Scene")
    yield
    app.sheet.get_by_role("link", name="Recap").click()
    yield
    app.go("Group roll")
    app.tap("Roll for all")
    yield
    for view, panels in [
        ("A whole fight", [None]),
        ("Challenges", [None]),
        ("More", [None]),
        ("Characters", [None]),
        ("History", [None]),
        ("Rules", ["High Roll", "Tales", "Claims"]),
        ("Settings", [None]),
    ]:
        for panel in panels:
            app.go(view, panel)
            yield


@pytest.mark.parametrize(
    ("scheme", "size"),
    [("light", {"width": 320, "height": 640}), ("dark", DESKTOP)],
    ids=["light", "dark"],
)
def test_every_view(visit, scheme, size):
    app = visit(color_scheme=scheme, viewport=size, script=AXE)
    problems = []
    for stop, _ in enumerate(tour(app)):
        app.page.wait_for_timeout(300)  # A roll fades in, and contrast is judged at rest.
        app.expect_settled()
        found = app.page.evaluate(VIOLATIONS) + app.page.evaluate(SMALL_TARGETS)
        if app.page.evaluate(OVERFLOW):
            found.append("scrolls sideways")
        problems += [f"stop {stop}: {problem}" for problem in found]
    assert problems == [], "\n".join(problems)
