"""A fight's odds for showing: exact where that is quick, and otherwise stand-ins.

This is the sum in `fights.py` over again in floats. docs/odds.md bounds its error.
"""

from contextlib import suppress
from fractions import Fraction
from math import floor
from operator import mul

from pyrules.combat.damage import Harm, harm, parse_damage
from pyrules.combat.fight_odds import FightOdds, as_read, fight_work
from pyrules.combat.fighter import Fighter
from pyrules.core.stand_ins import TooCloseError, stand_in
from pyrules.core.work import Work
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic
from pyrules.text.wording import rounds_text

_CHANCE_ERROR = 1e-8
_MEAN_ERROR = Fraction(1, 10**10)
"""As a share of the mean."""
_MOST_QUICK_BITS = 3000


def shown_fight(game: Mechanic, first: Fighter, second: Fighter) -> Work[tuple[FightOdds, bool]]:
    """The odds, and whether they are exact."""
    first, second = as_read(game, first, second)
    ours = yield from _harm_of(game, first, second)
    theirs = yield from _harm_of(game, second, first)
    if is_long(ours, theirs, first.health + second.health):
        unhurt = [[Fraction(0)] * (it.health - 1) + [Fraction(1)] for it in (second, first)]
        rough = yield from rough_race(ours, unhurt[0], theirs, unhurt[1])
        with suppress(TooCloseError):
            return standing_in(rough, ours, theirs), False
    return (yield from fight_work(game, first, second)), True


def _harm_of(game: Mechanic, striker: Fighter, target: Fighter) -> Work[Harm]:
    odds = yield from odds_of(Contest(game, striker.attack, target.defense))
    return harm(parse_damage(striker.damage), odds, target.health)


def is_long(ours: Harm, theirs: Harm, health: int) -> bool:
    """Whether the exact fractions would take a while. They grow with every hit."""
    bits = (
        max(it.denominator for it in (chance, *amounts.values())).bit_length()
        for chance, amounts in (ours, theirs)
    )
    return bool(ours[0] or theirs[0]) and health * sum(bits) > _MOST_QUICK_BITS


def rough_race(
    ours: Harm, their_health: list[Fraction], theirs: Harm, our_health: list[Fraction]
) -> Work[FightOdds]:
    """`race_from`, to within the errors above. Somebody must be able to do harm."""
    they_stand = yield from _standing(*ours, their_health)
    we_stand = yield from _standing(*theirs, our_health)
    hit, hurt = ours[0], theirs[0]
    # Either chance may be too small for a float, so they are divided first.
    eventful = hit + hurt - hit * hurt
    only_ours, only_theirs, both = (
        float(it / eventful) for it in (hit * (1 - hurt), (1 - hit) * hurt, hit * hurt)
    )
    row, reached, felled = [0.0] * len(we_stand), 0.0, 0.0
    for landed, standing in enumerate(they_stand):
        chance, diagonal = 0.0, 0.0
        for taken, above in enumerate(row):
            is_start = not (landed or taken)
            chance = only_theirs * chance + only_ours * above + both * diagonal + is_start
            diagonal, row[taken] = above, chance
        while_we_stand = sum(map(mul, row, we_stand))
        reached += while_we_stand * standing
        felled += while_we_stand * (standing - sum(they_stand[landed + 1 : landed + 2]))
        yield None
    both_stand = sum(our_health, Fraction(0)) * sum(their_health)
    win = Fraction(felled * (only_ours + both)) if hurt else both_stand
    return FightOdds(win, both_stand - win, Fraction(0), Fraction(reached) / eventful)


def _standing(
    chance: Fraction, amounts: dict[int, Fraction], health: list[Fraction]
) -> Work[list[float]]:
    """The chance that the target still stands after 0, 1, 2, … hits."""
    left = list(map(float, health))
    if not chance:
        return [sum(left)]
    most = max(amounts, default=0)
    given = [float(amounts.get(amount, 0) / chance) for amount in range(1, most + 1)]
    standing = []
    while any(left):
        standing.append(sum(left))
        left = [sum(map(mul, given, left[at : at + most])) for at in range(1, len(left))]
        yield None
    return standing


def standing_in(rough: FightOdds, ours: Harm, theirs: Harm) -> FightOdds:
    """Odds that read as the exact ones do, from a rough race that one of the two must win."""
    mean = rough.mean_rounds or Fraction(0)
    if _reading(mean * (1 - _MEAN_ERROR)) != _reading(mean * (1 + _MEAN_ERROR)):
        raise TooCloseError
    if not (ours[0] and theirs[0]):
        return rough  # Only the length was in doubt.
    # Where every attack may land or miss, either may win.
    win = stand_in(float(rough.win), _CHANCE_ERROR, is_uncertain=max(ours[0], theirs[0]) < 1)
    return FightOdds(win, 1 - win, Fraction(0), mean)


def _reading(rounds: Fraction) -> tuple[str, int]:
    """All that is ever said of a length: its text, and fewer decimals or a word for a short one."""
    return rounds_text(rounds), min(floor(rounds * 20), 20_000)
