"""What a member can be ordered to do on their turn: attack, heal or wait.

To add an order, write its `Action` here and list it in `ACTIONS`. The page offers all of those.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from pyrules.characters.character import USUAL_THROW
from pyrules.combat.attack import Attack
from pyrules.core.labels import Labels
from pyrules.games.mechanic import Mechanic
from pyrules.scene.linked_roll import LinkedRoll
from pyrules.scene.logged_events import Healed, Struck, Waited
from pyrules.scene.members import Member
from pyrules.scene.state import Held, LoggedEvent, SceneState
from pyrules.scene.targeting import enemy_to_attack
from pyrules.scene.turn import Turn

Effect = Literal["harms", "heals", "nothing"]


@dataclass(frozen=True, kw_only=True)
class Action(ABC):
    """The meaning of the orders whose `action` is `stored_as`."""

    stored_as: str
    label: str
    needs_target: bool
    """An order that needs none is given with one tap, and the page then shows its `hint`."""
    hint: str = ""
    effect: Effect
    """What a won turn's amount does to its target's health, which a forecast must know."""

    @abstractmethod
    def take_turn(self, state: SceneState, member: Member) -> Turn | LoggedEvent:
        """The turn to be rolled, or if there is nothing to roll, what happens."""

    @abstractmethod
    def intent(self, state: SceneState, member: Member) -> str:
        """What they will do, such as "Attacks Goblin 1"."""

    def target(self, state: SceneState, member: Member) -> Member | None:
        """Whom they would act on, if their turn came now."""
        return state.members.get(member.order.target)

    def using(self, game: Mechanic, member: Member) -> str:
        """What they will roll, such as "Melee 4d"."""
        return ""

    def dice_depend_on(self, game: Mechanic, member: Member) -> object:
        """If this changes, any real dice that are held for their turn are dropped."""
        return None


class Attacking(Action):
    def take_turn(self, state: SceneState, member: Member) -> Turn | LoggedEvent:
        target = self.target(state, member)
        return attack_turn(state, member, target) if target else Waited(member.id)

    def intent(self, state: SceneState, member: Member) -> str:
        if not (target := self.target(state, member)):
            return "Stands"
        further = [state.members[who].name for who in member.order.further if state.health.get(who)]
        return f"Attacks {', then '.join([target.name, *further])}"

    def target(self, state: SceneState, member: Member) -> Member | None:
        return enemy_to_attack(state, member)

    def using(self, game: Mechanic, member: Member) -> str:
        skill = member.skill_for(game, "attack")
        return f"{skill.name or 'Unskilled'} {member.side_for(game, 'attack')}"

    def dice_depend_on(self, game: Mechanic, member: Member) -> object:
        return member.side_for(game, "attack"), member.skill_for(game, "attack").damage


def attack_turn(state: SceneState, member: Member, target: Member) -> Turn:
    game = state.game
    skill, defense = member.skill_for(game, "attack"), target.skill_for(game, "defense")
    return Turn(
        member=member,
        target=target,
        defender=target,
        ours=member.side_with(game, skill, "attack"),
        theirs=target.side_with(game, defense, "defense"),
        labels=Labels(member.name, target.name, skill.name, defense.name, state.name),
        amount=member.damage(game),
        armour=target.character.armour,
        held=_held_against(state, member, target),
        attempt=f"{member.name} attacks {target.name}",
        success=f"{member.name} hits {target.name}. Damage",
        outcome=lambda attack: Struck(member.id, target.id, attack.dealt, LinkedRoll(attack)),
    )


class Healing(Action):
    def take_turn(self, state: SceneState, member: Member) -> Turn | LoggedEvent:
        if not (target := self.target(state, member)):
            return Waited(member.id)

        def healed(rolled: Attack) -> Healed:
            thrown = LinkedRoll(rolled.thrown) if rolled.thrown else None
            return Healed(member.id, target.id, rolled.dealt, LinkedRoll(rolled.roll), thrown)

        skill = member.healing_skill(state.game)
        return Turn(
            member=member,
            target=target,
            defender=None,
            ours=member.side_with(state.game, skill, "attack"),
            theirs=state.game.side(member.order.difficulty),
            labels=Labels(member.name, "Difficulty", skill.name, "", f"Healing {target.name}"),
            amount=skill.damage or USUAL_THROW,
            held=_held_against(state, member, target),
            attempt=f"{member.name} heals {target.name}",
            success=f"{member.name} heals {target.name}. Healing",
            outcome=healed,
            spends_with_contest=True,
        )

    def intent(self, state: SceneState, member: Member) -> str:
        target = self.target(state, member)
        return f"Heals {target.name}" if target else "Stands"

    def using(self, game: Mechanic, member: Member) -> str:
        skill = member.healing_skill(game)
        side = member.side_with(game, skill, "attack")
        return f"{skill.name or 'Unskilled'} {side} v {member.order.difficulty}"

    def dice_depend_on(self, game: Mechanic, member: Member) -> object:
        skill = member.healing_skill(game)
        # Only a settled contest is ever held, and that has spent its bonuses already.
        return game.side(skill.value), skill.damage


class Waiting(Action):
    def take_turn(self, state: SceneState, member: Member) -> Turn | LoggedEvent:
        return Waited(member.id)

    def intent(self, state: SceneState, member: Member) -> str:
        return "Waits"


ACTIONS = {
    action.stored_as: action
    for action in (
        Attacking(stored_as="attack", label="Attack", needs_target=True, effect="harms"),
        Healing(stored_as="heal", label="Heal", needs_target=True, effect="heals"),
        Waiting(
            stored_as="wait",
            label="Wait",
            needs_target=False,
            effect="nothing",
            hint="They do nothing on their turn, and still defend.",
        ),
    )
}


def action_of(member: Member) -> Action:
    return ACTIONS[member.order.action]


def target_of(state: SceneState, member: Member) -> Member | None:
    return action_of(member).target(state, member)


def _held_against(state: SceneState, member: Member, target: Member) -> Held:
    """Real dice that were thrown against someone else do not count."""
    if target.id == member.order.target and member.id in state.held:
        return state.held[member.id]
    return Held(member.id)
