"""Merging a campaign or a cast that came by link or file into a campaign that is here.

Things are matched by their travelling keys, and failing that by name. Of two values for one field,
the later wins. Nothing is ever deleted.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.campaign.changes import character_changes, encounter_changes, lines_for
from pyrules.campaign.edits import Edits, Saved, edited, saved_in
from pyrules.campaign.travel import DELETED, ITSELF, WHOLE, field_dates, fields_of, travelling_key
from pyrules.characters.character import DETAILS, Character, stored_skill, updated
from pyrules.games.mechanic import Mechanic
from pyrules.games.naming import describe


class Arrival:
    """What `theirs` would change in `ours`. Raises RulesError if there is no room for it.

    `older` has a line for each change that would undo a later one here. Those are made only with
    `takes_older`. `heirs` has the id that was kept for each character who was merged into another.
    """

    def __init__(
        self,
        ours: Campaign,
        theirs: Campaign,
        takes_older: bool = False,
        heirs: Mapping[str, str] | None = None,
    ) -> None:
        self._ours, self._theirs, self._takes_older = ours, theirs, takes_older
        self.edits = Edits()
        self.older: list[str] = []
        self.name: str | None = None
        self.game: Mechanic | None = None
        # What is taken keeps the date that it came with, so that opening a link is no edit.
        self.dates: dict[str, dict[str, int]] = {}
        self._here = saved_in(ours)
        self._known = {travelling_key(key): key for key in [*ours.dates, *self._here] if key}
        self._known |= {travelling_key(key): key for key in ours.encounters}
        self._known |= {travelling_key(gone): kept for gone, kept in (heirs or {}).items()}
        arriving = saved_in(theirs)
        self.ids = self._matched(_team_names(arriving), _team_names(self._here))
        for key, our_id in self.ids.items():
            # One who was matched by name must still be known once either side renames them.
            if theirs.id and our_id in self._here and travelling_key(key) not in self._known:
                self.edits.aliases[key] = our_id
        self.ids |= self._matched(_names(theirs.encounters), _names(ours.encounters))

        self._merge_name_and_game()
        for key, saved in arriving.items():
            self._merge_character(key, saved)
        for key, encounter in theirs.encounters.items():
            self._merge_encounter(key, encounter)
        self.edits.lines[:0] = lines_for(ours, edited(ours, self.edits), self.edits)

    def _matched(self, arriving: dict[str, str], here: dict[str, str]) -> dict[str, str]:
        """The id here of each thing that arrives. Both arguments have names by id."""
        ids = {key: self._known.get(travelling_key(key), key) for key in arriving}
        claimed = set(ids.values())
        unclaimed: dict[str, list[str]] = {}
        for key, name in here.items():
            if key not in claimed:
                unclaimed.setdefault(name, []).append(key)
        for key, name in arriving.items():
            if ids[key] not in here and unclaimed.get(name):
                ids[key] = unclaimed[name].pop(0)
        return ids

    def _takes(self, our_date: int, their_date: int | None, line: str) -> bool:
        """Whether to make a change. One that is older than what is here is noted in `older`."""
        if their_date is None or their_date > our_date or not our_date:
            return True
        # With equal dates it has been here before, and was altered only to fit in.
        if their_date == our_date:
            return False
        self.older.append(line)
        return self._takes_older

    def _merge_name_and_game(self) -> None:
        ours, theirs = self._ours, self._theirs
        our_dates, their_dates = ours.dates.get(ITSELF, {}), theirs.dates.get(ITSELF, {})
        self.dates[ITSELF] = their_dates
        line = f"Name: {ours.name or 'none'} → {theirs.name}"
        is_renamed = ours.id == theirs.id and theirs.name not in ("", ours.name)
        if is_renamed and self._takes(our_dates.get("name", 0), their_dates.get("name"), line):
            self.name = theirs.name
            # The preview's heading already tells an empty campaign what it will be called.
            if ours.name or self._here:
                self.edits.lines.append(line)
        before = f"{describe(ours.game)} → " if self._here else ""
        line = f"Rules: {before}{describe(theirs.game)}"
        is_changed = theirs.game != ours.game
        if is_changed and self._takes(our_dates.get("game", 0), their_dates.get("game"), line):
            self.game = theirs.game
            self.edits.lines.append(line)

    def _is_wanted(self, key: str, name: str) -> bool:
        """Whether to add something that is not here. It may have been deleted since it was sent."""
        deleted = self._ours.dates.get(self.ids[key], {}).get(DELETED, 0)
        sent = max(self._theirs.dates.get(key, {}).values(), default=None)
        return self._takes(deleted, sent, f"{name}: deleted → brought back")

    def _merge_character(self, key: str, new: Saved) -> None:
        our_id, sent = self.ids[key], self._theirs.dates.get(key)
        old = self._here.get(our_id)
        if old is None:
            if self._is_wanted(key, new.character.name):
                self.edits.characters[our_id] = new
                self.dates[our_id] = field_dates(new, sent) if sent else {}
            return
        if sent is None:
            # An undated link may simply not hold what it lacks, so that stays as it is.
            character = updated(old.character, new.character, False)[0]
            if character.name.casefold() != new.character.name.casefold():
                character = replace(character, name=new.character.name)
            new = old._replace(character=character)
        fields, brought = fields_of(old), fields_of(new)
        our_dates = field_dates(old, self._ours.dates.get(our_id, {}))
        their_dates = field_dates(new, sent or {})
        merged, taken = old, {}
        for field in fields | brought:
            was, now = fields.get(field), brought.get(field)
            if was == now or (field == "note" and self._theirs.is_for_players):
                continue
            date = their_dates.get(field, 0) if sent else None
            changed = _saved_from({**fields, field: now})
            line = f"{old.character.name}: {', '.join(character_changes(merged, changed))}"
            if changed != merged and self._takes(our_dates.get(field, 0), date, line):
                fields[field], merged = now, changed
                # To go back to an older value is an edit of one's own, and is dated now.
                if date and date > our_dates.get(field, 0):
                    taken[field] = date
        if merged != old:
            self.edits.characters[our_id], self.dates[our_id] = merged, taken

    def _merge_encounter(self, key: str, sent: Encounter) -> None:
        our_id, date = self.ids[key], self._theirs.dates.get(key, {}).get(WHOLE)
        foes = {self.ids[kind]: count for kind, count in sent.foes.items() if kind in self.ids}
        new, old = replace(sent, foes=foes), self._ours.encounters.get(our_id)
        our_date = self._ours.dates.get(our_id, {}).get(WHOLE, 0)
        is_same_campaign = self._ours.id == self._theirs.id
        if old is None:
            if not self._is_wanted(key, new.name):
                return
            if not is_same_campaign:
                others = self._ours.encounters | self.edits.encounters
                last = max((other.place for other in others.values()), default=-1)
                new = replace(new, place=last + 1)
        else:
            new = replace(new, scene=old.scene, place=new.place if is_same_campaign else old.place)
            changes = self._encounter_changes(old, new)
            line = f"{old.name}: {', '.join(changes)}"
            if not (changes and self._takes(our_date, date, line)):
                return
        self.edits.encounters[our_id] = new
        if date and date > our_date:
            self.dates[our_id] = {WHOLE: date}

    def _encounter_changes(self, old: Encounter, new: Encounter) -> list[str]:
        """A kind of foe that has been deleted here counts in neither."""
        everyone = self._here | self.edits.characters
        names = {key: each.character.name for key, each in everyone.items()}
        before, after = (
            replace(each, foes={kind: each.foes[kind] for kind in each.foes if kind in names})
            for each in (old, new)
        )
        changes = encounter_changes(before, after, names)
        return changes if old.place == new.place else [*changes, "moved in the order"]


def _team_names(everyone: dict[str, Saved]) -> dict[str, str]:
    return {key: f"{each.team} {each.character.name.casefold()}" for key, each in everyone.items()}


def _names(encounters: dict[str, Encounter]) -> dict[str, str]:
    return {key: each.name.casefold() for key, each in encounters.items()}


def _saved_from(fields: Mapping[str, Any]) -> Saved:
    """The character whom `fields_of` took apart. A field of None has been taken away."""
    held = {field: value for field, value in fields.items() if value is not None}
    skills = []
    for field, value in held.items():
        game, _, name = field.partition(" ")
        if name and game != "damage":
            skills.append(stored_skill(name, game, value, held.get(f"damage {field}", "")))
    details = {field: held[field] for field in DETAILS if field in held}
    is_away = held["team"] == "party" and "isAway" in held
    return Saved(Character(held["name"], tuple(skills), **details), held["team"], is_away)
