"""The page's one door: `handle(json) -> json`. It keeps no state, and is private to the page."""

import json
from importlib import import_module

from pyrules.errors import LinkError, RulesError

# Each request's module is imported on first use, so that the first roll waits for none of them.
MODULES = {
    "play": ("odds", "roll", "throw", "due", "side"),
    "links": ("open", "challenge_link", "odds_link", "compare_link"),
    "charts": ("margins", "steps", "advice", "table", "table_text"),
    "compare": ("overlay", "translate", "curve", "profile"),
    "rules": ("guide", "claims"),
    "history": ("records", "luck", "history_csv"),
}
_MODULE_OF = {op: module for module, ops in MODULES.items() for op in ops}


def handle(request: str) -> str:
    """Answer `{"op", "args"}` with `{"value"}`, or with `{"error"}` for bad input."""
    asked = json.loads(request)
    module = import_module(f"pyrules.api.{_MODULE_OF[asked['op']]}")
    try:
        reply = {"value": getattr(module, f"op_{asked['op']}")(**asked["args"])}
    except RulesError as error:
        reason = error.reason if isinstance(error, LinkError) else "input"
        reply = {"error": {"message": str(error), "field": error.field, "reason": reason}}
    return json.dumps(reply, separators=(",", ":"))
