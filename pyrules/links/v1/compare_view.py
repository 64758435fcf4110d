"""`v1`: the Compare view."""

from pyrules.links.shareable import CompareView
from pyrules.links.v1 import fields as v1

HOLDS = CompareView


def write(view: CompareView) -> list[str]:
    return [*v1.write_contest(view.left), *v1.write_contest(view.right)]


def read(fields: list[str]) -> CompareView:
    columns = v1.exactly(fields, 8)
    return CompareView(v1.read_contest(*columns[:4]), v1.read_contest(*columns[4:]))
