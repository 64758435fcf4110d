"""Whose entries are whose: which labels in an outline are names, titles and sections."""

import re
from collections.abc import Mapping

from pyrules.characters.character import ARMOURS, WEAPONS, Team, has_word
from pyrules.characters.notes.counts import has_count, is_plural
from pyrules.characters.notes.doubts import Doubt, fixes_for, left_out, quoted
from pyrules.characters.notes.entries import Entry
from pyrules.characters.notes.markup import is_quoted, unquoted
from pyrules.characters.notes.meanings import LEVEL_LABELS, Meaning, Meanings, label_key
from pyrules.characters.notes.mentions import is_prose
from pyrules.characters.notes.nodes import Node, Owner, Title
from pyrules.characters.notes.titles import ENCOUNTERS, Verdict


class OwnerFinder:
    """Only the whole text tells which titles are encounters, so notes with titles are read twice.

    The second time, `verdicts` says what each title is, by its line.
    """

    def __init__(self, meanings: Meanings, verdicts: Mapping[int, Verdict]) -> None:
        self._meanings, self._verdicts = meanings, verdicts
        self.owners: list[Owner] = []
        self.titles: list[Title] = []
        self.encounters: list[Title] = []
        self.doubts: list[Doubt] = []
        self._team: Team | None = None
        self._team_line = 0
        self._title: Title | None = None
        self._encounter: Title | None = None
        """These two end with their heading, or if that is a plain line, at the next title."""
        self._last: Owner | None = None
        """Loose entries go to this one, until a title or a team comes between."""

    def read(
        self, nodes: list[Node], parent: Title | None = None, under: Team | None = None
    ) -> None:
        """Reads nodes that are no part of a character. They may lie within a title, or a team."""
        headings = (node for node in nodes if node.kind == "heading" and node.has_figures)
        verdicts = {self._holds_several(node) for node in headings} - {None}
        for node in nodes:
            if self._meanings.said_of(node.label) == "out":
                continue
            if team := self._team_of(node):
                self._read_team(node, team, parent)
            elif self._calls_for_foes(node):
                self._read_mentions(node)
            elif self._encounter and self._is_note(node, parent):
                self._encounter.prose.append(node.text)
                self.read(node.children, parent, under)
            elif self._is_loose(node):
                self._read_loose(node, parent)
            elif self._is_title(node, verdicts if node.kind == "heading" else set()):
                self._read_title(Title(node, parent, under))
            else:
                owner = self._new_owner(node)
                self._give(owner, node.entries)
                self._take_in(owner, node.children)

    def _new_owner(self, node: Node) -> Owner:
        self._last = Owner(node, self._team, self._team_line, self._title, self._encounter)
        self.owners.append(self._last)
        if self._title:
            self._title.owners.append(self._last)
        return self._last

    def _read_team(self, node: Node, team: Team, parent: Title | None) -> None:
        if self._title and self._title.owners:
            self._go_back_to(self._title.parent if "bestiary" in node.label.lower() else parent)
        self._team, self._team_line, self._last = team, node.line, None
        self.read(node.children, parent, team)

    def _go_back_to(self, title: Title | None) -> None:
        """Ends whatever was opened within this title."""
        self._title = title
        while title and self._verdicts.get(title.node.line) not in ENCOUNTERS:
            title = title.parent
        self._encounter = title

    def _read_title(self, title: Title) -> None:
        node, verdict = title.node, self._verdicts.get(title.node.line)
        self.titles.append(title)
        if title.parent:
            title.parent.parts.append(title)
        if verdict in ENCOUNTERS:
            self.encounters.append(title)
            if self._team == "party":
                self._team = None
        self._go_back_to(title)
        self._last = None
        if verdict == "prose" and self._encounter:
            self._encounter.prose.append(node.text)
        elif verdict == "likely encounter":
            said = f"{quoted(node.label)} is read as an encounter."
            self._doubt(node, said, "encounter", "party", "title", "character")
        elif verdict == "title" and not self._meanings.said_of(node.label):
            said = f"{quoted(node.label)} is read as a title."
            self._doubt(node, said, "character", "title", "encounter")
        self.read(node.children, title)
        if node.kind == "heading":
            self._go_back_to(title.parent)

    def _calls_for_foes(self, node: Node) -> bool:
        """After a character, "2 daggers" is more likely theirs. With no count, so is a name."""
        if not node.mentions:
            return False
        if self._meanings.said_of(node.text) == "character":
            return True
        if node.is_known:
            return self._is_surely_named(node) or bool(self._title)
        is_sentence = node.text.endswith((".", "!", "?"))
        return not is_sentence and bool(self._encounter or not self._last or self._team == "foes")

    def _read_mentions(self, node: Node) -> None:
        for mention in node.mentions:
            said = self._meanings.said_of(mention)
            if said != "out":
                self._new_owner(Node(node.line, mention, [])).is_mention = said != "character"
        self._last = None
        has_remark = ":" in node.text.rstrip(":") or re.search(r"\(\D+\)", node.text)
        if has_remark and self._encounter:
            self._encounter.prose.append(node.text)
        elif has_remark:
            self.doubts.append(Doubt(node.line, f"Only the foes are read in {quoted(node.text)}."))

    def _is_note(self, node: Node, parent: Title | None) -> bool:
        """Whether it is an encounter's prose. A heading that follows a plain title is not."""
        if self._is_surely_named(node) or self._meanings.of(node.label) == "encounter":
            return False
        if not node.text or (node.kind == "heading" and self._title is not parent):
            return False
        labels = (self._meanings.of(entry.label) for entry in node.entries)
        if self._last and "note" in labels:
            return False
        has_figures = node.has_figures or node.figures_in_label or node.names_foes
        return not has_figures or is_prose(node, self._meanings)

    def _team_of(self, node: Node) -> Team | None:
        return None if node.entries else self._meanings.team(node.label)

    def _is_loose(self, node: Node) -> bool:
        """Whether it is no name or title, and so can only add to the character before it."""
        if self._is_surely_named(node) or self._meanings.said_of(node.label) == "title":
            return False
        if self._meanings.of(node.label) == "encounter":
            return False
        # "Goblin attacks" sounds like a section, but a section has no counted foes in it.
        counted = (child for child in node.children if has_count(child.label))
        if node.kind == "heading" and any(map(self._is_surely_named, counted)):
            return False
        if self._last and self._is_section_of(node, self._last):
            return True
        if not node.has_figures:
            has_foes = any(child.names_foes for child in node.children)
            return not (has_foes or any(map(self._is_surely_named, node.children)))
        return not node.label

    def _is_section_of(self, node: Node, owner: Owner) -> bool:
        """A name may sound like one, as "Master of Combat" does. A second health tells."""
        labels = self._labels_in(node)
        is_another = "health" in labels & owner.labels and len(labels) > 1
        if is_another and self._meanings.said_of(node.label) != "section":
            return False
        return self._meanings.is_section(node.label)

    def _is_surely_named(self, node: Node) -> bool:
        if node.mentions:
            return node.is_known and any(map(has_count, node.mentions))
        if node.kind == "named" and any(
            self._meanings.names_an_encounter(it.label) for it in node.entries
        ):
            return True
        is_said = self._meanings.said_of(node.label) == "character" or is_quoted(node.label)
        return is_said or ((node.kind == "named" or has_count(node.label)) and node.has_figures)

    def _read_loose(self, node: Node, parent: Title | None) -> None:
        has_figures = node.has_figures or node.figures_in_label
        if has_figures and not self._last:
            self._new_owner(Node(node.line, "", [], text=node.text))
        if self._last and (has_figures or node.kind != "heading"):
            # After a character on one line, "Goblin Melee 3" may be the next, less its colon.
            follows_a_line = self._last.node.entries and self._last.node.kind == "line"
            if has_figures and follows_a_line and not self._meanings.is_section(node.label):
                said = f"This has no name and colon, so it is read as {self._last.node.label}'s."
                self.doubts.append(Doubt(node.line, said))
            self._add(self._last, node)
            return
        self._last = None
        if node.kind == "heading":
            self._go_back_to(parent)
        cause = "No skill or health can be read in it."
        if node.label and not self._meanings.said_of(node.label):
            fixes = fixes_for(node.label, ["character", "out"], remembered=False)
            self.doubts.append(left_out(node.line, node.label, cause, *fixes))
        for entry in node.entries:
            if not (self._meanings.said_of(entry.typed) or self._meanings.of(entry.label) == "out"):
                meanings: list[Meaning] = ["name", "out"] if entry.value else ["out"]
                fixes = fixes_for(entry.label, meanings, remembered=bool(entry.value))
                self.doubts.append(left_out(node.line, entry.typed, cause, *fixes))
        self.read(node.children, parent)

    def _is_title(self, node: Node, verdicts: set[bool | None]) -> bool:
        """`verdicts` are those on the headings beside it, which are most likely of one sort."""
        is_title = self._holds_several(node)
        if is_title is None and len(verdicts) == 1:
            is_title = True in verdicts
        elif is_title is None:
            is_title = self._holds_one_whole_character(node)
            if not is_title:
                said = f"{quoted(node.label)} is read as one character, with all that is under it."
                self._doubt(node, said, "title", "character")
        return is_title

    def _holds_one_whole_character(self, node: Node) -> bool:
        """As "Ambush" does above "Ogre: Club 5, hp 15". A label in capitals is a section's."""
        first, *others = self._parts_of(node)
        headings = [child for child in node.children if child.kind == "heading"]
        if others or headings[1:] or first.kind == "alone" or first.label.isupper():
            return False
        # Notes that gave the last character one line are likely to go on that way.
        are_on_lines = any(owner.node.entries for owner in self.owners[-1:]) and first.entries
        return bool(are_on_lines) or "health" in self._labels_in(first)

    def _holds_several(self, node: Node) -> bool | None:
        """Whether characters lie under it, and not its own entries. None if nothing tells."""
        if self._is_called_a_title(node):
            return True
        parts = self._parts_of(node)
        if node.names_foes and not (node.has_figures or node.mentions):
            return True
        if node.entries or self._is_surely_named(node) or not parts:
            return False
        if self._repeats(parts) and all(part.figures_in_label and part.children for part in parts):
            return True
        if self._is_own(parts[0]):
            return False
        if self._repeats(parts) or any(map(self._is_surely_named, parts)):
            return True
        if any(map(self._holds_several, parts)):
            return True
        return False if any(map(self._is_own, parts)) else None

    def _is_called_a_title(self, node: Node) -> bool:
        is_encounter = self._meanings.of(node.label) == "encounter" and not node.entries
        return bool(is_encounter or self._meanings.of(node.label) == "title" or self._team_of(node))

    def _parts_of(self, node: Node) -> list[Node]:
        parts = []
        for child in node.children:
            has_figures = child.has_figures or child.figures_in_label
            has_foes = any(map(self._is_surely_named, child.children)) and child.names_foes
            has_own = has_figures and not (child.is_known or is_prose(child, self._meanings))
            if has_own or has_foes or self._is_surely_named(child):
                parts.append(child)
        return parts

    def _is_own(self, part: Node) -> bool:
        """Whether it can only be a part of a character, or has the shape of a skill."""
        if self._is_surely_named(part):
            return False
        if not part.label or self._meanings.is_section(part.label):
            return True
        return bool(part.figures_in_label) and "health" not in self._labels(part.entries)

    def _labels(self, entries: list[Entry]) -> set[str]:
        figures = (entry.label for entry in entries if entry.is_figure)
        labels = {(self._meanings.of(label), label_key(label)) for label in figures}
        return {"health" if it == "health" else key for it, key in labels if it != "damage"}

    def _labels_in(self, node: Node) -> set[str]:
        return self._labels(list(node.all_entries()) or node.figures_in_label)

    def _repeats(self, parts: list[Node]) -> bool:
        """Nobody has a health or a skill twice, in any language."""
        labels = [label for part in parts for label in self._labels_in(part)]
        return len(labels) > len(set(labels))

    def _take_in(self, owner: Owner, nodes: list[Node]) -> None:
        for at, node in enumerate(nodes):
            if self._stands_apart(node, owner):
                self.read(nodes[at:], owner.title)
                return
            self._add(owner, node)

    def _stands_apart(self, node: Node, owner: Owner) -> bool:
        if self._is_called_a_title(node):
            return True
        if any(child.mentions and self._is_surely_named(child) for child in node.children):
            return not self._meanings.is_section(node.label)
        # A stat block lists its attacks by name too, but sets them in and gives them no health.
        if node.kind == owner.node.kind == "named" and node.margin > owner.node.margin:
            is_said = self._meanings.said_of(node.label) == "character"
            return is_said or "health" in self._labels_in(node)
        if self._is_surely_named(node):
            return label_key(node.label) != label_key(owner.node.label)
        if not (node.label and node.has_figures) or self._is_section_of(node, owner):
            return False
        twice = self._labels_in(node) & owner.labels
        if owner.node.kind in ("heading", "named") and node.kind != "heading":
            return "health" in twice or bool(twice and node.entries[1:])
        is_next_block = node.margin <= owner.node.margin and (
            node.kind == "alone" or bool(node.children and owner.node.figures_in_label)
        )
        return bool(twice) or (is_next_block and bool(owner.labels))

    def _add(self, owner: Owner, node: Node) -> None:
        """Gives the owner all that is in the node. Its label is at most a section's."""
        meaning, own = self._meanings.of(node.label), node.figures_in_label
        if meaning == "out":
            return
        if node.label and not (own or node.has_figures or node.children or meaning == "section"):
            own = [Entry(node.label, "", node.label, node.line)]
        elif node.label and not own and self._may_be_a_name(node, owner):
            said = f"{quoted(node.label)} is read as part of {owner.node.label or 'one character'}."
            self._doubt(node, said, "character", "section")
        start = len(owner.entries)
        self._give(owner, [*own, *node.entries])
        self._take_in(owner, node.children)
        for at, entry in enumerate(owner.entries[start + len(own) :], start + len(own)):
            label = node.label if self._is_level_of(entry, node) else entry.label
            owner.entries[at] = entry._replace(label=label, section=entry.section or node.label)

    def _is_level_of(self, entry: Entry, node: Node) -> bool:
        """As "dice: 4" is under "Axe:". A bare "level" is likelier the character's own."""
        label = label_key(entry.label)
        if not (node.label and entry.is_figure and label in LEVEL_LABELS):
            return False
        if node.kind == "named":
            return True
        return label != "level" and not self._meanings.is_section(node.label)

    def _give(self, owner: Owner, entries: list[Entry]) -> None:
        owner.entries += entries
        owner.labels |= self._labels(entries)

    def _may_be_a_name(self, node: Node, owner: Owner) -> bool:
        """A heading owns what is under it. A bare name owns only what is set in from it."""
        if self._sounds_like_a_person(node, owner):
            return True
        if node.kind == "named" and node.margin > owner.node.margin:
            is_a_skill = self._labels_in(node) <= set(LEVEL_LABELS)
            return not (is_a_skill or self._meanings.is_section(node.label))
        is_set_in = any(child.margin > node.margin for child in node.children)
        if self._meanings.is_section(node.label) or node.margin > owner.node.margin or is_set_in:
            return False
        is_under_a_name = owner.node.kind in ("alone", "line") and bool(owner.entries)
        return is_under_a_name or node.kind == "alone"

    def _sounds_like_a_person(self, node: Node, owner: Owner) -> bool:
        """As "Borin: Axe 3" does, under someone who has skills of their own already."""
        label, labels = node.label, self._labels_in(node)
        if label.isupper() or label[0].islower() or self._meanings.is_section(label):
            return False
        skills = labels - {"health", *ARMOURS, *LEVEL_LABELS}
        if not (skills and owner.labels - {"health"}) or label == unquoted(owner.node.label):
            return False
        if all(has_word(" ".join(each), WEAPONS) for each in (skills, owner.labels)):
            return True
        # A sheet that is written in sections is likely to go on in them.
        earlier = [child for child in owner.node.children if child.line < node.line]
        is_in_sections = earlier and all(it.label and not it.figures_in_label for it in earlier)
        return "health" in labels | owner.labels and not (is_in_sections or is_plural(label))

    def _doubt(self, node: Node, said: str, *meanings: Meaning) -> None:
        fixes = fixes_for(node.label, meanings, remembered=False)
        self.doubts.append(Doubt(node.line, said, fixes))
