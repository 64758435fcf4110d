"""A group's odds, against every throw settled through `resolve`."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from pyrules import HighRoll, Labels, RulesError, Tales, from_link, group_odds, group_roll, to_link
from pyrules.core.numbers import percent
from pyrules.core.work import finish
from pyrules.groups.high_roll import shared_throw
from pyrules.groups.high_roll.pairing_off import Listing
from pyrules.groups.high_roll.shared_throw import SharedThrow
from pyrules.groups.odds import group_work, shown_group
from pyrules.yardsticks import Sum
from tests.rules.naive import distinct_throws

TIES = ["stand", "actor", "opponent", "reroll"]
LUCK = ["actor", "none", "fumble", "critical", "both", "explode-once", "explode"]


def assert_matches_enumeration(game, actors, opponent, depth):
    counts, ours = Counter(), {side: distinct_throws(game, "actor", side, depth) for side in actors}
    for theirs, chance in distinct_throws(game, "opponent", opponent, depth):
        spread = Counter({0: chance})
        for actor in actors:
            wins = Counter()
            for faces, its_chance in ours[actor]:
                result = game.resolve(actor, opponent, faces, theirs)
                again = game.odds(actor, opponent).win if result.throw_again else None
                won = (result.winner == "actor") if again is None else again
                wins.update({1: its_chance * won, 0: its_chance * (1 - won)})
            before, spread = spread, Counter()
            for (count, so_far), (more, then) in product(before.items(), wins.items()):
                spread[count + more] += so_far * then
        counts.update(spread)
    missing, odds = 1 - counts.total(), group_odds(game, actors, opponent)
    assert missing < Fraction(1, 5000)
    for count in range(len(actors) + 1):
        assert counts[count] <= odds.exactly(count) <= counts[count] + missing, (
            game,
            actors,
            count,
        )


def list_throws(monkeypatch, to_the_end):
    """Make every count list the opponent's whole throws, or else make none of them do so."""
    listed = SharedThrow._listed
    monkeypatch.setattr(SharedThrow, "_listed", lambda it, sixes, _: listed(it, sixes, to_the_end))


@pytest.mark.exhaustive
@pytest.mark.parametrize("to_the_end", [True, False])
@pytest.mark.parametrize("leftover", ["wins", "tie"])
@pytest.mark.parametrize("sixes", ["full", "stack", "off"])
def test_high_roll(sixes, leftover, to_the_end, monkeypatch):
    list_throws(monkeypatch, to_the_end)
    groups = [
        (["1d", "2d", "2d", "0d+1"], "2d"),
        (["3d-1", "1d+3", "0d-5"], "1d+1"),
        (["2d+1", "1d-2", "1d-2"], "3d-2"),
        (["2d+5", "1d", "3d+1"], "2d+3"),
    ]
    for ties, (actors, opponent) in zip(TIES[::-1], groups, strict=True):
        assert_matches_enumeration(HighRoll(sixes, leftover, ties, 4), actors, opponent, 7)
    assert_matches_enumeration(HighRoll(sixes, leftover, "actor"), ["2d", "1d-1"], "0d", 5)


@pytest.mark.parametrize("luck", LUCK)
def test_tales(luck):
    for ties, opponent in zip(TIES, (0, 3, 9, 4), strict=True):
        assert_matches_enumeration(Tales(4, luck, ties), [0, 3, 3, 9], opponent, 7)


def test_the_rulings_figures():
    def spread(*arguments):
        return [str(group_odds(*arguments).exactly(count)) for count in range(3)]

    assert spread(HighRoll(), [1, 1], 1) == ["120/301", "104/301", "11/43"]
    assert spread(HighRoll(), [1, 1], 1, "each") == ["16/49", "24/49", "9/49"]
    assert spread(Tales(), [6, 6], 6) == ["10/27", "10/27", "7/27"]
    party = [group_odds(HighRoll(), [2, 3, 3, 4], 3, throws) for throws in ("once", "each")]
    assert [round(100 * float(odds.all), 1) for odds in party] == [17.0, 5.1]
    assert (party[0].most, party[0].any) == (party[0].at_least(3), 1 - party[0].exactly(0))


@pytest.mark.parametrize(
    ("game", "actors", "opponent"),
    [
        (HighRoll(), range(1, 13), 12),
        (HighRoll(sides=20, ties="reroll"), [12] * 9 + [3, "11d+1", 0], 12),
        (HighRoll(), range(19, 31), 8),
        (HighRoll(sides=20, modifiers="highest"), ["30d-5"], 30),
        (Tales(luck="explode", ties="reroll"), [0, 5, 200, 60], 50),
    ],
)
def test_a_large_groups_mean_is_the_sum_of_its_contests(game, actors, opponent):
    mean = group_odds(game, list(actors), opponent).winners.mean
    assert mean == sum(game.odds(actor, opponent).win for actor in actors)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((HighRoll(), [1] * 13, 1), "1 to 12"),
        ((HighRoll(), [], 1), "1 to 12"),
        ((HighRoll(), [31], 1), "up to 30d"),
        ((HighRoll(sides=20), list(range(19, 31)), 30), "too many to count"),
        ((HighRoll(sides=20), list(range(19, 31)), 12), "12d20 are too many to count exactly"),
        ((HighRoll(sides=20, modifiers="highest"), ["30d-5", 1], 30), "highest die.* fewer dice"),
        ((Sum(), [1, 1], 1), "each"),
        ((HighRoll(), [1], 1, "twice"), "once, each"),
    ],
)
def test_a_limit_is_named(arguments, cause):
    with pytest.raises(RulesError, match=cause):
        group_odds(*arguments)


def test_the_sets_agree_with_whole_throws_in_larger_groups(monkeypatch):
    rng = Random(7)

    def any_pool():
        return f"{rng.randint(0, 6)}d{rng.choice([0, 0, 0, 1, -1, -3, 2, 5]):+}"

    for _ in range(40):
        game = HighRoll(**{it.name: rng.choice(it.choices[:4]).value for it in HighRoll.OPTIONS})
        game = replace(game, sides=rng.choice([4, 6]))
        actors, opponent, found = rng.choices([any_pool() for _ in range(5)], k=6), any_pool(), []
        for to_the_end in (True, False):
            with monkeypatch.context() as patch:
                list_throws(patch, to_the_end)
                found.append(group_odds(game, actors, opponent))
        assert found[0] == found[1], (game, actors, opponent)


@pytest.mark.exhaustive
def test_a_party_of_twelve_is_counted_against_twelve_d20s():
    game, party = HighRoll(sides=20, ties="reroll"), list(range(1, 13))
    odds = group_odds(game, party, 12)
    assert odds.winners.mean == sum(odds.chances)
    shown, _ = finish(shown_group(game, party, 12, "once"))
    assert list(map(percent, shown)) == [percent(odds.at_least(count)) for count in party]


def test_a_group_too_large_to_count_exactly_is_refused_before_any_counting_but_still_shown():
    question = HighRoll(sides=20), list(range(19, 31)), 8, "once"
    with pytest.raises(RulesError, match="Make some of them alike"):
        for share in group_work(*question):
            assert share is None
    at_least, is_exact = finish(shown_group(*question))
    mean = sum(group_odds(*question[:3], "each").chances)
    assert not is_exact and abs(sum(at_least) - mean) < 1e-6


@pytest.mark.parametrize(
    ("sides", "actors", "opponent"),
    [(20, ["12d-5"] * 3, "12d"), (20, [12, "9d+2"], "14d-5"), (6, ["30d-5", 28], "30d")],
)
def test_large_lowered_pools_are_shown(sides, actors, opponent):
    game = HighRoll(sides=sides, modifiers="highest")
    at_least, is_exact = finish(shown_group(game, actors, opponent, "once"))
    mean = sum(game.odds(actor, opponent).win for actor in actors)
    assert not is_exact and abs(sum(at_least) - mean) < 1e-6


def test_many_large_lowered_pools_are_refused_before_any_counting():
    game, actors = HighRoll(sides=20, modifiers="highest"), [f"{n}d-5" for n in range(25, 31)]
    with pytest.raises(RulesError, match=r"highest die.* fewer dice"):
        for share in shown_group(game, actors, "30d-5", "once"):
            assert share is None


def test_small_actors_are_counted_against_a_large_lowered_pool():
    game, actors = HighRoll(modifiers="highest"), ["1d", "1d-1", "1d"]
    mean = sum(game.odds(actor, "30d-5").win for actor in actors)
    assert group_odds(game, actors, "30d-5").winners.mean == mean


def test_the_library_counts_a_group_that_the_slower_page_refuses(monkeypatch):
    question = HighRoll(sixes="off"), [1, 2], 1, "once"
    monkeypatch.setattr(shared_throw, "_MOST_EFFORT", 300)
    with pytest.raises(RulesError, match="too many to count"):
        finish(group_work(*question))
    odds = group_odds(*question)
    assert odds.winners.mean == sum(odds.chances)


def test_a_listings_effort_is_the_total_over_its_starts():
    game = HighRoll(sides=8, modifiers="highest")
    actors = [(game.side(pool), Fraction(0)) for pool in ("5d-3", "4d+2", "2d")]
    throw = SharedThrow(game, actors, game.side("6d-2"))

    def effort_of(start):
        return 1 + start.used * sum(map(bool, start.level))

    for opening in map(throw.opening, range(3)):
        listing = Listing(opening.group, throw.theirs, to_the_end=False)
        total = sum(map(effort_of, listing.starts(opening.point)))
        assert finish(listing.effort(opening.point, effort_of, total)) == total
        assert 10 < finish(listing.effort(opening.point, effort_of, 10)) < total


def test_a_large_group_moves_the_bar_all_the_way_through():
    work = shown_group(HighRoll(sides=20, ties="reroll"), list(range(1, 13)), 6, "once")
    shares = [share for share in work if share is not None]
    assert shares == sorted(shares) and shares[0] == 0 and shares[-1] <= 1
    assert {int(10 * share) for share in shares} >= set(range(8))


@pytest.mark.parametrize("throws", ["once", "each"])
def test_rolls_follow_the_odds(throws):
    game, rng = HighRoll(ties="reroll"), Random(2)
    rolls = [group_roll(game, [1, 1, 2], 1, rng, opponent_throws=throws) for _ in range(1500)]
    wins, odds = Counter(roll.wins for roll in rolls), group_odds(game, [1, 1, 2], 1, throws)
    assert all(abs(wins[count] / 1500 - odds.exactly(count)) < 0.035 for count in range(4))
    assert all(from_link(to_link(roll)) == roll for roll in rolls[:60])


@pytest.mark.parametrize("name", ["note", "opponent", "opponent_skill"])
def test_a_label_that_a_group_must_share_is_named_when_it_differs(name):
    labels = [Labels(**{name: text}) for text in ("Gate", "Wall")]
    with pytest.raises(RulesError, match=f"^labels: .*Gate.*Wall.* one {name} for them all"):
        group_roll(HighRoll(), [2, 3], 2, labels=labels)
