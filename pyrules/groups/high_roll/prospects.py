"""In floats, what lies before an actor who is level at some place in the opponent's throw."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

from pyrules.core.work import Work
from pyrules.games.high_roll.throws import Case, having_shown
from pyrules.groups.high_roll.pairing_off import AlikeActors


class Place(NamedTuple):
    """So many of the opponent's dice were `used` above `value`. `theirs` is the case left."""

    theirs: Case
    value: int
    used: int


@lru_cache(maxsize=4096)
def steps_from(place: Place) -> list[tuple[float, int, Place]]:
    """For each count of this value that they may show: its chance, the count and the next place."""
    theirs, value, used = place
    outcomes, steps = theirs.below(value + 1, used), []
    for count in range(theirs.size - used + 1):
        for rest, ways in having_shown({theirs: 1}, value, used, count).items():
            chance = ways * rest.below(value, used + count) / outcomes
            steps.append((chance, count, Place(rest, value - 1, used + count)))
    return steps


@dataclass(frozen=True, eq=False)
class Prospect:
    """The chance to fail from here has a `mean` and a mean `square`, over the opponent's throws.

    For each of the place's `steps`, this has the chances to fail by it and to stay level, and the
    prospect of one who stays.
    """

    mean: float
    square: float
    steps: list[tuple[float, float, "Prospect | None"]]

    @cached_property
    def deviation(self) -> float:
        return sqrt(max(self.square - self.mean**2, 0) + 1e-12)  # The hair allows for rounding.


class Prospects:
    """Each prospect rests on those of the value below it, and is worked out only once."""

    def __init__(self) -> None:
        self._known: dict[tuple[AlikeActors, Case, Place], Prospect] = {}

    def of(self, actors: AlikeActors, case: Case, place: Place) -> Work[Prospect]:
        key = actors, case, place
        if key not in self._known:
            self._known[key] = yield from self._worked_out(*key)
            yield None
        return self._known[key]

    def _worked_out(self, actors: AlikeActors, case: Case, place: Place) -> Work[Prospect]:
        _, value, used = place
        outcomes = ways_to_go_on(actors, case, place) or 1
        if value == 0:
            fail = actors.fails_on_zeros(case, used) / outcomes
            return Prospect(fail, fail * fail, [])
        mean, square, steps, rest = 0.0, 0.0, [], case.after(value)
        for chance, count, after in steps_from(place):
            failed, level = actors.step(case, value, used, count)
            fail, stay, later = failed / outcomes, 0.0, None
            mean += chance * fail
            square += chance * fail * fail
            if level:
                later = yield from self.of(actors, rest, after)
                stay = level * ways_to_go_on(actors, rest, after) / outcomes
                mean += chance * stay * later.mean
                square += chance * stay * (2 * fail * later.mean + stay * later.square)
            steps.append((fail, stay, later))
        return Prospect(mean, square, steps)


def ways_to_go_on(actors: AlikeActors, case: Case, place: Place) -> int:
    """For one who is level, and has no die left above the place's value."""
    return actors.unit * case.below(place.value + 1, place.used) if place.used <= case.size else 0
