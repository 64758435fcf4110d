"""Words for how a scene stands. Events and orders have their own words where they are declared."""

from pyrules.games.mechanic import Mechanic
from pyrules.scene.members import Bonus, Member
from pyrules.scene.orders import action_of
from pyrules.scene.state import SceneState
from pyrules.text.wording import count_of

_ENDINGS = {"party": "The party wins", "foes": "The foes win", None: "Nobody is left standing"}


def intent_of(state: SceneState, member: Member) -> str:
    if not state.health[member.id]:
        return "Down"
    return "Stands" if state.is_over else action_of(member).intent(state, member)


def bonus_text(game: Mechanic, bonus: Bonus) -> str:
    """Such as "Bless +1d attack, 2 rounds"."""
    amount = f"{bonus.amount:+}{'d' if game.scale.is_pool else ''}".replace("-", "−")
    on = "attack and defense" if bonus.on == "both" else bonus.on
    text = f"{bonus.name} {amount} {on}".lstrip()
    if bonus.lasts is None:
        return text
    return f"{text}, {'next roll' if bonus.lasts == 'roll' else count_of(bonus.lasts, 'round')}"


def ending_of(state: SceneState) -> str:
    """This is empty until the scene is over."""
    after = f", after {count_of(state.round, 'round')}" if state.round else ""
    return f"{_ENDINGS[state.winner]}{after}" if state.is_over else ""
