"""Long work pauses. The clock here ticks once for each look at it, so nothing is timed."""

import json
from dataclasses import dataclass
from itertools import count

import pytest

from pyrules import HighRoll, Tales, to_link
from pyrules.core.work import paced
from pyrules.page import handle, jobs
from pyrules.records.link_spelling.envelope import with_check
from pyrules.registry import MECHANICS
from tests.rules.page.requests import CONTEST, HIGH_ROLL, STEADY, TALES, whole_answer


def send(request):
    return json.loads(handle(json.dumps(request)))


def replies(op, args):
    found = [send({"op": op, "args": args})]
    while "job" in found[-1]:
        found.append(send({"resume": found[-1]["job"]}))
    return found


@pytest.fixture
def slow_clock(monkeypatch):
    """Every chance to pause is taken."""
    monkeypatch.setattr(jobs, "perf_counter", count().__next__)


def test_pausing_changes_no_answer(monkeypatch):
    monkeypatch.setattr(jobs, "perf_counter", lambda: 0)
    whole = [send({"op": op, "args": args})["value"] for op, args in STEADY]
    monkeypatch.setattr(jobs, "perf_counter", count().__next__)
    for (op, args), value in zip(STEADY, whole, strict=True):
        *paused, last = replies(op, args)
        progress = [0, *(reply["progress"] for reply in paused), 1]
        assert (last, progress) == ({"value": value}, sorted(progress))


def test_a_slice_runs_until_its_budget_is_spent(monkeypatch):
    monkeypatch.setattr(jobs, "perf_counter", (tick * 0.003 for tick in count()).__next__)
    first = jobs.start(paced(range(10), abs))
    second, last = (jobs.resume(first["job"]) for _ in range(2))
    assert (first["progress"], second["progress"], last) == (0.4, 0.8, {"value": [*range(10)]})


# No other test counts these contests, so no cache has them.
@pytest.mark.parametrize(
    ("key", "actor", "opponent", "pauses"),
    [("high-roll", "99d+2", "98d-1", 500), ("d10-pool", "29d", "27d", 200), ("sum", 29, 27, 100)],
)
def test_one_large_contest_pauses(slow_clock, key, actor, opponent, pauses):
    game = {"key": key, "options": {"ties": "opponent"}}
    contest = {"game": game, "actor": actor, "opponent": opponent}
    assert len(replies("odds", {"contest": contest})) > pauses


def test_a_table_pauses_at_every_cell(slow_clock):
    assert (
        len(replies("match_ups", {"contest": CONTEST, "measure": "win", "large": False})) > 13 * 13
    )


def test_a_history_pauses_at_every_roll_that_is_read_in_full(slow_clock):
    links = [to_link(HighRoll().resolve(13, 1, "3" * 13, "4"))] * 50
    assert len(replies("luck", {"links": links, "by_hand": True})) > 50
    rolls = [{"time": "t", "link": link} for link in links]
    assert len(replies("history_csv", {"rolls": rolls, "header": True})) > 50


def test_an_everyday_roll_never_pauses_even_beside_a_job(slow_clock):
    args = {"contest": CONTEST, "target": "80"}
    reply = send({"op": "advice", "args": args})
    for game, side in ((HIGH_ROLL, "12d-3"), (TALES, "999")):
        contest = {"game": game, "actor": side, "opponent": "11"}
        assert len(replies("roll", {"contest": contest, "labels": {}, "faces": {}})) == 1
    assert len(replies("throw", {"dice": "100d", "note": "", "faces": None})) == 1
    while "job" in reply:
        reply = send({"resume": reply["job"]})
    assert reply == whole_answer(send, "advice", args)


def test_a_dropped_job_is_gone_and_spoils_nothing(slow_clock):
    job = send({"op": "odds", "args": {"contest": {**CONTEST, "actor": "41d+3"}}})["job"]
    assert send({"drop": job}) == send({"drop": job}) == {"value": None}
    assert send({"resume": job})["error"]["reason"] == "fault"
    assert HighRoll().odds("41d+3", "3d-1").win == HighRoll().odds("3d-1", "41d+3").lose


def test_a_job_holds_its_own_results(slow_clock):
    counted = []

    @dataclass(frozen=True)
    class Watched(Tales):
        key = "watched"

        def count_odds(self, actor, opponent):
            counted.append((actor, opponent))
            return super().count_odds(actor, opponent)

    MECHANICS.append(Watched)
    try:
        contest = {"game": {"key": "watched", "options": {}}, "actor": "1", "opponent": "1"}
        reply = send({"op": "steps", "args": {"contest": contest}})
        for turn in count():
            if "job" not in reply:
                break
            for force in range(600):  # More than the cache of odds holds.
                Tales().odds(force, turn)
            reply = send({"resume": reply["job"]})
    finally:
        MECHANICS.remove(Watched)
    assert len(reply["value"]) + 1 == len(counted) == 5


@pytest.mark.parametrize("op", ["open", "roll_text", "paste", "records", "luck"])
def test_a_tie_to_be_rerolled_is_read_without_an_unbroken_count(op, monkeypatch):
    link = with_check(f"r2.h.fwr6-mh.40m2.40m2.{'3' * 40}.{'3' * 40}.h")
    finish = "pyrules.games.high_roll.game.finish"
    monkeypatch.setattr(finish, lambda work: pytest.fail("No pause."))
    args = {
        "paste": {"text": link, "held": []},
        "records": {"links": [link]},
        "luck": {"links": [link], "by_hand": True},
    }.get(op, {"link": link})
    assert "value" in whole_answer(lambda body: json.loads(handle(json.dumps(body))), op, args)
