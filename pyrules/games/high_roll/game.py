"""High Roll as a mechanic."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from pyrules.core.dice import DiceSource, Faces
from pyrules.core.judgement import Judgement
from pyrules.core.odds import Odds
from pyrules.core.options import TIES, Choice, Option
from pyrules.core.rules import CountsInSteps
from pyrules.core.sides import Role, Side
from pyrules.core.work import Work
from pyrules.games.entry import guarded
from pyrules.games.high_roll import counting, rules
from pyrules.games.high_roll.odds import count_odds
from pyrules.games.high_roll.rules import SIX
from pyrules.games.mechanic import Mechanic
from pyrules.text.explanations import explained
from pyrules.text.scale import Scale

_SIXES = Option(
    "sixes",
    "Rule of 6",
    (
        Choice(
            "full",
            "f",
            "Sixes stack, with bonus dice",
            "rule",
            "Each extra six adds 1, and a throw of all sixes earns a bonus die.",
        ),
        Choice("stack", "s", "Sixes stack, no bonus dice", "variant", "Each extra six adds 1."),
        Choice("off", "o", "No Rule of 6", "variant", "A six is a die like any other."),
    ),
    absent="full",
)
_LEFTOVER = Option(
    "leftover",
    "Leftover dice",
    (
        Choice(
            "wins",
            "w",
            "Leftover dice win",
            "ruling",
            "When every pair cancels, the highest die left over is the Balance.",
        ),
        Choice("tie", "t", "Leftover dice tie", "variant", "Only paired dice are compared."),
    ),
    absent="wins",
)
_SCALE = Scale(noun="dice", is_pool=True, low=0, high=100, modifier_limit=5)


@guarded
@dataclass(frozen=True)
class HighRoll(CountsInSteps, Mechanic):
    """Jack Badelaire's High Roll. A side is a pool: `4`, `"4d"` or `"0d+1"`.

    >>> HighRoll().odds("1d", "1d").win
    Fraction(3, 7)
    >>> print(HighRoll().resolve("4d", "3d", [5, 4, 2, 1], [5, 4, 4]))
    Opponent wins by 2. The 5s and 4s cancel, then 4 beats 2.
    """

    sixes: str = "full"
    leftover: str = "wins"
    ties: str = "stand"

    key = "high-roll"
    code = "h"
    title = "High Roll"
    summary = "Pools of d6. The highest unmatched die wins."
    margin_name = "Balance"
    pairs_off = True
    OPTIONS = (_SIXES, _LEFTOVER, TIES)

    @property
    def scale(self) -> Scale:
        return _SCALE

    def dice_count(self, role: Role, side: Side) -> int:
        return rules.dice_in(side)

    def earns_extra_die(self, side: Side, faces: Faces) -> bool:
        return rules.earns_bonus_die(side, faces, self.sixes)

    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement:
        ours = rules.reading(actor, faces[0], self.sixes)
        theirs = rules.reading(opponent, faces[1], self.sixes)
        return explained(rules.judge(ours, theirs, self.leftover))

    def _counting(self, actor: Side, opponent: Side) -> Work[Odds]:
        return count_odds(actor, opponent, self.sixes, self.leftover)

    def mean_dice(self, role: Role, side: Side) -> Fraction:
        dice = rules.dice_in(side)
        if not rules.gets_bonus_dice(side, self.sixes):
            return Fraction(dice)
        return dice + Fraction(counting.six_counts(side)[-1], SIX**dice) * Fraction(SIX, SIX - 1)

    def _rethrow(self, actor: Side, opponent: Side, source: DiceSource) -> tuple[Faces, Faces]:
        ours, theirs = super()._rethrow(actor, opponent, source)
        if (self.sixes, self.leftover) == ("off", "tie"):
            # Against certain sixes a big pool can tie all but 1 time in 6^100, so skip to the
            # throw that does not.
            pairs = min(rules.dice_in(actor), rules.dice_in(opponent))
            if rules.value_of(1, actor) == SIX:
                theirs = _throw_with_fewer_sixes(opponent, pairs, source)
            elif rules.value_of(1, opponent) == SIX:
                ours = _throw_with_fewer_sixes(actor, pairs, source)
        return ours, theirs


def _throw_with_fewer_sixes(pool: Side, than: int, source: DiceSource) -> Faces:
    """One of the throws with fewer sixes than that, each as likely as any other."""
    running = list(accumulate(counting.six_counts(pool)[:than]))
    drawn = source.face(running[-1])
    sixes = next(count for count, total in enumerate(running) if drawn <= total)
    lower = SIX - counting.weights_of(pool)[SIX]
    high = tuple(lower + face for face in source.faces(sixes, SIX - lower))
    return source.shuffled(high + source.faces(rules.dice_in(pool) - sixes, lower))
