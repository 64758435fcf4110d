"""A smoke test in WebKitGTK and Firefox, run by `build.py test --all-browsers`."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from pyrules import HighRoll, Tales, from_link, to_link
from tests.browser.helpers.table import DOUBLE_TAP_MS

# Automated WebKit is a private session, which forgets a cache once no page holds it open.
HOLD_THE_SNAPSHOT = """
const name = `highroll-tales snapshot ${new URL(".", location)}`;
window.held = [];
setInterval(async () => held.push(await caches.open(name)), 250);
"""
# It looks as each die is stamped, since a busy machine may draw only one frame of a throw.
WATCH_THE_THROW = """
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...given) {
  drawImage.apply(this, given);
  if (document.body.dataset.tumbled || !this.canvas.closest("[data-beat=tumble]")) return;
  const { data } = this.getImageData(0, 0, this.canvas.width, this.canvas.height);
  const isOpaque = (value, at) => at % 4 === 3 && value === 255;
  if (data.some(isOpaque)) document.body.dataset.tumbled = "yes";
};"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. See docs/development.md.")


def webkit(display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    )
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver"), env={**os.environ, "DISPLAY": display}
    )
    return webdriver.WebKitGTK(options=options, service=service)


def firefox(display):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.fixture(params=[webkit, firefox])
def driver(request):
    if not request.config.getoption("--all-browsers"):
        pytest.skip("needs --all-browsers")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            with request.param(f":{int(screen.stdout.readline())}") as started:
                yield started
        finally:
            screen.terminate()


def test_load_odds_a_throw_a_round_and_a_link(driver, host):
    def element(test_id):
        return driver.find_element(By.CSS_SELECTOR, f"[data-testid={test_id}]")

    def tap(name):
        button = f"(//button|//a)[starts-with(normalize-space(), '{name}')][not(@disabled)]"
        wait(lambda _: driver.find_elements(By.XPATH, button))[-1].click()
        time.sleep(DOUBLE_TAP_MS / 1000)

    # A verdict may be redrawn between finding it and reading it.
    wait = WebDriverWait(driver, 90, ignored_exceptions=[StaleElementReferenceException]).until
    driver.get(f"{host.url}notices.txt")
    driver.execute_script(HOLD_THE_SNAPSHOT)
    driver.switch_to.new_window("window")
    driver.get(host.url)
    wait(lambda _: driver.find_element(By.CSS_SELECTOR, "html[data-engine=ready]"))
    element("actor-slider").send_keys(Keys.ARROW_RIGHT)
    exact = str(HighRoll().odds(5, 3).win)
    wait(lambda _: element("chance-win").get_attribute("data-exact") == exact)
    element("roll").click()
    rolled = from_link(wait(lambda _: element("verdict").get_attribute("data-link")))
    assert rolled.actor.level == 5
    assert rolled.verdict in element("verdict").text

    # With no GPU, a whole throw can pass between two frames.
    def a_throw_is_seen(_):
        element("roll").click()
        time.sleep(1.5)
        return driver.find_element(By.TAG_NAME, "body").get_attribute("data-tumbled")

    driver.execute_script(WATCH_THE_THROW)
    wait(a_throw_is_seen)
    wait(lambda _: element("felt").get_attribute("data-state") == "still")

    for name in ("Table", "Roll the sample"):
        tap(name)
    assert len(wait(lambda _: driver.find_elements(By.CSS_SELECTOR, ".log .line"))) >= 4
    wait(lambda _: driver.find_element(By.CSS_SELECTOR, "html[data-offline=ready]"))
    wait(lambda _: driver.find_element(By.CSS_SELECTOR, "html[data-snapshot=kept]"))

    host.stop()
    link = f"{host.url}#{to_link(Tales(luck='explode').resolve(0, 9, '662', '3'))}"
    # Not refresh(), which in Firefox is a forced reload and skips the service worker.
    driver.get("about:blank")
    driver.get(link)
    wait(lambda _: element("verdict").get_attribute("data-link").startswith(link))
    assert "Actor wins by 2" in element("verdict").text

    def roll_after_a_launch():
        driver.get("about:blank")
        driver.get(host.url)
        wait(lambda _: driver.find_element(By.CSS_SELECTOR, "html[data-snapshot=restored]"))
        element("actor-slider").send_keys(Keys.END)
        before = element("verdict").get_attribute("data-link")
        element("roll").click()
        return wait(
            lambda _: (now := element("verdict").get_attribute("data-link")) != before and now
        )

    assert roll_after_a_launch() != roll_after_a_launch()
