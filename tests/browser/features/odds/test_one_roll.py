import re

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Tales, analysis
from tests.browser.helpers.app import TOUCH

pytestmark = pytest.mark.cpython

DRAWN_BY_CSS = """() => [...document.querySelectorAll("main *")].flatMap((each) =>
  ["::before", "::after"].map((part) => getComputedStyle(each, part).content)).join()"""


def card(app, title):
    return app.page.get_by_role("region", name=title)


def test_the_margin_chart(app):
    app.go("Odds")
    chart, odds = card(app, "By how much?"), HighRoll().odds(4, 3)
    readout = chart.locator(".readout")
    chart.get_by_role("button", name="Win by 2:").click()
    expect(readout).to_contain_text(str(odds.win_by(2)))
    app.page.keyboard.press("ArrowRight")
    expect(readout).to_contain_text(str(odds.win_by(3)))
    app.choose("At least")
    expect(readout).to_contain_text(str(odds.win_by_at_least(3)))
    app.choose("At most")
    expect(readout).to_contain_text(str(1 - odds.win_by_at_least(4)))
    expect(chart.get_by_role("rowheader").last).to_contain_text("or more")


def test_the_heat_map_loads_copies_and_downloads(app):
    app.go("Odds")
    app.page.get_by_role("button", name="6d v 2d: 84.4%").click()
    app.expect_odds(HighRoll().odds(6, 2))
    app.page.keyboard.press("ArrowDown")
    app.page.keyboard.press("Enter")
    app.expect_odds(HighRoll().odds(7, 2))
    table = analysis.table(HighRoll())
    assert app.download("CSV").decode("utf-8-sig") == table.to_csv(named=True)
    app.choose("Balance")
    expect(app.page.get_by_role("button", name="4d v 3d: 1.82")).to_be_visible()
    app.choose("Tie")
    app.tap("Markdown")
    assert app.field("Markdown").input_value() == table.to_markdown("tie", named=True)
    app.close()
    for cells in (13 * 13, 31 * 31):
        app.page.get_by_label("Pools up to 30d").set_checked(cells > 200)
        expect(app.page.locator(".heat td")).to_have_count(cells)
    app.page.locator(".heat-scroll").evaluate(
        "(box) => (box.scrollIntoView(), box.scrollTo(0, 400))"
    )
    expect(app.page.get_by_role("columnheader", name="2d", exact=True)).to_be_in_viewport()


def test_the_adviser_and_steps(app):
    app.go("Odds")
    adviser = card(app, "How hard")
    expect(adviser.get_by_role("button", name="Easy")).to_be_in_viewport()
    app.set_sides("6d", "6d")
    expect(adviser.get_by_role("button", name="Easier")).to_contain_text(re.compile("2d.*84.4%"))
    adviser.get_by_role("button", name=re.compile("Harder.*3d.*75.8%")).click()
    app.expect_odds(HighRoll().odds(6, 3))
    app.page.get_by_role("button", name="Opponent −1 die 84.4%").click()
    app.expect_odds(HighRoll().odds(6, 2))
    app.fill("how often", "lots")
    expect(adviser).to_contain_text("a percentage from 0 to 100")
    app.fill("how often", "82.5")
    app.set_side("opponent", "3d+1")
    expect(adviser).to_contain_text(
        re.compile(r"Easier Nearest against 2d.*drops the opponent's \+1")
    )
    app.choose("Tales")
    app.fill("how often", "95%")
    expect(adviser).to_contain_text(
        re.compile("Easy None easier.*Fair  ?against.*Desperate None harder.*Nearest Out of reach")
    )


def test_forces_that_a_total_has_no_room_for_come_back_with_undo(app):
    app.use("Forces")
    app.add_force("opponent", "Darkness", "+2d")
    app.close("Done")
    app.go("Odds")
    app.page.get_by_role("button", name="Easy against 1d").click()
    app.expect_odds(HighRoll().odds(4, 1))
    expect(app.page.get_by_role("button", name="Undo")).to_be_in_viewport()
    app.tap("Undo")
    app.go("Play")
    assert [force.name for force in app.roll().opponent.forces] == ["Darkness"]


def test_the_answer_leaves_room_on_a_sideways_phone(visit):
    app = visit(viewport={"width": 664, "height": 340})
    for view, title in (("odds", "The odds"), ("fight", "Who wins")):
        app.page.evaluate(f"location.hash = '{view}'")
        expect(card(app, title)).to_contain_text("%")
        assert card(app, title).bounding_box()["height"] < 340 / 4


def test_a_tap_shows_its_effect_on_a_phone_and_one_more_plays_it(visit):
    app = visit(**TOUCH)
    app.page.locator(".add-force").click()
    app.add_force("actor", "Rope", "+1d")
    app.close("Done")
    app.go("Odds")
    headline = card(app, "The odds").locator(".headline")
    for name, actor, opponent in (
        ("Actor +1 die", 6, 3),
        ("9d v 1d:", 9, 1),
        ("Harder", 9, analysis.advise(HighRoll(), 9, 0.8).below.opponent.level),
    ):
        app.expect_settled()
        app.page.get_by_role("button", name=name).tap()
        expect(headline).to_have_text(f"{actor}d v {opponent}d")
        expect(headline).to_be_in_viewport(ratio=1)
    expect(app.page.get_by_role("button", name="Harder", pressed=True)).to_be_in_viewport()
    app.tap("Play this")
    rolled = app.roll()
    assert (rolled.actor.level, rolled.opponent.level) == (actor, opponent)


@pytest.mark.cpython(False)
def test_long_work_shows_progress_never_blocks_a_roll_and_is_never_stale(app):
    # The tap comes as soon as the button does, while the other cards are still being worked out.
    app.page.evaluate("location.hash = 'compare'")
    app.page.wait_for_function(
        """() => {
            const button = document.querySelector(".tools .primary");
            button?.click();
            return button;
        }"""
    )
    app.page.wait_for_function(
        "() => document.querySelector('.felt') && document.querySelector('.card progress')"
    )
    app.tap("Adjust the sides")
    app.set_sides("100d", "96d")
    app.set_sides("2d", "1d")
    app.expect_settled()
    expect(app.page.locator(".set-apart")).to_contain_text("2d v 1d wins 71.4%")
    expect(card(app, "By how much?")).to_contain_text("High Roll, 2d v 1d")
    expect(app.page.locator(".in-words .win b").first).to_have_attribute("data-exact", "3239/4536")


def test_figures_belong_to_their_caption(app):
    app.go("Odds")
    app.expect_settled()
    held = []
    app.page.context.route("**/ask", lambda route: held.append(route))
    app.tap("Markdown")
    app.choose("Tie")
    expect(card(app, "Every match-up").locator(".hint").first).to_contain_text("chance of winning")
    app.page.get_by_test_id("actor-slider").fill("9")
    expect(card(app, "How hard")).to_contain_text("The actor has 4d")
    app.page.context.unroute("**/ask")
    expect(app.field("Markdown")).to_have_value(analysis.table(HighRoll()).to_markdown(named=True))
    app.close()

    app.fill("how often", "lots")
    app.page.get_by_test_id("actor-slider").fill("6")
    expect(card(app, "How hard")).to_contain_text("The actor has 6d")
    expect(card(app, "How hard")).not_to_contain_text("Nearest")
    app.fill("how often", "80")
    in_other_terms = app.page.get_by_text("In other games' terms")
    expect(in_other_terms).to_contain_text(analysis.on_d20(HighRoll().odds(6, 3).win))
    app.set_side("actor", "lots")
    expect(in_other_terms).to_have_count(0)
    app.tap("Share")
    expect(app.sheet).to_contain_text("once the contest is valid")


def test_high_roll_on_d10s(app):
    game = HighRoll(sides=10)
    app.set_option("d10")
    app.set_sides("3d10", "2d")
    app.expect_odds(game.odds(3, 2))
    assert app.enter_dice("10 10 10 4", "10 9") == game.resolve(3, 2, "10 10 10 4", "10 9")
    app.page.get_by_test_id("chance-win").click()
    expect(app.sheet).to_contain_text(str(game.odds(3, 2).tie))
    app.close()
    app.reload().go("Odds")
    app.expect_odds(game.odds(3, 2))
    for button, name in (("CSV", "odds.csv"), ("Save the table as a picture", "win.png")):
        with app.page.expect_download() as started:
            app.tap(button)
        assert started.value.suggested_filename == f"high-roll-d10-{name}"
    app.go("Play")
    app.use("Plain throw")
    app.fill("Dice and modifier", "1d8 + d100 + 1")
    assert app.rolled(lambda: app.tap("Throw")).sides == (8, 100)


def test_rules_and_claims(app):
    app.go("Rules")
    expect(app.page.locator("figure").first).to_contain_text("Opponent wins by 2")
    app.choose("Tales")
    app.expect_text("Why: The post promises")
    app.choose("Claims")
    claim = app.page.get_by_role("listitem").filter(has_text="One step down")
    expect(claim).to_contain_text(re.compile("Does not hold.*8.3%"))
    claim.get_by_role("link").click()
    app.expect_odds(Tales(luck="none").odds("weak", "average"))


@pytest.mark.parametrize("choice", ["Words only", "No odds"])
def test_playing_by_gut_shows_no_figure_and_keeps_what_is_useful(app, choice):
    hidden = (
        r"%|\d/\d|(?<!Mechanic )\d\.\d|\d chances? in|night in|on a d20|roll under"
        + "|good odds" * (choice == "No odds")
    )

    def look(*useful):
        app.expect_settled()
        for text in useful:
            app.expect_text(text)
        shown = app.page.locator("body").aria_snapshot() + app.page.evaluate(DRAWN_BY_CSS)
        shown += app.page.locator("[title]").evaluate_all("all => all.map((it) => it.title).join()")
        assert not re.search(hidden, re.sub("/url: .*", "", shown), re.I)

    app.roll()
    link = app.link
    app.go("Settings", choice)
    app.go("Play")
    look(*["Good odds"] * (choice == "Words only"))
    for button in ("Share this roll", "Challenge by link", "d6 Options"):
        (app.use if button == "Challenge by link" else app.tap)(button)
        look()
        app.close()
    app.go("Odds")
    look("How should the task feel?", "Desperate")
    app.go("Compare")
    app.tap("All 13 claims")
    app.page.get_by_text("Every game and yardstick").click()
    look("Equals tie more often in Tales", "plays most like", "Does not hold", "Open +3 v +6")
    app.tap("Use +7 v +6")
    look("Sides set apart")
    app.tap("Share")
    look()
    app.close()
    app.go("Group roll")
    look("Roll for all")
    app.go("A whole fight")
    look("It tends to last a few rounds")
    for topic, text in (("High Roll", "Why:"), ("Tales", "Why:"), ("Claims", "Open 1d v 1d")):
        app.go("Rules", topic)
        look(text)
    app.history().first.click()
    look("Roll it again")
    app.close()
    app.tap("Luck")
    look("Too few")
    app.close()
    app.page.goto(link)
    look("Your roll")
