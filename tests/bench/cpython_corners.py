"""The slowest questions for the library and the command line, here and in an earlier release."""

import subprocess
import sys
from functools import partial
from math import inf

from tests.bench.side_by_side import PATIENCE, compare
from tests.release.site import last_release_dist
from tools.environment import ROOT

# Both releases run these, so they use public names alone.
PROGRAM = """
import contextlib, io, time
from pyrules import *
from pyrules.cli import main
{set_up}
start = time.perf_counter()
with contextlib.redirect_stdout(io.StringIO()):
    {question}
print(time.perf_counter() - start)
"""
TWENTY_A_SIDE = """
notes = "Hero x20: Melee 4, Defense 3, health 12\\nOrc x20: Melee 3, Defense 2, health 8"
cast = read_cast(notes).characters
scene = Scene(HighRoll(), cast[:20], cast[20:])
"""
CORNERS = {
    "fight_odds with margin damage, 12d against 12d, health 100": (
        'fighter = Fighter("12d", "12d", 100, "margin")',
        "fight_odds(HighRoll(), fighter, fighter).win",
    ),
    "The same, against 11d and 10d": (
        'first, second = Fighter("12d", "12d", 100, "margin"), Fighter(11, 10, 100, "margin")',
        "fight_odds(HighRoll(), first, second).win",
    ),
    "table high-roll --up-to 100": ("", 'assert main("table high-roll --up-to 100".split()) == 0'),
    "make_fair for 20 v 20": (TWENTY_A_SIDE, "assert make_fair(scene)"),
}


def seconds_in(folder, program):
    """In a new process, so that every cache is cold. Python imports `pyrules` from the folder."""
    command = [sys.executable, "-c", program]
    try:
        return [float(subprocess.check_output(command, cwd=folder, timeout=PATIENCE))]
    except subprocess.TimeoutExpired:
        return [inf]


def run():
    earlier = last_release_dist().parent
    for name, (set_up, question) in CORNERS.items():
        program = PROGRAM.format(set_up=set_up, question=question)
        compare([name], partial(seconds_in, earlier, program), partial(seconds_in, ROOT, program))
