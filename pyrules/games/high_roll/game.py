"""High Roll as a mechanic."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from pyrules.core.dice import DiceSource, Faces
from pyrules.core.distribution import Distribution
from pyrules.core.judgement import Judgement, LoneReading, Outcome
from pyrules.core.odds import Odds
from pyrules.core.options import DICE, TIES, coded
from pyrules.core.side import Force, Role, Side
from pyrules.core.work import Work, finish
from pyrules.games.high_roll import counting, rules, throws
from pyrules.games.high_roll.odds import count_margins
from pyrules.games.mechanic import Mechanic
from pyrules.sides import Scale
from pyrules.text.explanations import explained

_SIXES = coded(
    "sixes",
    "Rule of 6",
    (
        "full",
        "Sixes stack, with bonus dice",
        "rule",
        "Each extra six adds 1, and a throw of all sixes earns a bonus die.",
    ),
    ("stack", "Sixes stack, no bonus dice", "variant", "Each extra six adds 1."),
    ("off", "No Rule of 6", "variant", "A six is a die like any other."),
)
_LEFTOVER = coded(
    "leftover",
    "Leftover dice",
    (
        "wins",
        "Leftover dice win",
        "ruling",
        "When every pair cancels, the highest die left over is the Balance.",
    ),
    ("tie", "Leftover dice tie", "variant", "Only paired dice are compared."),
)
_SIDES = coded(
    "sides",
    "Die",
    *(
        (sides, "d6", "rule", "The game as it was written.")
        if sides == 6
        else (sides, f"d{sides}", "variant", f"The {sides} plays the part of the six.")
        for sides in DICE
    ),
    prominent=True,
)
_MODIFIERS = coded(
    "modifiers",
    "Modifiers",
    ("each", "Modifier on each die", "ruling", "A modifier changes all of a side's dice."),
    (
        "highest",
        "Modifier on the highest die",
        "variant",
        "A modifier changes only the highest die. The dice are then sorted again.",
    ),
)
_SCALE = Scale(noun="dice", is_pool=True, low=0, high=100, modifier_limit=5)


@dataclass(frozen=True)
class HighRoll(Mechanic):
    """Jack Badelaire's High Roll. A side is a pool: `4`, `"4d"` or `"0d+1"`.

    Each field is a rule option, and `OPTIONS` lists its values. Any other raises RulesError.

    >>> HighRoll().odds("1d", "1d").win
    Fraction(3, 7)
    >>> print(HighRoll().resolve("4d", "3d", [5, 4, 2, 1], [5, 4, 4]))
    Opponent wins by 2. The 5s and 4s cancel, then 4 beats 2.
    """

    sixes: str = "full"
    leftover: str = "wins"
    ties: str = "stand"
    sides: int = 6
    modifiers: str = "each"

    key = "high-roll"
    code = "h"
    title = "High Roll"
    summary = "Pools of dice. The highest unmatched die wins."
    margin_name = "Balance"
    pairs_off = True
    _takes_forces = True
    OPTIONS = (_SIXES, _LEFTOVER, TIES, _SIDES, _MODIFIERS)

    @property
    def scale(self) -> Scale:
        return _SCALE

    @property
    def die_sides(self) -> int:
        return self.sides

    def dice_count(self, role: Role, side: Side) -> int:
        return rules.dice_in(side)

    def earns_extra_die(self, side: Side, faces: Faces) -> bool:
        return rules.earns_bonus_die(side, faces, self.sixes, self.sides, self.modifiers)

    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement:
        readings = self._reading(actor, faces[0]), self._reading(opponent, faces[1])
        ours = rules.dice_of(actor, faces[0], self.sides, self.modifiers)
        theirs = rules.dice_of(opponent, faces[1], self.sides, self.modifiers)
        return explained(rules.judge(readings, (ours, theirs), self.leftover))

    def _winner_and_margin(
        self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]
    ) -> Outcome:
        ours, theirs = self._reading(actor, faces[0]), self._reading(opponent, faces[1])
        return rules.outcome(ours, theirs, self.leftover)

    def _read_alone(self, actor: Side, faces: Faces) -> LoneReading:
        dice = rules.dice_of(actor, faces, self.sides, self.modifiers)
        return LoneReading(rules.unpaired_groups(self._reading(actor, faces), dice))

    def _faces_without(self, side: Side, force: Force, faces: Faces, by_hand: bool) -> Faces | None:
        # Players enter their dice in any order, most often sorted.
        return None if by_hand else rules.faces_without(side, force, faces)

    def _reading(self, pool: Side, faces: Faces) -> rules.Reading:
        return rules.reading(pool, faces, self.sixes, self.sides, self.modifiers)

    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        wins = finish(self._margins(actor, opponent))
        return Odds(wins, losses=finish(self._margins(opponent, actor)))

    def _count_ahead(self, actor: Side, opponent: Side) -> Work[None]:
        yield from self._margins(actor, opponent)
        yield from self._margins(opponent, actor)

    def _margins(self, winner: Side, loser: Side) -> Work[Distribution]:
        return count_margins(winner.total, loser.total, *self._counting_rules)

    @property
    def _counting_rules(self) -> tuple[str, str, int, str]:
        """The options that matter before ties are settled."""
        return self.sixes, self.leftover, self.sides, self.modifiers

    def mean_dice(self, role: Role, side: Side) -> Fraction:
        dice = rules.dice_in(side)
        if not rules.gets_bonus_dice(side, self.sixes):
            return Fraction(dice)
        top = self.sides
        all_sixes = Fraction(throws.six_counts(side.total, top, self.modifiers)[-1], top**dice)
        return dice + all_sixes * Fraction(top, top - 1)

    def _modified_dice(self) -> str:
        return self.modifiers

    def _ties_without_end(self, side: Side) -> bool:
        """Whether throwing ties again against this side could go on all but for ever.

        That takes a pool whose every die counts as a six, with no Rule of 6, and leftover dice
        that tie. Any throw with enough sixes then ties, and 100d+4 has too few only once in 6^100
        throws. So `_rethrow` draws straight from the throws that do not tie, with the same odds.
        """
        if rules.changes_one_die(side, self.modifiers):
            return False
        is_all_sixes = rules.value_of(1, side, self.sides) == self.sides
        return is_all_sixes and (self.sixes, self.leftover, self.ties) == ("off", "tie", "reroll")

    def _rethrow(self, actor: Side, opponent: Side, source: DiceSource) -> tuple[Faces, Faces]:
        """Where ties could go on without end, this skips to the throw that does not tie."""
        ours, theirs = super()._rethrow(actor, opponent, source)
        pairs = min(rules.dice_in(actor), rules.dice_in(opponent))
        if self._ties_without_end(actor):
            theirs = self._throw_with_fewer_sixes(opponent, pairs, source)
        elif self._ties_without_end(opponent):
            ours = self._throw_with_fewer_sixes(actor, pairs, source)
        return ours, theirs

    def _throw_with_fewer_sixes(self, pool: Side, than: int, source: DiceSource) -> Faces:
        """One of the throws with fewer sixes than that, each as likely as any other."""
        if rules.changes_one_die(pool, self.modifiers) and pool.modifier < 0:
            # The modifier takes away just one six. A raised pool needs no such care: only a single
            # die is a certain six here, and a pool has no six in the same throws by either reading.
            pool, than = self.scale.side(pool.level), than + 1
        top = self.sides
        running = list(accumulate(throws.six_counts(pool, top, "each")[:than]))
        drawn = source.face(running[-1])
        sixes = next(count for count, total in enumerate(running) if drawn <= total)
        lower = top - counting.weights_of(pool, top)[top]
        high = tuple(lower + face for face in source.faces(sixes, top - lower))
        return source.shuffled(high + source.faces(rules.dice_in(pool) - sixes, lower))
