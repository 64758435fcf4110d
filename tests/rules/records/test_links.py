import re
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, strategies as st

from pyrules import (
    Challenge,
    Character,
    CompareView,
    HighRoll,
    Labels,
    LinkError,
    OddsView,
    RulesError,
    Tales,
    from_link,
    throw,
    to_link,
)
from pyrules.characters.character import stored_skill
from pyrules.cli import main
from pyrules.records.link_spelling.envelope import with_check
from pyrules.records.links import spell_link
from tests.rules.page.test_requests import ask
from tests.rules.strategies import contests, labels, rolls, texts
from tests.samples import LINK_SAMPLES

ROLL = HighRoll().roll("4d", "3d-1", Random(3), labels=Labels("Mira", "Zoë 🐉", note="Go!"))

items = st.one_of(
    rolls,
    st.builds(
        lambda dice, modifier, seed, note: throw(f"{dice}d{modifier:+}", Random(seed), note=note),
        *(st.integers(1, 100), st.integers(-99, 99), st.integers(0, 99), texts),
    ),
    st.builds(
        lambda dice, seed: throw("+".join(f"{count}d{die}" for count, die in dice), Random(seed)),
        st.lists(st.tuples(st.integers(1, 9), st.integers(2, 100)), min_size=1, max_size=4),
        st.integers(0, 99),
    ),
    st.builds(lambda at, words: Challenge(at.game, at.opponent, labels=words), contests(), labels),
    st.builds(
        OddsView,
        contests(),
        large_table=st.booleans(),
        target=st.integers(0, 100) | st.integers(0, 10_000).map(lambda number: number / 100),
    ),
    st.builds(CompareView, contests(), contests(), texts),
)


@given(items)
def test_round_trip(item):
    fragment = to_link(item)
    assert re.fullmatch(r"[A-Za-z0-9./-]+[A-Za-z]", fragment)
    opened = from_link(fragment)
    assert opened == item
    for unequal_part in ("by_hand", "rerolls"):
        assert getattr(opened, unequal_part, None) == getattr(item, unequal_part, None)


@pytest.mark.parametrize("sample", LINK_SAMPLES, ids=lambda sample: sample["link"][:24])
def test_frozen_links_still_open(sample):
    item = from_link(sample["link"])
    for path, expected in sample["holds"].items():
        found = item
        for name in path.split("."):
            found = getattr(found, name)
        if isinstance(found, HighRoll):
            # A sample names only the options that its release had.
            assert found == eval(expected, {"HighRoll": HighRoll})
        elif path == "characters":
            # The same goes for a character's fields.
            assert found == eval(expected, {"Character": Character, "Skill": stored_skill})
        else:
            assert str(found) == expected


def test_an_ordinary_link_is_short():
    named = Labels("Mira", "Bandit chief", "Melee", note="Leap the chasm")
    assert len(to_link(HighRoll().roll("6d+1", "5d", Random(1), labels=named))) < 80


@pytest.mark.parametrize(
    "form",
    [
        *["#{}", "https://example.org/dice/#{}", "(https://example.org/#{}).", "<{}>", " {}\n"],
        *["{}.", "{}),", "{}…", "**https://example.org/#{}**", "https://s3.example.org/#{}!"],
        *["https://example.org/?utm_source=a#{}", "https://example.org/#{}?fbclid=x_1&a=b"],
        *["https://example.org/#{}&utm_medium=chat", "https://example.org/#{}#ref=feed"],
    ],
)
def test_chat_apps_change_nothing(form):
    link = form.format(to_link(ROLL))
    assert from_link(link) == from_link(quote(link, safe="")) == ROLL
    assert from_link(quote(quote(link, safe=""))) == from_link(link.replace(".", "%2E")) == ROLL


@given(items, st.data())
def test_a_cut_link_is_damaged(item, data):
    fragment = to_link(item)
    with pytest.raises(LinkError, match="damaged"):
        from_link(fragment[: data.draw(st.integers(0, len(fragment) - 1))])


def test_no_single_edit_opens_as_another_roll():
    fragment = to_link(ROLL)
    for at in range(len(fragment)):
        for new in ["", *"0123456789aAhpm.-/_ ", fragment[at] * 2]:
            try:
                assert from_link(fragment[:at] + new + fragment[at + 1 :]) == ROLL
            except LinkError as error:
                assert "damaged" in str(error)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("r4.h.fws.1.1.3.2.t", "newer"),
        ("r2.h.fws.1.1.3.2.t", "damaged"),
        ("r2.h.fws7.1.1.3.2.t", "newer"),
        ("p2.1d8.9.t", "damaged"),
        ("p2.1d101.9.t", "limit"),
        ("o2.h.fws6.1.1.exactly.win.small.10001", "limit"),
        ("z1.h", "newer"),
        ("r1.zz.s.1.1.3.2.t", "newer"),
        ("r1.h.zws.1.1.3.2.t", "newer"),
        ("r1.h.fw.1.1.3.2.t", "damaged"),
        ("r1.h.fws.1.1.3.2.t.aOne.aTwo", "damaged"),
        ("r1.h.fws.1.1.3.2.t.A/w", "damaged"),
        ("r1.h.fws.1.1", "damaged"),
        ("r1.h.fws.2.1.3.2.t", "damaged"),
        ("r1.h.fws.1.1.3.2.t.zNew", "newer"),
        ("r1.h.fwsa.1.1.3.2.t", "newer"),
        ("r1.h.fws.1x2.1.3.2.t", "newer"),
        ("r1.t.6as.1p1.1.3.2.t", "newer"),
        ("r1.h.fws.1.1.A.2.t", "newer"),
        ("r1.h.fws.1.1.3.2.s", "newer"),
        ("r1.h.fws.1.1.3.2.tx", "newer"),
        ("p1.1.3.s", "newer"),
        ("p1.1d8.3.t", "newer"),
        ("p1.1.3.t.aMira", "newer"),
        ("c1.h.fws.x3", "newer"),
        ("c1.h.fws.s3.zNew", "newer"),
        ("o1.h.fws.1.1.between.win.small.80", "newer"),
        ("o1.h.fws.1.1.exactly.lose.small.80", "newer"),
        ("o1.h.fws.1.1.exactly.win.huge.80", "newer"),
        ("o1.h.fws.1.1.exactly.win.small.82p5", "newer"),
        ("o1.h.fws.1.1.exactly.win.small.80.more", "newer"),
        ("v1.h.fws.1.1.t.6as.1.1.nNote", "newer"),
        ("v1.h.fws.1.1.t.7as.1.1", "newer"),
        ("v1.h.fws.1.1.t.6as.1", "damaged"),
        ("r1.h.fws.01.1.3.2.t", "damaged"),
        ("r1.h.fws.1p0.1.3.2.t", "damaged"),
        ("r1.h.fws.1.1.3.2.t0", "damaged"),
        ("r1.h.fws.1.1.3.2.t.", "damaged"),
        ("r1.h.fws.1.1.7.2.t", "damaged"),
        ("c1.h.fws.h/w", "damaged"),
        ("o1.h.fws.1.1.exactly.win.small.101", "limit"),
        ("r1.h.fws.101.1.3.2.t", "limit"),
        ("r1.h.fws.1.1.3.2.t.n" + "x" * 281, "limit"),
        ("r1.h.fws.1.1." + "6" * 5000 + "1.2.t", "limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_checked_link_can_still_be_refused(body, reason):
    with pytest.raises(LinkError) as caught:
        from_link(with_check(body))
    assert caught.value.reason == reason


def test_a_hidden_challenge_does_not_say_its_opposition():
    words = Labels(actor_skill="Athletics", note="Leap the chasm")
    shown = Challenge(HighRoll(), "3d", labels=words)
    assert str(shown) == "Leap the chasm: your Athletics against 3d"
    hidden = Challenge(Tales(), 777, hidden=True, labels=words)
    assert str(hidden) == "Leap the chasm: your Athletics against a hidden opponent"


def test_a_hidden_challenge_gets_no_new_link_but_one_that_was_sent_opens_everywhere(capsys):
    sent, hidden = "c1.t.6as.hNzc3.ziTtkA", Challenge(Tales(), 777, hidden=True)
    with pytest.raises(RulesError, match=r"sealed\.offer"):
        to_link(hidden)
    assert from_link(sent) == hidden
    assert ask("open", {"link": sent})["value"]["link"] == sent
    assert ask("paste", {"text": f"Try #{sent}", "held": []})["value"]["links"][0]["link"] == sent
    assert main(["link", sent]) == 0
    assert "against a hidden opponent" in capsys.readouterr().out


@given(items, st.data())
def test_an_intact_link_has_one_spelling_or_is_refused(item, data):
    fields = to_link(item).split(".")[:-1]
    at = data.draw(st.integers(1, len(fields)))
    fields[at : at + 1] = data.draw(st.lists(st.text("016ahmpstAN-/", max_size=4), max_size=2))
    link = with_check(".".join(fields))
    with suppress(LinkError):
        written = spell_link(from_link(link))
        assert written == link or written[:2] < link[:2]  # An older version may hold it too.
