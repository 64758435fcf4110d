"""Whatever one record of a history can be, and the rolls that are in it."""

from pyrules.games.mechanic import Result
from pyrules.games.plain import Throw
from pyrules.scenes.attacks import Attack
from pyrules.scenes.groups.rolls import GroupRoll
from pyrules.sealed import Proof

Rolled = Result | Throw | Attack | GroupRoll | Proof


def rolls_in(record: Rolled) -> list[Result | Throw]:
    if isinstance(record, Proof):
        return [record.result]
    if isinstance(record, Attack):
        return [record.roll, record.thrown] if record.thrown else [record.roll]
    return list(record.results) if isinstance(record, GroupRoll) else [record]
