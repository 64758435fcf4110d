"""The slowest questions that a link can ask, on this page and on that of an earlier release."""

import json
from functools import partial
from math import inf
from random import Random
from time import perf_counter

from playwright.sync_api import TimeoutError as GaveUp, sync_playwright

from pyrules import (
    Contest,
    Fighter,
    FightView,
    HighRoll,
    Labels,
    OddsView,
    Scene,
    Tales,
    read_cast,
    strike,
    to_link,
)
from pyrules.scene.stored_form import write
from tests.bench.page import whole_job
from tests.bench.side_by_side import PATIENCE, compare
from tests.browser.helpers.app import LAUNCH, NO_ROOM, PHONE, WATCH_WORKERS, App
from tests.browser.helpers.host import Host
from tests.release.site import last_release_dist
from tests.sample_fight import PARTIES

D20S = HighRoll(sides=20)
HIGHEST = HighRoll(sides=20, modifiers="highest")
ROLLS = 20_000
SHOWS = "([it, text]) => document.querySelector(it)?.textContent.includes(text)"
ALL_DRAWN = """() => document.querySelector(".match-ups tbody tr")
  && !document.querySelector("[aria-busy=true]")"""


def as_json(game):
    return {"key": game.key, "options": {"sides": game.sides, "ties": game.ties}}


def seconds_until(app, action, condition, argument=None):
    """Playwright's own waits look ever less often, so this looks every 20 ms."""
    start = perf_counter()
    action()
    try:
        app.page.wait_for_function(condition, arg=argument, polling=20, timeout=PATIENCE * 1000)
    except GaveUp:
        return inf
    return perf_counter() - start


def seconds_to(app, action, selector, text=""):
    return seconds_until(app, action, SHOWS, [selector, text])


def opening(app, item):
    return partial(app.page.evaluate, f"location.hash = {to_link(item)!r}")


def seconds_to_open(app, item, selector):
    return seconds_to(app, opening(app, item), selector)


def job(app, op, **args):
    seconds, _memory = whole_job(app, op, **args)
    return seconds


def forecast_job(app, scene):
    """The earlier release must be told that a rough first look will not do."""
    return job(app, "forecast", scene=scene, **({"is_first_look": False} if app.is_old else {}))


def open_scene(game, notes, party_size):
    cast = read_cast(notes, game).characters
    stored = write(Scene(game, cast[:party_size], cast[party_size:]))
    return {"id": "", "stored": stored, "saved": [], "covered": False}


def forty_fighters(game, modifiers):
    """No two have the same pools. They take the modifiers in turn."""
    lines = []
    for at in range(40):
        attack, defense, modifier = 100 - at % 20, 100 - at // 2, modifiers[at % len(modifiers)]
        skills = f"Attack {attack}d{modifier:+}, Defense {defense}d{modifier:+}"
        lines.append(f"N{at}: {skills}, health 100, damage 1d")
    return open_scene(game, "\n".join(lines), 20)


def odds_view(app):
    view = OddsView(Contest(HIGHEST, "100d-5", "100d-5"))
    return [seconds_until(app, opening(app, view), ALL_DRAWN)]


def forecast_of_40(app):
    scene = forty_fighters(HIGHEST, [1, -1, 2, -2, -5])
    return [forecast_job(app, scene)]


def make_fair(app):
    """The page asks once it has the forecast, which gives the party 96%."""
    scene = open_scene(HighRoll(), PARTIES["high-roll"], 4)
    forecast = forecast_job(app, scene)
    return [forecast, job(app, "make_fair", scene=scene, difficulty="fair", party_wins=0.96)]


def fight(game, attack, defense):
    first = Fighter(attack, defense, 100, "margin")
    second = Fighter(attack - 1, defense - 1, 100, "margin")
    view = FightView(game, first, second)
    return lambda app: [seconds_to_open(app, view, ".fight-odds .headline")]


def group(actors, opponent, op="group_odds"):
    game = as_json(HighRoll(sides=20, ties="reroll"))
    args = {"actors": [f"{it}d" for it in actors], "opponent": opponent, "throws": "once"}
    return lambda app: [job(app, op, game=game, **args)]


def table(app):
    view = OddsView(Contest(D20S, 100, 100), large_table=True)
    return [seconds_to_open(app, view, ".match-ups tbody tr:nth-child(31)")]


def round_of_40(app):
    scene = forty_fighters(D20S, [0])
    return [job(app, "change_scene", scene=scene, command={"do": "play_round"})]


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
    page.set_default_timeout(PATIENCE * 1000)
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
    ('The Odds view at 100d20-5 under modifiers="highest"',): odds_view,
    ("The forecast of 40 different fighters with such pools",): forecast_of_40,
    ("1d to 12d against one throw of 12d20, exactly",): group(
        range(1, 13), "12d", "exact_group_odds"
    ),
    ("The forecast of four against five", "Make it fair for them"): make_fair,
    ("Importing 20,000 rolls", "Luck over them", "Their CSV"): history,
    ("A fight at health 100, margin damage, 30d20",): fight(D20S, 30, 30),
    ("19d to 30d against one throw of 12d20",): group(range(19, 31), "12d"),
    ("The large table at 100d20",): table,
    ("A round of 40 attacks at about 100d20",): round_of_40,
}


def run(wanted=""):
    old_host, new_host = Host(last_release_dist()), Host()
    with sync_playwright() as playwright, playwright.chromium.launch(**LAUNCH) as browser:

        def measured(corner, host):
            """On a new device, so that every cache is cold."""
            with browser.new_context(viewport=PHONE, service_workers="block") as context:
                app = App(context.new_page())
                app.is_old = host is old_host
                app.page.add_init_script(WATCH_WORKERS + NO_ROOM)
                app.page.goto(host.url)
                app.expect_engine().page.wait_for_timeout(2000)
                return corner(app)

        for names, corner in CORNERS.items():
            if wanted in names[0]:
                before, now = (partial(measured, corner, host) for host in (old_host, new_host))
                compare(names, before, now)
    old_host.stop()
    new_host.stop()
