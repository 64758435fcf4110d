"""A round of a scene: every attack, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pyrules.combat.attack import MOST_ROUNDS, Attack, strike
from pyrules.combat.fighter import MOST_HEALTH, Fighter
from pyrules.core.checks import check_fields, check_type, refusal, short_list, whole
from pyrules.core.dice import DiceSource, dice_source
from pyrules.core.labels import LONGEST_NOTE, Labels, check_text
from pyrules.core.work import Work, finish
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic, check_game

MOST_FIGHTERS, MOST_ATTACKS = 40, 40


class Pairing(NamedTuple):
    """Who attacks whom, by their places among the fighters, and any real dice for it."""

    attacker: int
    target: int
    attack_faces: str | None = None
    defense_faces: str | None = None
    damage_faces: str | None = None


@dataclass(frozen=True)
class Round:
    """The attacks made. Each holds the round's number, and the scene's name as its note."""

    attacks: tuple[Attack, ...]

    def __post_init__(self) -> None:
        check_fields(self, Round)
        object.__setattr__(self, "attacks", tuple(self.attacks))
        shared = {(each.roll.game, each.roll.labels.note, each.round) for each in self.attacks}
        if len(shared) != 1 or len(self.attacks) > MOST_ATTACKS:
            allowed = f"1 to {MOST_ATTACKS} attacks of one scene and round"
            raise refusal("attacks", len(self.attacks), "attacks are not a round", allowed)

    @property
    def title(self) -> str:
        name, number = self.attacks[0].roll.labels.note, self.attacks[0].round or 1
        return f"{name}, round {number}" if name else f"Round {number}"

    def __str__(self) -> str:
        return "\n".join([self.title, *map(str, self.attacks)])


def play_round(
    game: Mechanic,
    fighters: Sequence[Fighter],
    pairings: Sequence[Pairing | tuple[int, int]],
    rng: Random | DiceSource | None = None,
    *,
    health: Sequence[int] | None = None,
    name: str = "",
    number: int = 1,
) -> tuple[Round, list[int]]:
    """Settle each attack in turn, and give everyone's health afterwards, for the next round.

    The fallen neither attack nor are attacked. With no `health`, everyone starts unhurt.
    """
    made, left = finish(round_work(game, fighters, pairings, rng, health, name, number))
    return Round(tuple(made.values())), left


def round_work(
    game: Mechanic,
    fighters: Sequence[Fighter],
    pairings: Sequence[Pairing | tuple[int, int]],
    rng: Random | DiceSource | None,
    health: Sequence[int] | None,
    name: str,
    number: int,
) -> Work[tuple[dict[int, Attack], list[int]]]:
    """The attacks are by their pairing's place."""
    check_game(game)
    check_text(name, "name", LONGEST_NOTE)
    source, number = dice_source(rng), whole("number", number, 1, MOST_ROUNDS)
    cast = short_list("fighters", fighters, MOST_FIGHTERS)
    check_type("fighters", cast, list[Fighter])
    given = (
        [each.health for each in cast]
        if health is None
        else short_list("health", health, len(cast))
    )
    left = [whole("health", each, 0, MOST_HEALTH) for each in given]
    if len(left) != len(cast):
        raise refusal("health", left, "does not fit the fighters", "a number for each")
    made = {}
    for place, pairing in enumerate(_read(pairings, len(cast))):
        if not (left[pairing.attacker] and left[pairing.target]):
            continue
        ours, theirs = cast[pairing.attacker], cast[pairing.target]
        labels = Labels(ours.name, theirs.name, ours.attack_skill, theirs.defense_skill, name)
        try:
            faces = {"actor_faces": pairing.attack_faces, "opponent_faces": pairing.defense_faces}
            roll = game.roll(ours.attack, theirs.defense, source, labels=labels, **faces)
            made[place] = attack = strike(
                roll,
                ours.damage,
                source,
                faces=pairing.damage_faces,
                health=left[pairing.target],
                round=number,
            )
        except RulesError as error:
            which = f"Attack {place + 1}, {ours.name or 'attacker'} on {theirs.name or 'target'}"
            raise RulesError(
                f"{which}: {error}", error.field, f"{which}: {error.sentence}"
            ) from error
        left[pairing.target] = attack.left or 0
        yield place / len(pairings)
    if not made:
        said = "Nobody who stands has a target who stands."
        raise refusal("pairings", pairings, "leave no attack to make", "two who stand", said)
    return made, left


def _read(pairings: Sequence[Pairing | tuple[int, int]], count: int) -> list[Pairing]:
    given = short_list("pairings", pairings, MOST_ATTACKS)
    check_type("pairings", given, list[Pairing | tuple[int, int]])
    read = [Pairing(*each) for each in given]
    for attacker, target, *_ in read:
        if attacker == target or not (0 <= attacker < count and 0 <= target < count):
            raise refusal(
                "pairings", (attacker, target), "is not a pairing", "two fighters' places"
            )
    return read
