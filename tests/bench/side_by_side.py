"""Timing one question on this build and on an earlier release, and telling the ratio."""

from math import inf
from statistics import median

from tests.release.site import LAST_RELEASE

PATIENCE = 60
"""The seconds after which a question is given up. Its time is then `inf`."""
_RUNS = 3
_TOO_LONG_TO_REPEAT = 12


def compare(names, before, now):
    """`before` and `now` each ask the question afresh, and give the seconds for each name."""
    pairs = []
    # The builds take turns, so that a busy spell on the machine slows both.
    for _ in range(_RUNS):
        pairs.append((before(), now()))
        if max(pairs[0][0]) > _TOO_LONG_TO_REPEAT:
            break
    for at, name in enumerate(names):
        old = median(old_times[at] for old_times, _ in pairs)
        new = median(new_times[at] for _, new_times in pairs)
        times = f"{_told(new)}, against {_told(old)} at {LAST_RELEASE}"
        print(f"{name}: {times}; {_ratio(old, new)}", flush=True)


def _told(seconds):
    return f"over {PATIENCE} s" if seconds == inf else f"{seconds:.2f} s"


def _ratio(old, new):
    if new == inf:
        return "too slow to compare"
    if old == inf:
        return f"over {PATIENCE / new:.0f} times as fast"
    return f"{old / new:.2f} times as fast"
