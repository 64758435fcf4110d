"""Requests about Just my dice."""

from typing import TypedDict

from pyrules.core.labels import Labels
from pyrules.games.lone_throw import LoneThrow, pools_that_threw, throw_alone
from pyrules.page.request import request
from pyrules.records.kinds.lone_throw import LoneThrowJson, lone_throw_json
from pyrules.records.kinds.roll.page import ContestRollJson, roll_json
from pyrules.records.links import from_link_to
from pyrules.records.page_json.contests import GameJson, LabelsInputJson, game_from
from pyrules.text.parsing import parse_faces
from pyrules.text.wording import count_of, due_text

_MOST_POOLS_OFFERED = 4


@request(may_retry=False, urgency="roll")
def op_throw_alone(game: GameJson, actor: str, labels: LabelsInputJson) -> LoneThrowJson:
    return lone_throw_json(throw_alone(game_from(game), actor, labels=Labels(**labels)))


class GmDiceJson(TypedDict):
    """`side` is the opponent as typed or guessed, or empty. `choices` are a tap away."""

    side: str
    choices: list[str]
    prompt: str
    isComplete: bool


@request(may_retry=True, urgency="odds")
def op_gm_dice(link: str, opponent: str, faces: str) -> GmDiceJson:
    """What the GM's faces so far come to, against the lone throw at this link."""
    return _gm_dice(_lone_throw_at(link), opponent, faces)


@request(may_retry=True, urgency="roll")
def op_settle_alone(link: str, opponent: str, faces: str) -> ContestRollJson:
    """The whole roll. With no `opponent`, it is against the pool that `gm_dice` guessed."""
    thrown = _lone_throw_at(link)
    side = _gm_dice(thrown, opponent, faces)["side"]
    return roll_json(thrown.against(side, faces))


def _lone_throw_at(link: str) -> LoneThrow:
    return from_link_to(link, LoneThrow, "a throw that waits for the GM's dice")


def _gm_dice(thrown: LoneThrow, opponent: str, faces: str) -> GmDiceJson:
    game = thrown.game
    entered = parse_faces(faces, "opponent_faces", game.die_sides)
    pools = [pool.text for pool in pools_that_threw(game, entered)][:_MOST_POOLS_OFFERED]
    choices = pools or [name for name, _level in game.scale.ranks]
    side = opponent.strip() or next(iter(pools), "")
    if not side:
        prompt = "Tap each face that the GM threw."
        if not game.scale.is_pool:
            prompt = "Give the GM's force, as a rank or a number."
        return {"side": "", "choices": choices, "prompt": prompt, "isComplete": False}
    due = game.due("opponent", side, entered)
    prompt = due_text(due.dice, due.extra)
    if not opponent.strip() and not due.dice:
        prompt = f"Read as {side}, from {count_of(len(entered), 'face')}."
    return {"side": side, "choices": choices, "prompt": prompt, "isComplete": not due.dice}
