"""A scene reduced to what its forecast needs: who stands, whom they face, and what a blow does."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pyrules.combat.harm import Harm, harm_of
from pyrules.core.side import Side
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.scene.members import USUAL_THROW, Bonus, Member, Order, Stance
from pyrules.scene.orders import target_of
from pyrules.scene.state import SceneState

STANCES: tuple[Stance, ...] = ("attack", "defense")
RollsMade = tuple[Stance, ...]
"""The rolls that someone has made so far, each of which uses up its one-roll bonuses."""


class Figures(NamedTuple):
    """`rounds[n]` is the chance of ending in n more rounds, as far as it is worth listing."""

    party_wins: Fraction | float
    foes_win: Fraction | float
    mean_rounds: Fraction | float | None
    rounds: list[float]
    falls: list[Fraction | float]
    fights: int = 0
    """How many were sampled. With none, the figures are exact."""


class Lineup:
    """Those who stand, by their places in `fighters`, which lists each team in its own order."""

    def __init__(self, state: SceneState) -> None:
        now = self._state = state.copied()
        for member in now.members.values():
            if member.order.action != "attack":
                now.members[member.id] = replace(member, order=Order())
        self.fighters = [*now.standing("party"), *now.standing("foes")]
        places = {member.id: place for place, member in enumerate(self.fighters)}
        self.party = len(now.standing("party"))
        self.health = [now.health[member.id] for member in self.fighters]
        self.turns = [places[who] for who in now.turns if who in places]
        # A round that is under way counts as the first to come, unless nobody is left in it.
        self.first_turns = [places[who] for who in now.waiting or () if who in places] or self.turns
        self.targets = [places.get(self._opening_target(member), -1) for member in self.fighters]
        lengths = [bonus.lasts for member in self.fighters for bonus in member.bonuses]
        self.bonus_rounds = sorted({lasts for lasts in lengths if isinstance(lasts, int)})
        self.one_roll_bonuses = {
            (place, stance)
            for place, member in enumerate(self.fighters)
            for stance in STANCES
            if any(bonus.lasts == "roll" and bonus.counts_for(stance) for bonus in member.bonuses)
        }
        self._harms: dict[tuple[Side, Side, str, int], Harm] = {}

    def _opening_target(self, member: Member) -> str:
        """Later on, one with no standing target picks one only when their turn comes."""
        if self._state.round or member.order.target:
            return member.order.target
        target = target_of(self._state, member)
        return target.id if target else ""

    def enemies(self, place: int) -> range:
        return range(self.party, len(self.fighters)) if place < self.party else range(self.party)

    def harm(
        self, attacker: int, target: int, past: int, has_rolled: tuple[RollsMade, RollsMade]
    ) -> Work[Harm]:
        """After so many rounds have gone by. `has_rolled` is for the attacker, then the target."""
        game, ours = self._state.game, self.fighters[attacker]
        sides = (
            self._side(ours, "attack", past, has_rolled[0]),
            self._side(self.fighters[target], "defense", past, has_rolled[1]),
        )
        damage, health = ours.skill_for(game, "attack").damage or USUAL_THROW, self.health[target]
        key = *sides, damage, health
        if key not in self._harms:
            self._harms[key] = yield from harm_of(Contest(game, *sides), damage, health)
        return self._harms[key]

    def _side(self, member: Member, stance: Stance, past: int, has_rolled: RollsMade) -> Side:
        def still_counts(bonus: Bonus) -> bool:
            if bonus.lasts == "roll":
                return not any(map(bonus.counts_for, has_rolled))
            return bonus.lasts is None or bonus.lasts > past

        left = tuple(filter(still_counts, member.bonuses))
        return replace(member, bonuses=left).side_for(self._state.game, stance)
