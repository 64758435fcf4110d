"""All that the release did, it still does. Additions are allowed."""

import json
from pathlib import Path

import pytest

from pyrules import from_link, to_link
from tests.release import observe


def recorded(name):
    return json.loads((Path(__file__).parent / "1.0.0" / f"{name}.json").read_text("utf-8"))


def assert_still_callable(then, now):
    def positional(parameters):
        return [each for each in parameters if not each.startswith("KEYWORD_ONLY")]

    assert positional(now)[: len(positional(then))] == positional(then)
    assert set(then) <= set(now)
    assert all(" = " in added for added in set(now) - set(then))


def assert_holds(then, now, path):
    if isinstance(then, dict):
        for key in then:
            assert_holds(then[key], now[key], f"{path}, {key}")
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_holds(old, new, path)
    elif path.endswith("explanation"):  # Wording may improve.
        assert isinstance(now, str) and now, path
    else:
        assert (type(now), now) == (type(then), then), path


@pytest.fixture(scope="module")
def names():
    return observe.names()


@pytest.mark.parametrize("name", recorded("names"))
def test_a_public_name(name, names):
    then, now = recorded("names")[name], names[name]
    if name != "pyrules.Odds":  # Its constructor took only private arguments.
        assert_still_callable(then["parameters"], now["parameters"])
    if "fields" in then:
        assert now["fields"][: len(then["fields"])] == then["fields"]
        for member, parameters in then["members"].items():
            assert_still_callable(parameters, now["members"][member])


def test_cli_flags():
    now = observe.flags()
    for command, flags in recorded("flags").items():
        assert set(flags) <= set(now[command])


def test_cli_json():
    assert_holds(recorded("cli_json"), observe.cli_json(), "pyrules")


def test_a_seed_throws_the_same_dice():
    assert observe.dice() == recorded("dice")


def test_links_are_written_as_they_were():
    assert observe.links() == recorded("links")


def test_links_reopen_as_they_were_written():
    for link in recorded("links").values():
        assert to_link(from_link(link)) == link
