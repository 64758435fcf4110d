"""Requests about sealed rolls."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from pyrules import sealed
from pyrules.api.convert import labels_json, read_game, summary_json
from pyrules.api.rolls import result_json
from pyrules.api.scenes import any_record_json
from pyrules.core.checks import refusal
from pyrules.core.labels import Labels
from pyrules.core.work import Work
from pyrules.errors import LinkError
from pyrules.games.contest import Contest
from pyrules.links.codec import FORMATS, from_link, to_link
from pyrules.links.finding import links_in

if TYPE_CHECKING:
    from pyrules.api import shapes

_MOST_PLAYERS = 12

_Message = TypeVar("_Message", sealed.Offer, sealed.Answer, sealed.Proof)


def op_offers(
    game: shapes.Game, opponent: str, hidden: bool, labels: shapes.LabelsInput, players: str
) -> list[shapes.Sealing]:
    """An offer, with a secret of its own, for each player named."""
    names = [name.strip() for name in re.split(r"[,;，、\n&]|\band\b", players) if name.strip()]
    if len(names) > _MOST_PLAYERS:
        raise refusal("players", len(names), "players are too many", f"up to {_MOST_PLAYERS}")
    made = (
        sealed.offer(
            read_game(game), opponent, hidden, labels=replace(Labels(**labels), actor=name)
        )
        for name in names or [""]
    )
    return [{"seal": _seal_json(offer), "secret": secret.text} for offer, secret in made]


def op_answer(offer: str, actor: str, name: str, skill: str) -> shapes.Shared:
    answer = sealed.answer(_opened(offer, sealed.Offer), actor, name=name, skill=skill)
    return {"link": to_link(answer), "line": str(answer)}


def op_reveal(answer: str, secret: str) -> str:
    return to_link(sealed.reveal(_opened(answer, sealed.Answer), secret))


def op_answers_in(text: str) -> list[shapes.Answer]:
    """Only answers proper: the one inside a proof is no witness to itself."""
    found = (from_link(each.text) for each in links_in(text, FORMATS) if each.is_intact)
    if answers := [_answer_json(each) for each in found if isinstance(each, sealed.Answer)]:
        return answers
    raise LinkError("There is no whole answer in that. Paste the link that the player sent.")


def _opened(link: str, kind: type[_Message]) -> _Message:
    if not isinstance(item := from_link(link), kind):
        raise LinkError(f"This link is not a sealed {kind.__name__.lower()}.")
    return item


def _seal_json(offer: sealed.Offer) -> shapes.Seal:
    return {
        "id": offer.commitment.hex(),
        "offer": to_link(offer),
        "line": str(offer),
        "task": offer.labels.note,
        "player": offer.labels.actor,
    }


def _answer_json(answer: sealed.Answer) -> shapes.Answer:
    return {
        "kind": "answer",
        "seal": _seal_json(answer.offer),
        "answer": to_link(answer),
        "line": str(answer),
    }


def sealed_json(
    item: sealed.Offer | sealed.Answer | sealed.Proof,
) -> Work[shapes.Offer | shapes.Answer | shapes.Proof]:
    if isinstance(item, sealed.Answer):
        return _answer_json(item)
    if isinstance(item, sealed.Proof):
        roll = result_json(item.result, (yield from any_record_json(item, to_link(item))))
        roll["hint"] = ""  # Nothing of a proof is drawn before it has been checked.
        return {
            "kind": "proof",
            "seal": _seal_json(item.answer.offer),
            "answer": to_link(item.answer),
            "roll": roll,
        }
    typical = item.game.scale.typical
    return {
        "kind": "offer",
        "seal": _seal_json(item),
        "hidden": item.hidden,
        "labels": labels_json(item.labels),
        "summary": (yield from summary_json(Contest(item.game, typical, item.opponent or typical))),
    }
