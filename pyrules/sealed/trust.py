"""What can be said of a proof, on the evidence that a device has.

A proof is verified if it holds the answer that this device sent, took or opened, or one that the
reader pasted. It is in conflict if it holds a different answer in the same name, or if the GM knows
of another roll from that challenge. A conflict accuses nobody: a player who answers from two
devices causes one too, and so does one who answers in another's name by mistake.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pyrules.sealed.copies import ChallengeCopy, HeldCopies
from pyrules.sealed.messages import Answer, Proof
from pyrules.text.forces import total_and_forces

Trust = Literal["verified", "not yet checked", "another player's", "in conflict"]

_PASTE_TO_BE_SURE = (
    "The roll fits its challenge. To be sure that it used the answer that was sent, paste that."
)


class ProofCheck(NamedTuple):
    """`text` says what was seen. It never says why, since a device cannot know."""

    trust: Trust
    text: str


def check_proof(held: HeldCopies, proof: Proof, pasted: Sequence[Answer] = ()) -> ProofCheck:
    """`pasted` are answers that the reader vouches for. What the device holds comes first."""
    own = _by_the_gm(held.gm, proof) if held.gm else _by_the_player(held, proof)
    if not pasted or own.trust in ("verified", "in conflict"):
        return own
    return _by_the_pasted(pasted, proof)


def who(answer: Answer) -> str:
    return answer.name or "a player with no name"


def brief(answer: Answer) -> str:
    """Such as "Mira at Climb 4d"."""
    strength = f"{answer.skill} {total_and_forces(answer.actor)}".lstrip()
    return f"{who(answer)} at {strength}"


def _is_same_name(one: str, other: str) -> bool:
    """Two who have no name are not taken for one."""
    return bool(one.strip()) and one.strip().casefold() == other.strip().casefold()


def _is_one_player(ours: Answer, theirs: Answer) -> bool:
    """Whether the roll should have been ours: it bears our name, or our challenge does."""
    named = ours.offer.labels.actor
    return _is_same_name(ours.name, theirs.name) or _is_same_name(ours.name, named)


def _by_the_gm(gm: ChallengeCopy, proof: Proof) -> ProofCheck:
    """An answer that the GM wrote to try their own challenge counts for nothing here."""
    if gm.answer == proof.answer:
        return ProofCheck(
            "verified", "These dice come from your challenge and the answer you took."
        )
    first = gm.answer
    if not first and gm.other_proof and gm.other_proof != proof:
        first = gm.other_proof.answer
    if first:
        return ProofCheck(
            "in conflict",
            f"This challenge has two rolls. The first known here is for {brief(first)}, and this "
            f"is for {brief(proof.answer)}. Only the first to be revealed can be relied on.",
        )
    if proof.answer in gm.seen:
        return ProofCheck(
            "verified", "These dice come from your challenge and an answer you opened."
        )
    return ProofCheck(
        "not yet checked", f"Your challenge was revealed on another device. {_PASTE_TO_BE_SURE}"
    )


def _by_the_player(held: HeldCopies, proof: Proof) -> ProofCheck:
    theirs, player = proof.answer, held.player
    if player and player.answer == theirs:
        return ProofCheck(
            "verified", "These dice come from your own answer and the sealed challenge."
        )
    if player and (ours := player.sent):
        if _is_one_player(ours, theirs):
            return ProofCheck(
                "in conflict",
                f"This device answered as {brief(ours)}. The roll holds a different answer, from "
                f"{brief(theirs)}. If you did not send that as well, ask the GM about it.",
            )
        left = "" if player.proof else " A challenge takes one answer, so ask the GM for your own."
        return ProofCheck("another player's", f"This roll is for {who(theirs)}.{left}")
    for ours in held.awaited:
        if _is_same_name(ours.name, theirs.name):
            task = f" ({ours.offer.labels.note})" if ours.offer.labels.note else ""
            return ProofCheck(
                "not yet checked",
                "This roll bears your name, but is not from the challenge that this device answered"
                f"{task}, which is still waiting. {_PASTE_TO_BE_SURE}",
            )
    if held.awaited:
        return ProofCheck(
            "another player's", f"This roll is for {who(theirs)}. Yours is still to come."
        )
    return ProofCheck("not yet checked", _PASTE_TO_BE_SURE)


def _by_the_pasted(pasted: Sequence[Answer], proof: Proof) -> ProofCheck:
    theirs = proof.answer
    commitment = theirs.offer.commitment
    others = [other for other in pasted if other.offer.commitment == commitment and other != theirs]
    rival = next((other for other in others if _is_one_player(other, theirs)), None)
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
