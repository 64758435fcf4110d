"""Plain throws of any dice."""

from random import Random

import pytest

from pyrules import RulesError, analysis, throw, to_link


@pytest.mark.parametrize(
    ("clean", "forms"),
    [
        (
            "1d8+1d4+1",
            [
                "d8 + d4 + 1",
                "1D8+1+1D4",
                "Axe (1d8 + 1d4 + 1)",
                "8 (1d8+1d4+1)",
                "１ｄ８＋１ｄ４＋１",
            ],
        ),
        ("1d100", ["d%", "1d100", "W100", "d100."]),
        ("2d10-2", ["2W10 − 2", "1d10+1d10-2", "2d10 + -2", "2d10 (-2)", "2к10-2"]),
        ("2d+1", ["2d6+1", "1d+1d6+1", "2+1", "2 dice + 1"]),
        ("1d2+2d6", ["d2+2d"]),
    ],
)
def test_dice_as_people_write_them(clean, forms):
    assert {throw(form).dice.text for form in forms} == {clean}


@pytest.mark.parametrize(
    ("dice", "faces", "cause"),
    [
        ("d1", None, "die out of range"),
        ("d101", None, "die out of range"),
        ("60d4+41d8", None, "too many dice"),
        ("1d8-1d4", None, "takes dice away"),
        ("1d8+100", None, "modifier out of range"),
        ("1d8+", None, "not a whole number of dice"),
        ("1d8+1d4", "3 5", "not a face of a d4"),
        ("1d8+1d4", "3", "needs 2 faces"),
    ],
)
def test_bad_dice_name_their_cause(dice, faces, cause):
    with pytest.raises(RulesError) as caught:
        throw(dice, faces=faces)
    assert cause in caught.value.sentence


def test_each_die_is_thrown_and_counted_as_its_own():
    rng = Random(5)
    counted = analysis.luck(throw("1d3+2d20", rng) for _ in range(600))
    assert {sides: sum(counts) for sides, counts in counted.faces.items()} == {3: 600, 20: 1200}
    assert min(counted.faces_p_value(3), counted.faces_p_value(20)) > 0.01
    mixed = throw("1d100+1d4-1", faces="100 4")
    assert (mixed.sides, mixed.total) == ((100, 4), 103)
    assert to_link(mixed).startswith("p2.") and to_link(throw("2d6")).startswith("p1.")
