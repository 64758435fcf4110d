"""Time to the first verdict, beside a stock Pyodide page and an earlier release."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.helpers.app import LAUNCH, PHONE, App
from tests.browser.helpers.host import Host
from tests.release.site import LAST_RELEASE, last_release_dist
from tools.environment import MICROPIP, ROOT, WEB

ROLL = {
    "op": "roll",
    "module": "play",
    "args": {
        "contest": {"game": {"key": "high-roll", "options": {}}, "actor": "4d", "opponent": "3d"},
        "labels": {},
        "faces": {},
    },
}
STOCK_PAGE = """<!doctype html><p data-testid="verdict">Loading</p><script>
const worker = new Worker(`worker.js?${location.hash.slice(1)}`, { type: "module" });
worker.onmessage = ({ data }) => {
  document.querySelector("p").dataset.winner = data.match(/"winner":"?(\\w+)/)[1];
};
</script>"""
STOCK_WORKER = """import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
const install = pyodide.pyimport("micropip").install;
await install.callKwargs(new URL("{wheel}", location).href, {{ deps: false }});
const link = location.search.slice(1);
const request = link ? {{ op: "open", module: "links", args: {{ link }} }} : {roll};
postMessage(pyodide.pyimport("pyrules.page").handle(JSON.stringify(request)));"""
# Taps Roll as soon as there is one, unless a link was opened, and notes when the verdict appears.
STOPWATCH = """const isLink = location.hash !== "";
new MutationObserver(() => {
  const roll = document.querySelector("[data-testid=roll]");
  if (roll && !isLink && !window.tapped) { window.tapped = performance.now(); roll.click(); }
  if (document.querySelector("[data-testid=verdict][data-winner]"))
    window.firstRoll ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
TIMES = """() => window.firstRoll && {
  roll: firstRoll, snapshot: document.documentElement.dataset.snapshot ?? null, view: window.tapped,
  link: document.querySelector("[data-testid=verdict]").dataset.link,
  paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
}"""
STOCK_TYPES = {".mjs": "text/javascript", ".json": "application/json", ".wasm": "application/wasm"}
HOST = {"compress": True, "headers": {"Cache-Control": "max-age=600"}}


def write_stock_site(folder):
    shutil.copytree(WEB / "node_modules/pyodide", folder, dirs_exist_ok=True)
    (wheel,), (micropip,) = (ROOT / ".build").glob("*.whl"), MICROPIP.glob("*.whl")
    for file in (wheel, micropip):
        shutil.copy(file, folder)
    worker = STOCK_WORKER.format(micropip=micropip.name, wheel=wheel.name, roll=json.dumps(ROLL))
    Path(folder, "worker.js").write_text(worker)
    Path(folder, "index.html").write_text(STOCK_PAGE)


def visit(playwright, profile, url, linger):
    """One visit, in a newly started browser. One that lingers lets the page prepare the next."""
    # With no throw to watch first, as on the stock page.
    with playwright.chromium.launch_persistent_context(
        profile, viewport=PHONE, reduced_motion="reduce", **LAUNCH
    ) as browser:
        page = browser.pages[0]
        page.wait_for_timeout(1000)  # The browser's own start-up is not the page's.
        page.add_init_script(STOPWATCH)
        page.goto(url, wait_until="commit")
        times = page.wait_for_function(TIMES, polling=250, timeout=120_000).json_value()
        if linger:
            if times["view"]:
                App(page).expect_offline().expect_snapshot("kept")
            page.wait_for_timeout(1000)  # Let caches reach the disk.
        return times


def first_and_repeat(playwright, url):
    with tempfile.TemporaryDirectory() as profile:
        first, repeat = (visit(playwright, profile, url, linger) for linger in (True, False))
        assert repeat["snapshot"] == ("restored" if repeat["view"] else None)
        return first, repeat


def first_only(playwright, url, linger=False):
    with tempfile.TemporaryDirectory() as profile:
        return visit(playwright, profile, url, linger)


def report(name, rounds):
    """Each round has a visit to this page, to the stock page and to the earlier release."""
    ours, stock, earlier = (median(each[page]["roll"] for each in rounds) for page in range(3))
    print(
        f"{name}: {ours:.0f} ms, stock {stock:.0f} ms, ratio {ours / stock:.2f}; "
        f"{LAST_RELEASE} {earlier:.0f} ms, ratio {earlier / stock:.2f}",
        flush=True,
    )


def run(repeats=7, slow_repeats=3):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_stock_site(folder)
        ours, stock = Host(**HOST), Host(folder, types=STOCK_TYPES, **HOST)
        hosts = ours, stock, Host(last_release_dist(), **HOST)
        # These also fill the host's gzip cache before any timing.
        untimed = [first_only(playwright, host.url, linger=True) for host in hosts]
        for name, host in zip(("ours", "stock", LAST_RELEASE), hosts, strict=True):
            megabytes = sum(size for _, size in host.log) / 1e6
            print(f"First visit transfers, {name}: {megabytes:.2f} MB")
        print(f"Shell: {ours.shell_bytes() / 1e3:.1f} kB")

        rounds = [
            [first_and_repeat(playwright, host.url) for host in hosts] for _ in range(repeats)
        ]
        for at, name in enumerate(["First", "Repeat"]):
            report(f"{name} visit, first roll", [[pair[at] for pair in each] for each in rounds])

        def on_a_slow_line(fragment):
            urls = [host.url + fragment for host in hosts]
            return [[first_only(playwright, url) for url in urls] for _ in range(slow_repeats)]

        for host in hosts:
            host.bytes_per_second = 9e6 / 8
        rounds = on_a_slow_line("")
        report("At 9 Mbit/s, first roll", rounds)
        paint, view = (median(each[0][key] for each in rounds) for key in ("paint", "view"))
        print(f"At 9 Mbit/s, first paint: {paint:.0f} ms; the opening view: {view:.0f} ms")
        shared = untimed[0]["link"].removeprefix(ours.url)
        report("At 9 Mbit/s, a shared link's verdict", on_a_slow_line(shared))
        for host in hosts:
            host.stop()
