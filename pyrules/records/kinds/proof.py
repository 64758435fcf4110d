"""`q`: the proof of a sealed roll. Reading it checks it."""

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
from pyrules.records.link_spelling.envelope import join_sections, newer, pack, split_sections, take
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.record_kind import CsvRow, HistoryRows, RecordKind
from pyrules.sealed import Proof, Secret
from pyrules.text.terminal import Terminal


class ProofJson(TypedDict):
    kind: Literal["proof"]
    seal: SealJson
    answer: str
    roll: ContestRollJson


def write_proof(proof: Proof) -> list[str]:
    secret, task = proof.secret, proof.answer.offer
    revealed = [pack(secret.key)]
    if task.hidden:
        words = Labels(opponent=secret.name, opponent_skill=secret.skill)
        side = values.write_side(task.game.side(secret.opponent))
        revealed += [side, *values.write_labels(words)]
    return join_sections([write_answer(proof.answer), revealed])


def read_proof(fields: list[str]) -> Proof:
    *earlier, (key, *opposition) = split_sections(fields, 3)
    reply = read_answer(join_sections(earlier))
    side, words = reply.offer.opponent, reply.offer.labels
    if side is None:
        (written,), rest = take(opposition, 1)
        side = values.read_side(written, reply.offer.game.scale)
        words = values.read_labels(rest, "ot")
    elif opposition:
        raise newer("a field")
    secret = Secret(values.read_bytes(key, 16), side.text, words.opponent, words.opponent_skill)
    try:
        return Proof(reply, secret)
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
    seal = seal_json(proof.answer.offer)
    return {"kind": "proof", "seal": seal, "answer": to_link(proof.answer), "roll": shown}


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
)
