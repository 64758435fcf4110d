"""One task for several players, each with a challenge of their own."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from pyrules.core.checks import check_fields, refusal
from pyrules.sealed.messages import Offer
from pyrules.text.wording import listed

MOST_PLAYERS = 12
_EPITHET = r"(?:the|of|(?:son|daughter|child|heir|last) of) \S|(?:jr|sr|ii+|iv)\.?$"


@dataclass(frozen=True)
class GroupOffer:
    """Offers that differ only in whom they name, and in their commitments."""

    offers: tuple[Offer, ...]

    def __post_init__(self) -> None:
        check_fields(self, GroupOffer)
        object.__setattr__(self, "offers", tuple(self.offers))
        count = len(self.offers)
        if not 2 <= count <= MOST_PLAYERS:
            raise refusal("players", count, "players are named", f"2 to {MOST_PLAYERS}")
        names = {offer.labels.actor.casefold() for offer in self.offers} - {""}
        commitments = {offer.commitment for offer in self.offers}
        if len(names) != count or len(commitments) != count:
            said = "Two players have the same name. Tell them apart."
            raise refusal("offers", count, "share a name or a commitment", "one for each", said)
        if len(set(map(self._task, self.offers))) > 1:
            raise refusal("offers", count, "set different tasks", "the same task for all")

    def _task(self, offer: Offer) -> Offer:
        """The offer without what sets it apart from the others."""
        labels = replace(offer.labels, actor="")
        return replace(offer, labels=labels, commitment=self.offers[0].commitment)

    def __str__(self) -> str:
        names = listed([offer.labels.actor for offer in self.offers])
        return f"For {names}. {self._task(self.offers[0])}"


def players_in(text: str, known: Collection[str] = ()) -> list[str]:
    """The names in a list. Semicolons settle any doubt, and so does a name that is `known`.

    >>> players_in("Mira, Borin, son of Thorin and Wren")
    ['Mira', 'Borin, son of Thorin', 'Wren']
    """
    if re.search(r"[;；\n]", text):
        return [name.strip() for name in re.split(r"[;；\n]", text) if name.strip()]
    # The pieces alternate: some words, a separator, some words, and so on.
    pieces = re.split(r"(\s*(?:[,，、&]\s*(?:and\s+)?|\sand\s)\s*)", text.strip())
    known_names = {name.casefold() for name in known}
    names: list[str] = []
    start = 0
    while start < len(pieces):
        end = _end_of_name(pieces, start, known_names)
        name = "".join(pieces[start:end])
        is_after_a_comma = names and pieces[start - 1].strip() == ","
        if is_after_a_comma and name.casefold() not in known_names and _is_epithet(name, names[-1]):
            names[-1] += pieces[start - 1] + name
        elif name:
            names.append(name)
        start = end + 1
    return names


def _end_of_name(pieces: list[str], start: int, known_names: set[str]) -> int:
    """A known name may run over several pieces, and the longest counts."""
    for end in range(len(pieces), start, -2):
        if "".join(pieces[start:end]).casefold() in known_names:
            return end
    return start + 1


def _is_epithet(words: str, name: str) -> bool:
    """Such as "son of Thorin" or "slayer of giants"."""
    is_lower = words[:1].islower() and name[:1].isupper() and " " in words
    return is_lower or bool(re.match(_EPITHET, words, re.I))
