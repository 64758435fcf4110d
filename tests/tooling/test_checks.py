import sys

import pytest

from tools.checks import Check, side_by_side


def python(name, code):
    return Check(name, (sys.executable, "-c", code))


def test_a_failure_shows_its_output_ends_its_lane_and_fails_the_command(capsys):
    failing = [python("bad", "print('out'); exit('err')"), python("after it", "")]
    with pytest.raises(SystemExit, match=r"^Failed: bad$"):
        side_by_side([python("good", "print('chatter')")], failing)
    printed = capsys.readouterr().out
    assert {"FAILED bad", "out", "err"} <= set(printed.splitlines())
    assert "Passed good" in printed
    assert "chatter" not in printed and "after it" not in printed


def test_lanes_run_at_the_same_time(tmp_path, capsys):
    """The first can pass only once the second has run."""
    signal = str(tmp_path / "signal")
    wait = f"import os, time\nfor _ in range(600):\n  if os.path.exists({signal!r}): exit()\n"
    waiting = python("waiting", wait + "  time.sleep(0.05)\nexit(1)")
    side_by_side([waiting], [python("signalling", f"open({signal!r}, 'w')")])
    assert capsys.readouterr().out.count("Passed") == 2
