"""A scene, and all that a GM can do to one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from pyrules.characters.character import Character, Skill, Team
from pyrules.characters.health import parse_gain
from pyrules.characters.stances import unskilled
from pyrules.combat.fighter import MOST_HEALTH
from pyrules.core.checks import check_one_of, check_type, flag, refusal, short_list, whole
from pyrules.core.dice import DiceSource, dice_source
from pyrules.core.labels import LONGEST_NOTE, Labels, check_text
from pyrules.core.side import SideInput
from pyrules.core.work import finish
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.scene.bonuses import out_of_turn, with_bonus
from pyrules.scene.events import Joined, Left, Renamed, Reordered, RulesChanged
from pyrules.scene.facts import SceneFacts
from pyrules.scene.following import PartyIds, edits_to_follow
from pyrules.scene.joining import Newcomer, arrivals
from pyrules.scene.linked_roll import LinkedRoll
from pyrules.scene.log import Opening, SceneLog, fold
from pyrules.scene.logged_events import Adjusted, Checked
from pyrules.scene.members import LARGEST_BONUS, MOST_MEMBERS, TEAMS, Bonus, BonusOn, Member, Order
from pyrules.scene.playing import before_real_dice, play_on, with_real_dice
from pyrules.scene.state import Event, SceneState
from pyrules.text.parsing import FacesInput, parse_whole

Rng = Random | DiceSource | None


@dataclass(frozen=True, init=False, repr=False)
class Scene(SceneFacts):
    """The party against the foes. Each method gives a new scene, and leaves this one as it was.

    `who` and `target` are characters' names and `skill` is a skill's, in any letter case. The skill
    "" is unskilled. `rng` throws the dice, and with None the system does. Every method raises
    RulesError for an unknown name or skill, or a value that is out of range.
    """

    def __init__(
        self,
        game: Mechanic,
        party: Sequence[Character] = (),
        foes: Sequence[Character] = (),
        name: str = "",
    ) -> None:
        """Raises RulesError as `join` does, and if two characters share a name."""
        check_game(game)
        check_text(name, "name", LONGEST_NOTE)
        newcomers = [*_newcomers("party", party, "party"), *_newcomers("foes", foes, "foes")]
        cast = arrivals(SceneState(game, name), newcomers)
        for member in (joined.member for joined in cast):
            given = member.character.name
            if member.name != given:
                raise refusal(member.team, given, "is there twice", "a name for each")
        super().__init__(fold(Opening(game, name, cast)))

    @staticmethod
    def from_log(log: SceneLog) -> "Scene":
        """Give the scene that has this log."""
        scene = object.__new__(Scene)
        SceneFacts.__init__(scene, log)
        return scene

    # Rolling.

    def play_round(self, rng: Rng = None) -> "Scene":
        """Play the next round, or go on with a paused one. It pauses where real dice are `due`.

        Raises RulesError if the scene is over, or a team is empty.
        """
        return Scene.from_log(finish(play_on(self.log, dice_source(rng))))

    def enter(self, faces: FacesInput | None, rng: Rng = None) -> "Scene":
        """Take the `faces` of the real dice that are due, or None to throw them, and play on.

        Raises RulesError if no dice are due, or the faces do not fit them.
        """
        return Scene.from_log(with_real_dice(self.log, faces)).play_round(rng)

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
        """Roll a contest that hurts nobody, `against` a difficulty or another's (name, skill).

        `faces` and `their_faces` are any real dice. Raises RulesError if those do not fit.
        """
        member = self.state.member_named(who)
        ours = self._skill(member, skill)
        side, spent = out_of_turn(self.state, member, ours, "attack")
        labels = Labels(member.name, "Difficulty", ours.name, "", self.name)
        if isinstance(against, tuple | list):
            check_type("against", against, tuple[str, str])
            other = self.state.member_named(against[0], "against")
            theirs = self._skill(other, against[1])
            labels = replace(labels, opponent=other.name, opponent_skill=theirs.name)
            against, spent_in_defense = out_of_turn(self.state, other, theirs, "defense")
            spent += spent_in_defense
        given = {"actor_faces": faces, "opponent_faces": their_faces}
        roll = self.game.roll(side, against, rng, labels=labels, **given)
        if roll.throw_again:
            spent = ()  # The bonuses still count for the throw that settles the tie.
        return self._then(*spent, Checked(member.id, LinkedRoll(roll)))

    # Orders. Each takes the place of the last, and stands until the next.

    def attack(self, who: str, target: str | None = None, skill: str | None = None) -> "Scene":
        """Order an attack. With no `target` the rules pick one, and no `skill` keeps the last.

        Raises RulesError if the target is not a standing enemy.
        """
        member = self.state.member_named(who)
        enemy = None if target is None else self.state.member_named(target, "target")
        if enemy and enemy not in self.state.enemies(member):
            allowed = "someone standing on the other team"
            raise refusal("target", target, "cannot be attacked", allowed)
        chosen = member.attack if skill is None else self._skill(member, skill).name
        return self._change(member, order=Order("attack", enemy.id if enemy else ""), attack=chosen)

    def heal(
        self, who: str, target: str, difficulty: SideInput, skill: str | None = None
    ) -> "Scene":
        """Order `who` to heal `target` on each turn, by beating the side `difficulty`.

        With no `skill`, they use the last or the likeliest. Raises RulesError for an enemy.
        """
        member, ally = self.state.member_named(who), self.state.member_named(target, "target")
        if ally.team != member.team:
            raise refusal("target", target, "cannot be healed", "someone on the same team")
        chosen = member.order.skill if skill is None else self._skill(member, skill).name
        side = self.game.side(difficulty, "difficulty").text
        return self._change(member, order=Order("heal", ally.id, chosen, side))

    def wait(self, who: str) -> "Scene":
        """Order `who` to do nothing on their turn. They still defend."""
        return self._change(self.state.member_named(who), order=Order("wait"))

    def defend_with(self, who: str, skill: str) -> "Scene":
        """Have `who` defend with this skill from now on."""
        member = self.state.member_named(who)
        return self._change(member, defense=self._skill(member, skill).name)

    def own_dice(self, who: str, rolls_own: bool = True) -> "Scene":
        """Have rounds pause for the real dice of `who`, or with False, throw for them again."""
        member = self.state.member_named(who)
        return self._change(member, rolls_own_dice=flag("rolls_own", rolls_own))

    def add_bonus(
        self,
        who: str,
        amount: int | str,
        on: BonusOn = "attack",
        lasts: Literal["roll"] | int | None = "roll",
        name: str = "",
    ) -> "Scene":
        """Give an `amount` of dice or force for one "roll", so many rounds, or with None for good.

        Raises RulesError for 0, for an eleventh bonus, or for a level too high for the game.
        """
        member = self.state.member_named(who)
        bonus = Bonus(name, parse_whole(amount, "amount", -LARGEST_BONUS, LARGEST_BONUS), on, lasts)
        return Scene.from_log(with_bonus(self.log, member, bonus))

    def remove_bonus(self, who: str, place: int) -> "Scene":
        """Remove the bonus at this `place`, from 0. Raises RulesError if they have none there."""
        member = self.state.member_named(who)
        if whole("place", place, 0) >= len(member.bonuses):
            raise refusal("place", place, f"is not a bonus of {member.name}'s", "an earlier place")
        return self._change(member, bonuses=member.bonuses[:place] + member.bonuses[place + 1 :])

    # Health, the cast and the rules.

    def adjust(self, who: str | Sequence[str], amount: int | str) -> "Scene":
        """Add `amount` to the health of one character or several.

        Raises RulesError for 0, for no names, or for text with no sign: write "-4" or "+3".
        """
        names = [who] if isinstance(who, str) else short_list("who", who, MOST_MEMBERS)
        change = parse_gain(amount)
        if not (targets := dict.fromkeys(self.state.member_named(name).id for name in names)):
            raise refusal("who", who, "names nobody", "a name", "Choose who is hurt or healed.")
        return self._then(*(Adjusted(target, change) for target in targets))

    def set_full_health(self, who: str, health: int | str) -> "Scene":
        """Give `who` a full `health` of 1 to 100. Their wounds stay as they are."""
        full = parse_whole(health, "health", 1, MOST_HEALTH)
        return self._change(self.state.member_named(who), full_health=full, health_past_limit=0)

    def join(self, characters: Sequence[Character], side: Team) -> "Scene":
        """Add characters to the "party" or the "foes". A name that is taken gets the next number.

        Raises RulesError past 40 characters, or for one whose skills are all for another game.
        """
        check_one_of("side", side, TEAMS)
        return self._then(*arrivals(self.state, _newcomers("characters", characters, side)))

    def reinforce(self, who: str) -> "Scene":
        """Add one more like `who` to their team, unhurt, with any change from `make_fair`.

        Raises RulesError past 40 characters.
        """
        member = self.state.member_named(who)
        alike = Newcomer(replace(member.character, name=member.name), member.team)
        (joined,) = arrivals(self.state, [alike])
        full, bonuses = member.full_health, member.kind_bonuses
        return self._then(Joined(replace(joined.member, full_health=full, bonuses=bonuses)))

    def leave(self, who: str) -> "Scene":
        """Take `who` out of the scene. Their lines stay in the log."""
        return self._then(Left(self.state.member_named(who).id))

    def change_side(self, who: str, side: Team) -> "Scene":
        """Move `who` to the "party" or the "foes", where they start with a plain attack."""
        check_one_of("side", side, TEAMS)
        return self._change(self.state.member_named(who), team=side)

    def reorder(self, turns: Sequence[str]) -> "Scene":
        """Have everyone act in this order. Raises RulesError unless it has every name once."""
        names = short_list("turns", turns, MOST_MEMBERS)
        ids = tuple(self.state.member_named(name, "turns").id for name in names)
        if sorted(ids) != sorted(self.state.turns):
            raise refusal("turns", turns, "is not an order of turns", "every name once")
        return self._then(Reordered(ids))

    def shuffle(self, rng: Rng = None) -> "Scene":
        """Have everyone act in a random order."""
        places = dice_source(rng).shuffled(tuple(range(len(self.turns))))
        return self.reorder([self.turns[place] for place in places])

    def rename(self, name: str) -> "Scene":
        """Give the scene this name, which its later rolls have as their note."""
        check_text(name, "name", LONGEST_NOTE)
        return self if name == self.name else self._then(Renamed(name))

    def under(self, game: Mechanic) -> "Scene":
        """Play on with the options of `game`. Raises RulesError if it is another game."""
        if type(game) is not type(self.game):
            raise refusal("game", game, "is another game", f"{self.game.title}, with any options")
        return self if game == self.game else self._then(RulesChanged(game))

    def following(self, saved: Mapping[str, Character], party: PartyIds | None = None) -> "Scene":
        """Catch up with edits to the `saved` characters, by their ids, as part of the next step.

        Those whose ids are keys of `party` also bring their health as it is now.
        """
        return self._then(*edits_to_follow(self.state, saved, party or {}))

    def next_scene(self, rested: bool = False, name: str = "") -> "Scene":
        """Give a new scene with this party and no foes. Wounds stay, unless they have `rested`."""
        check_text(name, "name", LONGEST_NOTE)
        is_rested, cast = flag("rested", rested), []
        for place, member in enumerate(self.state.team("party"), 1):
            wounds = 0 if is_rested else member.full_health - self.state.health[member.id]
            cast.append(Joined(replace(member, id=str(place), order=Order(), bonuses=()), wounds))
        return Scene.from_log(fold(Opening(self.game, name, tuple(cast))))

    # Taking things back.

    def undo(self) -> "Scene":
        """Take back the last step, such as a whole round. Raises RulesError if there is none."""
        if not self.log.steps:
            raise RulesError("There is nothing to undo.", "scene")
        return Scene.from_log(self.log.undo())

    def redo(self) -> "Scene":
        """Bring back the step that was undone last. Raises RulesError if there is none."""
        if not self.log.undone:
            raise RulesError("There is nothing to redo.", "scene")
        return Scene.from_log(self.log.redo())

    def retake(self) -> "Scene":
        """Make the real dice that were just entered due again. Raises RulesError if none were."""
        return Scene.from_log(before_real_dice(self.log))

    def take_back(self, line: int) -> "Scene":
        """Strike out one of the `lines`, by its number. Raises RulesError if there is no such line.

        Later dice stay as they fell, and health is added up again.
        """
        if whole("line", line, 0) not in (logged.place for logged in self.state.lines):
            raise refusal("line", line, "is not in the log", "the number of one of its lines")
        return Scene.from_log(self.log.take_back(line))

    def as_one_step_from(self, earlier: "Scene") -> "Scene":
        """Give this scene, with all that was done since `earlier` as a single step for Undo."""
        return Scene.from_log(self.log.as_one_step_from(earlier.log))

    def _skill(self, member: Member, name: str) -> Skill:
        check_type("skill", name, str)
        skill = member.named_skill(self.game, name) if name else unskilled(self.game)
        if not skill:
            known = ", ".join(other.name for other in member.skills(self.game))
            raise refusal("skill", name, f"is not a skill of {member.name}'s", known or '""')
        return skill

    def _change(self, member: Member, **to: Any) -> "Scene":
        return Scene.from_log(self.log.with_change(member, **to))

    def _then(self, *events: Event) -> "Scene":
        return Scene.from_log(self.log.then(*events))


def _newcomers(field: str, characters: Sequence[Character], team: Team) -> list[Newcomer]:
    listed = short_list(field, characters, MOST_MEMBERS)
    check_type(field, listed, list[Character])
    return [Newcomer(character, team) for character in listed]
