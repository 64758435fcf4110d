"""What a label in a GM's notes means: what the GM has said, or else what it means in English."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, cast, get_args

from pyrules.characters.character import DEFENSES, WEAPONS, Team
from pyrules.core.checks import refusal

Meaning = Literal[
    "attack", "defense", "skill", "health", "armour", "damage", "note", "out",
    "name", "count", "side", "party", "foes", "character", "section", "title", "encounter",
]  # fmt: skip
MEANINGS: tuple[Meaning, ...] = get_args(Meaning)

SAID_AS: dict[Meaning, str] = {
    "attack": "attacks",
    "defense": "defends",
    "skill": "is a skill",
    "health": "is health",
    "armour": "is armour",
    "damage": "is damage",
    "note": "is a note",
    "out": "is left out",
    "name": "is the name",
    "count": "says how many",
    "side": "says which team",
    "party": "is the party",
    "foes": "is the foes",
    "character": "is a character",
    "section": "is part of a character",
    "title": "is a title",
    "encounter": "is an encounter",
}
"""The words that follow a label to give it each meaning, as in "PV is health"."""

LEVEL_LABELS = ("", "dice", "pool", "level", "value", "rank", "rating", "score")
"""These stand over the level of a skill that is named elsewhere."""

_POINTS = r"(?:health|hit|life|body|wound|vitality) ?(?:points?|pts)"
_HEART = "[❤♥]\ufe0f?"
# "Other Traits" and "Main weapon" head sections. "The Weapon" and "Master of Weapons" are names.
_SEVERAL = "(?!the |.* of )(?:.* )?(?:skill|attribute|stat|abilitie|trait|clich[ée]|attack|weapon)s"
_JUST_ONE = (
    "(?:(?:main|primary|secondary|other|melee|ranged|close) )?"
    "(?:skill|attribute|stat|clich[ée]|weapon|combat)"
)
_IN_ENGLISH: dict[Meaning, str] = {
    "health": rf"(?:(?:max(?:imum|\.)?|full|total|{_HEART}) )?"
    rf"(?:{_POINTS}|health|h\.?p|hits|life|wounds|{_HEART})",
    "armour": "armou?r",
    "damage": "damage|dmg|dam",
    "name": "(?:character |pc )?names?|characters?|who|creature|monster|hero|pc|npc",
    "count": "count|number|qty|quantity|how many",
    "side": "side|team",
    "note": "notes?",
    "party": "(?:the |our |my )?(?:party|heroes|players?|player characters|pcs|all(?:y|ies)"
    "|adventurers|good guys)",
    "foes": "(?:the |our |my )?(?:foes?|enem(?:y|ies)|monsters|opponents?|opposition|villains?"
    "|adversaries|bad guys|bestiary)",
    "encounter": r"(?:encounter|scene|fight) ?#?\d+\b.*|encounter(?: ?[-:–—].*)?",
    "section": rf"(?:{_SEVERAL}|{_JUST_ONE})(?: ?\d)?",
}
_ENGLISH = re.compile("|".join(f"(?P<{name}>{form})" for name, form in _IN_ENGLISH.items()))


@lru_cache(maxsize=1024)
def label_key(label: str) -> str:
    """Letter case, spacing and closing punctuation do not make another label."""
    return " ".join(label.casefold().split()).rstrip(":. ")


@lru_cache(maxsize=1024)
def _in_english(label: str) -> Meaning | None:
    found = _ENGLISH.fullmatch(label_key(label))
    return cast(Meaning, found.lastgroup) if found else None


class Meanings:
    """Raises RulesError if `said` gives a label something that is no `Meaning`."""

    def __init__(self, said: Mapping[str, str]) -> None:
        if not isinstance(said, Mapping):
            raise refusal("meanings", said, "is not a mapping", 'one like {"PV": "health"}')
        self._said: dict[str, Meaning] = {}
        for label, typed in said.items():
            wanted = label_key(str(typed)).replace("armor", "armour").replace("defence", "defense")
            meaning = next((meaning for meaning in MEANINGS if meaning == wanted), None)
            if not meaning:
                raise refusal(
                    "meanings", typed, "is not a meaning", f"one of {', '.join(MEANINGS)}"
                )
            self._said[label_key(str(label))] = meaning

    def said_of(self, label: str) -> Meaning | None:
        return self._said.get(label_key(label))

    def of(self, label: str) -> Meaning | None:
        return self.said_of(label) or _in_english(label)

    def team(self, label: str) -> Team | None:
        """Such as "Party", "The foes (3)" or "== Enemies ==". One in quotes is a name."""
        bare = re.sub(r'^[^\w"]+|[^\w"]+$', "", re.sub(r" \(\d+\)$", "", label[:200]))
        meaning = self.said_of(label) or self.of(bare)
        return meaning if meaning in ("party", "foes") else None

    def names_an_encounter(self, label: str) -> bool:
        """Whether the value under this label is the name of an encounter, as in a table."""
        return (self.said_of(label) or label_key(label)) == "encounter"

    def is_for_a_figure(self, label: str) -> bool:
        return self.of(label) in ("attack", "defense", "skill", "health", "armour", "damage")

    def cannot_be_a_name(self, label: str) -> bool:
        return self.is_for_a_figure(label) or label_key(label) in (*WEAPONS, *DEFENSES)

    def lent_by(self, section: str) -> Meaning | None:
        """What the entries under this label mean, as "Shield 3" does under "Defense"."""
        if (meaning := self.of(section)) and meaning != "section":
            return meaning if self.is_for_a_figure(section) or meaning == "note" else None
        if label_key(section) == "attack":
            return "attack"
        return "defense" if label_key(section).removesuffix("s") in DEFENSES else None

    def is_section(self, label: str) -> bool:
        return self.of(label) == "section" or self.lent_by(label) is not None
