"""Characters coming into a scene, and which team they are likely to be on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyrules.characters.character import Cast, Character, Team, free_name, stem_of
from pyrules.errors import RulesError
from pyrules.scene.events import Joined
from pyrules.scene.members import MOST_MEMBERS, Member, as_played
from pyrules.scene.state import SceneState


class Newcomer(NamedTuple):
    """`source` is the id of the saved character whose edits they will follow.

    `name` is for one of a kind who has a number, such as Goblin 2, which their kind has not.
    """

    character: Character
    team: Team
    source: str = ""
    name: str = ""


def arrivals(start: SceneState, newcomers: Iterable[Newcomer]) -> tuple[Joined, ...]:
    """The events that bring them in, each with a new id and a name that nobody else has."""
    state, joined = start.copied(), []
    for character, team, source, wanted in newcomers:
        if len(state.members) == MOST_MEMBERS:
            raise RulesError(f"A scene holds up to {MOST_MEMBERS} characters.", "characters")
        name = free_name(wanted or character.name, (other.name for other in state.members.values()))
        health = character.full_health
        member = Member(
            str(state.ever_joined + 1), name, team, as_played(character), health, source
        )
        if character.skills and not member.skills(state.game):
            why = f"{character.name} has no skills for {state.game.title}."
            raise RulesError(why, "characters")
        joined.append(Joined(_like_their_kind(start, member), character.wounds))
        state.apply(joined[-1])
    return tuple(joined)


def _like_their_kind(state: SceneState, member: Member) -> Member:
    """A new foe has the full health and the bonuses of Make it fair that all their kind have."""
    likeness = likeness_of(member.character)
    kind = [foe for foe in state.team("foes") if likeness_of(foe.character) == likeness]
    if member.team != "foes" or not kind:
        return member
    if all(foe.full_health == kind[0].full_health for foe in kind):
        gain = kind[0].full_health + kind[0].health_past_limit - member.full_health
        member = member.with_more_health(gain)
    given = kind[0].kind_bonuses
    shared = (bonus for bonus in given if all(bonus in foe.bonuses for foe in kind))
    return replace(member, bonuses=tuple(shared))


def likeness_of(character: Character) -> Character:
    """This is the same for Goblin 1 and Goblin 2."""
    return replace(character, name=stem_of(character.name), note="", wounds=0)


def likely_teams(characters: Sequence[Character]) -> list[Team]:
    """A first guess, for someone to confirm: those who come in numbered copies are foes."""
    copies = Counter(map(likeness_of, characters))
    return ["foes" if copies[likeness_of(character)] > 1 else "party" for character in characters]


def party_and_foes(cast: Cast) -> tuple[list[Character], list[Character]]:
    """Split a cast by its headings, or if it has none, by that guess."""
    teams = likely_teams(cast.characters)
    if any(cast.sides):
        unheaded: Team = "foes" if "party" in cast.sides and "foes" not in cast.sides else "party"
        teams = [team or unheaded for team in cast.sides]
    split: dict[Team, list[Character]] = {"party": [], "foes": []}
    for character, team in zip(cast.characters, teams, strict=True):
        split[team].append(character)
    return split["party"], split["foes"]
