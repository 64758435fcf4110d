"""Whom an attacker strikes at."""

from collections import Counter

from pyrules.scene.members import Member
from pyrules.scene.state import SceneState


def enemy_to_attack(state: SceneState, member: Member) -> Member | None:
    """Their own target while that one stands, and otherwise the enemy whom the rules pick.

    Before the first round, a team spreads out evenly over its enemies. After that, an attacker
    turns to the enemy with the fewest attackers, and to the first of those who tie.
    """
    chosen = member.order.target
    if state.health.get(chosen):
        return state.members[chosen]
    enemies, allies = state.enemies(member), state.standing(member.team)
    if not enemies:
        return None
    if state.round == 0 and not chosen and member in allies:
        return enemies[allies.index(member) % len(enemies)]
    attackers = Counter(ally.order.target for ally in allies)
    return min(enemies, key=lambda enemy: attackers[enemy.id])
