"""The frame rate of a throw on a slow phone with no GPU, beside that of an earlier release."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.helpers.app import LAUNCH, NO_ROOM, TOUCH, App
from tests.browser.helpers.host import Host
from tests.release.site import LAST_RELEASE, last_release_dist

SLOWED, THROWS = 4, 9
# Frames a second, from the first frame of a throw to its last, or of the page left alone.
FRAMES = """async (throws) => {
  const felt = document.querySelector("[data-testid=felt]");
  const frame = () => new Promise(requestAnimationFrame);
  if (throws) document.querySelector("[data-testid=roll]").click();
  do await frame(); while (throws && felt.dataset.state === "still");
  const times = [performance.now()];
  for (;;) {
    await frame();
    if (throws ? felt.dataset.state === "still" : times.length > 60) break;
    times.push(performance.now());
  }
  return 1000 * (times.length - 1) / (times.at(-1) - times[0]);
}"""


def frame_rates(browser, host, die, pool):
    """Give the rate of the page left alone, that of each throw, and how often it is restyled."""
    with browser.new_context(**TOUCH, device_scale_factor=3) as context:
        app = App(context.new_page())
        app.page.add_init_script(NO_ROOM)
        app.page.goto(host.url)
        app.expect_offline()
        session = context.new_cdp_session(app.page)
        session.send("Performance.enable")

        def restylings():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return sum(it["value"] for it in metrics if it["name"].endswith("StyleCount"))

        app.set_option(die)
        app.set_sides(pool, pool)
        app.page.wait_for_timeout(3000)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        idle = app.page.evaluate(FRAMES, False)
        rates = [app.page.evaluate(FRAMES, True) for _ in range(THROWS)]
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        app.page.wait_for_timeout(1000)
        before = restylings()
        app.page.wait_for_timeout(2000)
        return idle, rates, restylings() - before


def run():
    old_host, new_host = Host(last_release_dist()), Host()
    launch = {**LAUNCH, "args": [*LAUNCH["args"], "--disable-gpu"]}
    with sync_playwright() as playwright, playwright.chromium.launch(**launch) as browser:
        for die, pool in (("d6", "6d"), ("d20", "6d"), ("d6", "12d"), ("d6", "30d")):
            _, old_rates, _ = frame_rates(browser, old_host, die, pool)
            idle, rates, restylings = frame_rates(browser, new_host, die, pool)
            print(
                f"{pool} v {pool} on {die}s: median {median(rates):.0f} frames a second, least "
                f"{min(rates):.0f}, against {median(old_rates):.0f} at {LAST_RELEASE} and "
                f"{idle:.0f} when idle. Restyled {restylings:.0f} times in 2 s at rest.",
                flush=True,
            )
    old_host.stop()
    new_host.stop()
