"""A mechanic's counting, held against its own judging of every throw."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

from pyrules.core.checks import refusal, whole
from pyrules.core.dice import Faces
from pyrules.core.numbers import printable, ratio
from pyrules.core.side import Role, Side, SideInput
from pyrules.errors import RulesError
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic

_MOST_PAIRS = 300_000
_DEEPEST = 100


def check_odds(
    game: Mechanic, actor: SideInput, opponent: SideInput, *, depth: int = 6
) -> Fraction:
    """Judge every pair of throws, and raise RulesError if `count_odds` disagrees.

    Chains of more than `depth` extra dice are left out. The chance of those is returned, and
    is how closely the two were held to agree: 0 means exactly.

    >>> from pyrules import HighRoll
    >>> check_odds(HighRoll(sixes="stack"), "2d", "1d")
    Fraction(0, 1)
    """
    contest, depth = Contest(game, actor, opponent), whole("depth", depth, 0, _DEEPEST)
    seen = _judged(contest, depth)
    missing = 1 - sum(seen.values(), Fraction(0))
    odds = game.count_odds(contest.actor, contest.opponent)
    claims = [("a tie", odds.tie, seen[None, 0])]
    for winner, margins in (("actor", odds.wins), ("opponent", odds.losses)):
        beyond = max((margin for role, margin in seen if role == winner), default=0) + 1
        claims += [
            (f"the {winner} winning by {margin}", margins.exactly(margin), seen[winner, margin])
            for margin in range(beyond)
        ]
        claims.append(
            (f"the {winner} winning by {beyond} or more", margins.at_least(beyond), Fraction(0))
        )
    for result, counted, found in claims:
        if not found <= counted <= found + missing:
            said = f"count_odds gives {ratio(counted)} for {result} in {contest}"
            raise RulesError(f"odds: {said}, but the throws give {ratio(found)}.", "odds")
    return printable(missing)


def _judged(contest: Contest, depth: int) -> defaultdict[tuple[str | None, int], Fraction]:
    """The chance of each winner and margin."""
    game = contest.game
    ours = _throws(game, "actor", contest.actor, depth, _MOST_PAIRS)
    theirs = _throws(game, "opponent", contest.opponent, depth, _MOST_PAIRS // max(len(ours), 1))
    # Throws of equal length are equally likely, so count them and divide last.
    counts: Counter[tuple[Role | None, int, int]] = Counter()
    for faces in product(ours, theirs):
        judgement = game.judge(contest.actor, contest.opponent, faces)
        counts[judgement.winner, judgement.margin, sum(map(len, faces))] += 1
    chances: defaultdict[tuple[str | None, int], Fraction] = defaultdict(Fraction)
    for (winner, margin, dice), count in counts.items():
        chances[winner, margin] += Fraction(count, game.die_sides**dice)
    return chances


def _throws(game: Mechanic, role: Role, side: Side, depth: int, most: int) -> list[Faces]:
    """Every complete throw, in every order, since a mechanic may care which die came first."""
    dice = game.dice_count(role, side)
    complete: list[Faces] = []
    pending: list[Faces] = [()]
    for thrown in range(1, dice + depth + 1):
        if len(complete) + len(pending) * game.die_sides > most:
            allowed = f"a contest with at most {_MOST_PAIRS:,} pairs of throws"
            raise refusal(role, side.text, "has too many throws to list", allowed)
        longer = [(*faces, face) for faces in pending for face in range(1, game.die_sides + 1)]
        pending = []
        for faces in longer:
            if thrown < dice or game.earns_extra_die(side, faces):
                pending.append(faces)
            else:
                complete.append(faces)
    return complete if dice else [()]
