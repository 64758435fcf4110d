"""Requests from the Play view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.api.convert import read_contest, read_game, side_json, summary_json
from pyrules.api.rolls import roll_json
from pyrules.core.labels import Labels
from pyrules.core.work import Work
from pyrules.games import plain
from pyrules.games.contest import odds_of
from pyrules.text.notation import in_ranks
from pyrules.text.wording import count_of

if TYPE_CHECKING:
    from pyrules.api import shapes


def op_odds(contest: shapes.ContestInput) -> Work[shapes.Summary]:
    return summary_json(read_contest(contest))


def op_roll(
    contest: shapes.ContestInput, labels: shapes.LabelsInput, faces: shapes.FacesInput
) -> Work[shapes.Roll]:
    now = read_contest(contest)
    # Rerolling a tie needs the odds too, and could not pause to count them.
    yield from odds_of(now)
    result = now.game.roll(
        now.actor,
        now.opponent,
        actor_faces=faces.get("actor"),
        opponent_faces=faces.get("opponent"),
        labels=Labels(**labels),
    )
    return (yield from roll_json(result))


def op_throw(dice: str, note: str, faces: str | None) -> Work[shapes.Roll]:
    return roll_json(plain.throw(dice, faces=faces, note=note))


def op_due(game: shapes.Game, role: shapes.Role, side: str, faces: str) -> shapes.Due:
    """What to ask for next, while real dice are entered."""
    due = read_game(game).due(role, side, faces)
    if due.extra:
        prompt = f"That earns {'an' if due.extra[0] in 'aeiou' else 'a'} {due.extra}. Throw it!"
    else:
        prompt = f"{count_of(due.dice, 'die', 'dice')} to enter" if due.dice else "Complete"
    return {"dice": due.dice, "extra": bool(due.extra), "prompt": prompt}


def op_side(game: shapes.Game, text: str) -> shapes.TypedSide:
    """Check a typed side, skill or force."""
    mechanic = read_game(game)
    side = mechanic.side(text)
    return {**side_json(side), "lasting": in_ranks(text, dict(mechanic.scale.ranks)) or side.text}
