"""The commands about odds: odds, table, appendix and advise."""

import re
from argparse import Namespace
from itertools import product

import pyrules.analysis as analysis
from pyrules.analysis import Advice, Opposition, on_d20, on_d100, percent
from pyrules.analysis.rulebook.tables import AppendixTable
from pyrules.cli.games import game_from
from pyrules.core.checks import refusal
from pyrules.core.numbers import ratio
from pyrules.core.work import finish, paced
from pyrules.games.contest import Contest
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, ReportData, csv_report, exact, game_data, odds_data
from pyrules.records.kinds.handout import Handout
from pyrules.records.kinds.odds_view import OddsView, odds_view_report
from pyrules.records.links import to_link
from pyrules.text.terminal import Terminal


def odds(options: Namespace, terminal: Terminal) -> Report:
    game = game_from(options, options.game)
    return odds_view_report(OddsView(Contest(game, options.actor, options.opponent)), terminal)


def table(options: Namespace, terminal: Terminal) -> Report:
    game = game_from(options, options.game)
    found = analysis.table(game, options.up_to)
    if options.json:
        pairs = list(product(found.actors, found.opponents))
        rows = finish(paced(pairs, lambda pair: odds_data(Contest(game, *pair))))
        return Report({**game_data(game), "rows": rows}, [])
    if options.csv:
        return csv_report(found.to_csv(named=options.named))
    if options.markdown:
        return Report({}, found.to_markdown(options.measure, named=options.named).splitlines())
    grid = terminal.columns(found.grid(options.measure))
    names = {"win-margin": f"the winner's average {game.margin_name}", "margin": "signed lead"}
    return Report({}, [f"{describe(game)}: {names.get(options.measure, options.measure)}", *grid])


def appendix(options: Namespace, terminal: Terminal) -> Report:
    game = game_from(options, options.game)
    found, link = analysis.appendix(game), to_link(Handout(game, "card"))
    markdown = found.to_markdown(f"add `#{link}` to its address.")
    tables = {table.key: _table_data(table) for table in found.tables}
    data = {**game_data(game), "tables": tables, "link": link, "markdown": markdown}
    return Report(data, markdown.splitlines())


def _table_data(table: AppendixTable) -> ReportData:
    rows = {
        heading: [{"text": figure.text, "exact": exact(figure.exact)} for figure in figures]
        for heading, figures in table.rows.items()
    }
    return {"columns": table.columns, "rows": rows}


def advise(options: Namespace, terminal: Terminal) -> Report:
    game = game_from(options, options.game)
    actor = game.side(options.actor, "actor")
    data, lines = {**game_data(game), "actor": actor.text}, [f"{describe(game)}, {actor}"]
    if options.target is not None:
        advice = analysis.advise(game, actor, _target(options.target))
        data |= _advice_data(advice)
        lines += [*_advice_lines(advice, terminal), ""]
    ladder = analysis.ladder(game, actor)
    data["ladder"] = [{"name": name, **_advice_data(advice)} for name, advice in ladder]
    rows = [["Difficulty", "Against", "Wins", "d20", "d100"]]
    for name, advice in ladder:
        reach = "" if advice.in_reach else ", out of reach"
        rows.append(_opposition_row(f"{name} ({percent(advice.target, 0)}{reach})", advice.nearest))
    return Report(data, lines + terminal.columns(rows))


def _advice_lines(advice: Advice, terminal: Terminal) -> list[str]:
    reach = "is the aim. Oppose them with" if advice.in_reach else "is out of reach. The nearest"
    nearest = {"Easier": advice.above, "Harder": advice.below}
    rows = [_opposition_row(name, opposition) for name, opposition in nearest.items() if opposition]
    return [f"{percent(advice.target)} {reach}:", *terminal.columns(rows, headed=False)]


def _target(typed: str) -> str:
    """A bare number above 1 can only be a percentage."""
    if not re.fullmatch(r"\d+(\.\d+)?", typed.strip()) or float(typed) < 1:
        return typed
    if float(typed) == 1:
        raise refusal("target", typed, "could be either of two chances", "1% or 100%")
    return f"{typed}%"


def _opposition_row(name: str, opposition: Opposition) -> list[str]:
    opponent, win = opposition
    return [name, opponent.text, percent(win), on_d20(win), on_d100(win)]


def _advice_data(advice: Advice) -> ReportData:
    return {
        "target": ratio(advice.target),
        "in_reach": advice.in_reach,
        "above": _opposition_data(advice.above),
        "below": _opposition_data(advice.below),
    }


def _opposition_data(opposition: Opposition | None) -> ReportData | None:
    if opposition is None:
        return None
    return {"opponent": opposition.opponent.text, "win": ratio(opposition.win)}
