"""The players' own words on a roll."""

from dataclasses import dataclass, fields

from pyrules.errors import refusal

LONGEST_NAME = 100
LONGEST_NOTE = 280


@dataclass(frozen=True)
class Labels:
    """Names, skills and a note. They are kept exactly as given and never affect a result."""

    actor: str = ""
    opponent: str = ""
    actor_skill: str = ""
    opponent_skill: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        for field in fields(self):
            text = getattr(self, field.name)
            name = f"{field.name}_name" if field.name in ("actor", "opponent") else field.name
            check_text(text, name, LONGEST_NOTE if field.name == "note" else LONGEST_NAME)


def check_labels(labels: object) -> None:
    if not isinstance(labels, Labels):
        raise refusal("labels", labels, "is not a set of labels", "pyrules.Labels")


def check_text(text: object, field: str, longest: int) -> None:
    """Refuse what a link could not carry whole."""
    allowed = f"text of up to {longest} characters"
    if not isinstance(text, str):
        raise refusal(field, text, "is not text", allowed)
    if len(text) > longest:
        raise refusal(field, text, f"has {len(text)} characters", allowed)
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise refusal(field, text, "holds half of an emoji", allowed)


NO_LABELS = Labels()
