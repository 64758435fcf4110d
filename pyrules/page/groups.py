"""Requests about a group's roll."""

from typing import Literal, TypedDict

from pyrules.core.labels import Labels
from pyrules.core.numbers import ratio
from pyrules.core.work import Work
from pyrules.games.mechanic import Mechanic
from pyrules.groups.odds import group_work, shown_group
from pyrules.groups.rolls import GroupRoll, group_roll
from pyrules.page.request import request
from pyrules.page.table.open_scene import OpenSceneJson, as_it_stands, party_ids
from pyrules.records.kinds.campaign_json import SavedJson, readable
from pyrules.records.kinds.group import GroupRollJson, group_roll_json
from pyrules.records.links import from_link_to
from pyrules.records.page_json.contests import (
    ChanceJson,
    GameJson,
    LabelsInputJson,
    chance_json,
    game_from,
    game_json,
)
from pyrules.scene.bonuses import spent_by
from pyrules.scene.group_party import Hero, group_party, skill_used, skills_of

OpponentThrows = Literal["once", "each"]


class HeroJson(TypedDict):
    """One of the party. `id` outlasts a change of name, and `skill` is their roll's label."""

    id: str
    name: str
    skill: str
    level: str
    plainLevel: str
    """Their level without any bonus."""
    spender: str | None
    """Their id in the scene, if the roll will use up a bonus of theirs."""
    isUnskilled: bool
    isDown: bool


class PartyJson(TypedDict):
    sceneGame: GameJson | None
    """The scene's game, whichever was asked about."""
    savedGame: str | None
    """The key of the saved characters' game, if they all play the same one."""
    unread: list[str]
    """The names of saved characters whom the rules refuse, and who so cannot join the party."""
    skills: list[str]
    skill: str
    heroes: list[HeroJson]


@request(may_retry=True)
def op_group_party(
    game: GameJson, scene: OpenSceneJson | None, saved: list[SavedJson], skill: str | None
) -> PartyJson:
    """The party among the `saved`, less any who are away, with a scene of this game's bonuses.

    With no `skill` chosen, they roll the likeliest. A chosen one stays, even if nobody has it.
    """
    mechanic, in_play = game_from(game), as_it_stands(scene) if scene else None
    everyone = [each for each in saved if each.get("team") != "foes"]
    present = [each for each in everyone if not each.get("isAway")]
    characters = readable(present)
    games = {skill.game for character in characters.values() for skill in character.skills}
    state = in_play.state if in_play and in_play.game.key == mechanic.key else None
    heroes = group_party(mechanic, characters, state, party_ids(everyone))
    skills = skills_of(mechanic, [hero.member for hero in heroes])
    wanted = next(iter(skills), "") if skill is None else skill
    chosen = next((known for known in skills if known.casefold() == wanted.casefold()), wanted)
    return {
        "sceneGame": game_json(in_play.game) if in_play else None,
        "savedGame": games.pop() if len(games) == 1 else None,
        "unread": [stored["name"] for stored in present if stored["id"] not in characters],
        "skills": skills if chosen in (*skills, "") else [*skills, chosen],
        "skill": chosen,
        "heroes": [_hero_json(mechanic, hero, chosen) for hero in heroes],
    }


def _hero_json(game: Mechanic, hero: Hero, skill: str) -> HeroJson:
    member = hero.member
    rolled = skill_used(game, member, skill)
    plain, side = game.side(rolled.value), member.side_with(game, rolled, "attack")
    return {
        "id": hero.key,
        "name": member.name,
        "skill": rolled.name or "Unskilled",
        "level": side.text,
        "plainLevel": plain.text,
        "spender": member.id if spent_by(member, "attack") else None,
        "isUnskilled": not rolled.name,
        "isDown": hero.is_down,
    }


class GroupOddsJson(TypedDict):
    """`atLeast` starts from one."""

    all: ChanceJson
    most: ChanceJson
    any: ChanceJson
    atLeast: list[ChanceJson]


@request(may_retry=True)
def op_group_odds(
    game: GameJson, actors: list[str], opponent: str, throws: OpponentThrows
) -> Work[GroupOddsJson]:
    chances, is_exact = yield from shown_group(game_from(game), actors, opponent, throws)
    at_least = [chance_json(chance, is_exact) for chance in chances]
    most = at_least[len(actors) // 2]
    return {"all": at_least[-1], "most": most, "any": at_least[0], "atLeast": at_least}


@request(may_retry=True)
def op_exact_group_odds(
    game: GameJson, actors: list[str], opponent: str, throws: OpponentThrows
) -> Work[list[str]]:
    """The chances that at least 1, 2, … win as fractions, however long that takes."""
    odds = yield from group_work(game_from(game), actors, opponent, throws)
    return [ratio(odds.at_least(count + 1)) for count in range(len(actors))]


@request(may_retry=False, urgency="roll")
def op_group_roll(
    game: GameJson,
    actors: list[str],
    opponent: str,
    throws: OpponentThrows,
    labels: list[LabelsInputJson],
    actor_faces: list[str | None] | None,
    opponent_faces: str | list[str | None] | None,
) -> GroupRollJson:
    rolled = group_roll(
        game_from(game),
        actors,
        opponent,
        opponent_throws=throws,
        labels=[Labels(**words) for words in labels],
        actor_faces=actor_faces,
        opponent_faces=opponent_faces,
    )
    return group_roll_json(rolled)


@request(may_retry=False, urgency="roll")
def op_group_tie(
    link: str, place: int, actor_faces: str | None, opponent_faces: str | None
) -> GroupRollJson:
    """The group's roll at this link, once the tied actor at this place has thrown again."""
    rolled = from_link_to(link, GroupRoll, "a group's roll")
    return group_roll_json(
        rolled.throw_again(place, actor_faces=actor_faces, opponent_faces=opponent_faces)
    )
