"""The players' own words on a roll."""

from dataclasses import dataclass

from pyrules.core.checks import refusal

LONGEST_NAME = 100
LONGEST_NOTE = 280


@dataclass(frozen=True)
class Labels:
    """Names, skills and a note. They are kept exactly as given and never affect a result.

    Raises RulesError for a name or skill of over 100 characters, or a note of over 280.
    """

    actor: str = ""
    opponent: str = ""
    actor_skill: str = ""
    opponent_skill: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        check_text(self.actor, "actor_name", LONGEST_NAME)
        check_text(self.opponent, "opponent_name", LONGEST_NAME)
        check_text(self.actor_skill, "actor_skill", LONGEST_NAME)
        check_text(self.opponent_skill, "opponent_skill", LONGEST_NAME)
        check_text(self.note, "note", LONGEST_NOTE)


def check_labels(labels: object) -> None:
    if not isinstance(labels, Labels):
        raise refusal("labels", labels, "is not a set of labels", "pyrules.Labels")


def check_text(text: object, field: str, longest: int) -> None:
    """Refuse what a link could not carry whole."""
    allowed = f"text of up to {longest} characters"
    if not isinstance(text, str):
        raise refusal(field, text, "is not text", allowed)
    if len(text) > longest:
        problem = f"has {len(text)} characters"
        said = f"{_called(field)} {problem}. Shorten it to {longest}."
        raise refusal(field, text, problem, allowed, said)
    if not text.isascii() and any("\ud800" <= character <= "\udfff" for character in text):
        problem = "holds half of an emoji"
        raise refusal(field, text, problem, allowed, f"{_called(field)} {problem}. Retype it.")


def _called(field: str) -> str:
    return "The " + field.replace("_", "'s ")


NO_LABELS = Labels()
