"""The tables of an appendix. High Roll's go by dice, and those of Tales by its five ranks."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from pyrules.analysis.advice import RUNGS, Advice, advice_work, difficulty_of
from pyrules.analysis.match_ups import Table, counted, table, value_text
from pyrules.analysis.rulebook.assumptions import LUCK_THAT_DECIDES
from pyrules.core.numbers import percent, printable
from pyrules.core.odds import Odds
from pyrules.core.options import DICE
from pyrules.core.side import ROLES, Side
from pyrules.core.work import Work, each
from pyrules.games.chances import win_of
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic
from pyrules.games.tales.game import Tales
from pyrules.text.wording import points

_TIE_RULES = {
    "stand": "Such a tie stands.",
    "actor": "The actor wins it, and the other tables count that.",
    "opponent": "The opponent wins it, and the other tables count that.",
    "reroll": "It is thrown again, and the other tables count that.",
}
_TIE_GAPS = ("Equal pools", "One die more", "Two dice more")


class Figure(NamedTuple):
    """One cell. `exact` is the number that it rounds, and `aside` goes with its text."""

    text: str
    exact: Fraction | None = None
    aside: str = ""


_BLANK = Figure("—")


class AppendixTable(NamedTuple):
    """`rows` has each row's figures by its heading, and `corner` says what the headings are.

    `key` is one of "forces", "win", "win-margin", "tie", "difficulty" and "step".
    """

    key: str
    title: str
    how_to_read: str
    corner: str
    columns: list[str]
    rows: dict[str, list[Figure]]


def match_ups_work(game: Mechanic) -> Work[Table]:
    """The odds between the levels that every table goes by."""
    levels = [level for _, level in game.scale.ranks] or None
    return counted(table(game, actors=levels, opponents=levels))


def forces_table(game: Mechanic) -> AppendixTable:
    rows = {}
    for sides in DICE:
        heading = f"d{sides} (in play)" if sides == game.die_sides else f"d{sides}"
        ranks = Tales(sides).scale.ranks
        rows[heading] = [Figure(f"+{level}", Fraction(level)) for _, level in ranks]
    return AppendixTable(
        "forces",
        "The forces for each die",
        f"Each rank is a step of half the die. The other tables are for the d{game.die_sides}.",
        "Die",
        [name.capitalize() for name, _ in game.scale.ranks],
        rows,
    )


def win_table(match_ups: Table) -> AppendixTable:
    actor, opponent, odds = _sample(match_ups)
    return AppendixTable(
        "win",
        "The chance to win",
        "Find the actor down the side and the opponent along the top. "
        f"{actor.capitalize()} beats {opponent} {percent(odds.win)} of the time.",
        "Actor",
        *_square(match_ups, lambda odds: _chance(odds.win)),
    )


def margin_table(match_ups: Table) -> AppendixTable:
    def figure(odds: Odds) -> Figure:
        mean = odds.mean_win_margin
        return _BLANK if mean is None else Figure(value_text(mean, "win-margin"), mean)

    name = match_ups.game.margin_name
    actor, opponent, odds = _sample(match_ups)
    how_to_read = (
        "The winner is down the side and the loser along the top. Only the rolls that this side "
        f"wins are averaged: when {actor} beats {opponent}, the {name} averages "
        f"{figure(odds).text}."
    )
    luck, ties = match_ups.game.options.get("luck"), match_ups.game.ties
    # Under these options, it matters which of the two roles the winner has.
    if luck == "actor" or ties in ROLES:
        how_to_read += " The winner here is the actor."
    if luck in LUCK_THAT_DECIDES or ties == "actor":
        how_to_read += " A win with no lead counts as 0."
    columns, rows = _square(match_ups, figure)
    if any(_BLANK in row for row in rows.values()):
        how_to_read += " A dash marks a side that cannot win."
    title = f"The winner's average {name}"
    return AppendixTable("win-margin", title, how_to_read, "Winner", columns, rows)


def tie_table_work(game: HighRoll | Tales) -> Work[AppendixTable]:
    """Ties are counted before the `ties` option settles them, or most options would show none."""
    standing = yield from match_ups_work(replace(game, ties="stand"))
    rule = _TIE_RULES[game.ties]
    if not game.scale.is_pool:
        square = _square(standing, lambda odds: _chance(odds.tie))
        how_to_read = f"How often the totals are level and nothing else decides. {rule}"
        return AppendixTable("tie", "Ties", how_to_read, "Actor", *square)
    sizes = range(len(standing.actors))
    near = yield from counted(table(standing.game, sizes[-1] + len(_TIE_GAPS) - 1, opponents=sizes))
    rows = {
        heading: [_chance(near.cells[size + gap][size].tie) for size in sizes]
        for gap, heading in enumerate(_TIE_GAPS)
    }
    furthest = max(
        standing.cells[larger][smaller].tie
        for larger, smaller in product(sizes, sizes)
        if larger - smaller >= len(_TIE_GAPS)
    )
    how_to_read = (
        f"How often the dice tie, by the smaller pool. {rule} Among pools further apart, up to "
        f"{standing.actors[-1]}, the highest chance is {percent(furthest)}."
    )
    return AppendixTable("tie", "Ties", how_to_read, "Smaller pool", _headings(standing), rows)


def difficulty_table_work(match_ups: Table) -> Work[AppendixTable]:
    game = match_ups.game

    def figure(name: str, advice: Advice) -> Figure:
        opponent, win = advice.nearest
        if difficulty_of(win) != name:
            return _BLANK
        return Figure(opponent.text, win, percent(win))

    targets = list(RUNGS.values())
    ladders = yield from each(match_ups.actors, lambda actor: advice_work(game, actor, targets))
    rows = {}
    for place, (name, aim) in enumerate(RUNGS.items()):
        heading = f"{name.capitalize()} ({percent(aim, 0)})"
        rows[heading] = [figure(name, ladder[place]) for ladder in ladders]
    how_to_read = (
        "Find the actor's skill along the top, and choose how the task should feel. The cell "
        "gives the opponent, and the actor's chance against it."
    )
    if any(_BLANK in row for row in rows.values()):
        how_to_read += " A dash means that no opponent without a modifier comes near."
    title = "How hard to make a task"
    return AppendixTable("difficulty", title, how_to_read, "Skill", _headings(match_ups), rows)


def step_table_work(match_ups: Table) -> Work[AppendixTable]:
    game, scale = match_ups.game, match_ups.game.scale
    if scale.is_pool:
        reach, against = game._modified_dice(), "an equal pool"
        changes = {"One die more": (1, 0), f"+1 to {reach} die": (0, 1)}
        changes[f"−1 to {reach} die"] = (0, -1)
    else:
        against = "an average opponent"
        changes = {"+1 force": (1, 0), "One rank more": (scale.step, 0)}

    def column(actor: Side) -> Work[list[Figure]]:
        opponent = actor.level if scale.is_pool else scale.typical
        before = yield from win_of(Contest(game, actor, opponent))
        figures = [_chance(before)]
        for levels, modifier in changes.values():
            changed = scale.side(actor.level + levels, modifier)
            gain = printable((yield from win_of(Contest(game, changed, opponent))) - before)
            figures.append(Figure(points(gain), gain))
        return figures

    columns = yield from each(match_ups.actors, column)
    rows = {
        heading: [figures[place] for figures in columns]
        for place, heading in enumerate(["Chance to win", *changes])
    }
    how_to_read = (
        f"The actor's chance against {against}, and the percentage points that one change to the "
        "actor adds to it."
    )
    title = "What a step is worth"
    return AppendixTable("step", title, how_to_read, "Actor", _headings(match_ups), rows)


def _chance(chance: Fraction) -> Figure:
    return Figure(percent(chance), chance)


def _headings(match_ups: Table) -> list[str]:
    """Such as "4d", or "Strong +9"."""
    ranks = [f"{name.capitalize()} +{level}" for name, level in match_ups.game.scale.ranks]
    return ranks or [side.text for side in match_ups.actors]


def _square(
    match_ups: Table, figure: Callable[[Odds], Figure]
) -> tuple[list[str], dict[str, list[Figure]]]:
    headings = _headings(match_ups)
    figures = [[figure(odds) for odds in row] for row in match_ups.cells]
    return headings, dict(zip(headings, figures, strict=True))


def _sample(match_ups: Table) -> tuple[str, str, Odds]:
    """The match-up that shows how to read a table."""
    actor, opponent = ("4d", "3d") if match_ups.game.scale.is_pool else ("strong", "average")
    return actor, opponent, match_ups.game.odds(actor, opponent)
