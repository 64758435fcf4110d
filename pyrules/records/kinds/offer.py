"""`e`: a sealed offer."""

from dataclasses import asdict, replace
from typing import Literal, TypedDict

from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, forces_data, game_data
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.challenges import read_ending, split_ending, write_ending
from pyrules.records.link_spelling.envelope import damaged, pack, take
from pyrules.records.link_spelling.games import read_game, write_game
from pyrules.records.link_spelling.old_versions import NO_ENDING
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import ForceJson, GameJson, force_json, game_json
from pyrules.records.record_kind import RecordKind
from pyrules.sealed import Offer
from pyrules.text.terminal import Terminal

_LARGEST_USUAL_POOL = 6


class SealJson(TypedDict):
    """An offer. Its `id` is its commitment."""

    id: str
    offer: str
    line: str
    task: str
    player: str


class AsksJson(TypedDict):
    """What a player is asked, in parts. `against` is empty where the opponent is hidden.

    Its `forces` are already counted into it.
    """

    task: str
    skill: str
    against: str
    forces: list[ForceJson]
    rules: str


class OfferJson(TypedDict):
    """`opponent` is None where it is hidden. `levels` are the usual ones for a player to pick."""

    kind: Literal["offer"]
    seal: SealJson
    asks: AsksJson
    game: GameJson
    opponent: str | None
    levels: list[str]
    levelHint: str


def write_offer(offer: Offer) -> list[str]:
    """The fields that every sealed link starts with. Forces come at its end."""
    opposition = f"s{values.write_side(offer.opponent)}" if offer.opponent else "h"
    return [
        *write_game(offer.game),
        pack(offer.commitment),
        opposition,
        *values.write_labels(offer.labels),
    ]


def read_offer(fields: list[str]) -> Offer:
    (code, options, commitment, opposition), rest = take(fields, 4)
    game, labels = read_game(code, options), values.read_labels(rest)
    is_hidden = values.read_code(values.HIDDEN, opposition[:1], "a kind of opponent")
    if is_hidden and (opposition[1:] or labels.opponent or labels.opponent_skill):
        raise damaged()
    side = None if is_hidden else values.read_side(opposition[1:], game.scale)
    return Offer(game, side, labels, values.read_bytes(commitment, 32))


def with_ending(offer: Offer, ending: list[str]) -> Offer:
    """The offer, once any shown opponent has its forces again."""
    shown = read_ending(offer.game, ending, None, offer.opponent)
    return replace(offer, opponent=shown[0]) if shown else offer


def _write(offer: Offer) -> list[str]:
    return [*write_offer(offer), *write_ending(None, offer.opponent)]


def _read(fields: list[str]) -> Offer:
    fields, ending = split_ending(fields)
    return with_ending(read_offer(fields), ending)


def seal_json(offer: Offer) -> SealJson:
    return {
        "id": offer.commitment.hex(),
        "offer": to_link(offer),
        "line": str(offer),
        "task": offer.labels.note,
        "player": offer.labels.actor,
    }


def asks_json(offer: Offer) -> AsksJson:
    words, level = offer.labels, offer.opponent.text if offer.opponent else ""
    return {
        "task": words.note,
        "skill": words.actor_skill,
        "against": " ".join(filter(None, (words.opponent, words.opponent_skill, level))),
        "forces": list(map(force_json, offer.opponent.forces)) if offer.opponent else [],
        "rules": describe(offer.game),
    }


def offer_json(offer: Offer) -> OfferJson:
    game, scale = offer.game, offer.game.scale
    pools = (scale.side(level).text for level in range(scale.low, _LARGEST_USUAL_POOL + 1))
    return {
        "kind": "offer",
        "seal": seal_json(offer),
        "asks": asks_json(offer),
        "game": game_json(game),
        "opponent": offer.opponent.text if offer.opponent else None,
        "levels": [name for name, _ in scale.ranks] or list(pools),
        "levelHint": "how many dice you roll" if scale.is_pool else "what you add to your die",
    }


def offer_report(offer: Offer, terminal: Terminal) -> Report:
    data = game_data(offer.game) | {
        "opponent": offer.opponent and offer.opponent.text,
        "hidden": offer.hidden,
        "labels": asdict(offer.labels),
        "link": to_link(offer),
    }
    if offer.opponent:
        data |= forces_data(offer.opponent.total, offer.opponent)
    return Report(data, [terminal.quoted(str(offer)), f"Link: #{data['link']}"])


KIND = RecordKind("offer", Offer, _write, _read, offer_json, offer_report, old_versions=[NO_ENDING])
