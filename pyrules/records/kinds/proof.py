"""`q`: the proof of a sealed roll. Reading it checks it."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules.core.labels import Labels
from pyrules.core.work import Work
from pyrules.errors import LinkError, RulesError
from pyrules.records.cli_reports import Report
from pyrules.records.kinds.answer import read_answer, write_answer
from pyrules.records.kinds.offer import SealJson, seal_json
from pyrules.records.kinds.roll import history as roll_history
from pyrules.records.kinds.roll.page import ContestRollJson, roll_json_within
from pyrules.records.kinds.roll.words import chat_lines, roll_report
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.challenges import read_ending, split_ending, write_ending
from pyrules.records.link_spelling.envelope import (
    LONGEST_FRAGMENT,
    join_sections,
    newer,
    pack,
    split_sections,
    take,
)
from pyrules.records.link_spelling.old_versions import NO_ENDING
from pyrules.records.links import link_of_any_length, to_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.record_kind import CsvRow, HistoryRows, RecordKind
from pyrules.sealed import Answer, Offer, Proof, Secret, answer
from pyrules.sealed.messages import seal, sealed_side
from pyrules.text.terminal import Terminal

_ROOM_FOR_KEY = len(".-.") + len(pack(bytes(16)))
_ROOM_FOR_HIDDEN = 1600
"""Every hidden opponent is given the same room, so that a refusal tells a player nothing."""


class ProofJson(TypedDict):
    kind: Literal["proof"]
    seal: SealJson
    answer: str
    wasHidden: bool
    roll: ContestRollJson


def write_proof(proof: Proof) -> list[str]:
    reply, secret = proof.answer, proof.secret
    revealed = [pack(secret.key), *_hidden_fields(reply.offer, secret)]
    ending = write_ending(reply.actor, sealed_side(reply.offer.game, secret))
    return [*join_sections([write_answer(reply), revealed]), *ending]


def _hidden_fields(task: Offer, secret: Secret) -> list[str]:
    if not task.hidden:
        return []
    words = Labels(opponent=secret.name, opponent_skill=secret.skill)
    return [values.write_side(task.game.side(secret.opponent)), *values.write_labels(words)]


def check_offer_fits(task: Offer, secret: Secret) -> None:
    """Refuse an offer whose proof would be too long for a link, even with a plain answer."""
    if task.hidden:
        ending = write_ending(None, sealed_side(task.game, secret))
        _check_length(len(".".join(["", *_hidden_fields(task, secret), *ending])), _ROOM_FOR_HIDDEN)
    check_answer_fits(answer(task, task.game.scale.typical))


def check_answer_fits(reply: Answer) -> None:
    """Refuse an answer whose proof would be too long for a link, since it cannot be taken back."""
    room = _ROOM_FOR_KEY + (_ROOM_FOR_HIDDEN if reply.offer.hidden else 0)
    _check_length(len(link_of_any_length(reply)), LONGEST_FRAGMENT - room)


def _check_length(length: int, room: int) -> None:
    if length > room:
        said = "The roll's link would be too long. Shorten the names, or use fewer forces."
        raise LinkError(said, "limit")


def read_proof(fields: list[str]) -> Proof:
    fields, ending = split_ending(fields)
    *earlier, (key, *opposition) = split_sections(fields, 3)
    reply = read_answer(join_sections(earlier))
    side, words = reply.offer.opponent, reply.offer.labels
    if side is None:
        (written,), rest = take(opposition, 1)
        side = values.read_side(written, reply.offer.game.scale)
        words = values.read_labels(rest, "ot")
    elif opposition:
        raise newer("a field")
    actor, side = read_ending(reply.offer.game, ending, reply.actor, side)
    task = reply.offer if reply.offer.hidden else replace(reply.offer, opponent=side)
    secret = seal(side, words, values.read_bytes(key, 16))
    try:
        return Proof(replace(reply, offer=task, actor=actor), secret)
    except RulesError as error:
        message = "This sealed roll is false: it is not the challenge that was sealed."
        raise LinkError(message) from error


def list_row(proof: Proof, link: str) -> HistoryRowJson:
    return {**roll_history.list_row(proof.result, link), "origin": "Sealed", "sealed": True}


def _csv_rows(proof: Proof) -> Work[list[CsvRow]]:
    rows = yield from roll_history.csv_rows(proof.result)
    return [row | {"origin": "Sealed"} for row in rows]


def proof_json(proof: Proof) -> ProofJson:
    shown = roll_json_within(proof.result, list_row(proof, to_link(proof)))
    shown["hint"] = ""  # Nothing of a proof is drawn before it has been checked.
    task = proof.answer.offer
    return {
        "kind": "proof",
        "seal": seal_json(task),
        "answer": to_link(proof.answer),
        "wasHidden": task.hidden,
        "roll": shown,
    }


def proof_report(proof: Proof, terminal: Terminal) -> Report:
    data, lines = roll_report(proof.result, terminal, to_link(proof))
    caveat = "The link fits together. To be sure of its answer, run: check PROOF ANSWER"
    return Report(data | {"answer": to_link(proof.answer)}, [*lines, caveat])


KIND = RecordKind(
    name="proof",
    record_type=Proof,
    write_link=write_proof,
    read_link=read_proof,
    page_json=proof_json,
    cli_report=proof_report,
    caption=lambda proof: roll_history.caption(proof.result),
    chat_lines=lambda proof, markup: chat_lines(proof.result, markup),
    history=HistoryRows(list_row, _csv_rows),
    old_versions=[NO_ENDING],
)
