"""The three messages: an offer, its answer, and the proof."""

from dataclasses import dataclass, replace
from functools import cached_property

from pyrules.core.checks import check_fields, refusal
from pyrules.core.labels import LONGEST_NAME, Labels, check_text
from pyrules.core.side import Side
from pyrules.errors import RulesError
from pyrules.games.forces import read_force
from pyrules.games.mechanic import Mechanic, Result, settle, throw_side
from pyrules.games.naming import departures
from pyrules.games.rolls_within import HoldsRolls
from pyrules.sealed.secret import Secret, check_random, words_of
from pyrules.sealed.stream import SeededDice, digest
from pyrules.text.forces import total_and_forces
from pyrules.text.wording import challenge_line

_COMMITMENT_BYTES, _MOST_SIDES = 32, 256


@dataclass(frozen=True)
class Offer:
    """A task, as `sealed.offer` makes it. Its `commitment` binds the GM to their secret.

    With no `opponent` it is hidden, and its name and skill are not in the labels.
    """

    game: Mechanic
    opponent: Side | None
    labels: Labels
    commitment: bytes

    def __post_init__(self) -> None:
        check_fields(self, Offer)
        if len(self.commitment) != _COMMITMENT_BYTES:
            raise refusal("commitment", len(self.commitment), "bytes are unfit", "a SHA-256 digest")
        if self.game.die_sides > _MOST_SIDES:
            allowed = f"dice of up to {_MOST_SIDES} sides"
            raise refusal("game", self.game, "cannot be sealed", allowed)
        if self.opponent:
            object.__setattr__(self, "opponent", sealable(self.game, self.opponent, "opponent"))
        elif self.labels.opponent or self.labels.opponent_skill:
            raise refusal("labels", self.labels, "name a hidden opponent", "labels without it")

    @property
    def hidden(self) -> bool:
        return self.opponent is None

    def __str__(self) -> str:
        line = challenge_line(self.labels, total_and_forces(self.opponent) if self.opponent else "")
        return f"For {self.labels.actor}. {line}" if self.labels.actor else line


@dataclass(frozen=True)
class Answer:
    """What `sealed.answer` gives: the player's side, name and skill, and their random `nonce`."""

    offer: Offer
    actor: Side
    name: str
    skill: str
    nonce: bytes

    def __post_init__(self) -> None:
        check_random("nonce", self.nonce)
        check_fields(self, Answer)
        check_text(self.name, "actor_name", LONGEST_NAME)
        check_text(self.skill, "actor_skill", LONGEST_NAME)
        object.__setattr__(self, "actor", sealable(self.offer.game, self.actor, "actor"))

    def __str__(self) -> str:
        strength = f"{self.skill} {total_and_forces(self.actor)}".lstrip()
        said = f"{self.name or 'The player'} answers with {strength}"
        return f"{self.offer.labels.note}: {said}" if self.offer.labels.note else said


@dataclass(frozen=True)
class Proof(HoldsRolls):
    """A sealed roll, as `sealed.reveal` makes it. Any secret but the offer's raises RulesError.

    That does not show that the answer is the player's. Compare `answer` with the one they sent.
    """

    answer: Answer
    secret: Secret

    def __post_init__(self) -> None:
        check_fields(self, Proof)
        offer, secret = self.answer.offer, self.secret
        labels = offer.labels
        is_as_shown = offer.opponent is None or secret == seal(offer.opponent, labels, secret.key)
        is_as_sealed = commitment(offer.game, labels, offer.hidden, secret) == offer.commitment
        if not (is_as_shown and is_as_sealed):
            raise RulesError("That secret is not the one that this challenge sealed.", "secret")
        opponent = sealed_side(offer.game, secret)
        if (opponent.text, opponent.forces) != (secret.opponent, secret.forces):
            said = "The sealed opponent is not written as the rules write it."
            raise RulesError(said, "secret")

    @cached_property
    def result(self) -> Result:
        """The roll. Its dice follow from the secret and the answer, so anyone can repeat it."""
        answer, secret, offer = self.answer, self.secret, self.answer.offer
        game, opponent = offer.game, sealed_side(offer.game, secret)
        dice = SeededDice(_seed(answer, secret))
        labels = Labels(answer.name, secret.name, answer.skill, secret.skill, offer.labels.note)
        rerolls = 0
        while True:
            ours = throw_side(game, "actor", answer.actor, dice)
            theirs = throw_side(game, "opponent", opponent, dice)
            result = settle(game, (answer.actor, opponent), (ours, theirs), labels, rerolls=rerolls)
            if not result.throw_again:
                return result
            rerolls += 1

    @property
    def rolls(self) -> list[Result]:
        return [self.result]

    def __str__(self) -> str:
        return str(self.result)


Message = Offer | Answer | Proof


def commitment(game: Mechanic, labels: Labels, hidden: bool, secret: Secret) -> bytes:
    terms = _terms(game, labels, hidden, secret)
    if not secret.forces:
        return digest("highroll-tales sealed 1 offer", *terms)
    return digest("highroll-tales sealed 2 offer", *terms, digest(*words_of(secret.forces)))


def _seed(answer: Answer, secret: Secret) -> bytes:
    offer = answer.offer
    terms = _terms(offer.game, offer.labels, offer.hidden, secret)
    reply = offer.commitment, answer.actor.text, answer.name, answer.skill, answer.nonce
    if not (secret.forces or answer.actor.forces):
        return digest("highroll-tales sealed 1 dice", *terms, *reply)
    # The opponent's forces are already in the commitment.
    forces = digest(*words_of(answer.actor.forces))
    return digest("highroll-tales sealed 2 dice", *terms, *reply, forces)


def _terms(game: Mechanic, labels: Labels, hidden: bool, secret: Secret) -> list[str | bytes]:
    options = sorted(f"{option.name}={choice.value}" for option, choice in departures(game))
    task = labels.note, labels.actor, labels.actor_skill
    opponent = "hidden" if hidden else "shown", secret.opponent, secret.name, secret.skill
    return [game.key, " ".join(options), *task, *opponent, secret.key]


def seal(opponent: Side, labels: Labels, key: bytes) -> Secret:
    """The secret that holds this opponent, under the name and skill in the labels."""
    return Secret(key, opponent.text, labels.opponent, labels.opponent_skill, opponent.forces)


def sealed_side(game: Mechanic, secret: Secret) -> Side:
    """The opponent that a secret holds. One that the game does not allow raises RulesError."""
    total = game.side(secret.opponent, "opponent")
    forces = [read_force(force, game.scale, game.die_sides, "secret") for force in secret.forces]
    return sealable(game, replace(total, forces=tuple(forces)), "opponent")


def sealable(game: Mechanic, value: Side | int | str, field: str) -> Side:
    """Read a side, and refuse the one setting whose ties could be rerolled all but for ever."""
    side = game.side(value, field)
    if game._ties_without_end(side):
        allowed = "a smaller modifier, or other rules for ties"
        raise refusal(field, side.text, "could tie without end under these rules", allowed)
    return side
