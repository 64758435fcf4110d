"""The compare command."""

from argparse import Namespace

import pyrules.analysis as analysis
from pyrules.cli.games import game_from
from pyrules.errors import RulesError
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.tales.game import Tales
from pyrules.records.cli_reports import Report, csv_report
from pyrules.records.kinds.compare_view import CompareView, compare_view_report
from pyrules.text.terminal import Terminal


def compare(options: Namespace, terminal: Terminal) -> Report:
    left, right, is_matched = _contests(options)
    if options.csv or options.markdown:
        found = analysis.comparison(left, right, options.note)
        if options.csv:
            return csv_report(found.to_csv())
        return Report({}, [found.to_markdown().rstrip()])
    data, lines = compare_view_report(CompareView(left, right, options.note), terminal)
    if is_matched:
        lines.append(f"{right} plays most like {left}.")
    return Report(data, lines)


def _contests(options: Namespace) -> tuple[Contest, Contest, bool]:
    """The two contests, and whether the second was found as the closest match to the first."""
    game = game_from(options, options.game)
    default = Tales.key if game.key == HighRoll.key else HighRoll.key
    if options.opponent is None:  # With no sides, what follows the game is the other game.
        try:
            other = game_from(options, options.actor or default, "other_")
        except RulesError as error:
            hint = " Or give both of the first game's sides." if error.field == "game" else ""
            raise RulesError(f"{error}{hint}", error.field) from error
        left, right = analysis.like_for_like(game, other)[1]
        return left, right, False
    left = Contest(game, options.actor, options.opponent)
    other = game_from(options, options.other or default, "other_")
    if options.other_opponent is not None:
        return left, Contest(other, options.other_actor, options.other_opponent), False
    if options.other_actor is not None:
        raise RulesError("Give both of the second game's sides, or neither for the closest match.")
    return left, analysis.translate(game, left.actor, left.opponent, other).contest, True
