"""The fold: what is true once some events have happened."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple, assert_never

from pyrules.characters.character import Team
from pyrules.games.mechanic import Mechanic
from pyrules.scene import events
from pyrules.scene.events import Event, Held, Told
from pyrules.scene.members import TEAMS, Member, Order, Stance


class Entry(NamedTuple):
    """A line of the log. `before` and `after` are its target's health, if it has one."""

    place: int
    round: int
    event: Told
    name: str
    """Of its target, or else of whoever acted, as it was then."""
    before: int | None = None
    after: int | None = None


@dataclass
class SceneState:
    """Only `fold` and the round being played change one of these, and each works on a copy."""

    game: Mechanic
    name: str
    members: dict[str, Member] = field(default_factory=dict)
    health: dict[str, int] = field(default_factory=dict)
    turns: tuple[str, ...] = ()
    round: int = 0
    waiting: tuple[str, ...] | None = None
    """Those whose turn is still to come, while a round is under way."""
    held: dict[str, Held] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    place: int = 0
    """How many events have happened."""
    enlisted: int = 0
    """How many have ever joined."""

    def copied(self) -> "SceneState":
        parts = ("members", "health", "held", "entries")
        return replace(self, **{part: copy(getattr(self, part)) for part in parts})

    def team(self, team: Team) -> list[Member]:
        return [member for member in self.members.values() if member.team == team]

    def standing(self, team: Team) -> list[Member]:
        return [member for member in self.team(team) if self.health[member.id]]

    def enemies(self, member: Member) -> list[Member]:
        """Those who stand."""
        return self.standing("foes" if member.team == "party" else "party")

    @property
    def is_over(self) -> bool:
        return all(map(self.team, TEAMS)) and not all(map(self.standing, TEAMS))

    @property
    def winner(self) -> Team | None:
        return next((team for team in TEAMS if self.is_over and self.standing(team)), None)

    def target_of(self, member: Member) -> Member | None:
        """Whom they would attack or heal, if their turn came now."""
        order, enemies = member.order, self.enemies(member)
        chosen = self.members.get(order.target)
        if order.action != "attack" or (chosen and self.health[chosen.id]):
            return chosen
        if not enemies:
            return None
        allies = self.standing(member.team)
        if not (self.round or order.target) and member in allies:
            return enemies[allies.index(member) % len(enemies)]
        attackers = Counter(it.order.target for it in allies if it.order.action == "attack")
        return min(enemies, key=lambda enemy: attackers[enemy.id])

    def apply(self, event: Event, counts: bool = True) -> None:
        """An event that was taken back still uses up its turn, but has no line and no effect."""
        match event:
            case events.Joined(member, wounds):
                self.members[member.id] = member
                self.health[member.id] = max(member.full_health - wounds, 0)
                self.enlisted += 1
                self._seat(member)
            case events.Left(who):
                del self.members[who], self.health[who]
                self.turns = tuple(it for it in self.turns if it != who)
                self._forget(who)
            case events.Changed(who, to):
                self._change(self.members[who], replace(self.members[who], **to))
            case events.Reordered(turns):
                self.turns = turns
                self.waiting = self.waiting and tuple(it for it in turns if it in self.waiting)
            case events.Renamed(name):
                self.name = name
            case events.Ruled(game):
                self.game, self.held = game, {}
            case events.Begun():
                self._begin()
            case events.Ended():
                self.waiting = None
                for member in self.members.values():
                    self._wear_off(member)
            case events.Held(who):
                self.held[who] = event
                self._come_to(who, is_done=False)
            case events.TookBack():
                pass
            case events.Struck() | events.Healed() | events.Waited():
                self._take_turn(event)
            case events.Checked() | events.Adjusted():
                pass
            case _:
                assert_never(event)
        if counts and isinstance(event, Told):
            self._tell(event)
        self.place += 1

    def _tell(self, event: Told) -> None:
        if isinstance(event, events.Waited | events.Checked):
            self.entries.append(Entry(self.place, self.round, event, self.members[event.who].name))
        elif target := self.members.get(event.target):
            before = self.health[target.id]
            change = -event.amount if isinstance(event, events.Struck) else event.amount
            self.health[target.id] = after = min(max(before + change, 0), target.full_health)
            if getattr(event, "is_told", True):
                self.entries.append(
                    Entry(self.place, self.round, event, target.name, before, after)
                )
        else:  # An earlier release kept the attacks on someone who had left, and nothing else.
            self.entries.append(Entry(self.place, self.round, event, ""))

    def _seat(self, member: Member) -> None:
        """After the last of their side, and with none there, the party first."""
        others = [it for it in self.turns if it != member.id]
        allies = [at + 1 for at, it in enumerate(others) if self.members[it].team == member.team]
        seat = max(allies, default=0 if member.team == "party" else len(others))
        self.turns = (*others[:seat], member.id, *others[seat:])

    def _change(self, old: Member, new: Member) -> None:
        self.members[new.id] = new
        # A new full health keeps the wounds, and raises no one who is down.
        if self.health[new.id]:
            self.health[new.id] = max(self.health[new.id] + new.full_health - old.full_health, 0)
        if new.team != old.team:
            self.members[new.id] = replace(self.members.pop(new.id), order=Order())
            self._seat(new)
            self._forget(new.id)
        if self.held:
            self._drop_stale_dice(old, new)

    def _drop_stale_dice(self, old: Member, new: Member) -> None:
        """Dice that were thrown for one contest are no good for another."""
        if self._turn_terms(new) != self._turn_terms(old):
            self.held.pop(new.id, None)
        if new.side_for(self.game, "defense") != old.side_for(self.game, "defense"):
            for who, held in list(self.held.items()):
                if held.defense and not held.dice and self.members[who].order.target == new.id:
                    self.held[who] = replace(held, defense=None)

    def _turn_terms(self, member: Member) -> tuple[object, ...]:
        """What their real dice depend on. A skill's name is no part of that."""
        order, game = replace(member.order, skill=""), self.game
        if order.action == "heal":
            skill = member.healing_skill(game)
            return order, skill.value, skill.damage
        return order, member.side_for(game, "attack"), member.skill_for(game, "attack").damage

    def _forget(self, who: str) -> None:
        """Whoever was attacking or healing them attacks someone else."""
        self.held.pop(who, None)
        for member in self.members.values():
            if who in (member.order.target, *member.order.further):
                self.members[member.id] = replace(member, order=Order())
                self.held.pop(member.id, None)

    def _begin(self) -> None:
        if not self.round:
            unaimed = [
                it for it in self.members.values() if not it.order.target and self.health[it.id]
            ]
            for member, target in [(it, self.target_of(it)) for it in unaimed]:
                self._aim(member, target.id if target else "")
        self.round, self.waiting = self.round + 1, self.turns

    def _aim(self, member: Member, target: str) -> None:
        if member.order.target != target:
            self.members[member.id] = replace(member, order=replace(member.order, target=target))

    def _come_to(self, who: str, is_done: bool) -> None:
        if self.waiting and who in self.waiting:
            self.waiting = self.waiting[self.waiting.index(who) + is_done :]

    def _take_turn(self, event: events.Struck | events.Healed | events.Waited) -> None:
        self.held.pop(event.who, None)
        self._come_to(event.who, is_done=True)
        if isinstance(event, events.Struck):
            self._use_up(event.who, "attack")
            self._use_up(event.target, "defense")

    def _use_up(self, who: str, stance: Stance) -> None:
        if (member := self.members.get(who)) and member.bonuses:
            left = (it for it in member.bonuses if it.lasts != "roll" or not it.counts_for(stance))
            self.members[who] = replace(member, bonuses=tuple(left))

    def _wear_off(self, member: Member) -> None:
        if member.bonuses:
            left = (
                replace(it, lasts=it.lasts - 1) if isinstance(it.lasts, int) else it
                for it in member.bonuses
                if it.lasts != 1
            )
            self.members[member.id] = replace(member, bonuses=tuple(left))


def fold(start: SceneState, happened: Sequence[Event]) -> SceneState:
    """If anything is taken back, `happened` must reach back to it."""
    now = start.copied()
    taken_back = {event.place for event in happened if isinstance(event, events.TookBack)}
    for event in happened:
        now.apply(event, counts=now.place not in taken_back)
    return now
