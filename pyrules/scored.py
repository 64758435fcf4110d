"""A base for mechanics where each side gets a score and the difference is the margin."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pyrules.core.dice import Faces
from pyrules.core.judgement import Group, Judgement, Scores, die_of, group_of, leader
from pyrules.core.odds import Odds
from pyrules.core.side import Role, Side
from pyrules.core.work import Work, finish, remembered
from pyrules.games.mechanic import Mechanic
from pyrules.text.explanations import explained


@dataclass(frozen=True)
class ScoredMechanic(Mechanic):
    """A subclass supplies `dice_count`, `score` and `score_counts`. The rest follows from those."""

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
        scores = Scores(ours[0].value, theirs[0].value)
        lead = scores.actor - scores.opponent
        return explained(Judgement(leader(lead), abs(lead), ours, theirs, reason=scores))

    def count_odds(self, actor: Side, opponent: Side) -> Odds:
        return finish(_counted(self, actor, opponent))

    def _count_ahead(self, actor: Side, opponent: Side) -> Work[None]:
        yield from _counted(self, actor, opponent)

    def _groups(self, role: Role, side: Side, faces: Faces) -> tuple[Group, ...]:
        score, counted = self.score(role, side, faces)
        unused = sorted((Counter(faces) - Counter(counted)).elements(), reverse=True)
        added = None if self.scale.is_pool else side.level
        return (
            Group(score, tuple(die_of(face, face) for face in counted), "counted", added),
            *(group_of(face, (die_of(face, face),), "unused") for face in unused),
        )


@remembered(512)
def _counted(game: ScoredMechanic, actor: Side, opponent: Side) -> Work[Odds]:
    theirs = game.score_counts("opponent", opponent).items()
    leads: Counter[int] = Counter()
    for score, ways in game.score_counts("actor", actor).items():
        for their_score, their_ways in theirs:
            leads[score - their_score] += ways * their_ways
        yield None
    return Odds.from_leads(leads.items())
