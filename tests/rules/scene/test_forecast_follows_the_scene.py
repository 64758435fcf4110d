"""The forecast against `Scene` itself, from random states and from those it once got wrong."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from random import Random

import pytest

from pyrules import Attack, Fighter, HighRoll, Scene, Tales, fight_odds, forecast
from pyrules.characters.character import USUAL_THROW
from pyrules.combat.harm import harm_of
from pyrules.core.work import finish
from pyrules.games.contest import contest_of
from pyrules.games.mechanic import Result
from pyrules.scene.forecast import lineup, playthroughs, sampling
from pyrules.scene.forecast.decks import Dealer
from pyrules.scene.forecast.forecast import forecast_work
from pyrules.scene.forecast.playthroughs import Playthroughs, stalemates
from pyrules.scene.forecast.sampling import Budget
from pyrules.scene.forecast.tallies import by_number, chosen, tally_of
from pyrules.scene.logged_events import Healed, Struck
from tests.rules.scene.random_scenes import evening
from tests.rules.scene.test_scene import on_the_page, small


def played_on(scene, rng):
    return scene.enter(None, rng) if scene.due else scene.play_round(rng)


def states(seed):
    """Some states of an evening, with more heals and bonuses, and an old scene's extra targets."""
    rng = Random(seed)
    for scene in list(evening(seed, 40))[::4]:
        if not (scene.party and scene.foes) or scene.is_over:
            continue
        one, other = rng.choices(list(scene.state.members.values()), k=2)
        on, lasts = rng.choice(["attack", "defense", "both"]), rng.choice(["roll", 1, 2])
        scene = scene.add_bonus(one.name, rng.choice([-1, 2]), on, lasts)
        if one.team == other.team:
            yield scene.heal(one.name, other.name, 1)
        elif one.order.action == "attack" and rng.random() < 0.5:
            further = replace(one.order, further=(other.id,))
            yield Scene.from_log(scene.log.with_change(one, order=further))
        else:
            yield scene


def played_out(start, rng):
    """The scene ten rounds on or at its end, and the turns that were rolled on the way."""
    end = start
    while not end.is_over and (end.round < start.round + 10 or end.state.waiting is not None):
        end = played_on(end, rng)
    events = [line.event for line in end.state.lines[len(start.state.lines) :]]
    return end, [it for it in events if isinstance(it, Struck | Healed)]


class AsInTheScenes(Playthroughs):
    """Each fight is dealt the amounts of one real play, and must have met the same odds."""

    def __init__(self, start, plays):
        super().__init__(lineup.Lineup(start.state), 2 ** len(plays) - 1, Dealer(""))
        self.start, self.plays = start, plays
        self.holding = [set(start.state.held) for _ in plays]

    def _damage(self, amounts, fights):
        dealt = []
        for place in range(len(self.plays)):
            if fights >> place & 1:
                drawn = self.next_amount(place, amounts.thresholds)
                dealt = chosen(2**place, tally_of(drawn, fights, drawn.bit_length()), dealt)
        return dealt

    def next_amount(self, place, thresholds):
        turns, start = self.plays[place], self.start
        assert turns, "The forecast has a turn too many."
        turn = turns.pop(0)
        member, drawn = start.state.members[turn.who], min(turn.amount, len(thresholds))
        if isinstance(turn, Struck):
            roll, damage = turn.dice.read_as(Attack).roll, turn.dice.read_as(Attack).damage
        else:
            roll, damage = turn.dice.read_as(Result), member.healing_skill(start.game).damage
        if turn.who not in self.holding[place]:
            harm = finish(harm_of(contest_of(roll), damage or USUAL_THROW, len(thresholds)))
            assert thresholds == pytest.approx([*accumulate([1 - harm.chance, *harm.amounts])])
        self.holding[place].discard(turn.who)
        assert [0, *thresholds][drawn] < [*thresholds, 1][drawn], "It rules out what happened."
        return drawn


def assert_it_follows(start, rng):
    """Several plays of the scene are followed side by side, and each ends as it really did."""
    ends, plays = zip(*(played_out(start, rng) for _ in range(3)), strict=True)
    fights = AsInTheScenes(start, plays)
    found, first_round = fights.lineup, lineup._in_a_round(start.state).round
    stuck = finish(stalemates(fights, found.first_deeds))
    for number in range(first_round, max(end.round for end in ends) + 1):
        finish(fights.play_round(found.deeds if number > first_round else found.first_deeds, True))
    for place, end in enumerate(ends):
        health = [
            1 + by_number(spare, 2**place)[0][0] if standing >> place & 1 else 0
            for spare, standing in zip(fights.spare, fights.standing, strict=False)
        ]
        assert health == [end.state.health[member.id] for member in found.members]
        assert (bool(fights.going >> place & 1), plays[place]) == (not end.is_over, [])
        if stuck:
            assert list(map(bool, health)) == list(map(bool, found.health[:-1]))


def follow_evenings(seeds):
    seen = Counter()
    for seed in seeds:
        for scene in states(seed):
            assert_it_follows(scene, Random(seed))
            seen.update(member.order.action for member in scene.state.members.values())
            seen.update(paused=bool(scene.due), held=bool(scene.state.held))
    return seen


def test_playthroughs_follow_the_scene_turn_by_turn():
    seen = follow_evenings(range(24))
    assert all(seen[kind] >= 3 for kind in ("attack", "heal", "wait", "paused", "held")), seen


@pytest.mark.parametrize("seed", range(4))
def test_a_crowd_in_any_order_picks_its_targets_as_the_scene_does(seed):
    rng = Random(seed)
    scene = small("A x5: Hit 3, hp 4\nOdo: Healing 3, hp 9", "B x6: Hit 3, hp 5")
    scene = scene.heal("Odo", "A 1", 2).heal("B 6", "B 2", 2)
    assert_it_follows(scene.shuffle(rng) if seed else scene, rng)


@pytest.mark.parametrize(
    "drift",
    [
        (playthroughs, "add_one", lambda tally, fights: None),
        (lineup.Lineup, "after_a_round", lambda _, footing: footing),
    ],
    ids=["targets", "bonuses"],
)
def test_that_catches_a_forecast_that_has_drifted(drift, monkeypatch):
    monkeypatch.setattr(*drift)
    with pytest.raises(AssertionError):
        follow_evenings(range(24))


def paused(ours, theirs, game=HighRoll()):  # noqa: B008
    scene = small(f"Mira: {ours}", f"Ogre: {theirs}", game)
    return scene.own_dice("Mira").own_dice("Ogre").play_round()


def test_a_hit_whose_damage_is_due_has_landed():
    scene = small("Mira: Melee 2, health 1", "Ogre: Melee 5, health 1").own_dice("Mira")
    scene = scene.play_round().enter("6 6 6 6 6 1", Random(1))
    found = forecast(scene)
    assert (scene.due.part, found.party_wins, found.error) == ("damage", 1, 0)


def test_a_throw_that_cannot_win_hands_the_fight_to_the_other():
    found = forecast(paused(*["Melee 2, health 1, damage 1"] * 2).enter("1 1"))
    fighter = Fighter(2, 2, 1, 1)
    assert (found.party_wins, found.error) == (fight_odds(HighRoll(), fighter, fighter).lose, 0)
    assert found.party_wins == pytest.approx(0.344, abs=0.001)


def test_a_held_throw_meets_bonus_dice_exactly():
    """Only two sixes and then a 3 or more hold off her 7 3."""
    scene = paused("Melee 1, health 1, damage 1", "Melee 1, health 1, damage 1").enter("6 6 3")
    fighter, holds = Fighter(1, 1, 1, 1), Fraction(1, 36) * Fraction(4, 6)
    afterwards = fight_odds(HighRoll(), fighter, fighter).lose
    assert forecast(scene).party_wins == 1 - holds + holds * afterwards


@pytest.mark.parametrize(
    ("game", "level", "faces"),
    [
        (HighRoll(ties="reroll", sides=4), 1, "2"),
        (Tales(luck="explode", ties="actor"), 3, "6 1"),
        (HighRoll(), 12, "6 6 6 5 4 4 3 3 2 2 1 1"),
    ],
)
def test_held_faces_do_what_they_do_in_the_scene(game, level, faces):
    ours, theirs = f"Axe {level}, damage margin", f"Axe {level}, health 3, damage 0"
    scene, rng = paused(ours, theirs, game).enter(faces), Random(1)
    scene = scene.own_dice("Mira", False).own_dice("Ogre", False).wait("Ogre")
    found = lineup.Lineup(scene.state)
    thresholds = finish(found.move(*found.footings)).amounts.thresholds
    dealt = Counter(3 - scene.play_round(rng).health["Ogre"] for _ in range(600))
    shares = list(accumulate(dealt[amount] / 600 for amount in range(3)))
    assert thresholds == pytest.approx(shares, abs=0.06)
    assert (forecast(scene).error > 0) == (level == 12)


def test_a_bonus_runs_out_with_a_round_whose_last_actor_is_felled_by_hand():
    scene = small("Mira: Melee 2, health 3", "Ogre: Melee 3\nRat: Bite 1").own_dice("Rat")
    scene = scene.attack("Mira", "Ogre").wait("Ogre").play_round(Random(1)).attack("Ogre")
    assert scene.due.name == "Rat"
    found = forecast(scene.add_bonus("Mira", 5, "both", 1).adjust("Rat", -10))
    assert (found, found.error) == (forecast(scene.adjust("Rat", -10)), 0)


LONG_FIGHT = (
    "Hero: Sword +0, Defense +12, health 100, damage 1",
    "Wall x2: Fist +0, Defense +12, health 50, damage 0",
    Tales(),
)


def test_a_long_fight_is_followed_to_its_end():
    found = forecast(small(*LONG_FIGHT))
    assert (found.party_wins, found.difficulty) == (1, "easy") and 0 < found.error <= 0.01
    assert found.mean_rounds == pytest.approx(600, rel=0.01)


@pytest.mark.parametrize(("rounds", "blows"), [(600, 10**6), (9999, 2000)])
def test_a_fight_that_is_given_up_is_no_loss_and_widens_the_error(rounds, blows, monkeypatch):
    monkeypatch.setattr(lineup, "MOST_ROUNDS", rounds)
    found = finish(forecast_work(small(*LONG_FIGHT), budget=Budget(blows)))
    assert found.foes_win == 0 and 0.3 < found.party_wins < 0.7
    assert found.party_wins + found.error >= 1


def test_fights_too_long_for_a_full_sample_get_a_small_one_and_its_error(monkeypatch):
    monkeypatch.setattr(sampling, "Budget", lambda blows=100: Budget(blows))
    found = forecast(small(*LONG_FIGHT))
    assert found.party_wins == 1 and 0.05 < found.error < 0.07


def test_a_healer_heals_and_the_line_says_so():
    party = "Mira: Melee 4, Defense 3, health 8\nOdo: Healing 3, Staff 2, health 6"
    attacking = small(party, "Orc x2: Melee 3, Defense 2, health 8")
    scene = attacking.heal("Odo", "Mira", 2)
    assert forecast(scene).party_wins == pytest.approx(0.525, abs=0.015)
    assert forecast(attacking).party_wins == pytest.approx(0.6, abs=0.015)
    told = on_the_page(scene.wait("Orc 2"), "forecast")
    assert told["orders"] == "if Odo heals Mira and Orc 2 waits"
    assert on_the_page(attacking, "forecast")["orders"] == ""


def test_someone_who_is_down_may_fall_only_if_they_may_rise():
    scene = small("Mira: Melee 4\nOdo: Healing 3, Staff 2", "Orc x3: Melee 2")
    scene = scene.adjust(["Mira", "Orc 1"], -10).heal("Odo", "Mira", 1)
    falls = on_the_page(scene, "forecast")["falls"]
    assert [fall["name"] for fall in falls] == ["Mira", "Odo", "Orc 2", "Orc 3"]


def test_one_who_waits_in_a_duel_loses_for_certain():
    found = forecast(small("A: Hit 5", "B: Hit 1").wait("A"))
    assert (found.foes_win, found.error) == (1, 0)


SURE = Tales(luck="none")
STALEMATES = {
    "a duel": small("A: Hit 3, dmg 0", "B: Hit 3, dmg 0"),
    "a brawl": small("A: Hit 3, dmg 0", "B x2: Hit 3, dmg 0"),
    "all wait": small("A: Hit 3", "B x2: Hit 3").wait("A").wait("B 1").wait("B 2"),
    "sure healing": small("A: Healing +9, Dodge +0", "B: Hit +3, dmg 1", SURE).heal("A", "A", 0),
}


@pytest.mark.parametrize("scene", STALEMATES.values(), ids=STALEMATES)
def test_a_scene_that_nobody_can_end_is_a_stalemate(scene):
    found, told = forecast(scene), on_the_page(scene, "forecast")
    assert (found.party_wins, found.foes_win, found.error, found.mean_rounds) == (0, 0, 0, None)
    assert (told["headline"]["text"], told["difficulty"]) == ("Nobody can win", "stalemate")


def test_a_stalemate_that_comes_later_is_not_taken_for_a_fight_given_up():
    found = forecast(
        small("A: Hit +3", "Rat: Hit +0, hp 1, dmg 0\nWall: Hit +0, Dodge +20, dmg 0", SURE)
    )
    assert (found.difficulty, found.falls) == ("stalemate", {"A": 0, "Rat": 1, "Wall": 0})
    assert 0 < found.error < 0.001
