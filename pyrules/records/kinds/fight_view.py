"""`f`: the odds of a fight."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from pyrules.combat.fight_changes import fight_steps
from pyrules.combat.fight_odds import as_read, fight_odds
from pyrules.combat.fighter import Fighter
from pyrules.core.labels import Labels
from pyrules.core.numbers import percent
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, exact, game_data
from pyrules.records.link_spelling.envelope import newer
from pyrules.records.link_spelling.fields import (
    exactly,
    read_labels,
    read_number,
    read_side,
    split,
    write_labels,
    write_side,
)
from pyrules.records.link_spelling.games import read_game, write_game
from pyrules.records.link_spelling.parts import joined, parted, read_damage, write_damage
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import ContestJson, contest_json
from pyrules.records.record_kind import Kind
from pyrules.text.terminal import Terminal
from pyrules.text.wording import points, rounds_text


@dataclass(frozen=True)
class FightView:
    """The page's view of a fight's odds."""

    game: Mechanic
    first: Fighter
    second: Fighter

    def __post_init__(self) -> None:
        first, second = as_read(self.game, self.first, self.second)
        object.__setattr__(self, "first", first)
        object.__setattr__(self, "second", second)


class FighterJson(TypedDict):
    name: str
    attack: str
    defense: str
    health: int
    damage: str
    attack_skill: NotRequired[str]
    defense_skill: NotRequired[str]


class StrikerJson(TypedDict):
    """`attack` is against the other's defense."""

    name: str
    health: int
    damage: str
    attack: ContestJson


class FightViewJson(TypedDict):
    kind: Literal["fight"]
    fighters: list[StrikerJson]


def write(view: FightView) -> list[str]:
    def fighter(it: Fighter) -> list[str]:
        sides = (write_side(view.game.side(side)) for side in (it.attack, it.defense))
        words = Labels(actor=it.name, actor_skill=it.attack_skill, opponent_skill=it.defense_skill)
        return [*sides, str(it.health), write_damage(it.damage), *write_labels(words)]

    return joined([write_game(view.game), fighter(view.first), fighter(view.second)])


def read(fields: list[str]) -> FightView:
    heading, first, second, *more = parted(fields, 3)
    if more:
        raise newer("a third fighter")
    code, options = exactly(heading, 2)
    game = read_game(code, options)
    return FightView(game, _fighter(game, first), _fighter(game, second))


def _fighter(game: Mechanic, fields: list[str]) -> Fighter:
    (attack, defense, health, damage), rest = split(fields, 4)
    words = read_labels(rest, "ast")
    return Fighter(
        read_side(attack, game.scale),
        read_side(defense, game.scale),
        read_number(health, "health"),
        read_damage(damage),
        name=words.actor,
        attack_skill=words.actor_skill,
        defense_skill=words.opponent_skill,
    )


def line(view: FightView) -> str:
    names = f"{view.first.name or 'one fighter'} against {view.second.name or 'another'}"
    return f"The odds of a whole fight in {describe(view.game)}: {names}"


def opened(view: FightView) -> FightViewJson:
    def fighter(it: Fighter, target: Fighter) -> StrikerJson:
        attack = contest_json(Contest(view.game, it.attack, target.defense))
        return {"name": it.name, "health": it.health, "damage": str(it.damage), "attack": attack}

    return {
        "kind": "fight",
        "fighters": [fighter(view.first, view.second), fighter(view.second, view.first)],
    }


def report(view: FightView, terminal: Terminal) -> Report:
    game, first, second = view.game, view.first, view.second
    odds, steps = fight_odds(game, first, second), fight_steps(game, first, second)
    data = game_data(game) | {name: exact(value) for name, value in odds._asdict().items()}
    for place, it in (("first", first), ("second", second)):
        figures = {name: str(getattr(it, name)) for name in ("attack", "defense", "damage")}
        data[place] = {"name": it.name, "health": it.health, **figures}
    data["steps"] = [
        {"fighter": it.fighter, "change": it.change, "win": exact(it.odds.win)} for it in steps
    ]
    data["link"] = to_link(view)
    if odds.mean_rounds is None:
        return Report(data, ["Neither can hurt the other, so the fight is endless."])
    rows = [["Change", "First wins", "Points"]]
    for step in steps:
        change = f"{step.fighter}: {'+1 ' * (step.change != 'strikes first')}{step.change}"
        rows.append([change, percent(step.odds.win), points(step.gain)])
    rounds = f"{rounds_text(odds.mean_rounds)} rounds on average"
    verdict = f"{describe(game)}. The first wins {percent(odds.win)}, in {rounds}."
    return Report(data, [terminal.styled(verdict, "bold"), *terminal.columns(rows)])


KIND = Kind("fight", FightView, [(write, read)], opened, report, line)
