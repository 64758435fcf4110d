"""A forecast in words, which never claim more than a sample can show."""

from fractions import Fraction
from math import ceil

from pyrules.scene.forecast.forecast import Forecast
from pyrules.scene.orders import action_of
from pyrules.scene.state import SceneState
from pyrules.text.wording import listed

_ALL_BUT = Fraction(1, 10**6)


def never_certain(share: Fraction | float) -> Fraction:
    """A sample in which something always happened does not show that it must."""
    if isinstance(share, Fraction):
        return share
    return min(max(Fraction(share), _ALL_BUT), 1 - _ALL_BUT)


def orders_text(state: SceneState) -> str:
    """Such as "if Odo heals Mira and Bo waits". It is empty if everyone attacks."""
    standing = [*state.standing("party"), *state.standing("foes")]
    aimed_at = {member.order.target for member in standing if action_of(member).effect == "heals"}
    orders = []
    for member in state.members.values():
        action = action_of(member)
        if action.effect != "harms" and (state.health[member.id] or member.id in aimed_at):
            intent = action.intent(state, member)
            orders.append(f"{member.name} {intent[0].lower()}{intent[1:]}")
    return f"if {listed(orders)}" if orders else ""


def no_winner_text(forecast: Forecast) -> str:
    """What to say in place of the party's chance, if neither team was ever seen to win."""
    if forecast.party_wins or forecast.foes_win:
        return ""
    return "There is no end in sight" if forecast.error else "Nobody can win"


def error_text(forecast: Forecast) -> str:
    """Empty where it is exact."""
    points = ceil(1000 * forecast.error) / 10
    if not points:
        return ""
    unit = "point" if points == 1 else "points"
    return f"An estimate, to within {points:g} {unit} 19 times in 20"


def length_text(forecast: Forecast, in_figures: bool = True) -> str:
    mean = forecast.mean_rounds
    if mean is None:
        may_end = forecast.error or forecast.party_wins or forecast.foes_win
        return "It may never end" if may_end else "It will never end"
    if in_figures and mean <= 1000:
        said = f"It will take {float(mean):.1f} rounds on average"
    elif mean < 2.5:
        said = "It will be over quickly"
    elif mean < 5.5:
        said = "It will take a few rounds"
    else:
        said = "It will take many rounds"
    is_decided = forecast.party_wins + forecast.foes_win >= 0.99
    return said if is_decided else f"{said}, and may never end"
