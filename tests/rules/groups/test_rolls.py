"""A group's roll: who is in it and with which skill, its real dice, and how it is told."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from pyrules import (
    HighRoll,
    Labels,
    RulesError,
    Scene,
    Tales,
    analysis,
    from_link,
    group_odds,
    group_roll,
    read_cast,
    to_link,
)
from pyrules.records.kinds.cast import cast_json
from pyrules.scene.stored_form import write
from tests.rules.page.requests import OLD_SCENE
from tests.rules.page.true_rolls import cpython_answer, opened

HIGH_ROLL, TALES = ({"key": key, "options": {}} for key in ("high-roll", "tales"))
CAST = """Mira: Melee 4, Sneak 3, damage 1d
Wren: Bow 4, SNEAK 4, damage 1d
Odo: Melee 3, sneak 3, damage 1d
Borin: Melee 5, damage 1d
Goblin x2: Melee 3, Sneak 6"""
NAMES = [Labels(actor=name, opponent="Guard") for name in ("Mira", "Wren", "Odo")]
REROLL = HighRoll(ties="reroll")


def ask(op, **args):
    return cpython_answer(op, args)["value"]


def saved(text=CAST, *game):
    cast = enumerate(cast_json(read_cast(text, *game)))
    return [
        {**it, "id": str(at), "team": "foes" if "Goblin" in it["name"] else "party"}
        for at, it in cast
    ]


def party(characters, skill=None, stored=None, game=HIGH_ROLL):
    scene = stored and {"id": "s", "stored": stored, "saved": characters, "covered": False}
    return ask("group_party", game=game, scene=scene, saved=characters, skill=skill)


def line_up(answer):
    return [f"{it['name']} {it['skill']} {it['level']}" for it in answer["heroes"]]


def scene_of(characters, heroes, foes):
    def recruits(places):
        return [{"id": str(at), "character": characters[at]} for at in places]

    return ask(
        "new_scene", game=HIGH_ROLL, name="Gate", party=recruits(heroes), foes=recruits(foes)
    )


@pytest.mark.parametrize("skill", [None, "Sneak", "sneak", "sNEAK"])
def test_the_party_rolls_a_skill_whatever_its_case_and_whoever_lacks_it_is_unskilled(skill):
    answer = party(saved(), skill)
    assert line_up(answer) == [
        "Mira Sneak 3d",
        "Wren SNEAK 4d",
        "Odo sneak 3d",
        "Borin Unskilled 0d",
    ]
    assert [it["isUnskilled"] for it in answer["heroes"]] == [False, False, False, True]
    assert (answer["skill"], answer["skills"]) == ("Sneak", ["Sneak", "Melee", "Bow"])


def test_one_with_no_skills_at_all_still_rolls():
    cast = [*saved("Mira: Sneak 3"), {"id": "p", "name": "Pip", "skills": []}]
    assert line_up(party(cast)) == ["Mira Sneak 3d", "Pip Unskilled 0d"]


def test_a_saved_character_whom_the_rules_refuse_is_named():
    cast = saved("Mira: Sneak 3\nPip: Sneak 2")
    cast[1]["skills"][0]["value"] = "lots"
    answer = party(cast)
    assert (line_up(answer), answer["unread"]) == (["Mira Sneak 3d"], ["Pip"])


def test_the_saved_characters_game_is_given_only_if_they_agree():
    tales = [{**saved("Zoë: Song 3", Tales())[0], "id": "z"}]
    games = [party(it)["savedGame"] for it in ([], tales, saved(), [*tales, *saved()])]
    assert games == [None, "tales", "high-roll", None]


def test_a_scene_with_no_party_or_in_the_other_game_gives_way_to_the_saved_characters():
    tales = Scene(Tales(), read_cast("Zoë: Song 3", Tales()).characters)
    for stored in (scene_of(saved(), [], [4]), write(tales)):
        answer = party(saved(), None, stored)
        assert line_up(answer) == line_up(party(saved()))


def test_a_hero_without_the_skill_lowers_the_chance_that_all_succeed():
    def chance(cast, throws):
        levels = [it["level"] for it in party(saved(cast), "Sneak")["heroes"]]
        odds = ask("group_odds", game=HIGH_ROLL, actors=levels, opponent="3d", throws=throws)
        return Fraction(odds["all"]["exact"])

    three = "Odo: Sneak 1\nMira: sneak 3\nWren: SNEAK 4"
    four = f"{three}\nBorin: Axe 5"
    assert [analysis.percent(chance(it, "once")) for it in (three, four)] == ["12.5%", "3.3%"]
    assert chance(four, "each") == chance(three, "each") * HighRoll().odds(0, 3).win


def test_in_tales_the_unskilled_have_no_force_and_ranks_follow_the_die():
    cast = saved("Mira: Sneak strong\nBorin: Axe weak", Tales())
    answer = party(cast, "sneak", game={"key": "tales", "options": {"sides": 20}})
    assert line_up(answer) == ["Mira Sneak +30", "Borin Unskilled +0"]


def test_a_skill_that_nobody_has_stays_chosen():
    answer = party(saved(), "Swim")
    assert answer["skill"] == answer["skills"][-1] == "Swim"
    assert {it["level"] for it in answer["heroes"]} == {"0d"}


def test_it_is_the_campaigns_party_as_it_is_now_less_those_away_or_in_the_other_game():
    cast = [*saved(), {**saved("Zoë: Song 3", Tales())[0], "id": "z"}]
    cast[1]["isAway"], cast[2]["wounds"] = True, 10
    heroes = party(cast)["heroes"]
    assert [(it["id"], it["isDown"]) for it in heroes] == [("0", False), ("2", True), ("3", False)]


@pytest.mark.parametrize("is_over", [False, True])
def test_a_scene_adds_its_bonuses_and_while_it_lasts_its_guests(is_over):
    scene = {"id": "s", "stored": scene_of(saved(), [0, 4], [5]), "saved": [], "covered": False}
    commands = [{"do": "add_bonus", "who": "Mira", "amount": 1}]
    if is_over:
        commands.append({"do": "adjust", "who": ["Goblin 2"], "amount": "-10"})
    for command in commands:
        scene["stored"] = ask("change_scene", scene=scene, command=command)["stored"]
    answer = party(saved("Mo: sneak 5\nWren: Sneak 1"), "Sneak", scene["stored"])
    guests = [] if is_over else ["Goblin 1 Sneak 6d"]
    assert line_up(answer) == ["Mo sneak 6d", "Wren Sneak 1d", *guests]


def test_one_who_is_down_is_marked_and_not_left_out():
    cast = read_cast(CAST).characters
    stored = write(Scene(HighRoll(), cast[:2], cast[4:]).adjust("Wren", -10))
    assert [it["isDown"] for it in party([], None, stored)["heroes"]] == [False, True]


def test_a_released_scene_has_the_party_that_its_board_shows():
    board, answer = ask("board", scene=OLD_SCENE), party([], None, OLD_SCENE["stored"])
    assert [it["name"] for it in answer["heroes"]] == [it["name"] for it in board["party"]] != []
    assert answer["sceneGame"] == board["game"]


@pytest.mark.parametrize("count", [13, 14, 40])
@pytest.mark.parametrize("call", [group_odds, group_roll])
def test_too_many_actors_are_told_the_limit_and_how_many_to_leave_out(call, count):
    with pytest.raises(RulesError, match="1 to 12") as refused:
        call(HighRoll(), [2] * count, 2)
    said = f"A group has up to 12 actors, not {count}. Leave {count - 12} out."
    assert refused.value.sentence == said
    with pytest.raises(RulesError, match="up to 12 items"):
        call(HighRoll(), iter([2] * count), 2)


def random_group(rng):
    """A group with a random few of its throws entered by hand, and those throws."""
    game = rng.choice([HighRoll, Tales])(ties=rng.choice(["stand", "reroll"]))
    actors, throws = rng.choices([0, 1, 2], k=rng.randint(1, 4)), rng.choice(["once", "each"])
    table = [game.roll(actor, 1, rng) for actor in actors]
    ours = [rng.choice([None, it.actor_faces]) for it in table]
    theirs = [rng.choice([None, it.opponent_faces]) for it in table]
    entered = theirs[0] if throws == "once" else theirs
    group = group_roll(
        game, actors, 1, rng, opponent_throws=throws, actor_faces=ours, opponent_faces=entered
    )
    return group, ours, [entered] * len(actors) if throws == "once" else theirs


def test_real_dice_stand_as_entered_and_a_link_remembers_whose_they_were():
    rng = Random(19)
    for _ in range(200):
        group, *entered = random_group(rng)
        reopened = from_link(to_link(group))
        assert (reopened, reopened.tied) == (group, group.tied)
        for result, ours, theirs in zip(reopened.results, *entered, strict=True):
            assert result.by_hand == ("actor",) * bool(ours) + ("opponent",) * bool(theirs)
            assert ours in (None, result.actor_faces) and theirs in (None, result.opponent_faces)
            assert result.by_hand or not result.throw_again


def test_the_luck_tally_counts_each_throw_once_and_under_the_right_origin():
    rng = Random(20)
    for _ in range(200):
        group, *_ = random_group(rng)
        throws = {}
        for at, it in enumerate(group.results):
            is_shared = group.opponent_throws == "once" and not it.rerolls
            throws["actor", at] = it.actor_faces, "actor" in it.by_hand
            throws["opponent", is_shared or f"{at}"] = it.opponent_faces, "opponent" in it.by_hand
        for by_hand in (None, True, False):
            kept = (faces for faces, is_real in throws.values() if by_hand in (None, is_real))
            counts = Counter(face for faces in kept for face in faces)
            tally = analysis.luck([group], by_hand=by_hand).faces.get(6, [0] * 6)
            assert tally == [counts[face] for face in range(1, 7)]


def test_against_one_throw_each_tally_takes_one_contest():
    group = group_roll(HighRoll(), [1] * 3, 1, actor_faces=[None, "5", "1"], opponent_faces="2")
    real, thrown = (analysis.luck([group], by_hand=it) for it in (True, False))
    assert (real.contests, real.wins, thrown.contests) == (1, 1, 1)


def test_real_dice_that_tie_wait_to_be_thrown_again_and_the_shared_throw_stands():
    group = group_roll(REROLL, [1] * 3, 1, actor_faces=["3", "5", "1"], opponent_faces="3")
    assert (group.tied, group.verdict) == ((0,), "1 of 3 so far, with 1 to throw again")
    group = group.throw_again(0, actor_faces="2", opponent_faces="2")
    assert group.tied == (0,)
    asked = {"link": to_link(group), "place": 0, "actor_faces": "4", "opponent_faces": "1"}
    settled = from_link(ask("group_tie", **asked)["record"]["link"])
    assert (settled.verdict, settled.results[0].rerolls) == ("2 of 3 succeed", 2)
    assert settled.results[1:] == group.results[1:]
    by_app = group.throw_again(0, Random(1))
    assert not by_app.tied and not by_app.results[0].by_hand
    with pytest.raises(RulesError, match="has no tie"):
        group.throw_again(1)


@pytest.mark.parametrize(
    ("throws", "ours", "theirs", "origin"),
    [
        ("once", None, None, "Thrown by the app"),
        ("once", ["1", "2", "3"], "4", "Entered by hand"),
        ("once", [None, "2", None], None, "Entered by hand for Wren"),
        ("once", ["1", None, "3"], "4", "Entered by hand for Mira, Odo and Guard"),
        ("each", None, [None, "4", None], "Entered by hand for Guard (against Wren)"),
    ],
)
def test_history_says_whose_dice_were_real(throws, ours, theirs, origin):
    faces = {"actor_faces": ours, "opponent_faces": theirs}
    group = group_roll(HighRoll(), [1] * 3, 1, opponent_throws=throws, labels=NAMES, **faces)
    record = opened(to_link(group))["record"]
    assert (record["origin"], record["byHand"]) == (origin, bool(ours or theirs))


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        ({"actor_faces": [None, "5", None]}, "Wren: This throw of 2d needs 2 faces"),
        ({"opponent_faces": "6"}, "Guard: That throw earns one more bonus die"),
        ({"actor_faces": ["53"]}, "one for each"),
        ({"opponent_faces": "5", "opponent_throws": "each"}, "is not a list"),
    ],
)
def test_wrong_faces_are_refused_by_name(faces, said):
    with pytest.raises(RulesError) as refused:
        group_roll(HighRoll(), [2] * 3, 1, labels=NAMES, **faces)
    assert said in refused.value.sentence


def test_in_tales_a_shared_line_says_why_the_lower_total_won():
    group = group_roll(Tales(), [0, 9], 6, actor_faces=["6", "4"], opponent_faces="4")
    _, lucky, plain, _ = ask("roll_text", link=to_link(group))["text"].splitlines()
    assert lucky.endswith(group.results[0].explanation) and plain.endswith("wins by 3.")
