"""The exact odds of a whole fight. docs/odds.md derives each step."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import lcm
from operator import mul
from typing import Literal, NamedTuple

from pyrules.combat.damage import Harm, harm, parse_damage
from pyrules.combat.fighter import MOST_HEALTH, Fighter
from pyrules.combat.limits import LARGEST_POOL, countable
from pyrules.core.checks import check_type
from pyrules.core.numbers import exact, printable
from pyrules.core.work import Work, each, finish, remembered
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game

_CELLS_A_PAUSE = 8


class FightOdds(NamedTuple):
    """From the side of the fighter who strikes first. An endless fight has no `mean_rounds`."""

    win: Fraction
    lose: Fraction
    endless: Fraction
    mean_rounds: Fraction | None


class FightStep(NamedTuple):
    """One small change to a fighter, and what it adds to the first fighter's chance."""

    fighter: Literal["first", "second"]
    change: Literal["attack", "defense", "health", "strikes first"]
    odds: FightOdds
    gain: Fraction


class _Blows(NamedTuple):
    """One fighter's attacks. After `n` hits the other stands in `standing[n]` of `unit**n` ways."""

    chance: Fraction
    standing: list[int]
    unit: int


def fight_odds(game: Mechanic, first: Fighter, second: Fighter) -> FightOdds:
    """The odds of a fight to the end, in which `first` strikes first in every round.

    >>> from pyrules import Tales
    >>> each = Fighter(attack=6, defense=6, health=2, damage=1)
    >>> fight_odds(Tales(), each, each).win
    Fraction(198, 343)
    """
    return finish(fight_work(game, first, second))


def fight_work(game: Mechanic, first: Fighter, second: Fighter) -> Work[FightOdds]:
    return _fight(game, *as_read(game, first, second))


def as_read(game: Mechanic, first: Fighter, second: Fighter) -> tuple[Fighter, Fighter]:
    """Both fighters, with their sides in the game's clean form."""
    check_game(game)

    def read(fighter: Fighter, field: str) -> Fighter:
        check_type(field, fighter, Fighter)
        attack = countable(game, fighter.attack, "attack")
        return replace(fighter, attack=attack, defense=countable(game, fighter.defense, "defense"))

    return read(first, "first"), read(second, "second")


@remembered(16)
def _fight(game: Mechanic, first: Fighter, second: Fighter) -> Work[FightOdds]:
    attack = Contest(game, first.attack, second.defense)
    reply = Contest(game, second.attack, first.defense)
    ours = yield from _blows(attack, first.damage, second.health)
    theirs = yield from _blows(reply, second.damage, first.health)
    if not (ours.chance or theirs.chance):
        return FightOdds(Fraction(0), Fraction(0), Fraction(1), None)
    return (yield from _race(ours, theirs))


@remembered(16)
def _blows(attack: Contest, damage: str | int, health: int) -> Work[_Blows]:
    """How many hits it takes, which has nothing to do with when they land."""
    blow = harm(parse_damage(damage), (yield from odds_of(attack)), health)
    return (yield from _wearing_down(*blow, [0] * (health - 1) + [1]))


def _wearing_down(chance: Fraction, amounts: dict[int, Fraction], left: list[int]) -> Work[_Blows]:
    """`left` has the ways for the target to have each health at the start, from 1 up."""
    if not chance:
        return _Blows(chance, [sum(left)], 1)
    given = [amounts.get(amount, 0) / chance for amount in range(1, max(amounts, default=0) + 1)]
    unit = lcm(*(each.denominator for each in given))
    ways = [int(each * unit) for each in given]
    # A hit brings each health from those just above it.
    standing = []
    while any(left):
        standing.append(sum(left))
        left = [sum(map(mul, ways, left[at:])) for at in range(1, len(left))]
        yield None
    return _Blows(chance, standing, unit)


def race_from(
    ours: Harm, their_health: list[Fraction], theirs: Harm, our_health: list[Fraction]
) -> Work[FightOdds]:
    """The rest of a fight, from the chances that each has each health, from 1 up.

    Those may sum to less than 1, and every figure is then weighted by the chance that both stand.
    """
    both_stand = sum(our_health, Fraction(0)) * sum(their_health)
    if not (both_stand and (ours[0] or theirs[0])):
        return FightOdds(Fraction(0), Fraction(0), both_stand, None if both_stand else Fraction(0))
    sides, outcomes = [], 1
    for blow, health in ((ours, their_health), (theirs, our_health)):
        unit = lcm(*(each.denominator for each in health))
        sides.append((yield from _wearing_down(*blow, [int(it * unit) for it in health])))
        outcomes *= unit
    win, _, _, rounds = yield from _race(*sides)
    return FightOdds(
        win / outcomes, both_stand - win / outcomes, Fraction(0), rounds and rounds / outcomes
    )


def _race(ours: _Blows, theirs: _Blows) -> Work[FightOdds]:
    """Walk the grid of hits landed by each, leaving out the rounds in which nobody is hurt."""
    (hit, tries), (hurt, their_tries) = (each.chance.as_integer_ratio() for each in (ours, theirs))
    only_ours, only_theirs, both = hit * (their_tries - hurt), (tries - hit) * hurt, hit * hurt
    eventful = only_ours + only_theirs + both
    both *= eventful  # Two steps at once, so that cell (i, j) is always out of eventful^(i + j).
    across, down = eventful * theirs.unit, eventful * ours.unit
    rows, columns = len(ours.standing), len(theirs.standing)
    above, reached, felled = [0] * columns, 0, 0
    for landed, (standing, after) in enumerate(
        zip(ours.standing, [*ours.standing[1:], 0], strict=True)
    ):
        ways, diagonal, while_we_stand = 0, 0, 0
        for taken, we_stand in enumerate(theirs.standing):
            ways = (
                only_theirs * ways + only_ours * above[taken] + both * diagonal
                if landed or taken
                else 1
            )
            diagonal, above[taken] = above[taken], ways
            while_we_stand = while_we_stand * across + ways * we_stand
            if taken % _CELLS_A_PAUSE == 0:
                yield landed / rows
        reached = reached * down + while_we_stand * standing
        felled = felled * down + while_we_stand * (standing * ours.unit - after)
    outcomes = across ** (columns - 1) * down ** (rows - 1) * eventful
    win = exact(felled * hit * their_tries, outcomes * ours.unit)
    yield None
    return FightOdds(
        win, printable(1 - win), Fraction(0), exact(reached * tries * their_tries, outcomes)
    )


def fight_steps(game: Mechanic, first: Fighter, second: Fighter) -> list[FightStep]:
    """What the second would gain by striking first, and either by one more die, point or health."""
    return finish(fight_steps_work(game, first, second))


def fight_steps_work(game: Mechanic, first: Fighter, second: Fighter) -> Work[list[FightStep]]:
    first, second = as_read(game, first, second)
    fights = [("second", "strikes first", second, first)]
    fights += [("first", change, better, second) for change, better in _improved(game, first)]
    fights += [("second", change, first, better) for change, better in _improved(game, second)]
    pairs = [(first, second), *(fight[2:] for fight in fights)]
    now, swapped, *others = yield from each(pairs, lambda pair: _fight(game, *pair))
    turned = swapped._replace(win=swapped.lose, lose=swapped.win)
    return [
        FightStep(who, change, odds, printable(odds.win - now.win))  # type: ignore[arg-type]
        for (who, change, *_), odds in zip(fights, [turned, *others], strict=True)
    ]


def _improved(game: Mechanic, fighter: Fighter) -> Iterator[tuple[str, Fighter]]:
    scale = game.scale
    for change in ("attack", "defense"):
        side = getattr(fighter, change)
        if side.level < min(scale.high, LARGEST_POOL if scale.is_pool else scale.high):
            yield change, replace(fighter, **{change: scale.side(side.level + 1, side.modifier)})  # type: ignore[arg-type]
    if fighter.health < MOST_HEALTH:
        yield "health", replace(fighter, health=fighter.health + 1)


def edge_work(game: Mechanic, hits: int) -> Work[Fraction]:
    """One die or point ahead in a fight to so many hits, with a coin for who strikes first."""
    level = game.scale.typical
    better, worse = Fighter(level + 1, level + 1, hits, 1), Fighter(level, level, hits, 1)
    leading = yield from fight_work(game, better, worse)
    return (leading.win + (yield from fight_work(game, worse, better)).lose) / 2
