"""Requests about casts, attacks, rounds and groups."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules import chat
from pyrules.api.convert import chance_json, read_game
from pyrules.api.rolls import record_json, result_json, tray_json
from pyrules.core.checks import check_type
from pyrules.core.labels import Labels
from pyrules.core.work import Work, each
from pyrules.errors import LinkError
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw
from pyrules.guide.parties import PARTIES
from pyrules.links.codec import from_link, to_link
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack, strike
from pyrules.scenes.cast import Cast, Character, Skill, read_cast
from pyrules.scenes.damage import damage_text, parse_damage
from pyrules.scenes.fighters import Fighter
from pyrules.scenes.groups.odds import group_work, read_group
from pyrules.scenes.groups.rolls import GroupRoll, group_roll
from pyrules.scenes.records import Rolled
from pyrules.scenes.rounds import Pairing, Round, round_work
from pyrules.sealed import Proof
from pyrules.text.explanations import origin
from pyrules.text.wording import listed

if TYPE_CHECKING:
    from pyrules.api import shapes


def op_read_cast(game: shapes.Game, text: str) -> list[shapes.Member]:
    return cast_json(read_cast(text, read_game(game)))


def op_sample_party(game: shapes.Game) -> str:
    return PARTIES[read_game(game).key]


def op_cast_link(members: list[shapes.Member]) -> shapes.Shared:
    cast = Cast(
        tuple(
            Character(it["name"], tuple(Skill(**skill) for skill in it["skills"]), it.get("health"))
            for it in members
        )
    )
    return {"link": to_link(cast), "line": cast_line(cast)}


def cast_line(cast: Cast) -> str:
    names = [character.name for character in cast.characters]
    return listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"])


def cast_json(cast: Cast) -> list[shapes.Member]:
    members: list[shapes.Member] = []
    for character in cast.characters:
        members.append({"name": character.name, "skills": []})
        if character.health:
            members[-1]["health"] = character.health
        for name, game, value, damage in character.skills:
            skill: shapes.Skill = {"name": name, "game": game, "value": value}
            members[-1]["skills"].append({**skill, "damage": damage} if damage else skill)
    return members


def op_read_damage(text: str) -> str:
    return damage_text(parse_damage(text))


def op_damage(link: str, damage: str, faces: str | None) -> Work[shapes.ContestRoll]:
    """The roll at this link, with its damage."""
    roll = from_link(link)
    if not isinstance(roll, Result):
        raise LinkError("This link is not a roll that damage can follow.")
    return attack_json(strike(roll, damage, faces=faces))


def op_round(
    game: shapes.Game,
    fighters: list[shapes.Fighter],
    health: list[int],
    pairings: list[shapes.Pairing],
    name: str,
    number: int,
) -> Work[list[shapes.Blow]]:
    cast, order = [Fighter(**it) for it in fighters], [Pairing(**it) for it in pairings]
    made, _ = yield from round_work(read_game(game), cast, order, None, health, name, number)

    def blow(place: int) -> Work[shapes.Blow]:
        attack = made[place]
        taken = (attack.health or 0) - (attack.left or 0)
        return {
            "place": place,
            "taken": taken,
            "record": (yield from any_record_json(attack, to_link(attack))),
        }

    return (yield from each(list(made), blow))


def op_round_text(links: list[str]) -> shapes.RoundText:
    attacks = [from_link(link) for link in links]
    check_type("links", attacks, list[Attack])
    made = Round(tuple(each for each in attacks if isinstance(each, Attack)))
    try:
        link = to_link(made)
    except LinkError:  # Too long for one, but it can still go as text.
        link = None
    return {
        "link": link,
        "text": chat.text(made),
        "markdown": chat.markdown(made),
        "bbcode": chat.bbcode(made),
    }


def op_group_odds(
    game: shapes.Game, actors: list[str], opponent: str, throws: shapes.Throws
) -> Work[shapes.GroupOdds]:
    odds = yield from group_work(read_game(game), actors, opponent, throws)
    return {
        "all": chance_json(odds.all),
        "most": chance_json(odds.most),
        "any": chance_json(odds.any),
        "atLeast": [chance_json(odds.at_least(count + 1)) for count in range(len(actors))],
    }


def op_group_roll(
    game: shapes.Game,
    actors: list[str],
    opponent: str,
    throws: shapes.Throws,
    labels: list[shapes.LabelsInput],
) -> Work[shapes.GroupRoll]:
    mechanic = read_game(game)
    # Rerolling a tie needs the odds, and could not pause to count them.
    yield from each(
        [Contest(mechanic, side, opponent) for side in read_group(mechanic, actors, throws)],
        odds_of,
    )
    words = [Labels(**each) for each in labels]
    return (
        yield from group_json(
            group_roll(mechanic, actors, opponent, opponent_throws=throws, labels=words)
        )
    )


def any_record_json(item: Rolled, link: str) -> Work[shapes.RollRecord]:
    if isinstance(item, Result | Throw):
        return (yield from record_json(item, link))
    if isinstance(item, Proof):
        return {**(yield from record_json(item.result, link)), "origin": "Sealed", "sealed": True}
    if isinstance(item, Attack):
        record = yield from record_json(item.roll, link)
        record["verdict"] = str(item)
        if item.round:
            record["round"] = item.round
        return record
    first = item.results[0]
    against = (
        f"{first.labels.opponent} ({first.opponent})" if first.labels.opponent else first.opponent
    )
    return {
        "link": link,
        "title": f"{describe(first.game)}, a group v {against}, {_THROWS[item.opponent_throws]}",
        "verdict": item.verdict,
        "winner": None,
        "note": first.labels.note,
        "chance": None,
        "origin": origin(False),
        "byHand": False,
    }


_THROWS = {"once": "who threw once", "each": "who threw for each"}


def attack_json(attack: Attack) -> Work[shapes.ContestRoll]:
    drawn = result_json(attack.roll, (yield from any_record_json(attack, to_link(attack))))
    if attack.is_hit:
        drawn["harm"] = {
            "outcome": attack.outcome,
            "tray": tray_json(attack.thrown) if attack.thrown else None,
        }
    return drawn


def group_json(group: GroupRoll) -> Work[shapes.GroupRoll]:
    def drawn(result: Result) -> Work[shapes.ContestRoll]:
        return result_json(result, (yield from record_json(result, to_link(result))))

    return {
        "kind": "group",
        "record": (yield from any_record_json(group, to_link(group))),
        "isShared": group.opponent_throws == "once",
        "rolls": (yield from each(group.results, drawn)),
    }


def round_json(made: Round) -> Work[shapes.Round]:
    records = each(made.attacks, lambda attack: any_record_json(attack, to_link(attack)))
    return {"kind": "round", "title": made.title, "attacks": (yield from records)}
