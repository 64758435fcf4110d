"""The events that have no line in the log, each with its effect and its stored form."""

from dataclasses import dataclass, replace
from typing import Any

from pyrules.characters.character import Character
from pyrules.characters.stances import Stance
from pyrules.games.mechanic import Mechanic
from pyrules.scene.members import Bonus, Member, Order
from pyrules.scene.orders import action_of, target_of
from pyrules.scene.state import FIRST_LOG_VERSION, Event, SceneState


def _version_for(character: Character | None, bonuses: tuple[Bonus, ...]) -> int:
    if character and (character.armour or character.attack or character.defense):
        return 6
    return 5 if any(bonus.is_for_kind for bonus in bonuses) else FIRST_LOG_VERSION


@dataclass(frozen=True)
class Joined(Event, stored_as="joined"):
    member: Member
    wounds: int = 0

    def apply(self, state: SceneState) -> None:
        state.members[self.member.id] = self.member
        state.health[self.member.id] = max(self.member.full_health - self.wounds, 0)
        state.ever_joined += 1
        state.seat(self.member)

    @property
    def since(self) -> int:
        if self.member.health_past_limit:
            return 8
        return _version_for(self.member.character, self.member.bonuses)


@dataclass(frozen=True)
class Left(Event, stored_as="left"):
    who: str

    def apply(self, state: SceneState) -> None:
        state.remove(self.who)


@dataclass(frozen=True)
class Changed(Event, stored_as="changed"):
    """`to` has new values for some of a member's fields."""

    who: str
    to: dict[str, Any]

    def apply(self, state: SceneState) -> None:
        who, old = self.who, state.members[self.who]
        new = state.members[who] = replace(old, **self.to)
        # A new full health keeps the wounds, and raises no one who is down.
        if state.health[who]:
            state.add_health(who, new.full_health - old.full_health)
        if new.team != old.team:
            del state.members[who]  # They are listed last in their new team.
            state.members[who] = replace(new, order=Order())
            state.seat(new)
            state.forget(who)
        if state.held:
            _drop_stale_dice(state, old, new)

    @property
    def since(self) -> int:
        if "health_past_limit" in self.to:
            return 8
        return _version_for(self.to.get("character"), self.to.get("bonuses", ()))

    @property
    def is_part_of_play(self) -> bool:
        """A round changes someone's order when it turns them to a new target."""
        return set(self.to) == {"order"}


def _drop_stale_dice(state: SceneState, old: Member, new: Member) -> None:
    """Real dice that were thrown for one contest are no good for another."""
    game = state.game

    def terms(member: Member) -> object:
        # A skill's name makes no difference to its dice.
        return replace(member.order, skill=""), action_of(member).dice_depend_on(game, member)

    if terms(new) != terms(old):
        state.held.pop(new.id, None)
    if new.side_for(game, "defense") != old.side_for(game, "defense"):
        for who, held in state.held.items():
            if held.defense and not held.dice and state.members[who].order.target == new.id:
                state.held[who] = replace(held, defense=None)


@dataclass(frozen=True)
class Followed(Changed, stored_as="followed"):
    """A change that came from an edit to the saved character."""

    joins_next_step = True


@dataclass(frozen=True)
class Spent(Event, stored_as="spent"):
    """A heal, a check or a group roll used up one-roll bonuses. An attack spends its own."""

    who: str
    on: Stance

    def apply(self, state: SceneState) -> None:
        thrown = state.stances_thrown(self.who)
        state.members[self.who] = state.members[self.who].after_rolling(self.on, sparing=thrown)

    @property
    def since(self) -> int:
        return 5

    @property
    def is_part_of_play(self) -> bool:
        return True


@dataclass(frozen=True)
class Reordered(Event, stored_as="reordered"):
    turns: tuple[str, ...]

    def apply(self, state: SceneState) -> None:
        state.turns = self.turns
        if state.waiting:
            state.waiting = tuple(who for who in self.turns if who in state.waiting)


@dataclass(frozen=True)
class Renamed(Event, stored_as="renamed"):
    name: str

    def apply(self, state: SceneState) -> None:
        state.name = self.name


@dataclass(frozen=True)
class RulesChanged(Event, stored_as="ruled"):
    game: Mechanic

    def apply(self, state: SceneState) -> None:
        state.game, state.held = self.game, {}


@dataclass(frozen=True)
class RoundBegun(Event, stored_as="begun"):
    """As the first round begins, everyone who has no target yet settles on one."""

    def apply(self, state: SceneState) -> None:
        if state.round == 0:
            for member in state.members.values():
                if state.health[member.id] and (target := target_of(state, member)):
                    aimed = replace(member.order, target=member.order.target or target.id)
                    state.members[member.id] = replace(member, order=aimed)
        state.round += 1
        state.waiting = state.turns


@dataclass(frozen=True)
class RoundEnded(Event, stored_as="ended"):
    """Real dice lapse with it, if whoever threw them fell before their turn was over."""

    def apply(self, state: SceneState) -> None:
        state.waiting, state.held = None, {}
        state.members = {who: member.after_a_round() for who, member in state.members.items()}

    @property
    def is_part_of_play(self) -> bool:
        return True


@dataclass(frozen=True)
class TookBack(Event, stored_as="tookback"):
    """The event at this place in the log no longer counts."""

    place: int

    def apply(self, state: SceneState) -> None:
        """Its effect is on the past, so the log is folded again from its start."""
