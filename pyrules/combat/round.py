"""The attacks of one round of a scene, as a link holds them."""

from dataclasses import dataclass

from pyrules.combat.attack import Attack
from pyrules.core.checks import check_fields, refusal

MOST_ATTACKS = 40


@dataclass(frozen=True)
class Round:
    """Attacks in the order made. Each holds the round's number, and the scene's name as its note.

    Raises RulesError unless there are 1 to 40, and they agree on those two and on the game.
    """

    attacks: tuple[Attack, ...]

    def __post_init__(self) -> None:
        check_fields(self, Round)
        object.__setattr__(self, "attacks", tuple(self.attacks))
        rounds = {(made.roll.game, made.roll.labels.note, made.round) for made in self.attacks}
        if len(rounds) != 1 or len(self.attacks) > MOST_ATTACKS:
            allowed = f"1 to {MOST_ATTACKS} attacks of one scene and round"
            raise refusal("attacks", len(self.attacks), "attacks are not a round", allowed)

    @property
    def title(self) -> str:
        """Such as "Ambush, round 2"."""
        name, number = self.attacks[0].roll.labels.note, self.attacks[0].round or 1
        return f"{name}, round {number}" if name else f"Round {number}"

    def __str__(self) -> str:
        return "\n".join([self.title, *map(str, self.attacks)])
