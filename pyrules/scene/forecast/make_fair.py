"""The smallest changes to the foes that make a scene as hard as the GM wants."""

from collections import Counter
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from pyrules.characters.character import Character, stem_of
from pyrules.core.checks import check_one_of, check_type
from pyrules.core.search import Search
from pyrules.core.work import Work, each, finish
from pyrules.errors import RulesError
from pyrules.scene.forecast.forecast import forecast_work
from pyrules.scene.forecast.sampling import FULL_SAMPLE
from pyrules.scene.joining import likeness_of
from pyrules.scene.members import MOST_MEMBERS, BonusOn, Member
from pyrules.scene.scene import Scene
from pyrules.text.wording import count_of

Difficulty = Literal["easy", "fair", "hard", "deadly"]
BANDS: dict[Difficulty, tuple[float, float]] = {
    "easy": (0.85, 1),
    "fair": (0.6, 0.85),
    "hard": (0.35, 0.6),
    "deadly": (0, 0.35),
}
"""The party's chance in each."""
Lever = Literal["foes", "attack", "skill", "health"]

_INSIDE = 0.03
"""A change aims this far inside its band, so that the full forecast does not fall just outside."""
_WORTH_MAKING = 0.02
"""A change that misses the band is offered only if it comes this much nearer."""
_SEARCHING, _CONFIRMING = 500, 2000
"""How many fights are sampled for each."""
_FARTHEST: dict[Lever, int] = {"foes": MOST_MEMBERS, "attack": 16, "skill": 16, "health": 64}


class Change(NamedTuple):
    """`scene` is the scene with the change made, as one step. Its chance is a rough forecast."""

    lever: Lever
    by: int
    text: str
    party_wins: float
    scene: Scene


def difficulty_of(party_wins: float) -> Difficulty:
    return next(name for name, (low, _) in BANDS.items() if party_wins >= low)


def make_fair(scene: Scene, difficulty: Difficulty = "fair") -> list[Change]:
    """Give the least of each kind of change that gets there, or else the one that comes nearest.

    There are none if the scene is that hard already, or if no change would help. Raises
    RulesError if the scene is over or has no party or no foe, or the difficulty is unknown.
    """
    check_type("scene", scene, Scene)
    return finish(make_fair_work(scene, difficulty))


def make_fair_work(
    scene: Scene, difficulty: Difficulty, now: float | None = None
) -> Work[list[Change]]:
    """`now` is the party's chance as the scene stands, if that is known."""
    check_one_of("difficulty", difficulty, list(BANDS))
    if scene.is_over:
        raise RulesError("This scene is over.", "scene")
    if now is None:
        now = float((yield from forecast_work(scene)).party_wins)
    if difficulty_of(now) == difficulty:
        return []
    low, high = BANDS[difficulty]
    way, aim = (1, high - _INSIDE) if now >= high else (-1, low + _INSIDE)
    by_lever = yield from each(get_args(Lever), lambda lever: _least(scene, lever, way, aim))
    found = [change for changes in by_lever for change in changes]
    # Going backwards leaves the least change of each lever.
    within_band = {
        change.lever: change
        for change in reversed(found)
        if difficulty_of(change.party_wins) == difficulty
    }
    if within_band:
        return sorted(within_band.values(), key=lambda change: abs(change.by))

    def miss(chance: float) -> float:
        return max(low - chance, chance - high)

    nearer = [change for change in found if miss(change.party_wins) <= miss(now) - _WORTH_MAKING]
    return sorted(nearer, key=lambda change: miss(change.party_wins))[:1]


def _least(scene: Scene, lever: Lever, way: int, aim: float) -> Work[list[Change]]:
    """The amount just short of the aim and the first that reaches it, as far as they exist."""
    search = Search(
        range(1, _FARTHEST[lever] + 1),
        lambda amount: _tried(scene, lever, way * amount, _SEARCHING),
    )

    def first_to_reach(chance: float) -> Work[int]:
        # A change that cannot be made ends the search, as one that goes far enough does.
        return search.least(lambda change: not change or way * (change.party_wins - chance) <= 0)

    enough = yield from first_to_reach(aim)
    amounts = [amount for amount in (enough - 1, enough) if search.tried.get(amount)]
    utmost = search.tried.get(enough - 1)
    if utmost and enough not in amounts:
        # Past some point more does nothing, as when a foe has no dice left to lose.
        amounts = [(yield from first_to_reach(utmost.party_wins))]
    confirmed = yield from each(amounts, lambda amount: _confirmed(scene, lever, way * amount))
    return [change for change in confirmed if change]


def _tried(scene: Scene, lever: Lever, by: int, fights: int) -> Work[Change | None]:
    try:
        text, changed = rebalanced(scene, lever, by)
        forecast = yield from forecast_work(changed, fights)
    except RulesError:
        return None
    return Change(lever, by, text, float(forecast.party_wins), changed)


def _confirmed(scene: Scene, lever: Lever, by: int) -> Work[Change | None]:
    """Near the edge of a band, only the full forecast can say what the Table will call it."""
    change = yield from _tried(scene, lever, by, _CONFIRMING)
    edges = (low for low, _ in BANDS.values() if low)
    if change and any(abs(change.party_wins - edge) < _INSIDE for edge in edges):
        return (yield from _tried(scene, lever, by, FULL_SAMPLE))
    return change


def rebalanced(scene: Scene, lever: Lever, by: int) -> tuple[str, Scene]:
    """The change in words, and the scene after it. `by` is positive to make it harder."""
    foes = scene.state.standing("foes")
    if not (foes and by):
        raise RulesError("There is nothing to change.", "scene")
    if lever == "foes":
        return _with_foes_added(scene, foes, by) if by > 0 else _with_foes_removed(scene, foes, -by)
    changed = scene
    for foe in foes:
        if lever != "health":
            on: BonusOn = "attack" if lever == "attack" else "both"
            changed = changed.add_bonus(foe.name, by, on, None, "Tougher" if by > 0 else "Weaker")
        elif scene.health[foe.name] + by > 0:
            changed = changed.set_full_health(foe.name, foe.full_health + by)
        else:
            raise RulesError(f"That would leave {foe.name} with no health.", "by")
    whom = foes[0].name if len(foes) == 1 else "each foe"
    more = "more" if by > 0 else "less"
    amount = f"{abs(by)} {more} force"
    if scene.game.scale.is_pool:
        amount = f"{count_of(abs(by), 'die', 'dice')} {'more' if by > 0 else 'fewer'}"
    what = {
        "health": f"{abs(by)} {more} health",
        "attack": f"{amount} in attack",
        "skill": f"{amount} in attack and defense",
    }
    return f"{what[lever]} for {whom}", changed.as_one_step_from(scene)


def _with_foes_added(scene: Scene, foes: list[Member], count: int) -> tuple[str, Scene]:
    """Of the commonest kind. Among kinds as common, the hardiest come."""
    like = max(_by_kind(foes), key=lambda kind: (len(kind), kind[0].full_health))[0]
    copy = replace(like.character, name=like.name, health=like.full_health)
    return f"Add {stem_of(like.name)} ×{count}", scene.join([copy] * count, "foes")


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
    return f"Remove {', '.join(counts)}", changed.as_one_step_from(scene)


def _by_kind(foes: list[Member]) -> list[list[Member]]:
    kinds: dict[Character, list[Member]] = {}
    for foe in reversed(foes):  # The last to have come are the first to go.
        kinds.setdefault(likeness_of(foe.character), []).append(foe)
    return list(kinds.values())
