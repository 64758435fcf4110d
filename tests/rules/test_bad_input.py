"""Each public door refuses bad input with a RulesError that names the argument at fault."""

from fractions import Fraction
from itertools import count

import pytest

import pyrules
from pyrules import Contest, HighRoll, RulesError, Tales, analysis, chat, registry, sealed
from pyrules.cli import main
from pyrules.sides import Scale

GAME = HighRoll()
CONTEST = Contest(GAME, 2, 1)
ROLL = GAME.resolve(2, 1, "53", "2")
FIGHTER = pyrules.Fighter(1, 1, 2)
CAST = pyrules.read_cast("Al: Axe 2, Heal 2, hp 5\nBo: Axe 3, hp 4")
AL, BO = CAST.characters
SCENE = pyrules.Scene(GAME, [AL], [BO])
OFFER, SECRET = sealed.offer(GAME, 1)
ANSWER = sealed.answer(OFFER, 1)


class Stranger:
    """A value that nothing in the package knows."""


def nested_lists():
    nested = []
    for _ in range(5000):
        nested = [nested]
    return nested


NOTHING = [Stranger(), 1j, int]
NO_GAME = [*NOTHING, None, "high-roll", HighRoll]
NO_NUMBER = [*NOTHING, True, 2.5, float("nan"), Fraction(7, 2), [1]]
NO_SIDE = [*NO_NUMBER, None, -1, 10**8, 10**5000, "", "x", "9" * 5000, b"1", nested_lists()]
NO_FACES = [*NOTHING, 3, "", "x", "77", [0, 1], [None], {1, 2}, b"12", count()]
NO_TEXT = [*NOTHING, 3, b"1", ["a"], "\ud800", "x" * 300_000]
NO_LIST = [*NOTHING, 3, "ab", [Stranger()], count(1000)]
NO_CHANCE = [*NOTHING, None, -1, 3, float("nan"), float("inf"), "x"]
NO_HEALTH = [*NO_NUMBER, -1, 0, 101]
NOBODY = [*NOTHING, None, 3, "Cy"]

# Each row is the field that the refusal names, the bad values, and a call that takes one.
DOORS = [
    ("sixes", [*NOTHING, None, 1, "x"], lambda bad: HighRoll(sixes=bad)),
    ("sides", [*NO_NUMBER, 7, "6"], lambda bad: Tales(sides=bad)),
    ("actor", NO_SIDE, lambda bad: GAME.odds(bad, 1)),
    ("opponent", NO_SIDE, lambda bad: Tales().odds(1, bad)),
    ("opponent", NO_SIDE, lambda bad: GAME.roll(1, bad)),
    ("rng", [*NOTHING, 7], lambda bad: GAME.roll(1, 1, bad)),
    ("labels", [*NOTHING, "Mira"], lambda bad: GAME.roll(1, 1, labels=bad)),
    ("actor_faces", NO_FACES, lambda bad: GAME.resolve(2, 1, bad, "2")),
    ("opponent_faces", NO_FACES, lambda bad: GAME.roll(1, 2, opponent_faces=bad)),
    ("role", [*NOTHING, "x"], lambda bad: GAME.due(bad, 2, "")),
    ("force", NO_SIDE, lambda bad: Tales().add_forces(1, bad)),
    ("game", NO_GAME, lambda bad: Contest(bad, 1, 1)),
    ("margin", [*NO_NUMBER, -1, 10**8], CONTEST.odds.win_by),
    ("value", [*NO_NUMBER, -1], CONTEST.odds.wins.at_least),
    ("wins", [*NOTHING, [1]], lambda bad: pyrules.Odds(bad, CONTEST.odds.losses)),
    ("leads", [*NOTHING, [], [1], [(1, -1)]], pyrules.Odds.from_leads),
    ("ways", [*NO_LIST, [-1]], lambda bad: pyrules.Distribution(bad, 4)),
    ("note", NO_TEXT, lambda bad: pyrules.Labels(note=bad)),
    ("dice", NO_SIDE, pyrules.throw),
    ("faces", NO_FACES, lambda bad: pyrules.throw(2, faces=bad)),
    ("high", [*NO_NUMBER, -1], lambda bad: Scale(noun="dice", is_pool=True, low=0, high=bad)),
    ("choices", [*NOTHING, [1]], lambda bad: pyrules.Option("a", "A", bad, absent=1)),
    ("mechanic", [*NOTHING, None, GAME, pyrules.Mechanic], registry.MECHANICS.append),
    ("item", [*NOTHING, None, "x", GAME], pyrules.to_link),
    ("link", [*NOTHING, None, "", "x", "r1.h"], pyrules.from_link),
    ("opponent", NO_SIDE, lambda bad: pyrules.Challenge(GAME, bad)),
    ("contest", NOTHING, pyrules.OddsView),
    ("right", NOTHING, lambda bad: pyrules.CompareView(CONTEST, bad)),
    ("first", NOTHING, lambda bad: pyrules.FightView(GAME, bad, FIGHTER)),
    ("text", NO_TEXT, pyrules.read_cast),
    ("cast", [*NOTHING, [AL]], pyrules.write_cast),
    ("characters", [*NOTHING, [], [Stranger()]], pyrules.Cast),
    ("name", [*NO_TEXT, " "], pyrules.Character),
    ("health", NO_HEALTH, lambda bad: pyrules.Character("Al", health=bad)),
    (
        "value",
        [*NOTHING, "x"],
        lambda bad: pyrules.Character("Al", [AL.skills[0]._replace(value=bad)]),
    ),
    ("health", NO_HEALTH, lambda bad: pyrules.Fighter(1, 1, bad)),
    ("damage", [*NOTHING, -1, "x"], lambda bad: pyrules.Fighter(1, 1, 2, bad)),
    ("second", NOTHING, lambda bad: pyrules.fight_odds(GAME, FIGHTER, bad)),
    ("game", NO_GAME, lambda bad: pyrules.fight_steps(bad, FIGHTER, FIGHTER)),
    ("roll", [*NOTHING, CONTEST], lambda bad: pyrules.strike(bad, "1d")),
    ("attacks", [*NOTHING, [], [ROLL]], pyrules.Round),
    ("actors", [*NO_LIST, [], [1] * 13], lambda bad: pyrules.group_odds(GAME, bad, 1)),
    ("opponent_throws", [*NOTHING, "x"], lambda bad: pyrules.group_odds(GAME, [1], 1, bad)),
    ("labels", [*NOTHING, ["Al"]], lambda bad: pyrules.group_roll(GAME, [1], 1, labels=bad)),
    ("game", NO_GAME, lambda bad: pyrules.Scene(bad, [AL], [BO])),
    ("party", NO_LIST, lambda bad: pyrules.Scene(GAME, bad, [BO])),
    ("who", NOBODY, SCENE.wait),
    ("target", [*NOTHING, "Cy"], lambda bad: SCENE.attack("Al", bad)),
    ("skill", [*NOTHING, "Lute"], lambda bad: SCENE.attack("Al", "Bo", bad)),
    ("difficulty", NO_SIDE, lambda bad: SCENE.heal("Al", "Al", bad)),
    ("amount", [*NO_NUMBER, 10**8], lambda bad: SCENE.adjust("Al", bad)),
    ("amount", [*NO_NUMBER, 0], lambda bad: SCENE.add_bonus("Al", bad)),
    ("on", [*NOTHING, "x"], lambda bad: SCENE.add_bonus("Al", 1, on=bad)),
    ("lasts", [*NOTHING, 0, "x"], lambda bad: SCENE.add_bonus("Al", 1, lasts=bad)),
    ("health", NO_HEALTH, lambda bad: SCENE.set_full_health("Al", bad)),
    ("side", [*NOTHING, "x"], lambda bad: SCENE.change_side("Al", bad)),
    ("name", NO_TEXT, SCENE.rename),
    ("line", [*NO_NUMBER, 99], SCENE.take_back),
    ("scene", [*NOTHING, CAST], pyrules.forecast),
    ("scene", [*NOTHING, CAST], pyrules.recap),
    ("difficulty", [*NOTHING, "x"], lambda bad: pyrules.make_fair(SCENE, bad)),
    ("opponent", NO_SIDE, lambda bad: sealed.offer(GAME, bad)),
    ("offer", [*NOTHING, ROLL], lambda bad: sealed.answer(bad, 1)),
    ("secret", [*NOTHING, "x"], lambda bad: sealed.reveal(ANSWER, bad)),
    ("offers", [*NOTHING, [ROLL, ROLL]], sealed.GroupOffer),
    ("line", [*NOTHING, None, "x"], chat.read),
    ("roll", [*NOTHING, CAST], chat.markdown),
    ("contest", [*NOTHING, ROLL], chat.odds_text),
    ("words", NOTHING, chat.escape),
    ("odds", [*NOTHING, CONTEST], analysis.margin_bars),
    ("up_to", [*NO_NUMBER, -1, 101], lambda bad: analysis.table(GAME, bad)),
    ("measure", [*NOTHING, "x"], analysis.table(GAME, 1).grid),
    ("target", NO_CHANCE, lambda bad: analysis.advise(GAME, 2, bad)),
    ("actor", NO_SIDE, lambda bad: analysis.ladder(GAME, bad)),
    ("opponent", NO_SIDE, lambda bad: analysis.steps(GAME, 1, bad)),
    ("into", NO_GAME, lambda bad: analysis.translate(GAME, 1, 1, bad)),
    ("game", NO_GAME, analysis.profile),
    ("other", NO_GAME, lambda bad: analysis.differences(GAME, bad)),
    ("one", NO_GAME, lambda bad: analysis.like_for_like(bad, GAME)),
    ("note", NO_TEXT, lambda bad: analysis.comparison(CONTEST, CONTEST, bad)),
    ("rolls", [*NOTHING, [CAST]], analysis.luck),
    ("depth", [*NO_NUMBER, 101], lambda bad: analysis.check_odds(GAME, 1, 1, depth=bad)),
    ("chance", NO_CHANCE, analysis.percent),
    ("chance", NO_CHANCE, analysis.on_d20),
]


@pytest.mark.parametrize(("field", "bad_values", "call"), DOORS, ids=[door[0] for door in DOORS])
def test_a_refusal_names_its_cause(field, bad_values, call):
    for bad in bad_values:
        with pytest.raises(RulesError) as refused:
            call(bad)
        assert refused.value.field == field
        assert 0 < len(refused.value.sentence) < 400


@pytest.mark.parametrize("arguments", [Stranger(), 3, "roll", [None], ["no-such-command"]])
def test_the_command_line_answers_with_a_status(arguments):
    assert main(arguments) == 2
