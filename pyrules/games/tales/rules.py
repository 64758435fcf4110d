"""Tales as its rulebook tells it, one throw at a time."""

from pyrules.core.dice import Faces
from pyrules.core.judgement import Fate, Group, Judgement, LuckyDie, Reason, Totals, die_of, leader
from pyrules.core.side import ROLES, Role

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


def outcome(lead: int, lead_in_luck: int) -> tuple[Role | None, int]:
    """The winner and the margin. The luckier side wins; with equal luck, the higher total."""
    winner = leader(lead_in_luck or lead)
    return winner, abs(lead) if winner == leader(lead) else 0


def judge(forces: tuple[int, int], faces: tuple[Faces, Faces], sides: int, luck: str) -> Judgement:
    ours, theirs = (sum(thrown) + force for thrown, force in zip(faces, forces, strict=True))
    fortunes = [
        fortune(role, thrown[0], sides, luck) for role, thrown in zip(ROLES, faces, strict=True)
    ]
    winner, margin = outcome(ours - theirs, fortunes[0] - fortunes[1])
    fate: Fate = "decided" if winner else "cancelled"
    actor, opponent = (
        Group(
            total, tuple(die_of(face, face, at > 0) for at, face in enumerate(thrown)), fate, force
        )
        for total, thrown, force in zip((ours, theirs), faces, forces, strict=True)
    )
    if fortunes[0] != fortunes[1]:
        # Where one die succeeds and the other fails, either would do: name the actor's.
        at = 0 if fortunes[0] else 1
        reason: Reason = LuckyDie(
            ROLES[at], faces[at][0], "succeeds" if fortunes[at] > 0 else "fails", (ours, theirs)
        )
        twist = "and" if margin else "but"
    else:
        reason, twist = Totals(actor, opponent, faces[0][0] if fortunes[0] else None), ""
    return Judgement(winner, margin, (actor,), (opponent,), twist=twist, reason=reason)
