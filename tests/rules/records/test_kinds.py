"""One module and one line of registration make a whole kind of record."""

import csv
import json
from typing import get_args

import pytest

from pyrules import LinkError, RulesError, analysis, chat, from_link, to_link
from pyrules.cli import main
from pyrules.records.kind_table import KINDS
from pyrules.records.link_spelling.envelope import with_check
from tests.rules.page.test_requests import ask
from tests.rules.records.toy_kind import Toss, TossJson
from tools import typescript

TOSS = Toss("Tails", "=Who goes *first*")
LINK = with_check("z1.t.NPVdobyBnb2VzICpmaXJzdCo")


@pytest.fixture
def registered(monkeypatch):
    monkeypatch.setitem(KINDS, "z", "tests.rules.records.toy_kind")


def test_until_it_is_registered_nothing_knows_it():
    for use in (to_link, chat.text):
        with pytest.raises(RulesError):
            use(TOSS)
    with pytest.raises(LinkError, match="newer version"):
        from_link(LINK)


def test_it_gets_its_link(registered):
    assert to_link(TOSS) == LINK
    assert from_link(f"Look: https://example.org/#{LINK}).") == TOSS
    assert ask("paste", {"text": f"#{LINK}", "held": []})["value"]["links"] == [
        {"link": LINK, "line": str(TOSS)}
    ]
    with pytest.raises(LinkError, match="newer version"):
        from_link(with_check("z2.t"))


def test_it_gets_its_text(registered, capsys):
    assert chat.markdown(TOSS) == "Coin: \\=Who goes \\*first\\*  \n**Tails.**"
    assert ask("roll_text", {"link": LINK})["value"]["text"] == "Coin: =Who goes *first*\nTails."
    assert main(["link", LINK, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["kind"], printed["lines"]) == ("toss", [str(TOSS)])


def test_it_gets_its_history_row_and_its_export(registered):
    (record,) = ask("records", {"links": [LINK]})["value"]
    assert (record["link"], record["title"], record["verdict"]) == (LINK, "Coin", "Tails")
    text = ask("history_csv", {"rolls": [{"time": "t", "link": LINK}], "header": True})["value"]
    (row,) = csv.DictReader(text.splitlines())
    assert (row["winner"], row["note"], row["link"]) == ("Tails", f"'{TOSS.note}", LINK)
    assert analysis.luck([TOSS]).contests == 0


def test_it_is_handed_to_the_page_with_its_type(registered):
    assert ask("open", {"link": LINK})["value"] == {"kind": "toss", "face": "Tails"}
    assert TossJson in get_args(typescript.opened())
