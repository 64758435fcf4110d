"""Long requests report progress in small steps, from near the start to near the end."""

from itertools import accumulate, pairwise
from random import Random

import pytest

from pyrules import HighRoll, Scene, read_cast, to_link
from pyrules.page.request import find_request
from pyrules.scene.stored_form import write

GAME = HighRoll(sides=8, leftover="tie")
CAST = read_cast("\n".join(f"N{at}: Axe {at}d, health 9" for at in range(14, 22)), GAME).characters
SCENE = {"id": "", "stored": write(Scene(GAME, CAST[:4], CAST[4:])), "saved": [], "covered": False}
LINKS = [to_link(GAME.roll(dice, 33, Random(1))) for dice in range(20, 40)]
CONTEST = {"game": {"key": GAME.key, "options": GAME.options}, "actor": "90d", "opponent": "3d"}


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("luck", {"links": LINKS, "by_hand": False}),
        ("ladder", {"contest": CONTEST}),
        ("forecast", {"scene": SCENE}),
    ],
    ids=["luck", "ladder", "forecast"],
)
def test_progress_is_neither_stuck_nor_done_for_most_of_the_work(op, args):
    shares = list(accumulate((share or 0 for share in find_request(op).function(**args)), max))
    assert max(after - before for before, after in pairwise([0, *shares, 1])) < 0.2
    assert 0 < shares[len(shares) // 2] < 0.85
