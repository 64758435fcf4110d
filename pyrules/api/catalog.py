"""What the page knows before Python starts. The build writes it into the shell."""

from pyrules import __version__
from pyrules.api.shapes import Json, summary_json
from pyrules.contest import Contest
from pyrules.guide import GUIDES
from pyrules.labels import LONGEST_NAME, LONGEST_NOTE
from pyrules.mechanic import Mechanic
from pyrules.registry import MECHANICS


def catalog() -> Json:
    return {
        "version": __version__,
        "longestName": LONGEST_NAME,
        "longestNote": LONGEST_NOTE,
        "mechanics": [_mechanic_json(mechanic()) for mechanic in MECHANICS],
    }


def _mechanic_json(game: Mechanic) -> Json:
    scale = game.scale
    opening = summary_json(Contest(game, scale.typical + scale.step, scale.typical))
    return {
        "key": game.key,
        "title": game.title,
        "summary": game.summary,
        "marginName": game.margin_name,
        "playable": game.key in GUIDES,
        "options": [
            {
                "name": option.name,
                "label": option.label,
                "prominent": option.prominent,
                "choices": [choice._asdict() for choice in option.choices],
            }
            for option in game.OPTIONS
        ],
        "opening": opening,
    }
