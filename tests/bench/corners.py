"""The slowest questions that a link can ask, on this page and on that of the last release."""

import json
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import sync_playwright

from pyrules import (
    Contest,
    Fighter,
    FightView,
    HighRoll,
    Labels,
    OddsView,
    Round,
    Scene,
    Tales,
    read_cast,
    strike,
    to_link,
)
from pyrules.scene.stored_form import write
from tests.bench.page import whole_job
from tests.browser.helpers.app import LAUNCH, NO_ROOM, PHONE, WATCH_WORKERS, App
from tests.browser.helpers.host import Host
from tests.release.site import LAST_RELEASE, last_release_dist

D20S = HighRoll(sides=20)
PATIENCE = 900_000
ROLLS = 20_000
SHORT_RUNS = 3


def as_json(game):
    return {"key": game.key, "options": {"sides": game.sides, "ties": game.ties}}


def seconds_to(app, action, selector, text=""):
    """Playwright's own waits look ever less often, so this looks every 20 ms."""
    start, shows = (
        perf_counter(),
        "([it, text]) => document.querySelector(it)?.textContent.includes(text)",
    )
    action()
    app.page.wait_for_function(shows, arg=[selector, text], polling=20, timeout=PATIENCE)
    return perf_counter() - start


def seconds_to_open(app, item, selector):
    link = to_link(item)
    return seconds_to(app, lambda: app.page.evaluate(f"location.hash = {link!r}"), selector)


def job(app, op, **args):
    seconds, _memory = whole_job(app, op, **args)
    return seconds


def fight(game, attack, defense):
    first = Fighter(attack, defense, 100, "margin")
    second = Fighter(attack - 1, defense - 1, 100, "margin")
    view = FightView(game, first, second)
    return lambda app: [seconds_to_open(app, view, ".fight-odds .headline")]


def group(actors, opponent):
    game = as_json(HighRoll(sides=20, ties="reroll"))
    args = {"actors": [f"{it}d" for it in actors], "opponent": opponent, "throws": "once"}
    return lambda app: [job(app, "group_odds", game=game, **args)]


def table(app):
    view = OddsView(Contest(D20S, 100, 100), large_table=True)
    return [seconds_to_open(app, view, ".match-ups tbody tr:nth-child(31)")]


def round_of_40(app):
    pools = [100 - place % 20 for place in range(40)]
    lines = (
        f"N{at}: Attack {it}d, Defense {it - 20}d, health 100, damage 1d"
        for at, it in enumerate(pools)
    )
    cast = read_cast("\n".join(lines), D20S).characters
    stored = write(Scene(D20S, cast[:20], cast[20:]))
    scene = {"id": "", "stored": stored, "saved": [], "covered": False}
    return [job(app, "change_scene", scene=scene, command={"do": "play_round"})]


def link_to_18(app):
    rng = Random(1)
    attacks = (strike(D20S.roll(100 - at, 99 - at, rng), 1) for at in range(18))
    return [job(app, "open", link=to_link(Round(tuple(attacks))))]


def long_history():
    """Three in four are High Roll, half have names, and one in five is an attack."""
    rng = Random(1)
    for at in range(ROLLS):
        labels = Labels("Mira", f"Goblin {rng.randint(1, 5)}", "Melee") if at % 2 else Labels()
        game = HighRoll() if at % 4 else Tales()
        roll = game.roll(rng.randint(1, 8), rng.randint(1, 8), rng, labels=labels)
        link = to_link(roll if at % 5 else strike(roll, "1d", rng))
        time = f"2026-01-01T{at // 3600:02}:{at // 60 % 60:02}:{at % 60:02}.000Z"
        yield {"id": f"roll{at:05}", "time": time, "link": link, "shared": False}


def history(app):
    page, export = app.page, {"format": "highroll-tales", "version": 1, "rolls": [*long_history()]}
    page.set_default_timeout(PATIENCE)
    chosen = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(export).encode()}
    app.go("Settings")
    choose = lambda: page.get_by_label("Import a file").set_input_files(chosen)  # noqa: E731
    importing = seconds_to(app, choose, ".report", "000 rolls")
    app.go("History")
    app.reload().expect_text("000 rolls")
    luck = seconds_to(app, lambda: app.tap("Luck"), "dialog[open]", "000 contests")
    app.close()
    start = perf_counter()
    assert app.download("CSV").count(b"\n") == ROLLS + 1
    return [importing, luck, perf_counter() - start]


CORNERS = {
    ("A fight at health 100, margin damage, 4d and 3d",): fight(HighRoll(), 4, 3),
    ("The same at 30d20",): fight(D20S, 30, 30),
    ("1d to 12d against one throw of 6d20",): group(range(1, 13), "6d"),
    ("19d to 30d against one throw of 12d20",): group(range(19, 31), "12d"),
    ("The large table at 100d20",): table,
    ("A round of 40 attacks at about 100d20",): round_of_40,
    ("A link to 18 of them",): link_to_18,
    ("Importing 20,000 rolls", "Luck over them", "Their CSV"): history,
}


def medians(runs):
    return [median(seconds) for seconds in zip(*runs, strict=True)]


def run(wanted=""):
    old_host, new_host = Host(last_release_dist()), Host()
    with sync_playwright() as playwright, playwright.chromium.launch(**LAUNCH) as browser:

        def measured(corner, host):
            """On a new device, so that every cache is cold."""
            with browser.new_context(viewport=PHONE, service_workers="block") as context:
                app = App(context.new_page())
                app.page.add_init_script(WATCH_WORKERS + NO_ROOM)
                app.page.goto(host.url)
                app.expect_engine().page.wait_for_timeout(2000)
                return corner(app)

        for names, corner in CORNERS.items():
            if wanted in names[0]:
                before, now = [], []
                # The builds take turns, so that a busy spell on the machine slows both.
                for _ in range(1 if corner is history else SHORT_RUNS):
                    before.append(measured(corner, old_host))
                    now.append(measured(corner, new_host))
                for name, old, new in zip(names, medians(before), medians(now), strict=True):
                    against = f"against {old:.2f} s at {LAST_RELEASE}"
                    ratio = f"{new / old:.2f} times as long (target 1.10 at most)"
                    print(f"{name}: {new:.2f} s, {against}; {ratio}", flush=True)
    old_host.stop()
    new_host.stop()
