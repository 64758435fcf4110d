"""Tales as its rulebook tells it, one throw at a time."""

from pyrules.core.dice import Faces
from pyrules.core.judgement import Fate, Group, Judgement, LuckyDie, Reason, Totals, die_of, leader
from pyrules.core.sides import ROLES, Role

RANKS = ("none", "weak", "average", "strong", "powerful")


def explodes(faces: Faces, sides: int, luck: str) -> bool:
    """Whether the last face is thrown again and added."""
    allowed = luck == "explode" or (luck == "explode-once" and len(faces) == 1)
    return allowed and faces[-1] == sides


def fortune(role: Role, face: int, sides: int, luck: str) -> int:
    """-1 for a face that fails outright, +1 for one that succeeds outright, otherwise 0."""
    if luck == "actor":
        luck = "both" if role == "actor" else "none"
    if face == 1 and luck in ("fumble", "both"):
        return -1
    return 1 if face == sides and luck in ("critical", "both") else 0


def judge(forces: tuple[int, int], faces: tuple[Faces, Faces], sides: int, luck: str) -> Judgement:
    """The luckier side wins; with equal luck, the higher total."""
    ours, theirs = (sum(thrown) + force for thrown, force in zip(faces, forces, strict=True))
    fortunes = [
        fortune(role, thrown[0], sides, luck) for role, thrown in zip(ROLES, faces, strict=True)
    ]
    lucky, ahead = leader(fortunes[0] - fortunes[1]), leader(ours - theirs)
    winner = lucky or ahead
    fate: Fate = "decided" if winner else "cancelled"
    actor, opponent = (
        Group(
            total, tuple(die_of(face, face, at > 0) for at, face in enumerate(thrown)), fate, force
        )
        for total, thrown, force in zip((ours, theirs), faces, forces, strict=True)
    )
    if lucky:
        # Where one die succeeds and the other fails, either would do: name the actor's.
        at = 0 if fortunes[0] else 1
        reason: Reason = LuckyDie(
            ROLES[at], faces[at][0], "succeeds" if fortunes[at] > 0 else "fails", (ours, theirs)
        )
        twist = "and" if lucky == ahead else "but"
    else:
        reason, twist = Totals(actor, opponent, faces[0][0] if fortunes[0] else None), ""
    margin = abs(ours - theirs) if winner == ahead else 0
    return Judgement(winner, margin, (actor,), (opponent,), twist=twist, reason=reason)
