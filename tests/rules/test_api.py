import csv
import json

import pytest

from pyrules import HighRoll, Labels, analysis, to_link
from pyrules.api import MODULES, handle, slicing
from tests.rules.api_requests import BAD, CONTEST, GOOD, HIGH_ROLL, whole_answer


def ask(op, args):
    return whole_answer(lambda request: json.loads(handle(json.dumps(request))), op, args)


def test_the_samples_cover_every_request():
    assert {op for op, _ in GOOD} == {op for ops in MODULES.values() for op in ops}


def test_slicing_changes_no_answer(monkeypatch):
    monkeypatch.setattr(slicing, "SLICE_SECONDS", 60)
    whole = [ask(op, args)["value"] for op, args in GOOD]
    monkeypatch.setattr(slicing, "SLICE_SECONDS", -1)
    assert [ask(op, args)["value"] for op, args in GOOD] == whole
    assert slicing.in_slices("abc", 1, str) == {"parts": ["b"], "next": 2, "total": 3}


@pytest.mark.parametrize(("op", "args"), BAD)
def test_bad_input_names_its_field(op, args):
    assert ask(op, args)["error"]["field"]


def test_table_text_joins_into_the_library_table():
    contest = {"game": HIGH_ROLL, "actor": "0", "opponent": "0"}
    args = {"contest": contest, "measure": "win", "large": False, "start": 0}
    table = analysis.table(HighRoll())
    for form, text in (("csv", table.to_csv()), ("markdown", table.to_markdown())):
        assert "".join(ask("table_text", {**args, "form": form})["value"]) == text


def test_a_table_keeps_each_sides_modifier():
    rows = ask("table", {"contest": CONTEST, "measure": "win", "large": True, "start": 0})["value"]
    assert (rows[30]["actor"]["text"], rows[4]["cells"][3]["opponent"]["text"]) == ("30d", "3d-1")
    assert rows[4]["cells"][3]["value"] == float(HighRoll().odds(4, "3d-1").win)


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@a", " =1", "\t1", "'q")]
    + [(name, name) for name in ("Zoë 🐉", 'a,"b"\nc', "<b>")],
)
def test_names_stay_text_in_csv(name, cell):
    link = to_link(HighRoll().resolve(1, 1, "5", "2", labels=Labels(*[name] * 5)))
    text = ask("history_csv", {"rolls": [{"time": "t", "link": link}], "header": True})["value"]
    (row,) = csv.DictReader(text.splitlines(keepends=True))
    words = ["actor_name", "opponent_name", "actor_skill", "opponent_skill", "note"]
    assert [row[column] for column in words] == [cell] * 5
    assert (row["winner"], row["margin"], row["actor_faces"]) == ("actor", "3", "5")
