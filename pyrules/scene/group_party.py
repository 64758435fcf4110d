"""The party as it makes a group roll: who is in it, and with which skill each one rolls."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyrules.characters.character import Character, Skill, is_defense, is_healing
from pyrules.games.mechanic import Mechanic
from pyrules.scene.joining import likely_teams
from pyrules.scene.members import USUAL_HEALTH, Member, unskilled
from pyrules.scene.scene import Scene


def party_in(scene: Scene, saved: Mapping[str, Character]) -> list[Member]:
    """A scene that is over stops following edits, but its party goes on, and so follows them."""
    party = []
    for member in scene._following(saved)._now.team("party"):
        new = saved.get(member.source, member.character)
        name = member.name if new.name == member.character.name else new.name
        party.append(replace(member, name=name, character=new))
    return party


def likely_party(game: Mechanic, saved: Mapping[str, Character]) -> list[Member]:
    """The saved characters, less the likely foes and those whose skills are for the other game."""
    members = (
        Member(source, it.name, team, it, it.health or USUAL_HEALTH, source)
        for (source, it), team in zip(saved.items(), likely_teams([*saved.values()]), strict=True)
    )
    party = (it for it in members if it.team == "party")
    return [it for it in party if it.skills(game) or not it.character.skills]


def skills_of(game: Mechanic, party: Sequence[Member]) -> list[str]:
    """Each skill once, whatever its letter case, with the likeliest for a group roll first.

    That is one which is not for fighting, and then the one that most of them have.
    """
    skills = [skill for member in party for skill in member.skills(game)]
    holders = Counter(skill.name.casefold() for skill in skills)
    warlike = {it.name.casefold() for it in skills if it.damage or is_defense(it) or is_healing(it)}
    spelling = {skill.name.casefold(): skill.name for skill in reversed(skills)}
    return [spelling[it] for it in sorted(holders, key=lambda it: (it in warlike, -holders[it]))]


def skill_used(game: Mechanic, member: Member, name: str) -> Skill:
    """Lacking a skill excuses nobody from the roll."""
    return member.named_skill(game, name) or unskilled(game)
