"""Every request that the page makes, good and bad, for CPython and for the pruned runtime."""

from pyrules.page.catalog import catalog
from pyrules.records.link_spelling.envelope import with_check
from tests.samples import LINK_SAMPLES, SCENE_SAMPLE, SEALED_VECTORS, STORAGE_SAMPLE_3

LINKS = [sample["link"] for sample in LINK_SAMPLES]
HIGH_ROLL = {"key": "high-roll", "options": {}}
TALES = {"key": "tales", "options": {"luck": "explode"}}
CONTEST = {"game": HIGH_ROLL, "actor": "4d", "opponent": "3d−1"}
VIEW = {"reading": "exactly", "measure": "win", "large_table": False, "target": "80%"}
SKILL = {"name": "Axe", "game": "tales", "value": "strong", "damage": "1d"}
FIGHTER = {"name": "Bo", "attack": "1", "defense": "1", "health": 6, "damage": "1d"}
_TOUGH = {**FIGHTER, "attack": "4", "health": 60, "damage": "margin"}
_D20S = {"key": "high-roll", "options": {"sides": 20}}
GROUP = {"game": HIGH_ROLL, "actors": ["2d", "5d"], "opponent": "3d"}
GROUP |= {"labels": [{"actor": "Bo"}, {"actor": "Al"}], "actor_faces": None, "opponent_faces": None}
TIED = with_check("g1.once.h.fwr6.-.1.1.3.3.h")


_HELD = [
    {key: it[key] for key in ("id", "offer", "secret", "answer", "proof") if key in it}
    for it in STORAGE_SAMPLE_3["seals"]
]
_BO = {"name": "Bo", "skills": [{**SKILL, "value": "9"}], "health": 3}
_TEAMS = {team: [{"id": team, "character": _BO}] for team in ("party", "foes")}
OLD_SCENE = {"id": "a", "stored": STORAGE_SAMPLE_3["scenes"][0], "saved": [], "covered": False}
SCENE = {**OLD_SCENE, "stored": SCENE_SAMPLE["stored"], "saved": [{**_BO, "id": "b"}]}
_CAMPAIGN = {"id": "c", "name": "Zoë's", "game": TALES, "encounters": []}
_CAMPAIGN["characters"] = [{**_BO, "id": "b"}]


_AMBUSH = {"id": "e", "name": "Ambush", "note": "", "place": 0, "foes": [{"kind": "r", "count": 1}]}
_SAVED = [{**_BO, "id": "b", "wounds": 1}, {**_BO, "id": "r", "name": "Rat", "team": "foes"}]
_CAMPAIGN = {"id": "c", "name": "", "game": TALES, "characters": _SAVED, "encounters": [_AMBUSH]}


def _for_a_campaign():
    asked = {"campaign": _CAMPAIGN, "encounter": {**_AMBUSH, "attackBonus": 1}}
    yield "encounter_scene", asked
    yield "encounter_forecast", asked
    yield "encounter_make_fair", {**asked, "difficulty": "even"}
    twice = {"campaign": _CAMPAIGN, "encounters": [_AMBUSH, _AMBUSH]}
    yield "adventure_forecast", {**twice, "scenes": []}
    begun = [{**_AMBUSH, "scene": SCENE["id"]}]
    yield "adventure_forecast", {**twice, "encounters": begun, "scenes": [SCENE]}
    yield "recruits", {"campaign": _CAMPAIGN, "members": [_BO], "sides": ["foes"]}


def _for_each_scene():
    for scene in (OLD_SCENE, SCENE, {**SCENE, "covered": True}):
        yield from ((op, {"scene": scene}) for op in ("board", "recap"))
        yield "round_lines", {"scene": scene, "number": 1}
        yield "round_messages", {"scene": scene, "number": 1, "address": "https://example.org/#"}
        yield from ((op, {"stored": scene["stored"]}) for op in ("readable_scene", "scene_teams"))
        yield "scene_rolls", {"id": "a", "copies": [scene["stored"]]}
        for command in ({"do": "undo"}, {"do": "adjust", "who": ["Mira"], "amount": "−4"}):
            yield "change_scene", {"scene": scene, "command": command, "copies": []}
    yield "duel_link", {"scene": OLD_SCENE, "who": "Mira"}
    yield "faces_due", {"game": HIGH_ROLL, "role": "actor", "dice": "1d", "faces": "6"}
    yield "faces_due", {"game": TALES, "role": None, "dice": "1d8+1d4", "faces": "7"}
    yield from (("forecast", {"scene": it}) for it in (OLD_SCENE, SCENE))
    yield "make_fair", {"scene": OLD_SCENE, "difficulty": "desperate", "party_wins": 0.9}
    yield "new_scene", {"game": TALES, "name": "", **_TEAMS}
    yield "chat_messages", {"text": "🐉 Bo wins\n" * 300}


def _for_each_mechanic():
    for mechanic in catalog()["mechanics"]:
        game = mechanic["opening"]["game"]
        contest = {"contest": {"game": game, "actor": "3", "opponent": "2"}}
        yield from (("odds", contest), ("margins", contest), ("everyday", contest))
        yield "conclusion", {"left": game, "right": TALES}
        yield from ((op, contest) for op in ("steps", "ladder"))
        yield "curves", {"left": game, "right": HIGH_ROLL}
        yield "advice", {**contest, "target": "82,5"}
        yield "translate", {"contest": CONTEST, "into": game}
        yield "match_ups", {**contest, "measure": "margin", "large": False}
        yield "match_ups", {**contest, "measure": "win-margin", "large": False}


_TABLE = {"contest": CONTEST, "measure": "tie", "large": False}

STEADY = [
    ("appendix", {"game": TALES, "site": "#"}),
    ("appendix_link", {"game": HIGH_ROLL}),
    ("players_card", {"game": HIGH_ROLL}),
    *_for_each_mechanic(),
    *_for_each_scene(),
    *_for_a_campaign(),
    (
        "roll",
        {
            "contest": CONTEST,
            "labels": {"actor": "Zoë 🐉"},
            "faces": {"actor": "5421", "opponent": "544"},
        },
    ),
    ("throw", {"dice": "2d+1", "note": "", "faces": "3 4"}),
    *(
        (op, {"link": with_check("j1.h.fws6.2.53"), "opponent": "", "faces": "6 2"})
        for op in ("gm_dice", "settle_alone")
    ),
    ("due", {"game": TALES, "role": "actor", "side": "weak", "faces": "6"}),
    ("side", {"game": TALES, "text": "strong, Rain: weak"}),
    ("side", {"game": TALES, "text": "(1W6 + weak + 2)"}),
    (
        "change_die",
        {
            "game": {"key": "tales", "options": {"sides": 10}},
            "actor": {"text": "d6 + 7", "game": TALES, "byLevel": False},
            "opponent": {"text": "average", "game": TALES, "byLevel": False},
            "apart": False,
        },
    ),
    *(("open", {"link": f"%23{link}."}) for link in LINKS),
    (
        "paste",
        {"held": _HELD, "text": f"> {LINKS[0][:20]}\n> {LINKS[0][20:]}\n%E2%80%94 #{LINKS[-1]}"},
    ),
    *(("roll_text", {"link": link}) for link in LINKS if link[0] in "rphguqj"),
    ("challenge_link", {"game": TALES, "opponent": "9", "labels": {"note": "é"}}),
    ("odds_link", {"contest": CONTEST, "view": VIEW}),
    ("compare_link", {"left": CONTEST, "right": CONTEST, "note": "Why?"}),
    ("comparison_text", {"left": CONTEST, "right": CONTEST, "note": "*Why?*"}),
    ("game_traits", {"left": HIGH_ROLL, "right": TALES}),
    ("throw", {"dice": "1d8 + d% - 1", "note": "", "faces": "3 44"}),
    (
        "overlay",
        {"left": CONTEST, "right": {**CONTEST, "game": TALES, "actor": "1", "opponent": "2"}},
    ),
    ("match_ups_text", _TABLE),
    *(("guide", {"key": key}) for key in ("high-roll", "tales")),
    ("claims", {"games": None}),
    ("claims", {"games": [HIGH_ROLL, TALES]}),
    ("set_apart", {"left": CONTEST, "right": {**CONTEST, "actor": "2d"}}),
    *(("reveal", {"answer": it["answer"], "secret": it["secret"]}) for it in SEALED_VECTORS),
    *(("open", {"link": it["proof"]}) for it in SEALED_VECTORS),
    *(
        (
            "challenge_status",
            {"link": link, "held": _HELD, "pasted": f"See {SEALED_VECTORS[0]['answer']}"},
        )
        for link in (_HELD[0]["offer"], _HELD[1]["answer"], SEALED_VECTORS[0]["proof"])
    ),
    ("inbox", {"held": _HELD}),
    ("players", {"text": "Zoë, Bo, son of Al", "known": []}),
    *(
        (
            "read_cast",
            {
                "game": TALES,
                "text": text,
                "meanings": {"age": "out"},
                "corrections": {"1 bo": {"attack": "Épée 2", "count": "2"}},
                "campaign": campaign,
                "drops_missing": False,
            },
        )
        for campaign in (None, _CAMPAIGN)
        for text in (
            "Zoë ×2: Song strong (damage 2d4), 6 HP\nBo\n- Axe: 3\n- Age: 27",
            'Name;Axe\n"Bo";3',
            "Bo: Axe lots",
            "## Ambush\nIt is dark.\n3 rats\n\nEncounter 2: Den\nWolf: Bite 3",
        )
    ),
    ("cast_texts", {"members": [{**_BO, "name": "3 Rats"}], "sides": ["foes"]}),
    ("changed_health", {"characters": SCENE["saved"], "amount": "-4"}),
    (
        "tidy_old_data",
        {
            "saved": SCENE["saved"],
            "picked": {},
            "scenes": [{"id": "s", "stored": SCENE["stored"]}],
            "open_scene": "s",
            "place": 0,
        },
    ),
    ("sample_party", {"game": TALES}),
    (
        "character_link",
        {"member": {"name": "Zoë", "skills": [SKILL]}, "team": "foes", "former_names": ["Zo"]},
    ),
    ("campaign_link", {"campaign": _CAMPAIGN, "dates": {"b": {"": 5}}, "is_for_players": False}),
    *(
        ("merge_link", {"link": link, "into": _CAMPAIGN, "dates": {}, "takes_older": False})
        for link in LINKS
        if link[0] in "kw"
    ),
    ("travelling_keys", {"ids": ["tom", "north/tom"]}),
    ("damage_due", {"link": with_check("r1.h.fws.1.1.3.2.t"), "damages": ["1d8"]}),
    ("stored_damage", {"text": "1d66"}),
    ("skill_lines", {"member": _BO}),
    (
        "typed_character",
        {
            "member": _BO,
            "lines": [{"game": HIGH_ROLL, "text": "Épée 4, Age 30, tall"}],
            "meanings": {},
        },
    ),
    (
        "damage",
        {"link": with_check("r1.h.fws.1.1.3.2.t"), "damage": "1d8", "faces": "8", "armour": 2},
    ),
    *(
        ("group_party", {"game": game, "scene": scene, "saved": SCENE["saved"], "skill": None})
        for game, scene in ((HIGH_ROLL, OLD_SCENE), (TALES, None))
    ),
    ("group_tie", {"link": TIED, "place": 0, "actor_faces": "5", "opponent_faces": "2"}),
    ("group_odds", {"game": HIGH_ROLL, "actors": ["2", "3"], "opponent": "3", "throws": "once"}),
    ("group_odds", {"game": TALES, "actors": ["2", "3"], "opponent": "3", "throws": "once"}),
    *(
        (op, {"game": HIGH_ROLL, "first": FIGHTER, "second": FIGHTER})
        for op in ("fight", "exact_fight", "even_fight")
    ),
    ("fight", {"game": HIGH_ROLL, "first": _TOUGH, "second": _TOUGH}),
    ("exact_group_odds", {"game": TALES, "actors": ["2"], "opponent": "3", "throws": "each"}),
    ("group_odds", {"game": _D20S, "actors": [*"123456"], "opponent": "6", "throws": "once"}),
    ("chance", {"link": LINKS[0]}),
    ("saved_fighters", {"game": TALES, "characters": [_BO]}),
    ("edges", {"left": HIGH_ROLL, "right": TALES}),
    ("records", {"links": [*LINKS, "r1.cut"]}),
    ("luck", {"links": [*LINKS, "r1.cut"] * 3, "by_hand": False}),
    ("history_csv", {"rolls": [{"time": "t", "link": link} for link in LINKS], "header": True}),
]

_LABELS = {"actor": "Zoë 🐉", "note": "Leap"}
_BY_TALES = {"game": TALES, "actor": "7", "opponent": "4"}

# The app throws the dice or draws a secret for these, so no two answers need be alike.
RANDOM = [
    ("change_scene", {"scene": OLD_SCENE, "command": {"do": "play_round"}, "copies": []}),
    *(("roll", {"contest": it, "labels": _LABELS, "faces": {}}) for it in (CONTEST, _BY_TALES)),
    ("throw", {"dice": "3d8+1", "note": "Loot", "faces": None}),
    (
        "damage",
        {"link": with_check("r1.h.fws.1.1.3.2.t"), "damage": "2d8", "faces": None, "armour": 0},
    ),
    *(("throw_alone", {"game": it, "actor": "3", "labels": _LABELS}) for it in (HIGH_ROLL, TALES)),
    *(("group_roll", {**GROUP, "throws": throws}) for throws in ("once", "each")),
    (
        "group_roll",
        {**GROUP, "throws": "once", "actor_faces": ["53", None], "opponent_faces": "421"},
    ),
    (
        "offers",
        {"game": TALES, "opponent": "9", "hidden": True, "labels": {}, "players": ["A", "B"]},
    ),
    ("offer_again", {"answer": _HELD[1]["answer"], "secret": _HELD[1]["secret"]}),
    ("answer", {"offer": _HELD[0]["offer"], "actor": "2", "name": "Bo", "skill": "", "draft": ""}),
]
GOOD = STEADY + RANDOM

BAD = [
    ("readable_scene", {"stored": {"log": []}}),
    ("change_scene", {"scene": SCENE, "command": {"do": "enter", "faces": "7"}, "copies": []}),
    *(("odds", {"contest": {**CONTEST, "actor": side}}) for side in ("", "4d8", "101", "\ud83c²")),
    ("odds", {"contest": {**CONTEST, "game": {"key": "chess", "options": {}}}}),
    ("odds", {"contest": {**CONTEST, "game": {"key": "tales", "options": {"sides": 7}}}}),
    ("roll", {"contest": CONTEST, "labels": {"note": "x" * 999}, "faces": {}}),
    ("roll", {"contest": CONTEST, "labels": {}, "faces": {"actor": "6666"}}),
    ("throw", {"dice": "2d", "note": "\ud83c", "faces": None}),
    ("due", {"game": TALES, "role": "actor", "side": "1", "faces": "7"}),
    ("side", {"game": TALES, "text": "999 + 1"}),
    ("advice", {"contest": CONTEST, "target": "most"}),
    *(("open", {"link": link}) for link in ("", LINKS[0][:-1], "r9.a.b", "r1." + "x" * 5000)),
    ("open", {"link": with_check("r1.h.fws.1.1.3.2.t.A/w")}),
    ("read_file", {}),
    ("reveal", {"answer": SEALED_VECTORS[0]["answer"], "secret": SEALED_VECTORS[1]["secret"]}),
    ("character_link", {"member": {"name": "", "skills": []}, "team": "party"}),
    ("group_roll", {**GROUP, "throws": "once", "actor_faces": ["5", None]}),
    ("fight", {"game": HIGH_ROLL, "first": FIGHTER, "second": {**FIGHTER, "attack": "31"}}),
]

_WORDS = '{"note": "Zoë 🐉 龍", "n": [1, 2.5, null, true]}'
GOOD_FILES = [
    (mark + _WORDS).encode(encoding)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    for mark in ("", "\ufeff")
]
BAD_FILES = {
    b"": "The file is empty.",
    b"\xef\xbb\xbf \r\n": "The file is empty.",
    '{"name": "Zoë"}'.encode("latin-1"): "The file is not UTF-8 or UTF-16 text.",
    b'{\n "rolls": [1,': "The file is not JSON, or is cut short (line 2, column 14).",
    **dict.fromkeys(
        (b"[NaN]", b'{"a": -Infinity}', b"1e999", b"9" * 400, b"9" * 5000),
        "The file holds a number that is too large, or is not a number.",
    ),
    **dict.fromkeys(
        (b"[" * 200 + b"]" * 200, b"[" * 10**6 + b"]" * 10**6, b'{"]":' * 10**5),
        "The file is nested too deeply.",
    ),
}


def whole_answer(send, op, args):
    """Follows a job to its end."""
    reply = send({"op": op, "args": args})
    while "job" in reply:
        reply = send({"resume": reply["job"]})
    return reply
