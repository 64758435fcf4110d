"""What the designers and their readers said, held against the odds."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from pyrules.analysis.advice import advise
from pyrules.analysis.match_ups import counted, table
from pyrules.core.numbers import percent, ratio
from pyrules.core.work import Work, as_work, each, finish, remembered
from pyrules.games.contest import Contest, odds_of
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import describe
from pyrules.games.tales.game import Tales
from pyrules.yardsticks import D10Pool, HighestDie

Verdict = Literal["holds", "partly", "does not hold", "answered"]

_BY_SURPRISE: tuple[Verdict, ...] = ("does not hold", "partly", "holds", "answered")
_POOLS = range(1, 13)
_RARE = Fraction(3, 100)


class Claim(NamedTuple):
    """A claim or question, what the odds say of it, and a contest that shows this."""

    about: str
    claim: str
    verdict: Verdict
    finding: str
    contest: Contest


_Evidence = tuple[Verdict, str, Contest]


def _verdict(*parts: bool) -> Verdict:
    if all(parts):
        return "holds"
    return "partly" if any(parts) else "does not hold"


def _is_about(chance: Fraction, percentage: int) -> bool:
    return abs(100 * chance - percentage) < 1


def _one_die_ties() -> _Evidence:
    contest = Contest(HighRoll(), 1, 1)
    without, with_bonus = HighRoll(sixes="stack").odds(1, 1).tie, contest.odds.tie
    finding = f"{percent(without)} without bonus dice, and {percent(with_bonus)} with them."
    return _verdict(_is_about(without, 16), _is_about(with_bonus, 16)), finding, contest


def _ties_fade() -> Work[_Evidence]:
    game = HighRoll()
    odds = (yield from counted(table(game, _POOLS[-1]))).cells
    one, two, three = (odds[dice][dice].tie for dice in (1, 2, 3))
    unequal = max(odds[a][b].tie for a, b in product(_POOLS, _POOLS) if a != b)
    finding = (
        f"{percent(one)} at 1d each, {percent(two)} at 2d each and {percent(three)} at 3d each. "
        f"Unequal pools from 1d to 12d tie at most {percent(unequal)} of the time."
    )
    return _verdict(one > _RARE, three < _RARE), finding, Contest(game, 2, 2)


def _more_dice_help() -> Work[_Evidence]:
    game = HighRoll()
    odds = (yield from counted(table(game, _POOLS[-1]))).cells
    gains = [odds[a][b].win - odds[a - 1][b].win for a in _POOLS for b in (0, *_POOLS)]
    finding = (
        f"One more die helps in {sum(gain > 0 for gain in gains)} of the {len(gains)} match-ups "
        f"up to 12d, by at least {percent(min(gains))}."
    )
    return _verdict(min(gains) > 0), finding, Contest(game, 5, 4)


def _balance_of_one() -> _Evidence:
    contest = Contest(HighRoll(), 4, 3)
    share = contest.odds.win_by(1) + contest.odds.lose_by(1)
    finding = f"{percent(share)} of {contest} contests end with a Balance of 1."
    return _verdict(share > Fraction(1, 3)), finding, contest


def _stacking_changes_nothing() -> _Evidence:
    stack, off = HighRoll(sixes="stack").odds(6, 3), HighRoll(sixes="off").odds(6, 3)
    means = [float(odds.mean_win_margin or 0) for odds in (off, stack)]
    finding = (
        f"It never changes the winner: 6d beats 3d {percent(stack.win)} of the time with it and "
        f"{percent(off.win)} without. It does change the Balance: the average win goes from "
        f"{means[0]:.2f} to {means[1]:.2f}."
    )
    verdict = _verdict(stack.win == off.win, stack.mean_win_margin == off.mean_win_margin)
    return verdict, finding, Contest(HighRoll(sixes="stack"), 6, 3)


def _one_die_reaches_seven() -> _Evidence:
    contest = Contest(HighRoll(), "1d", "0d-5")  # 0d-5 always reads 0.
    chance = contest.odds.win_by_at_least(7)
    finding = f"{ratio(chance)} of the time ({percent(chance)}), by way of a bonus die."
    return _verdict(chance > 0), finding, contest


def _yardsticks_tie() -> _Evidence:
    highest, ours, d10 = (game.odds(3, 3).tie for game in (HighestDie(), HighRoll(), D10Pool()))
    finding = (
        f"At 3d each, the highest die alone ties {percent(highest)} of the time, High Roll "
        f"{percent(ours)} and d10 pools {percent(d10)}."
    )
    return _verdict(highest > 5 * ours, d10 < ours), finding, Contest(HighestDie(), 3, 3)


def _d10s_tie_less() -> Work[_Evidence]:
    sixes, tens = HighRoll(), HighRoll(sides=10)
    pairs = [Contest(game, dice, dice) for dice in _POOLS for game in (sixes, tens)]
    ties = [odds.tie for odds in (yield from each(pairs, odds_of))]
    fewer = [on_d10s < on_d6s for on_d6s, on_d10s in zip(ties[::2], ties[1::2], strict=True)]
    finding = (
        f"At 1d each, {percent(ties[1])} on d10s against {percent(ties[0])} on d6s. At 3d each, "
        f"{percent(ties[5])} against {percent(ties[4])}. They tie less at {sum(fewer)} of the "
        f"{len(fewer)} equal pools up to 12d."
    )
    return _verdict(*fewer), finding, Contest(tens, 3, 3)


def _the_driver() -> _Evidence:
    game = HighRoll()
    advice = advise(game, 6, "80%")
    bracket = [one for one in (advice.above, advice.below) if one]
    easier = bracket[0].opponent
    finding = (
        ", and ".join(f"{percent(one.win)} against {one.opponent}" for one in bracket)
        + f". Against {easier}, one die fewer gives {percent(game.odds(5, easier).win)} and one "
        f"more {percent(game.odds(7, easier).win)}."
    )
    return "answered", finding, Contest(game, 6, easier)


def _equal_forces() -> _Evidence:
    contest = Contest(Tales(luck="none"), "average", "average")
    odds = contest.odds
    finding = (
        f"Even, but not 50%: on totals alone each side wins {percent(odds.win)}, "
        f"and {ratio(odds.tie)} of contests tie."
    )
    return _verdict(odds.win == odds.lose), finding, contest


def _one_step_down() -> _Evidence:
    games = Tales(luck="none"), Tales(), Tales(ties="actor")
    totals, default, generous = (game.odds("weak", "average").win for game in games)
    finding = (
        f"Not on totals alone, where it is {percent(totals)}. The feel is close, though: the "
        f"luck rule lifts it to {percent(default)}, and giving ties to the actor as well makes "
        f"it {percent(generous)}."
    )
    return _verdict(_is_about(totals, 25)), finding, Contest(games[0], "weak", "average")


def _two_steps_down() -> _Evidence:
    contest = Contest(Tales(), "weak", "strong")
    totals, default = Tales(luck="none").odds("weak", "strong").win, contest.odds.win
    finding = f"{percent(totals)} on totals alone, and {ratio(default)} with the luck rule."
    return _verdict(totals == 0, default == 0), finding, contest


def _the_underdog() -> _Evidence:
    contest = Contest(Tales(), "powerful", "none")
    default, fumble = contest.odds.lose, Tales(luck="fumble").odds("powerful", "none").lose
    finding = (
        f"{ratio(default)} when the favourite acts and only that die counts, and "
        f"{ratio(fumble)} when either side can fumble."
    )
    return _verdict(default == Fraction(1, 6)), finding, contest


_Check = tuple[str, str, Callable[[], _Evidence | Work[_Evidence]]]

_ONE_DIE = "1d against 1d ties about 16% of the time."
_STEP_DOWN = "One step down succeeds 25% of the time."
_UNDERDOG = "An automatic failure on 1 leaves the underdog 1 chance in 6."
IN_WORDS = {
    _ONE_DIE: "1d against 1d ties about as often as a die shows a six.",
    _STEP_DOWN: "One step down succeeds half as often as a coin shows heads.",
    _UNDERDOG: "An automatic failure on 1 leaves the underdog the chance of that one face.",
}
"""The claims that hold a figure, reworded for groups that play with none."""

_CHECKS: tuple[_Check, ...] = (
    (HighRoll.title, _ONE_DIE, _one_die_ties),
    (
        HighRoll.title,
        "Ties plague low skills, said a reader; the designer found them rare from 3d.",
        _ties_fade,
    ),
    (HighRoll.title, "More dice always means better odds.", _more_dice_help),
    (HighRoll.title, "A Balance of 1 is very common.", _balance_of_one),
    (
        HighRoll.title,
        "Adding 1 for extra sixes changes nothing, said a reader.",
        _stacking_changes_nothing,
    ),
    (HighRoll.title, "Even 1d can reach 7 or more.", _one_die_reaches_seven),
    (
        HighRoll.title,
        "Comparing only the highest die ties too often, and d10 pools tie less.",
        _yardsticks_tie,
    ),
    (HighRoll.title, "Played on d10s, it would tie less, said a reader.", _d10s_tie_less),
    (
        HighRoll.title,
        "A reader asked: what should oppose a 6d driver on a hard but fair turn, and what does "
        "one die either way do?",
        _the_driver,
    ),
    (Tales.title, "Equal forces have an even chance.", _equal_forces),
    (Tales.title, _STEP_DOWN, _one_step_down),
    (Tales.title, "Two steps down cannot succeed.", _two_steps_down),
    (Tales.title, _UNDERDOG, _the_underdog),
)


def claims() -> list[Claim]:
    """Give each `Claim` of the designers and their readers, with what the odds say of it."""
    return list(finish(claims_work()))


@remembered(1)
def claims_work() -> Work[list[Claim]]:
    def claim(check: _Check) -> Work[Claim]:
        about, said, find = check
        finding: _Evidence = yield from as_work(find())
        return Claim(about, said, *finding)

    return each(_CHECKS, claim)


def claims_about_work(*games: Mechanic) -> Work[list[Claim]]:
    """The claims about these games. Those on the very variant lead, and then those that fail."""

    def is_on_variant(claim: Claim) -> bool:
        game = claim.contest.game
        return game in games and describe(game) != claim.about

    titles = {game.title for game in games}
    found = [
        claim
        for claim in (yield from claims_work())
        if claim.about in titles or is_on_variant(claim)
    ]
    return sorted(
        found, key=lambda claim: (not is_on_variant(claim), _BY_SURPRISE.index(claim.verdict))
    )
