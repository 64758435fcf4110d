"""A change of die keeps what the player chose: a rank, or a number."""

from itertools import permutations, product

import pytest

from pyrules import HighRoll, Tales
from pyrules.games.die_change import Chosen, change_die

DICE = (4, 6, 8, 10, 12, 20)


def typed(text):
    return Chosen(text, Tales())


def slid(level, sides=6):
    """As a slider writes it."""
    game = Tales(sides)
    ranks = {at: name for name, at in game.scale.ranks}
    return Chosen(ranks.get(level, f"+{level}"), game, by_level=True)


def levels(change):
    return change.actor.after.level, change.opponent.after.level


@pytest.mark.parametrize(
    ("actor", "opponent", "on_a_d10"),
    [
        (typed("9"), typed("+6"), (9, 6)),
        (typed("Strong"), typed("d6 + average - 1"), (15, 9)),
        (typed("1d6 + 7"), typed("average"), (7, 10)),
        (slid(9), slid(6), (15, 10)),
        (slid(7), slid(6), (7, 6)),
        (slid(9), typed("6"), (9, 6)),
        (slid(9), typed("0"), (15, 0)),
        (slid(9), typed("average + 1"), (15, 11)),
    ],
)
def test_a_rank_follows_the_die_and_a_number_stays(actor, opponent, on_a_d10):
    assert levels(change_die(Tales(10), actor, opponent)) == on_a_d10
    assert levels(change_die(Tales(10), opponent, actor)) == on_a_d10[::-1]


@pytest.mark.parametrize(("first", "second"), [*permutations((4, 6, 8), 2), (6, 10), (6, 20)])
def test_sliders_keep_their_favourite_and_come_back_as_they_were(first, second):
    for start in product(range(2 * first + 1), repeat=2):
        there = change_die(Tales(second), *(slid(level, first) for level in start))
        ours, theirs = levels(there)
        assert (ours > theirs, ours < theirs) == (start[0] > start[1], start[0] < start[1])
        assert there.upset == ""
        again = (Chosen(side.text, Tales(second), by_level=True) for side in there[:2])
        assert levels(change_die(Tales(first), *again)) == start


def test_it_says_what_it_did():
    actor, opponent, upset = change_die(Tales(10), typed("7"), typed("average"))
    assert (actor.said, opponent.said, upset) == (
        "+7 stays as it is.",
        "Average goes from +6 to +10.",
        "The opponent is now the stronger.",
    )
    assert (
        change_die(Tales(8), typed("8"), typed("average")).upset == "The two sides are now equal."
    )
    assert change_die(Tales(8), typed("none"), typed("1")).actor.said == "None stays +0."


@pytest.mark.parametrize("sides", DICE)
def test_apart_the_actor_learns_nothing_of_the_opponent(sides):
    changes = [change_die(Tales(sides), slid(6), slid(level), apart=True) for level in range(13)]
    assert len({(change.actor, change.upset) for change in changes}) == 1


def test_a_pool_loses_only_its_die():
    pools = (Chosen(text, HighRoll()) for text in ("4d6 + 1", "3"))
    actor, opponent, upset = change_die(HighRoll(sides=10), *pools)
    assert (actor.text, opponent.text, actor.said, upset) == ("4d+1", "3d", "", "")


@pytest.mark.parametrize("text", ["lots", "", "d8 + 1", "980 + powerful"])
def test_a_side_that_cannot_be_carried_does_not_hold_up_the_other(text):
    actor, opponent, upset = change_die(Tales(20), typed(text), slid(6))
    assert (actor, opponent.after.level, upset) == (None, 20, "")
