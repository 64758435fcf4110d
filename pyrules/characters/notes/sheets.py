"""What an owner's entries mean: their skills, health, armour, damage and note."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pyrules.characters.character import DEFENSES, Character, Skill, Team, has_word, is_defense
from pyrules.characters.notes.counts import (
    count_in,
    has_count,
    is_singular_in_doubt,
    may_be_counted,
    name_and_count,
)
from pyrules.characters.notes.doubts import Doubt, Fix, fixes_for, left_out, quoted
from pyrules.characters.notes.entries import Entry, EntryFinder, parts_of
from pyrules.characters.notes.markup import is_quoted, unquoted
from pyrules.characters.notes.meanings import Meaning, Meanings, label_key
from pyrules.characters.notes.nodes import Owner
from pyrules.characters.stances import best_of, likeliest_attacks
from pyrules.combat.damage import typed_damage
from pyrules.combat.fighter import MOST_ARMOUR, MOST_HEALTH
from pyrules.core.checks import refusal
from pyrules.core.side import Side
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.text.notation import in_ranks
from pyrules.text.parsing import parse_whole

UNNAMED = "Unnamed"
_MOST_ENTRIES = 500
_NEED_A_VALUE = ("attack", "defense", "skill", "health", "armour", "count")
_SELDOM_SKILLS = re.compile(
    r"age|gold|gp|silver|coins?|money|cash|xp|exp|experience|level|lvl|move|scale|total|cost|ac"
    r"|stress|refresh|consequences|.* (?:points|hp|health|armou?r)|armou?r .*|(?:\S+ ){4}.*"
)


class Row(NamedTuple):
    """One kind of character, whose copies are not yet numbered. `encounter` is one's name."""

    character: Character
    count: int  # type: ignore[assignment]
    team: Team | None
    line: int
    encounter: str = ""
    is_counted: bool = False
    is_mention: bool = False
    """Whether its figures are written elsewhere: in the row whose place is `source`, if in any."""
    source: int | None = None
    team_assumed: str = ""
    """Why they are on their team, if nobody wrote it."""
    could_attack: tuple[str, ...] = ()
    """The skills among which the attack was picked by its place, if it was."""
    is_unhurt: bool = False
    """Whether they are said to have all their health, as by "12/12" and not by "12"."""


class Sheet:
    """Reads one owner. An entry that would spoil the character is left out, with its cause."""

    def __init__(
        self, game: Mechanic, meanings: Meanings, doubts: list[Doubt], labels: dict[str, Meaning]
    ) -> None:
        self._game, self._meanings, self._doubts, self._labels = game, meanings, doubts, labels
        self._finder = EntryFinder(game, meanings)
        self._character, self._count = Character(UNNAMED), 1
        self._team: Team | None = None
        self._encounter = ""
        self._is_unhurt = False
        self._stances: set[tuple[str, str]] = set()
        """Each has "attack" or "defense", and the name of a skill that was said to be one."""
        self._damages: list[tuple[Entry, int]] = []
        """Those written apart from a skill, each with the number of skills before it."""

    def read(self, owner: Owner) -> Row:
        line = owner.node.line
        for entry in [*self._name(owner.node.label, line), *owner.entries[:_MOST_ENTRIES]]:
            try:
                self._add(entry)
            except RulesError as error:
                self._leave_out(entry, error.sentence)
        label = owner.node.label
        if not (owner.is_mention or is_quoted(label) or self._meanings.said_of(label)):
            self._doubt_name(label, line)
        if rest := owner.entries[_MOST_ENTRIES:]:
            cause = f"So are the entries after it: a character has up to {_MOST_ENTRIES}."
            self._doubts.append(left_out(rest[0].line, rest[0].typed, cause))
        if not label:
            said = "These figures have no name before them."
            if not owner.node.text:
                said = "No column has names. Add one, headed Name."
            self._doubts.append(Doubt(line, said))
        self._choose_stances()
        candidates = likeliest_attacks(self._character, self._game)
        is_by_place = candidates[1:] and not candidates[0].damage
        for entry, written in self._damages:
            try:
                self._give_damage(entry, written)
            except RulesError as error:
                self._leave_out(entry, error.sentence)
        could_attack = tuple(skill.name for skill in candidates) if is_by_place else ()
        return Row(
            self._character,
            self._count,
            self._team or ("foes" if self._encounter else owner.team),
            line,
            encounter=self._encounter,
            is_counted=self._count > 1 or has_count(label),
            is_mention=owner.is_mention,
            could_attack=could_attack,
            is_unhurt=self._is_unhurt,
        )

    def _change(self, **changes: Any) -> None:
        self._character = replace(self._character, **changes)

    def _name(self, label: str, line: int) -> list[Entry]:
        """Takes the name and count. Gives any figures that share their brackets: "Mira (HP 9)"."""
        figures: list[Entry] = []
        if bracketed := re.fullmatch(r"([^\"]+?) ?\(([^()]+)\)", label):
            entries = [self._finder.entries(part, line)[0] for part in parts_of(bracketed[2])]
            known = (entry for entry in entries if self._meanings.is_for_a_figure(entry.label))
            if figures := [entry for entry in known if entry.is_figure]:
                others = ", ".join(entry.typed for entry in entries if entry not in figures)
                label = f"{bracketed[1]} ({others})" if others else bracketed[1]
        name, count = name_and_count(label)
        try:
            self._change(name=name or UNNAMED)
            self._count = count_in(count)
        except RulesError as error:
            said = f"{quoted(label)} is read as one {self._character.name}. {error.sentence}"
            self._doubts.append(Doubt(line, said))
        return figures

    def _doubt_name(self, label: str, line: int) -> None:
        name = self._character.name
        if may_be_counted(name):
            said = f"{quoted(name)} is read as one character. Write several like “Wolf x3”."
        elif is_singular_in_doubt(label):
            said = f"Each of {quoted(label)} is named {name}. To keep a name, write “Name x2”."
        else:
            return
        self._doubts.append(Doubt(line, said, fixes_for(label, ["character"], remembered=False)))

    def _meaning_of(self, entry: Entry) -> Meaning | None:
        """A label in quotes is a skill's. One with no meaning takes that of its section."""
        if (said := self._meanings.said_of(entry.typed)) in ("note", "out"):
            return said
        if is_quoted(entry.label):
            return "skill"
        *skill, last_word = entry.label.split() or [""]
        if skill and self._meanings.of(last_word.strip("()")) == "damage":
            return "damage"
        return self._meanings.of(entry.label) or self._meanings.lent_by(entry.section)

    def _add(self, entry: Entry) -> None:
        meaning = self._meaning_of(entry)
        if entry.value and entry.label:
            name = unquoted(entry.label)
            unsaid: Meaning = "defense" if has_word(name, DEFENSES) else "skill"
            self._labels.setdefault(name, meaning or unsaid)
        if meaning == "note":
            is_bare = label_key(entry.label) in ("note", "notes") and entry.value
            self._add_note(unquoted(entry.value) if is_bare else entry.typed)
        elif meaning == "side":
            if not (team := self._meanings.team(entry.value)):
                fixes = fixes_for(entry.value, ["party", "foes"], remembered=True)
                self._leave_out(entry, "A team is Party or Foes.", *fixes)
            self._team = team
        elif meaning == "out":
            return
        elif self._meanings.names_an_encounter(entry.label) and entry.value:
            self._add_encounter(entry.value)
        elif not entry.is_figure and not (meaning == "damage" and entry.value):
            self._leave_out_words(entry)
        else:
            self._add_figure(entry, meaning)

    def _add_encounter(self, name: str) -> None:
        if team := self._meanings.team(name):
            self._team = team
        else:
            self._encounter = f"Encounter {name}" if name.isdecimal() else name

    def _add_figure(self, entry: Entry, meaning: Meaning | None) -> None:
        value = entry.value.strip("()[]{} ")
        if meaning == "health":
            entry = self._add_health(value, entry)
        elif meaning == "armour":
            if self._character.armour:
                raise RulesError("Armour is there twice.")
            allowed = f"armour from 0 to {MOST_ARMOUR}, to take off each hit"
            self._change(armour=parse_whole(value, "armour", 0, MOST_ARMOUR, allowed))
        elif meaning == "count":
            self._count = count_in(str(self._count * count_in(value)))
        elif meaning == "damage":
            self._damages.append((entry, len(self._character.skills)))
        else:
            entry = self._add_skill(entry, meaning)
        if entry.remark:
            self._add_remark(entry._replace(typed=f"{entry.label} ({entry.remark})"))

    def _add_remark(self, entry: Entry) -> None:
        if (said := self._meanings.said_of(entry.typed)) == "note":
            self._add_note(entry.typed)
        elif not said:
            cause = f"It is a remark on {unquoted(entry.label)}."
            self._doubts.append(left_out(entry.line, entry.remark, cause, _keep(entry)))

    def _add_note(self, text: str) -> None:
        self._change(note=f"{self._character.note}\n{text}" if self._character.note else text)

    def _add_health(self, value: str, entry: Entry) -> Entry:
        """Gives the entry back, without a remark that only says that they are down."""
        if self._character.health:
            raise RulesError("Health is there twice.")
        now, *full = re.split(r" ?/ ?| (?:out )?of ", value, maxsplit=1)
        typed, allowed = full[0] if full else now, f"health from 1 to {MOST_HEALTH}"
        if re.search(r"[.,]\d{3}\b", typed):  # "1.000" is a thousand, and not 1.
            raise refusal("health", typed, "is out of range", allowed)
        health = parse_whole(typed, "health", 1, MOST_HEALTH, allowed)
        self._change(health=health)
        if not full:
            return entry
        if now == "0" and entry.remark.casefold() == "down":
            self._change(wounds=health)
            return entry._replace(remark="")
        if re.fullmatch(r"\d{1,3}", now) and 0 < int(now) <= health:
            self._change(wounds=health - int(now))
            self._is_unhurt = int(now) == health
        elif now != typed:
            said = f"{quoted(entry.typed)} is read as a full health of {typed}, with no wounds."
            # Many sheets count the wounds before the stroke, and so start at 0.
            if now == "0":
                said += f" For someone who is down, write “0/{typed} (down)”."
            self._doubts.append(Doubt(entry.line, said))
        return entry

    def _add_skill(self, entry: Entry, meaning: Meaning | None) -> Entry:
        """Gives the entry back, with only as much of its remark as could not be used."""
        name, game, side = unquoted(entry.label), self._game, self._game.side(entry.value)
        value = in_ranks(entry.value.strip("()"), dict(game.scale.ranks)) or side.text
        damage, unused = "", []
        for part in parts_of(entry.remark):
            (within, *_) = self._finder.entries(part, entry.line)
            if within.is_figure and self._meanings.of(within.label) == "damage":
                damage = typed_damage(within.value)
            elif part in ("attack", "defense"):
                self._stances.add((part, name))
            elif not self._is_side(part, side):
                unused.append(part)
        self._change(skills=(*self._character.skills, Skill(name, game.key, value, damage)))
        if meaning in ("attack", "defense"):
            self._stances.add((meaning, name))
        if not meaning:
            self._doubt_skill(entry, side.level)
        return entry._replace(remark=", ".join(unused))

    def _is_side(self, typed: str, side: Side) -> bool:
        with suppress(RulesError):
            return self._game.side(typed) == side
        return False

    def _doubt_skill(self, entry: Entry, level: int) -> None:
        label, highest = entry.label, self._game.scale.everyday_high
        number = re.search(r" [+(]?(\d+)(?:d\d*)?\)?$", label)
        has_two_levels = number and int(number[1][:4]) <= highest and ":" not in entry.typed
        runs_on = entry.joint == "" and ":" not in entry.typed and entry.value.isalnum()
        if runs_on and not re.fullmatch(r"\d+[dD]\d*", entry.value):
            said = f"{quoted(entry.typed)} has no comma before it, and is read as a skill."
        elif re.fullmatch(r"\d+ ?[-–] ?\d+", entry.value):
            said = f"{quoted(entry.typed)} is read as a level less a modifier, and not as a range."
        elif has_two_levels or level > highest or _SELDOM_SKILLS.fullmatch(label_key(label)):
            said = f"Is {label} a skill? It is read as one."
        else:
            return
        meanings: list[Meaning] = ["skill", "note", "out"]
        is_too_high = level > highest and not _SELDOM_SKILLS.fullmatch(label_key(label))
        if is_too_high or label_key(label).endswith((" points", " hp", " health", "stress")):
            meanings.insert(1, "health")
        self._doubts.append(Doubt(entry.line, said, fixes_for(label, meanings, remembered=True)))

    def _choose_stances(self) -> None:
        """Only what was said is stored. Otherwise the names of the skills go on deciding."""
        skills = self._character.skills
        attacks = [skill for skill in skills if ("attack", skill.name) in self._stances]
        defenses = [skill for skill in skills if ("defense", skill.name) in self._stances]
        if attacks:
            self._change(attack=max(attacks, key=lambda skill: bool(skill.damage)).name)
        if any(self._meanings.said_of(skill.name) for skill in defenses):
            defenses += filter(is_defense, skills)
        if best := best_of(defenses, self._game):
            self._change(defense=best.name)

    def _give_damage(self, entry: Entry, written: int) -> None:
        """It goes to the skill that it names or is joined to, or else to the likeliest attack."""
        damage, skills = typed_damage(entry.value), self._character.skills
        whose = entry.label.rpartition(" ")[0]
        free = [skill for skill in skills if not skill.damage]
        if whose:
            free = [skill for skill in free if label_key(skill.name) == label_key(whose)]
        elif entry.joint is not None or self._damages[1:]:
            before = (skill for skill in reversed(skills[:written]) if not is_defense(skill))
            free = [skill for skill in before if skill in free][:1] or free
        takers = likeliest_attacks(replace(self._character, skills=tuple(free)), self._game) or free
        if not takers or (is_defense(takers[0]) and not whose):
            raise RulesError("It has no attack to go with.")
        armed = takers[0]._replace(damage=damage)
        self._change(skills=tuple(armed if skill is takers[0] else skill for skill in skills))

    def _leave_out_words(self, entry: Entry) -> None:
        label = entry.label
        if label and entry.value and self._meanings.of(label) not in _NEED_A_VALUE:
            if self._labels.get(label) == "out":
                return  # One doubt serves for the whole column.
            self._labels[label] = "out"
            said = f"{quoted(label)} is left out where it has words and no level."
            fixes = fixes_for(label, ["note", "out"], remembered=True)
            example = f" One is {quoted(entry.value)}."
            self._doubts.append(Doubt(entry.line, said + example, fixes, is_left_out=True))
        elif label != entry.typed and not entry.value:
            fixes = fixes_for(label, ["health", "skill"], remembered=True)
            self._leave_out(entry, "Its number comes before its label.", *fixes)
        elif self._meanings.of(label.rpartition(" ")[0] or label) == "health":
            self._leave_out(entry, f"Use health from 1 to {MOST_HEALTH}.")
        elif entry.value and label:
            self._leave_out(entry, f"{quoted(entry.value)} is not a number or a level.")
        else:
            self._leave_out(entry, "It is not a name and then a level, like “Melee 3”.")

    def _leave_out(self, entry: Entry, cause: str, *fixes: Fix) -> None:
        self._doubts.append(left_out(entry.line, entry.typed, cause, _keep(entry), *fixes))


def _keep(entry: Entry) -> Fix:
    return Fix("Keep it as a note", entry.typed, "note", is_remembered=False)
