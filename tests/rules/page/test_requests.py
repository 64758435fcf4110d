import csv
import json
import os
import random
import subprocess
import sys
from fractions import Fraction
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from pyrules import HighRoll, Labels, Tales, analysis, to_link
from pyrules.page import handle
from pyrules.page.catalog import CatalogJson, catalog
from pyrules.page.jobs import ReplyJson
from pyrules.page.links import op_chat_messages
from pyrules.page.request import all_requests, find_request
from tests.rules.page.requests import (
    BAD,
    BAD_FILES,
    CONTEST,
    GOOD,
    GOOD_FILES,
    HIGH_ROLL,
    TALES,
    TIED,
    whole_answer,
)
from tests.samples import LINK_SAMPLES
from tools import typescript


def ask(op, args, attachment=None):
    def send(request):
        reply = json.loads(handle(json.dumps(request), attachment if "op" in request else None))
        assert fits(reply, ReplyJson)
        return reply

    return whole_answer(send, op, args)


def fits(value, hint):
    """Whether parsed JSON is of a declared type, with no key missing or to spare."""
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        fields = get_type_hints(hint)
        return (
            isinstance(value, dict)
            and hint.__required_keys__ <= set(value) <= set(fields)
            and all(fits(item, fields[name]) for name, item in value.items())
        )
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    return hint is object or type(value) is hint or (hint, type(value)) == (float, int)


def test_the_samples_cover_every_request():
    assert {op for op, _ in GOOD} | {"read_file"} == set(all_requests())


@pytest.mark.parametrize(("op", "args"), GOOD, ids=[op for op, _ in GOOD])
def test_a_request_and_its_answer_are_as_declared(op, args):
    arguments, answer = typescript.signature(find_request(op).function)
    assert set(args) == set(arguments)
    assert all(fits(args[name], arguments[name]) for name in args)
    assert fits(ask(op, args)["value"], answer)


def test_a_request_may_be_retried_only_if_it_never_draws_on_chance(monkeypatch):
    draws, drawing = [], set()
    system_bytes = os.urandom

    def counted_bytes(size):
        draws.append(size)
        return system_bytes(size)

    # Secrets come through the first of these, and dice through the second.
    monkeypatch.setattr(os, "urandom", counted_bytes)
    monkeypatch.setattr(random, "_urandom", counted_bytes)
    tie = {"link": TIED, "place": 0, "actor_faces": None, "opponent_faces": None}
    for op, args in [*GOOD, ("group_tie", tie)]:
        draws.clear()
        assert "value" in ask(op, args)
        if draws:
            drawing.add(op)
    declared = catalog()["requests"]
    assert drawing == {op for op in declared if not declared[op]["mayRetry"]}


def test_only_a_line_too_long_for_a_chat_is_cut_and_never_a_link():
    long_line, link = " ".join(["🐉" * 4] * 300), "x" * 2500
    first, second, third = op_chat_messages(f"Cast\n{long_line}\n{link}\n")[1:]
    assert (f"{first} {second}", third) == (long_line, link)
    assert len(first.encode("utf-16-le")) // 2 == 1997


def test_writing_a_link_imports_no_other_kind():
    script = (
        "import sys; from pyrules.records.links import from_link, to_link;"
        "to_link(from_link(sys.argv[1])); print(*sys.modules)"
    )
    link = next(sample["link"] for sample in LINK_SAMPLES if sample["link"].startswith("f"))
    loaded = subprocess.check_output([sys.executable, "-c", script, link], text=True).split()
    assert "pyrules.records.kinds.fight_view" in loaded
    assert {"pyrules.sealed", "pyrules.groups", "pyrules.public"}.isdisjoint(loaded)


def test_the_first_roll_imports_only_what_it_needs():
    module = catalog()["requests"]["roll"]["module"]
    args = {"contest": CONTEST, "labels": {}, "faces": {}}
    request = {"op": "roll", "module": module, "args": args}
    script = (
        f"import sys, pyrules.page as a; a.handle({json.dumps(request)!r}); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "pyrules.records.kinds.roll" in loaded
    for later in (
        "analysis",
        "yardsticks",
        "characters",
        "combat",
        "scene",
        "sealed",
        "records.kinds.challenge",
        "records.finding_links",
        "page.odds",
    ):
        assert f"pyrules.{later}" not in loaded


def test_the_catalog_is_as_declared():
    found = json.loads(json.dumps(catalog()))
    assert fits(found, CatalogJson)
    assert not fits({**found, "longestName": "100"}, CatalogJson)
    tales = found["mechanics"][1]
    absent = {option["name"]: option["absent"] for option in tales["options"]}
    assert absent == {"sides": 6, "luck": "actor", "ties": "stand"}


def test_the_typescript_follows_the_python():
    lines = list(typescript.declarations())
    for expected in (
        'export type Role = "actor" | "opponent";',
        "export type Reply = Answered | Refused | Paused;",
        '  claims: [{ "games": Array<Game> | null }, Array<Claim>];',
        'export type FacesInput = { "actor"?: string; "opponent"?: string };',
        'export type Game = { "key": string; "options": Record<string, string | number> };',
        '  ladder: [{ "contest": ContestInput }, Array<Suggestion>];',
        "  read_file: [Record<string, never>, unknown];",
    ):
        assert expected in lines


@pytest.mark.parametrize("data", GOOD_FILES, ids=lambda data: data[:4].hex())
def test_a_file_in_any_encoding(data):
    read = {"value": {"note": "Zoë 🐉 龍", "n": [1, 2.5, None, True]}}
    assert ask("read_file", {}, data) == ask("read_file", {}, memoryview(data)) == read


@pytest.mark.parametrize("data", BAD_FILES, ids=lambda data: repr(data[:12]))
def test_a_file_that_is_refused(data):
    error = {"message": BAD_FILES[data], "field": "file", "reason": "input"}
    assert ask("read_file", {}, data) == {"error": error}


def test_brackets_within_strings_are_not_nesting():
    notes = ["[" * 200, '"' + "{" * 200, "\\", "[" * 200, "≛" * 200]
    for encoding in ("utf-8", "utf-16"):
        data = json.dumps(notes, ensure_ascii=False).encode(encoding)
        assert ask("read_file", {}, data) == {"value": notes}


def test_a_record_has_the_clean_link_or_a_problem():
    link = to_link(HighRoll().resolve(1, 1, "5", "2"))
    good, cut = ask("records", {"links": [f"https://example.org/#{link}).", link[:-1]]})["value"]
    assert good == ask("open", {"link": link})["value"]["record"]
    assert (good["link"], list(cut)) == (link, ["problem"])


@pytest.mark.parametrize(("op", "args"), BAD)
def test_bad_input_names_its_field(op, args):
    assert ask(op, args)["error"]["field"]


@pytest.mark.parametrize(
    ("actor", "opponent", "text"),
    [
        ("4", "3", "At 4d v 3d, the average Balance is 1.82 for a win and 1.57 for a loss."),
        ("0d-5", "0d+5", "At 0d-5 v 0d+5, the average Balance is 5.83 for a loss."),
        ("0d-5", "0d-5", "Nobody can win."),
    ],
)
def test_the_averages_leave_out_what_cannot_happen(actor, opponent, text):
    contest = {"game": HIGH_ROLL, "actor": actor, "opponent": opponent}
    assert ask("margins", {"contest": contest})["value"]["means"]["text"] == text


def test_table_text_joins_into_the_library_table():
    contest = {"game": HIGH_ROLL, "actor": "0", "opponent": "0"}
    args = {"contest": contest, "measure": "win", "large": False}
    table = analysis.table(HighRoll())
    texts = ask("match_ups_text", args)["value"]
    assert texts["csv"] == table.to_csv(named=True)
    assert texts["markdown"] == table.to_markdown(named=True)


def test_the_sliders_odds_are_those_asked_for_one_at_a_time():
    for contest, game in (
        (CONTEST, HighRoll()),
        ({**CONTEST, "game": TALES, "actor": "1", "opponent": "2"}, Tales(luck="explode")),
    ):
        found = ask("everyday", {"contest": contest})["value"]
        for actor, places in zip(found["actor"], found["places"], strict=True):
            for opponent, place in zip(found["opponent"], places, strict=True):
                odds = game.odds(actor["side"]["text"], opponent["side"]["text"])
                assert Fraction(found["odds"][place]["win"]["exact"]) == odds.win


def test_a_table_keeps_each_sides_modifier():
    rows = ask("match_ups", {"contest": CONTEST, "measure": "win", "large": True})["value"]["rows"]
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


def test_a_conclusion_names_the_options_that_its_sentences_leave_out():
    def legend(*games):
        left, right = ({"key": game.key, "options": game.options} for game in games)
        return ask("conclusion", {"left": left, "right": right})["value"]["legend"]

    assert legend(HighRoll(), Tales()) == legend(HighRoll(), HighRoll(sides=10)) == []
    assert legend(HighRoll(), Tales(luck="explode")) == ["Tales (Dice explode)"]
    assert legend(Tales(), Tales(8, "explode")) == [
        "First game: d6; Luck on the actor's die",
        "Second game: d8; Dice explode",
    ]
