"""Time to the first roll, beside a stock Pyodide page served by the same host."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.app import LAUNCH, PHONE, App
from tests.browser.host import Host
from tools.environment import MICROPIP, ROOT, WEB

ROLL = {
    "op": "roll",
    "args": {
        "contest": {"game": {"key": "high-roll", "options": {}}, "actor": "4d", "opponent": "3d"},
        "labels": {},
        "faces": {},
    },
}
STOCK_PAGE = """<!doctype html><p data-testid="verdict">Loading</p><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
  document.querySelector("p").dataset.winner = JSON.parse(data).value.record.winner;
};
</script>"""
STOCK_WORKER = """import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
const install = pyodide.pyimport("micropip").install;
await install.callKwargs(new URL("{wheel}", location).href, {{ deps: false }});
postMessage(pyodide.pyimport("pyrules.api").handle(JSON.stringify({roll})));"""
# Taps Roll as soon as there is one, and notes when the verdict appears.
STOPWATCH = """new MutationObserver(() => {
  const roll = document.querySelector("[data-testid=roll]");
  if (roll && !window.tapped) { window.tapped = performance.now(); roll.click(); }
  if (document.querySelector("[data-winner]")) window.firstRoll ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
TIMES = """() => window.firstRoll && {
  roll: firstRoll, view: window.tapped,
  paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
}"""
STOCK_TYPES = {".mjs": "text/javascript", ".json": "application/json"}
HOST = {"compress": True, "headers": {"Cache-Control": "max-age=600"}}


def write_stock_site(folder):
    shutil.copytree(WEB / "node_modules/pyodide", folder, dirs_exist_ok=True)
    (wheel,), (micropip,) = (ROOT / ".build").glob("*.whl"), MICROPIP.glob("*.whl")
    for file in (wheel, micropip):
        shutil.copy(file, folder)
    worker = STOCK_WORKER.format(micropip=micropip.name, wheel=wheel.name, roll=json.dumps(ROLL))
    Path(folder, "worker.js").write_text(worker)
    Path(folder, "index.html").write_text(STOCK_PAGE)


def visit(playwright, profile, host):
    """One visit, in a newly started browser."""
    with playwright.chromium.launch_persistent_context(
        profile, viewport=PHONE, **LAUNCH
    ) as browser:
        page = browser.pages[0]
        page.wait_for_timeout(1000)  # The browser's own start-up is not the page's.
        page.add_init_script(STOPWATCH)
        page.goto(host.url, wait_until="commit")
        times = page.wait_for_function(TIMES, polling=250, timeout=120_000).json_value()
        if times["view"]:
            App(page).expect_offline()
        page.wait_for_timeout(1000)  # Let caches reach the disk.
        return times


def visits(playwright, host, count):
    with tempfile.TemporaryDirectory() as profile:
        return [visit(playwright, profile, host) for _ in range(count)]


def run(repeats=9):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_stock_site(folder)
        ours, stock = Host(**HOST), Host(folder, types=STOCK_TYPES, **HOST)
        for name, host in (("ours", ours), ("stock", stock)):
            visits(playwright, host, 1)  # Also fills the host's gzip cache before any timing.
            print(
                f"First visit transfers, {name}: {sum(size for _, size in host.log) / 1e6:.2f} MB"
            )
        print(f"Shell: {ours.shell_bytes() / 1e3:.0f} kB (limits: 6 MB and 100 kB)")

        rounds = [[visits(playwright, host, 2) for host in (ours, stock)] for _ in range(repeats)]
        for at, (name, target) in enumerate([("First", "0.45"), ("Repeat", "0.45, aim 0.30")]):
            fast, slow = (median(each[page][at]["roll"] for each in rounds) for page in (0, 1))
            print(
                f"{name} visit, first roll: {fast:.0f} ms, stock {slow:.0f} ms, "
                f"ratio {fast / slow:.2f} (target {target})"
            )

        for name, host in (("ours", ours), ("stock", stock)):
            host.bytes_per_second = 9e6 / 8
            runs = [visits(playwright, host, 1)[0] for _ in range(3)]
            moments = {"first paint": "paint", "opening view": "view", "first roll": "roll"}
            told = [
                f"{moment} {median(run[key] for run in runs):.0f} ms"
                for moment, key in moments.items()
                if runs[0][key]
            ]
            print(f"At 9 Mbit/s, {name}: {', '.join(told)}")
            host.stop()
