"""A scene, and all that a GM can do to one."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from pyrules.characters.character import Character, Skill, Team
from pyrules.combat.attack import Attack
from pyrules.combat.fighter import MOST_HEALTH
from pyrules.combat.round import MOST_FIGHTERS
from pyrules.core.checks import check_one_of, check_type, flag, refusal, short_list, whole
from pyrules.core.dice import DiceSource, dice_source
from pyrules.core.labels import LONGEST_NOTE, Labels, check_text
from pyrules.core.side import SideInput
from pyrules.core.work import Work, finish
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.scene import events
from pyrules.scene.events import Dice, Event, Joined, Part, Step
from pyrules.scene.joining import enlisted, followed
from pyrules.scene.members import TEAMS, Bonus, BonusOn, Member, Order, unskilled
from pyrules.scene.playing import Turn, next_to_act, play_on, turn_of, why_no_round
from pyrules.scene.state import SceneState, fold
from pyrules.scene.wording import attack_in, line_of
from pyrules.text.parsing import FacesInput, parse_whole

Rng = Random | DiceSource | None
_PLAYED = (events.Struck, events.Healed, events.Waited, events.Ended)


class DiceDue(NamedTuple):
    """Whose real dice a paused round waits for, and what they must throw."""

    name: str
    part: Part
    dice: str


@dataclass(frozen=True, init=False, repr=False)
class Scene:
    """The party against the foes. Each method gives a new scene, and leaves this one as it was.

    Characters are called by their names. What can be redone takes no part in equality.
    """

    _opening: tuple[Mechanic, str, tuple[Joined, ...]]
    _log: tuple[Step, ...] = field(hash=False)
    _undone: tuple[Step, ...] = field(compare=False)
    _now: SceneState = field(compare=False)

    def __init__(
        self,
        game: Mechanic,
        party: Sequence[Character] = (),
        foes: Sequence[Character] = (),
        name: str = "",
    ) -> None:
        check_game(game)
        check_text(name, "name", LONGEST_NOTE)
        now, cast = SceneState(game, name), []
        for team, characters in zip(TEAMS, (party, foes), strict=True):
            for character in _characters(team, characters):
                cast.append(joined := enlisted(now, character, team))
                if joined.member.name != character.name:
                    raise refusal(team, character.name, "is there twice", "a name for each")
                now.apply(joined)
        vars(self).update(_opening=(game, name, tuple(cast)), _log=(), _undone=(), _now=now)

    def __repr__(self) -> str:
        sizes = " v ".join(str(len(self._now.team(team))) for team in TEAMS)
        return f"<Scene {self.name!r}: {sizes}, round {self.round}>"

    # What is true now.

    @property
    def state(self) -> SceneState:
        return self._now

    @property
    def game(self) -> Mechanic:
        return self._now.game

    @property
    def name(self) -> str:
        return self._now.name

    @property
    def party(self) -> tuple[str, ...]:
        return tuple(member.name for member in self._now.team("party"))

    @property
    def foes(self) -> tuple[str, ...]:
        return tuple(member.name for member in self._now.team("foes"))

    @property
    def turns(self) -> tuple[str, ...]:
        """Everyone, in the order in which they act."""
        return tuple(self._now.members[who].name for who in self._now.turns)

    @property
    def round(self) -> int:
        """How many rounds have begun."""
        return self._now.round

    @property
    def health(self) -> Mapping[str, int]:
        now = self._now
        return MappingProxyType({it.name: now.health[it.id] for it in now.members.values()})

    @property
    def targets(self) -> Mapping[str, str | None]:
        """Whom each would attack or heal, if their turn came now."""
        aimed = ((it, self._now.target_of(it)) for it in self._now.members.values())
        return MappingProxyType({it.name: target.name if target else None for it, target in aimed})

    @property
    def winner(self) -> Team | None:
        return self._now.winner

    @property
    def is_over(self) -> bool:
        """With nobody standing at all, it is over and has no winner."""
        return self._now.is_over

    @property
    def attacks(self) -> tuple[Attack, ...]:
        return tuple(filter(None, map(attack_in, self._now.entries)))

    @property
    def lines(self) -> Mapping[int, str]:
        """The log in words, each line under the number that `take_back` knows it by."""
        return MappingProxyType({entry.place: line_of(entry) for entry in self._now.entries})

    @property
    def due(self) -> DiceDue | None:
        if not ((turn := self._turn) and turn.due):
            return None
        thrower = turn.thrower(turn.due) or turn.member
        dice = {"attack": turn.ours.text, "defense": turn.theirs.text, "damage": turn.amount}
        return DiceDue(thrower.name, turn.due, dice[turn.due])

    # Rolling.

    def play_round(self, rng: Rng = None) -> "Scene":
        """Play the next round, or go on with a paused one. It pauses where real dice are `due`."""
        return finish(self._playing(rng))

    def enter(self, faces: FacesInput | None, rng: Rng = None) -> "Scene":
        """Give the real dice that are due, or None for the app to throw them, and play on."""
        return finish(self._entered(faces)._playing(rng))

    def check(
        self,
        who: str,
        skill: str,
        against: SideInput | tuple[str, str],
        rng: Rng = None,
        *,
        faces: FacesInput | None = None,
        their_faces: FacesInput | None = None,
    ) -> "Scene":
        """A contest that hurts nobody, against a difficulty or another's (name, skill)."""
        member = self._member(who)
        ours, name, theirs = self._skill(member, skill), "Difficulty", None
        if isinstance(against, tuple | list):
            check_type("against", against, tuple[str, str])
            other = self._member(against[0], "against")
            name, theirs = other.name, self._skill(other, against[1])
            against = theirs.value
        labels = Labels(member.name, name, ours.name, theirs.name if theirs else "", self.name)
        given = {"actor_faces": faces, "opponent_faces": their_faces}
        roll = self.game.roll(ours.value, against, rng, labels=labels, **given)
        return self._then(events.Checked(member.id, Dice(roll)))

    # Orders. Each takes the place of the last, and stands until the next.

    def attack(self, who: str, target: str | None = None, skill: str | None = None) -> "Scene":
        """With no target the rules pick one, and with no skill they keep the one they had."""
        member = self._member(who)
        enemy = None if target is None else self._member(target, "target")
        if enemy and enemy not in self._now.enemies(member):
            raise refusal("target", target, "is no standing enemy", "someone on the other side")
        chosen = member.attack if skill is None else self._skill(member, skill).name
        return self._change(member, order=Order("attack", enemy.id if enemy else ""), attack=chosen)

    def heal(
        self, who: str, target: str, difficulty: SideInput, skill: str | None = None
    ) -> "Scene":
        member, ally = self._member(who), self._member(target, "target")
        if ally.team != member.team:
            raise refusal("target", target, "is no ally", "someone on the same side")
        chosen = member.order.skill if skill is None else self._skill(member, skill).name
        side = self.game.side(difficulty, "difficulty").text
        return self._change(member, order=Order("heal", ally.id, chosen, side))

    def wait(self, who: str) -> "Scene":
        return self._change(self._member(who), order=Order("wait"))

    def defend_with(self, who: str, skill: str) -> "Scene":
        member = self._member(who)
        return self._change(member, defense=self._skill(member, skill).name)

    def own_dice(self, who: str, rolls_own: bool = True) -> "Scene":
        """Have rounds pause for this character's real dice."""
        return self._change(self._member(who), rolls_own_dice=flag("rolls_own", rolls_own))

    def add_bonus(
        self,
        who: str,
        amount: int | str,
        on: BonusOn = "attack",
        lasts: Literal["roll"] | int | None = "roll",
        name: str = "",
    ) -> "Scene":
        """Dice or force, for one "roll", so many rounds, or with None until it is removed."""
        member = self._member(who)
        bonus = Bonus(name, parse_whole(amount, "amount", -99, 99), on, lasts)
        given = replace(member, bonuses=(*member.bonuses, bonus))
        self.game.side(given.side_for(self.game, "attack"), "amount")
        self.game.side(given.side_for(self.game, "defense"), "amount")
        return self._change(member, bonuses=given.bonuses)

    def remove_bonus(self, who: str, place: int) -> "Scene":
        """By its place among those that they still have, from 0."""
        member = self._member(who)
        if whole("place", place, 0) >= len(member.bonuses):
            raise refusal("place", place, f"is not a bonus of {member.name}'s", "an earlier place")
        return self._change(member, bonuses=member.bonuses[:place] + member.bonuses[place + 1 :])

    # Health, the cast and the rules.

    def adjust(self, who: str | Sequence[str], amount: int | str) -> "Scene":
        """Hurt or heal one character or several. As text, it needs its sign: "-4" or "+3"."""
        names = [who] if isinstance(who, str) else short_list("who", who, MOST_FIGHTERS)
        allowed = "-4 to hurt, or +3 to heal, up to 999"
        change = parse_whole(amount, "amount", -999, 999, allowed)
        if not change or (isinstance(amount, str) and amount.strip()[0].isdecimal()):
            raise refusal("amount", amount, "neither hurts nor heals", allowed)
        if not (targets := dict.fromkeys(self._member(name).id for name in names)):
            raise refusal("who", who, "names nobody", "a name", "Choose who is hurt or healed.")
        return self._then(*(events.Adjusted(target, change) for target in targets))

    def set_full_health(self, who: str, health: int | str) -> "Scene":
        """Their wounds stay as they are."""
        full = parse_whole(health, "health", 1, MOST_HEALTH)
        return self._change(self._member(who), full_health=full)

    def join(self, characters: Sequence[Character], side: Team) -> "Scene":
        """Latecomers. One whose name is taken gets the next number: Goblin 6."""
        check_one_of("side", side, TEAMS)
        return self._joined_by([(it, side, "") for it in _characters("characters", characters)])

    def reinforce(self, who: str) -> "Scene":
        """One more like them joins their side, unhurt."""
        member = self._member(who)
        like = replace(member.character, name=member.name)
        joined = enlisted(self._now, like, member.team)
        return self._then(Joined(replace(joined.member, full_health=member.full_health)))

    def leave(self, who: str) -> "Scene":
        return self._then(events.Left(self._member(who).id))

    def change_side(self, who: str, side: Team) -> "Scene":
        check_one_of("side", side, TEAMS)
        return self._change(self._member(who), team=side)

    def reorder(self, turns: Sequence[str]) -> "Scene":
        order = [self._member(it, "turns").id for it in short_list("turns", turns, MOST_FIGHTERS)]
        if sorted(order) != sorted(self._now.turns):
            raise refusal("turns", turns, "is not an order of turns", "every name once")
        return self._then(events.Reordered(tuple(order)))

    def shuffle(self, rng: Rng = None) -> "Scene":
        places = dice_source(rng).shuffled(tuple(range(len(self.turns))))
        return self.reorder([self.turns[place] for place in places])

    def rename(self, name: str) -> "Scene":
        check_text(name, "name", LONGEST_NOTE)
        return self if name == self.name else self._then(events.Renamed(name))

    def under(self, game: Mechanic) -> "Scene":
        """The same game, with other options from now on."""
        if type(game) is not type(self.game):
            raise refusal("game", game, "is another game", f"{self.game.title}, with any options")
        return self if game == self.game else self._then(events.Ruled(game))

    def next_scene(self, rested: bool = False, name: str = "") -> "Scene":
        """The same party with no foes, and with their wounds unless they have rested."""
        check_text(name, "name", LONGEST_NOTE)
        is_rested, health = flag("rested", rested), self._now.health
        cast = tuple(
            Joined(
                replace(it, id=str(place), order=Order(), bonuses=()),
                0 if is_rested else it.full_health - health[it.id],
            )
            for place, it in enumerate(self._now.team("party"), 1)
        )
        return assembled((self.game, name, cast), (), ())

    # Taking things back.

    def undo(self) -> "Scene":
        """Without its last step. A whole round is one step."""
        if not self._log:
            raise RulesError("There is nothing to undo.", "scene")
        return assembled(self._opening, self._log[:-1], (self._log[-1], *self._undone))

    def redo(self) -> "Scene":
        if not self._undone:
            raise RulesError("There is nothing to redo.", "scene")
        return assembled(self._opening, (*self._log, self._undone[0]), self._undone[1:])

    def retake(self) -> "Scene":
        """Go back to the real dice that were entered last, so that they are due again."""
        for at in self._places_of_entered_dice():
            earlier = assembled(self._opening, (*self._log[:-1], self._log[-1][:at]), ())
            if (due := earlier.due) and getattr(self._log[-1][at], due.part) is not None:
                return earlier
        raise RulesError("No real dice were just entered.", "scene")

    def _places_of_entered_dice(self) -> Iterator[int]:
        """In the last step, latest first, back to anything that the GM did in between."""
        step = self._log[-1] if self._log else ()
        if step and self._now.waiting is None and not isinstance(step[-1], events.Ended):
            return  # Dice that an earlier release kept for the next round.
        for at, event in reversed(list(enumerate(step))):
            is_aiming = isinstance(event, events.Changed) and set(event.to) == {"order"}
            if isinstance(event, events.Held):
                if (event.attack, event.defense, event.damage) != (None, None, None):
                    yield at
            elif not (is_aiming or isinstance(event, _PLAYED)):
                return

    def take_back(self, line: int) -> "Scene":
        """Strike one of the `lines`. Later dice stay as they fell, and health is added up again."""
        if whole("line", line, 0) not in (entry.place for entry in self._now.entries):
            raise refusal("line", line, "is not in the log", "the number of one of its lines")
        return assembled(self._opening, self._extended((events.TookBack(line),)), ())

    # What all of those are made of.

    def _member(self, name: object, field: str = "who") -> Member:
        for member in self._now.members.values():
            if isinstance(name, str) and member.name.casefold() == name.casefold():
                return member
        raise refusal(field, name, "is not in this scene", "the name of someone who is")

    def _skill(self, member: Member, name: str) -> Skill:
        check_type("skill", name, str)
        if not (skill := member.named_skill(self.game, name) if name else unskilled(self.game)):
            known = ", ".join(it.name for it in member.skills(self.game))
            raise refusal("skill", name, f"is not a skill of {member.name}'s", known or '""')
        return skill

    def _change(self, member: Member, **to: Any) -> "Scene":
        new = {name: value for name, value in to.items() if getattr(member, name) != value}
        return self._then(events.Changed(member.id, new)) if new else self

    def _joined_by(self, sourced: Sequence[tuple[Character, Team, str]]) -> "Scene":
        now, happened = self._now.copied(), []
        for character, side, source in sourced:
            happened.append(joined := enlisted(now, character, side, source))
            now.apply(joined)
        return self._then(*happened)

    def _following(self, saved: Mapping[str, Character]) -> "Scene":
        """With the saved characters as they are now. That joins whichever step comes next."""
        return self._then(*followed(self._now, saved))

    @property
    def _turn(self) -> Turn | None:
        member = next_to_act(self._now)
        return turn_of(self._now, member) if member else None

    def _entered(self, faces: FacesInput | None) -> "Scene":
        if not ((turn := self._turn) and (part := turn.due)):
            raise RulesError("No real dice are due.", "faces")
        return self._then(*turn.aiming(), turn.as_thrown(part, faces, self.game))

    def _playing(self, rng: Rng) -> Work["Scene"]:
        source, now = dice_source(rng), self._now.copied()
        begun: list[Event] = []
        if why := why_no_round(now):
            raise RulesError(why, "scene")
        if now.waiting is None:
            begun = [events.Begun()]
            now.apply(begun[0])
        return self._grown((*begun, *(yield from play_on(now, source))), now)

    def _then(self, *happened: Event) -> "Scene":
        return self._grown(happened, fold(self._now, happened))

    def as_one_step_from(self, earlier: "Scene") -> "Scene":
        since = list(chain(*self._log))[earlier._now.place - len(self._opening[2]) :]
        return earlier._grown(tuple(since), self._now)

    def _grown(self, step: Step, now: SceneState) -> "Scene":
        if not step:
            return self
        grown = copy(self)
        vars(grown).update(_log=self._extended(step), _undone=(), _now=now)
        return grown

    def _extended(self, step: Step) -> tuple[Step, ...]:
        """All that happens while a round is paused is part of that round."""
        log = self._log
        if log and (self._now.waiting is not None or isinstance(log[-1][-1], events.Followed)):
            return (*log[:-1], log[-1] + step)
        return (*log, step)


def assembled(
    opening: tuple[Mechanic, str, tuple[Joined, ...]],
    log: tuple[Step, ...],
    undone: tuple[Step, ...],
) -> Scene:
    """The scene with this log, folded from its start."""
    game, name, cast = opening
    scene, now = object.__new__(Scene), fold(SceneState(game, name), [*cast, *chain(*log)])
    vars(scene).update(_opening=opening, _log=log, _undone=undone, _now=now)
    return scene


def _characters(field: str, characters: Sequence[Character]) -> list[Character]:
    listed = short_list(field, characters, MOST_FIGHTERS)
    check_type(field, listed, list[Character])
    return listed
