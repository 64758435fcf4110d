"""Requests for the table that previews a cast, as it is pasted."""

from collections import Counter
from typing import NotRequired, TypedDict

from pyrules.campaign.campaign import Campaign
from pyrules.campaign.merging import merge
from pyrules.campaign.reading import Gathered, gathered, placed
from pyrules.characters.cells import Cell, CellName, cells_of
from pyrules.characters.character import Team
from pyrules.characters.corrections import all_corrected
from pyrules.characters.notes.doubts import Doubt
from pyrules.characters.notes.meanings import Meaning, label_key
from pyrules.characters.notes.reading import assumptions, cast_of, namesakes, read_notes
from pyrules.characters.notes.sheets import Row
from pyrules.characters.stances import skills_in
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.page.campaign.merging import PlanJson, plan_json
from pyrules.page.request import request
from pyrules.records.kinds.campaign_json import CampaignJson, campaign_from
from pyrules.records.kinds.cast import CastCharacterJson, cast_json
from pyrules.records.page_json.contests import GameJson, game_from
from pyrules.text.wording import listed


class CellJson(TypedDict):
    """`assumed` says why nobody wrote this, and `problem` what is wrong with its correction."""

    text: str
    typed: str
    assumed: NotRequired[str]
    problem: NotRequired[str]


class CastRowJson(TypedDict):
    """One kind of character.

    `encounter` is the name of the one that it is in. `outcome` says what saving would do to a
    saved namesake, and is empty if there is none.
    """

    key: str
    count: int
    team: Team | None
    encounter: str
    outcome: str
    cells: dict[CellName, CellJson]
    skillNames: list[str]


class LabelJson(TypedDict):
    """`key` is the same for every spelling of the label."""

    key: str
    label: str
    meaning: Meaning


class FixJson(LabelJson):
    text: str
    isRemembered: bool


class DoubtJson(TypedDict):
    text: str
    fixes: list[FixJson]
    isLeftOut: bool


class PastedEncounterJson(TypedDict):
    """`foes` is such as "Goblin ×4 and Ogre". `outcome` is as a row's is."""

    name: str
    note: str
    foes: str
    outcome: str


class PreviewJson(TypedDict):
    """A paste into a campaign has a `plan`, and one into a scene has `members` and `sides`.

    With a `problem` there are rows to put right, but nothing to save.
    """

    rows: list[CastRowJson]
    encounters: list[PastedEncounterJson]
    doubts: list[DoubtJson]
    labels: list[LabelJson]
    members: list[CastCharacterJson]
    sides: list[Team | None]
    plan: PlanJson | None
    problem: str


@request(may_retry=True)
def op_read_cast(
    game: GameJson,
    text: str,
    meanings: dict[str, Meaning],
    corrections: dict[str, dict[str, str]],
    campaign: CampaignJson | None = None,
    drops_missing: bool = False,
) -> PreviewJson:
    """`corrections` has what was typed in each cell, under its row's key."""
    mechanic = game_from(game)
    saved = campaign_from(campaign) if campaign else Campaign(mechanic)
    reading = read_notes(text, mechanic, meanings, saved.party.values(), saved.bestiary.values())
    keys = _keys_of(reading.rows)
    typed = [corrections.get(key, {}) for key in keys]
    rows, problems = all_corrected(reading.rows, typed, mechanic, meanings)
    if campaign:
        rows = placed(rows, bool(reading.encounters), saved)
    shown = [_row_json(key, row, mechanic) for key, row in zip(keys, rows, strict=True)]
    for shown_row, its_problems in zip(shown, problems, strict=True):
        for cell, problem in its_problems.items():
            shown_row["cells"][cell]["problem"] = problem
    preview: PreviewJson = {
        "rows": shown,
        "encounters": [],
        "doubts": [],
        "labels": [_label_json(label, meaning) for label, meaning in reading.labels.items()],
        "members": [],
        "sides": [],
        "plan": None,
        "problem": "",
    }
    playing = [row for row in rows if row.count]
    doubts = assumptions(playing, mechanic)
    try:
        if problem := _first_problem(shown):
            raise RulesError(problem)
        if campaign:
            found = gathered(rows, reading.encounters, mechanic)
            _plan(preview, saved, rows, found, drops_missing)
            doubts += found.doubts
        else:
            cast = cast_of(playing)
            _mark_renamed(shown, [character.name for character in cast.characters])
            preview.update({"members": cast_json(cast), "sides": list(cast.sides)})
            doubts += namesakes(playing)
    except RulesError as error:
        preview["problem"] = error.sentence
    return {**preview, "doubts": list(map(doubt_json, [*reading.doubts, *doubts]))}


def _plan(
    preview: PreviewJson, saved: Campaign, rows: list[Row], found: Gathered, drops_missing: bool
) -> None:
    """Fill in what saving would do, as a whole and to each row and encounter."""
    incoming = found.campaign
    unhurt: set[str] = set()
    for read, ids in zip(rows, found.ids, strict=True):
        if read.is_unhurt:
            unhurt.update(ids)
    update = merge(saved, incoming, drops_missing=drops_missing, unhurt=unhurt)
    preview["plan"] = plan_json(saved, incoming, update)
    everyone = incoming.party | incoming.bestiary
    for row, ids in zip(preview["rows"], found.ids, strict=True):
        if ids:
            row["outcome"] = update.character_outcomes[ids[0]]
            cell, name = row["cells"]["name"], everyone[ids[0]].name
            if name not in (cell["text"], f"{cell['text']} 1"):
                cell["assumed"] = f"This row is saved as {name}."
    for key, encounter in incoming.encounters.items():
        foes = [
            f"{everyone[kind].name} ×{count}" if count > 1 else everyone[kind].name
            for kind, count in encounter.foes.items()
        ]
        outcome = update.encounter_outcomes[key]
        preview["encounters"].append(
            {
                "name": encounter.name,
                "note": encounter.note,
                "foes": listed(foes),
                "outcome": outcome,
            }
        )


def _keys_of(rows: list[Row]) -> list[str]:
    """A row is known by its name in the text, so its corrections stay when lines move."""
    seen: Counter[str] = Counter()
    keys = []
    for row in rows:
        name = row.character.name.casefold()
        seen[name] += 1
        keys.append(f"{seen[name]} {name}")
    return keys


def _first_problem(rows: list[CastRowJson]) -> str:
    for row in rows:
        for name, cell in row["cells"].items():
            if "problem" in cell:
                return f"Correct the {name} of {row['cells']['name']['text']} before you save."
    return ""


def _mark_renamed(rows: list[CastRowJson], names: list[str]) -> None:
    """Mark each name that had to give way to an earlier one."""
    start = 0
    for row in rows:
        cell = row["cells"]["name"]
        if row["count"] and names[start] not in (cell["text"], f"{cell['text']} 1"):
            cell["assumed"] = f"Names must differ, so this row starts at {names[start]}."
        start += row["count"]


def _row_json(key: str, row: Row, game: Mechanic) -> CastRowJson:
    return {
        "key": key,
        "count": row.count,
        "team": row.team,
        "encounter": row.encounter,
        "outcome": "",
        "cells": {name: _cell_json(cell) for name, cell in cells_of(row, game).items()},
        "skillNames": [skill.name for skill in skills_in(row.character, game)],
    }


def _cell_json(cell: Cell) -> CellJson:
    plain: CellJson = {"text": cell.text, "typed": cell.typed}
    return {**plain, "assumed": cell.assumed} if cell.assumed else plain


def _label_json(label: str, meaning: Meaning) -> LabelJson:
    return {"key": label_key(label), "label": label, "meaning": meaning}


def doubt_json(doubt: Doubt) -> DoubtJson:
    fixes: list[FixJson] = [
        {**_label_json(fix.label, fix.meaning), "text": fix.text, "isRemembered": fix.is_remembered}
        for fix in doubt.fixes
    ]
    return {"text": str(doubt), "fixes": fixes, "isLeftOut": doubt.is_left_out}
