"""The events that have a line in the log, each with its effect, its words and its stored form."""

from dataclasses import dataclass, replace

from pyrules.combat.attack import Attack
from pyrules.combat.round_lines import CheckLine, HealLine, HealthLine, WaitLine
from pyrules.games.mechanic import Result
from pyrules.scene.linked_roll import LinkedRoll
from pyrules.scene.state import FIRST_LOG_VERSION, LoggedEvent, LogLine, SceneState


@dataclass(frozen=True)
class TurnTaken(LoggedEvent, stored_as=None):
    """What someone did with their turn."""

    who: str

    def spend(self, state: SceneState) -> None:
        state.end_turn(self.who)

    @property
    def is_part_of_play(self) -> bool:
        return True


@dataclass(frozen=True)
class Struck(TurnTaken, stored_as="struck"):
    """`dice` is the attack, and `amount` is its damage, less the armour that it met then."""

    target: str
    amount: int
    dice: LinkedRoll
    history_id: str = ""

    def spend(self, state: SceneState) -> None:
        super().spend(state)
        if attacker := state.members.get(self.who):
            state.members[self.who] = attacker.after_rolling("attack")
        if defender := state.members.get(self.target):
            after = state.members[self.target] = defender.after_rolling("defense")
            held, game = state.held.get(self.target), state.game
            # A new order of turns can cost them a bonus that their own real dice were thrown with.
            is_open = held and not held.dice
            if is_open and after.side_for(game, "attack") != defender.side_for(game, "attack"):
                del state.held[self.target]

    def apply(self, state: SceneState) -> None:
        state.add_line(self, self.who, self.target, -self.amount)

    def attack(self, line: LogLine) -> Attack:
        """If an earlier line was taken back, the target's health is not what it was when rolled."""
        attack = self.dice.read_as(Attack)
        if line.before in (None, attack.health):
            return attack
        return replace(attack, health=line.before or None)

    def shared(self, line: LogLine) -> Attack:
        return self.attack(line)

    def sentence(self, line: LogLine, hides_health: bool) -> str:
        attack = self.attack(line)
        if hides_health:
            # Players know what they rolled, so what got through would give the armour away.
            attack = replace(attack, armour=0, health=None if attack.left else attack.health)
        return str(attack)

    def brief(self, line: LogLine) -> str:
        attack = self.dice.read_as(Attack)
        labels = attack.roll.labels
        return f"{labels.actor} {'hits' if attack.is_hit else 'misses'} {labels.opponent}"

    def figure(self, line: LogLine) -> str:
        if not self.amount and self.attack(line).is_hit:
            return "0"  # Armour stopped it all. With no figure, it would look like a miss.
        return _health_figure(line, -self.amount)

    @property
    def rolls(self) -> list[LinkedRoll]:
        return [self.dice]

    @property
    def id_in_history(self) -> str:
        return self.history_id

    @property
    def since(self) -> int:
        """Only an attack on armour has a later link. Asking the link spares reading every roll."""
        return FIRST_LOG_VERSION if self.dice.link.startswith("h1.") else 7


@dataclass(frozen=True)
class Healed(TurnTaken, stored_as="healed"):
    """`dice` is the contest, and `thrown` is any dice for the `amount`."""

    target: str
    amount: int
    dice: LinkedRoll
    thrown: LinkedRoll | None = None

    def apply(self, state: SceneState) -> None:
        state.add_line(self, self.who, self.target, self.amount)

    def shared(self, line: LogLine) -> HealLine:
        return HealLine(self.dice.read_as(Result), _health_line(line, self.amount))

    def sentence(self, line: LogLine, hides_health: bool) -> str:
        return self.shared(line).sentence(hides_health)

    def brief(self, line: LogLine) -> str:
        return self.shared(line).brief

    def figure(self, line: LogLine) -> str:
        return _health_figure(line, self.amount)

    @property
    def rolls(self) -> list[LinkedRoll]:
        return [self.dice, self.thrown] if self.thrown else [self.dice]


@dataclass(frozen=True)
class Waited(TurnTaken, stored_as="waited"):
    def apply(self, state: SceneState) -> None:
        state.add_line(self, self.who)

    def shared(self, line: LogLine) -> WaitLine:
        return WaitLine(line.name)

    def sentence(self, line: LogLine, hides_health: bool) -> str:
        return self.brief(line)

    def brief(self, line: LogLine) -> str:
        return str(self.shared(line))

    def figure(self, line: LogLine) -> str:
        return ""

    @property
    def rolls(self) -> list[LinkedRoll]:
        return []


@dataclass(frozen=True)
class Checked(LoggedEvent, stored_as="checked"):
    """A contest that hurts nobody, and takes no turn."""

    who: str
    dice: LinkedRoll

    def apply(self, state: SceneState) -> None:
        state.add_line(self, self.who)

    def shared(self, line: LogLine) -> CheckLine:
        return CheckLine(self.dice.read_as(Result))

    def sentence(self, line: LogLine, hides_health: bool) -> str:
        return str(self.shared(line))

    def brief(self, line: LogLine) -> str:
        return self.shared(line).brief

    def figure(self, line: LogLine) -> str:
        return {"actor": "yes", "opponent": "no", None: "tie"}[self.dice.read_as(Result).winner]

    @property
    def rolls(self) -> list[LinkedRoll]:
        return [self.dice]


@dataclass(frozen=True)
class Adjusted(LoggedEvent, stored_as="adjusted"):
    """Health given or taken by hand. In the old format, that left no line in the log."""

    target: str
    amount: int
    is_told: bool = True

    def apply(self, state: SceneState) -> None:
        if self.is_told:
            state.add_line(self, None, self.target, self.amount)
        else:
            state.add_health(self.target, self.amount)

    def shared(self, line: LogLine) -> HealthLine:
        return _health_line(line, self.amount)

    def sentence(self, line: LogLine, hides_health: bool) -> str:
        return self.shared(line).sentence(hides_health)

    def brief(self, line: LogLine) -> str:
        return f"{line.name} is {'hurt' if self.amount < 0 else 'healed'}"

    def figure(self, line: LogLine) -> str:
        return _health_figure(line, self.amount)

    @property
    def rolls(self) -> list[LinkedRoll]:
        return []


@dataclass(frozen=True)
class CaughtUp(Adjusted, stored_as="caughtup"):
    """Their saved character's health changed outside this scene, and perhaps their full health."""

    full_health: tuple[int, ...] = ()
    """If that changed, this has what it was and what it became."""

    joins_next_step = True

    def apply(self, state: SceneState) -> None:
        if self.full_health:
            member = state.members[self.target]
            state.members[self.target] = replace(member, full_health=self.full_health[1])
        # With no line to log, adding nothing still holds them within their new full health.
        if self.amount:
            state.add_line(self, None, self.target, self.amount)
        else:
            state.add_health(self.target, 0)

    @property
    def full_gain(self) -> int:
        return self.full_health[1] - self.full_health[0] if self.full_health else 0

    def sentence(self, line: LogLine, hides_health: bool) -> str:
        return f"Outside this scene, {super().sentence(line, hides_health)}"

    @property
    def since(self) -> int:
        return 7


def _health_line(line: LogLine, amount: int) -> HealthLine:
    return HealthLine(line.name, amount, line.before or 0, line.after or 0)


def _health_figure(line: LogLine, amount: int) -> str:
    if not amount:
        return ""
    gain = line.change if amount > 0 else amount
    figure = f"{gain:+}".replace("-", "−")
    return f"{figure} down" if line.is_a_fall else figure
