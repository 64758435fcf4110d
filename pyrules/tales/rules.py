"""Tales as its rulebook tells it, one throw at a time."""

from pyrules.mechanic import Faces
from pyrules.result import Die, Fate, Group, Judgement, leader
from pyrules.sides import ROLES, Role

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
        Group(total, tuple(Die(face, face, at > 0) for at, face in enumerate(thrown)), fate, force)
        for total, thrown, force in zip((ours, theirs), faces, forces, strict=True)
    )
    if lucky:
        at = 0 if fortunes[0] else 1
        outcome = "succeeds" if fortunes[at] > 0 else "fails"
        explanation = (
            f"The {ROLES[at]}'s {faces[at][0]} {outcome} whatever the totals "
            f"({ours} against {theirs})."
        )
        twist = "and" if lucky == ahead else "but"
    else:
        explanation, twist = _on_totals(actor, opponent), ""
        if fortunes[0]:
            explanation = f"Both show {faces[0][0]}, so totals decide: {explanation}"
    margin = abs(ours - theirs) if winner == ahead else 0
    return Judgement(winner, margin, (actor,), (opponent,), explanation, twist)


def story(winner: Role | None, twist: str) -> str:
    """Our house rule: a reading of the result that never changes the winner."""
    if winner is None:
        return "Stalemate"
    answer = "Yes" if winner == "actor" else "No"
    return f"{answer}, {twist}…" if twist else answer


def _on_totals(actor: Group, opponent: Group) -> str:
    high, low = sorted((actor, opponent), key=lambda group: -group.value)
    return f"{_sum(high)} {'beats' if high.value > low.value else 'equals'} {_sum(low)}."


def _sum(group: Group) -> str:
    return f"{group.value} ({' + '.join(str(die.face) for die in group.dice)} + {group.added})"
