"""Where a challenge stands, from what a device holds and the link in hand.

Whatever a device concludes or remembers about a challenge is decided here.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pyrules.sealed.copies import ChallengeCopy, HeldCopies
from pyrules.sealed.messages import Answer, Offer, Proof
from pyrules.sealed.trust import ProofCheck, brief, check_proof, who

Message = Offer | Answer | Proof
Move = Literal["you", "the GM", "the player", "nobody"]
Action = Literal[
    "answer", "send offer", "send answer", "reveal", "see roll", "offer again", "restore",
    "move device", "none",
]  # fmt: skip


class ChallengeStatus(NamedTuple):
    """`action` is what the reader can do, and `about` the message that it is done with."""

    move: Move
    status: str
    action: Action
    about: Message
    text: str = ""
    finding: ProofCheck | None = None
    """Of a proof."""
    others: tuple[Answer, ...] = ()
    """The other answers that the GM has opened. Each can be revealed instead, or asked again."""


def status_of_link(
    holding: HeldCopies, link: Message, pasted: Sequence[Answer] = ()
) -> ChallengeStatus:
    gm, player = holding.gm, holding.player
    trial = player.answer if player else None
    if isinstance(link, Proof):
        found, others = check_proof(holding, link, pasted), _others(gm, link.answer, trial)
        return ChallengeStatus("nobody", "Revealed", "none", link, finding=found, others=others)
    offer = link if isinstance(link, Offer) else link.offer
    if gm and gm.is_removed:
        return ChallengeStatus("you", "Removed", "restore", link, "You removed this challenge.")
    if gm and offer != gm.offer:
        text = "This is from an altered copy of your challenge. Send yours again."
        return ChallengeStatus("you", "Not as you set it", "send offer", gm.offer, text)
    if gm:
        return (
            _of_an_answer(gm, link, trial)
            if isinstance(link, Answer)
            else status_of_copy(gm, trial)
        )
    if player and (link == player.answer or (isinstance(link, Offer) and player.sent)):
        return status_of_copy(player)
    if isinstance(link, Offer):
        spent = player and player.other_proof
        return (
            status_of_copy(player)
            if player and spent
            else ChallengeStatus("you", "To answer", "answer", link)
        )
    text = "Only the device that set this challenge can reveal it, and that is not this one."
    return ChallengeStatus("the GM", "Waiting for the GM to reveal", "move device", link, text)


def status_of_copy(part: ChallengeCopy, trial: Answer | None = None) -> ChallengeStatus:
    """With no link in hand, as the inbox lists it. A `trial` was written on the GM's own device."""
    if part.proof:
        others = _others(part, part.answer, trial)
        return ChallengeStatus("nobody", "Revealed", "see roll", part.proof, others=others)
    if part.other_proof and not (part.secret and part.answer):
        status = f"Revealed for {who(part.other_proof.answer)}"
        others = _others(part, part.other_proof.answer, trial)
        return ChallengeStatus("nobody", status, "see roll", part.other_proof, others=others)
    if part.secret:
        # A trial goes last, or the GM would reveal it in the place of the player's answer.
        if waiting := part.answer or min(part.seen, key=lambda it: it == trial, default=None):
            return _of_an_answer(part, waiting, trial)
        status = f"Waiting for {part.offer.labels.actor or 'a player'} to answer"
        text = "When the answer comes back, open it on this device to reveal the roll."
        return ChallengeStatus("the player", status, "send offer", part.offer, text)
    if not part.sent:
        return ChallengeStatus("you", "Your answer is not sent yet", "answer", part.offer)
    text = "The GM opens your answer, and sends back the roll. Nobody knows the dice until then."
    return ChallengeStatus("the GM", "Waiting for the GM to reveal", "send answer", part.sent, text)


def _others(
    gm: ChallengeCopy | None, answer: Answer | None, trial: Answer | None
) -> tuple[Answer, ...]:
    return tuple(it for it in gm.seen if it not in (answer, trial)) if gm else ()


def _of_an_answer(gm: ChallengeCopy, answer: Answer, trial: Answer | None) -> ChallengeStatus:
    taken = gm.answer or (gm.other_proof.answer if gm.other_proof else None)
    if taken and taken != answer:
        text = (
            f"This challenge has had its answer, from {brief(taken)}. It cannot take another, "
            "since its dice can now be foreseen."
        )
        return ChallengeStatus("you", "Answered already", "offer again", answer, text)
    others = _others(gm, answer, trial)
    if proof := gm.proof or (gm.other_proof if not gm.answer else None):
        return ChallengeStatus("nobody", "Revealed", "see roll", proof, others=others)
    text = "Check who sent it, and their level: a challenge takes one answer."
    if not taken and answer == trial:
        text = "This answer was written on this device. To reveal it uses up the challenge."
    elif not taken and others:
        order = "came after" if _others(gm, None, trial)[0] == answer else "came first"
        text = f"An answer from {brief(others[0])} {order}. A challenge takes only one."
    return ChallengeStatus(
        "you", "Waiting for you to reveal", "reveal", answer, text, others=others
    )


def after_opening(holding: HeldCopies, link: Message) -> HeldCopies:
    """What the device holds once it has seen the link. It only ever gains."""
    gm, player = holding.gm, holding.player
    if isinstance(link, Proof):
        return replace(holding, gm=_shown(gm, link), player=_shown(player, link))
    # A backup may bring the secret to a device that has already seen the roll, as a player.
    if player and (known := player.proof or player.other_proof):
        gm = _shown(gm, known)
    if isinstance(link, Answer) and gm and link.offer == gm.offer and link not in gm.seen:
        gm = replace(gm, seen=(*gm.seen, link))
    return replace(holding, gm=gm)


def is_listed(holding: HeldCopies, link: Message) -> bool:
    """Whether the inbox says all that opening the link would, once the link has been seen."""
    part = holding.gm or holding.player
    if not part or part.is_removed:
        return False
    if not part.secret:
        return bool(part.sent) and link in (part.offer, part.sent)
    return link in (part.offer, part.proof, *part.seen)


def _shown(part: ChallengeCopy | None, proof: Proof) -> ChallengeCopy | None:
    """A proof makes the key public, so its challenge is spent, whoever revealed it."""
    if part and part.answer == proof.answer:
        return replace(part, proof=proof, is_draft=False)
    return part and replace(part, other_proof=part.other_proof or proof)
