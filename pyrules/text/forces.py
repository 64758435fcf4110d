"""Named forces in words: which a side has, and which made the difference."""

from collections.abc import Callable, Sequence

from pyrules.core.labels import Labels
from pyrules.core.side import ROLES, Difference, Role, Side
from pyrules.text.wording import listed

# A capital cannot tell "Rain" from "Gandalf" or "Tired", so only these are sure to take "the".
_THINGS = """
    aid ale alarm ambush amulet armor armour axe bait barricade blade blessing blizzard bow breeze
    bribe bridge charm cliff cloak cold cover crowbar crowd curse current dagger dark darkness
    disguise distance distraction ditch dog door drink dust fire flood fog gale gear glare gloom
    ground hail hammer heat help hill hook horse ice injury key knife ladder lantern light load lock
    lockpick lockpicks map mist moonlight mud night noise oath poison potion rain reach ring river
    rope rubble sand shadow shadows shield slope smoke snow spear spell storm sun sword terrain tide
    tools torch trap wall water weather wind wine wound wounds
"""
_DETERMINERS = "the a an my your his her its our their some no this that these those"
_OTHER_OPENINGS = "in on at by of to with without under behind too very so not one two three many"


def each_force(side: Side, escape: Callable[[str], str] = str) -> list[str]:
    """Such as "Rain +3". `escape` makes a name safe for where it is going."""
    return [f"{escape(force.name)} {force.text}" for force in side.forces]


def total_and_forces(side: Side, escape: Callable[[str], str] = str) -> str:
    """Such as "+14, including Rain +3 and High ground +2", or the total alone."""
    return f"{side}, including {listed(each_force(side, escape))}" if side.forces else side.text


def in_a_sentence(name: str) -> str:
    """A force's name as it follows "Without". Where we are unsure, it stays as typed.

    >>> [in_a_sentence(name) for name in ("Rain", "The rain", "Mira's rope", "Heavy Rain")]
    ['the rain', 'the rain', "Mira's rope", 'Heavy Rain']
    """
    first, *rest = name.split()
    if rest and first.lower() in _DETERMINERS.split() and first == first.capitalize():
        return " ".join([first.lower(), *rest])
    words = name.lower().split()
    is_plain = name[1:].islower() and len(words) <= 2 and all(map(str.isalpha, words))
    has_opening = words[0] in f"{_DETERMINERS} {_OTHER_OPENINGS}".split()
    if is_plain and not has_opening and words[-1] in _THINGS.split():
        return f"the {name.lower()}"
    return name


def differences_said(
    differences: Sequence[Difference], labels: Labels, shared_names: set[str]
) -> str:
    """A sentence for each other ending. `shared_names` are on both sides, and casefolded."""

    def called(role: Role) -> str:
        return getattr(labels, role) or f"the {role}"

    def named(changes: list[Difference]) -> list[str]:
        """Where both sides have a name, each side's last force says whose they all are."""
        is_unclear = any(each.force.name.casefold() in shared_names for each in changes)
        names = []
        for role in ROLES:
            own = [in_a_sentence(each.force.name) for each in changes if each.role == role]
            if own and is_unclear:
                own[-1] += f" on {called(role)}'s side"
            names += own
        return names

    sentences = []
    for winner in (*ROLES, None):
        if names := named([each for each in differences if each.winner == winner]):
            ending = f"{called(winner)} would have won" if winner else "it would have been a tie"
            sentences.append(f"Without {_any_of(names)}, {ending}.")
    return " ".join(sentences)


def _any_of(names: list[str]) -> str:
    *others, last = names
    if not others:
        return last
    opening = "either" if len(others) == 1 else "any one of"
    return f"{opening} {', '.join(others)} or {last}"
