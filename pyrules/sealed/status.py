"""Where a challenge stands, from what a device holds and the link in hand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pyrules.sealed.copies import ChallengeCopy, HeldCopies
from pyrules.sealed.messages import Answer, Message, Offer, Proof
from pyrules.sealed.trust import ProofCheck, brief, check_proof, who

Move = Literal["you", "the GM", "the player", "nobody"]
NextMove = Literal[
    "answer", "send offer", "send answer", "check chat", "reveal", "see roll", "offer again",
    "restore", "move device", "none",
]  # fmt: skip


class ChallengeStatus(NamedTuple):
    """`action` is what the reader can do, and `about` the message that it is done with."""

    move: Move
    status: str
    action: NextMove
    about: Message
    text: str = ""
    proof_check: ProofCheck | None = None
    others: tuple[Answer, ...] = ()
    """The other answers that the GM has opened. Each can be revealed instead, or asked again."""


def status_of_link(
    held: HeldCopies, link: Message, pasted: Sequence[Answer] = ()
) -> ChallengeStatus:
    gm, player = held.gm, held.player
    trial = player.answer if player else None
    if isinstance(link, Proof):
        check, others = check_proof(held, link, pasted), _other_answers(gm, link.answer, trial)
        return ChallengeStatus("nobody", "Revealed", "none", link, proof_check=check, others=others)
    offer = link if isinstance(link, Offer) else link.offer
    if gm and gm.is_removed:
        return ChallengeStatus("you", "Removed", "restore", link, "You removed this challenge.")
    if gm and offer != gm.offer:
        text = "This is from an altered copy of your challenge. Send yours again."
        return ChallengeStatus("you", "Not as you set it", "send offer", gm.offer, text)
    if gm and isinstance(link, Answer):
        return _status_of_answer(gm, link, trial)
    if gm:
        return status_of_copy(gm, trial)
    if player and link == player.answer:
        return status_of_copy(player)
    if isinstance(link, Offer):
        if player and (player.sent or player.other_proof):
            return status_of_copy(player)
        return ChallengeStatus("you", "To answer", "answer", link)
    text = "Only the device that set this challenge can reveal it, and that is not this one."
    return ChallengeStatus("the GM", "Waiting for the GM to reveal", "move device", link, text)


def status_of_copy(copy: ChallengeCopy, trial: Answer | None = None) -> ChallengeStatus:
    """With no link in hand, as the inbox lists it. A `trial` was written on the GM's own device."""
    if copy.proof:
        others = _other_answers(copy, copy.answer, trial)
        return ChallengeStatus("nobody", "Revealed", "see roll", copy.proof, others=others)
    if copy.other_proof and not (copy.secret and copy.answer):
        status = f"Revealed for {who(copy.other_proof.answer)}"
        others = _other_answers(copy, copy.other_proof.answer, trial)
        return ChallengeStatus("nobody", status, "see roll", copy.other_proof, others=others)
    if copy.secret:
        # A trial goes last, or the GM would reveal it in the place of the player's answer.
        in_order = [copy.answer, *_other_answers(copy, None, trial), *copy.seen]
        if waiting := next(filter(None, in_order), None):
            return _status_of_answer(copy, waiting, trial)
        status = f"Waiting for {copy.offer.labels.actor or 'a player'} to answer"
        text = "When the answer comes back, open it on this device to reveal the roll."
        return ChallengeStatus("the player", status, "send offer", copy.offer, text)
    if not copy.sent:
        return ChallengeStatus("you", "Your answer is not sent yet", "answer", copy.offer)
    text = "The GM opens your answer, and sends back the roll. Nobody knows the dice until then."
    return ChallengeStatus("the GM", "Waiting for the GM to reveal", "send answer", copy.sent, text)


def _other_answers(
    gm: ChallengeCopy | None, answer: Answer | None, trial: Answer | None
) -> tuple[Answer, ...]:
    return tuple(seen for seen in gm.seen if seen not in (answer, trial)) if gm else ()


def _status_of_answer(gm: ChallengeCopy, answer: Answer, trial: Answer | None) -> ChallengeStatus:
    taken = gm.answer or (gm.other_proof.answer if gm.other_proof else None)
    if taken and taken != answer:
        text = (
            f"This challenge has had its answer, from {brief(taken)}. It cannot take another, "
            "since its dice can now be foreseen."
        )
        return ChallengeStatus("you", "Answered already", "offer again", answer, text)
    others = _other_answers(gm, answer, trial)
    proof = gm.proof
    if not proof and not gm.answer:
        proof = gm.other_proof
    if proof:
        return ChallengeStatus("nobody", "Revealed", "see roll", proof, others=others)
    status = "Waiting for you to reveal"
    if gm.needs_check and not taken:
        text = (
            "This challenge came from a backup, so another device may have revealed it already. "
            "A second roll would not be fair."
        )
        return ChallengeStatus("you", status, "check chat", answer, text, others=others)
    text = "Check who sent it, and their level: a challenge takes one answer."
    if not taken and answer == trial:
        text = "This answer was written on this device. To reveal it uses up the challenge."
    elif not taken and others:
        order = "came after" if _other_answers(gm, None, trial)[0] == answer else "came first"
        text = f"An answer from {brief(others[0])} {order}. A challenge takes only one."
    return ChallengeStatus("you", status, "reveal", answer, text, others=others)


def is_under_wrong_name(draft: Offer, answered: Offer) -> bool:
    """Whether a draft was left behind by a player who answered the same task under another name."""
    ours, theirs = draft.labels.actor, answered.labels.actor
    if not ours or not theirs or ours == theirs:
        return False
    labels = replace(draft.labels, actor=theirs)
    return replace(draft, labels=labels, commitment=answered.commitment) == answered


def is_listed(held: HeldCopies, link: Message) -> bool:
    """Whether the inbox says all that opening the link would, once the link has been seen."""
    copy = held.gm or held.player
    if not copy or copy.is_removed:
        return False
    if not copy.secret:
        return bool(copy.sent) and link in (copy.offer, copy.sent)
    return link in (copy.offer, copy.proof, *copy.seen)
