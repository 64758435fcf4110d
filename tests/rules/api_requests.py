"""Every request that the page makes, good and bad, for CPython and for the pruned runtime."""

from pyrules.api.catalog import catalog
from tests.samples import LINK_SAMPLES

LINKS = [sample["link"] for sample in LINK_SAMPLES]
HIGH_ROLL = {"key": "high-roll", "options": {}}
TALES = {"key": "tales", "options": {"luck": "explode"}}
CONTEST = {"game": HIGH_ROLL, "actor": "4d", "opponent": "3d−1"}
VIEW = {"reading": "exactly", "measure": "win", "large_table": False, "target": "80%"}


def _for_each_mechanic():
    for mechanic in catalog()["mechanics"]:
        game = mechanic["opening"]["game"]
        contest = {"contest": {"game": game, "actor": "3", "opponent": "2"}}
        yield from (("odds", contest), ("margins", contest), ("profile", {"game": game}))
        yield from ((op, {**contest, "start": 0}) for op in ("steps", "curve"))
        yield "advice", {**contest, "target": "80", "start": 0}
        yield "translate", {"contest": CONTEST, "into": game, "start": 0}
        yield "table", {**contest, "measure": "margin", "large": False, "start": 0}


_TABLE = {"contest": CONTEST, "measure": "tie", "large": False, "start": 0}

GOOD = [
    *_for_each_mechanic(),
    (
        "roll",
        {
            "contest": CONTEST,
            "labels": {"actor": "Zoë 🐉"},
            "faces": {"actor": "5421", "opponent": "544"},
        },
    ),
    ("throw", {"dice": "2d+1", "note": "", "faces": "3 4"}),
    ("due", {"game": TALES, "role": "actor", "side": "weak", "faces": "6"}),
    ("side", {"game": TALES, "parts": ["weak", "2"], "field": "force"}),
    *(("open", {"link": f"%23{link}."}) for link in LINKS),
    ("challenge_link", {"game": TALES, "opponent": "9", "hidden": True, "labels": {"note": "é"}}),
    ("odds_link", {"contest": CONTEST, "view": VIEW}),
    ("compare_link", {"left": CONTEST, "right": CONTEST}),
    (
        "overlay",
        {"left": CONTEST, "right": {**CONTEST, "game": TALES, "actor": "1", "opponent": "2"}},
    ),
    *(("table_text", {**_TABLE, "form": form}) for form in ("csv", "markdown")),
    *(("guide", {"key": key}) for key in ("high-roll", "tales")),
    ("claims", {"start": 0}),
    ("records", {"links": [*LINKS, "r1.cut"]}),
    ("luck", {"links": [*LINKS, "r1.cut"] * 3, "by_hand": False, "so_far": None}),
    ("history_csv", {"rolls": [{"time": "t", "link": link} for link in LINKS], "header": True}),
]

BAD = [
    *(("odds", {"contest": {**CONTEST, "actor": side}}) for side in ("", "4d8", "101", "\ud83c²")),
    ("odds", {"contest": {**CONTEST, "game": {"key": "chess", "options": {}}}}),
    ("odds", {"contest": {**CONTEST, "game": {"key": "tales", "options": {"sides": 7}}}}),
    ("roll", {"contest": CONTEST, "labels": {"note": "x" * 999}, "faces": {}}),
    ("roll", {"contest": CONTEST, "labels": {}, "faces": {"actor": "6666"}}),
    ("throw", {"dice": "2d", "note": "\ud83c", "faces": None}),
    ("due", {"game": TALES, "role": "actor", "side": "1", "faces": "7"}),
    ("side", {"game": TALES, "parts": ["999", "1"], "field": "force"}),
    ("advice", {"contest": CONTEST, "target": "most", "start": 0}),
    *(("open", {"link": link}) for link in ("", LINKS[0][:-1], "r9.a.b", "r1." + "x" * 5000)),
]


def whole_answer(send, op, args):
    """Follows long work through all its slices."""
    reply, parts = send({"op": op, "args": args}), []
    while "start" in args and "value" in reply:
        parts += reply["value"]["parts"]
        if reply["value"]["next"] is None:
            return {"value": parts}
        reply = send({"op": op, "args": {**args, "start": reply["value"]["next"]}})
    return reply
