"""Forecasts, against a naive enumeration, the published figures, and `play_round` itself."""

import json
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from pyrules import Fighter, HighRoll, RulesError, Scene, Tales, fight_odds, forecast, make_fair
from pyrules.analysis.advice import RUNGS, difficulty_of, ladder
from pyrules.cli import main
from pyrules.scene.forecast.sampling import Budget
from pyrules.scene.rebalancing import rebalanced
from tests.rules.scene.naive_fights import Figures, cast_of, enumerated, unhurt
from tests.rules.scene.random_scenes import CAST, ambush, characters
from tests.rules.scene.test_scene import on_the_page, small

HIGH_ROLL, TALES = HighRoll(), Tales()


@pytest.mark.parametrize("seed", range(8))
def test_small_scenes_match_a_naive_enumeration(seed):
    rng, game = Random(seed), [HIGH_ROLL, TALES][seed % 2]
    teams = [
        [Figures(rng.randint(2, 5), rng.randint(2, 4), rng.randint(1, 3)) for _ in range(size)]
        for size in (1 + seed % 3, 1 + seed // 3)
    ]
    party, foes = teams
    found = forecast(Scene(game, cast_of(party, "P", game), cast_of(foes, "F", game)))
    won, rounds, falls = enumerated(game, party, foes, unhurt(party))
    wins = won.total()
    assert found.error <= 0.01 and (found.error == 0) == (seed == 0)
    close = 0.018 if found.error else 1e-7  # Four standard errors, at most.
    assert [found.party_wins, *found.falls.values()] == pytest.approx([wins, *falls], abs=close)
    assert found.mean_rounds == pytest.approx(rounds, rel=close)
    assert sum(at * it for at, it in enumerate(found.rounds)) == pytest.approx(rounds, rel=0.02)


@pytest.mark.parametrize(
    ("game", "party", "foes", "wins", "rounds", "falls"),
    [
        (
            HIGH_ROLL,
            "A: Hit 4, Dodge 3, hp 12",
            "F x2: Hit 3, Dodge 2, hp 6",
            0.5615,
            4.354,
            {"F 1": 0.8111},
        ),
        (
            *(
                HIGH_ROLL,
                "A: Hit 4, Dodge 3, hp 8\nB: Hit 3, Dodge 3, hp 6",
                "F x3: Hit 3, Dodge 2, hp 4",
            ),
            *(0.7574, 3.497, {"A": 0.365, "B": 0.2992}),
        ),
        (
            TALES,
            "A: Hit 9, Dodge 6, hp 3, dmg 1",
            "F x2: Hit 6, Dodge 6, hp 2, dmg 1",
            0.5025,
            3.994,
            {},
        ),
    ],
)
def test_the_figures_in_the_rules(game, party, foes, wins, rounds, falls):
    found = forecast(small(party, foes, game))
    assert abs(found.party_wins - wins) <= found.error <= 0.01
    assert found.mean_rounds == pytest.approx(rounds, abs=0.05)
    assert {name: found.falls[name] for name in falls} == pytest.approx(falls, abs=0.015)
    assert found == forecast(small(party, foes, game).rename("The same fight"))


def test_one_against_one_is_the_exact_fight_from_where_it_stands():
    scene = small("A: Hit 4, Dodge 3, hp 9, dmg margin", "B: Hit 3, Dodge 2, hp 6\nC: Hit 9")
    scene = scene.adjust("C", -10).adjust("A", -5).add_bonus("B", 1, "both", None)
    ours, theirs = Fighter(4, 3, 4, "margin"), Fighter(4, 3, 6)
    exact, found = fight_odds(HIGH_ROLL, ours, theirs), forecast(scene)
    assert (found.party_wins, found.mean_rounds, found.error) == (exact.win, exact.mean_rounds, 0)
    assert found.falls == {"A": exact.lose, "B": exact.win, "C": 1}
    assert (
        forecast(scene.reorder(["B", "C", "A"])).foes_win == fight_odds(HIGH_ROLL, theirs, ours).win
    )


def in_mid_fight(scene):
    """With bonuses of every kind, and a round that is paused."""
    hero, foe = scene.party[0], scene.foes[0]
    scene = (
        scene.add_bonus(hero, 3, "both")
        .add_bonus(foe, -2, "attack", 2)
        .add_bonus(foe, 2, "defense")
    )
    scene = scene.wait(hero).own_dice(foe).play_round(Random(1)).own_dice(foe, False)
    return scene.attack(hero)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "start",
    [
        small("A: Hit 3, hp 3", "B: Hit 3, hp 3"),
        small("A x2: Hit 3, hp 2", "B x2: Hit 3, Dodge 2, hp 2"),
    ],
    ids=["a duel", "a brawl"],
)
def test_a_scene_in_mid_fight_ends_as_it_does_when_played(start):
    scene, rng, ends = in_mid_fight(start), Random(1), []
    found = forecast(scene)
    for _ in range(1200):
        played = scene
        while not played.winner:
            played = played.play_round(rng)
        ends.append(played)
    assert found.party_wins == pytest.approx(
        sum(it.winner == "party" for it in ends) / 1200, abs=0.05
    )
    assert found.mean_rounds == pytest.approx(sum(it.round for it in ends) / 1200, rel=0.06)


def test_a_sampled_duel_with_bonuses_matches_the_exact_one():
    scene = in_mid_fight(small("A: Hit 3, hp 5", "B: Hit 3, hp 5"))
    exact, estimate = (
        forecast(scene),
        forecast(scene.add_bonus("A", 1, lasts=99).add_bonus("A", -1, lasts=99)),
    )
    assert exact.error == 0 < estimate.error
    assert abs(exact.party_wins - estimate.party_wins) < 2 * estimate.error
    assert exact.party_wins != forecast(scene.remove_bonus("B", 0)).party_wins


def test_scenes_that_are_over_or_cannot_end():
    over = ambush().adjust(ambush().foes, -6)
    assert (forecast(over).party_wins, forecast(over).error, forecast(over).falls["Odo"]) == (
        1,
        0,
        0,
    )
    for foes in ("B: Hit 3, dmg 0", "B x2: Hit 3, dmg 0"):
        scene = small("A: Hit 3, dmg 0", foes)
        assert (forecast(scene).party_wins, forecast(scene).mean_rounds) == (0, None)
        assert on_the_page(scene, "forecast")["length"]["text"] == "It will never end"
    with pytest.raises(RulesError, match="needs a party and a foe"):
        forecast(ambush().next_scene())


def test_an_estimate_is_never_called_certain():
    told = on_the_page(small("A x3: Hit 9, hp 99", "B: Hit 1, hp 1"), "forecast")
    assert (told["partyWins"]["text"], told["partyWins"]["words"]) == (">99%", "almost certain")
    assert told["error"].startswith("An estimate")


@pytest.mark.parametrize(
    ("game", "difficulty"), [*((HIGH_ROLL, it) for it in RUNGS), (TALES, "hard")]
)
def test_each_change_offered_is_one_step_and_brings_the_difficulty_about(game, difficulty):
    foes = f"B x{3 if difficulty == 'easy' else 1}: Hit 3, hp 3"
    scene = small("A x2: Hit 3, hp 4", foes, game).adjust("A 1", -1)
    changes = make_fair(scene, difficulty)
    assert len(changes) >= 2 and difficulty_of(forecast(scene).party_wins) != difficulty
    for change in changes:
        found = forecast(change.scene)
        assert (found.difficulty, float(found.party_wins)) == (difficulty, change.party_wins)
        assert change.scene.undo() == scene
    lever, by = changes[0][:2]
    page = on_the_page(scene, "change_scene", command={"do": "rebalance", "lever": lever, "by": by})
    assert {it["name"]: it["health"] for it in page["board"]["foes"]}.items() <= changes[
        0
    ].scene.health.items()


@pytest.mark.parametrize("difficulty", ["fair", "hard"])
def test_each_change_is_the_best_of_every_amount(difficulty):
    scene, aim = small("A x3: Hit 4, hp 9", "B x3: Hit 3, hp 4"), float(RUNGS[difficulty])
    changes = {change.lever: change for change in make_fair(scene, difficulty)}
    for lever, most in {"health": 16, "foes": 6, "skill": 6}.items():
        tried = [forecast(rebalanced(scene, lever, by)[1]) for by in range(1, most)]
        best = min(tried, key=lambda found: abs(found.party_wins - aim))
        offered = changes[lever].party_wins if lever in changes else None
        assert offered == (best.party_wins if best.difficulty == difficulty else None)


def test_a_search_that_runs_out_of_work_says_so_and_offers_nothing_rough(monkeypatch):
    monkeypatch.setattr("pyrules.scene.forecast.make_fair.Budget", lambda: Budget(50))
    with pytest.raises(RulesError, match="too long to try changes on"):
        make_fair(small("A x3: Hit 4, hp 9", "B x3: Hit 3, hp 4"), "hard")


def test_the_stated_error_holds_19_times_in_20():
    """Fights share their decks, which must not make them stray further than separate ones would."""
    strays = 0
    for attack, defense, health in product(range(2, 7), range(1, 5), range(2, 6)):
        duel = small(f"A: Hit {attack}, Dodge {defense}, hp 9", f"B: Hit 3, hp {3 * health}")
        # A bonus this long has the duel sampled, and these two cancel out.
        found = forecast(duel.add_bonus("A", 1, lasts=99).add_bonus("A", -1, lasts=99))
        strays += abs(found.party_wins - forecast(duel).party_wins) > found.error > 0
    assert strays <= 4


def test_no_change_is_offered_where_none_is_needed_and_the_nearest_where_none_will_do():
    duel = small("A: Hit 3, hp 6", "B: Hit 3, hp 6")
    assert (difficulty_of(forecast(duel).party_wins), make_fair(duel, "even")) == ("even", [])
    (least,) = [it for it in make_fair(duel, "fair") if it.lever == "health"]
    assert (least.text, least.party_wins) == (
        "2 less health for B",
        float(forecast(least.scene).party_wins),
    )
    assert make_fair(small("A: Hit 3, dmg 0", "B: Hit 3"), "easy") == []


def test_a_chance_takes_the_word_of_the_advisers_nearest_rung():
    chances = (1, 0.8, 0.79, 0.6, 0.53, 0.4, 0.3, 0.2, 0.19, 0)
    words = "easy easy fair fair even even hard hard desperate desperate"
    assert " ".join(map(difficulty_of, chances)) == words
    for rung in ladder(HIGH_ROLL, 4):
        assert difficulty_of(rung.advice.target) == rung.name.lower()


def test_a_change_aims_at_its_rung_and_deadly_is_the_lowest():
    duel = small("A: Hit 3, hp 20", "B: Hit 3, hp 20")
    (health,) = [it for it in make_fair(duel, "deadly") if it.lever == "health"]
    assert health.party_wins == pytest.approx(0.1, abs=0.01)


def test_one_foe_at_a_limit_blocks_no_change():
    scene = small("A: Hit 3, hp 9", "Ogre: Hit 4, hp 20\nRat: Hit 0, hp 1, dmg 1")
    changes = {change.lever: change for change in make_fair(scene, "even")}
    assert changes["health"].text.endswith("less health for each foe, down to 1")
    assert changes["health"].scene.health["Rat"] == 1 and "skill" in changes
    giant = small("A: Hit 3", "Giant: Hit 100, hp 100\nRat: Hit 1, hp 1")
    text, hardier = rebalanced(giant, "health", 5)
    assert (text, hardier.health["Rat"]) == ("5 more health for each foe, up to 100", 6)
    assert rebalanced(giant, "attack", 1)[0] == "1 die more in attack for each foe but Giant"


def test_a_reinforcement_has_the_changes_that_its_kind_was_given():
    scene = ambush().adjust("Goblin 1", -6).adjust("Goblin 2", -5)
    _, scene = rebalanced(scene, "health", -2)
    _, scene = rebalanced(scene, "skill", 1)
    assert [scene.health[name] for name in scene.foes] == [0, 1, 4]
    scene = scene.add_bonus("Goblin 3", -1, lasts=None, name="Prone")
    for more in (
        *map(scene.reinforce, scene.foes),
        scene.join(characters(CAST)[-1:], "foes"),
        rebalanced(scene, "foes", 1)[1],
    ):
        newcomer = more.state.member_named("Goblin 4")
        assert (more.health["Goblin 4"], newcomer.side_for(HIGH_ROLL, "attack").level) == (4, 4)


def test_a_bonus_of_the_gms_does_not_spread_whatever_its_name():
    scene = ambush()
    for name in scene.foes:
        scene = scene.add_bonus(name, 1, "both", None, "Tougher")
    for more in (scene.reinforce("Goblin 1"), scene.join(characters(CAST)[-1:], "foes")):
        assert more.state.member_named("Goblin 4").bonuses == ()


def test_foes_of_several_kinds_can_go_together():
    foes = "\n".join(
        f"{name}: Hit 3, hp {hp}" for name, hp in zip("BCDE", (4, 2, 5, 3), strict=True)
    )
    scene = small("A: Hit 4, hp 12", foes)
    text, fewer = rebalanced(scene, "foes", -3)
    assert (text, fewer.foes, fewer.undo()) == ("Remove C ×1, E ×1, B ×1", ("D",), scene)
    with pytest.raises(RulesError, match="not that many to spare"):
        rebalanced(scene, "foes", -4)


@pytest.mark.parametrize("order", [1, -1])
def test_who_comes_or_goes_does_not_hang_on_the_order_of_the_notes(order):
    scene = small("A: Hit 3", "\n".join(["Ogre: Hit 5, hp 20", "Rat: Hit 1, hp 1"][::order]))
    assert [rebalanced(scene, "foes", by)[0] for by in (2, -1)] == ["Add Ogre ×2", "Remove Rat ×1"]


def test_the_command_puts_no_about_before_a_bound(tmp_path, capsys):
    (file := tmp_path / "cast.txt").write_text(
        "Party\nA: Hit 2, hp 1\nFoes\nB: Hit 1, hp 2, dmg 0\nC: Hit 9, hp 1"
    )
    assert main(["forecast", "high-roll", str(file), "--make", "easy"]) == 0
    assert "  Remove C ×1: >99%" in capsys.readouterr().out.splitlines()


def test_the_nearest_change_takes_no_more_dice_than_the_foe_has():
    (nearest,) = make_fair(small("A: Hit 1, hp 1, dmg 1", "B: Hit 3, hp 1, dmg 1"), "easy")
    assert nearest.text == "3 dice fewer in attack and defense for B"


@pytest.mark.parametrize(
    ("ours", "wanted", "said"),
    [
        ("Hit 3", "even", "It is even already."),
        ("Hit 3", "deadly", "To make it desperate:"),
        ("Hit 3", "easy", "To make it easy:"),
        ("Hit 1, hp 1", "easy", "No one change makes it easy. This comes nearest:"),
        ("Hit 3, dmg 0", "easy", "No one change makes it easy."),
    ],
)
def test_the_command_says_whether_its_changes_get_there(ours, wanted, said, tmp_path, capsys):
    (file := tmp_path / "cast.txt").write_text(f"Party\nA: {ours}\nFoes\nB: Hit 3")
    assert main(["forecast", "high-roll", str(file), "--make", wanted]) == 0
    assert said in capsys.readouterr().out.splitlines()


def test_the_command(tmp_path, capsys):
    (file := tmp_path / "cast.txt").write_text("Duellist x2: Sword +6, health 2, damage 1")
    assert main(["forecast", "tales", str(file), "--party", "1", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["party_wins"], printed["error"]) == (float(Fraction(198, 343)), 0)
