"""The compare command."""

from argparse import Namespace

from pyrules import analysis
from pyrules.analysis.compare import profile_basis
from pyrules.cli.games import game_from
from pyrules.cli.report import Data, Report, exact, odds_data
from pyrules.cli.terminal import Terminal
from pyrules.errors import RulesError
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic
from pyrules.games.tales.game import Tales


def compare(options: Namespace, terminal: Terminal) -> Report:
    if options.json and (options.csv or options.markdown):
        raise RulesError("Choose one of --json, --csv and --markdown.")
    left, right, is_matched = _contests(options)
    found = analysis.comparison(left, right, options.note)
    if options.csv or options.markdown:
        return Report({}, [(found.to_csv() if options.csv else found.to_markdown()).rstrip()])
    data, lines = comparison_report(found, terminal)
    return Report(data, [*lines, *[f"{right} plays most like {left}."] * is_matched])


def _contests(options: Namespace) -> tuple[Contest, Contest, bool]:
    """Also whether the second was found as the closest match."""
    game = game_from(options, options.game)
    default = Tales.key if game.key == HighRoll.key else HighRoll.key
    if options.opponent is None:  # With no sides, what follows the game is the other game.
        try:
            other = game_from(options, options.actor or default, "other_")
        except RulesError as error:
            hint = " Or give both of the first game's sides." * (error.field == "game")
            raise RulesError(f"{error}{hint}", error.field) from error
        return _one_step_ahead(game), _one_step_ahead(other), False
    left = Contest(game, options.actor, options.opponent)
    other = game_from(options, options.other or default, "other_")
    if options.other_opponent is not None:
        return left, Contest(other, options.other_actor, options.other_opponent), False
    if options.other_actor is not None:
        raise RulesError("Give both of the second game's sides, or neither for the closest match.")
    return left, analysis.translate(game, left.actor, left.opponent, other).contest, True


def _one_step_ahead(game: Mechanic) -> Contest:
    return Contest(game, game.scale.typical + game.scale.step, game.scale.typical)


def comparison_report(found: analysis.Comparison, terminal: Terminal) -> Report:
    conclusion = [finding.text for finding in found.findings]
    data: Data = {"conclusion": conclusion, "note": found.note}
    for name, contest in (("left", found.left), ("right", found.right)):
        figures = analysis.profile(contest.game)._asdict().items()
        data[name] = {
            **odds_data(contest),
            "profile": {key: exact(value) for key, value in figures},
        }
    bases = dict.fromkeys(
        f"In {each.game.title}, {profile_basis(each.game)}." for each in (found.left, found.right)
    )
    lines = [terminal.quoted(found.note)] if found.note else []
    lines += [*conclusion, "", *terminal.columns(found.figures())]
    return Report(data, [*lines, *(terminal.styled(basis, "faint") for basis in bases)])
