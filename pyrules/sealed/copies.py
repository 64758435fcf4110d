"""What one device holds of one challenge, and what it learns from each link."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pyrules.sealed.messages import Answer, Message, Offer, Proof
from pyrules.sealed.secret import Secret


@dataclass(frozen=True)
class ChallengeCopy:
    """The GM's copy, which has the `secret`, or the player's. One device may hold both."""

    offer: Offer
    secret: Secret | None = None
    seen: tuple[Answer, ...] = ()
    """The answers that the GM has opened, earliest first."""
    answer: Answer | None = None
    """The one that the GM took, or that the player wrote."""
    is_draft: bool = False
    """Whether the player's has yet to be sent, and so can still be changed."""
    proof: Proof | None = None
    """The roll that came of that answer."""
    other_proof: Proof | None = None
    """A roll that came of any other."""
    is_removed: bool = False
    last_sent: Offer | Proof | None = None
    """The GM's latest message that is known to have left the device."""
    needs_check: bool = False
    """Whether the secret came by import, so that another device may have revealed it."""

    @property
    def sent(self) -> Answer | None:
        return None if self.is_draft else self.answer


@dataclass(frozen=True)
class HeldCopies:
    gm: ChallengeCopy | None = None
    player: ChallengeCopy | None = None
    awaited: tuple[Answer, ...] = ()
    """This device's answers to other challenges, which have had no roll yet."""


def after_opening(held: HeldCopies, link: Message) -> HeldCopies:
    """What the device holds once it has seen the link. It only ever gains."""
    gm, player = held.gm, held.player
    if isinstance(link, Proof):
        return replace(held, gm=_after_proof(gm, link), player=_after_proof(player, link))
    # A backup may bring the secret to a device that has already seen the roll, as a player.
    if player and (known := player.proof or player.other_proof):
        gm = _after_proof(gm, known)
    if isinstance(link, Answer) and gm and link.offer == gm.offer and link not in gm.seen:
        gm = replace(gm, seen=(*gm.seen, link))
    # A draft's link can be opened only if it has left the device.
    if player and link == player.answer:
        player = replace(player, is_draft=False)
    return replace(held, gm=gm, player=player)


def after_pasting(held: HeldCopies, link: Message, whole_chat: Sequence[Message]) -> HeldCopies:
    """Like `after_opening`, for a link that was pasted, and so has been sent.

    `whole_chat` has every message in the paste, or none if any link there would not open.
    """
    held = after_opening(held, link)
    gm = held.gm
    if not gm:
        return held
    if link == gm.proof:
        gm = replace(gm, last_sent=gm.proof)
    elif link == gm.offer:
        gm = replace(gm, last_sent=gm.last_sent or gm.offer)
    # An answer alone shows nothing. A chat that goes back to the offer would hold any roll too.
    if gm.needs_check and link in gm.seen and gm.offer in whole_chat:
        gm = replace(gm, needs_check=False)
    return replace(held, gm=gm)


def _after_proof(copy: ChallengeCopy | None, proof: Proof) -> ChallengeCopy | None:
    """A proof makes the key public, so its challenge is spent, whoever revealed it."""
    if not copy:
        return None
    if copy.answer != proof.answer:
        return replace(copy, other_proof=copy.other_proof or proof)
    if copy.secret and not copy.proof:
        # The roll was not made here, so another device has sent it.
        copy = replace(copy, last_sent=proof)
    return replace(copy, proof=proof, is_draft=False)
