"""What one device holds of one challenge."""

from dataclasses import dataclass

from pyrules.sealed.messages import Answer, Offer, Proof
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

    @property
    def sent(self) -> Answer | None:
        return None if self.is_draft else self.answer


@dataclass(frozen=True)
class HeldCopies:
    gm: ChallengeCopy | None = None
    player: ChallengeCopy | None = None
    awaited: tuple[Answer, ...] = ()
    """This device's answers to other challenges, which have had no roll yet."""
