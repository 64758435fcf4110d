import json
import shutil

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Tales, __version__, to_link
from tests.browser.helpers.host import DIST
from tests.browser.helpers.phone import FIT_PHONE
from tests.rules.records.test_new_options_and_mechanics import NEW_OPTION
from tests.samples import EXPORT_SAMPLE, STORAGE_SAMPLE
from tools import site
from tools.environment import ROOT

CHECK_EVERY_MS = 10_000
EVICT = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
LOOK_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"
# A request that comes while the old service worker is being stopped starts it again.
FETCH_AT_THE_TAP = """addEventListener("click", async () => {
  const until = Date.now() + 500;
  while (Date.now() < until) await fetch("icon.svg");
}, { capture: true, once: true })"""
TRY_TO_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
}"""


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """A real second build, which differs only in its rules: a word, and a new option."""
    root = tmp_path_factory.mktemp("next")
    for folder in ("pyrules", "web"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(ROOT / name, root)
    (root / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    for file, old, new in [
        ("pyrules/__init__.py", __version__, "99.0.0"),
        ("pyrules/text/explanations.py", "wins by", "prevails by"),
        *((file, *edit) for file, edits in NEW_OPTION.items() for edit in edits),
    ]:
        (root / file).write_text((root / file).read_text("utf-8").replace(old, new), "utf-8")
    site.build(root)
    return root / "dist"


def test_everything_works_with_the_server_stopped(visit, host):
    first = visit().expect_offline()
    host.stop()
    unseen = Tales(8, "explode").resolve(0, 9, "8 8 2", "3")
    app = visit(f"{host.url}?fbclid=1#{to_link(unseen)}", beside=first)
    expect(app.verdict).to_contain_text("Actor wins by 6")
    for view, text in [("Odds", "Desperate"), ("Compare", "plays most like"), ("Rules", "Why:")]:
        app.go(view)
        app.expect_text(text)
    app.go("Play")
    app.reload().expect_offline().roll()
    app.go("Settings")
    app.expect_text("Ready offline. Everything")


def test_an_interrupted_first_download_resumes(visit, host):
    host.faults["icon-512.png"] = "cut"
    app = visit(clock=True)
    assert host.await_fetch("icon-512.png")
    app.expect_offline("pending")
    host.faults.clear()
    app.page.clock.fast_forward(CHECK_EVERY_MS)
    app.expect_offline()
    assert host.fetched("icon-512.png") > 1
    assert host.fetched(".wasm") == 1


def test_an_evicted_cache_is_noticed_and_refilled(visit, host):
    app = visit(clock=True).expect_offline()
    host.stop()
    app.page.evaluate(EVICT)
    app.page.clock.fast_forward(CHECK_EVERY_MS)
    app.expect_offline("pending")
    host.start()
    app.page.evaluate(LOOK_AGAIN)
    app.expect_offline()
    host.stop()
    app.reload().roll()


def test_an_update_waits_for_consent_and_never_mixes_builds(visit, host, next_build):
    app = visit(roomy=True).expect_offline().expect_snapshot("kept")
    other = visit(beside=app).expect_snapshot("restored")
    for tab in (app, other):
        tab.set_sides("1d+5", "0d-5")
    app.roll()
    host.folder = next_build
    host.log.clear()
    host.index_page = (DIST / "index.html").read_bytes()  # Stale, from the host's cache.
    assert app.page.evaluate(TRY_TO_UPDATE) == "redundant"
    host.index_page = (next_build / "index.html").read_bytes() + b"<!-- Added by the host. -->"
    app.page.evaluate(LOOK_AGAIN)
    app.expect_text("A new version is ready")
    runtime = [path.split("/")[-1] for path, _ in host.log if "/runtime/" in path]
    assert runtime == ["highroll_tales-99.0.0-py3-none-any.whl"]

    host.stop()
    app.reload().roll()
    expect(app.verdict).to_contain_text("wins by")
    app.page.evaluate(FETCH_AT_THE_TAP)
    with app.page.expect_navigation():
        app.tap("Update")
    app.expect_engine().expect_offline().expect_odds(HighRoll().odds("1d+5", "0d-5"))
    app.roll()
    expect(app.verdict).to_contain_text("prevails by")
    assert len(app.export()["rolls"]) == 3
    expect(app.page.get_by_test_id("version")).to_contain_text("99.0.0")

    other.expect_text("Another tab updated the app")
    other.roll()
    expect(other.verdict).to_contain_text("wins by")
    other.page.workers[0].evaluate("setTimeout(() => { throw new Error('on purpose'); })")
    other.expect_engine("failed")
    with other.page.expect_navigation():
        other.tap("Retry")
    other.expect_engine().roll()
    expect(other.verdict).to_contain_text("prevails by")
    host.start()
    assert_the_new_option_leaves_old_data_readable(visit)


def assert_the_new_option_leaves_old_data_readable(visit):
    app = visit()
    app.store(STORAGE_SAMPLE)
    app = visit(beside=app)
    app.expect_odds(HighRoll("stack", "tie").odds(4, 3))
    assert app.roll().game == HighRoll("stack", "tie")
    newer = {**STORAGE_SAMPLE["settings"][0], "updated": "2030-01-01T00:00Z"}
    newer["value"] = {"key": "high-roll", "options": HighRoll("off").options}
    file = json.loads(EXPORT_SAMPLE)
    app.import_file(json.dumps({**file, "settings": [*file["settings"], newer]}).encode())
    app.expect_text("Added 2 characters, 2 rolls and 3 settings. Changed 1 setting.")
    assert app.export()["unreadable"] == []


@pytest.mark.cpython
def test_it_can_be_installed_kept_and_kept_awake(visit):
    app = visit(script=f"{FIT_PHONE} navigator.storage.persist = async () => true;")
    manifest = app.page.context.new_cdp_session(app.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert "maskable" in [icon["purpose"] for icon in icons]
    linked = [
        app.page.locator("[rel=apple-touch-icon]").get_attribute("href"),
        app.page.locator("[property='og:image']").get_attribute("content").split("/")[-1],
    ]
    for name in [icon["src"] for icon in icons] + linked:
        assert (DIST / name).read_bytes().startswith(b"\x89PNG")
    app.roll()
    app.go("Settings")
    app.expect_text("has promised to keep them")
    for wanted in (True, False):
        app.page.get_by_label("Keep the screen awake").set_checked(wanted)
        app.page.wait_for_function("(locks) => phone.locks.size === locks", arg=int(wanted))
