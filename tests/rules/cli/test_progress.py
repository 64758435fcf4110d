"""The line that a long command shows on a terminal."""

import io
import os
import re
import signal
import subprocess
import sys
from itertools import count

import pytest

from pyrules.cli import main, progress
from pyrules.core.work import each, finish, paced, watched

TABLE = ["table", "high-roll", "--up-to", "5"]


class FakeTerminal(io.StringIO):
    def isatty(self):
        return True


def last_line(written):
    """What a terminal is left showing, when each carriage return starts the line again."""
    line = ""
    for text in written.split("\r"):
        line = text + line[len(text) :]
    return line


def stderr_of(arguments, stream, monkeypatch, seconds_a_step):
    monkeypatch.setattr(progress, "monotonic", count(0, seconds_a_step).__next__)
    monkeypatch.setattr(sys, "stderr", stream)
    assert main(arguments) == 0
    return stream.getvalue()


def test_progress_rises_and_is_cleared(monkeypatch, capsys):
    written = stderr_of(TABLE, FakeTerminal(), monkeypatch, 0.2)
    shares = [int(share) for share in re.findall(r"(\d+)%", written)]
    assert shares == sorted(shares)
    assert len(set(shares)) > 20
    assert not last_line(written).strip()
    assert written.endswith("\r")
    assert "Working" not in capsys.readouterr().out


def test_a_quick_command_shows_none(monkeypatch):
    assert stderr_of(TABLE, FakeTerminal(), monkeypatch, 0.001) == ""


def test_a_pipe_gets_none(monkeypatch):
    assert stderr_of(TABLE, io.StringIO(), monkeypatch, 0.2) == ""


def test_work_within_work_does_not_move_the_bar():
    def part(_):
        yield 0.5
        return finish(paced(range(3), str))

    seen = []
    with watched(seen.append):
        finish(each([1, 2], part))
    assert list(dict.fromkeys(seen)) == [0.25, 0.5, 0.75, 1]


def test_ctrl_c_ends_quietly():
    screen, terminal = pytest.importorskip("pty").openpty()
    line = "-m pyrules table high-roll --up-to 100 --sides 20 --csv"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        stdout=subprocess.PIPE,
        stderr=terminal,
        # A shell makes the jobs that it starts in the background ignore the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        written = os.read(screen, 4096)
        command.send_signal(signal.SIGINT)
        assert (command.stdout.read(), command.wait()) == (b"", 130)
    os.write(terminal, b".")
    while not written.endswith(b"."):
        written += os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    assert b"Working" in written
    assert last_line(written.decode()).strip() == "."
