"""Plays a scene out many times, drawing each attack's harm from its exact distribution."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from itertools import accumulate, product
from random import Random

from pyrules.core.work import Work, in_turn
from pyrules.scene.forecast.lineup import STANCES, Figures, Lineup, RollsMade
from pyrules.scene.members import Stance

FULL_SAMPLE = 12_000
"""Enough for an error under 1 point, at 95%, whatever the chance."""
LONGEST_FIGHT = 500
"""In rounds. One that lasts longer is counted as undecided."""
_MOST_ATTACKS = 20_000_000
"""A very long scene is sampled less often, and its error says so."""
_ATTACKS_A_PAUSE = 2000
_STALEMATE_CHECKS = frozenset((8, 32, 128))

Thresholds = list[float]
"""A random number's place among these is the harm done."""


class _Sampler:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup, self._places = lineup, range(len(lineup.fighters))
        self._known: dict[object, Thresholds] = {}
        self._tables: dict[int, list[list[Thresholds]]] = {}
        self.attacks = 0

    def prepare(self) -> Work[None]:
        """Counts every contest that could come up, since playing cannot pause to do that."""
        lineup = self._lineup
        phases = [0, *(rounds for rounds in lineup.bonus_rounds if rounds < LONGEST_FIGHT)]
        done, pairs = 0, sum(len(lineup.enemies(place)) for place in self._places)
        for past in phases:
            table: list[list[Thresholds]] = [[[] for _ in self._places] for _ in self._places]
            self._tables[past] = table
            for attacker in self._places:
                for target in lineup.enemies(attacker):
                    for rolled in product(self._pasts(attacker), self._pasts(target)):
                        chance, amounts = yield from lineup.harm(attacker, target, past, rolled)
                        table[attacker][target] = self._known[attacker, target, past, rolled] = (
                            list(accumulate(map(float, amounts), initial=float(1 - chance)))
                        )
                    done += 1
                    yield done / (len(phases) * pairs)

    def _pasts(self, place: int) -> list[RollsMade]:
        """The rolls that may have used up their bonuses. The last leaves none."""
        has_any = any((place, stance) in self._lineup.one_roll_bonuses for stance in STANCES)
        return [(), ("attack",), ("defense",), STANCES] if has_any else [STANCES]

    def seed(self) -> str:
        lineup = self._lineup
        return repr((lineup.health, lineup.first_turns, lineup.turns, lineup.targets, self._tables))

    def fight(self, random: Callable[[], float]) -> tuple[list[int], int | None]:
        """Everyone's health at the end, and how many rounds it took."""
        lineup = self._lineup
        health, targets = lineup.health[:], lineup.targets[:]
        turns, party = lineup.first_turns, lineup.party
        standing, unused = [party, len(health) - party], set(lineup.one_roll_bonuses)
        for past in range(LONGEST_FIGHT):
            if past in self._tables:
                table, phase = self._tables[past], past
            if past in _STALEMATE_CHECKS and not unused and self._is_stuck(phase, health, targets):
                break
            self.attacks += len(turns)
            for attacker in turns:
                if not health[attacker]:
                    continue
                target = targets[attacker]
                if target < 0 or not health[target]:
                    target = targets[attacker] = self._least_attacked(attacker, health, targets)
                thresholds = (
                    self._with_bonuses(attacker, target, phase, unused)
                    if unused
                    else table[attacker][target]
                )
                left = health[target] - bisect(thresholds, random())
                health[target] = left if left > 0 else 0
                if left <= 0:
                    team = 0 if target < party else 1
                    standing[team] -= 1
                    if not standing[team]:
                        return health, past + 1
            turns = lineup.turns
        return health, None

    def _is_stuck(self, phase: int, health: list[int], targets: list[int]) -> bool:
        """Whether nobody can hurt the one whom they face, now or once any bonus has run out."""
        return all(
            health[target] and table[attacker][target][0] >= 1
            for since, table in self._tables.items()
            for attacker, target in enumerate(targets)
            if since >= phase and health[attacker]
        )

    def _least_attacked(self, attacker: int, health: list[int], targets: list[int]) -> int:
        aimed_at = [target for target, stands in zip(targets, health, strict=True) if stands]
        return min(
            (enemy for enemy in self._lineup.enemies(attacker) if health[enemy]), key=aimed_at.count
        )

    def _with_bonuses(
        self, attacker: int, target: int, phase: int, unused: set[tuple[int, Stance]]
    ) -> Thresholds:
        def rolled(place: int) -> RollsMade:
            had = [stance for stance in STANCES if (place, stance) in self._lineup.one_roll_bonuses]
            if not had:
                return STANCES
            return tuple(stance for stance in had if (place, stance) not in unused)

        key = attacker, target, phase, (rolled(attacker), rolled(target))
        unused -= {(attacker, "attack"), (target, "defense")}
        return self._known[key]


def sampled(lineup: Lineup, fights: int) -> Work[Figures]:
    """The same lineup gives the same figures."""
    sampler = _Sampler(lineup)
    _, figures = yield from in_turn(sampler.prepare(), _play(sampler, lineup, fights))
    return figures


def _play(sampler: _Sampler, lineup: Lineup, fights: int) -> Work[Figures]:
    random, lengths, wins = Random(sampler.seed()).random, Counter[int](), 0
    survivals, played, paused_at = [0] * len(lineup.health), 0, 0
    while played < fights and sampler.attacks < _MOST_ATTACKS * fights / FULL_SAMPLE:
        health, rounds = sampler.fight(random)
        for place, left in enumerate(health):
            if left:
                survivals[place] += 1
        played += 1
        if rounds:
            lengths[rounds] += 1
            if any(health[: lineup.party]):
                wins += 1
        if sampler.attacks > paused_at + _ATTACKS_A_PAUSE:
            paused_at = sampler.attacks
            yield max(played, paused_at * FULL_SAMPLE / _MOST_ATTACKS) / fights
    decided = lengths.total()
    return Figures(
        party_wins=wins / played,
        foes_win=(decided - wins) / played,
        mean_rounds=sum(lengths.elements()) / decided if decided else None,
        rounds=[lengths[count] / played for count in range(max(lengths, default=0) + 1)],
        falls=[1 - survived / played for survived in survivals],
        fights=played,
    )
