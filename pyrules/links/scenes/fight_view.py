"""`f1`: the odds of a fight."""

from pyrules.core.labels import Labels
from pyrules.games.mechanic import Mechanic
from pyrules.links.envelope import newer
from pyrules.links.scenes import parts
from pyrules.links.shareable import FightView
from pyrules.links.v1 import fields as v1
from pyrules.links.v2.games import GAMES
from pyrules.scenes.fighters import Fighter

HOLDS = FightView


def write(view: FightView) -> list[str]:
    def fighter(it: Fighter) -> list[str]:
        sides = (v1.write_side(view.game.side(side)) for side in (it.attack, it.defense))
        words = Labels(actor=it.name, actor_skill=it.attack_skill, opponent_skill=it.defense_skill)
        return [*sides, str(it.health), parts.write_damage(it.damage), *v1.write_labels(words)]

    return parts.joined([GAMES.write(view.game), fighter(view.first), fighter(view.second)])


def read(fields: list[str]) -> FightView:
    heading, first, second, *more = parts.parted(fields, 3)
    if more:
        raise newer("a third fighter")
    game = GAMES.read(*v1.exactly(heading, 2))
    return FightView(game, _fighter(game, first), _fighter(game, second))


def _fighter(game: Mechanic, fields: list[str]) -> Fighter:
    (attack, defense, health, damage), rest = v1.split(fields, 4)
    words = v1.read_labels(rest)
    if words.opponent or words.note:
        raise newer("a label")
    return Fighter(
        v1.read_side(attack, game.scale),
        v1.read_side(defense, game.scale),
        v1.read_number(health, "health"),
        parts.read_damage(damage),
        name=words.actor,
        attack_skill=words.actor_skill,
        defense_skill=words.opponent_skill,
    )
