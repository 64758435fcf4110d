"""The checks that the browser tests put to Pyodide's dice pass a true roll, and no other."""

import pytest

from tests.rules.page.requests import CONTEST, RANDOM
from tests.rules.page.true_rolls import assert_true_to_request, cpython_answer

ROLL = {"contest": CONTEST, "labels": {}, "faces": {}}


@pytest.mark.parametrize(("op", "args"), RANDOM, ids=[op for op, _ in RANDOM])
def test_cpython_passes(op, args):
    for _ in range(20):
        assert_true_to_request(op, args, cpython_answer(op, args)["value"])


def test_a_false_margin_fails():
    value = cpython_answer("roll", ROLL)["value"]
    with pytest.raises(AssertionError):
        assert_true_to_request("roll", ROLL, {**value, "margin": value["margin"] + 1})


def test_a_true_roll_of_another_contest_fails():
    value = cpython_answer("roll", {**ROLL, "contest": {**CONTEST, "actor": "5d"}})["value"]
    with pytest.raises(AssertionError):
        assert_true_to_request("roll", ROLL, value)
