"""`f`: the odds of a fight."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from pyrules.combat.damage import as_stored, has_old_d66
from pyrules.combat.fight_changes import odds_and_steps
from pyrules.combat.fight_odds import as_read
from pyrules.combat.fighter import Fighter
from pyrules.core.labels import Labels
from pyrules.core.numbers import percent
from pyrules.core.work import finish
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, exact, game_data
from pyrules.records.kinds.attack import read_damage, write_damage
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.envelope import (
    exactly,
    join_sections,
    newer,
    split_sections,
    take,
)
from pyrules.records.link_spelling.games import read_game, write_game
from pyrules.records.link_spelling.old_versions import FIGHT_VIEW_1
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import ContestJson, contest_json
from pyrules.records.record_kind import RecordKind
from pyrules.text.terminal import Terminal
from pyrules.text.wording import points, rounds_text


@dataclass(frozen=True)
class FightView:
    """The page's view of a fight's odds, for `to_link`. An unfit fighter raises RulesError."""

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
    armour: NotRequired[int]
    attack_skill: NotRequired[str]
    defense_skill: NotRequired[str]


_OLD_D66_MARK = " (66 sides)"
"""The page's form holds only text, so this tells a stored fighter's die from a typed d66."""


def damage_in_the_form(fighter: Fighter) -> str:
    return f"{fighter.damage}{_OLD_D66_MARK if has_old_d66(fighter.damage) else ''}"


def fighter_from(form: FighterJson) -> Fighter:
    if not form["damage"].endswith(_OLD_D66_MARK):
        return Fighter(**form)
    stored = form.copy()
    stored["damage"] = as_stored(form["damage"].removesuffix(_OLD_D66_MARK))
    return Fighter(**stored)


class StrikerJson(TypedDict):
    """`attack` is against the other's defense."""

    name: str
    health: int
    damage: str
    armour: int
    attack: ContestJson


class FightViewJson(TypedDict):
    kind: Literal["fight"]
    fighters: list[StrikerJson]


def write_fight_view(view: FightView) -> list[str]:
    fighters = [_write_fighter(view.game, fighter) for fighter in (view.first, view.second)]
    return join_sections([write_game(view.game), *fighters])


def _write_fighter(game: Mechanic, fighter: Fighter) -> list[str]:
    sides = [values.write_side(game.side(side)) for side in (fighter.attack, fighter.defense)]
    words = Labels(
        actor=fighter.name, actor_skill=fighter.attack_skill, opponent_skill=fighter.defense_skill
    )
    figures = [str(fighter.health), write_damage(fighter.damage), str(fighter.armour)]
    return [*sides, *figures, *values.write_labels(words)]


def read_fight_view(fields: list[str]) -> FightView:
    heading, first, second, *more = split_sections(fields, 3)
    if more:
        raise newer("a third fighter")
    code, options = exactly(heading, 2)
    game = read_game(code, options)
    return FightView(game, _read_fighter(game, first), _read_fighter(game, second))


def _read_fighter(game: Mechanic, fields: list[str]) -> Fighter:
    (attack, defense, health, damage, armour), rest = take(fields, 5)
    words = values.read_labels(rest, "ast")
    return Fighter(
        values.read_side(attack, game.scale),
        values.read_side(defense, game.scale),
        values.read_number(health, "health"),
        as_stored(read_damage(damage)),
        values.read_number(armour, "armour"),
        name=words.actor,
        attack_skill=words.actor_skill,
        defense_skill=words.opponent_skill,
    )


def _caption(view: FightView) -> str:
    first, second = _described(view.first, "one fighter"), _described(view.second, "another")
    return f"The odds of a whole fight in {describe(view.game)}: {first} against {second}"


def _described(fighter: Fighter, if_nameless: str) -> str:
    """All that the link holds of a fighter, so that whoever sends it sees what they give away."""
    attack = f"{fighter.attack_skill or 'attack'} {fighter.attack}"
    defense = f"{fighter.defense_skill or 'defense'} {fighter.defense}"
    figures = f"{attack}, {defense}, health {fighter.health}, damage {fighter.damage}"
    if fighter.armour:
        figures += f", armour {fighter.armour}"
    return f"{fighter.name or if_nameless} ({figures})"


def fight_view_json(view: FightView) -> FightViewJson:
    first = _striker_json(view.game, view.first, view.second)
    second = _striker_json(view.game, view.second, view.first)
    return {"kind": "fight", "fighters": [first, second]}


def _striker_json(game: Mechanic, striker: Fighter, target: Fighter) -> StrikerJson:
    return {
        "name": striker.name,
        "health": striker.health,
        "damage": damage_in_the_form(striker),
        "armour": striker.armour,
        "attack": contest_json(Contest(game, striker.attack, target.defense)),
    }


def fight_view_report(view: FightView, terminal: Terminal) -> Report:
    game, first, second = view.game, view.first, view.second
    odds, steps = finish(odds_and_steps(game, first, second))
    data = game_data(game) | {name: exact(value) for name, value in odds._asdict().items()}
    for place, fighter in (("first", first), ("second", second)):
        figures = {name: str(getattr(fighter, name)) for name in ("attack", "defense", "damage")}
        data[place] = {
            "name": fighter.name,
            "health": fighter.health,
            "armour": fighter.armour,
            **figures,
        }
    data["steps"] = [
        {"fighter": step.fighter, "change": step.change, "win": exact(step.odds.win)}
        for step in steps
    ]
    data["link"] = to_link(view)
    if odds.mean_rounds is None:
        return Report(data, ["Neither can hurt the other, so the fight is endless."])
    rows = [["Change", "First wins", "Points"]]
    for step in steps:
        change = step.change if step.change == "strikes first" else f"+1 {step.change}"
        rows.append([f"{step.fighter}: {change}", percent(step.odds.win), points(step.gain)])
    rounds = f"{rounds_text(odds.mean_rounds)} rounds on average"
    verdict = f"{describe(game)}. The first wins {percent(odds.win)}, in {rounds}."
    return Report(data, [terminal.styled(verdict, "bold"), *terminal.columns(rows)])


KIND = RecordKind(
    name="fight",
    record_type=FightView,
    write_link=write_fight_view,
    read_link=read_fight_view,
    page_json=fight_view_json,
    cli_report=fight_view_report,
    caption=_caption,
    old_versions=[FIGHT_VIEW_1],
)
