"""History settles each stored roll without explaining it."""

from dataclasses import dataclass
from random import Random

import pytest

from pyrules import HighRoll, Tales, strike, to_link
from pyrules.core.numbers import ratio
from pyrules.core.work import finish
from pyrules.page.request import find_request


def test_a_history_is_listed_tallied_and_exported_with_no_roll_explained(monkeypatch):
    rolls = [HighRoll().resolve(2, 1, "53", "2"), Tales().resolve(0, 9, "2", "4")]
    links = [*map(to_link, rolls), to_link(strike(rolls[0], "1d", faces="4"))]
    for game in (HighRoll, Tales):
        monkeypatch.setattr(game, "judge", lambda *_: pytest.fail("A roll was explained."))
    rows = finish(find_request("records").function(links))
    assert [row["winner"] for row in rows] == ["actor", "opponent", "actor"]
    assert finish(find_request("luck").function(links, True, None))["wins"]["count"] == 2
    stored = [{"time": "", "link": link} for link in links]
    assert ",opponent,11," in finish(find_request("history_csv").function(stored, False))


def test_a_game_built_on_one_of_ours_is_won_by_its_own_judge():
    @dataclass(frozen=True)
    class LowRoll(HighRoll):
        def judge(self, actor, opponent, faces):
            return super().judge(opponent, actor, faces[::-1])

    assert LowRoll().resolve(1, 1, "5", "2").winner == "opponent"


@pytest.mark.parametrize(("dice", "is_listed"), [(12, True), (13, False)])
def test_a_large_roll_does_not_wait_for_its_odds(dice, is_listed):
    link = to_link(HighRoll().roll(dice, 3, Random(1)))
    (record,) = finish(find_request("records").function([link]))
    late = finish(find_request("chance").function(link))
    assert late["exact"] == ratio(HighRoll().odds(dice, 3).win)
    assert record["chance"] == (late if is_listed else None)
