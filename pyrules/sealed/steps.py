"""Making each message. `key` and `nonce` are for test vectors: otherwise leave them fresh."""

import os
from dataclasses import replace

from pyrules.core.checks import check_type, flag
from pyrules.core.labels import NO_LABELS, Labels, check_labels
from pyrules.core.side import SideInput
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.sealed.messages import Answer, Offer, Proof, commitment, seal, sealable
from pyrules.sealed.secret import RANDOM_BYTES, Secret, read_secret


def offer(
    game: Mechanic,
    opponent: SideInput,
    hidden: bool = False,
    *,
    labels: Labels = NO_LABELS,
    key: bytes | None = None,
) -> tuple[Offer, Secret]:
    """Set a task for one player. `labels.actor` is who it is for, and `labels.note` the task.

    It gives the offer to send and the secret to keep. A `hidden` opponent is left out of the
    offer, and so is whether it has named forces. An `opponent` that the game does not allow, or
    that cannot be sealed, raises RulesError.
    """
    check_game(game)
    check_labels(labels)
    side, hidden = sealable(game, opponent, "opponent"), flag("hidden", hidden)
    secret = seal(side, labels, _fresh(key))
    shown = replace(labels, opponent="", opponent_skill="") if hidden else labels
    sealed = commitment(game, shown, hidden, secret)
    return Offer(game, None if hidden else side, shown, sealed), secret


def answer(
    offer: Offer,
    actor: SideInput,
    *,
    name: str | None = None,
    skill: str | None = None,
    nonce: bytes | None = None,
) -> Answer:
    """Give the player's answer to an offer. An unfit `actor` raises RulesError.

    The name and skill are the offer's, unless others are given.
    """
    check_type("offer", offer, Offer)
    name = offer.labels.actor if name is None else name
    skill = offer.labels.actor_skill if skill is None else skill
    return Answer(offer, offer.game.side(actor, "actor"), name, skill, _fresh(nonce))


def reveal(answer: Answer, secret: Secret | str) -> Proof:
    """Give the proof, whose `result` is the roll. Any secret but the offer's raises RulesError.

    Reveal to one answer only: whoever has seen the secret can search for a winning one.
    """
    return Proof(answer, read_secret(secret))


def _fresh(given: bytes | None) -> bytes:
    return os.urandom(RANDOM_BYTES) if given is None else given
