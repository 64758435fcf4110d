"""pyrules against icepool. Each timing runs in a new process, so that every cache is cold."""

import multiprocessing
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import median
from time import perf_counter

from pyrules import HighRoll
from tests.bench.icepool_high_roll import balance_with_icepool, balance_with_pyrules

SIZES = range(1, 13)
JOBS = {
    "12×12 table": (list(product(SIZES, SIZES)), 100),
    "12×12 table of d10s": (list(product(SIZES, SIZES, [10])), None),
    "12×12 table of d20s": (list(product(SIZES, SIZES, [20])), None),
    "30d v 30d": ([(30, 30)], 500),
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


def run(repeats=3):
    for name, (contests, target) in JOBS.items():
        ours, theirs = [], []
        for _ in range(repeats):
            our_time, our_answers = _cold(_timed, balance_with_pyrules, contests)
            their_time, their_answers = _cold(_timed, balance_with_icepool, contests)
            assert our_answers == their_answers, "pyrules and icepool disagree"
            ours.append(our_time)
            theirs.append(their_time)
        fast, slow = median(ours), median(theirs)
        print(
            f"{name}: pyrules {fast * 1000:.1f} ms, icepool {slow * 1000:.0f} ms, "
            f"{slow / fast:.0f}×{f' (target {target}×)' if target else ''}; the answers agree"
        )
    for sides in (6, 10, 20):
        seconds, peak = _cold(_largest, sides, False)[0], _cold(_largest, sides, True)[1]
        print(f"100d v 100d on d{sides}s: {seconds * 1000:.0f} ms, peak {peak / 1e6:.1f} MB")
