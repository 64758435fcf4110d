"""The three messages: an offer, its answer, and the proof."""

from dataclasses import dataclass, replace
from functools import cached_property

from pyrules.core.checks import check_fields, refusal
from pyrules.core.labels import LONGEST_NAME, Labels, check_text
from pyrules.core.side import Side
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic, Result, throw_side
from pyrules.games.naming import departures
from pyrules.sealed.secret import Secret, check_random
from pyrules.sealed.stream import Stream, digest
from pyrules.text.wording import challenge_line

_COMMITMENT_BYTES, _MOST_SIDES = 32, 256


@dataclass(frozen=True)
class Offer:
    """A task. With no `opponent` it is hidden, and its name and skill are not in the labels."""

    game: Mechanic
    opponent: Side | None
    labels: Labels
    commitment: bytes

    def __post_init__(self) -> None:
        check_fields(self, Offer)
        if len(self.commitment) != _COMMITMENT_BYTES:
            raise refusal("commitment", len(self.commitment), "bytes are unfit", "a SHA-256 digest")
        if self.game.die_sides > _MOST_SIDES:
            raise refusal(
                "game", self.game, "cannot be sealed", f"dice of up to {_MOST_SIDES} sides"
            )
        if self.opponent:
            object.__setattr__(self, "opponent", sealable(self.game, self.opponent, "opponent"))
        elif self.labels.opponent or self.labels.opponent_skill:
            raise refusal("labels", self.labels, "name a hidden opponent", "labels without it")

    @property
    def hidden(self) -> bool:
        return self.opponent is None

    def __str__(self) -> str:
        line = challenge_line(self.labels, self.opponent.text if self.opponent else "")
        return f"For {self.labels.actor}. {line}" if self.labels.actor else line


@dataclass(frozen=True)
class Answer:
    """The player's side, name and skill, with their share of the chance."""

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
        said = f"{self.name or 'The player'} answers with {f'{self.skill} {self.actor}'.lstrip()}"
        return f"{self.offer.labels.note}: {said}" if self.offer.labels.note else said


@dataclass(frozen=True)
class Proof:
    """It cannot be made unless the secret is the one that the answer's offer sealed.

    That does not show that the answer is the player's. Compare `answer` with the one they sent.
    """

    answer: Answer
    secret: Secret

    def __post_init__(self) -> None:
        check_fields(self, Proof)
        offer, secret = self.answer.offer, self.secret
        shown = offer.opponent and (
            offer.opponent.text,
            offer.labels.opponent,
            offer.labels.opponent_skill,
        )
        is_as_shown = shown in (None, (secret.opponent, secret.name, secret.skill))
        if (
            not is_as_shown
            or commitment(offer.game, offer.labels, offer.hidden, secret) != offer.commitment
        ):
            raise RulesError("That secret is not the one that this challenge sealed.", "secret")
        if sealable(offer.game, secret.opponent, "opponent").text != secret.opponent:
            raise RulesError(
                "The sealed opposition is not written as the rules write it.", "secret"
            )

    @cached_property
    def result(self) -> Result:
        answer, secret, offer = self.answer, self.secret, self.answer.offer
        game, sides = offer.game, (answer.actor, offer.game.side(secret.opponent))
        reply = answer.actor.text, answer.name, answer.skill, answer.nonce
        terms = _terms(game, offer.labels, offer.hidden, secret)
        dice = Stream(digest("highroll-tales sealed 1 dice", *terms, offer.commitment, *reply))
        labels = Labels(answer.name, secret.name, answer.skill, secret.skill, offer.labels.note)
        rerolls = 0
        while True:
            ours = throw_side(game, "actor", sides[0], dice)
            theirs = throw_side(game, "opponent", sides[1], dice)
            result = game.resolve(*sides, ours, theirs, labels=labels)
            if not result.throw_again:
                return replace(result, by_hand=(), rerolls=rerolls)
            rerolls += 1

    def __str__(self) -> str:
        return str(self.result)


def commitment(game: Mechanic, labels: Labels, hidden: bool, secret: Secret) -> bytes:
    return digest("highroll-tales sealed 1 offer", *_terms(game, labels, hidden, secret))


def _terms(game: Mechanic, labels: Labels, hidden: bool, secret: Secret) -> list[str | bytes]:
    options = sorted(f"{option.name}={choice.value}" for option, choice in departures(game))
    task = labels.note, labels.actor, labels.actor_skill
    opposition = "hidden" if hidden else "shown", secret.opponent, secret.name, secret.skill
    return [game.key, " ".join(options), *task, *opposition, secret.key]


def sealable(game: Mechanic, value: Side | int | str, field: str) -> Side:
    """Refuses the one setting whose ties could be rerolled all but for ever."""
    side = game.side(value, field)
    if game._ties_without_end(side):
        allowed = "a smaller modifier, or other rules for ties"
        raise refusal(field, side.text, "could tie without end under these rules", allowed)
    return side
