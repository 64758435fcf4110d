"""`q1`: the proof of a sealed roll. Reading it checks it."""

from pyrules.core.labels import Labels
from pyrules.errors import LinkError, RulesError
from pyrules.links.envelope import newer, pack
from pyrules.links.scenes.parts import joined, parted
from pyrules.links.sealed import answer, offer
from pyrules.links.v1 import fields as v1
from pyrules.sealed import Proof, Secret

HOLDS = Proof


def write(proof: Proof) -> list[str]:
    secret, task = proof.secret, proof.answer.offer
    words = v1.write_labels(Labels(opponent=secret.name, opponent_skill=secret.skill))
    opposition = [v1.write_side(task.game.side(secret.opponent)), *words] * task.hidden
    return joined([answer.write(proof.answer), [pack(secret.key), *opposition]])


def read(fields: list[str]) -> Proof:
    *earlier, (key, *opposition) = parted(fields, 3)
    reply = answer.read(joined(earlier))
    side, words = reply.offer.opponent, reply.offer.labels
    if side is None:
        (written,), rest = v1.split(opposition, 1)
        side, words = v1.read_side(written, reply.offer.game.scale), v1.read_labels(rest)
        opposition = (
            []
            if words == Labels(opponent=words.opponent, opponent_skill=words.opponent_skill)
            else rest
        )
    if opposition:
        raise newer("a field")
    secret = Secret(offer.read_bytes(key, 16), side.text, words.opponent, words.opponent_skill)
    try:
        return Proof(reply, secret)
    except RulesError as error:
        message = "This sealed roll is false: it is not the challenge that was sealed."
        raise LinkError(message) from error
