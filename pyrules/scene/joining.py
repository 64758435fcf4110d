"""Characters coming into a scene, and keeping up with edits made to them outside it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pyrules.characters.character import Cast, Character, Team, free_name, stem_of
from pyrules.combat.round import MOST_FIGHTERS
from pyrules.errors import RulesError
from pyrules.scene.events import Followed, Joined
from pyrules.scene.members import TEAMS, USUAL_HEALTH, Member
from pyrules.scene.state import SceneState


def enlisted(now: SceneState, character: Character, team: Team, source: str = "") -> Joined:
    if len(now.members) == MOST_FIGHTERS:
        raise RulesError(f"A scene holds up to {MOST_FIGHTERS} characters.", "characters")
    name = free_name(character.name, (it.name for it in now.members.values()))
    health = character.health or USUAL_HEALTH
    member = Member(str(now.enlisted + 1), name, team, character, health, source)
    if character.skills and not member.skills(now.game):
        raise RulesError(f"{character.name} has no skills for {now.game.title}.", "characters")
    return Joined(member)


def likely_teams(characters: Sequence[Character]) -> list[Team]:
    """A first guess, for someone to confirm: those who come in numbered copies are foes."""
    copies = Counter(map(likeness_of, characters))
    return ["foes" if copies[likeness_of(it)] > 1 else "party" for it in characters]


def likely_sides(cast: Cast) -> tuple[list[Character], list[Character]]:
    """The party and the foes, by their headings, or with none, by that guess."""
    other: Team = "foes" if "party" in cast.sides and "foes" not in cast.sides else "party"
    teams = [it or other for it in cast.sides] if any(cast.sides) else likely_teams(cast.characters)
    guessed = list(zip(cast.characters, teams, strict=True))
    party, foes = ([it for it, guess in guessed if guess == team] for team in TEAMS)
    return party, foes


def likeness_of(character: Character) -> Character:
    """The same for Goblin 1 and Goblin 2."""
    return replace(character, name=stem_of(character.name))


def followed(now: SceneState, saved: Mapping[str, Character]) -> Iterator[Followed]:
    """Names and skills follow until the scene is over. Health follows only until it begins."""
    names = {it.id: it.name for it in now.members.values()}
    for member in () if now.is_over else now.members.values():
        old, new = member.character, saved.get(member.source)
        if new and (now.round or not member.follows_health):
            new = replace(new, health=old.health)  # So that the next scene still finds it changed.
        if not new or new == old or not replace(member, character=new).skills(now.game):
            continue
        to: dict[str, Any] = {"character": new}
        if new.name != old.name:
            others = (name for who, name in names.items() if who != member.id)
            to["name"] = names[member.id] = free_name(new.name, others)
        if new.health != old.health:
            to["full_health"] = new.health or USUAL_HEALTH
        renamed = _renamed_skills(old, new)
        to |= {
            it: renamed[name]
            for it in ("attack", "defense")
            if (name := getattr(member, it)) in renamed
        }
        if member.order.skill in renamed:
            to["order"] = replace(member.order, skill=renamed[member.order.skill])
        yield Followed(member.id, to)


def _renamed_skills(old: Character, new: Character) -> dict[str, str]:
    """A skill keeps its place when it is renamed, so those that went and came pair off in order."""
    had, has = ([skill[:2] for skill in it.skills] for it in (old, new))
    gone, come = [it for it in had if it not in has], [it for it in has if it not in had]
    return {was: now for (was, _), (now, _) in zip(gone, come, strict=False)}
