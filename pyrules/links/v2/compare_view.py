"""`v2`: the Compare view, with a note."""

from dataclasses import replace

from pyrules.core.labels import Labels
from pyrules.links.shareable import CompareView
from pyrules.links.v1 import compare_view
from pyrules.links.v1 import fields as v1
from pyrules.links.v2.games import GAMES

HOLDS = CompareView


def write(view: CompareView) -> list[str]:
    return [*compare_view.write(view, GAMES), *v1.write_labels(Labels(note=view.note))]


def read(fields: list[str]) -> CompareView:
    columns, note = v1.split(fields, 8)
    return replace(compare_view.read(columns, GAMES), note=v1.read_note(note))
