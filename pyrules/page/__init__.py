"""The page's one door: `handle(json) -> json`. It is private to the page.

Each request is an `op_` function with a `@request` above it. Its annotations declare all that
passes through the door, and the page's TypeScript is generated from them.
"""

import json

from pyrules.core.work import Work, as_work
from pyrules.page import jobs
from pyrules.page.request import Request, find_request

Attachment = bytes | bytearray | memoryview | None


def handle(message: str, attachment: Attachment = None) -> str:
    """Answer `{"op", "module", "args"}`, `{"resume": job}` or `{"drop": job}` with a `Reply`."""
    asked = json.loads(message)
    if "resume" in asked:
        reply = jobs.resume(asked["resume"])
    elif "drop" in asked:
        reply = jobs.drop(asked["drop"])
    else:
        found = find_request(asked["op"], asked.get("module"))
        reply = jobs.start(_call(found, asked["args"], attachment))
    return json.dumps(reply, separators=(",", ":"))


def _call(found: Request, args: dict[str, object], attachment: Attachment) -> Work[object]:
    """The call is part of the job, so that its refusals are answered like any other."""
    files = [attachment] if found.takes_file else []
    return (yield from as_work(found.function(*files, **args)))
