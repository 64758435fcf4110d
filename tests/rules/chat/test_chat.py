import re
from random import Random

import pytest
from hypothesis import given, strategies as st
from markdown_it import MarkdownIt

from pyrules import Contest, HighRoll, Labels, RulesError, Tales, chat, throw


@pytest.mark.parametrize(
    ("line", "contest", "labels"),
    [
        ("4d v 3d # leap", Contest(HighRoll(), 4, 3), Labels(note="leap")),
        ("4dv3d", Contest(HighRoll(), 4, 3), Labels()),
        (" 4W6+1 VS. 3 ＃ a v b #2", Contest(HighRoll(), "4d+1", 3), Labels(note="a v b #2")),
        ("Tales: strong against d6+3", Contest(Tales(), 9, 3), Labels()),
        ("Henry V: 4d versus Vera V: 2d", Contest(HighRoll(), 4, 2), Labels("Henry V", "Vera V")),
    ],
)
def test_a_line(line, contest, labels):
    assert chat.read(line) == chat.Line(contest, labels)


def test_a_line_keeps_the_tables_options():
    assert chat.read("tales weak v 2", Tales(8)).contest == Contest(Tales(8), 4, 2)
    assert chat.roll("5 v 2 # x", HighRoll("off"), Random(1)) == HighRoll("off").roll(
        5, 2, Random(1), labels=Labels(note="x")
    )
    assert chat.roll("2d+1 # hit", rng=Random(1)) == throw("2d+1", Random(1), note="hit")


@pytest.mark.parametrize(
    ("line", "cause"), [("4d", "two sides"), ("4d v", "opponent"), ("4d8 v 3d", "size of die")]
)
def test_a_bad_line(line, cause):
    with pytest.raises(RulesError, match=cause):
        chat.read(line)


def test_dice_are_sorted_and_the_cancelled_struck():
    roll = HighRoll().resolve(4, 3, "1662", "636")
    assert chat.markdown(roll).split("  \n")[1:3] == [
        "Actor (4d): ~~6,6→7~~ **2** 1",
        "Opponent (3d): ~~6,6→7~~ **3**",
    ]
    assert "[color=gray](6,6→7)[/color] [b]2[/b] 1" in chat.bbcode(roll)
    assert "Actor (+9): [4 + 9 = 13]" in chat.text(Tales().resolve(9, 3, "4", "2"))


MARKS = [
    "*",
    "_",
    "`",
    "~~",
    "[b]",
    "[x](y)",
    "<i>",
    "&amp;",
    "# ",
    "- ",
    "1. ",
    "\\",
    "\n",
    " ",
    "a",
]


@given(st.lists(st.sampled_from(MARKS), max_size=6).map(lambda marks: "".join(marks) + "x"))
def test_players_words_stay_words(words):
    def rolled(text):
        return HighRoll().resolve(2, 1, "53", "5", labels=Labels(*[text] * 5))

    def parsed(roll):
        _, inline, _ = MarkdownIt().enable("strikethrough").parse(chat.markdown(roll))
        return [(token.type, token.content) for token in inline.children]

    shown = " ".join(words.split())
    expected = [(kind, text.replace("§", shown)) for kind, text in parsed(rolled("§"))]
    assert parsed(rolled(words)) == expected
    assert chat.bbcode(rolled(words)).count("[b]") == chat.bbcode(rolled("x")).count("[b]")


CALLS = ["@everyone", "@here", "<@123>", "<@&123>", "<!channel>", "<!subteam^S1>", "<tel:1|Mira>"]
CALL = r"@[\w&]|<[!#]|<\w+:"


@pytest.mark.parametrize("call", [*CALLS, "<#C1>"])
@pytest.mark.parametrize("write", [chat.text, chat.markdown, chat.bbcode])
def test_a_name_calls_nobody(call, write):
    for roll in throw(1, note=call), HighRoll().roll(2, 1, Random(1), labels=Labels(*[call] * 5)):
        assert not re.search(CALL, write(roll))


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("line", ["{}", "4d v {} x", "{} x v 4d", "tales weak v {} x"])
@pytest.mark.parametrize("ask", [chat.read, chat.roll])
def test_nor_does_a_refusal_that_quotes_one(call, line, ask):
    with pytest.raises(RulesError) as refused:
        ask(line.format(call))
    error = refused.value
    assert not re.search(CALL, f"{error} {error.sentence} {chat.escape(error.sentence)}")


def test_a_refusal_can_be_kept_from_becoming_markup():
    assert chat.escape("[free dice](x) @here") == "\\[free dice\\](x) @\u200bhere"


def test_bbcode_has_only_tags_that_stock_phpbb_reads():
    written = chat.bbcode(HighRoll().resolve(4, 3, "5421", "544"))
    assert set(re.findall(r"\[/?(\w+)", written)) == {"b", "color"}
