"""A base for mechanics where each side gets a score and the difference is the margin."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pyrules.mechanic import Faces, Mechanic
from pyrules.odds import Odds
from pyrules.result import Die, Group, Judgement, leader
from pyrules.sides import Role, Side


@dataclass(frozen=True)
class ScoredMechanic(Mechanic):
    """Supply `score` and `score_counts`; rolls, explanations and odds follow."""

    ties: str = "stand"

    @abstractmethod
    def score(self, role: Role, side: Side, faces: Faces) -> tuple[int, Faces]:
        """A throw's score, with any bonus added, and the faces that made it."""

    @abstractmethod
    def score_counts(self, role: Role, side: Side) -> Mapping[int, int]:
        """How many throws give each score."""

    def judge(self, actor: Side, opponent: Side, faces: tuple[Faces, Faces]) -> Judgement:
        ours = self._groups("actor", actor, faces[0])
        theirs = self._groups("opponent", opponent, faces[1])
        lead = ours[0].value - theirs[0].value
        low, high = sorted((ours[0].value, theirs[0].value))
        explanation = f"A score of {high} beats {low}." if lead else f"Both sides score {high}."
        return Judgement(leader(lead), abs(lead), ours, theirs, explanation)

    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        theirs = self.score_counts("opponent", opponent).items()
        leads: Counter[int] = Counter()
        for score, ways in self.score_counts("actor", actor).items():
            for their_score, their_ways in theirs:
                leads[score - their_score] += ways * their_ways
        return Odds.from_leads(leads.items())

    def _groups(self, role: Role, side: Side, faces: Faces) -> tuple[Group, ...]:
        score, counted = self.score(role, side, faces)
        unused = sorted((Counter(faces) - Counter(counted)).elements(), reverse=True)
        added = None if self.scale.is_pool else side.level
        return (
            Group(score, tuple(Die(face, face) for face in counted), "counted", added),
            *(Group(face, (Die(face, face),), "unused") for face in unused),
        )
