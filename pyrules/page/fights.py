"""Requests about whole fights."""

from fractions import Fraction
from typing import Literal, TypedDict

from pyrules.combat.damage import has_old_d66
from pyrules.combat.fight_changes import FightChange, Place, even_fight_work, favourite_in
from pyrules.combat.fight_odds import as_read, edge_work, fight_work, shown_fight
from pyrules.core.numbers import percent, ratio
from pyrules.core.work import Work, each
from pyrules.games.contest import Contest
from pyrules.games.mechanic import Mechanic
from pyrules.page.request import request
from pyrules.records.kinds.cast import CastCharacterJson, character_from
from pyrules.records.kinds.fight_view import (
    FighterJson,
    FightView,
    damage_in_the_form,
    fighter_from,
)
from pyrules.records.page_json.contests import (
    ChanceJson,
    GameJson,
    PairJson,
    WordedJson,
    chance_json,
    game_from,
    pair_json,
)
from pyrules.records.sharing import SharedJson, shared_json
from pyrules.scene.members import Member
from pyrules.text.handfuls import OLD_D66
from pyrules.text.wording import in_words, rounds_text

_LENGTHS = (1, 2, 3, 5, 8, 12, 20)


class FightJson(TypedDict):
    """`win` is the first's. An endless fight has no `rounds`. `length` says them with no figure."""

    win: ChanceJson
    lose: ChanceJson
    favourite: Place
    rounds: str | None
    length: str
    aside: str
    shared: SharedJson


@request(may_retry=True)
def op_fight(game: GameJson, first: FighterJson, second: FighterJson) -> Work[FightJson]:
    view = FightView(game_from(game), fighter_from(first), fighter_from(second))
    odds, is_exact = yield from shown_fight(view.game, view.first, view.second)
    return {
        "win": chance_json(odds.win, is_exact),
        "lose": chance_json(odds.lose, is_exact),
        "favourite": favourite_in(odds),
        "rounds": None if odds.mean_rounds is None else rounds_text(odds.mean_rounds),
        "length": _length_in_words(odds.mean_rounds),
        "aside": OLD_D66 if any(map(has_old_d66, (view.first.damage, view.second.damage))) else "",
        "shared": shared_json(view),
    }


class FractionsJson(TypedDict):
    first: str
    second: str


@request(may_retry=True)
def op_exact_fight(game: GameJson, first: FighterJson, second: FighterJson) -> Work[FractionsJson]:
    """Each fighter's chance, however long that takes."""
    mechanic = game_from(game)
    odds = yield from fight_work(
        mechanic, *as_read(mechanic, fighter_from(first), fighter_from(second))
    )
    win = ratio(odds.win)
    yield None  # Writing out a fraction can take as long as a slice.
    return {"first": win, "second": ratio(odds.lose)}


def _length_in_words(rounds: Fraction | None) -> str:
    if rounds is None:
        return "for ever"
    if rounds >= 1000:
        return "longer than anyone would play"
    if rounds < 2.5:
        return "a round or two"
    if rounds < 5:
        return "a few rounds"
    return "several rounds" if rounds < 10 else "many rounds"


class FightChangeJson(TypedDict):
    """`text` follows the fighter's name, and `chance` is that of the `favourite` after it."""

    fighter: Place
    change: Literal["attack", "defense", "health", "strikes first"]
    to: int
    text: str
    favourite: Place
    chance: WordedJson


@request(may_retry=True)
def op_even_fight(
    game: GameJson, first: FighterJson, second: FighterJson
) -> Work[list[FightChangeJson]]:
    mechanic = game_from(game)

    def written(change: FightChange) -> FightChangeJson:
        chance = max(change.odds.win, change.odds.lose)
        return {
            "fighter": change.fighter,
            "change": change.change,
            "to": change.to,
            "text": _change_in_words(change, mechanic),
            "favourite": favourite_in(change.odds),
            "chance": {"text": percent(chance), "words": in_words(chance)},
        }

    found = yield from even_fight_work(mechanic, fighter_from(first), fighter_from(second))
    return list(map(written, found))


def _change_in_words(change: FightChange, game: Mechanic) -> str:
    if change.change == "strikes first":
        return change.change
    size = abs(change.by)
    what: str = change.change
    if change.change != "health" and game.scale.is_pool:
        what += " die" if size == 1 else " dice"
    return f"{'gains' if change.by > 0 else 'loses'} {size} {what}"


@request(may_retry=True)
def op_saved_fighters(game: GameJson, characters: list[CastCharacterJson]) -> list[FighterJson]:
    """Each as they would fight in a scene now, less any who are down or made for another game."""
    mechanic = game_from(game)
    members = (
        Member("", character.name, "party", character, character.full_health)
        for character in map(character_from, characters)
        if character.health_now
    )

    def written(member: Member) -> FighterJson:
        fighter = member.as_fighter(mechanic, member.character.health_now)
        return {
            "name": fighter.name,
            "attack": str(fighter.attack),
            "defense": str(fighter.defense),
            "health": fighter.health,
            "damage": damage_in_the_form(fighter),
            "armour": fighter.armour,
            "attack_skill": member.skill_for(mechanic, "attack").name,
            "defense_skill": member.skill_for(mechanic, "defense").name,
        }

    return [
        written(member)
        for member in members
        if member.skills(mechanic) or not member.character.skills
    ]


class EdgesJson(PairJson):
    """Each game's chance with its small edge, in a fight to each number of `hits`."""

    hits: list[int]
    edges: list[str]
    wins: list[list[ChanceJson]]


@request(may_retry=True)
def op_edges(left: GameJson, right: GameJson) -> Work[EdgesJson]:
    def wins(game: Mechanic) -> Work[list[ChanceJson]]:
        chances = yield from each(_LENGTHS, lambda hits: edge_work(game, hits))
        return list(map(chance_json, chances))

    games = game_from(left), game_from(right)
    edges = [str(Contest(game, game.scale.typical + 1, game.scale.typical)) for game in games]
    return {
        **pair_json(*games),
        "hits": list(_LENGTHS),
        "edges": edges,
        "wins": (yield from each(games, wins)),
    }
