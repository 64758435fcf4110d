"""Coverage-guided fuzzing of all that reads outside text. Run it with `build.py fuzz`."""

import json
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pyrules"]):
    from pyrules import (
        HighRoll,
        RulesError,
        Tales,
        chat,
        from_link,
        read_cast,
        throw,
        to_link,
        write_cast,
    )
    from pyrules.analysis.advice import parse_target
    from pyrules.combat.damage import parse_damage
    from pyrules.page import handle
    from pyrules.records.kind_table import KINDS
    from pyrules.records.link_spelling.envelope import with_check
    from pyrules.records.links import spell_link
    from pyrules.sealed.secret import read_secret

    # These are otherwise imported on first use, too late to be instrumented.
    for module in (*KINDS.values(), "pyrules.page.files", "pyrules.records.finding_links"):
        import_module(module)

from tests.samples import LINK_SAMPLES, SEALED_VECTORS


def open_link(text):
    item = from_link(text)
    assert from_link(spell_link(item)) == item
    str(item)  # A proof throws its dice only when asked.


def read_side(game, text):
    side = game.side(text)
    assert game.side(side.text) == side


def read_and_write_cast(game, text):
    cast = read_cast(text, game)
    try:
        assert read_cast(write_cast(cast), game) == cast
    except RulesError as error:
        raise AssertionError("What was written cannot be read.") from error


READERS = [
    open_link,
    # With a good check added, or the fuzzer would never get past it.
    lambda text: open_link(with_check(text)),
    lambda text: read_side(HighRoll(), text),
    lambda text: read_side(Tales(), text),
    lambda text: HighRoll().resolve("2d+1", 1, text, "3"),
    lambda text: Tales(12, "explode").resolve(1, 1, text, "3"),
    throw,
    parse_damage,
    read_secret,
    lambda text: read_and_write_cast(Tales(), text),
    lambda text: read_and_write_cast(HighRoll(), text),
    lambda text: from_link(to_link(read_cast(text))),
    lambda text: chat.markdown(chat.roll(text)),
    parse_target,
]


def read_every_way(data):
    json.loads(handle('{"op": "read_file", "args": {}}', data), parse_constant=int)
    for read in READERS:
        with suppress(RulesError):
            read(data.decode(errors="replace"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        seeds = [
            "4d + 1",
            "strong",
            "Party\nMira\n- Melee: 4\nFoes\n3 Rats: Bite (2), hp 1/2, damage 1d",
            "Name,Axe,HP\nBo,3,9",
            "Mira: (4W6) v 3d # x",
            "6 (d6+3)",
            "5,6,1",
            "12 3",
            "80%",
            SEALED_VECTORS[1]["secret"],
            "1d8+1d4-1",
            "Goblin x5: Melee 3 (damage 1d), Defense 2, 6 hp",
            '{"a": [1.5]}',
        ]
        for sample in LINK_SAMPLES:
            seeds += [sample["link"], sample["link"].rpartition(".")[0]]
        for place, seed in enumerate(seeds):
            Path(corpus, str(place)).write_text(seed)
        atheris.Setup([*sys.argv, "-timeout=2", "-max_len=400", corpus], read_every_way)
        atheris.Fuzz()
