"""How each rule option is written in links and in a sealed roll's terms.

A released row never changes. A new option is one more row, with a tag that no other has.
"""

from typing import NamedTuple


class Codes(NamedTuple):
    """`absent` and `tag` are as in `Option`, and `letters` has each value's letter."""

    absent: str | int
    letters: dict[str | int, str]
    tag: str = ""


CODES = {
    "ties": Codes("stand", {"stand": "s", "actor": "a", "opponent": "o", "reroll": "r"}),
    "sides": Codes(6, {4: "4", 6: "6", 8: "8", 10: "a", 12: "c", 20: "k"}),
    "sixes": Codes("full", {"full": "f", "stack": "s", "off": "o"}),
    "leftover": Codes("wins", {"wins": "w", "tie": "t"}),
    "luck": Codes(
        "actor",
        {
            "actor": "a",
            "none": "n",
            "fumble": "f",
            "critical": "c",
            "both": "b",
            "explode-once": "o",
            "explode": "x",
        },
    ),
    "modifiers": Codes("each", {"each": "e", "highest": "h"}, tag="m"),
}
