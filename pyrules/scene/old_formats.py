"""Opens a scene as it was stored before scenes had sides or a log: with pairings and totals."""

from collections import Counter
from dataclasses import replace
from typing import Any

from pyrules.characters.character import Character, Skill, Team, free_name, stem_of
from pyrules.combat.attack import Attack
from pyrules.records.page_json.contests import game_from
from pyrules.records.sharing import expected
from pyrules.scene import events
from pyrules.scene.events import Dice, Event, Joined, Step
from pyrules.scene.joining import likely_teams
from pyrules.scene.members import Member, Order
from pyrules.scene.scene import Scene, assembled
from pyrules.scene.state import SceneState, fold
from pyrules.scene.stored_form import unreadable

_OTHER: dict[Team, Team] = {"party": "foes", "foes": "party"}


def read_released(stored: Any) -> Scene:
    try:
        return _with_a_log(stored)
    except (LookupError, TypeError, AttributeError) as error:
        raise unreadable() from error


def _with_a_log(stored: Any) -> Scene:
    game, fighters = game_from(stored["game"]), stored["combatants"]
    ids = {it["id"]: str(place) for place, it in enumerate(fighters, 1)}
    pairings = [(ids[it["attacker"]], ids[it["target"]]) for it in stored["pairings"]]
    cast = _cast(fighters, pairings)
    now = fold(SceneState(game, stored["name"]), cast)
    log: list[list[Event]] = []

    def happen(event: Event) -> None:
        log[-1].append(event)
        now.apply(event)

    def reach(who: str, health: int | None) -> None:
        """Health could be changed by hand, or by an Undo, and that left no trace but the total."""
        if who and health is not None and health != now.health[who]:
            happen(events.Adjusted(who, health - now.health[who], is_told=False))

    named = {it["name"]: ids[it["id"]] for it in fighters}
    attackers = {it["id"]: ids[it["attacker"]] for it in stored["pairings"]}
    for attacks in stored["rounds"]:
        log.append([])
        happen(events.Begun())
        for logged in attacks:
            attack, target = (
                expected(logged["link"], Attack, "an attack"),
                ids.get(logged["target"], ""),
            )
            who = attackers.get(logged.get("pairing")) or named.get(attack.roll.labels.actor, "")
            if target and (attack.health or 0) > now.members[target].full_health:
                happen(events.Changed(target, {"full_health": attack.health}))
            reach(target, attack.health)
            happen(events.Struck(who, target, attack.dealt, Dice(logged["link"]), logged["id"]))
        happen(events.Ended())
    # What was true at the end joins the last round, so that Undo still takes back a round.
    log = log or [[]]
    for it in fighters:
        if now.members[who := ids[it["id"]]].full_health != it["fullHealth"]:
            happen(events.Changed(who, {"full_health": it["fullHealth"]}))
        reach(who, it["health"])
    turns = tuple(dict.fromkeys([*(attacker for attacker, _ in pairings), *now.turns]))
    if turns != now.turns:
        log[0].insert(0, events.Reordered(turns))
    for it in reversed(stored["pairings"]):  # Someone's first pairing has the last word.
        if faces := it.get("faces"):
            parts = (faces.get(f"{part}_faces") for part in ("attack", "defense", "damage"))
            happen(events.Held(ids[it["attacker"]], *parts))
    steps: tuple[Step, ...] = tuple(tuple(step) for step in log if step)
    return assembled((game, stored["name"], cast), steps, ())


def _cast(fighters: Any, pairings: list[tuple[str, str]]) -> tuple[Joined, ...]:
    characters = [
        Character(it["name"], tuple(Skill(**skill) for skill in it["skills"]), it["fullHealth"])
        for it in fighters
    ]
    members: list[Member] = []
    for it, character, team in zip(fighters, characters, _teams(characters, pairings), strict=True):
        who, name = str(len(members) + 1), free_name(it["name"], (it.name for it in members))
        targets = [target for attacker, target in pairings if attacker == who]
        # With no pairings at all, nobody had been told to wait.
        idle = Order("wait") if pairings else Order()
        order = Order("attack", targets[0], further=tuple(targets[1:])) if targets else idle
        skills = it["attack"], it["defense"]
        member = Member(who, name, team, character, it["fullHealth"], it["id"], *skills, order)
        members.append(replace(member, follows_health=False))
    return tuple(map(Joined, members))


def _teams(characters: list[Character], pairings: list[tuple[str, str]]) -> list[Team]:
    """Those who fight each other are on opposite sides, and Goblin 2 sides with Goblin 1."""
    kinds = [stem_of(it.name) for it in characters]
    guesses = dict(zip(kinds, likely_teams(characters), strict=True))
    fights = [(kinds[int(attacker) - 1], kinds[int(target) - 1]) for attacker, target in pairings]
    teams: dict[str, Team] = {}
    # The kind with the most copies is the surest foe. Failing that, the first attacker is a hero.
    copies, attackers = Counter(kinds), [attacker for attacker, _ in fights]
    for first in sorted(dict.fromkeys([*attackers, *kinds]), key=lambda kind: -copies[kind]):
        reached = [] if first in teams else [first]
        teams.setdefault(first, guesses[first])
        for kind in reached:
            for other in (b if a == kind else a for a, b in fights if kind in (a, b)):
                if other not in teams:
                    teams[other] = _OTHER[teams[kind]]
                    reached.append(other)
    return [teams[kind] for kind in kinds]
