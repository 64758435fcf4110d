"""Hosts, runtimes and browsers that misbehave: a plain reason every time."""

import re

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll
from tests.browser.helpers.app import WATCH_WORKERS, App, patch_worker
from tests.browser.helpers.host import DIST

STRICT_CSP = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "style-src 'self'; font-src 'self'; img-src 'self'; manifest-src 'self'"
)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) "
    "AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15"
)


def test_an_awkward_host_under_a_sub_path(visit, new_host):
    types = {".wasm": "text/plain", ".mjs": "text/plain", ".webmanifest": "text/plain"}
    headers = {"Content-Security-Policy": STRICT_CSP, "X-Content-Type-Options": "nosniff"}
    host = new_host(prefix="/games/dice/", types=types, headers=headers)
    host.redirects_index = host.unpacks_gzip = True
    requested, refused = [], []

    def watch(page):
        page.context.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda said: said.type == "error" and refused.append(said.text))

    app = visit(host.url.rstrip("/"), before=watch).expect_offline()
    for view in ("Odds", "Compare", "Rules", "Settings", "Play"):
        app.go(view)
    host.stop()
    app.reload().roll()
    assert app.link.startswith(f"{host.url}#")
    assert [url for url in requested if not url.startswith(host.url.rstrip("/"))] == []
    assert refused == []


def test_a_first_visit_stays_within_its_budget_where_only_text_is_compressed(visit, new_host):
    host = new_host(compress=True, headers={"Cache-Control": "max-age=600"})
    visit(host.url).expect_offline()
    assert host.fetched(".wasm") == host.fetched("micropip-0.11.1-py3-none-any.whl") == 1
    assert sum(size for _, size in host.log) <= 4_300_000
    assert 10_000 < host.shell_bytes() <= 100_000


def test_nothing_imports_the_workers_script_which_webkit_would_run_again():
    (worker,) = DIST.glob("assets/main-*.js")
    naming_it = [it for it in DIST.glob("assets/*.js") if worker.name in it.read_text("utf-8")]
    assert [it.name.partition("-")[0] for it in naming_it] == ["index"]


@pytest.mark.parametrize(
    ("file", "fault", "reason"),
    [
        ("stdlib.bin", "page", "stdlib.bin arrived cut short or altered"),
        ("pyodide.asm.js", "missing", "pyodide.asm.js is missing"),
        (".whl", "missing", ".whl is missing"),
    ],
)
def test_a_bad_runtime_file_is_named_and_retry_works(visit, host, file, fault, reason):
    host.faults[file] = fault
    app = visit(ready=False, service_workers="block")
    app.page.get_by_test_id("roll").click()
    app.expect_engine("failed")
    expect(app.page.get_by_role("alert")).to_contain_text(reason)
    host.faults.clear()
    assert app.rolled(lambda: app.tap("Retry")).actor.level == 4


def test_each_fault_in_the_wasm_is_named_and_retry_fetches_it_again(visit, host):
    host.faults[".wasm"] = "missing"
    app = visit(ready=False, clock=True, service_workers="block")
    alert = app.page.get_by_role("alert")
    app.page.get_by_test_id("roll").click()
    app.expect_engine("failed")
    expect(alert).to_contain_text("pyodide.asm.wasm is missing")

    def retry_with(fault):
        host.faults[".wasm"] = fault
        host.log.clear()
        app.tap("Retry")
        assert host.await_fetch(".wasm")

    retry_with("cut")
    expect(alert).to_contain_text("pyodide.asm.wasm arrived cut short")
    retry_with("stall")
    app.run_clock_until(alert.filter(has_text="The download stalled"), most_seconds=200)
    retry_with("altered")
    expect(alert).to_contain_text("pyodide.asm.wasm arrived cut short or altered")
    host.faults.clear()
    assert app.rolled(lambda: app.tap("Retry")).actor.level == 4


def test_a_damaged_copy_on_the_device_is_fetched_again_unseen(visit, host):
    app = visit().expect_offline()
    app.page.evaluate("""async () => {
      const cache = await caches.open(`highroll-tales files ${new URL(".", location)}`);
      const key = (await cache.keys()).find(({ url }) => url.includes("highroll_tales"));
      const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      bytes[bytes.length >> 1] ^= 1;
      await cache.put(key, new Response(bytes));
    }""")
    host.log.clear()
    assert app.reload().roll().actor.level == 4
    assert (host.fetched(".whl"), host.fetched(".wasm")) == (1, 0)


def test_a_slow_download_is_not_a_failure(visit, host):
    host.faults[".wasm"] = "slow"
    app = visit(ready=False, clock=True, service_workers="block")
    assert host.await_fetch(".wasm")
    # The file takes five real seconds. The page's clock makes them more than the watchdog's 20.
    for _ in range(22):
        app.page.clock.run_for(1000)
        app.page.wait_for_timeout(200)
    app.expect_engine()
    assert host.fetched(".wasm") == 1


@pytest.mark.parametrize("name", ["index", "main"])
def test_a_missing_script_of_our_own(visit, host, name):
    host.faults[next(DIST.glob(f"assets/{name}-*.js")).name] = "missing"
    app = visit(ready=False, service_workers="block").expect_engine("failed")
    app.expect_text("script did not load. Check the connection")
    host.faults.clear()
    app.tap("Retry")
    app.expect_engine()


def test_a_host_that_mislabels_scripts_is_named(visit, new_host):
    app = visit(new_host(types={".js": "text/plain"}).url, ready=False).expect_engine("failed")
    app.expect_text("text/javascript")


def test_a_crashed_worker_restarts_with_the_page_intact(app):
    app.set_sides("6d", "2d+1")
    first = app.roll()
    with app.page.expect_worker():
        app.page.workers[0].evaluate("setTimeout(() => { throw new Error('on purpose'); })")
    expect(app.verdict).to_contain_text(first.explanation)
    assert str(app.roll().opponent) == "2d+1"


@pytest.mark.cpython
def test_a_silent_worker_is_restarted_and_its_roll_is_not_retried(visit):
    app = visit(script=WATCH_WORKERS, clock=True)
    app.page.evaluate("""() => {
      const [worker, post] = [workers[0], workers[0].postMessage];
      worker.postMessage = (message) =>
        message.body.includes('"roll"') ? worker.terminate() : post.call(worker, message);
    }""")
    app.page.get_by_test_id("roll").click()
    app.set_sides("2d", "1d")
    app.run_clock_until(app.page.get_by_text("The rules restarted before answering").first, 20)
    app.expect_odds(HighRoll().odds(2, 1))
    assert app.verdict.get_attribute("data-winner") is None


@pytest.mark.parametrize(
    ("missing", "reason"), [("WebAssembly", "Lockdown Mode"), ("DecompressionStream", "too old")]
)
def test_a_browser_that_cannot_run_it(visit, missing, reason):
    app = visit(ready=False, script=f"delete window.{missing}").expect_engine("failed")
    app.expect_text(reason)
    expect(app.page.get_by_role("button", name="Retry")).to_have_count(0)


@pytest.mark.cpython
@pytest.mark.parametrize(
    "broken",
    ["window.Map", "window.Worker", "Document.prototype.createElementNS"],
    ids=["loading the script", "starting the services", "drawing"],
)
def test_no_failure_to_start_is_silent(visit, broken):
    # Playwright's own scripts may use these too, so only the app's calls fail.
    script = f"""
      const check = () => {{
        if (new Error().stack.includes("/assets/")) throw new Error("Broken on purpose");
      }};
      {broken} = new Proxy({broken}, {{
        apply: (...given) => check() ?? Reflect.apply(...given),
        construct: (...given) => check() ?? Reflect.construct(...given),
      }});
    """
    app = visit(ready=False, script=script).expect_engine("failed")
    expect(app.page.get_by_role("alert")).to_contain_text(re.compile("could not start.*on purpose"))
    expect(app.page.get_by_role("button", name="Retry")).to_be_visible()


def test_javascript_off(visit):
    page = visit(ready=False, java_script_enabled=False).page
    expect(page.locator("noscript p")).to_be_visible()
    assert "JavaScript is off" in page.locator("noscript p").inner_text()


def test_opened_from_a_file(visit):
    app = visit((DIST / "index.html").as_uri(), ready=False).expect_engine("failed")
    app.expect_text("straight from a file")


def test_plain_http_still_plays(playwright, browser_type_launch_args, host):
    launch = {**browser_type_launch_args, "args": ["--host-resolver-rules=MAP lan.test 127.0.0.1"]}
    with playwright.chromium.launch(**launch) as browser:
        app = App(browser.new_page())
        app.page.goto(host.url.replace("127.0.0.1", "lan.test"))
        assert not app.page.evaluate("isSecureContext")
        app.roll()
        assert len(app.export()["rolls"]) == 1
        app.expect_text("Offline play needs HTTPS")


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "is_guarded"),
    [(IPHONE, "iPhone", 5, True), (IPAD, "MacIntel", 5, True), (IPAD, "MacIntel", 0, False)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_pyodides_guard_against_the_ios_crash(visit, agent, platform, touch_points, is_guarded):
    # Pyodide calls WebAssembly.compile for one thing only: the wasm-gc module that iOS 18 dies on.
    pose = f"Object.defineProperty(navigator, 'platform', {{ value: '{platform}' }});"
    spy = """{
      const real = WebAssembly.compile;
      WebAssembly.compile = (bytes) => { self.usedGc = true; return real(bytes); };
    }"""

    is_ipad = platform == "MacIntel" and is_guarded
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }});"
    app = visit(
        script=pose + touch,
        before=lambda page: patch_worker(page, pose + spy),
        user_agent=agent,
        service_workers="block",
        roomy=is_ipad,
    )
    assert app.page.workers[0].evaluate("!self.usedGc") == is_guarded
    if is_ipad:
        app.expect_snapshot("kept").reload().expect_snapshot("restored")
        assert app.page.workers[0].evaluate("!self.usedGc")
    assert app.roll().actor.level == 4
    app.go("Settings")
    warning = app.page.get_by_text("seven days")
    expect(warning).to_contain_text("Add to Home Screen" if is_guarded else "Add to Dock")
