"""Putting rows in their encounters, and finding the figures of foes who are only mentioned."""

from collections.abc import Collection, Sequence

from pyrules.characters.character import LONGEST_CHARACTER_NOTE, Character
from pyrules.characters.notes.counts import kind_key
from pyrules.characters.notes.doubts import Doubt, fixes_for, left_out
from pyrules.characters.notes.mentions import keys_for
from pyrules.characters.notes.nodes import Owner, Title
from pyrules.characters.notes.sheets import Row
from pyrules.characters.notes.titles import encounter_name
from pyrules.core.labels import LONGEST_NAME


def in_encounters(
    rows: Sequence[Row], owners: Sequence[Owner], titles: Sequence[Title], doubts: list[Doubt]
) -> tuple[list[Row], dict[str, str]]:
    """The rows, each with its encounter's name, and each encounter's note by name, in order."""
    names: dict[Title, str] = {}
    found: dict[str, tuple[int, str, str]] = {}
    """Each has its line, its name and its note, under its name in lower case."""
    for title in titles:
        line = title.node.line
        name = wanted = _cut(encounter_name(title.node.label), LONGEST_NAME, line, doubts)
        number = 1
        while name.casefold() in found:
            number += 1
            name = f"{wanted} {number}"
        if name != wanted:
            doubts.append(Doubt(line, f"{wanted} is there twice, so this one is {name}."))
        note = _cut("\n".join(title.prose), LONGEST_CHARACTER_NOTE, line, doubts)
        names[title], found[name.casefold()] = name, (line, name, note)
    placed = []
    for row, owner in zip(rows, owners, strict=True):
        name = names[owner.encounter] if owner.encounter else ""
        if row.encounter:
            name = _cut(encounter_name(row.encounter), LONGEST_NAME, row.line, doubts)
            _, name, _ = found.setdefault(name.casefold(), (row.line, name, ""))
        is_foe = name and row.team != "party"
        placed.append(
            row._replace(encounter=name, team="foes") if is_foe else row._replace(encounter="")
        )
    in_order = sorted(found.values(), key=lambda each: each[0])
    return placed, {name: note for _, name, note in in_order}


def _cut(text: str, longest: int, line: int, doubts: list[Doubt]) -> str:
    if rest := text[longest:]:
        cause = f"There is room for {longest:,} characters in this part of an encounter."
        doubts.append(left_out(line, " ".join(rest.split()), cause))
    return text[:longest]


def with_figures(
    rows: Sequence[Row],
    owners: Sequence[Owner],
    bestiary: Collection[Character],
    doubts: list[Doubt],
) -> list[Row]:
    """Each mention takes the figures of its kind, from the notes or else from the bestiary."""
    written = {kind_key(row.character.name) for row in rows if _is_a_kind(row)}
    saved = {kind_key(kind.name): kind for kind in reversed(list(bestiary))}
    kept = []
    for row, owner in zip(rows, owners, strict=True):
        is_known = any(key in written or key in saved for key in keys_for(row.character.name))
        # A table's row may give only a name, a count and an encounter.
        is_bare = row.encounter and row.character == Character(row.character.name)
        if is_known or not row.is_mention:
            kept.append(row._replace(is_mention=True) if is_known and is_bare else row)
        else:
            fixes = fixes_for(owner.node.label, ["character", "out"], remembered=False)
            cause = "No foe of that name has figures, here or in the bestiary."
            doubts.append(left_out(row.line, owner.node.label, cause, *fixes))
    places: dict[str, list[int]] = {}
    for at, row in enumerate(kept):
        if _is_a_kind(row):
            places.setdefault(kind_key(row.character.name), []).append(at)
    for at, row in enumerate(kept):
        if not row.is_mention:
            continue
        key = next(key for key in keys_for(row.character.name) if key in places or key in saved)
        # Of several with that name, the last one before it is meant, or else the first.
        rivals = places.get(key, [])
        source = max((place for place in rivals if place < at), default=min(rivals, default=None))
        character = saved[key] if source is None else kept[source].character
        kept[at] = row._replace(character=character, source=source, is_counted=True)
    return kept


def _is_a_kind(row: Row) -> bool:
    return row.team != "party" and bool(row.character.skills or row.character.health)
