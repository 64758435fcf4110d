"""A run-through before the page takes its snapshot, so that later visits start with warm caches."""

import json

from pyrules.analysis.match_ups import table
from pyrules.page import handle
from pyrules.page.lessons import GUIDES
from pyrules.registry import build_game


def rehearse() -> None:
    """Work out the opening odds and make a roll in each playable game, and discard the answers."""
    for key in GUIDES:
        game = build_game(key, {})
        table(game)
        side = game.side(game.scale.typical).text
        contest = {"game": {"key": key, "options": game.options}, "actor": side, "opponent": side}
        _ask("odds", contest=contest)
        _ask("roll", contest=contest, labels={"note": "A rehearsal"}, faces={})
        _ask("guide", key=key)


def _ask(op: str, **args: object) -> None:
    reply = json.loads(handle(json.dumps({"op": op, "args": args})))
    while "job" in reply:
        reply = json.loads(handle(json.dumps({"resume": reply["job"]})))
