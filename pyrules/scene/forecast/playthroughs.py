"""Thousands of ways for one scene to go, played side by side, a turn at a time.

Whatever can differ from fight to fight is held as sets of fights, which `tallies.py` explains: the
fights in which someone stands, those in which they aim at each enemy, and so on.
"""

from collections import defaultdict
from functools import reduce
from operator import or_, xor

from pyrules.core.work import Work
from pyrules.scene.forecast.decks import Dealer
from pyrules.scene.forecast.lineup import Amounts, Deed, Footing, Lineup
from pyrules.scene.forecast.tallies import (
    Fights,
    Tally,
    add_one,
    by_number,
    chosen,
    subtract,
    tally_of,
    without,
)
from pyrules.scene.targeting import spread_evenly

Crowds = defaultdict[tuple[int, int], Fights]
"""By a count and an enemy, the fights in which that enemy has that many attackers."""


class Playthroughs:
    """`going` has the fights that have not ended. Members are known by their places."""

    def __init__(self, lineup: Lineup, fights: Fights, dealer: Dealer) -> None:
        self.lineup, self._dealer = lineup, dealer
        self.going = 0 if lineup.is_over else fights
        self.standing = [fights if health else 0 for health in lineup.health]
        self.spare = [
            tally_of(health - 1, fights, member.full_health.bit_length())
            for health, member in zip(lineup.health, lineup.members, strict=False)
        ]
        """Each one's health less 1, so that they fall just when a subtraction goes below 0."""
        self.aims = [{target: fights} for target in lineup.targets]
        self.footings = [{footing: fights} for footing in lineup.footings]
        self._crowds: dict[range, Crowds] = {}

    def _standing_in(self, team: range) -> Fights:
        return reduce(or_, self.standing[team.start : team.stop])

    @property
    def won(self) -> Fights:
        return without(self._standing_in(self.lineup.party), self._standing_in(self.lineup.foes))

    def follow(self, earlier: "Playthroughs", fights: Fights) -> None:
        """The party comes wounded, and everyone spreads out over the enemies who still stand."""
        party = self.lineup.party
        foes = [place for place in self.lineup.foes if self.standing[place]]
        places_in_line: list[tuple[int, int, Fights]] = []
        in_line: Tally = []
        for ally in party:
            self.standing[ally] = earlier.standing[ally] & fights
            self.spare[ally] = earlier.spare[ally]
            places_in_line += [(ally, *each) for each in by_number(in_line, self.standing[ally])]
            add_one(in_line, self.standing[ally])
        if not foes:
            return
        aims = {who: defaultdict[int, Fights](int) for who in (*party, *foes)}
        sizes = by_number(in_line, fights)
        for ally, place, there in places_in_line:
            aims[ally][spread_evenly(foes, place)] |= there
            for size, of_that_size in sizes:
                if both := there & of_that_size:
                    for foe in foes[place::size]:
                        aims[foe][ally] |= both
        for who, aim in aims.items():
            self.aims[who] = dict(aim)

    def play_round(self, deeds: list[Deed], do_bonuses_run_down: bool) -> Work[int]:
        """It gives the work done: how many times a turn was worked out for one target."""
        blows = 0
        for deed in deeds:
            if acting := self.going & self.standing[deed.actor]:
                blows += yield from self._take_turn(deed, acting)
        if do_bonuses_run_down:
            for footings in self.footings:
                for footing, fights in list(footings.items()):
                    self._move(footings, footing, self.lineup.after_a_round(footing), fights)
        return blows

    def _take_turn(self, deed: Deed, acting: Fights) -> Work[int]:
        actor, aim, heals = deed
        lineup, standing, fallen = self.lineup, self.standing, 0
        reached = {}
        for target, aimed in self.aims[aim].items():
            if fights := aimed & acting if heals else aimed & acting & standing[target]:
                reached[target] = fights
        # A further attack on someone who is down is not made.
        if aim == actor and (lost := reduce(xor, reached.values(), acting)):
            reached = _together(reached, self._turn_to_others(actor, lost))
        self._dealer.cut()
        # The meetings are listed first, since each may change the footings.
        meetings = [
            (target, ours, theirs, fights)
            for target, there in reached.items()
            for ours, our_fights in _among(self.footings[actor], there)
            for theirs, fights in _among(self.footings[target], our_fights)
        ]
        for target, ours, theirs, fights in meetings:
            move = ours.moves.get(theirs) or (yield from lineup.move(ours, theirs))
            if (move.actor_after, move.target_after) != (ours, theirs):
                self._move(self.footings[actor], ours, move.actor_after, fights)
                self._move(self.footings[target], theirs, move.target_after, fights)
            if heals:
                self._heal(target, self._healing(move.amounts, fights, target), fights)
            elif fell := subtract(self.spare[target], self._damage(move.amounts, fights), fights):
                standing[target] ^= fell
                fallen |= fell
        if fallen:
            self._note_change(fallen)
            self._crowds.pop(lineup.enemies(actor), None)
            self.going &= self._standing_in(lineup.enemies(actor))
        return len(meetings)

    def _damage(self, amounts: Amounts, fights: Fights) -> Tally:
        return self._dealer.deal(amounts)

    def _healing(self, amounts: Amounts, fights: Fights, target: int) -> Tally:
        return self._damage(amounts, fights)

    def _note_change(self, fights: Fights) -> None:
        """In these fights, something has changed other than the health of those who stand."""

    def _heal(self, target: int, amounts: Tally, fights: Fights) -> None:
        full, spare = self.lineup.members[target].full_health, self.spare[target]
        healed = reduce(or_, amounts, 0) & fights
        risen = without(healed, self.standing[target])
        wounds = tally_of(full - 1, healed, len(spare))
        unhurt = wounds[:]
        subtract(wounds, spare, healed)
        wounds = chosen(risen, tally_of(full, risen, len(spare)), wounds)
        still_hurt = healed ^ subtract(wounds, amounts, healed)
        subtract(unhurt, wounds, still_hurt)
        self.spare[target] = chosen(healed, unhurt, spare)
        if risen:
            self.standing[target] |= risen
            self._note_change(risen)
            self._crowds.clear()

    def _turn_to_others(self, actor: int, lost: Fights) -> dict[int, Fights]:
        """Where their target is down, they turn to the least attacked, or the first of those."""
        self._note_change(lost)
        staying, crowds = without(self.going, lost), self._crowds_from(actor)
        turns = defaultdict[int, Fights](int)
        for count, enemy in sorted(crowds):
            if turning := crowds[count, enemy] & lost & self.standing[enemy]:
                turns[enemy] |= turning
                crowds[count, enemy] ^= turning
                crowds[count + 1, enemy] |= turning
                lost ^= turning
                if not lost:
                    break
        aims = {who: kept for who, aimed in self.aims[actor].items() if (kept := aimed & staying)}
        self.aims[actor] = _together(aims, turns)
        return turns

    def _crowds_from(self, member: int) -> Crowds:
        """The crowds that this member's team makes. They are kept until someone falls or rises."""
        enemies = self.lineup.enemies(member)
        allies = self.lineup.enemies(enemies.start)
        if allies in self._crowds:
            return self._crowds[allies]
        attackers = defaultdict[int, Tally](list)
        for ally in allies:
            acting = self.standing[ally] & self.going
            for target, aimed in self.aims[ally].items():
                add_one(attackers[target], aimed & acting)
        crowds = self._crowds[allies] = Crowds(int)
        for enemy in enemies:
            for count, fights in by_number(attackers[enemy], self.standing[enemy] & self.going):
                crowds[count, enemy] = fights
        return crowds

    def _move(
        self, sets: dict[Footing, Fights], old: Footing, new: Footing, fights: Fights
    ) -> None:
        if new is old:
            return
        self._note_change(fights)
        if left := without(sets.pop(old, 0), fights):
            sets[old] = left
        sets[new] = sets.get(new, 0) | fights


def _together(one: dict[int, Fights], other: dict[int, Fights]) -> dict[int, Fights]:
    return one | {who: one.get(who, 0) | fights for who, fights in other.items()}


def _among(footings: dict[Footing, Fights], fights: Fights) -> list[tuple[Footing, Fights]]:
    """Someone's footings in these fights. Most have only one, and so need no sorting out."""
    if len(footings) == 1:
        return [(next(iter(footings)), fights)]
    return [(footing, both) for footing, there in footings.items() if (both := there & fights)]


class _AtWorst(Playthroughs):
    """A trial of some fights with the most harm and the least healing. Any change ends a fight."""

    def __init__(self, real: Playthroughs) -> None:
        super().__init__(real.lineup, real.going, Dealer(""))
        self.standing, self.aims = real.standing[:], real.aims[:]
        self.spare = [tally[:] for tally in real.spare]
        self.footings = [dict(footings) for footings in real.footings]

    def _damage(self, amounts: Amounts, fights: Fights) -> Tally:
        return tally_of(amounts.most, fights, amounts.most.bit_length())

    def _healing(self, amounts: Amounts, fights: Fights, target: int) -> Tally:
        """For one who is down, the question is whether they could rise at all."""
        least = tally_of(amounts.least, fights, amounts.least.bit_length())
        return chosen(self.standing[target], least, self._damage(amounts, fights))

    def _note_change(self, fights: Fights) -> None:
        self.going = without(self.going, fights)


def stalemates(playthroughs: Playthroughs, rest_of_round: list[Deed]) -> Work[Fights]:
    """The fights in which nobody can ever fall or rise again.

    That is so if every round will be like the next, and even at its worst, such a round fells
    nobody and leaves nobody weaker than it found them.
    """
    trial, lineup = _AtWorst(playthroughs), playthroughs.lineup
    for deeds in (rest_of_round, lineup.deeds, lineup.deeds):
        before = [tally[:] for tally in trial.spare]
        yield from trial.play_round(deeds, do_bonuses_run_down=True)
    weaker = (subtract(*pair, trial.going) for pair in zip(trial.spare, before, strict=True))
    return trial.going ^ reduce(or_, weaker)
