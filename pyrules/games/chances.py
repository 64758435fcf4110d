"""A contest's chances and mean margins alone. High Roll's come far sooner than its full odds."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.core.numbers import printable
from pyrules.core.side import ROLES, Side
from pyrules.core.work import Work, remembered
from pyrules.games.contest import Contest, odds_of
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.high_roll.odds import count_lead, count_wins
from pyrules.games.mechanic import Mechanic


class Chances(NamedTuple):
    """The three chances of a contest's `Odds`."""

    win: Fraction
    tie: Fraction
    lose: Fraction


class Summary(NamedTuple):
    """The figures of a contest's `Odds` that do not go by margin."""

    win: Fraction
    tie: Fraction
    lose: Fraction
    mean_win_margin: Fraction | None
    mean_lose_margin: Fraction | None
    mean_margin: Fraction


def win_of(contest: Contest) -> Work[Fraction]:
    game, actor, opponent = contest.game, contest.actor.total, contest.opponent.total
    if type(game) is not HighRoll:
        return (yield from odds_of(contest)).win
    if game.ties == "actor":
        return 1 - (yield from count_wins(opponent, actor, *game._counting_rules))
    win = yield from count_wins(actor, opponent, *game._counting_rules)
    if game.ties == "reroll" and win:
        return win / (win + (yield from count_wins(opponent, actor, *game._counting_rules)))
    return win


@remembered(1024)
def win_chance(game: Mechanic, actor: Side, opponent: Side) -> Work[float]:
    """For the statistics of a history, which repeats the same few contests."""
    return float((yield from win_of(Contest(game, actor, opponent))))


def chances_of(contest: Contest) -> Work[Chances]:
    game = contest.game
    if type(game) is not HighRoll:
        odds = yield from odds_of(contest)
        return Chances(odds.win, odds.tie, odds.lose)
    win = yield from win_of(contest)
    if game.ties in ROLES:
        return Chances(win, Fraction(0), 1 - win)
    lose = yield from win_of(Contest(game, contest.opponent, contest.actor))
    return Chances(win, 1 - win - lose, lose)


def summary_of(contest: Contest) -> Work[Summary]:
    game, actor, opponent = contest.game, contest.actor.total, contest.opponent.total
    if type(game) is not HighRoll:
        odds = yield from odds_of(contest)
        return Summary(*(getattr(odds, figure) for figure in Summary._fields))
    win, tie, lose = yield from chances_of(contest)
    ahead = yield from count_lead(actor, opponent, *game._counting_rules)
    behind = yield from count_lead(opponent, actor, *game._counting_rules)
    if game.ties == "reroll" and not tie:
        decided = yield from count_wins(actor, opponent, *game._counting_rules)
        decided += yield from count_wins(opponent, actor, *game._counting_rules)
        ahead, behind = ahead / decided, behind / decided
    return Summary(
        printable(win),
        printable(tie),
        printable(lose),
        printable(ahead / win) if win else None,
        printable(behind / lose) if lose else None,
        printable(ahead - behind),
    )
