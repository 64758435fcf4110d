"""A scene's procedure, point by point."""

import json
from dataclasses import replace
from random import Random

import pytest

from pyrules import Character, HighRoll, RulesError, Scene, Tales, from_link, recap
from pyrules.cli import main
from pyrules.scene.joining import Newcomer, arrivals
from pyrules.scene.stored_form import read, write
from tests.rules.page.test_requests import ask
from tests.rules.scene.random_scenes import CAST, ambush, characters


class Loaded(Random):
    """Dice that fall as they are told."""

    def __init__(self, faces):
        super().__init__()
        self.faces = iter(faces.replace(" ", ""))

    def randint(self, low, high):
        return int(next(self.faces))


def small(party, foes, game=HighRoll()):  # noqa: B008
    return Scene(game, characters(party, game), characters(foes, game))


def told(scene):
    return list(scene.lines.values())


def with_saved(scene, character, source):
    """The party gains someone who follows the saved character with that id."""
    joined = arrivals(scene.state, [Newcomer(character, "party", source)])
    return Scene.from_log(scene.log.then(*joined))


def on_the_page(scene, op, saved=(), covered=False, **args):
    asked = {"id": "a", "stored": write(scene), "saved": list(saved), "covered": covered}
    return ask(op, {"scene": asked, **args})["value"]


@pytest.mark.parametrize(
    ("face", "covered", "lucky"), [("1", False, "actor"), ("2", False, None), ("1", True, None)]
)
def test_a_line_marks_the_die_that_overruled_the_totals(face, covered, lucky):
    scene = small("Mira: Sword +9, damage 1", "Rat: Bite +0", Tales()).own_dice("Mira")
    scene = scene.play_round().enter(face, Random(1))
    assert (
        on_the_page(scene, "round_lines", covered=covered, number=1)["lines"][0]["lucky"] == lucky
    )


def test_everyone_attacks_spread_evenly_the_party_first():
    start = ambush()
    pairs = [("Mira", "Goblin 1"), ("Odo", "Goblin 2"), ("Goblin 1", "Mira"), ("Goblin 2", "Odo")]
    assert list(start.targets.items()) == [*pairs, ("Goblin 3", "Mira")]
    scene = start.set_full_health("Goblin 1", 99).set_full_health("Goblin 2", 99)
    played = scene.play_round(Random(1))
    labels = [attack.roll.labels for attack in played.attacks]
    assert [(it.actor, it.opponent) for it in labels] == list(start.targets.items())
    assert (played.undo(), played.round, scene.attacks) == (scene, 1, ())
    assert played == scene.play_round(Random(1))


def test_default_skills():
    scene = small("Odo: Healing 5 (damage 2d), Staff 2\nNun: First Aid 4", "A: Def. 1, Bite 3")
    scene = scene.join(characters("B: Dodge/Parry 1, Sneak 2, Axe 3 (damage 1)"), "foes")
    board = on_the_page(scene, "board")
    used = [(row["attack"], row["defense"]) for row in board["party"] + board["foes"]]
    assert used == [("Staff", "Staff"), ("", ""), ("Bite", "Def."), ("Axe", "Dodge/Parry")]
    assert board["party"][1]["using"] == "Unskilled 0d"


def test_one_whose_target_is_down_turns_to_the_least_attacked_and_undo_forgets_that():
    scene = small("Hero x3: Axe 1, damage 1", "Rat x4: Bite 1, health 1").attack("Hero 2", "Rat 1")
    for rat in scene.foes:
        scene = scene.wait(rat)
    scene = scene.attack("Hero 3", "Rat 2")
    played = scene.play_round(Loaded("51 15 15"))
    assert [it.roll.labels.opponent for it in played.attacks] == ["Rat 1", "Rat 3", "Rat 2"]
    assert list(played.targets.values())[:3] == ["Rat 4", "Rat 3", "Rat 2"]
    assert played.undo().targets == scene.targets


def test_it_ends_at_once_and_says_so():
    scene = small("Hero x2: Axe 1, damage 1", "Rat: Bite 1, health 1").play_round(Loaded("51"))
    assert (scene.winner, len(scene.attacks)) == ("party", 1)
    with pytest.raises(RulesError, match="This scene is over"):
        scene.play_round()
    assert on_the_page(scene, "board")["ending"] == "The party wins, after 1 round"
    assert scene.adjust("Rat", "+1").winner is None
    assert (dead := scene.adjust(scene.party, -10)).is_over and not dead.winner


def test_healing_raises_the_fallen_who_then_take_their_turn():
    scene = small("Odo: Healing 1\nBo: Axe 1, health 3", "Rat: Bite 1").wait("Rat")
    scene = scene.adjust("Bo", "-9").heal("Odo", "Bo", "1d").play_round(Loaded("525 15"))
    healed = "Odo heals Bo: 3 health, now 3, and stands again"
    assert told(scene) == ["Bo loses 9 health, and down", healed, "Bo misses Rat", "Rat waits"]
    assert told(scene.play_round(Loaded("25 15")))[4] == "Odo fails to heal Bo"


def test_a_check_hurts_nobody():
    scene = ambush().check("mira", "BOW", "1d", faces="521", their_faces="3")
    scene = scene.check("Odo", "", ("Goblin 1", "melee"), faces="4", their_faces="421")
    assert told(scene) == [
        "Mira tries Bow against 1d: succeeds by 2",
        "Odo tries unskilled against Goblin 1's Melee: fails by 1",
    ]
    assert scene.health == ambush().health


def test_bonuses_run_out():
    scene = small("Bo: Axe 2, Dodge 2, hp 99", "Rat: Bite 1, hp 99").add_bonus("Bo", "+1")
    scene = scene.add_bonus("Bo", 2, "both", 2, "Bless").add_bonus("Bo", "−3", "defense", None)
    assert on_the_page(scene, "board")["party"][0]["bonuses"] == [
        "+1d attack, next roll",
        "Bless +2d attack and defense, 2 rounds",
        "−3d defense",
    ]
    for seed in range(3):
        scene = scene.play_round(Random(seed))
    rolls = [it.roll for it in scene.remove_bonus("Bo", 0).play_round(Random(1)).attacks]
    assert [it.actor.level for it in rolls[::2]] == [5, 4, 2, 2]
    assert [it.opponent.level for it in rolls[1::2]] == [1, 1, 0, 2]


def test_a_round_pauses_for_real_dice_survives_being_stored_and_is_one_step():
    start = small("Bo: Axe 2, Dodge 1", "Rat: Bite 1", HighRoll(ties="reroll")).own_dice("Bo")
    scene, asked = start.play_round(), []
    for faces, thrown in (("53", "2"), ("4", ""), ("3", "3"), (None, "512")):
        scene = read(json.loads(json.dumps(write(scene))))
        asked.append(on_the_page(scene, "board")["due"]["prompt"])
        with pytest.raises(RulesError, match="7 is not a face"):
            scene.enter([7])
        scene = scene.enter(faces, Loaded(thrown))
    assert asked == [
        "Bo attacks Rat with Axe 2d",
        "Bo hits Rat. Damage: 1d",
        "Bo defends against Rat with Dodge 1d",
        "A tie, so throw again. Bo defends against Rat with Dodge 1d",
    ]
    ours, theirs = scene.attacks
    assert (ours.roll.by_hand, ours.thrown.by_hand, theirs.roll.rerolls) == (("actor",), True, 1)
    assert (dict(scene.health), scene.due, scene.undo()) == ({"Bo": 8, "Rat": 6}, None, start)


def test_dice_thrown_at_someone_who_then_falls_are_not_used_on_another():
    scene = small("Bo: Axe 1", "Rat x2: Bite 1").own_dice("Bo").play_round().enter("5", Loaded("1"))
    assert scene.due.part == "damage"
    scene = scene.adjust("Rat 1", -10)
    assert (scene.due.part, scene.enter("5", Loaded("1")).due.part) == ("attack", "damage")


def test_taking_back_an_earlier_hit_adds_health_up_again_in_the_scene_and_in_history():
    scene = small("Hero x2: Axe 1", "Rat: Bite 1, health 6").play_round(Loaded("514 513"))
    assert told(scene)[1].endswith("3 damage, and down")
    first = next(iter(scene.lines))
    after = scene.take_back(first)
    assert (after.health["Rat"], after.winner, after.undo()) == (3, None, scene)
    assert told(after) == ["Hero 2 hits Rat by 4: 3 damage, 3 left"]
    changed = on_the_page(scene, "change_scene", command={"do": "take_back", "line": first})
    assert [it["record"]["verdict"] for it in changed["kept"]] == told(after)
    undone = on_the_page(scene, "change_scene", command={"do": "undo"})
    assert set(undone["dropped"]) == {*changed["dropped"], changed["kept"][0]["id"]}


def test_a_new_order_replaces_the_old_and_touches_nothing_else():
    scene = ambush().attack("Mira", "Goblin 2", "Bow").attack("Mira", "Goblin 3")
    mine = [it.roll.labels for it in scene.play_round(Random(1)).attacks]
    assert [(it.opponent, it.actor_skill) for it in mine if it.actor == "Mira"] == [
        ("Goblin 3", "Bow")
    ]
    assert {it.opponent_skill for it in mine if it.opponent == "Mira"} == {"Defense"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda it: it.attack("Mira", "Odo"), "cannot be attacked"),
        (lambda it: it.heal("Odo", "Goblin 1", 2), "cannot be healed"),
        (lambda it: it.attack("Mira", skill="Axe"), "Use Melee, Bow, Defense"),
        (lambda it: it.set_full_health("Mira", "150"), "from 1 to 100"),
        (lambda it: it.adjust("Mira", "4"), "neither hurts nor heals"),
        (lambda it: it.add_bonus("Mira", 99), "too many dice"),
        (lambda it: it.reorder(["Mira"]), "every name once"),
        (lambda it: it.under(Tales()), "another game"),
        (lambda it: it.undo(), "nothing to undo"),
        (lambda it: it.enter("3"), "No real dice are due"),
        (lambda it: it.join(characters("Imp x36: Bite 1"), "foes"), "up to 40"),
        (lambda it: it.join(characters("Imp: Bite 1", Tales()), "foes"), "no skills for High Roll"),
        (lambda it: it.next_scene().play_round(), "Add a foe"),
        (lambda it: Scene(it.game, [Character("Bo")], [Character("BO")]), "is there twice"),
    ],
)
def test_what_is_refused(change, message):
    with pytest.raises(RulesError, match=message):
        change(ambush())


def test_full_health_can_be_lowered_and_keeps_the_wounds():
    scene = ambush().set_full_health("Mira", 41).adjust("Mira", "−4").set_full_health("Mira", "14")
    assert scene.health["Mira"] == 10


def test_latecomers_get_names_of_their_own_and_a_place_with_their_side():
    scene = ambush().play_round(Random(3)).join(characters("Goblin x2: Melee 3"), "foes")
    scene = scene.join(characters("Mira: Axe 3"), "party")
    assert scene.turns == ("Mira", "Odo", "Mira 2", *(f"Goblin {at}" for at in range(1, 6)))


def test_a_reinforcement_is_like_its_model_and_unhurt():
    scene = ambush().set_full_health("Goblin 2", 9).adjust("Goblin 2", -4).reinforce("Goblin 2")
    assert (scene.foes[-1], scene.health["Goblin 4"]) == ("Goblin 4", 9)
    assert on_the_page(scene, "board")["foes"][-1]["likeness"] == "Goblin"


def test_real_dice_can_be_taken_back_one_throw_at_a_time():
    start = small("Bo: Axe 2", "Rat: Bite 1").own_dice("Bo").play_round()
    hit = start.enter("5 3", Loaded("2"))
    dealt = hit.enter("4")
    assert [it.due.part for it in (start, hit, dealt)] == ["attack", "damage", "defense"]
    assert dealt.retake().due == hit.due and dealt.retake().health == start.health
    assert dealt.retake().retake().due == start.due
    ended = dealt.enter("5 3", Loaded("2"))
    assert not ended.due and on_the_page(ended, "board")["canRetake"]
    assert ended.retake().due == dealt.due
    with pytest.raises(RulesError, match="No real dice were just entered"):
        dealt.adjust("Rat", 1).retake()


def test_the_next_scene_keeps_the_party_alone():
    scene = ambush().adjust("Mira", -5).own_dice("Mira").add_bonus("Odo", 1, lasts=None)
    assert dict(scene.next_scene().health) == {"Mira": 7, "Odo": 8}
    rested = scene.next_scene(rested=True).join(characters("Rat: Bite 1"), "foes")
    assert (rested.health["Mira"], rested.play_round().due) == (12, ("Mira", "attack", "4d"))


def test_a_scene_follows_its_saved_characters_and_keeps_a_renamed_skill():
    mira, *_, goblin = characters(CAST)
    scene = with_saved(Scene(HighRoll(), foes=[goblin]), mira, "m")
    scene = scene.attack("Mira", skill="Bow")
    skills = [it._replace(name="Longbow") if it.name == "Bow" else it for it in mira.skills]
    edited = {"m": replace(mira, name="Goblin 3", skills=skills, health=20)}
    played = scene.following(edited).play_round(Random(1))
    labels = played.attacks[0].roll.labels
    assert (labels.actor, labels.actor_skill, played.undo()) == ("Goblin 4", "Longbow", scene)
    assert scene.following(edited).health["Goblin 4"] == 20


def test_a_round_is_shared_whole_after_a_rename_and_in_messages_that_fit():
    scene = small("Bo: Axe 1", "Rat: Bite 1").own_dice("Bo").play_round().enter("1", Loaded("2"))
    scene = scene.rename("Cave").enter("5", Loaded("1"))
    shared = on_the_page(scene, "round_messages", number=1, address="https://a.example/#")
    assert shared["text"] == [f"{from_link(shared['link'])}\nhttps://a.example/#{shared['link']}"]
    assert shared["text"][0].startswith("Cave, round 1\n")

    crowd = small(f"{'🐉' * 60} x20: Axe 1", f"*{'y' * 90} x20: Axe 1").play_round(Random(1))
    shared = on_the_page(crowd, "round_messages", number=1, address="")
    assert "\n".join(shared["text"]).splitlines()[1:] == told(crowd)
    for form in ("text", "markdown", "bbcode"):
        assert (
            max(len(it.encode("utf-16-le")) for it in shared[form])
            <= 4000
            < 1000 * len(shared[form])
        )


def test_the_recap():
    scene = small("B|o: Axe 1\nOdo: Healing 1", "Rat: Bite 1, health 6").rename("The *cellar*")
    scene = (
        scene.heal("Odo", "B|o", 1).play_round(Loaded("514 12 413")).play_round(Loaded("12 512 12"))
    )
    assert recap(scene.play_round(Loaded("215"))).to_markdown().splitlines() == [
        *("## The \\*cellar\\*", "", "The party wins, after 3 rounds. Played in High Roll.", ""),
        "| Name | Team | Health | Hits | Dealt | Taken | Healed |",
        "| --: | --: | --: | --: | --: | --: | --: |",
        "| B\\|o | Party | 9 of 10 | 2 of 3 | 6 | 3 | 0 |",
        "| Odo | Party | 10 of 10 | 0 of 0 | 0 | 0 | 2 |",
        "| Rat | Foes | 0 of 6 | 1 of 2 | 3 | 6 | 0 |",
        *("", "### Who fell", "", "- Rat, in round 3, to B\\|o", "", "### Best rolls", ""),
        "- Round 1: B\\|o hits Rat by 4: 4 damage, 2 left",
        "- Round 1: Rat hits B\\|o by 3: 3 damage, 7 left",
        "- Round 3: B\\|o hits Rat by 1: 5 damage, and down",
    ]


def test_the_command_plays_a_cast_file_to_its_end(tmp_path, capsys):
    (file := tmp_path / "cast.txt").write_text(CAST.replace("\n", "\r\n"), "utf-8-sig")
    scene, rng = ambush(), Random(7)
    while not scene.winner:
        scene = scene.play_round(rng)
    assert main(["scene", "high-roll", str(file), "--seed", "7", "--name", "Ambush"]) == 0
    assert capsys.readouterr().out == recap(scene).to_markdown()
    assert main(["scene", "high-roll", str(file), "--party", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["party"] == ["Mira"]
    assert main(["scene", "high-roll", str(tmp_path / "none")]) == 2
    assert "cannot be read. No such file" in capsys.readouterr().err


def test_a_health_that_is_edited_during_a_scene_counts_from_the_next():
    mira, *_, goblin = characters(CAST)
    scene = with_saved(Scene(HighRoll(), foes=[goblin]), mira, "m")
    edited = {"m": replace(mira, name="Mirabel", health=20)}
    played = scene.wait("Mira").wait("Goblin 3").play_round().following(edited)
    assert played.health["Mirabel"] == 12
    assert played.next_scene().following(edited).health["Mirabel"] == 20


def test_a_hit_that_waits_for_its_damage_outlasts_all_that_does_not_bear_on_it():
    (bo,) = characters("Bo: Axe 1, Dodge 1, Bow 2")
    scene = with_saved(Scene(HighRoll(), foes=characters("Rat: Bite 1")), bo, "b")
    hit = scene.own_dice("Bo").play_round().enter("5", Loaded("1"))
    kept = [
        hit.set_full_health("Bo", 20),
        hit.add_bonus("Bo", 1, "defense"),
        hit.add_bonus("Rat", 1, "defense"),
        hit.defend_with("Bo", "Bow"),
        hit.attack("Bo", "Rat", "Axe"),
        hit.following({"b": replace(bo, name="Beau")}),
    ]
    assert {it.due.part for it in kept} == {"damage"}
    assert {hit.add_bonus("Bo", 1).due.part, hit.attack("Bo", "Rat", "Bow").due.part} == {"attack"}


def test_a_cover_keeps_a_foes_level_out_of_the_call_for_their_dice():
    scene = small("Bo: Axe 1", "Ogre: Club 17").own_dice("Bo").own_dice("Ogre").play_round()
    asked = [on_the_page(it, "board", covered=True)["due"] for it in (scene, scene.enter("3"))]
    assert [it["prompt"] for it in asked] == [
        "Bo attacks Ogre with Axe 1d",
        "Ogre defends against Bo",
    ]
    assert [it["dice"] for it in asked] == ["1d", ""]


def covered_refusal(scene, op, **args):
    asked = {"id": "a", "stored": write(scene), "saved": [], "covered": True}
    return ask(op, {"scene": asked, **args})["error"]["message"]


def test_a_cover_keeps_a_foes_damage_and_count_of_dice_out_of_every_answer():
    scene = small("Bo: Axe 1", "Ogre: Club 2 (damage 3d8+7)").wait("Bo").own_dice("Bo")
    scene = scene.own_dice("Ogre").play_round()
    too_few = covered_refusal(scene, "change_scene", command={"do": "enter", "faces": "5"})
    assert too_few == "Those faces do not fit Ogre's dice."
    due = on_the_page(scene.enter("5 4").enter("1"), "board", covered=True)["due"]
    assert due["prompt"] == "Ogre hits Bo. Damage: their dice"
    assert (due["dice"], due["firstDie"]) == ("", 0)
    assert "covered" in covered_refusal(scene, "forecast")
    assert "covered" in covered_refusal(scene, "duel_link", who="Ogre")


def covered_lines(scene):
    lines = on_the_page(scene, "board", covered=True)["latest"]["lines"]
    shared = on_the_page(scene, "round_messages", covered=True, number=scene.round, address="")
    assert shared["text"][0].splitlines()[1:] == [line["text"] for line in lines]
    return [(line["text"], line["brief"], line["figure"]) for line in lines]


def test_healing_a_covered_foe_does_not_tell_their_full_health():
    scene = small("Bo: Axe 1, health 9", "Ogre: Club 2, health 88")
    scene = scene.adjust("Ogre", 5).adjust(["Ogre", "Bo"], -999).adjust(["Ogre", "Bo"], 999)
    assert [(text, figure) for text, _, figure in covered_lines(scene)] == [
        ("Ogre gains 5 health", "+5"),
        ("Ogre loses 999 health, and down", "−999 down"),
        ("Bo loses 999 health, and down", "−999 down"),
        ("Ogre gains 999 health, and stands again", "+999"),
        ("Bo gains 9 health, now 9, and stands again", "+9"),
    ]


def test_a_check_does_not_name_a_covered_foes_skill():
    scene = small("Bo: Axe 1", "Ogre: Club 1")
    scene = scene.check("Ogre", "Club", ("Bo", "Axe"), faces="5", their_faces="2")
    scene = scene.check("Bo", "Axe", ("Ogre", "Club"), faces="5", their_faces="2")
    assert covered_lines(scene) == [
        ("Ogre tries a skill against Bo's Axe: succeeds by 3", "Ogre tries a skill", "yes"),
        ("Bo tries Axe against Ogre's skill: succeeds by 3", "Bo tries Axe", "yes"),
    ]


def test_a_covered_recap_does_not_count_up_a_fallen_foes_health():
    scene = small("Bo: Axe 1, damage 20", "Ogre: Club 1, health 13").play_round(Loaded("52"))
    rows = on_the_page(scene, "recap", covered=True)["rows"]
    assert [row[4:] for row in rows] == [["20", "0", "0"], ["0", "?", "?"]]
    assert on_the_page(scene, "recap")["rows"][0][4] == "13"


def test_a_refused_bonus_does_not_quote_a_covered_foes_level():
    scene = small("Bo: Axe 17", "Ogre: Club 17")

    def refused(who):
        command = {"do": "add_bonus", "who": who, "amount": "+99"}
        return covered_refusal(scene, "change_scene", command=command)

    assert refused("Ogre").startswith("Ogre cannot take that bonus.")
    assert "116d" in refused("Bo")


def test_nobody_changes_team_under_a_cover_even_by_undo_or_redo():
    scene = small("Bo: Axe 1\nSpy: Knife 4", "Ogre: Club 2")
    for start, command in [
        (scene, {"do": "change_side", "who": "Ogre", "side": "party"}),
        (scene, {"do": "change_side", "who": "Spy", "side": "foes"}),
        (scene.change_side("Spy", "foes"), {"do": "undo"}),
        (scene.change_side("Ogre", "party").undo(), {"do": "redo"}),
    ]:
        assert "Uncover them first" in covered_refusal(start, "change_scene", command=command)
        assert on_the_page(start, "change_scene", command=command)["stored"] != write(start)


def test_the_cover_is_told_of_a_foe_who_has_left_and_not_of_one_who_joined_the_party():
    scene = small("Bo: Axe 1", "Ogre: Club 2\nImp: Claw 1\nRat: Bite 1")
    scene = scene.leave("Imp").change_side("Rat", "party").change_side("Bo", "foes")
    teams = ask("scene_teams", {"stored": write(scene)})["value"]
    assert teams["foeNames"] == ["Bo", "Imp", "Ogre"]


def test_a_scene_follows_a_merge_by_id_and_never_a_mere_namesake():
    mira, stranger = characters("Mira: Melee 4\nOdo: Staff 2")
    scene = with_saved(small("A: Hit 1", "B: Hit 1"), mira, "gone").join([stranger], "party")
    sword = [{"name": "Sword", "game": "high-roll", "value": "6d"}]
    kept = [{"id": name, "name": name, "skills": sword} for name in ("Mira", "Odo")]
    party = on_the_page(scene, "board", kept)["party"]
    assert [it["attack"] for it in party] == ["Hit", "Melee", "Staff"]
    kept[0]["mergedFrom"] = ["gone"]
    party = on_the_page(scene, "board", kept)["party"]
    assert [it["attack"] for it in party] == ["Hit", "Sword", "Staff"]


def test_the_page_gives_each_order_that_needs_no_target():
    orders = on_the_page(ambush(), "board")["orders"]
    assert [order["label"] for order in orders if order["needsTarget"]] == ["Attack", "Heal"]
    command = {"do": "order", "who": "Odo", "action": "wait"}
    changed = on_the_page(ambush(), "change_scene", command=command)
    assert changed["stored"] == write(ambush().wait("Odo"))


@pytest.mark.parametrize(
    ("command", "field"),
    [
        ({"do": "next_scene"}, "do"),
        ({"do": "__init__"}, "do"),
        ({"do": "order", "who": "Odo", "action": "heal"}, "action"),
    ],
)
def test_the_page_can_give_only_the_listed_commands(command, field):
    asked = {"id": "a", "stored": write(ambush()), "saved": [], "covered": False}
    assert ask("change_scene", {"scene": asked, "command": command})["error"]["field"] == field


def test_a_stored_order_that_is_unknown_is_refused():
    stored = write(ambush().wait("Odo"))
    stored["log"][0][0]["to"]["order"]["action"] = "dance"
    with pytest.raises(RulesError, match="action: 'dance' is not an option"):
        read(stored)
