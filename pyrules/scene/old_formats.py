"""Opens a scene as it was stored before scenes had teams or a log: with pairings and totals."""

from collections import Counter
from dataclasses import replace
from typing import Any

from pyrules.characters.character import Character, Team, free_name, stem_of, stored_skill
from pyrules.combat.attack import Attack
from pyrules.core.checks import check_fields
from pyrules.records.links import from_link_to
from pyrules.records.page_json.contests import game_from
from pyrules.scene.events import Changed, Joined, Reordered, RoundBegun, RoundEnded
from pyrules.scene.joining import likely_teams
from pyrules.scene.linked_roll import LinkedRoll
from pyrules.scene.log import Opening, fold
from pyrules.scene.logged_events import Adjusted, Struck
from pyrules.scene.members import OTHER_TEAM, Member, Order
from pyrules.scene.scene import Scene
from pyrules.scene.state import Event, Held
from pyrules.scene.stored_form import unreadable


def is_old_format(stored: dict[str, object]) -> bool:
    return "combatants" in stored


def read_old_format(stored: Any) -> Scene:
    """The same scene, with a log made up to lead to its totals. Raises RulesError if damaged."""
    try:
        return _with_a_log(stored)
    except (LookupError, TypeError, AttributeError) as error:
        raise unreadable() from error


def _with_a_log(stored: Any) -> Scene:
    fighters, pairings = stored["combatants"], stored["pairings"]
    ids = {fighter["id"]: str(place) for place, fighter in enumerate(fighters, 1)}
    fights = [(ids[pairing["attacker"]], ids[pairing["target"]]) for pairing in pairings]
    opening = Opening(game_from(stored["game"]), stored["name"], _cast(fighters, fights))
    state = fold(opening).state
    steps: list[list[Event]] = []

    def happen(event: Event) -> None:
        steps[-1].append(event)
        state.apply(event)

    def reach(who: str, health: int | None) -> None:
        """Health could be changed by hand, or by an Undo, and that left no trace but the total."""
        if who and health is not None and health != state.health[who]:
            happen(Adjusted(who, health - state.health[who], is_told=False))

    by_name = {fighter["name"]: ids[fighter["id"]] for fighter in fighters}
    by_pairing = {pairing["id"]: ids[pairing["attacker"]] for pairing in pairings}
    for attacks in stored["rounds"]:
        steps.append([])
        happen(RoundBegun())
        for logged in attacks:
            attack = from_link_to(logged["link"], Attack, "an attack")
            who = by_pairing.get(logged.get("pairing")) or by_name.get(attack.roll.labels.actor, "")
            target = ids.get(logged["target"], "")
            if target and (attack.health or 0) > state.members[target].full_health:
                happen(Changed(target, {"full_health": attack.health}))
            reach(target, attack.health)
            happen(Struck(who, target, attack.dealt, LinkedRoll(logged["link"]), logged["id"]))
        happen(RoundEnded())
    # What was true at the end joins the last round, so that Undo still takes back a round.
    steps = steps or [[]]
    for fighter in fighters:
        who = ids[fighter["id"]]
        if state.members[who].full_health != fighter["fullHealth"]:
            happen(Changed(who, {"full_health": fighter["fullHealth"]}))
        reach(who, fighter["health"])
    turns = tuple(dict.fromkeys([*(attacker for attacker, _ in fights), *state.turns]))
    if turns != state.turns:
        steps[0].insert(0, Reordered(turns))
    for pairing in reversed(pairings):  # Someone's first pairing has the last word.
        if faces := pairing.get("faces"):
            thrown = (faces.get(f"{part}_faces") for part in ("attack", "defense", "damage"))
            happen(Held(ids[pairing["attacker"]], *thrown))
    return Scene.from_log(fold(opening, [tuple(step) for step in steps if step]))


def _cast(fighters: Any, fights: list[tuple[str, str]]) -> tuple[Joined, ...]:
    characters = []
    for fighter in fighters:
        skills = tuple(stored_skill(**skill) for skill in fighter["skills"])
        characters.append(Character(fighter["name"], skills, fighter["fullHealth"]))
    members: list[Member] = []
    teams = _teams(characters, fights)
    for fighter, character, team in zip(fighters, characters, teams, strict=True):
        who = str(len(members) + 1)
        name = free_name(character.name, (other.name for other in members))
        member = Member(who, name, team, character, fighter["fullHealth"], fighter["id"])
        member = replace(member, attack=fighter["attack"], defense=fighter["defense"])
        check_fields(member, Member)
        members.append(replace(member, order=_order(who, fights), follows_health=False))
    return tuple(map(Joined, members))


def _order(who: str, fights: list[tuple[str, str]]) -> Order:
    if targets := [target for attacker, target in fights if attacker == who]:
        return Order("attack", targets[0], further=tuple(targets[1:]))
    # With no pairings at all, nobody had been told to wait.
    return Order("wait") if fights else Order()


def _teams(characters: list[Character], fights: list[tuple[str, str]]) -> list[Team]:
    """Those who fight each other are on opposite teams, and Goblin 2 is with Goblin 1."""
    stems = [stem_of(character.name) for character in characters]
    guesses = dict(zip(stems, likely_teams(characters), strict=True))
    rivals = [(stems[int(attacker) - 1], stems[int(target) - 1]) for attacker, target in fights]
    teams: dict[str, Team] = {}
    # The name with the most copies is the surest foe. Failing that, the first attacker is a hero.
    copies, attackers = Counter(stems), [attacker for attacker, _ in rivals]
    for first in sorted(dict.fromkeys([*attackers, *stems]), key=lambda stem: -copies[stem]):
        if first in teams:
            continue
        teams[first], reached = guesses[first], [first]
        for stem in reached:
            for attacker, target in rivals:
                other = target if attacker == stem else attacker
                if stem in (attacker, target) and other not in teams:
                    teams[other] = OTHER_TEAM[teams[stem]]
                    reached.append(other)
    return [teams[stem] for stem in stems]
