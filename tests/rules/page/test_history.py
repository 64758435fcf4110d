"""History settles each stored roll without explaining it."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from pyrules import HighRoll, Labels, Tales, strike, to_link
from pyrules.core.numbers import ratio
from pyrules.core.work import finish
from pyrules.page.request import find_request
from pyrules.records.history_reader import WholeRecord
from pyrules.records.link_spelling.envelope import with_check


def answer(op, *args):
    return finish(find_request(op).function(*args))


def rows_of(links):
    """With each repeat spelt out, as the page does."""
    rows = answer("records", links)
    for place, row in enumerate(rows):
        if "setup" in row:
            of_setup = {field: rows[row["setup"]][field] for field in ("title", "chance")}
            rows[place] = rows[row["ending"]] | of_setup | {"link": links[place]}
    return rows


def small_history(rng):
    """So few kinds of roll that most repeat, with every way in which two may differ."""
    words = [Labels(), Labels("=Mira", 'Gob, "100%s"', "Axe"), Labels("Twin", "Twin", note="%d")]
    games = [
        HighRoll(),
        HighRoll(ties="reroll", sixes="off", leftover="tie"),
        HighRoll(ties="actor", sides=12, modifiers="highest"),
        Tales(luck="explode", sides=4),
        Tales(ties="opponent", sides=20),
    ]
    for _ in range(3000):
        game = rng.choice(games)
        sides = ["0d-5", "1d", "2d+2", "2d, Rope +1d"] if game.pairs_off else [3, "2, Rain +1"]
        actor, opponent = rng.choices(sides, k=2)
        # Where faces were entered by hand, a tie is left to be thrown again.
        first = replace(game, ties="stand").roll(actor, opponent, rng)
        given = rng.choice([{}, {"actor_faces": first.actor_faces}])
        roll = game.roll(actor, opponent, rng, labels=rng.choice(words), **given)
        if rng.random() < 0.3:
            roll = strike(roll, rng.choice(["1d4", "margin"]), rng, armour=rng.randint(0, 1))
        link = to_link(roll)
        yield link
        # One character is altered, and half of the time the check is made to fit.
        body, _, check = link.rpartition(".")
        place = rng.randrange(len(body))
        altered = body[:place] + rng.choice(["", "0", "6", "66", "z", "A", "."]) + body[place + 1 :]
        yield rng.choice([with_check(altered), f"{altered}.{check}"])


def test_a_repeat_reads_as_it_would_in_full(monkeypatch):
    links = list(small_history(Random(1)))
    stored = [{"time": "t", "link": link} for link in links]

    def answers():
        lucks = [answer("luck", links, by_hand) for by_hand in (False, True)]
        return rows_of(links), lucks, answer("history_csv", stored, True).split("\r\n")

    quick = answers()
    assert sum("setup" in row for row in answer("records", links)) > 1000
    monkeypatch.setattr("pyrules.page.history.read_kept", WholeRecord)
    for found, expected in zip(quick, answers(), strict=True):
        assert found == expected


def test_a_history_is_listed_tallied_and_exported_with_no_roll_explained(monkeypatch):
    rolls = [HighRoll().resolve(2, 1, "53", "2"), Tales().resolve(0, 9, "2", "4")]
    links = [*map(to_link, rolls), to_link(strike(rolls[0], "1d", faces="4"))]
    for game in (HighRoll, Tales):
        monkeypatch.setattr(game, "judge", lambda *_: pytest.fail("A roll was explained."))
    rows = rows_of(links)
    assert [row["winner"] for row in rows] == ["actor", "opponent", "actor"]
    assert answer("luck", links, True)["wins"]["count"] == 2
    stored = [{"time": "", "link": link} for link in links]
    assert ",opponent,11," in answer("history_csv", stored, False)


def test_a_game_built_on_one_of_ours_is_won_by_its_own_judge():
    @dataclass(frozen=True)
    class LowRoll(HighRoll):
        def judge(self, actor, opponent, faces):
            return super().judge(opponent, actor, faces[::-1])

    assert LowRoll().resolve(1, 1, "5", "2").winner == "opponent"


@pytest.mark.parametrize(("dice", "is_listed"), [(12, True), (13, False)])
def test_a_large_roll_does_not_wait_for_its_odds(dice, is_listed):
    link = to_link(HighRoll().roll(dice, 3, Random(1)))
    (record,) = answer("records", [link])
    late = answer("chance", link)
    assert late["exact"] == ratio(HighRoll().odds(dice, 3).win)
    assert record["chance"] == (late if is_listed else None)
