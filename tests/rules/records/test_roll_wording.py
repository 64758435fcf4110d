"""What the page, a chat and a terminal say beside a roll's dice."""

import pytest

from pyrules import HighRoll, Tales, to_link
from pyrules.cli import main
from pyrules.core.work import as_work, finish
from pyrules.page.links import op_roll_text
from pyrules.records.kinds.roll.page import roll_json


@pytest.mark.parametrize(
    ("game", "contest", "added"),
    [
        (HighRoll(), ("5d+1", 1, "66652", "5"), " The actor's +1 modifier makes 5 count as 6."),
        (
            HighRoll(),
            (1, "3d+2", "5", "541"),
            " The opponent's +2 modifier makes 4 and 5 count as 6.",
        ),
        (HighRoll(), ("2d-1", 2, "54", "42"), " These values include the actor's −1 modifier."),
        (HighRoll(), (0, 1, "4", "2"), " At 0d, the actor's 4 counts as 3."),
        (
            HighRoll(sides=10),
            ("2d+1", 1, "9 2", "3"),
            " The actor's +1 modifier makes 9 count as 10.",
        ),
        (HighRoll(), ("3d+1", 1, "662", "5"), ""),
        (HighRoll(), (4, 3, "5421", "544"), ""),
        (Tales(), (3, 9, "5", "4"), ""),
    ],
)
def test_a_modifier_is_named_where_it_changed_a_die_that_mattered(game, contest, added, capsys):
    result = game.resolve(*contest)
    said = result.explanation + added
    assert roll_json(result)["explanation"] == said
    assert said in finish(as_work(op_roll_text(to_link(result))))["bbcode"]
    main(["link", to_link(result)])
    assert f"{said}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("faces", "story"),
    [("23", ""), ("52", ""), ("44", ""), ("13", "No, and…"), ("66", "Yes, but…")],
)
def test_the_story_is_told_only_where_it_adds_to_the_verdict(faces, story, capsys):
    result = Tales().resolve(6, 6, *faces)
    assert roll_json(result)["story"] == story
    main(["link", to_link(result)])
    assert ("house rule" in capsys.readouterr().out) == bool(story)
