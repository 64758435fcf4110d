"""All that a round can hold besides attacks, in the words that a scene's log uses too."""

from dataclasses import dataclass

from pyrules.combat.attack import Attack
from pyrules.games.mechanic import Result


@dataclass(frozen=True)
class HealthLine:
    """The health of `name` went from `before` to `after`, when `amount` was given or taken."""

    name: str
    amount: int
    before: int
    after: int

    @property
    def is_wasted(self) -> bool:
        return self.amount > 0 and self.after == self.before

    def outcome(self, hides_health: bool) -> str:
        """Such as "4 health, 2 left". A gain is what they really got, which full health limits."""
        size = -self.amount if self.amount < 0 else self.after - self.before
        if not self.after:
            return f"{size} health, and down" if size else "0 health"
        ending = "" if self.before else ", and stands again"
        if hides_health:
            return f"{size} health{ending}"
        now = f"{self.after} left" if self.amount < 0 else f"now {self.after}"
        return f"{size} health, {now}{ending}"

    def sentence(self, hides_health: bool = False) -> str:
        if self.is_wasted:
            return f"{self.name} gains no health, as none was missing"
        return f"{self.name} {'loses' if self.amount < 0 else 'gains'} {self.outcome(hides_health)}"

    def __str__(self) -> str:
        return self.sentence()


@dataclass(frozen=True)
class HealLine:
    roll: Result
    health: HealthLine

    @property
    def brief(self) -> str:
        verb = "heals" if self.roll.winner == "actor" else "fails to heal"
        return f"{self.roll.labels.actor} {verb} {self.health.name}"

    def sentence(self, hides_health: bool = False) -> str:
        if self.roll.winner != "actor":
            return self.brief
        if self.health.is_wasted:
            return f"{self.brief}: no health, as none was missing"
        return f"{self.brief}: {self.health.outcome(hides_health)}"

    def __str__(self) -> str:
        return self.sentence()


@dataclass(frozen=True)
class WaitLine:
    name: str

    def __str__(self) -> str:
        return f"{self.name} waits"


@dataclass(frozen=True)
class CheckLine:
    roll: Result

    @property
    def brief(self) -> str:
        labels = self.roll.labels
        return f"{labels.actor} tries {labels.actor_skill or 'unskilled'}"

    def __str__(self) -> str:
        roll = self.roll
        labels, against = roll.labels, str(roll.opponent)
        if labels.opponent_skill:
            against = f"{labels.opponent}'s {labels.opponent_skill}"
        outcome = {"actor": "succeeds", "opponent": "fails", None: "ties"}[roll.winner]
        if roll.margin:
            outcome += f" by {roll.margin}"
        elif roll.throw_again:
            outcome += ", so throw again"
        return f"{self.brief} against {against}: {outcome}"


RoundLine = Attack | HealLine | WaitLine | CheckLine | HealthLine
RolledLine = Attack | HealLine | CheckLine
