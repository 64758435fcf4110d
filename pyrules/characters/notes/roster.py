"""The characters that have been read so far, whichever layout they came in."""

from collections.abc import Mapping

from pyrules.characters.character import MOST_CHARACTERS, Character, Team, free_name
from pyrules.characters.notes.doubts import Doubts
from pyrules.characters.notes.sheets import Sheet
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic


class Roster:
    """`team` is that of the last heading, and goes to whoever is enrolled next."""

    def __init__(self, game: Mechanic, answers: Mapping[str, str]) -> None:
        self.game, self.doubts = game, Doubts(answers)
        self.characters: list[Character] = []
        self.teams: list[Team | None] = []
        self.team: Team | None = None

    def sheet_for(self, name: str) -> Sheet:
        return Sheet(name, self.game, self.doubts)

    def enrol(self, name: str, count: int, sheet: Sheet, team: Team | None = None) -> None:
        said = f"“{name}” is read as a character, with no skills."
        if sheet.is_empty and self.doubts.ask(f"title {name}", said, "It is a title"):
            return
        sheet.give_out_damage()
        if len(self.characters) + count > MOST_CHARACTERS:
            raise RulesError(
                f"That makes more than {MOST_CHARACTERS} characters. Paste the rest afterwards."
            )
        for number in range(1, count + 1):
            wanted = f"{name} {number}" if count > 1 and name else name
            given = free_name(wanted, (known.name for known in self.characters))
            if given != wanted and count == 1:
                self.doubts.ask(f"twice {given}", f"{wanted} is there twice, so this is {given}.")
            self.characters.append(Character(given, tuple(sheet.skills), sheet.health))
            self.teams.append(team or self.team)
