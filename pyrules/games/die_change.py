"""What a contest's sides become when its game changes die.

A number stays that number, and a rank stays that rank. A slider chooses neither: where it stopped
on a rank, that counts as the rank unless the other side is a plain number. Otherwise +7 against +6
would become +7 against +10 on a d10, with nobody having asked for a rank.
"""

from typing import NamedTuple

from pyrules.core.side import ROLES, Side
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.text.notation import in_ranks


class Chosen(NamedTuple):
    """A side as written, and the game in which it was set.

    `by_level` is true where a slider or a link gave only a level, which may happen to be a rank.
    """

    text: str
    game: Mechanic
    by_level: bool = False


class Carried(NamedTuple):
    """A side on the new die. Its `text` keeps any ranks, and `said` tells what became of it."""

    text: str
    before: Side
    after: Side
    said: str


class DieChange(NamedTuple):
    """A side is None if it cannot be read. `upset` is said if the stronger side has changed."""

    actor: Carried | None
    opponent: Carried | None
    upset: str


def change_die(game: Mechanic, actor: Chosen, opponent: Chosen, apart: bool = False) -> DieChange:
    """With `apart`, neither side depends on the other, so that one tells nothing of a secret one.

    >>> from pyrules import Tales
    >>> change_die(Tales(10), Chosen("+7", Tales()), Chosen("average", Tales())).opponent.said
    'Average goes from +6 to +10.'
    """
    ours = _carried(game, actor, beside_a_number=not apart and _is_a_number(opponent))
    theirs = _carried(game, opponent, beside_a_number=not apart and _is_a_number(actor))
    is_comparable = actor.game.die_sides == opponent.game.die_sides and not apart
    return DieChange(
        ours, theirs, _upset(ours, theirs) if ours and theirs and is_comparable else ""
    )


def lasting_text(game: Mechanic, text: str) -> str:
    """A side without its die and with any ranks kept, so that it can be read on another die."""
    side = game.side(text)
    return in_ranks(text, dict(game.scale.ranks)) or side.text


def _is_a_number(chosen: Chosen) -> bool:
    """Zero does not count, since it is the same rank on every die."""
    try:
        side = chosen.game.side(chosen.text)
    except RulesError:
        return False
    return side.level > 0 and lasting_text(chosen.game, chosen.text) == side.text


def _carried(game: Mechanic, chosen: Chosen, beside_a_number: bool) -> Carried | None:
    try:
        before = chosen.game.side(chosen.text)
        is_number = chosen.by_level and beside_a_number
        text = before.text if is_number else lasting_text(chosen.game, chosen.text)
        after = game.side(text)
    except RulesError:
        return None
    if not game.scale.ranks:
        said = ""
    elif after != before:
        said = f"{text.capitalize()} goes from {before} to {after}."
    else:
        said = f"{text.capitalize()} stays {'as it is' if text == after.text else after}."
    return Carried(text, before, after, said)


def _upset(actor: Carried, opponent: Carried) -> str:
    def stronger(ours: Side, theirs: Side) -> str:
        return "" if ours.level == theirs.level else ROLES[ours.level < theirs.level]

    now = stronger(actor.after, opponent.after)
    if now == stronger(actor.before, opponent.before):
        return ""
    return f"The {now} is now the stronger." if now else "The two sides are now equal."
