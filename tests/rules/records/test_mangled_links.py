"""Links as chat and mail leave them."""

from contextlib import suppress
from textwrap import wrap
from urllib.parse import quote

import pytest
from hypothesis import given, strategies as st

from pyrules import HighRoll, Labels, LinkError, from_link, to_link
from pyrules.records.link_spelling.drawing_hint import drawing_hint
from tests.rules.strategies import rolls

DASHED = "r1.h.fws.4.3.1633.264.t.neX--w"
NAMES = Labels("Mira", "Bandit chief", "Melee", "Brawl", "Leap the chasm")
ROLL = HighRoll().resolve(4, 3, "5421", "544", labels=NAMES)
LINK = to_link(ROLL)


@pytest.mark.parametrize("gap", ["\n", "\r\n> > ", " ", "\n| ", "=\r\n", "\u200b", "\u00ad", "\\"])
def test_a_link_broken_anywhere_opens(gap):
    for at in range(len(LINK)):
        broken = f"https://example.org/#{LINK[:at]}{gap}{LINK[at:]} and so on"
        assert from_link(broken) == from_link(quote(broken)) == ROLL


@given(rolls, st.integers(20, 80))
def test_any_roll_survives_a_quoted_reply(roll, width):
    lines = wrap(f"See https://example.org/dice/#{to_link(roll)}?h=x1.2 ok", width)
    assert from_link("On Friday, Zoë wrote:\n" + "\n".join(f"> {line}" for line in lines)) == roll


@pytest.mark.parametrize("dash", ["–", "—", "‑‑", "%E2%80%94"])
def test_a_double_hyphen_turned_into_a_dash(dash):
    assert to_link(from_link(f"so — {DASHED.replace('--', dash)} – yes")) == DASHED


@pytest.mark.parametrize(
    "form",
    [
        *["Link: {}", "Link:{}", "look {} now", "wow...{}", "#{}...wow", "#{}.Nice", "{} #d20"],
        *["#{} #d20. Using v1.2 of the rules", "[roll](https://s3.example.org/#{})"],
        f"> #{DASHED}\nMine: #{{}}",
    ],
)
def test_words_round_a_link_change_nothing(form):
    assert from_link(form.format(LINK)) == ROLL


@pytest.mark.parametrize("form", ["#{} then #{}", "{}\nLink: {}"])
def test_an_earlier_link_never_stands_in_for_a_cut_one(form):
    with pytest.raises(LinkError, match="damaged"):
        from_link(form.format(DASHED, LINK[:-1]))


@given(rolls, st.data())
def test_repair_never_makes_another_roll(roll, data):
    text = to_link(roll)
    for _ in range(3):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 2))
        text = text[:at] + data.draw(st.sampled_from(["", "\n", "—", "5", "."])) + text[at + cut :]
    with suppress(LinkError):
        assert from_link(text) == roll


def test_an_ordinary_shared_fragment_is_short():
    heaped = HighRoll().resolve(4, 3, "6621", "665", labels=NAMES)
    for roll in (ROLL, heaped):
        link = to_link(roll)
        assert len(shared := f"{link}?h={drawing_hint(roll, link)}&m=12345") < 110
        assert from_link(shared) == roll
