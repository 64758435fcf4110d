import re

import pytest
from playwright.sync_api import expect

from pyrules import HighRoll, Tales, analysis, yardsticks

pytestmark = pytest.mark.cpython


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


def test_the_heat_map_loads_copies_downloads_and_prints(app):
    app.go("Odds")
    app.page.get_by_role("button", name="6d v 2d: 84.4%").click()
    app.expect_odds(HighRoll().odds(6, 2))
    app.page.keyboard.press("ArrowDown")
    app.page.keyboard.press("Enter")
    app.expect_odds(HighRoll().odds(7, 2))
    table = analysis.table(HighRoll())
    assert app.download("CSV").decode("utf-8-sig") == table.to_csv()
    app.choose("Tie")
    app.tap("Markdown")
    assert app.field("Markdown").input_value().endswith(table.to_markdown("tie"))
    app.close()
    for cells in (13 * 13, 31 * 31):
        app.page.get_by_label("Pools up to 30d").set_checked(cells > 200)
        expect(app.page.locator(".heat td")).to_have_count(cells)
        assert len(re.findall(rb"/Type\s*/Page\b", app.page.pdf())) == 1
    app.page.emulate_media(media="print")
    inks = app.page.locator(".heat button").evaluate_all(
        "cells => cells.map((cell) => getComputedStyle(cell).color)"
    )
    assert set(inks) == {"rgb(0, 0, 0)"}
    app.expect_text("Appendix: the odds of High Roll")
    expect(app.page.get_by_test_id("actor-slider")).to_be_hidden()


def test_the_adviser_and_steps(app):
    app.go("Odds")
    app.set_sides("6d", "6d")
    adviser = card(app, "How hard")
    expect(adviser.get_by_role("button", name="Easier")).to_contain_text(re.compile("2d.*84.4%"))
    adviser.get_by_role("button", name=re.compile("Harder.*3d.*75.8%.*needs 6")).click()
    app.expect_odds(HighRoll().odds(6, 3))
    app.page.get_by_role("button", name="Opponent −1 die 84.4%").click()
    app.expect_odds(HighRoll().odds(6, 2))
    app.fill("Succeed how often", "lots")
    expect(adviser).to_contain_text("a whole percentage from 0 to 100")
    app.choose("Tales")
    app.fill("Succeed how often", "95%")
    expect(adviser).to_contain_text("Out of reach")


@pytest.mark.cpython(False)
def test_long_work_shows_progress_never_blocks_a_roll_and_is_never_stale(app):
    app.go("Compare")
    app.expect_settled()
    app.set_sides("100d", "96d")
    expect(app.page.locator(".card progress").first).to_be_attached()
    app.tap("Roll both")
    app.page.wait_for_function(
        "() => document.querySelector('.felt') && document.querySelector('.card progress')"
    )
    app.set_sides("2d", "1d")
    app.expect_settled()
    expect(card(app, "Success against")).to_contain_text("71.4% (2d v 1d)")
    expect(app.page.locator(".in-words .win b").first).to_have_attribute("data-exact", "3239/4536")


def test_compare_serves_every_mechanic(app):
    app.go("Compare")
    win = app.page.locator(".in-words .win b").nth(1)
    found = analysis.translate(HighRoll(), 4, 3, into=Tales()).contest
    app.tap(f"Use {found} in B · Tales")
    expect(win).to_have_attribute("data-exact", str(found.odds.win))
    for game in (getattr(yardsticks, name)() for name in yardsticks.__all__):
        app.page.get_by_label("Column B: mechanic").select_option(game.key)
        app.page.get_by_role("slider", name="Column B: opponent").fill("2")
        expect(win).to_have_attribute("data-exact", str(game.odds(4, 2).win))
        app.expect_settled()
        ties = card(app, "The character").get_by_role("row", name="Ties between equals")
        expect(ties).to_contain_text(analysis.percent(game.odds(3, 3).tie))
        app.tap("Roll both")
        expect(app.page.locator(".stack:has(> .felt)").last).to_contain_text(game.title)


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


def test_odds_as_words_or_not_at_all(app):
    app.roll()
    for choice, hidden in (("Words only", r"\d%|\d/\d"), ("No odds", r"(?i)\d%|good odds")):
        app.go("Settings", choice)
        for view, panel in [
            ("Play", None),
            ("Odds", None),
            ("Compare", None),
            ("History", None),
        ]:
            app.go(view, panel)
            app.expect_settled()
            assert not re.search(hidden, app.page.locator("main").aria_snapshot())
            if choice == "Words only":
                expect(app.page.locator("main")).to_contain_text(re.compile("good odds", re.I))
