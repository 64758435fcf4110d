"""`a`: the answer to a sealed offer."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules.core.labels import Labels
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, forces_data
from pyrules.records.kinds.offer import SealJson, offer_report, read_offer, seal_json, write_offer
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.challenges import read_ending, split_ending, write_ending
from pyrules.records.link_spelling.envelope import join_sections, newer, pack, split_sections, take
from pyrules.records.link_spelling.old_versions import NO_ENDING
from pyrules.records.links import to_link
from pyrules.records.record_kind import RecordKind
from pyrules.sealed import Answer
from pyrules.text.terminal import Terminal


class AnswerJson(TypedDict):
    kind: Literal["answer"]
    seal: SealJson
    answer: str
    line: str
    rules: str


def write_answer(answer: Answer) -> list[str]:
    words = values.write_labels(Labels(actor=answer.name, actor_skill=answer.skill))
    reply = [values.write_side(answer.actor), pack(answer.nonce), *words]
    return join_sections([write_offer(answer.offer), reply])


def read_answer(fields: list[str]) -> Answer:
    first, reply, *more = split_sections(fields, 2)
    (side, nonce), rest = take(reply, 2)
    task, words = read_offer(first), values.read_labels(rest, "as")
    if more:
        raise newer("a field")
    actor = values.read_side(side, task.game.scale)
    return Answer(task, actor, words.actor, words.actor_skill, values.read_bytes(nonce, 16))


def _write(answer: Answer) -> list[str]:
    return [*write_answer(answer), *write_ending(answer.actor, answer.offer.opponent)]


def _read(fields: list[str]) -> Answer:
    fields, ending = split_ending(fields)
    plain = read_answer(fields)
    task = plain.offer
    actor, *shown = read_ending(task.game, ending, plain.actor, task.opponent)
    return replace(plain, offer=replace(task, opponent=shown[0]) if shown else task, actor=actor)


def answer_json(answer: Answer) -> AnswerJson:
    return {
        "kind": "answer",
        "seal": seal_json(answer.offer),
        "answer": to_link(answer),
        "line": str(answer),
        "rules": describe(answer.offer.game),
    }


def answer_report(answer: Answer, terminal: Terminal) -> Report:
    data = offer_report(answer.offer, terminal).data | {"link": to_link(answer)}
    data |= {"actor": answer.actor.text, "name": answer.name, "skill": answer.skill}
    data |= forces_data(answer.actor)
    return Report(data, [terminal.quoted(str(answer)), f"Link: #{data['link']}"])


KIND = RecordKind(
    "answer", Answer, _write, _read, answer_json, answer_report, old_versions=[NO_ENDING]
)
