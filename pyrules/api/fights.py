"""Requests about whole fights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.api.convert import chance_json, contest_json, mean_json, pair_json, read_game
from pyrules.core.numbers import percent
from pyrules.core.work import Work, each
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.links.codec import to_link
from pyrules.links.shareable import FightView
from pyrules.registry import describe
from pyrules.scenes.fighters import Fighter
from pyrules.scenes.fights import edge_work, fight_steps_work, fight_work
from pyrules.text.wording import in_words, points

if TYPE_CHECKING:
    from pyrules.api import shapes

_LENGTHS = (1, 2, 3, 5, 8, 12, 20)


def op_fight(
    game: shapes.Game, first: shapes.Fighter, second: shapes.Fighter
) -> Work[shapes.Fight]:
    view = FightView(read_game(game), Fighter(**first), Fighter(**second))
    odds = yield from fight_work(view.game, view.first, view.second)
    win = chance_json(odds.win)
    yield 1  # Writing out a fraction can take as long as a slice.
    lose = chance_json(odds.lose)
    yield 1
    shared: shapes.Shared = {"link": to_link(view), "line": fight_line(view)}
    return {"win": win, "lose": lose, "rounds": mean_json(odds.mean_rounds), "shared": shared}


def op_fight_steps(
    game: shapes.Game, first: shapes.Fighter, second: shapes.Fighter
) -> Work[list[shapes.FightStep]]:
    steps = yield from fight_steps_work(read_game(game), Fighter(**first), Fighter(**second))
    return [
        {
            "fighter": step.fighter,
            "change": step.change,
            "win": {"text": percent(step.odds.win), "words": in_words(step.odds.win)},
            "gain": points(step.gain),
        }
        for step in steps
    ]


def op_edges(left: shapes.Game, right: shapes.Game) -> Work[shapes.Edges]:
    def wins(game: Mechanic) -> Work[list[shapes.Chance]]:
        chances = yield from each(_LENGTHS, lambda hits: edge_work(game, hits))
        return list(map(chance_json, chances))

    games = read_game(left), read_game(right)
    edges = [str(Contest(game, game.scale.typical + 1, game.scale.typical)) for game in games]
    return {
        **pair_json(*games),
        "hits": list(_LENGTHS),
        "edges": edges,
        "wins": (yield from each(games, wins)),
    }


def fight_line(view: FightView) -> str:
    names = f"{view.first.name or 'one fighter'} against {view.second.name or 'another'}"
    return f"The odds of a whole fight in {describe(view.game)}: {names}"


def fight_view_json(view: FightView) -> shapes.FightView:
    def fighter(it: Fighter, target: Fighter) -> shapes.Striker:
        attack = contest_json(Contest(view.game, it.attack, target.defense))
        return {"name": it.name, "health": it.health, "damage": str(it.damage), "attack": attack}

    return {
        "kind": "fight",
        "fighters": [fighter(view.first, view.second), fighter(view.second, view.first)],
    }
