import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, strategies as st

from pyrules import (
    Attack,
    Cast,
    Character,
    CompareView,
    Contest,
    Fighter,
    FightView,
    Force,
    HighRoll,
    Labels,
    LinkError,
    OddsView,
    Round,
    RulesError,
    Scene,
    Skill,
    Tales,
    chat,
    from_link,
    group_odds,
    group_roll,
    to_link,
)
from pyrules.cli import main
from pyrules.games.die_change import Chosen, change_die
from pyrules.games.forces import as_typed
from pyrules.games.lone_throw import throw_alone
from pyrules.records.link_spelling.envelope import with_check
from pyrules.registry import MECHANICS
from pyrules.text.forces import in_a_sentence
from tests.rules.page.test_requests import ask

TALES, HIGH_ROLL = Tales(), HighRoll()
MIRA = Labels("Mira")

names = st.text(st.sampled_from('aB ,，:"+-1é🐉@.'), min_size=1, max_size=8).filter(str.strip)


def games_of(mechanic):
    options = {
        option.name: st.sampled_from([choice.value for choice in option.choices])
        for option in mechanic.OPTIONS
    }
    return st.builds(mechanic, **options)


@st.composite
def sides_in(draw, game):
    if game.scale.is_pool:
        own = f"{draw(st.integers(0, 3))}d{draw(st.sampled_from(['', '+1', '+4', '-1']))}"
        values = st.sampled_from([1, "+1d", "2d", "-1d"])
    else:
        own = draw(st.integers(0, 9))
        values = st.sampled_from(["weak", "-weak", "none", 1, "+2", -1])
    unique = st.lists(names, max_size=3, unique_by=lambda name: "".join(name.split()).casefold())
    forces = [Force(name, draw(values)) for name in draw(unique)]
    amounts = [game.side(50, forces=[force]).level - 50 for force in forces]
    assume(game.side(own).level + sum(amounts) >= 0)
    return game.side(own, forces=forces)


@st.composite
def rolls_of(draw, *mechanics):
    game = draw(st.one_of(*map(games_of, mechanics)))
    sides = draw(sides_in(game)), draw(sides_in(game))
    return game.roll(*sides, Random(draw(st.integers(0, 9999))), labels=MIRA)


def thrown(game, *contest):
    """A roll with these faces, as if the app had thrown them."""
    return replace(game.resolve(*contest, labels=MIRA), by_hand=())


@pytest.mark.parametrize(
    ("game", "typed", "total", "forces"),
    [
        (TALES, "strong, Rain: Weak, High ground +2", "+14", ["Rain weak", "High ground +2"]),
        (TALES, "d6+9，Fog −weak,Mud-1,", "+5", ["Fog -weak", "Mud -1"]),
        (TALES, '0, "Cold, wet": 2, Half-light +1', "+3", ["Cold, wet +2", "Half-light +1"]),
        (HIGH_ROLL, "4d+1, Rope +1d, Old  wound: -2d6", "3d+1", ["Rope +1d", "Old wound -2d"]),
        (HIGH_ROLL, "Sword, long (4d)", "4d", []),
        (HIGH_ROLL, "4d,", "4d", []),
    ],
)
def test_a_side_is_typed_with_its_forces(game, typed, total, forces):
    side = game.side(typed)
    assert (side.text, [f"{force.name} {force.value}" for force in side.forces]) == (total, forces)


@pytest.mark.parametrize(
    ("game", "typed", "said"),
    [
        (TALES, "1, " + ", ".join(f"{name} +1" for name in "abcdefghi"), "up to 8 named forces"),
        (TALES, f"1, {'a' * 41} +1", "has 41 characters. Shorten it to 40"),
        (TALES, "weak, Fog: -strong", "comes to -6"),
        (TALES, "999, Luck +1", "comes to +1000"),
        (TALES, "1, Rain +1, rain +2", "names two forces"),
        (TALES, "1, Rain", "is not a named force"),
        (TALES, "1, : weak", "Name the force"),
        (TALES, "1, Rain: wet", "is no value for “Rain”"),
        (TALES, "1,000", "is not a whole number or a rank"),
        (HIGH_ROLL, "1d, Wound -2d", "comes to -1d"),
        (HIGH_ROLL, "4d, Rope +1", "like +1d"),
        (HIGH_ROLL, "4d, Rope +1d8", "d6s"),
    ],
)
def test_a_bad_force_is_refused_with_its_cause(game, typed, said):
    with pytest.raises(RulesError) as refused:
        game.odds(typed, 1)
    assert said in refused.value.sentence
    assert refused.value.field == "actor"


@pytest.mark.parametrize("forces", [None, "Rain", [1], [Force(1, 1)], [Force("Rain", 1.5)]])
def test_forces_of_the_wrong_type_are_refused(forces):
    with pytest.raises(RulesError):
        TALES.side(1, forces=forces)


def test_other_mechanics_refuse_named_forces():
    others = [mechanic for mechanic in MECHANICS if mechanic not in (HighRoll, Tales)]
    assert others
    for mechanic in others:
        with pytest.raises(RulesError, match=r"named force, which .* does not have"):
            mechanic().side("3, Rope +1d")


def test_ranks_follow_a_change_of_die():
    side = Chosen("strong, Rain: weak, High ground +2", TALES)
    carried = change_die(Tales(10), side, Chosen("weak", TALES)).actor
    assert (carried.text, carried.after.text) == ("strong, Rain: weak, High ground: +2", "+22")
    assert Tales(10).side(TALES.side("2, Rain: weak")).text == "+7"


def test_names_share_the_odds_of_their_total():
    assert HIGH_ROLL.odds("3d, Rope +1d", "3d") is HIGH_ROLL.odds("4d", "4d, Wound -1d")


@given(rolls_of(HighRoll, Tales))
def test_forces_come_back_from_text_and_from_links(roll):
    game = roll.game
    assert game.side(as_typed(game.scale, roll.actor)) == roll.actor
    lone = throw_alone(game, roll.actor, Random(1))
    view = OddsView(Contest(game, roll.actor, roll.opponent))
    for item in (roll, Attack(roll, "margin"), lone, view):
        assert from_link(to_link(item)) == item
    assert from_link(to_link(roll)).explanation == roll.explanation
    assert to_link(roll).startswith("r3") == bool(roll.actor.forces or roll.opponent.forces)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("r2.t.6as.3.1.3.2.t.-.apweak-nRain", "newer"),
        ("r3.t.6as.3.1.3.2.t.-.zpweak-nRain", "newer"),
        ("r3.t.6as.3.1.3.2.t.-", "damaged"),
        ("r3.t.6as.3.1.3.2.t.-.ap02-nRain", "damaged"),
        ("r3.t.6as.3.1.3.2.t.-.op1-nMud.ap1-nRain", "damaged"),
        ("j2.t.6as.3.3.-.op1-nMud", "damaged"),
        ("r3.t.6as.3.1.3.2.t.-.ap4-nRain", "limit"),
    ],
)
def test_a_link_with_unfit_forces_does_not_open(body, reason):
    with pytest.raises(LinkError) as refused:
        from_link(with_check(body))
    assert refused.value.reason == reason


def test_what_has_no_room_for_forces_takes_the_total():
    def links(side):
        game, fighter = HIGH_ROLL, Fighter(side, side, 5)
        contest = Contest(game, side, side)
        cast = [Character(name, (Skill("Melee", game.key, side),), 5) for name in ("Al", "Bo")]
        scene = Scene(game, cast[:1], cast[1:]).play_round(Random(1))
        items = [
            group_roll(game, [side, side], side, Random(1)),
            Round([Attack(game.roll(side, side, Random(1)), "margin", round=1)]),
            FightView(game, fighter, fighter),
            CompareView(contest, contest),
            Cast(tuple(cast)),
        ]
        return [*map(to_link, items), group_odds(game, [side], side).all, scene.lines]

    assert links("3d, Rope +1d") == links("4d")


@given(rolls_of(Tales))
def test_in_tales_a_difference_is_the_same_faces_without_that_force(roll):
    expected = []
    for role in ("actor", "opponent"):
        for force in getattr(roll, role).forces:
            levels = {"actor": roll.actor.level, "opponent": roll.opponent.level}
            levels[role] -= force.amount
            if levels[role] >= 0:
                again = roll.game.resolve(*levels.values(), roll.actor_faces, roll.opponent_faces)
                if again.winner != roll.winner:
                    expected.append((role, force, again.winner))
    assert list(roll.differences) == expected


@given(rolls_of(HighRoll))
def test_in_high_roll_a_difference_is_the_same_throw_without_those_dice(roll):
    expected = []
    for role in ("actor", "opponent"):
        side = getattr(roll, role)
        owners = [force for force in side.forces for _ in range(force.amount)]
        if len(owners) > side.level:
            continue
        owners = [None] * (side.level - len(owners)) + owners
        for force in dict.fromkeys(filter(None, owners)):
            sides = {"actor": roll.actor, "opponent": roll.opponent}
            faces = {"actor": roll.actor_faces, "opponent": roll.opponent_faces}
            kept = [face for face, its in zip(faces[role], owners, strict=False) if its != force]
            sides[role] = f"{len(kept)}d{side.modifier:+}"
            faces[role] = [*kept, *faces[role][side.level :]]
            if kept and not roll.game.due(role, sides[role], faces[role]).dice:
                again = roll.game.resolve(*sides.values(), *faces.values())
                if again.winner != roll.winner:
                    expected.append((role, force, again.winner))
    assert list(roll.differences) == expected


@pytest.mark.parametrize(
    ("contest", "said"),
    [
        ((TALES, "6", "6, Rain: weak", "4", "3"), "Without the rain, Mira would have won."),
        ((TALES, "6", "6, Rain: weak", "1", "3"), ""),
        ((TALES, "6", "6, Rain: weak", "3", "3"), "Without the rain, it would have been a tie."),
        ((Tales(ties="opponent"), "6", "6, Rain: weak", "3", "3"), ""),
        (
            (TALES, "0, Rope +2, Gandalf +2", "3", "3", "3"),
            "Without either the rope or Gandalf, the opponent would have won.",
        ),
        (
            (TALES, "0, Rope +2, Map +2, Torch +2", "5", "3", "3"),
            "Without any one of the rope, the map or the torch, the opponent would have won.",
        ),
        (
            (TALES, "0, Fog +2", "0, Fog +2", "3", "3"),
            "Without the fog on the opponent's side, Mira would have won. "
            "Without the fog on Mira's side, the opponent would have won.",
        ),
        (
            (TALES, "0, Fog +2, Mud +2", "0, Fog +1, Mud +2", "3", "3"),
            "Without either the fog or the mud on Mira's side, the opponent would have won.",
        ),
        (
            (HIGH_ROLL, "2d, Rope +1d", "2d", "215", "43"),
            "Without the rope, the opponent would have won.",
        ),
        ((HIGH_ROLL, "2d, Rope +1d", "2d", "521", "43"), ""),
        ((HIGH_ROLL, "1d, Rope +1d", "3d", "662", "663"), ""),
        (
            (HIGH_ROLL, "1d, Rope +1d", "2d", "662", "65"),
            "Without the rope, the opponent would have won.",
        ),
        ((HIGH_ROLL, "1d, Rope +1d", "2d", "65", "64"), ""),  # A bonus die would be due.
        ((HIGH_ROLL, "0d, Rope +1d", "1d", "4", "3"), ""),
        ((HIGH_ROLL, "2d, Wound -1d", "1d", "2", "3"), ""),
    ],
)
def test_what_is_said_of_a_difference(contest, said):
    roll = thrown(*contest)
    assert roll.difference == said
    assert roll.explanation.endswith(said)


def test_dice_entered_by_hand_have_no_names():
    assert HIGH_ROLL.resolve("2d, Rope +1d", "2d", "215", "43").differences == ()


def test_a_name_is_worded_only_where_that_is_sure():
    for name in ("Rain", "rain", "The rain", "the rain"):
        assert in_a_sentence(name) == "the rain"
    assert in_a_sentence("Her rope") == "her rope"
    for name in ("Mira's rope", "Heavy Rain", "Gandalf", "Tired", "On ice", "RAIN", "雨"):
        assert in_a_sentence(name) == name


def test_a_chat_line_has_names_and_forces():
    line = chat.read("tales Mira: strong, Ward against evil +2 v average, Rain: weak # climb")
    assert line.labels == Labels("Mira", note="climb")
    assert line.contest == Contest(TALES, "9, Ward against evil +2", "6, Rain: weak")
    assert chat.read("Mira, the Bold: 4d v 3d").labels.actor == "Mira, the Bold"


def test_a_name_stays_text_in_every_markup():
    side = TALES.side(6, forces=[Force("@everyone *[b]", "weak")])
    for item in (thrown(TALES, side, 6, "3", "4"), throw_alone(TALES, side)):
        for write in (chat.text, chat.markdown, chat.bbcode):
            assert "including @\u200beveryone" in write(item)
            assert "@everyone" not in write(item)
        assert "*[b" not in chat.markdown(item) + chat.bbcode(item)


def test_the_command_line_and_history_name_forces(capsys):
    link = to_link(thrown(TALES, "6", "6, =Rain\x1b: weak", "4", "3"))
    assert main(["link", link]) == 0
    printed = capsys.readouterr().out
    assert "including =Rain\\x1b +3" in printed
    assert "\x1b" not in printed
    assert main(["link", link, "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["opponent_forces"] == [{"name": "=Rain\x1b", "value": "weak", "amount": 3}]
    assert data["differences"] == [{"role": "opponent", "name": "=Rain\x1b", "winner": "actor"}]
    assert "actor_forces" not in data
    csv = ask("history_csv", {"rolls": [{"link": link, "time": "t"}], "header": False})["value"]
    assert csv.rstrip().endswith(",,'=Rain\x1b +3")


def test_the_page_rolls_with_forces():
    opponent = 'average, "Cold, wet": weak'
    contest = {"game": {"key": "tales", "options": {}}, "actor": "6", "opponent": opponent}
    faces = {"actor": "4", "opponent": "3"}
    roll = ask("roll", {"contest": contest, "labels": {}, "faces": faces})["value"]
    force = {"name": "Cold, wet", "value": "weak", "amount": 3, "text": "+3"}
    assert roll["contest"]["opponent"]["forces"] == [force]
    assert roll["differences"] == [{"role": "opponent", "place": 0}]


@pytest.mark.parametrize("joining", [", ", "; ", ";", ": ", " / ", " & ", " and ", " with ", " - "])
@pytest.mark.parametrize("force", ["Rain (weak)", "Rain: weak (2)"])
def test_a_side_is_never_dropped_as_part_of_a_name(joining, force):
    with pytest.raises(RulesError, match="Rain"):
        TALES.side(f"strong{joining}{force}")


@pytest.mark.parametrize("name", ["Strong arm", "Weak-willed", "Sword, long", "Hide and seek"])
def test_a_skills_name_may_come_before_a_side_in_brackets(name):
    assert TALES.side(f"{name} (average)") == TALES.side("average")


@pytest.mark.parametrize("name", ["stronk, Rain", "Stronk, the rain", "strong; Rain", "9x，Rain"])
def test_chat_refuses_a_name_that_may_be_a_side_and_a_force(name):
    for line in (f"{name}: weak v average", f"average v {name}: weak", f"Mira: {name}: weak v 6"):
        with pytest.raises(RulesError):
            chat.read(line, TALES)


@pytest.mark.parametrize("name", ["Mira, the Bold", "Borin, son of Thorin", "Éa, of the North"])
def test_a_name_in_chat_may_have_a_title(name):
    assert chat.read(f"{name}: weak v average", TALES).labels.actor == name


@pytest.mark.parametrize("side", ["stronk, Rain: weak", "stronk, Rain: weak, Mud -1"])
def test_a_mistyped_side_does_not_join_the_name_in_chat(side):
    with pytest.raises(RulesError, match="stronk"):
        chat.read(f"tales Mira: {side} v average")
