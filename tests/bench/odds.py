"""pyrules against icepool. Each timing runs in a new process, so that every cache is cold."""

import multiprocessing
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import median
from time import perf_counter

from pyrules import HighRoll
from tests.bench.icepool_fight import win_with_icepool, win_with_pyrules
from tests.bench.icepool_high_roll import balance_with_icepool, balance_with_pyrules

SIZES = range(1, 13)
JOBS = {
    "12×12 table": (list(product(SIZES, SIZES)), 9),
    "12×12 table of d10s": (list(product(SIZES, SIZES, [10])), 3),
    "12×12 table of d20s": (list(product(SIZES, SIZES, [20])), 1),
    "30d v 30d": ([(30, 30)], 1),
}


def _timed(balance, contests):
    start = perf_counter()
    answers = [balance(*contest) for contest in contests]
    return perf_counter() - start, answers


def _largest(sides, traced):
    if traced:
        tracemalloc.start()
    start = perf_counter()
    odds = HighRoll(sides=sides).odds(100, 100)
    assert odds.win == odds.lose and odds.mean_win_margin > 1
    return perf_counter() - start, tracemalloc.get_traced_memory()[1]


def _cold(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def _race(name, ours, theirs, cases, repeats):
    pairs = []
    for _ in range(repeats):
        (fast, our_answers), (slow, their_answers) = (
            _cold(_timed, it, cases) for it in (ours, theirs)
        )
        assert our_answers == their_answers, "pyrules and icepool disagree"
        pairs.append((fast, slow))
    fast, slow = map(median, zip(*pairs, strict=True))
    times = f"pyrules {fast * 1000:.1f} ms, icepool {slow * 1000:.0f} ms"
    print(f"{name}: {times}, {slow / fast:.0f}×")


def run():
    print('Against icepool, both under sixes="stack", which is not the default:')
    for name, (contests, repeats) in JOBS.items():
        _race(name, balance_with_pyrules, balance_with_icepool, contests, repeats)
    _race("A fight at health 20", win_with_pyrules, win_with_icepool, [(20, 20)], 3)
    for sides in (6, 10, 20):
        seconds, peak = _cold(_largest, sides, False)[0], _cold(_largest, sides, True)[1]
        told = f"{seconds * 1000:.0f} ms, peak {peak / 1e6:.1f} MB"
        print(f"100d v 100d on d{sides}s, by the default rules: {told}")
