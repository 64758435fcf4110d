"""The ways in which the foes of a scene can be made stronger or weaker."""

from collections import Counter
from contextlib import suppress
from typing import Literal

from pyrules.characters.character import Character, stem_of
from pyrules.combat.fighter import MOST_HEALTH
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.scene.bonuses import with_bonus
from pyrules.scene.joining import likeness_of
from pyrules.scene.logged_events import Adjusted
from pyrules.scene.members import Bonus, BonusOn, Member
from pyrules.scene.scene import Scene
from pyrules.text.wording import count_of, listed

Lever = Literal["foes", "attack", "skill", "health"]


def rebalanced(scene: Scene, lever: Lever, by: int) -> tuple[str, Scene]:
    """The change in words, and the scene after it. `by` is positive to make it harder.

    Foes who are down change too, so that each kind stays alike for whoever reinforces it.
    """
    foes = scene.state.standing("foes")
    if not (foes and by):
        raise RulesError("There is nothing to change.", "scene")
    if lever == "health":
        text, changed = _with_health(scene, foes, by)
    elif lever != "foes":
        text, changed = _with_bonus(scene, foes, by, "attack" if lever == "attack" else "both")
    elif by > 0:
        text, changed = _with_foes_added(scene, foes, by)
    else:
        text, changed = _with_foes_removed(scene, foes, -by)
    return text, changed.as_one_step_from(scene)


def _whom(foes: list[Member]) -> str:
    return foes[0].name if len(foes) == 1 else "each foe"


def _with_health(scene: Scene, foes: list[Member], by: int) -> tuple[str, Scene]:
    """Each foe takes as much of the change as they can, and none is felled by it."""
    health, changed = scene.state.health, scene
    room = [health[foe.id] - 1 if by < 0 else MOST_HEALTH - foe.full_health for foe in foes]
    if max(room) < abs(by):
        raise RulesError("No foe's health can change by that much.", "by")
    for foe in scene.state.team("foes"):
        changed = changed.set_full_health(foe.name, min(max(foe.full_health + by, 1), MOST_HEALTH))
        if health[foe.id] and not changed.state.health[foe.id]:
            changed = Scene.from_log(changed.log.then(Adjusted(foe.id, 1, is_told=False)))
    text = f"{abs(by)} {'more' if by > 0 else 'less'} health for {_whom(foes)}"
    if min(room) < abs(by):
        text += f", up to {MOST_HEALTH}" if by > 0 else ", down to 1"
    return text, changed


def _with_bonus(scene: Scene, foes: list[Member], by: int, on: BonusOn) -> tuple[str, Scene]:
    """A foe who can take no such bonus is left out, and named."""
    bonus = Bonus("Tougher" if by > 0 else "Weaker", by, on, lasts=None, is_for_kind=True)
    changed = scene
    for foe in scene.state.team("foes"):
        with suppress(RulesError):
            changed = Scene.from_log(with_bonus(changed.log, foe, bonus))
    left_out = [foe.name for foe in foes if changed.state.members[foe.id] == foe]
    if len(left_out) == len(foes):
        raise RulesError("No foe can take that bonus.", "by")
    text = f"{bonus_text(scene.game, by, on)} for {_whom(foes)}"
    return f"{text} but {listed(left_out)}" if left_out else text, changed


def bonus_text(game: Mechanic, by: int, on: BonusOn) -> str:
    """Such as "1 die more in attack"."""
    amount = f"{abs(by)} {'more' if by > 0 else 'less'} force"
    if game.scale.is_pool:
        amount = f"{count_of(abs(by), 'die', 'dice')} {'more' if by > 0 else 'fewer'}"
    return f"{amount} in {'attack and defense' if on == 'both' else on}"


def _with_foes_added(scene: Scene, foes: list[Member], count: int) -> tuple[str, Scene]:
    """Of the commonest kind. Among kinds as common, the hardiest come."""
    like = max(_by_kind(foes), key=lambda kind: (len(kind), kind[0].full_health))[0]
    for _ in range(count):
        scene = scene.reinforce(like.name)
    return f"Add {stem_of(like.name)} ×{count}", scene


def _with_foes_removed(scene: Scene, foes: list[Member], count: int) -> tuple[str, Scene]:
    """Of the commonest kind. Among kinds as common, the frailest go."""
    if count >= len(foes):
        raise RulesError("There are not that many to spare.", "by")
    in_turn = sorted(_by_kind(foes), key=lambda kind: (-len(kind), kind[0].full_health))
    leaving = [foe.name for kind in in_turn for foe in kind][:count]
    changed = scene
    for name in leaving:
        changed = changed.leave(name)
    counts = (f"{stem} ×{number}" for stem, number in Counter(map(stem_of, leaving)).items())
    return f"Remove {', '.join(counts)}", changed


def _by_kind(foes: list[Member]) -> list[list[Member]]:
    kinds: dict[Character, list[Member]] = {}
    for foe in reversed(foes):  # The last to have come are the first to go.
        kinds.setdefault(likeness_of(foe.character), []).append(foe)
    return list(kinds.values())
