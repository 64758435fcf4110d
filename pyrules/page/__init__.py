"""The page's one door: `handle(json) -> json`. It is private to the page.

The annotations of the `op_` functions declare all that passes through it, and the page's TypeScript
is generated from them.
"""

import json
from collections.abc import Callable
from importlib import import_module

from pyrules.core.work import Work, as_work
from pyrules.page import jobs

Attachment = bytes | bytearray | memoryview | None

# Each request's module is imported on first use, so that the first roll waits for none of them.
MODULES = {
    "play": ("odds", "roll", "throw", "due", "side", "change_die"),
    "links": ("open", "roll_text", "challenge_link"),
    "odds": ("margins", "steps", "advice", "ladder", "odds_link"),
    "match_ups": ("table", "table_text", "everyday"),
    "compare": (
        *("conclusion", "comparison_text", "overlay", "translate", "curves", "characters"),
        *("set_apart", "compare_link"),
    ),
    "casts": ("read_cast", "updates", "sample_party", "cast_link", "cast_texts"),
    "damage": ("read_damage", "damage"),
    "table.changes": (
        "muster",
        "new_scene",
        "sample_scene",
        "next_scene",
        "readable_scene",
        "change_scene",
    ),
    "table.board": ("board", "round_lines", "round_messages", "faces_due", "duel_link", "recap"),
    "table.forecast": ("forecast", "make_fair"),
    "fights": ("fight", "exact_fight", "even_fight", "saved_fighters", "edges"),
    "groups": ("group_party", "group_odds", "exact_group_odds", "group_roll", "group_tie"),
    "sealed": ("players", "offers", "offer_again", "answer", "reveal"),
    "inbox": ("standing", "inbox", "paste"),
    "rules": ("guide", "claims", "claims_about"),
    "history": ("records", "chance", "luck", "history_csv"),
    "files": ("read_file",),
}
_MODULE_OF = {op: module for module, ops in MODULES.items() for op in ops}


def handle(request: str, attachment: Attachment = None) -> str:
    """Answer `{"op", "args"}`, `{"resume": job}` or `{"drop": job}` with a `Reply`."""
    asked = json.loads(request)
    if "resume" in asked:
        reply = jobs.resume(asked["resume"])
    elif "drop" in asked:
        reply = jobs.drop(asked["drop"])
    else:
        attached = [attachment] if asked["op"] == "read_file" else []
        reply = jobs.start(_calling(operation(asked["op"]), *attached, **asked["args"]))
    return json.dumps(reply, separators=(",", ":"))


def operation(op: str) -> Callable[..., object]:
    module = import_module(f"pyrules.page.{_MODULE_OF[op]}")
    function: Callable[..., object] = getattr(module, f"op_{op}")
    return function


def _calling(function: Callable[..., object], /, *attached: object, **args: object) -> Work[object]:
    """The call is part of the job, so that its refusals are answered like any other."""
    return (yield from as_work(function(*attached, **args)))
