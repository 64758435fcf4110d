"""How the running page feels: sliders, the table, a long history, and the worker's memory."""

import json
from itertools import product
from random import Random
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from pyrules.page.request import find_request
from tests.bench.side_by_side import PATIENCE
from tests.browser.helpers.app import LAUNCH, PHONE, WATCH_WORKERS, App
from tests.browser.helpers.host import Host
from tests.browser.helpers.table import prepared
from tests.rules.page.requests import HIGH_ROLL, whole_answer
from tests.samples import STORAGE_SAMPLE

LONG_TASKS = """
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
"""
# From the input event until the frame that shows the new odds has been painted.
SLIDE = """async (moves) => {
  const sliders = document.querySelectorAll("input[type=range]");
  const win = document.querySelector(".in-words .win b");
  const times = [];
  for (const [which, level] of moves) {
    if (sliders[which].valueAsNumber === level) continue;
    const changed = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(win, { attributes: true });
    });
    const start = performance.now();
    sliders[which].value = level;
    sliders[which].dispatchEvent(new Event("input", { bubbles: true }));
    await changed;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  return times;
}"""
_WHOLE_JOB = """async ([request, patience]) => {
  const start = performance.now();
  for (;;) {
    const { body, memory } = await askWorker(JSON.stringify(request));
    const { job, error } = JSON.parse(body);
    const seconds = (performance.now() - start) / 1000;
    if (error) throw new Error(error.message);
    if (!job) return [seconds, memory];
    if (seconds > patience) return [Infinity, memory];
    request = { resume: job };
  }
}"""
MEMORY = """async (bodies) => {
  const sizes = [];
  for (let count = 1; count <= 10000; count++) {
    const { memory } = await askWorker(bodies[count % bodies.length]);
    if (count === 1 || count % 2000 === 0) sizes.push(memory);
  }
  return sizes;
}"""
# From the tap on Table until the frame with its gold button and its list has been painted.
OPEN_TABLE = """async () => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  location.hash = "table";
  do await frame();
  while (!document.querySelector(".encounter"));
  return performance.now() - start;
}"""


def whole_job(app, op, **args):
    """Give a request's seconds, and the worker's memory after it.

    It names its module, as the page's requests do, or Python would import every one.
    """
    module = find_request(op).function.__module__.removeprefix("pyrules.page.")
    return app.page.evaluate(_WHOLE_JOB, [{"op": op, "module": module, "args": args}, PATIENCE])


def long_tasks(app):
    tasks = app.page.evaluate("longTasks.splice(0)")
    return f"{len(tasks)} tasks over 50 ms" + (
        f", the longest {max(tasks):.0f} ms" if tasks else ""
    )


def table(app):
    for sides in (6, 10, 20):
        # Under an option that start-up has not rehearsed.
        game = {**HIGH_ROLL, "options": {"sides": sides, "leftover": "tie"}}
        args = {"contest": {"game": game, "actor": "0", "opponent": "0"}, "measure": "win"}
        start = perf_counter()
        assert whole_answer(app.answer, "match_ups", {**args, "large": False})["value"]
        print(f"13×13 table of d{sides}s in Pyodide: {(perf_counter() - start) * 1000:.0f} ms")


def sliders(app):
    rng = Random(1)
    for view, die in [*product(["Play"], ["d20", "d10", "d6"]), ("Odds", "d6"), ("Compare", "d6")]:
        app.go("Play")
        app.set_option(die)
        app.reload().go(view)
        app.expect_settled()
        long_tasks(app)
        app.page.wait_for_timeout(2000)  # A hand takes a moment to reach the slider.
        moves = [
            (0, rng.randint(-4, 4)) if view == "Compare" else (move % 2, rng.randint(0, 12))
            for move in range(200)
        ]
        times = app.page.evaluate(SLIDE, moves)
        cuts = quantiles(times, n=20)
        print(
            f"Slider to paint, {view}, {die}: median {cuts[9]:.0f} ms, "
            f"95% within {cuts[18]:.0f} ms (aim 25); {long_tasks(app)}"
        )


def memory(app):
    bodies = []
    for actor, opponent, modifier in product(range(13), range(13), range(-2, 3)):
        contest = {"game": HIGH_ROLL, "actor": f"{actor}d{modifier:+}", "opponent": f"{opponent}d"}
        bodies += [
            {"op": "odds", "args": {"contest": contest}},
            {"op": "margins", "args": {"contest": contest}},
            {"op": "roll", "args": {"contest": contest, "labels": {}, "faces": {}}},
            {"op": "open", "args": {"link": f"r1.damaged.{len(bodies)}"}},
        ]
    sizes = app.page.evaluate(MEMORY, [json.dumps(body) for body in bodies])
    told = ", ".join(f"{size / 1e6:.1f}" for size in sizes)
    print(f"Worker's wasm memory, at the start and every 2,000 of 10,000 requests: {told} MB")


def history(app):
    sample = STORAGE_SAMPLE["rolls"][0]
    app.store({"rolls": [{**sample, "id": f"r{n}", "time": n * 1000} for n in range(10_000)]})
    app.go("Play")
    app.reload()
    for panel, shown in (("History", "10,000 rolls"), ("Luck", "of 10,000 contests")):
        long_tasks(app)
        start = perf_counter()
        if panel == "History":
            app.go("History")
        else:
            app.tap("Luck")
            app.choose("Real dice")
        expect(app.page.get_by_text(shown)).to_be_visible(timeout=120_000)
        print(f"{panel} of 10,000 rolls: {perf_counter() - start:.1f} s; {long_tasks(app)}")


def opening_the_table(browser, host):
    medians = []
    for foes, encounters in ((20, 5), (200, 50)):
        app = App(browser.new_page(viewport=PHONE))
        app.page.goto(host.url)
        app.expect_engine().store(prepared(foes, encounters))
        app.reload().expect_offline().expect_snapshot("kept")
        times = []
        for _ in range(15):
            times.append(app.page.evaluate(OPEN_TABLE))
            app.go("More")
            app.page.wait_for_timeout(300)
        medians.append(median(times))
        app.page.close()
    small, large = medians
    print(
        f"Opening the Table: {small:.0f} ms with 20 foes and 5 encounters, "
        f"{large:.0f} ms with 200 and 50, a ratio of {large / small:.2f}"
    )


def run():
    host = Host()
    with sync_playwright() as playwright, playwright.chromium.launch(**LAUNCH) as browser:
        print(f"Chromium {browser.version}")
        app = App(browser.new_page(viewport=PHONE))
        app.page.add_init_script(WATCH_WORKERS + LONG_TASKS)
        app.page.goto(host.url)
        app.expect_offline().expect_snapshot("kept")
        for part in (table, sliders, memory, history):
            part(app)
        app.page.close()
        opening_the_table(browser, host)
    host.stop()
