"""Rolls and odds as messages, in which the players' own words can never become markup."""

from collections.abc import Callable
from typing import NamedTuple

from pyrules.core.checks import check_type
from pyrules.core.judgement import Group
from pyrules.core.numbers import percent
from pyrules.core.sides import ROLES
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack
from pyrules.scenes.groups.rolls import GroupRoll
from pyrules.scenes.records import Rolled
from pyrules.scenes.rounds import Round
from pyrules.sealed import Proof
from pyrules.text.markup import escape_bbcode, escape_markdown, on_one_line
from pyrules.text.wording import in_words, on_d20


class _Markup(NamedTuple):
    """`struck`, `decided` and `bold` are templates."""

    escape: Callable[[str], str]
    struck: str
    decided: str
    bold: str
    line_break: str = "\n"


_TEXT = _Markup(on_one_line, "({})", "[{}]", "{}")
_MARKDOWN = _Markup(escape_markdown, "~~{}~~", "**{}**", "**{}**", "  \n")
_BBCODE = _Markup(escape_bbcode, "[s]{}[/s]", "[b]{}[/b]", "[b]{}[/b]")


def text(roll: Rolled | Round) -> str:
    """A roll as plain text, with cancelled dice in round brackets and deciding ones in square."""
    return _written(roll, _TEXT)


def markdown(roll: Rolled | Round) -> str:
    """A roll as Markdown, with its dice sorted and the cancelled ones struck through."""
    return _written(roll, _MARKDOWN)


def bbcode(roll: Rolled | Round) -> str:
    """As `markdown`, for a forum."""
    return _written(roll, _BBCODE)


def odds_text(contest: Contest) -> str:
    """A contest's odds, in a sentence or two."""
    check_type("contest", contest, Contest)
    odds = contest.odds
    return (
        f"{describe(contest.game)}, {contest}: {in_words(odds.win)}. "
        f"Win {percent(odds.win)} ({on_d20(odds.win)}), "
        f"tie {percent(odds.tie)}, lose {percent(odds.lose)}."
    )


def _written(roll: Rolled | Round, markup: _Markup) -> str:
    check_type("roll", roll, Rolled | Round)
    if isinstance(roll, Proof):
        return _written(roll.result, markup)
    if isinstance(roll, Round):
        lines = (markup.escape(str(attack)) for attack in roll.attacks)
        return markup.line_break.join([markup.bold.format(markup.escape(roll.title)), *lines])
    if isinstance(roll, GroupRoll):
        return _group_written(roll, markup)
    if isinstance(roll, Attack):
        thrown = f" {roll.thrown.explanation}" if roll.thrown else ""
        harm = [markup.bold.format(f"{roll.outcome}.") + thrown] * roll.is_hit
        return markup.line_break.join([_written(roll.roll, markup), *harm])
    if isinstance(roll, Throw):
        title, note, verdict, trays = "Plain throw", roll.note, f"Total {roll.total}", []
    else:
        title, note, verdict = describe(roll.game), roll.labels.note, roll.verdict
        trays = [_tray(roll, role, markup) for role in ROLES]
    heading = f"{title}: {markup.escape(note)}" if note.strip() else title
    ending = f"{markup.bold.format(markup.escape(verdict) + '.')} {roll.explanation}"
    return markup.line_break.join([heading, *trays, ending])


def _group_written(group: GroupRoll, markup: _Markup) -> str:
    first = group.results[0]
    title, note = describe(first.game), markup.escape(first.labels.note)
    lines = [
        f"{' v '.join(_tray(each, role, markup) for role in ROLES)}. {markup.escape(each.verdict)}."
        for each in group.results
    ]
    verdict = markup.bold.format(f"{group.verdict}.")
    return markup.line_break.join([f"{title}: {note}" if note else title, *lines, verdict])


def _tray(roll: Result, role: str, markup: _Markup) -> str:
    name = markup.escape(getattr(roll.labels, role)) or role.title()
    skill = markup.escape(getattr(roll.labels, f"{role}_skill"))
    strength = f"{skill} {getattr(roll, role)}".lstrip()
    dice = " ".join(_group(group, markup) for group in getattr(roll, f"{role}_groups"))
    return f"{name} ({strength}): {dice}"


def _group(group: Group, markup: _Markup) -> str:
    faces = [str(die.face) for die in group.dice]
    if group.added is not None:
        shown = f"{' + '.join([*faces, str(group.added)])} = {group.value}"
    elif faces == [str(group.value)]:
        shown = faces[0]
    else:
        shown = f"{','.join(faces)}→{group.value}"
    if group.fate == "unused":
        return shown
    return (markup.struck if group.fate == "cancelled" else markup.decided).format(shown)
