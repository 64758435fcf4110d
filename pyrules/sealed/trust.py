"""What can be said of a proof, on the evidence that a device has."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pyrules.sealed.copies import ChallengeCopy, HeldCopies
from pyrules.sealed.messages import Answer, Proof

Trust = Literal["verified", "not yet checked", "another player's", "in conflict"]

_ALONE = (
    "The roll fits its challenge. To be sure that it used the answer that was sent, paste that."
)


class ProofCheck(NamedTuple):
    """`text` says what was seen. It never says why, since a device cannot know."""

    trust: Trust
    text: str


def check_proof(holding: HeldCopies, proof: Proof, pasted: Sequence[Answer] = ()) -> ProofCheck:
    """`pasted` are answers that the reader vouches for. What the device holds comes first."""
    held = _by_the_gm(holding.gm, proof) if holding.gm else _by_the_player(holding, proof)
    if not pasted or held.trust in ("verified", "in conflict"):
        return held
    return _by_the_pasted(pasted, proof)


def who(answer: Answer) -> str:
    return answer.name or "a player with no name"


def brief(answer: Answer) -> str:
    return f"{who(answer)} at {f'{answer.skill} {answer.actor}'.lstrip()}"


def _is_one_player(ours: Answer, theirs: Answer) -> bool:
    """Whether the roll should have been ours: it bears our name, or our challenge does."""
    name = ours.name.strip().casefold()
    return bool(name) and name in (
        it.strip().casefold() for it in (theirs.name, ours.offer.labels.actor)
    )


def _by_the_gm(gm: ChallengeCopy, proof: Proof) -> ProofCheck:
    """An answer that the GM wrote to try their own challenge counts for nothing here."""
    if gm.answer == proof.answer:
        return ProofCheck(
            "verified", "These dice come from your challenge and the answer you took."
        )
    if first := gm.answer or (gm.other_proof and gm.other_proof != proof and gm.other_proof.answer):
        return ProofCheck(
            "in conflict",
            f"This challenge has two rolls. The first known here is for {brief(first)}, and this "
            f"is for {brief(proof.answer)}. Only the first to be revealed can be relied on.",
        )
    if proof.answer in gm.seen:
        return ProofCheck(
            "verified", "These dice come from your challenge and an answer you opened."
        )
    return ProofCheck("not yet checked", f"Your challenge was revealed on another device. {_ALONE}")


def _by_the_player(holding: HeldCopies, proof: Proof) -> ProofCheck:
    theirs, part = proof.answer, holding.player
    if part and part.answer == theirs:
        return ProofCheck(
            "verified", "These dice come from your own answer and the sealed challenge."
        )
    if part and (ours := part.sent):
        if _is_one_player(ours, theirs):
            return ProofCheck(
                "in conflict",
                f"This device answered as {brief(ours)}. The roll holds a different answer, from "
                f"{brief(theirs)}. If you did not send that as well, ask the GM about it.",
            )
        left = "" if part.proof else " A challenge takes one answer, so ask the GM for your own."
        return ProofCheck("another player's", f"This roll is for {who(theirs)}.{left}")
    for ours in holding.awaited:
        if ours.name.strip() and ours.name.strip().casefold() == theirs.name.strip().casefold():
            task = ours.offer.labels.note
            return ProofCheck(
                "not yet checked",
                "This roll bears your name, but is not from the challenge that this device answered"
                f"{f' ({task})' * bool(task)}, which is still waiting. {_ALONE}",
            )
    if holding.awaited:
        return ProofCheck(
            "another player's", f"This roll is for {who(theirs)}. Yours is still to come."
        )
    return ProofCheck("not yet checked", _ALONE)


def _by_the_pasted(pasted: Sequence[Answer], proof: Proof) -> ProofCheck:
    theirs = proof.answer
    others = [
        it for it in pasted if it.offer.commitment == theirs.offer.commitment and it != theirs
    ]
    rival = next((it for it in others if _is_one_player(it, theirs)), None)
    if theirs in pasted:
        if rival and rival.name.casefold() == theirs.name.casefold():
            two = f"That holds two answers from {who(theirs)}. Paste only the first that was sent."
            return ProofCheck("not yet checked", two)
        return ProofCheck("verified", "These dice come from that answer and the sealed challenge.")
    if rival:
        said = f"That answer is from {brief(rival)}. The roll holds a different one, from"
        return ProofCheck("in conflict", f"{said} {brief(theirs)}.")
    if others:
        said = f"That answer is from {who(others[0])}, and this roll is for {who(theirs)}."
        return ProofCheck("another player's", said)
    return ProofCheck(
        "not yet checked", "That answers another challenge. Paste the one for this roll."
    )
