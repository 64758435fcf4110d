"""Requests from the Play view."""

from pyrules import plain
from pyrules.api.rolls import roll_json
from pyrules.api.shapes import Json, read_contest, read_game, side_json, summary_json
from pyrules.labels import Labels
from pyrules.sides import Role
from pyrules.tales.game import Tales
from pyrules.wording import count_of


def op_odds(contest: Json) -> Json:
    return summary_json(read_contest(contest))


def op_roll(contest: Json, labels: Json, faces: Json) -> Json:
    result = read_game(contest["game"]).roll(
        contest["actor"],
        contest["opponent"],
        actor_faces=faces.get("actor"),
        opponent_faces=faces.get("opponent"),
        labels=Labels(**labels),
    )
    return roll_json(result)


def op_throw(dice: str, note: str, faces: str | None) -> Json:
    return roll_json(plain.throw(dice, faces=faces, note=note))


def op_due(game: Json, role: Role, side: str, faces: str) -> Json:
    """What to ask for next, while real dice are entered."""
    mechanic = read_game(game)
    due = mechanic.due(role, side, faces)
    if due.extra:
        prompt = f"That earns {'an' if due.extra[0] in 'aeiou' else 'a'} {due.extra}. Throw it!"
    else:
        prompt = f"{count_of(due.dice, 'die', 'dice')} to enter" if due.dice else "Complete"
    return {
        "dice": due.dice,
        "extra": bool(due.extra),
        "prompt": prompt,
    }


def op_side(game: Json, parts: list[str], field: str) -> Json:
    """Check a typed side or skill. Tales adds several up."""
    mechanic = read_game(game)
    if isinstance(mechanic, Tales) and len(parts) > 1:
        side = mechanic.add_forces(*parts)
    else:
        (part,) = parts
        side = mechanic.side(part, field)
    return {
        **side_json(side),
        "rank": mechanic.scale.typed_rank(parts[0]) if len(parts) == 1 else "",
    }
