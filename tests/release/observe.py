"""What a program can see of pyrules, as plain data.

These are the calls that the first release had. `observe_more.py` adds those of the second.
"""

import io
import json
import re
from contextlib import redirect_stdout, suppress
from itertools import product
from random import Random

from pyrules import (
    Challenge,
    CompareView,
    Contest,
    HighRoll,
    Labels,
    OddsView,
    Tales,
    throw,
    yardsticks,
)
from pyrules.cli import main
from pyrules.records.links import spell_link

TIES = ["stand", "actor", "opponent", "reroll"]
LUCK = ["actor", "none", "fumble", "critical", "both", "explode-once", "explode"]
YARDSTICKS = ["HighestDie", "Sum", "Successes", "D10Pool", "MiddleOfThree", "TwoD6"]
POOLS = [("4d", "3d"), ("1d", "1d"), ("0d", "1d-1"), ("2d+5", "6d+1"), ("9d", "1d+5")]
LABELS = Labels("Mira", "Zoë 🐉", "Melee 2", "a-b", "Leap the chasm")


def printed(line):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        assert main(line.split()) == 0, line
    return output.getvalue()


def flags():
    commands = re.findall(r"^    ([a-z]+) ", printed("--help"), re.MULTILINE)
    return {
        command: sorted(set(re.findall(r"--[a-z-]*[a-z]", printed(f"{command} --help"))))
        for command in ["", *commands]
    }


def cli_json():
    contest = Contest(Tales(), 3, 6)
    shared = [
        HighRoll().resolve(2, 1, "53", "2", labels=LABELS),
        throw("2d+1", faces="34", note="Club"),
        Challenge(Tales(), 9, hidden=True, labels=LABELS),
        OddsView(contest),
        CompareView(contest, contest),
    ]
    lines = [
        "roll high-roll 4d 3d --seed 7 --sixes stack --leftover tie --ties reroll",
        "resolve tales 0 9 8,2 3 --sides 8 --luck explode",
        "odds high-roll 2d 1d",
        "table sum --up-to 2 --measure tie",
        "advise high-roll 6d 80%",
        "advise tales strong",
        "compare high-roll 4d 3d",
        "compare tales 3 6 tales 3 6 --other-sides 8 --other-luck none --other-ties actor",
        "compare 2d6 1 0 high-roll --other-sixes off --other-leftover tie",
        *(f"link {spell_link(item)}" for item in shared),
    ]
    return {line: json.loads(printed(f"{line} --json")) for line in lines}


def _contests():
    for options in product(["full", "stack", "off"], ["wins", "tie"], TIES):
        yield from ((HighRoll, options, sides) for sides in POOLS)
    for options in product([4, 6, 8, 10, 12, 20], LUCK, TIES):
        yield Tales, options, (3, 4)
    for name, ties in product(YARDSTICKS, TIES):
        yield from ((getattr(yardsticks, name), (ties,), sides) for sides in [(1, 1), (4, 3)])


def dice():
    """Several rolls from each seed, so that drawing one number too many shows too."""
    found = {}
    for seed, (mechanic, options, sides) in enumerate(_contests()):
        game, rng = mechanic(*options), Random(seed)
        rolls = [game.roll(*sides, rng) for _ in range(4)]
        found[f"{mechanic.__name__}{options} {sides} seed {seed}"] = "; ".join(
            f"{roll.actor_faces} {roll.opponent_faces} {roll.rerolls} {roll.winner} {roll.margin}"
            for roll in rolls
        )
    rng = Random(1)
    for pool in ("1d", "3d+1", "30d-9"):
        found[f"throw {pool}"] = str(throw(pool, rng).faces)
    for role in ("actor", "opponent"):
        roll = HighRoll().roll(3, 3, rng, **{f"{role}_faces": "123"})
        found[f"{role} by hand"] = f"{roll.actor_faces} {roll.opponent_faces}"
    return found


def links():
    items = {
        f"{mechanic.__name__}{options} {sides}": mechanic(*options).roll(*sides, Random(seed))
        for seed, (mechanic, options, sides) in enumerate(_contests())
    }
    left, right = Contest(HighRoll(), "100d-5", "0d+1"), Contest(Tales(20), 999, 0)
    items |= {
        "by hand": HighRoll().resolve(2, 1, "53", "2", labels=LABELS),
        "actor by hand": Tales(20).roll(1, 2, Random(1), actor_faces="20"),
        "opponent by hand": Tales(12).roll(1, 2, Random(1), opponent_faces="11"),
        "throw": throw("3d-2", Random(1)),
        "throw by hand": throw("2d+99", faces="16", note="=1+1"),
        "challenge": Challenge(HighRoll(), "3d+1", labels=LABELS),
        "hidden challenge": Challenge(Tales(), 777, hidden=True),
        "compare": CompareView(left, right),
    }
    for view in product(
        ["exactly", "at-least", "at-most"], ["win", "tie", "margin"], [False, True], [0, 100]
    ):
        items[f"odds {view}"] = OddsView(left, *view)
    return {name: spell_link(item) for name, item in items.items()}
