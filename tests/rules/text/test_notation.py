"""Sides and faces as people write them, and what a player is told when that fails."""

import json

import pytest

from pyrules import HighRoll, Labels, RulesError, Tales, throw
from pyrules.cli import main

POOLS = {
    "4d": [
        *["4W6", "4w", "4д6", "4К6", "4k6", "4T6", "4n6", "4z6", "4ζ6", "4 d6s", "4d6's", "4 d 6"],
        *["4 x d6", "4×D6", "4 dés", "4 Würfel", "(4d)", "[4d6]", "[[4d6]]", "（４ｄ）", "【4d】"],
        *["Melee (4d)", "Melee: [4d],", "4 (4d6)", "14 (4d6)", "4d."],
    ],
    "1d-1": ["1d6 + -1", "1d6+(-1)", "1d6 (−1)", "d6 - +1", "( 1W6 − 1 )"],
    "3d+2": ["3d - -2", "3d (+2)", "3д6 + 2", "3+2"],
}
FORCES = {
    "+3": [
        "d6+3",
        "1d6 + 3",
        "1W6+3",
        "3 + d6",
        "(d6+3)",
        "d6 (+3)",
        "6 (1d6 + 3)",
        "[+3]",
        "d6 + weak",
        "1d + 4 + -1",
    ],
    "+9": ["1d6 + 9", "Strong (+9)", "+9 (strong)", "Persuade (strong)", "average + weak"],
    "+0": ["d6", "1d6", "none"],
    "+11": ["strong + +2", "powerful - 1"],
}


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        (game, typed, clean)
        for game, forms in ((HighRoll(), POOLS), (Tales(), FORCES))
        for clean, ways in forms.items()
        for typed in ways
    ],
)
def test_a_side_as_written(game, typed, clean):
    assert game.side(typed).text == clean


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        *[(HighRoll(), typed) for typed in ("d", "4d 1", "4d+", "13 (4d6)", "(4d", "()", "4q6")],
        *[(HighRoll(), typed) for typed in ("4d (1)", "4d + 2d", "4d6kh3", "-(4d)")],
        *[(Tales(), typed) for typed in ("2d6+3", "0d6", "d6+d6", "3-d6", "d6 + -1", "3 +", "( )")],
        *[
            (Tales(), typed)
            for typed in ("strong (+2)", "6 (+3)", "strong 2", "3 + (2) + 1", "strong + (2)")
        ],
    ],
)
def test_a_doubtful_side_is_refused(game, typed):
    with pytest.raises(RulesError, match=r"^side"):
        game.side(typed)


def test_a_force_follows_the_games_die():
    assert Tales(8).side("d8 + strong + weak").level == 16


@pytest.mark.parametrize(
    "typed",
    [
        "5-4-2-1",
        "5 - 4 - 2 - 1",
        "5–4–2–1",
        "[5, 4, 2, 1]",
        "(5)(4)(2)(1)",
        "5+4+2+1",
        "5/4/2/1",
        "5, 4, 2 and 1.",
    ],
)
def test_faces_as_written(typed):
    assert (
        HighRoll().resolve(4, 1, typed, "1").actor_faces
        == throw(4, faces=typed).faces
        == (5, 4, 2, 1)
    )


def test_a_top_face_is_read_as_the_real_die_marks_it():
    assert HighRoll(sides=10).resolve(2, 1, "0 3", "9").actor_faces == (10, 3)
    assert Tales(10, luck="explode").due("actor", 0, "0").extra == "exploding die"
    assert throw("d%", faces="00").total == throw("d100", faces="000").total == 100
    assert throw("1d20+1d10+1d100+1d100", faces="20 0 00 07").faces == (20, 10, 100, 7)


@pytest.mark.parametrize(
    ("dice", "faces"),
    [("d6", "0"), ("d20", "0"), ("d10", "00"), ("d100", "0"), ("1d8+1d10", "0 5"), ("d10", [0])],
)
def test_a_zero_that_no_real_die_shows_is_refused(dice, faces):
    with pytest.raises(RulesError, match="0 is not a face"):
        throw(dice, faces=faces)


@pytest.mark.parametrize("typed", ["-5 4", "5 -4", "5.4", "5-"])
def test_doubtful_faces_are_refused(typed):
    with pytest.raises(RulesError, match="is not a face"):
        throw(2, faces=typed)


def test_the_command_line_reads_them_too(capsys):
    assert (
        main(["resolve", "tales", "d12+3", "(1W12 + 9)", "[11]", "2", "--sides", "12", "--json"])
        == 0
    )
    printed = json.loads(capsys.readouterr().out)
    assert [printed[key] for key in ("actor", "opponent", "actor_faces")] == ["+3", "+9", [11]]


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: Tales().side("d8+3"), "“d8+3” is the wrong size of die: the game's is a d6. Use"),
        (lambda: HighRoll().side(" "), "Enter 0 to 100 d6s, like 4d"),
        (
            lambda: HighRoll().resolve(4, 1, "54", "1"),
            "This throw of 4d needs 4 faces, and you entered 2.",
        ),
        (
            lambda: HighRoll().resolve(1, 1, "54", "1"),
            "This throw of 1d needs 1 face, and you entered 2.",
        ),
        (lambda: throw(3, faces="1"), "This throw of 3d needs 3 faces, and you entered 1."),
        (lambda: HighRoll().resolve(1, 1, "6", "1"), "That throw earns one more bonus die."),
        (lambda: HighRoll().resolve(1, 1, "7", "1"), "7 is not a face of a d6."),
        (lambda: Labels(actor_skill="x" * 101), "The actor's skill has 101 characters. Shorten"),
    ],
)
def test_a_refusal_has_a_sentence_for_players(call, sentence):
    with pytest.raises(RulesError) as caught:
        call()
    assert caught.value.sentence.startswith(sentence)


@pytest.mark.parametrize(
    ("game", "faces", "said"),
    [
        (Tales(), ("1", "2"), "Opponent wins. Rolled a 1: automatic failure (10 against 5)."),
        (Tales(8), ("8", "2"), "Actor wins by 12. Rolled an 8: automatic success (17 against 5)."),
        (Tales(luck="critical"), ("2", "6"), "Opponent wins. The opponent rolled a 6: automatic"),
    ],
)
def test_luck_is_named_and_nobody_wins_by_0(game, faces, said):
    assert str(game.resolve(9, 3, *faces)).startswith(said)
