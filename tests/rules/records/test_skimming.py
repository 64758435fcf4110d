"""History reads links by a quicker way, which must find all that the full reading does."""

from random import Random

import pytest

from pyrules import HighRoll, Labels, LinkError, Tales, strike, to_link, yardsticks
from pyrules.analysis import luck
from pyrules.core.numbers import ratio
from pyrules.core.work import as_work, finish
from pyrules.page.request import find_request
from pyrules.records.link_spelling.envelope import with_check
from pyrules.records.links import kind_of, open_link


def some_links(count):
    rng = Random(1)
    for _ in range(count):
        mechanic = rng.choice([HighRoll] * 4 + [Tales, yardsticks.Sum])
        game = mechanic(**{it.name: rng.choice(it.choices).value for it in mechanic.OPTIONS})
        modifiers = [0, 0, 1, -1, 3, -5] if mechanic is HighRoll else [0]
        sides = (
            game.scale.side(rng.randint(mechanic is not HighRoll, 3), rng.choice(modifiers))
            for _ in "ao"
        )
        roll = game.roll(*sides, rng, labels=Labels(rng.choice(["", "=Zoë"]), note="a b"))
        yield to_link(strike(roll, "1d+1", rng, health=5) if rng.random() < 0.2 else roll)


def in_history(link, is_for_history):
    try:
        item, _ = open_link(link, is_for_history)
    except LinkError as error:
        return error.reason
    history = kind_of(item).history
    tally = luck([item]), luck([item], by_hand=True)
    return history.record(item, link), finish(as_work(history.rows(item))), tally


def test_a_skimmed_roll_is_listed_exported_and_tallied_as_any_other():
    for link in some_links(700):
        assert in_history(link, True) == in_history(link, False), link


def test_altered_fields_are_refused_or_read_alike():
    rng, refused = Random(2), 0
    for link in some_links(700):
        header, *fields, _ = link.split(".")
        at = rng.randrange(len(fields))
        fields[at] = rng.choice([fields[at] + "6", fields[at][1:], "0", "66", "z", "h", "1"])
        altered = with_check(".".join([header, *fields]))
        full = in_history(altered, False)
        refused += isinstance(full, str)
        assert in_history(altered, True) == full, altered
    assert 300 < refused < 700


@pytest.mark.parametrize(("dice", "is_listed"), [(12, True), (13, False)])
def test_a_large_roll_does_not_wait_for_its_odds(dice, is_listed):
    link = to_link(HighRoll().roll(dice, 3, Random(1)))
    (record,) = finish(find_request("records").function([link]))
    late = finish(find_request("chance").function(link))
    assert late["exact"] == ratio(HighRoll().odds(dice, 3).win)
    assert record["chance"] == (late if is_listed else None)
