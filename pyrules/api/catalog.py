"""What the page knows before Python starts. The build writes it into the shell."""

from pyrules import __version__
from pyrules.api import shapes
from pyrules.api.convert import summary_json
from pyrules.core.labels import LONGEST_NAME, LONGEST_NOTE
from pyrules.core.options import Option
from pyrules.core.work import finish
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.guide.lessons import GUIDES
from pyrules.registry import MECHANICS


def catalog() -> shapes.Catalog:
    return {
        "version": __version__,
        "longestName": LONGEST_NAME,
        "longestNote": LONGEST_NOTE,
        "mechanics": [_mechanic_json(mechanic()) for mechanic in MECHANICS],
    }


def _mechanic_json(game: Mechanic) -> shapes.Mechanic:
    opening = Contest(game, game.scale.typical + game.scale.step, game.scale.typical)
    return {
        "key": game.key,
        "title": game.title,
        "summary": game.summary,
        "marginName": game.margin_name,
        "playable": game.key in GUIDES,
        "options": [_option_json(option) for option in game.OPTIONS],
        "opening": finish(summary_json(opening)),
    }


def _option_json(option: Option) -> shapes.Option:
    return {
        "name": option.name,
        "label": option.label,
        "prominent": option.prominent,
        "absent": option.absent,
        "choices": [
            {"value": value, "label": label, "source": source, "meaning": meaning}
            for value, _, label, source, meaning in option.choices
        ],
    }
