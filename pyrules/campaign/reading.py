"""A GM's notes as a campaign: who is in the party, each kind of foe once, and the encounters."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.campaign.names import free_kind_name, free_title, is_variant
from pyrules.characters.character import Character, Team, free_name, numbered, stem_of
from pyrules.characters.notes.counts import MOST_OF_A_KIND, kind_key
from pyrules.characters.notes.doubts import Doubt
from pyrules.characters.notes.reading import (
    Reading,
    assumptions,
    check_somebody,
    namesakes,
    read_notes,
    refuse_if_all_lost,
)
from pyrules.characters.notes.sheets import Row
from pyrules.errors import RulesError
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic

MOST_KINDS = 500
UNTITLED = "The fight"
_A_SCENES_WORTH = 40
_DEFAULT = HighRoll()


def read_campaign(
    text: str, game: Mechanic = _DEFAULT, meanings: Mapping[str, str] | None = None
) -> Campaign:
    """Read a `Campaign` from notes with a heading for each encounter, and levels in this game.

    Each thing's id is its name, unless that is taken. `meanings` and the campaign's `doubts` are as
    for `read_cast`. Raises RulesError if the text holds nobody, or more than 500 kinds.

    >>> campaign = read_campaign("## Road\\nRat x4: Bite 1, HP 2\\n## Cellar\\n2 rats")
    >>> [(each.name, each.foes) for each in campaign.encounters.values()]
    [('Road', {'Rat': 4}), ('Cellar', {'Rat': 2})]
    """
    return campaign_in(read_notes(text, game, {} if meanings is None else meanings), game)


def campaign_in(reading: Reading, game: Mechanic) -> Campaign:
    refuse_if_all_lost(reading)
    nothing_saved = Campaign(game)
    rows = placed(reading.rows, bool(reading.encounters), nothing_saved)
    campaign, _, doubts = gathered(rows, reading.encounters, game)
    doubts = [*reading.doubts, *assumptions(rows, game), *doubts]
    return replace(campaign, doubts=tuple(map(str, doubts)))


def placed(rows: Sequence[Row], has_encounters: bool, saved: Campaign) -> list[Row]:
    """Put each row on a team, and foes who are in no encounter but should be into one."""
    copies = _copies_among(rows)
    guessed = _with_teams(rows, copies, saved)
    loose = [at for at, row in enumerate(guessed) if row.team == "foes" and not row.encounter]
    loose = [at for at in loose if guessed[at].count]
    fighting = [at for at in loose if guessed[at].is_counted or at in copies]
    party_size = sum(row.count for row in guessed if row.team == "party")
    is_one_scene = party_size + len(loose) <= _A_SCENES_WORTH
    if (fighting or party_size) and is_one_scene and not has_encounters:
        fighting = loose
    name = _name_for_fight([guessed[at] for at in fighting], rows, saved)
    for at in fighting:
        guessed[at] = guessed[at]._replace(encounter=name)
    return guessed


def _figures_of(character: Character) -> object:
    """This is the same for two who would be played alike."""
    return replace(character, name="Anyone", skills=(), note="", wounds=0), frozenset(
        character.skills
    )


def _copies_among(rows: Sequence[Row]) -> set[int]:
    """The places of those who are alike but for their numbers, as Goblin 1 and Goblin 2 are."""
    stems = Counter(stem_of(row.character.name) for row in rows)
    alike: dict[object, list[int]] = {}
    for at, row in enumerate(rows):
        if stems[stem := stem_of(row.character.name)] > 1:
            alike.setdefault((stem, _figures_of(row.character)), []).append(at)
    copies: set[int] = set()
    for places in alike.values():
        if len({rows[at].character.name for at in places}) > 1:
            copies.update(places)
    return copies


def _with_teams(rows: Sequence[Row], copies: set[int], saved: Campaign) -> list[Row]:
    headed = {row.team for row in rows}
    first_encounter = min((row.line for row in rows if row.encounter), default=0)
    mentioned = {row.source for row in rows}
    party, bestiary = _names_of(saved.party.values()), _names_of(saved.bestiary.values())

    def guess(at: int, row: Row) -> tuple[Team, str]:
        name = row.character.name.casefold()
        if at in mentioned or row.is_mention:
            return "foes", "they are called for by name"
        if (name in party) != (name in bestiary):
            return ("party" if name in party else "foes"), "that is where yours is"
        if row.line < first_encounter:
            return "party", "they come before the encounters"
        if "foes" in headed and not first_encounter:
            return "party", "the foes have a heading of their own"
        if "party" in headed and not first_encounter:
            return "foes", "the party has a heading of its own"
        if row.count > 1 or at in copies:
            return "foes", "there are several of them"
        return "party", "there is only one of them"

    guessed = list(rows)
    for at, row in enumerate(rows):
        if not row.team:
            team, why = guess(at, row)
            said = f"No heading gives a team. They are put with the {team}, since {why}."
            guessed[at] = row._replace(team=team, team_assumed=said)
        if guessed[at].team == "party":
            guessed[at] = guessed[at]._replace(encounter="")
    return guessed


def _names_of(characters: Iterable[Character]) -> set[str]:
    return {character.name.casefold() for character in characters}


def _name_for_fight(foes: Sequence[Row], rows: Sequence[Row], saved: Campaign) -> str:
    """It takes the name of an earlier untitled fight only if they have a kind in common."""
    names = _names_of(row.character for row in foes)
    names |= set(map(stem_of, names))
    titled = [row.encounter for row in rows]
    for encounter in saved.encounters.values():
        is_untitled = encounter.name == UNTITLED or is_variant(encounter.name, UNTITLED)
        kinds = (saved.bestiary[kind] for kind in encounter.foes if kind in saved.bestiary)
        if is_untitled and encounter.name not in titled and names & _names_of(kinds):
            return encounter.name
    return free_title(UNTITLED, [*titled, *(each.name for each in saved.encounters.values())])


class Gathered(NamedTuple):
    """`ids` has those of the characters that each row became. `doubts` are about their names."""

    campaign: Campaign
    ids: list[list[str]]
    doubts: list[Doubt]


def gathered(rows: Sequence[Row], notes: Mapping[str, str], game: Mechanic) -> Gathered:
    """Make a campaign of rows that are `placed`. `notes` has each encounter's note, by its name."""
    playing = [row for row in rows if row.count]
    if not notes:
        check_somebody(playing)
    roster, copies = _Roster(rows), _copies_among(rows)
    foes: dict[str, Counter[str]] = {name: Counter() for name in notes}
    ids: list[list[str]] = []
    for at, row in enumerate(rows):
        if not row.count:
            ids.append([])
        elif row.team == "party":
            ids.append(roster.add_to_party(row))
        else:
            ids.append([roster.add_kind(row, is_copy=at in copies)])
            if row.encounter:
                counts = foes.setdefault(row.encounter, Counter())
                counts[ids[-1][0]] += row.count
                if counts[ids[-1][0]] > MOST_OF_A_KIND:
                    said = f"An encounter holds up to {MOST_OF_A_KIND} of a kind."
                    raise RulesError(f"Line {row.line}: {said}", "text")
    encounters = {
        name: Encounter(name, counts, notes.get(name, ""), place=place)
        for place, (name, counts) in enumerate(foes.items())
    }
    party = [row for row in playing if row.team == "party"]
    doubts = [*namesakes(party), *roster.doubts]
    return Gathered(Campaign(game, roster.party, roster.bestiary, encounters), ids, doubts)


class _Roster:
    """Gives everyone a name of their own within their team, and an id of their own."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.party: dict[str, Character] = {}
        self.bestiary: dict[str, Character] = {}
        self.doubts: list[Doubt] = []
        self._written = _names_of(row.character for row in rows if row.team == "foes")
        self._kinds: dict[object, str] = {}
        self._size = 0

    def add_to_party(self, row: Row) -> list[str]:
        ids = []
        for wanted in numbered(row.character.name, row.count):
            self._count_one_more(row)
            name = free_name(wanted, (each.name for each in self.party.values()))
            ids.append(self._free_id(name))
            self.party[ids[-1]] = replace(row.character, name=name)
        return ids

    def add_kind(self, row: Row, is_copy: bool) -> str:
        """Gives the id of the row's kind, which an earlier row may have brought."""
        name = stem_of(row.character.name) if is_copy else row.character.name
        likeness = kind_key(name), _figures_of(row.character)
        if key := self._kinds.get(likeness):
            kind = self.bestiary[key]
            if row.character.note not in kind.note:
                note = f"{kind.note}\n{row.character.note}".strip()
                self.bestiary[key] = replace(kind, note=note)
            return key
        self._count_one_more(row)
        taken = _names_of(self.bestiary.values())
        if name.casefold() in taken:
            other, name = name, free_kind_name(name, taken | self._written)
            said = f"{other} has other figures here, so this is a second kind: {name}."
            self.doubts.append(Doubt(row.line, said))
        if row.character.wounds:
            said = f"{name} is saved with full health, since the bestiary keeps no wounds."
            self.doubts.append(Doubt(row.line, said))
        key = self._kinds[likeness] = self._free_id(name)
        self.bestiary[key] = replace(row.character, name=name, wounds=0)
        return key

    def _count_one_more(self, row: Row) -> None:
        self._size += 1
        if self._size > MOST_KINDS:
            said = f"That makes more than {MOST_KINDS} kinds. Paste the rest afterwards."
            raise RulesError(f"Line {row.line}: {said}", "text")

    def _free_id(self, name: str) -> str:
        is_taken = name in self.party or name in self.bestiary
        return free_title(name, [*self.party, *self.bestiary]) if is_taken else name
