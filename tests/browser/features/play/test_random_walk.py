"""A seeded walk through Play by touch, beside a plain model of what the player has done."""

from random import Random

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Tales, from_link
from tests.browser.helpers.app import TOUCH
from tests.browser.helpers.table import DOUBLE_TAP_MS

pytestmark = pytest.mark.cpython

SEED, STEPS = 1, 27
ROLES = ("actor", "opponent")
STORED_ROLLS = """() => new Promise((resolve) => {
  indexedDB.open("highroll-tales").onsuccess = ({ target: { result: db } }) => {
    db.transaction("rolls").objectStore("rolls").getAll().onsuccess = ({ target: { result } }) => {
      db.close();
      resolve(result.sort((a, b) => a.time - b.time).map(({ link }) => link));
    };
  };
})"""


class Walk:
    def __init__(self, app, rng):
        self.app, self.page, self.rng = app, app.page, rng
        self.games = {"High Roll": HighRoll(), "Tales": Tales()}
        self.sides = {
            "High Roll": {"actor": 4, "opponent": 3},
            "Tales": {"actor": 9, "opponent": 6},
        }
        self.title, self.rolled = "High Roll", []
        self.numbers = set()  # The sides in Tales that are not ranks.

    @property
    def game(self):
        return self.games[self.title]

    @property
    def levels(self):
        return self.sides[self.title]

    def slider(self, role):
        return self.page.get_by_test_id(f"{role}-slider")

    def expect_roll(self, times=1):
        self.rolled += [(self.game, self.levels["actor"], self.levels["opponent"])] * times

    def tap_roll(self):
        self.page.get_by_test_id(self.rng.choice(["roll", "felt"])).tap()
        self.expect_roll()

    def double_tap_roll(self):
        self.app.double_tap(self.page.get_by_test_id("roll"))
        self.expect_roll()

    def drag_slider(self):
        role, way = self.rng.choice(ROLES), self.rng.choice([-1, 1])
        self.app.swipe(self.app.middle_of(self.slider(role)), way * 100, 5)
        self.levels[role] = self.game.scale.everyday_high if way > 0 else 0
        if self.title == "Tales":
            self.numbers.discard(role)

    def swipe_over_slider(self):
        start = self.app.middle_of(self.slider(self.rng.choice(ROLES)), self.rng.random())
        self.app.swipe(start, 4, self.rng.choice([-90, 60]))

    def type_side(self):
        role, level = self.rng.choice(ROLES), self.rng.randint(0, 8)
        self.app.side(role).tap()
        self.app.sheet.locator(".stepper input").fill(str(level))
        self.levels[role] = level
        if self.title == "Tales":
            self.numbers.add(role)
        self.leave_sheet()

    def change_die(self):
        self.switch_game("Tales")
        old, new = self.game, Tales(self.rng.choice([4, 6, 8, 20]))
        self.page.get_by_role("button", name="Options").tap()
        self.app.choose(f"d{new.sides}")
        if new != old and any(self.levels[role] for role in self.numbers):
            self.numbers = set(ROLES)
        for role in set(ROLES) - self.numbers:
            self.levels[role] = self.levels[role] // old.scale.step * new.scale.step
        self.games["Tales"] = new
        self.leave_sheet()

    def open_a_sheet(self):
        name = self.rng.choice(["Real dice", "Plain throw", "Tools", "Challenge by link"])
        (self.app.tap if name in ("Real dice", "Tools") else self.app.use)(name)
        self.leave_sheet()

    def leave_sheet(self):
        self.page.wait_for_function("() => history.state")
        self.page.clock.fast_forward(DOUBLE_TAP_MS)
        if self.rng.random() < 0.5:
            self.page.go_back()
        else:
            self.app.double_tap(self.app.sheet.get_by_role("button", name="Close"))

    def switch_game(self, title=None):
        self.title = title or self.rng.choice(list(self.games))
        self.page.get_by_role("radio", name=self.title).tap()

    def swap(self):
        self.app.use("Swap sides")
        self.app.rest()
        self.levels.update(actor=self.levels["opponent"], opponent=self.levels["actor"])
        if self.title == "Tales":
            self.numbers = {ROLES[role == "actor"] for role in self.numbers}

    def look_elsewhere(self):
        self.app.go(self.rng.choice(["Odds", "Compare", "More"]))
        self.page.clock.run_for(self.rng.choice([0, 600]))
        self.page.go_back()

    def reload_slowly(self):
        """Python is held back while the player taps Roll, moves a slider and taps again."""
        held = []
        self.page.route("**/assets/main-*.js", lambda route: held.append(route))
        self.app.rest().page.reload()
        self.page.get_by_test_id("roll").tap()
        self.drag_slider()
        self.app.double_tap(self.page.get_by_test_id("roll"))
        self.app.expect_engine("loading")
        held[0].continue_()
        self.page.unroute("**/assets/main-*.js")
        self.expect_roll()

    def check(self):
        expect(self.app.sheet).to_have_count(0)
        self.app.expect_odds(self.game.odds(self.levels["actor"], self.levels["opponent"]))
        for role, level in self.levels.items():
            expect(self.app.side(role).locator(".side-value")).to_have_text(
                self.game.side(level).text
            )
            expect(self.slider(role)).to_have_value(str(min(level, self.game.scale.everyday_high)))
        for _ in range(100):
            if len(links := self.page.evaluate(STORED_ROLLS)) >= len(self.rolled):
                break
            self.page.wait_for_timeout(50)
        kept = [from_link(link) for link in links]
        assert [(it.game, it.actor.level, it.opponent.level) for it in kept] == self.rolled
        assert not kept or from_link(self.app.link) == kept[-1]
        self.page.clock.fast_forward(DOUBLE_TAP_MS)


def test_controls_odds_rolls_and_history_agree(visit):
    rng = Random(SEED)
    walk = Walk(visit(clock=True, **TOUCH), rng)
    moves = [
        *(walk.double_tap_roll, walk.drag_slider, walk.swipe_over_slider, walk.type_side),
        *(walk.change_die, walk.open_a_sheet, walk.switch_game, walk.swap, walk.look_elsewhere),
    ]
    route = [*(moves * STEPS)[:STEPS], *[walk.reload_slowly, walk.app.reload] * 2]
    rng.shuffle(route)
    for move in route:
        print(move.__name__)  # Shown on failure, as the way there.
        move()
        walk.check()
        walk.tap_roll()
        walk.check()
