import pickle

import pytest

from pyrules import Challenge, Contest, HighRoll, Labels, RulesError, Tales, analysis, throw


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        *[(HighRoll(), typed, "4d") for typed in (4, "4", "4d", "4D6", "4 dice", "４ｄ", "4d+0")],
        (HighRoll(), " 4d + 1 ", "4d+1"),
        (HighRoll(), "4d\u00a0−\u00a01", "4d-1"),
        (HighRoll(), "\ufeff4d6–1\r\n", "4d-1"),
        (HighRoll(), "d6", "1d"),
        *[(Tales(), typed, "+9") for typed in (9, "9", "+9", " + 9", "Strong", " STRONG ")],
    ],
)
def test_a_side_as_typed(game, typed, clean):
    assert game.side(typed).text == clean


@pytest.mark.parametrize("game", [HighRoll(), Tales()])
@pytest.mark.parametrize(
    "bad", [-1, "-1", 2.5, "2.5", "1e21", 1e21, 1000, "4d8", "", " ", None, True, "4²", "1 2", [4]]
)
def test_a_bad_side_names_field_value_and_range(game, bad):
    with pytest.raises(RulesError, match=r"^opponent: .* Use .*0 to (100|999)") as caught:
        game.odds(3, bad)
    assert repr(bad) in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).field == "opponent"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: HighRoll().odds(101, 1), "101 is too many dice"),
        (lambda: HighRoll().odds("4d+6", 1), "modifier from -5 to \\+5"),
        (lambda: HighRoll().odds(10**5000, 1), "a huge number"),
        (lambda: HighRoll().odds("9" * 10**6, 1), "too long"),
        (lambda: HighRoll().odds(1, 1).win_by(-1), "margin: -1"),
        (lambda: HighRoll(sixes="many"), "sixes: 'many' .* full, stack, off"),
        (lambda: Tales(sides=7), "sides: 7 .* 4, 6, 8, 10, 12, 20"),
        (lambda: Tales(sides=6.0), "sides: 6.0"),
        (lambda: HighRoll().roll(1, 1, rng=4), "rng: 4"),
        (lambda: HighRoll().resolve(1, 1, [7], [1]), "actor_faces: 7 is not a face of a d6"),
        (lambda: HighRoll().resolve(1, 1, [1], [0]), "opponent_faces: 0"),
        (lambda: HighRoll().resolve(1, 1, [1.0], [1]), "1.0 is not a face"),
        (lambda: HighRoll().resolve(1, 1, None, [1]), "not a list of faces"),
        (lambda: HighRoll().resolve(2, 1, [1], [1]), "too few faces for 2d. Use 2 faces"),
        (lambda: HighRoll().resolve(2, 1, [6, 5, 1], [1]), "no further die was earned"),
        (lambda: HighRoll().resolve(2, 1, [6, 6], [1]), "missing the bonus die"),
        (lambda: HighRoll().resolve(1, 1, [6, 6], [1]), "missing the bonus die"),
        (lambda: HighRoll().resolve("1d+1", 1, [5, 5, 2], [1]), "Use 2 faces"),
        (lambda: HighRoll().resolve("0d+1", 1, [6, 2], [1]), "Use 1 face"),
        (lambda: Tales(luck="explode").resolve(0, 0, [6], [1]), "missing the exploding die"),
        (lambda: Tales(luck="explode-once").resolve(0, 0, [6, 6, 1], [1]), "Use 2 faces"),
        (lambda: Tales(sides=12).resolve(0, 0, "121", "1"), "121 is not a face of a d12"),
        (lambda: Tales().add_forces(999, 1), "force: 1000"),
        (lambda: analysis.table(HighRoll), "like HighRoll"),
        (lambda: Contest("tales", 1, 2), "game: 'tales'"),
        (lambda: Challenge(Tales(), 1, labels="x"), "labels: 'x'"),
        (lambda: analysis.in_words(2), "from 0 to 1"),
        (lambda: throw("0d"), "1 to 100"),
        (lambda: throw("2d", faces="123"), "Use 2 faces"),
        (lambda: Labels(note="x" * 281), "up to 280"),
        (lambda: Labels(actor="\ud83c"), "actor_name"),
    ],
)
def test_refusal(call, message):
    with pytest.raises(RulesError, match=message):
        call()


@pytest.mark.parametrize("typed", ["5 4 2 1", "5,4,2,1", "5421", " 5, 4;2  1,", "５４２１"])
def test_faces_as_typed(typed):
    assert HighRoll().resolve(4, 1, typed, "1").actor_faces == (5, 4, 2, 1)


def test_what_is_due():
    game = HighRoll()
    due = [tuple(game.due("actor", "2d", faces)) for faces in ("", "6", "66", "666", "6661")]
    assert due == [(2, ""), (1, ""), (1, "bonus die"), (1, "bonus die"), (0, "")]
