import csv
import io
import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

from pyrules import HighRoll, Labels, Tales, from_link, to_link
from pyrules.cli import main
from tests.sample_fight import PARTIES
from tests.samples import LINK_SAMPLES


@pytest.fixture
def run(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out) if "--json" in line else printed.out

    return run


def command(line, **environment):
    arguments = [sys.executable, "-m", "pyrules", *line.split()]
    return {"args": arguments, "env": {**os.environ, **environment}, "stderr": subprocess.PIPE}


def help_of(*command):
    with redirect_stdout(io.StringIO()) as printed, pytest.raises(SystemExit):
        main([*command, "--help"])
    return printed.getvalue()


COMMANDS = re.findall(r"^    (\w+) ", help_of(), re.MULTILINE)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_examples_that_run(run, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cast.txt").write_text(PARTIES["high-roll"])
    examples = re.findall(f"^  pyrules ({name} .*)", help_of(name), re.MULTILINE)
    assert examples
    for line in examples:
        assert "\x1b" not in str(run(line))


def test_the_help_lists_the_commands():
    assert {"roll", "table", "check", "link"} < set(COMMANDS)


def test_odds(run):
    data = run("odds tales weak average --luck explode --sides d6 --json")
    assert (data["win"], data["tie"], data["lose"]) == ("11/70", "1/15", "163/210")
    assert data["options"] == {"sides": 6, "luck": "explode", "ties": "stand"}
    assert run("odds high-roll 0d-5 0d-5 --json")["win"] == "0/1"
    assert "62.0%  1214287/1959552" in run("odds High-Roll 4d 3d")


def test_a_seed_repeats_a_roll(run):
    first, again, other = (run(f"roll high-roll 9d 9d --json --seed {seed}") for seed in (0, 0, 1))
    assert first == again != other
    assert list(from_link(first["link"]).actor_faces) == first["actor_faces"]


def test_resolve_draws_the_reason(run):
    assert "(5)  (4)  [2]  1" in run("resolve high-roll 4d 3d 5421 544")
    assert "[6 6 6 = 8]" in run("resolve high-roll 5d 2d 66642 65")
    assert run("resolve high-roll 3 2 542 54 --leftover tie --json")["winner"] is None


def test_table(run):
    assert len(list(csv.DictReader(run("table high-roll --csv").splitlines()))) == 169
    assert run("table high-roll --up-to 1 --json")["rows"][3]["win"] == "3/7"
    assert len({len(line) for line in run("table sum --up-to 9").splitlines()[1:]}) == 1


def test_advise(run):
    data = run("advise high-roll 6d --ties stand 80 --json")
    assert (data["above"]["opponent"], data["below"]["opponent"]) == ("2d", "3d")
    assert "95.0% is out of reach" in run("advise tales strong 0.95")


def test_compare(run):
    data = run("compare tales 3 6 tales 3 6 --other-luck explode --json")
    assert (data["left"]["win"], data["right"]["win"]) == ("7/36", "11/70")
    assert run("compare high-roll 4d 3d --json")["right"]["game"] == Tales.key


@pytest.mark.parametrize("link", [sample["link"] for sample in LINK_SAMPLES])
def test_link(run, link):
    kinds = {"r": "roll", "p": "throw", "c": "challenge", "o": "odds", "v": "compare"}
    kinds |= {"j": "lone throw", "t": "handout"}
    kinds |= {"h": "attack", "u": "round", "g": "group", "f": "fight", "k": "cast"}
    kinds |= {"e": "offer", "b": "offers", "a": "answer", "q": "proof", "w": "campaign"}
    assert run(f"link https://example.org/#{link} --json")["kind"] == kinds[link[0]]
    assert run(f"link {link}").strip()


def test_a_fighters_fifth_figure_is_armour(run):
    assert "77.7%" in run("fight high-roll 4d,3d,12,1d,1 3d,2d,8,1d,2")
    assert run("fight high-roll 4d,3d,12 3d,2d,8,1d,2 --json")["second"]["armour"] == 2


def test_a_link_cannot_drive_the_terminal(run):
    labels = Labels("\x1b[2JMira", note="one\ntwo")
    printed = run(f"link {to_link(HighRoll().resolve(1, 1, '5', '2', labels=labels))}")
    assert "\\x1b[2JMira wins by 3" in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "COMMAND"),
        ("fly", "invalid choice"),
        ("odds chess 1 1", "high-roll, tales"),
        ("odds high-roll 4d", "opponent"),
        ("odds high-roll -1d 3d", "actor: '-1d' is too few dice"),
        ("group high-roll 2d -1d,3d v 3d", "'-1d' is too few dice"),
        ("fight tales -1,6,2,1 6,6,2,1", "'-1'"),
        ("advise tales 1 -5%", "target: '-5%'"),
        ("odds high-roll 4d 3d -x", "unrecognized arguments: -x"),
        ("odds high-roll 4d 3d -2", "unrecognized arguments: -2."),
        ("roll tales 1 1 --seed -1x", "value: '-1x'"),
        ("scene tales .", ". cannot be read"),
        ("scene tales a\0b", "cannot be read"),
        ("odds high-roll 4d 3d --luck none", "not an option of High Roll"),
        ("odds tales 1 1 --sides 7", "4, 6, 8, 10, 12, 20"),
        ("roll tales 1 1 --seed x", "--seed"),
        ("table tales --up-to 101", "0 to 100"),
        ("table tales --csv --json", "Choose one"),
        ("advise tales 1 180", "target"),
        ("advise tales 1 1", "1% or 100%"),
        ("compare tales 1 1 sum 3", "both"),
        ("link r1.h.fws", "damaged"),
        ("group high-roll 3d v 2d 2d", "one opponent"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, line, cause):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


@pytest.mark.parametrize("line", ["table high-roll --csv", "odds tales 1 1", "--help"])
def test_a_closed_pipe_is_quiet(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(**command(line), stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_negative_value_is_no_flag(run):
    thrown = run("throw 1d8 -2 --note -1d --faces 8 --json")
    assert (thrown["total"], thrown["note"]) == (6, "-1d")
    assert run("roll tales 1 1 --seed -5") == run("roll tales 1 1 --seed=-5")


@pytest.mark.parametrize("line", ["table tales --csv", "compare high-roll tales --csv"])
@pytest.mark.parametrize("ending", ["\r\n", "\n"], ids=["Windows", "others"])
def test_csv_lines_end_as_the_systems_do(monkeypatch, line, ending):
    printed = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed, "utf-8", newline=ending))
    assert main(line.split()) == 0
    *rows, last = printed.getvalue().decode().split(ending)
    assert (len(rows) > 2, last, "\r" in "".join(rows)) == (True, "", False)


def test_a_huge_file_is_refused_unread(capsys, monkeypatch, tmp_path):
    huge = tmp_path / "huge.txt"
    huge.write_bytes(b"x" * 3_000_000)
    with huge.open() as piped:
        monkeypatch.setattr(sys, "stdin", piped)
        for file in (str(huge), "-"):
            assert main(["scene", "tales", file]) == 2
            assert "too long, as a cast has up to 200,000" in capsys.readouterr().err
        assert piped.buffer.tell() < 1_000_000


def test_unreadable_input_is_refused(capsys, monkeypatch):
    picture = io.TextIOWrapper(io.BytesIO(b"\x89PNG\r\n\x1a\n\0\0"))
    for piped, why in [(None, "It is not open for reading"), (picture, "It is not text")]:
        monkeypatch.setattr(sys, "stdin", piped)
        assert main(["scene", "tales", "-"]) == 2
        assert f"Standard input cannot be read. {why}." in capsys.readouterr().err


def test_a_narrow_encoding():
    link = to_link(Tales().resolve(3, 9, "6", "4", labels=Labels("Zoë 🐉")))
    done = subprocess.run(
        **command(f"link {link}", PYTHONIOENCODING="ascii"), stdout=subprocess.PIPE
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Yes, but..." in done.stdout


@pytest.mark.parametrize(("no_color", "is_drawn"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_and_dice(no_color, is_drawn):
    screen, terminal = pytest.importorskip("pty").openpty()
    environment = {"NO_COLOR": no_color, "TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
    subprocess.run(**command("resolve high-roll 1 1 5 2", **environment), stdout=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        text = shown.read(4096).decode()
    assert ("\x1b[" in text, "⚄" in text) == (is_drawn, is_drawn)


def test_group_and_fight(run):
    group = run("group high-roll 1d 1d v 1d --json --seed 1")
    assert (group["exactly"], group["all"]) == (["120/301", "104/301", "11/43"], "11/43")
    assert len(from_link(group["roll"]["link"]).results) == 2
    assert run("group tales 6,6 6 --opponent-throws each --json")["at_least"][2] == "16/81"
    fight = run("fight tales 6,6,2,1 average,average,2,1 --json")
    assert (fight["win"], fight["mean_rounds"]) == ("198/343", "17901/5488")
    assert "endless" in run("fight tales 6,6,2,0 6,6,2,0")
    assert run("throw 1d8 + 1d4 + 1 --faces 8,4 --json")["total"] == 13
