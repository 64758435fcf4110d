from fractions import Fraction

import pytest

from pyrules import HighRoll, Tales, throw
from pyrules.yardsticks import D10Pool, HighestDie, MiddleOfThree, Successes, Sum, TwoD6

HIGHEST = HighRoll(modifiers="highest")


@pytest.mark.parametrize(
    ("game", "actor", "opponent", "ours", "theirs", "winner", "margin"),
    [
        (HighRoll(), "4d", "3d", "5421", "544", "opponent", 2),
        (HighRoll(), "6d", "1d", "443332", "5", "opponent", 1),
        (HighRoll(), "5d", "2d", "66642", "65", "actor", 2),
        (HighRoll(), "1d", "3d", "663", "662", "actor", 1),
        (HighRoll(), "3d", "2d", "542", "54", "actor", 2),
        (HighRoll(leftover="tie"), "3d", "2d", "542", "54", None, 0),
        (HighRoll(), "0d+1", "1d", "6", "62", "opponent", 2),
        (HighRoll(), "2d+1", "2d", "561", "63", "actor", 1),
        (HIGHEST, "2d+1", "2d", "55", "63", "actor", 2),
        (HIGHEST, "3d-2", "2d", "652", "53", "actor", 1),
        (HighRoll(), "0d", "1d", "6", "5", None, 0),
        (HighRoll(), "0d-1", "1d", "1", "1", "opponent", 1),
        (HighRoll(), "0d+5", "1d", "6", "5", "actor", 1),
        (HighRoll(), "2d-2", "1d", "51", "3", None, 0),
        (HighRoll(), "1d+3", "2d", "35", "64", "actor", 1),
        (HighRoll(sixes="stack"), "2d", "1d", "66", "6", "actor", 1),
        (HighRoll(sixes="off"), "3d", "2d", "661", "62", "actor", 4),
        (HighRoll(leftover="tie"), "3d", "2d", "661", "662", "opponent", 1),
        (HighRoll(ties="actor"), "1d", "1d", "3", "3", "actor", 0),
        (HighRoll(ties="opponent"), "1d", "1d", "3", "3", "opponent", 0),
        (Tales(), "+3", "+9", "6", "4", "actor", 0),
        (Tales(), "+9", "+3", "1", "2", "opponent", 0),
        (Tales(), "+6", "+6", "4", "4", None, 0),
        (Tales(), "+9", "+0", "2", "6", "actor", 5),
        (Tales(luck="none"), "+9", "+3", "1", "2", "actor", 5),
        (Tales(luck="fumble"), "+0", "+9", "2", "1", "actor", 0),
        (Tales(luck="fumble"), "+0", "+9", "1", "1", "opponent", 9),
        (Tales(luck="fumble"), "+0", "+9", "6", "2", "opponent", 5),
        (Tales(luck="critical"), "+9", "+0", "5", "6", "opponent", 0),
        (Tales(luck="critical"), "+9", "+0", "6", "6", "actor", 9),
        (Tales(luck="critical"), "+9", "+0", "1", "2", "actor", 8),
        (Tales(luck="both"), "+9", "+0", "1", "6", "opponent", 0),
        (Tales(luck="both"), "+9", "+0", "1", "1", "actor", 9),
        (Tales(luck="explode-once"), "+0", "+0", "66", "61", "actor", 5),
        (Tales(luck="explode"), "+0", "+9", "662", "3", "actor", 2),
        (Tales(sides=20), "weak", "strong", "20", "3", "actor", 0),
        (HighestDie(), 3, 2, "661", "54", "actor", 2),
        (Sum(), 3, 2, "123", "65", "opponent", 5),
        (Successes(), 3, 2, "345", "33", "actor", 2),
        (D10Pool(), 4, 3, "10 9 8 2", "10 7 2", "actor", 2),
        (D10Pool(), 3, 1, "9 2 1", "9", "actor", 2),
        (MiddleOfThree(), 1, 0, "612", "5", "opponent", 2),
        (TwoD6(), 2, 1, "34", "16", "actor", 1),
    ],
)
def test_result(game, actor, opponent, ours, theirs, winner, margin):
    result = game.resolve(actor, opponent, ours, theirs)
    assert (result.winner, result.margin) == (winner, margin)


@pytest.mark.parametrize(
    ("game", "actor", "opponent", "chances"),
    [
        (HighRoll(), 1, 1, "3/7 1/7 3/7"),
        (HighRoll(sixes="stack"), 1, 1, "5/12 1/6 5/12"),
        (HighRoll(), 0, 1, "5/18 5/36 7/12"),
        (HighRoll(), 2, 1, "3239/4536 71/9072 841/3024"),
        (HighRoll(), 4, 3, "1214287/1959552 47/3919104 1490483/3919104"),
        (HighRoll(), "2d+1", 2, "2981/4536 53/1134 1343/4536"),
        (HIGHEST, "2d+1", 2, "607/1008 491/9072 1559/4536"),
        (HIGHEST, "3d-1", 3, "4973/15552 295/15552 857/1296"),
        (HighRoll(ties="reroll"), "0d-5", "0d-5", "0 1 0"),
        (Tales(), "weak", "average", "7/36 1/18 3/4"),
        (Tales(luck="none"), "weak", "average", "1/12 1/12 5/6"),
        (Tales(luck="explode"), "weak", "average", "11/70 1/15 163/210"),
    ],
)
def test_odds(game, actor, opponent, chances):
    odds = game.odds(actor, opponent)
    assert [odds.win, odds.tie, odds.lose] == [Fraction(chance) for chance in chances.split()]


@pytest.mark.parametrize(
    ("game", "actor", "opponent", "ours", "theirs", "story"),
    [
        (Tales(), 6, 6, "6", "2", "Yes, and…"),
        (Tales(), 3, 9, "6", "4", "Yes, but…"),
        (Tales(), 6, 6, "6", "6", "Yes, but…"),
        (Tales(), 6, 6, "1", "2", "No, and…"),
        (Tales(), 9, 3, "1", "2", "No, but…"),
        (Tales(), 6, 6, "4", "3", "Yes"),
        (Tales(), 6, 6, "4", "6", "No"),
        (Tales(), 6, 6, "4", "4", "Stalemate"),
        (Tales(ties="actor"), 6, 6, "4", "4", "Yes"),
        (Tales(luck="explode"), 6, 6, "62", "4", "Yes"),
        (HighRoll(), 1, 1, "5", "4", ""),
    ],
)
def test_story(game, actor, opponent, ours, theirs, story):
    assert game.resolve(actor, opponent, ours, theirs).story == story


def test_ranks_are_half_a_die_apart():
    ranks = ["none", "weak", "average", "strong", "powerful"]
    assert [Tales().side(rank).level for rank in ranks] == [0, 3, 6, 9, 12]
    assert [Tales(sides=20).side(rank).level for rank in ranks] == [0, 10, 20, 30, 40]


def test_a_result_says_what_became_of_each_die():
    result = HighRoll().resolve("1d", "4d", "663", "6621")
    assert [(group.value, group.fate) for group in result.actor_groups] == [
        (7, "cancelled"),
        (3, "decided"),
    ]
    assert [die.extra for group in result.actor_groups for die in group.dice] == [False, True, True]
    assert [group.fate for group in result.opponent_groups] == ["cancelled", "decided", "unused"]


@pytest.mark.parametrize(
    ("result", "sentence"),
    [
        (HighRoll().resolve(5, 2, "66642", "65"), "Top dice: 8 (3 sixes) beats 6."),
        (HighRoll().resolve(3, 2, "542", "54"), "the leftover 2 is unmatched"),
        (HighRoll(leftover="tie").resolve(3, 2, "542", "54"), "leftover dice do not count"),
        (HighRoll(ties="reroll").resolve(1, 1, "2", "2"), "Throw again."),
        (Tales().resolve(3, 9, "6", "4"), "Rolled a 6: automatic success (9 against 13)"),
        (Tales().resolve(3, 9, "5", "4"), "13 (4 + 9) beats 8 (5 + 3)."),
    ],
)
def test_explanation(result, sentence):
    assert sentence in result.explanation


def test_a_die_that_does_not_decide_is_not_marked_as_deciding():
    result = HighRoll(leftover="tie").resolve(3, 2, "542", "54")
    assert [group.fate for group in result.actor_groups] == ["cancelled", "cancelled", "unused"]


def test_tales_names_the_lucky_die_and_marks_exploded_ones():
    assert (
        Tales(luck="fumble")
        .resolve(0, 9, "2", "1")
        .explanation.startswith("The opponent rolled a 1: automatic failure")
    )
    (group,) = Tales(luck="explode").resolve(0, 9, "662", "3").actor_groups
    assert [die.extra for die in group.dice] == [False, True, True]


def test_a_result_holds_its_reason_as_data():
    lucky = Tales(luck="fumble").resolve(0, 9, "2", "1").reason
    assert (lucky.role, lucky.face, lucky.effect, lucky.totals) == ("opponent", 1, "fails", (2, 10))
    assert Tales(luck="both").resolve(0, 9, "6", "6").reason.both_show == 6
    paired = HighRoll().resolve(3, 2, "542", "54").reason
    assert (paired.cancelled, paired.unmatched[0].value, paired.ending) == ((5, 4), 2, "leftover")


def test_a_tie_to_be_thrown_again_has_no_story_yet():
    assert Tales(ties="reroll").resolve(6, 6, "4", "4").story == ""


def test_a_plain_throw_adds_its_modifier_once():
    assert throw("3d-2", faces="614").total == 9
