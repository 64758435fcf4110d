"""`a`: the answer to a sealed offer."""

from typing import Literal, TypedDict

from pyrules.core.labels import Labels
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report
from pyrules.records.kinds import offer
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
from pyrules.records.record_kind import Kind
from pyrules.sealed import Answer
from pyrules.text.terminal import Terminal


class AnswerJson(TypedDict):
    kind: Literal["answer"]
    seal: offer.SealJson
    answer: str
    line: str
    rules: str


def write(answer: Answer) -> list[str]:
    words = write_labels(Labels(actor=answer.name, actor_skill=answer.skill))
    return joined(
        [offer.write(answer.offer), [write_side(answer.actor), pack(answer.nonce), *words]]
    )


def read(fields: list[str]) -> Answer:
    first, reply, *more = parted(fields, 2)
    (side, nonce), rest = split(reply, 2)
    task, words = offer.read(first), read_labels(rest, "as")
    if more:
        raise newer("a field")
    actor = read_side(side, task.game.scale)
    return Answer(task, actor, words.actor, words.actor_skill, read_bytes(nonce, 16))


def opened(answer: Answer) -> AnswerJson:
    seal = offer.seal_json(answer.offer)
    return {
        "kind": "answer",
        "seal": seal,
        "answer": to_link(answer),
        "line": str(answer),
        "rules": describe(answer.offer.game),
    }


def report(answer: Answer, terminal: Terminal) -> Report:
    data = offer.report(answer.offer, terminal).data | {"link": to_link(answer)}
    data |= {"actor": answer.actor.text, "name": answer.name, "skill": answer.skill}
    return Report(data, [terminal.quoted(str(answer)), f"Link: #{data['link']}"])


KIND = Kind("answer", Answer, [(write, read)], opened, report)
