"""Playing a round, a turn at a time, until it ends or waits for someone's real dice."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from pyrules.combat.attack import MOST_ROUNDS, strike
from pyrules.combat.damage import parse_damage
from pyrules.core.dice import DiceSource, Faces
from pyrules.core.labels import Labels
from pyrules.core.side import Role, Side
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic, Result
from pyrules.games.plain_throw import throw
from pyrules.games.real_dice import complete_throw
from pyrules.scene.events import Changed, Dice, Ended, Event, Healed, Held, Part, Struck, Waited
from pyrules.scene.members import TEAMS, USUAL_THROW, Member
from pyrules.scene.state import SceneState
from pyrules.text.handfuls import Handful
from pyrules.text.parsing import FacesInput

ROLE_OF: dict[Part, Role] = {"attack": "actor", "defense": "opponent"}
APP_THROWS = ""
"""Entered in the place of faces, it leaves that throw to the app."""


class Turn(NamedTuple):
    """An attack or a healing that is about to be rolled."""

    member: Member
    target: Member
    ours: Side
    theirs: Side
    labels: Labels
    amount: str
    """The damage, or the healing."""
    held: Held

    @property
    def is_attack(self) -> bool:
        return self.member.order.action == "attack"

    def as_thrown(self, part: Part, faces: FacesInput | None, game: Mechanic) -> Held:
        """With the real dice for one part, which are checked now and not when they are used."""
        thrown: Faces = ()
        if faces is not None and part == "damage":
            thrown = throw(self.amount, faces=faces).faces
        elif faces is not None:
            side = self.ours if part == "attack" else self.theirs
            thrown = complete_throw(game, ROLE_OF[part], side, faces)
        entered: dict[str, Any] = {part: " ".join(map(str, thrown)) or APP_THROWS}
        return replace(self.held, **entered)

    def thrower(self, part: Part) -> Member | None:
        """Nobody throws for a difficulty."""
        return self.member if part != "defense" else self.target if self.is_attack else None

    def aiming(self) -> list[Event]:
        """One who turns to a new target stays with them."""
        order = replace(self.member.order, target=self.target.id)
        return [] if order == self.member.order else [Changed(self.member.id, {"order": order})]

    @property
    def due(self) -> Part | None:
        """The real dice that it waits for."""
        parts: tuple[Part, ...] = ("attack", "defense")
        if self.held.dice:
            is_won = self.held.dice.roll.winner == "actor"
            parts = ("damage",) if is_won and isinstance(parse_damage(self.amount), Handful) else ()
        for part in parts:
            thrower = self.thrower(part)
            if thrower and thrower.rolls_own_dice and getattr(self.held, part) is None:
                return part
        return None


def next_to_act(now: SceneState) -> Member | None:
    standing = (now.members[who] for who in now.waiting or () if now.health.get(who))
    return None if now.is_over else next(standing, None)


def turn_of(now: SceneState, member: Member, target: Member | None = None) -> Turn | None:
    """None for someone who waits, or has nobody to attack."""
    game, held = now.game, now.held.get(member.id, Held(member.id))
    if not (target := target or now.target_of(member)):
        return None
    if target.id != member.order.target:  # Any dice so far were thrown against someone else.
        held = Held(member.id)
    if member.order.action == "attack":
        skill, defense = member.skill_for(game, "attack"), target.skill_for(game, "defense")
        sides = member.side_for(game, "attack"), target.side_for(game, "defense")
        labels = Labels(member.name, target.name, skill.name, defense.name, now.name)
    else:
        skill = member.healing_skill(game)
        sides = game.side(skill.value), game.side(member.order.difficulty)
        labels = Labels(member.name, "Difficulty", skill.name, "", f"Healing {target.name}")
    return Turn(member, target, *sides, labels, skill.damage or USUAL_THROW, held)


def play_on(now: SceneState, source: DiceSource) -> Work[list[Event]]:
    """The rest of the round that is under way. Each event is applied to `now` as it happens."""
    happened: list[Event] = []

    def happen(event: Event) -> None:
        happened.append(event)
        now.apply(event)

    while member := next_to_act(now):
        if not (turn := turn_of(now, member)):
            happen(Waited(member.id))
            continue
        for event in turn.aiming():
            happen(event)
        if turn.due:
            if now.waiting and now.waiting[0] != member.id:
                happen(turn.held)  # Those who were down have missed their turn for good.
            return happened
        try:
            happen(event := _roll(now, turn, source))
            for further in (
                _further_attacks(now, member, source) if isinstance(event, Struck) else ()
            ):
                happen(further)
        except RulesError as error:
            whose = f"{member.name}'s turn"
            raise RulesError(
                f"{whose}: {error}", error.field, f"{whose}: {error.sentence}"
            ) from error
        yield 1 - len(now.waiting or ()) / len(now.turns)
    happen(Ended())
    return happened


def _roll(now: SceneState, turn: Turn, source: DiceSource) -> Held | Struck | Healed:
    """As far as it can go with the real dice that it has."""
    who, held = turn.member.id, turn.held
    roll: Result
    if held.dice:
        roll = held.dice.roll
    else:
        faces = {"actor_faces": held.attack or None, "opponent_faces": held.defense or None}
        roll = now.game.roll(turn.ours, turn.theirs, source, labels=turn.labels, **faces)
        if roll.throw_again:
            return Held(who, rerolls=held.rerolls + 1)
        if held.rerolls:
            roll = replace(roll, rerolls=roll.rerolls + held.rerolls)
        if (waits := turn._replace(held=replace(held, dice=Dice(roll)))).due:
            return waits.held
    target = turn.target.id
    health = now.health[target] or None
    blow = strike(
        roll, turn.amount, source, faces=held.damage or None, health=health, round=now.round
    )
    if turn.is_attack:
        return Struck(who, target, blow.dealt, Dice(blow))
    return Healed(who, target, blow.dealt, Dice(roll), Dice(blow.thrown) if blow.thrown else None)


def _further_attacks(now: SceneState, member: Member, source: DiceSource) -> Iterator[Event]:
    """The app throws for these, and one whose target is down is not made."""
    by_the_app = Held(member.id, APP_THROWS, APP_THROWS, APP_THROWS)
    for target in member.order.further:
        if now.health.get(target) and (
            turn := turn_of(now, now.members[member.id], now.members[target])
        ):
            yield _roll(now, turn._replace(held=by_the_app), source)


def why_no_round(now: SceneState) -> str:
    """Empty if a round can begin or go on."""
    if now.is_over:
        return "This scene is over."
    if now.waiting is not None:
        return ""
    if not all(map(now.team, TEAMS)):
        return "Add a foe to begin." if now.team("party") else "Add someone to the party to begin."
    return f"A scene has up to {MOST_ROUNDS:,} rounds." if now.round >= MOST_ROUNDS else ""
