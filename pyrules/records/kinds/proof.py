"""`q`: the proof of a sealed roll. Reading it checks it."""

from typing import Literal, TypedDict

from pyrules.core.labels import Labels
from pyrules.core.work import Work
from pyrules.errors import LinkError, RulesError
from pyrules.records.cli_reports import Report, ReportData
from pyrules.records.kinds import answer, offer, roll
from pyrules.records.kinds.roll import ContestRollJson
from pyrules.records.link_spelling.envelope import newer, pack
from pyrules.records.link_spelling.fields import (
    read_bytes,
    read_labels,
    read_side,
    split,
    write_labels,
    write_side,
)
from pyrules.records.link_spelling.parts import joined, parted
from pyrules.records.links import to_link
from pyrules.records.page_json.rolls import RollRecordJson
from pyrules.records.record_kind import History, Kind
from pyrules.sealed import Proof, Secret
from pyrules.text.terminal import Terminal


class ProofJson(TypedDict):
    kind: Literal["proof"]
    seal: offer.SealJson
    answer: str
    roll: ContestRollJson


def write(proof: Proof) -> list[str]:
    secret, task = proof.secret, proof.answer.offer
    words = write_labels(Labels(opponent=secret.name, opponent_skill=secret.skill))
    opposition = [write_side(task.game.side(secret.opponent)), *words] * task.hidden
    return joined([answer.write(proof.answer), [pack(secret.key), *opposition]])


def read(fields: list[str]) -> Proof:
    *earlier, (key, *opposition) = parted(fields, 3)
    reply = answer.read(joined(earlier))
    side, words = reply.offer.opponent, reply.offer.labels
    if side is None:
        (written,), rest = split(opposition, 1)
        side, words = read_side(written, reply.offer.game.scale), read_labels(rest, "ot")
    elif opposition:
        raise newer("a field")
    secret = Secret(read_bytes(key, 16), side.text, words.opponent, words.opponent_skill)
    try:
        return Proof(reply, secret)
    except RulesError as error:
        message = "This sealed roll is false: it is not the challenge that was sealed."
        raise LinkError(message) from error


def record(proof: Proof, link: str) -> RollRecordJson:
    return {**roll.record(proof.result, link), "origin": "Sealed", "sealed": True}


def rows(proof: Proof) -> Work[list[ReportData]]:
    return [row | {"origin": "Sealed"} for row in (yield from roll.rows(proof.result))]


def opened(proof: Proof) -> ProofJson:
    drawn = roll.drawn(proof.result, record(proof, to_link(proof)))
    drawn["hint"] = ""  # Nothing of a proof is drawn before it has been checked.
    seal = offer.seal_json(proof.answer.offer)
    return {"kind": "proof", "seal": seal, "answer": to_link(proof.answer), "roll": drawn}


def report(proof: Proof, terminal: Terminal) -> Report:
    data, lines = roll.report(proof.result, terminal, to_link(proof))
    caveat = "The link fits together. To be sure of its answer, run: check PROOF ANSWER"
    return Report(data | {"answer": to_link(proof.answer)}, [*lines, caveat])


KIND = Kind(
    name="proof",
    holds=Proof,
    links=[(write, read)],
    opened=opened,
    report=report,
    message=lambda proof, markup: roll.message(proof.result, markup),
    history=History(record, rows, lambda proof: [proof.result]),
)
