"""A curious player goes everywhere while the cover is on, and finds no trace of a secret."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyrules import Contest, HighRoll, OddsView, RulesError, from_link, to_link
from tests.browser.helpers.app import DESKTOP
from tests.browser.helpers.table import lines, paste, row

pytestmark = pytest.mark.cpython

TESTS = Path(__file__).parents[2]
CRAWLER = (TESTS / "browser/helpers/crawler.js").read_text("utf-8")
_VIEW_LIST = (TESTS.parent / "web/src/app/views.ts").read_text("utf-8")
VIEWS = re.findall(r"^  (\w+): view\(", _VIEW_LIST, re.MULTILINE)

CAST = """Party
Mira: Melee 2, health 59
Foes
Ogre: Zweihander 17, health 88, damage 1d+4"""
LATER = """## Encounter 2: The Barrow
The phylactery is under the altar.
Lich: Necromancy 9"""
# The 88 must stand alone, since a random id, a hash or a size in kB may have those digits too.
OGRE = r"Zweihander|Bloodlust|\b17d\b|level=17\b|1d\+4\b|(?<![\w.-])88(?![\w%-]|\.\d|\s[kM]B)"
FOES = f"{OGRE}|Lich|Necromancy|Barrow|phylactery"
LINK = re.compile(r"\b[a-z]\d\.[^\s?<>\]]+")
STEP = """async (step) => {
  const { key } = navigation.entries()[navigation.currentEntry.index + step];
  await navigation.traverseTo(key).finished;
  await crawler.look();
}"""


def traces(tab, telltales):
    """What the crawler has noted that holds a telltale, in so many words or inside a link."""
    found = []
    for text, where in tab.page.evaluate("crawler.look().then(crawler.takeNotes)"):
        if where.startswith("Odds") and text.isdigit():
            continue  # The grid of match-ups has nearly every number up to 100.
        readings = [LINK.sub("", text)]
        if where.startswith("Appendix"):
            # Its table of difficulties names nearly every pool, whoever is covered.
            readings = [re.sub(r"\b\d+d\b(?!\+)", "", readings[0])]
        for link in LINK.findall(text):
            with suppress(RulesError):
                readings.append(repr(from_link(link)))
        if re.search(telltales, " ".join(readings)):
            found.append(f"{where}: {text}")
    return found


def sheet_of(character):
    """The crawl plays rounds and rests the party, and those rightly change their wounds."""
    return {key: character[key] for key in character.keys() - {"wounds", "changes", "updated"}}


def await_link(app, letter):
    expect(app.page).to_have_url(re.compile(rf"#{letter}\d\."))


def leave_traces_everywhere(app):
    """The GM prepares, with the Ogre in every view that can hold it."""
    paste(app, CAST)
    app.tap("Start the scene")
    row(app, "Ogre").click()
    app.tap("Details")
    app.close("Odds against Mira")
    app.tap("Use this one")
    await_link(app, "f")
    app.go("Table")
    app.tap("Roll round 1")
    lines(app)
    app.go("Characters")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill(LATER)
    app.sheet.get_by_role("button", name=re.compile(r"^Add \d")).click()
    expect(app.sheet).to_have_count(0)
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill(CAST)
    app.close()
    app.put_skill("Ogre", "Zweihander", "opponent")
    app.go("Group roll")
    app.side("opponent").click()
    app.pick_skill("Ogre", "Zweihander 17d")
    app.tap("Roll for all")
    app.go("Compare")
    app.tap("Adjust the sides")
    app.set_side("opponent", "17")
    await_link(app, "v")
    app.go("Odds")
    await_link(app, "o")
    app.go("Play")
    app.roll()
    app.page.evaluate("(link) => location.hash = link", app.link)
    app.tap("Roll it again")
    app.use("Challenge by link")
    app.sheet.get_by_label("Hide the opponent").check()
    app.tap("Send the challenge")
    app.sheet.get_by_role("heading", name="Now send its link").wait_for()
    app.close()
    app.history().first.click()
    app.close("Delete")


def cover_the_foes(app):
    app.go("Table")
    row(app, "Ogre").click()
    app.close("Real dice")
    app.tap("Cover the foes' figures")
    app.tap("Roll round 2")
    app.page.get_by_role("region", name="Real dice").wait_for()


def cover_the_opponent(app):
    app.go("Play")
    app.page.locator(".add-force").click()
    app.add_force("opponent", "Bloodlust", "+2d")
    app.close("Done")
    app.use("Cover the opponent")


@pytest.mark.parametrize(
    ("cover", "telltales", "lift"),
    [
        (cover_the_foes, FOES, "Uncover the foes' figures"),
        (cover_the_opponent, OGRE, "Uncover the opponent"),
    ],
    ids=["foes", "opponent"],
)
def test_nothing_covered_can_be_found_and_it_all_comes_back(visit, cover, telltales, lift):
    app = visit(script=CRAWLER, viewport=DESKTOP)
    leave_traces_everywhere(app)
    prepared = app.export()
    characters = prepared["characters"]
    assert any("phylactery" in encounter["note"] for encounter in prepared["encounters"])
    other = visit(beside=app, script=CRAWLER)
    other.go("Play")
    other.side("opponent").click()
    assert traces(other, telltales), "The second tab must start with the secret on show."

    app.page.bring_to_front()
    cover(app)
    expect(other.sheet).to_have_count(0)
    assert traces(other, telltales) == []
    for view in ("Characters", "History", "Odds"):
        other.go(view)
        assert traces(other, telltales) == []
    other.page.close()

    app.page.evaluate("crawler.watch()")
    steps = app.page.evaluate("navigation.currentEntry.index")
    assert steps > 15
    for step in (-1, 1):
        for _ in range(steps):
            app.page.evaluate(STEP, step)
    assert traces(app, telltales) == []

    sheets = {title for view in VIEWS for title in app.page.evaluate("crawler.crawl", view)}
    assert {"Ogre", "Add to the foes", "Paste a cast", "Who strikes first?"} <= sheets
    app.go("Characters")
    app.tap("Paste a cast")
    app.sheet.locator("textarea").fill("Ogre: health 1")
    app.close("Add 1 character")
    assert traces(app, telltales) == []

    app.uncover(lift)
    now = [sheet_of(saved) for saved in app.export()["characters"]]
    assert [saved for saved in characters if sheet_of(saved) not in now] == []
    for view in ("Characters", "History", "A whole fight", "Compare", "Group roll", "Challenges"):
        app.go(view)
        assert traces(app, telltales), f"{view} must have the secret back."


@pytest.mark.parametrize("from_a_link", [False, True])
def test_a_contest_played_covered_from_odds_leaves_no_trace(visit, host, from_a_link):
    link = to_link(OddsView(Contest(HighRoll(), 4, 9))) if from_a_link else "odds"
    app, telltales = visit(f"{host.url}#{link}", script=CRAWLER), r"\b13d\b|level=13\b"
    app.page.get_by_role("button", name="Desperate against 13d").click()
    await_link(app, "o")
    assert traces(app, telltales)
    app.tap("Play covered")
    expect(app.side("opponent")).to_contain_text("Covered")
    app.page.evaluate("crawler.watch()")
    for step in (-1, 1):
        app.page.evaluate(STEP, step)
    assert traces(app, telltales) == []
    assert app.roll().opponent.level == 13


def test_the_crawl_finds_a_planted_leak(visit):
    app = visit(script=CRAWLER, viewport=DESKTOP)
    app.page.evaluate("crawler.watch()")
    assert traces(app, FOES) == []
    link = to_link(HighRoll().roll(4, 17))
    for plant in (
        "document.querySelector('h1').title = 'Ogre 17d'",
        "document.querySelector('input[type=text]').value = '88'",
        "document.body.append('Their health is 88.')",
        "document.title = 'Lich'",
        "document.body.appendChild(new Text('Zweihander')).remove()",
        f"history.replaceState(null, '', '#{link}')",
    ):
        before = traces(app, FOES)
        app.page.evaluate(plant)
        assert len(traces(app, FOES)) > len(before), plant
