"""All that a release did, the code still does. Additions are allowed."""

import json
from pathlib import Path

import pytest

from pyrules import from_link
from pyrules.records.links import spell_link
from tests.release import observe, observe_more

OBSERVERS = {"1.0.0": observe, "e761bfa": observe_more}
each_release = pytest.mark.parametrize("release", OBSERVERS)


def recorded(release, name):
    return json.loads((Path(__file__).parent / release / f"{name}.json").read_text("utf-8"))


def assert_holds(then, now, path):
    if path.endswith(("conclusion", "lines")):  # Wording may improve.
        assert now and all(isinstance(line, str) and line for line in now), path
    elif isinstance(then, dict):
        for key in then:
            assert_holds(then[key], now[key], f"{path}, {key}")
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_holds(old, new, path)
    elif path.endswith("explanation"):
        assert isinstance(now, str) and now, path
    else:
        assert (type(now), now) == (type(then), then), path


@each_release
def test_cli_flags(release):
    now = observe.flags()
    for command, flags in recorded(release, "flags").items():
        assert set(flags) <= set(now[command])


@each_release
def test_cli_json(release):
    assert_holds(recorded(release, "cli_json"), OBSERVERS[release].cli_json(), "pyrules")


@each_release
def test_a_seed_throws_the_same_dice(release):
    assert OBSERVERS[release].dice() == recorded(release, "dice")


@each_release
def test_links_are_written_as_they_were(release):
    assert OBSERVERS[release].links() == recorded(release, "links")


@each_release
def test_links_reopen_as_they_were_written(release):
    for link in recorded(release, "links").values():
        assert spell_link(from_link(link)) == link
