"""A scene reduced to what its forecast needs, with what each turn can do and leave behind."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import NamedTuple

from pyrules.combat.attack import MOST_ROUNDS
from pyrules.combat.harm import Harm, harm_of
from pyrules.core.dice import dice_source
from pyrules.core.side import Side
from pyrules.core.work import Work, without_progress
from pyrules.games.contest import Contest
from pyrules.scene.bonuses import spent_by
from pyrules.scene.events import Changed, RoundBegun, RoundEnded
from pyrules.scene.forecast.estimated_harm import harm_for_a_sample
from pyrules.scene.forecast.held_dice import harm_with_held_dice
from pyrules.scene.members import Member
from pyrules.scene.orders import action_of
from pyrules.scene.playing import turn_events
from pyrules.scene.state import Held, SceneState
from pyrules.scene.turn import APP_THROWS, Turn

NOBODY = -1
"""The place of a target who is not there. Lists of health end with a 0 for it."""


class Figures(NamedTuple):
    """`rounds[n]` is the chance of ending in n more rounds, as far as it is worth listing."""

    party_wins: Fraction | float
    foes_win: Fraction | float
    mean_rounds: Fraction | float | None
    rounds: list[float]
    falls: list[Fraction | float]
    stops: tuple[Fraction | float, ...]
    fights: int = 0
    """How many were sampled. With none, the figures were counted."""
    unfinished: float = 0
    """The share of those that were given up, although they might yet have ended."""


@dataclass(eq=False)
class Footing:
    """Someone with the bonuses and the real dice that they have at one moment."""

    member: Member
    held: Held | None
    attack: tuple[Side, str]
    """The side that they attack with, and its damage."""
    defense: Side
    is_steady: bool
    """Whether they hold nothing that a turn could use up."""
    moves: dict["Footing", "Move"] = field(default_factory=dict)
    """What their turn does to each target, as far as that has been asked."""
    next_round: "Footing | None" = None


class Amounts:
    """A harm, with what a sample needs to know of it. Each is made once, and known by identity."""

    def __init__(self, harm: Harm) -> None:
        self.harm = harm
        chances = (1 - harm.chance, *harm.amounts, harm.chance - sum(filter(None, harm.amounts)))
        possible = [amount for amount, chance in enumerate(chances) if chance]
        self.least, self.most = possible[0], possible[-1]
        self.thresholds = list(accumulate(map(float, chances[:-1])))
        """The chances of an amount of at most 0, 1, 2, …."""


class Move(NamedTuple):
    """What a turn takes from its target's health or gives to it, and how it leaves the two."""

    amounts: Amounts
    actor_after: Footing
    target_after: Footing


class Deed(NamedTuple):
    """A roll that an order calls for each round. `aim` is its place in the lineup's `targets`."""

    actor: int
    aim: int
    heals: bool


class Lineup:
    """The scene as its next turn finds it. Each member is known by their place in `members`."""

    def __init__(self, state: SceneState, earlier: "Lineup | None" = None) -> None:
        """A later fight shares the harms that were counted for an `earlier` one."""
        now = _in_a_round(state)
        self.is_over = now.is_over
        self._game = now.game
        self._footings: dict[tuple[Member, Held | None], Footing] = {}
        self.harms: dict[tuple[Side, Side, str, int, int], Amounts] = (
            earlier.harms if earlier else {}
        )
        self.throws_sampled = 0
        """This is 0 unless the throws that could meet some real dice were too many to count."""
        self.members = [*now.team("party"), *now.team("foes")]
        self._places = {member.id: place for place, member in enumerate(self.members)}
        party = len(now.team("party"))
        self.party, self.foes = range(party), range(party, len(self.members))
        self.health = [*(now.health[member.id] for member in self.members), 0]
        # Only a duel can be counted, so any larger scene can make do with close estimates.
        self._harm_of = harm_for_a_sample if sum(map(bool, self.health)) > 2 else harm_of
        self.footings = [self._footing(member, now.held.get(member.id)) for member in self.members]
        self.targets = [self._places.get(member.order.target, NOBODY) for member in self.members]
        """Each one's own target, and after those, the further targets of an old scene."""
        deeds = {member.id: self._deeds(member) for member in self.members}
        self.deeds = [deed for who in now.turns for deed in deeds[who]]
        self.first_deeds = [deed for who in now.waiting or () for deed in deeds.get(who, ())]
        self.healed = {self.targets[aim] for _, aim, heals in self.deeds if heals}
        lengths = [bonus.lasts for member in self.members for bonus in member.bonuses]
        if now.held:
            lengths.append(1)  # Real dice lapse with their round, as a one-round bonus does.
        self.bonus_rounds = max((lasts for lasts in lengths if isinstance(lasts, int)), default=0)
        self.rounds_left = max(MOST_ROUNDS - now.round, 0) + 1

    def _deeds(self, member: Member) -> list[Deed]:
        place, effect = self._places[member.id], action_of(member).effect
        if effect == "heals" and self.targets[place] != NOBODY:
            return [Deed(place, place, heals=True)]
        if effect != "harms":
            return []
        deeds = [Deed(place, place, heals=False)]
        for who in member.order.further:
            deeds.append(Deed(place, len(self.targets), heals=False))
            self.targets.append(self._places.get(who, NOBODY))
        return deeds

    def enemies(self, place: int) -> range:
        return self.foes if place in self.party else self.party

    def _footing(self, member: Member, held: Held | None) -> Footing:
        """There is one for each situation, so that the rules are asked about it only once."""
        if (member, held) not in self._footings:
            game = self._game
            attack = member.side_for(game, "attack"), member.damage(game)
            is_steady = not (held or spent_by(member, "attack") or spent_by(member, "defense"))
            footing = Footing(member, held, attack, member.side_for(game, "defense"), is_steady)
            self._footings[member, held] = footing
        return self._footings[member, held]

    def after_a_round(self, footing: Footing) -> Footing:
        if not footing.next_round:
            footing.next_round = self._footing(footing.member.after_a_round(), None)
        return footing.next_round

    def move(self, actor: Footing, target: Footing) -> Work[Move]:
        if target not in actor.moves:
            is_attack = actor.member.order.action == "attack"
            is_plain = is_attack and actor.is_steady and target.is_steady
            work = self._plain_attack if is_plain else self._new_move
            actor.moves[target] = yield from without_progress(work(actor, target))
        return actor.moves[target]

    def _plain_attack(self, actor: Footing, target: Footing) -> Work[Move]:
        """Most turns are these, and 40 fighters have 800 of them, so they need no scene."""
        (ours, damage), armour = actor.attack, target.member.character.armour
        most = self._most_to_lose(target.member)
        amounts = yield from self._harm(ours, target.defense, damage, most, armour)
        return Move(amounts, actor, target)

    def _new_move(self, actor: Footing, target: Footing) -> Work[Move]:
        """The two are put in a scene of their own, where the turn is taken as in any other."""
        who, whom, order = actor.member.id, target.member.id, actor.member.order
        state = SceneState(self._game, "", round=1)
        for footing in (actor, target):
            state.members[footing.member.id] = footing.member
            state.health[footing.member.id] = footing.member.full_health
            if footing.held:
                state.held[footing.member.id] = footing.held
        if order.target != whom:
            state.apply(Changed(who, {"order": replace(order, target=whom)}))
        turn = action_of(actor.member).take_turn(state, state.members[who])
        assert isinstance(turn, Turn)
        amounts = yield from self._amounts(turn)
        if not (actor.is_steady and target.is_steady):
            # A turn uses up the same things however its dice fall, so any throw will do.
            thrown = replace(turn.held, attack=APP_THROWS, defense=APP_THROWS, damage=APP_THROWS)
            for event in turn_events(state, replace(turn, held=thrown), dice_source(Random(0))):
                state.apply(event)
        # Whom they face is kept in `targets`, so that it makes no new footing.
        state.members[who] = replace(state.members[who], order=order)
        return Move(
            amounts,
            self._footing(state.members[who], state.held.get(who)),
            self._footing(state.members[whom], state.held.get(whom)),
        )

    def _most_to_lose(self, member: Member) -> int:
        place = self._places[member.id]
        return member.full_health if place in self.healed else self.health[place]

    def _amounts(self, turn: Turn) -> Work[Amounts]:
        most = self._most_to_lose(turn.target)
        afresh = yield from self._harm(turn.ours, turn.theirs, turn.amount, most, turn.armour)
        if not (turn.held.dice or turn.held.attack or turn.held.defense or turn.held.damage):
            return afresh
        harm, sampled = yield from harm_with_held_dice(self._game, turn, most, afresh.harm)
        self.throws_sampled = max(self.throws_sampled, sampled)
        return Amounts(harm)

    def _harm(self, ours: Side, theirs: Side, amount: str, most: int, armour: int) -> Work[Amounts]:
        """Healing is thrown just as damage is, so a `Harm` describes either."""
        key = ours, theirs, amount, most, armour
        if key not in self.harms:
            harm = yield from self._harm_of(Contest(self._game, ours, theirs), amount, most, armour)
            self.harms[key] = Amounts(harm)
        return self.harms[key]


def _in_a_round(state: SceneState) -> SceneState:
    """A round that is under way counts as the first to come, unless nobody is left to act in it."""
    now = state.copied()
    if now.waiting is not None and not any(map(now.health.get, now.waiting)):
        now.apply(RoundEnded())
    if now.waiting is None:
        now.apply(RoundBegun())
    return now
