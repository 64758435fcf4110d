"""A scene keeps up with edits that are made to its characters outside it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pyrules.characters.character import Character, free_name, stem_of
from pyrules.core.labels import LONGEST_NAME
from pyrules.scene.events import Followed
from pyrules.scene.logged_events import CaughtUp
from pyrules.scene.members import Member, as_played
from pyrules.scene.state import SceneState

PartyIds = Mapping[str, str]
"""For each `source` that is in the saved party, that character's id. A merge makes them differ."""


def sharing_health(state: SceneState, party: PartyIds) -> dict[str, Member]:
    """The members whose health is a saved character's, by that character's id.

    If one character is in the scene's party twice, only the first is really them.
    """
    members: dict[str, Member] = {}
    for member in state.team("party"):
        if member.source in party:
            members.setdefault(party[member.source], member)
    return members


def edits_to_follow(
    state: SceneState, saved: Mapping[str, Character], party: PartyIds
) -> Iterator[Followed | CaughtUp]:
    """Until the scene is over, it follows names, skills, and the health of the saved party.

    Anyone else's full health follows only until the scene begins.
    """
    if state.is_over:
        return
    names = {member.id: member.name for member in state.members.values()}
    sharing = {member.id for member in sharing_health(state, party).values()}
    for member in state.members.values():
        if member.source not in saved:
            continue
        source, shares_health = saved[member.source], member.id in sharing
        if to := _changes(state, member, as_played(source), shares_health):
            if source.name != member.character.name:
                wanted = source.name if member.source in party else _numbered(member, source.name)
                others = (name for who, name in names.items() if who != member.id)
                to["name"] = names[member.id] = free_name(wanted, others)
            yield Followed(member.id, to)
        if not shares_health:
            continue
        gain = source.health_now - state.health[member.id]
        if source.full_health != member.full_health:
            yield CaughtUp(member.id, gain, full_health=(member.full_health, source.full_health))
        elif gain:
            yield CaughtUp(member.id, gain)


def _changes(
    state: SceneState, member: Member, new: Character, shares_health: bool
) -> dict[str, Any]:
    """New values for a member's fields, other than their name."""
    old = member.character
    if not shares_health and (state.round or not member.follows_health):
        new = replace(new, health=old.health)  # The next scene will still find it changed.
    if new == old or not replace(member, character=new).skills(state.game):
        return {}
    to: dict[str, Any] = {"character": new}
    if new.health != old.health and not shares_health:
        # What Make it fair gave them stays on top.
        edited = member.with_more_health(new.full_health - old.full_health)
        to["full_health"] = edited.full_health
        if edited.health_past_limit != member.health_past_limit:
            to["health_past_limit"] = edited.health_past_limit
    renamed = _renamed_skills(old, new)
    if member.attack in renamed:
        to["attack"] = renamed[member.attack]
    if member.defense in renamed:
        to["defense"] = renamed[member.defense]
    if member.order.skill in renamed:
        to["order"] = replace(member.order, skill=renamed[member.order.skill])
    return to


def _numbered(member: Member, kind: str) -> str:
    """Goblin 2 becomes Orc 2 when their kind is renamed Orc."""
    number = member.name.removeprefix(stem_of(member.name))
    if not number:
        return kind
    return stem_of(kind)[: LONGEST_NAME - len(number)] + number


def _renamed_skills(old: Character, new: Character) -> dict[str, str]:
    """A skill keeps its place when it is renamed, so those that went and came pair off in order."""
    had = [(skill.name, skill.game) for skill in old.skills]
    has = [(skill.name, skill.game) for skill in new.skills]
    went = [name for name, game in had if (name, game) not in has]
    came = [name for name, game in has if (name, game) not in had]
    return dict(zip(went, came, strict=False))
