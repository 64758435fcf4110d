"""A scene's log and its orders, in words."""

from dataclasses import replace

from pyrules.combat.attack import Attack
from pyrules.games.mechanic import Result
from pyrules.scene import events
from pyrules.scene.members import Bonus, Member
from pyrules.scene.playing import Turn
from pyrules.scene.state import Entry, SceneState
from pyrules.text.wording import count_of

_ENDINGS = {"party": "The party wins", "foes": "The foes win", None: "Nobody is left standing"}


def attack_in(entry: Entry) -> Attack | None:
    """With the health that its target had by the log as it now stands."""
    if not isinstance(entry.event, events.Struck):
        return None
    attack: Attack = entry.event.dice.roll
    if entry.before in (None, attack.health):
        return attack
    return replace(attack, health=entry.before or None)


def line_of(entry: Entry, hides_health: bool = False) -> str:
    """With `hides_health`, it says only whether its target fell."""
    event, name = entry.event, entry.name
    if attack := attack_in(entry):
        return str(replace(attack, health=None) if hides_health and attack.left else attack)
    if isinstance(event, events.Checked):
        return _check_line(event.dice.roll)
    if not isinstance(event, events.Healed | events.Adjusted):
        return f"{name} waits"
    before, after = entry.before or 0, entry.after or 0
    left = "" if hides_health else f", {after} left" if event.amount < 0 else f", now {after}"
    ending = ", and out" if not after else left if before else f"{left}, and stands again"
    if isinstance(event, events.Adjusted):
        change = f"loses {-event.amount}" if event.amount < 0 else f"gains {event.amount}"
        return f"{name} {change} health{ending}"
    roll = event.dice.roll
    if roll.winner != "actor":
        return f"{roll.labels.actor} fails to heal {name}"
    return f"{roll.labels.actor} heals {name}: {event.amount} health{ending if after else ''}"


def brief_of(entry: Entry) -> tuple[str, str]:
    """Who did what, and what came of it: "Mira hits Goblin 1" and "−4"."""
    event, name = entry.event, entry.name
    if isinstance(event, events.Waited):
        return line_of(entry), ""
    if isinstance(event, events.Checked):
        roll = event.dice.roll
        outcome = {"actor": "yes", "opponent": "no", None: "tie"}[roll.winner]
        return f"{name} tries {roll.labels.actor_skill or 'unskilled'}", outcome
    if isinstance(event, events.Adjusted):
        deed, change = f"{name} is {'hurt' if event.amount < 0 else 'healed'}", event.amount
    elif isinstance(event, events.Healed):
        roll, change = event.dice.roll, event.amount
        deed = (
            f"{roll.labels.actor} {'heals' if roll.winner == 'actor' else 'fails to heal'} {name}"
        )
    else:
        attack, change = event.dice.roll, -event.amount
        labels = attack.roll.labels
        deed = f"{labels.actor} {'hits' if attack.is_hit else 'misses'} {labels.opponent}"
    out = " out" if entry.before and not entry.after else ""
    return deed, f"{change:+}{out}".replace("-", "−") if change else ""


def _check_line(roll: Result) -> str:
    labels = roll.labels
    against = (
        f"{labels.opponent}'s {labels.opponent_skill}" if labels.opponent_skill else roll.opponent
    )
    outcome = {"actor": "succeeds", "opponent": "fails", None: "ties"}[roll.winner]
    margin = f" by {roll.margin}" if roll.margin else ", so throw again" * roll.throw_again
    tries = f"{labels.actor} tries {labels.actor_skill or 'unskilled'}"
    return f"{tries} against {against}: {outcome}{margin}"


def intent_of(now: SceneState, member: Member) -> str:
    """What they will do, such as "Attacks Goblin 1"."""
    if not now.health[member.id]:
        return "Down"
    if now.is_over or not (target := now.target_of(member)):
        return "Waits" if member.order.action == "wait" and not now.is_over else "Stands"
    further = (now.members[it].name for it in member.order.further if now.health.get(it))
    return f"{member.order.action.title()}s {', then '.join([target.name, *further])}"


def bonus_text(now: SceneState, bonus: Bonus) -> str:
    """Such as "Bless +1d attack, 2 rounds"."""
    amount = f"{bonus.amount:+}{'d' * now.game.scale.is_pool}".replace("-", "−")
    on = "attack and defense" if bonus.on == "both" else bonus.on
    lasts = count_of(bonus.lasts, "round") if isinstance(bonus.lasts, int) else "next roll"
    return f"{bonus.name} {amount} {on}{f', {lasts}' if bonus.lasts else ''}".lstrip()


def ending_of(now: SceneState) -> str:
    """Empty until the scene is over."""
    after = f", after {count_of(now.round, 'round')}" if now.round else ""
    return f"{_ENDINGS[now.winner]}{after}" if now.is_over else ""


def round_title(now: SceneState, number: int) -> str:
    when = f"round {number}" if number else "before round 1"
    return f"{now.name}, {when}" if now.name else when.capitalize()


def prompt_for(turn: Turn, part: events.Part, hides_level: bool = False) -> str:
    """Why real dice are wanted, such as "Mira attacks Goblin 1 with Melee 4d"."""
    ours, theirs, labels = turn.member.name, turn.target.name, turn.labels
    if part == "damage":
        what = f"hits {theirs}. Damage" if turn.is_attack else f"heals {theirs}. Healing"
        return f"{ours} {what}: {turn.amount}"
    again = "A tie, so throw again. " * bool(turn.held.rerolls)
    if part == "defense":
        deed, skill = f"{theirs} defends against {ours}", f"{labels.opponent_skill} {turn.theirs}"
    else:
        deed = f"{ours} {'attacks' if turn.is_attack else 'heals'} {theirs}"
        skill = f"{labels.actor_skill} {turn.ours}"
    return f"{again}{deed}" if hides_level else f"{again}{deed} with {skill.lstrip()}"
