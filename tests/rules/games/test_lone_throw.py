"""Just my dice: a side that is read alone agrees with the whole roll."""

from random import Random

import pytest
from hypothesis import given, strategies as st

from pyrules import HighRoll, Labels, LinkError, Tales, analysis, from_link, to_link
from pyrules.core.dice import dice_source
from pyrules.games.lone_throw import LoneThrow, pools_that_threw, throw_alone
from pyrules.games.mechanic import Mechanic, throw_side
from pyrules.records.link_spelling.envelope import with_check
from tests.rules.page.test_requests import ask
from tests.rules.strategies import contests, labels

both_games = contests((HighRoll, Tales))
seeds = st.integers(0, 10**6)


def alone(game: Mechanic, side, *faces):
    return LoneThrow(game, game.side(side), faces)


def without_fates(groups):
    return [(group.value, group.dice, group.added) for group in groups]


@given(both_games, seeds)
def test_a_side_reads_alone_as_it_does_in_the_whole_roll(contest, seed):
    game, rng = contest.game, Random(seed)
    thrown = throw_alone(game, contest.actor, rng)
    theirs = throw_side(game, "opponent", contest.opponent, dice_source(rng))
    roll = thrown.against(contest.opponent, theirs)
    assert roll == game.resolve(contest.actor, contest.opponent, thrown.faces, theirs)
    assert (roll.actor_faces, roll.by_hand) == (thrown.faces, ("opponent",))
    assert without_fates(thrown.reading.groups) == without_fates(roll.actor_groups)


@pytest.mark.parametrize("luck", ["actor", "none", "fumble", "critical", "both"])
@pytest.mark.parametrize("face", range(1, 7))
def test_what_is_said_of_luck_holds_against_every_face(luck, face):
    thrown = alone(Tales(luck=luck), 50, face)
    _groups, effect, can_be_matched = thrown.reading
    for theirs in range(1, 7):
        against_weak, against_strong = (thrown.against(it, [theirs]).winner for it in (0, 99))
        if effect and not (can_be_matched and theirs == face):
            lucky_winner = "actor" if effect == "succeeds" else "opponent"
            assert against_weak == against_strong == lucky_winner
        elif effect or theirs not in (1, 6):
            assert (against_weak, against_strong) == ("actor", "opponent")


@pytest.mark.parametrize(
    ("thrown", "call", "explanation"),
    [
        (alone(HighRoll(), "3d", 2, 5, 4), "5, 4, 2", "Call them out from the highest down."),
        (alone(HighRoll(), "5d", 6, 2, 6, 4, 6), "8, 4, 2", "The top value is 8 (3 sixes)."),
        (alone(HighRoll(), "1d", 6, 3), "6, 3", "The throw earned 1 bonus die."),
        (alone(HighRoll(), "0d", 6), "5", "At 0d, the 6 counts as 5."),
        (alone(HighRoll(), "2d-1", 1, 6), "5, 0", "The −1 modifier is counted in."),
        (alone(Tales(), 9, 4), "Total 13", "Threw 4, plus a force of 9."),
        (
            alone(Tales(), 9, 1),
            "Natural 1, total 10",
            "Threw 1, plus a force of 9. A 1 fails, whatever the GM throws.",
        ),
        (
            alone(Tales(luck="critical", sides=8), 0, 8),
            "Natural 8, total 8",
            "Threw 8, plus a force of 0. An 8 succeeds, unless the GM throws an 8 too.",
        ),
        (
            alone(Tales(luck="explode"), 3, 6, 2),
            "Total 11",
            "Threw 6 + 2, plus a force of 3. The top face exploded.",
        ),
    ],
)
def test_the_words(thrown, call, explanation):
    assert (thrown.call, thrown.explanation) == (call, explanation)


@given(contests((HighRoll,)), seeds)
def test_the_pool_that_threw_is_among_the_guesses(contest, seed):
    game, pool = contest.game, contest.game.side(contest.opponent.level)
    faces = throw_side(game, "opponent", pool, dice_source(Random(seed)))
    assert pool in pools_that_threw(game, faces)


@pytest.mark.parametrize(
    ("typed", "faces", "side", "choices", "is_complete"),
    [
        ("", "", "", [], False),
        ("", "5 4 4", "3d", ["3d"], True),
        ("", "6 3", "2d", ["2d", "1d"], True),
        ("", "4", "1d", ["1d", "0d"], True),
        ("", "6 6", "2d", ["2d"], False),
        ("3d+1", "5 4", "3d+1", ["2d"], False),
    ],
)
def test_the_gms_pool_is_guessed_unless_it_is_given(typed, faces, side, choices, is_complete):
    link = to_link(alone(HighRoll(), "2d", 5, 3))
    found = ask("gm_dice", {"link": link, "opponent": typed, "faces": faces})["value"]
    assert (found["side"], found["choices"], found["isComplete"]) == (side, choices, is_complete)


def test_tales_asks_for_the_force_and_never_guesses():
    asked = {"link": to_link(alone(Tales(), 9, 4)), "opponent": "", "faces": "3"}
    assert "force" in ask("gm_dice", asked)["value"]["prompt"]
    assert ask("settle_alone", asked)["error"]["field"] == "opponent"
    roll = ask("settle_alone", {**asked, "opponent": "average"})["value"]
    assert roll["record"]["verdict"] == "Actor wins by 4"


def test_a_tie_that_must_be_rerolled_keeps_the_faces_and_asks_again():
    roll = alone(HighRoll(ties="reroll"), "2d", 5, 3).against("2d", [3, 5])
    assert (roll.throw_again, roll.actor_faces) == (True, (5, 3))


@given(both_games, seeds, labels)
def test_its_link_gives_it_back_and_names_no_opponent(contest, seed, words):
    thrown = throw_alone(contest.game, contest.actor, Random(seed), words)
    assert from_link(to_link(thrown)) == thrown
    assert thrown.labels == Labels(words.actor, actor_skill=words.actor_skill, note=words.note)


@pytest.mark.parametrize("body", ["j1.h.fws6.2.5", "j1.h.fws6.1.7", "j1.h.fws6.1.6", "j1.sm.s.1.3"])
def test_a_link_that_is_no_whole_throw_of_our_games_is_refused(body):
    with pytest.raises(LinkError):
        from_link(with_check(body))


def test_luck_counts_its_faces_and_no_contest():
    counted = analysis.luck([alone(HighRoll(), "3d", 2, 5, 2)], by_hand=False)
    assert (counted.faces, counted.contests) == ({6: [0, 2, 0, 0, 1, 0]}, 0)
