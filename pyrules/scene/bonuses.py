"""Which bonuses a roll counts and uses up, when that roll is not an attack."""

from pyrules.characters.character import Skill
from pyrules.core.side import Side
from pyrules.scene.events import Spent
from pyrules.scene.members import Member, Stance
from pyrules.scene.state import SceneState


def spent_by(member: Member, stance: Stance) -> tuple[Spent, ...]:
    """This is empty if they have no one-roll bonus to use up."""
    return () if member.after_rolling(stance) == member else (Spent(member.id, stance),)


def out_of_turn(
    state: SceneState, member: Member, skill: Skill, stance: Stance
) -> tuple[Side, tuple[Spent, ...]]:
    """The side for a check or a group roll, and what that uses up.

    A one-roll bonus is not free if it is already in an attack that waits for more real dice.
    """
    for held in state.held.values():
        attacker = state.members[held.who]
        if attacker.order.action != "attack":
            continue
        if held.who == member.id and (held.dice or held.attack):
            member = member.after_rolling("attack")
        if attacker.order.target == member.id and (held.dice or held.defense):
            member = member.after_rolling("defense")
    return member.side_with(state.game, skill, stance), spent_by(member, stance)
