"""`a1`: the answer to a sealed offer."""

from pyrules.core.labels import Labels
from pyrules.links.envelope import newer, pack
from pyrules.links.scenes.parts import joined, parted
from pyrules.links.sealed import offer
from pyrules.links.v1 import fields as v1
from pyrules.sealed import Answer

HOLDS = Answer


def write(answer: Answer) -> list[str]:
    words = v1.write_labels(Labels(actor=answer.name, actor_skill=answer.skill))
    return joined(
        [offer.write(answer.offer), [v1.write_side(answer.actor), pack(answer.nonce), *words]]
    )


def read(fields: list[str]) -> Answer:
    first, reply, *more = parted(fields, 2)
    (side, nonce), rest = v1.split(reply, 2)
    task, words = offer.read(first), v1.read_labels(rest)
    if more or words != Labels(actor=words.actor, actor_skill=words.actor_skill):
        raise newer("a field")
    actor = v1.read_side(side, task.game.scale)
    return Answer(task, actor, words.actor, words.actor_skill, offer.read_bytes(nonce, 16))
