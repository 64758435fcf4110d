"""The search for the least change, against trying every amount."""

import pytest

from pyrules.core.search import Search
from pyrules.core.work import finish


def search_over(amounts, attempts):
    def attempt(amount):
        attempts.append(amount)
        yield None
        return amount

    return Search(amounts, attempt)


@pytest.mark.parametrize("amounts", [range(1), range(14), range(1, 17), range(5, 40), range(1, 1)])
def test_it_finds_the_least_that_is_enough_and_tries_nothing_twice(amounts):
    attempts = []
    search = search_over(amounts, attempts)
    for needed in range(45):
        least = min((amount for amount in amounts if amount >= needed), default=amounts.stop)
        assert finish(search.least(lambda amount, needed=needed: amount >= needed)) == least
    assert sorted(attempts) == list(amounts)


def test_a_small_answer_needs_no_large_attempt():
    attempts = []
    assert finish(search_over(range(1, 1000), attempts).least(lambda amount: amount >= 5)) == 5
    assert attempts == [1, 2, 4, 8, 6, 5]
