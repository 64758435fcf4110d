"""`w`: a campaign, less its History and scenes.

Builds of zlib may deflate the same rows differently, so one campaign can have several spellings.
"""

import re
import zlib
from binascii import Error as BinasciiError
from collections.abc import Iterable, Iterator
from math import isfinite
from typing import Literal, TypedDict

from pyrules.campaign.campaign import MOST_ENCOUNTERS, MOST_KEPT, Campaign, Encounter
from pyrules.campaign.changes import some_of
from pyrules.campaign.edits import Edits, Saved, edited, saved_in
from pyrules.characters.character import Character, Team, stored_skill
from pyrules.errors import LinkError
from pyrules.games.naming import describe
from pyrules.records.cli_reports import Report, game_data
from pyrules.records.kinds.campaign_json import campaign_json
from pyrules.records.kinds.cast import GAMES, characters_report
from pyrules.records.link_spelling import envelope
from pyrules.records.link_spelling.envelope import damaged, exactly, take
from pyrules.records.link_spelling.games import read_game, write_game
from pyrules.records.link_spelling.values import read_code, write_code
from pyrules.records.page_json.contests import GameJson, game_json
from pyrules.records.record_kind import RecordKind
from pyrules.text.terminal import Terminal

_FOR_PLAYERS = {"p": True, "g": False}
_PLACES: dict[str, tuple[Team, bool]] = {
    "p": ("party", False),
    "a": ("party", True),
    "f": ("foes", False),
}
_ENCOUNTER, _DATES = "e", "d"
_MOST_ROWS, _MOST_CELLS = 2 * (MOST_KEPT + MOST_ENCOUNTERS + 1), 2 * MOST_KEPT + 10
_BARE_DEFLATE = -15
"""The link has its own check, so zlib's header and checksum are left out."""


class SharedCampaignJson(TypedDict):
    """Enough to choose where it goes. The cover looks for its secrets among the `names`."""

    kind: Literal["campaign"]
    id: str
    title: str
    game: GameJson
    isForPlayers: bool
    names: list[str]


def _write_link(campaign: Campaign) -> list[str]:
    text = "\n".join("\t".join(map(_escaped, row)) for row in _rows_of(campaign))
    packed = envelope.pack(zlib.compress(text.encode(), 9, _BARE_DEFLATE))
    return [*write_game(campaign.game), write_code(_FOR_PLAYERS, campaign.is_for_players), packed]


def _rows_of(campaign: Campaign) -> Iterator[list[object]]:
    yield [campaign.id, campaign.name]
    for key, (each, team, is_away) in saved_in(campaign).items():
        row: list[object] = [write_code(_PLACES, (team, is_away)), key, each.name, each.health or 0]
        row += [each.armour, each.wounds, each.attack, each.defense, each.note]
        for name, game, value, damage in each.skills:
            row += [name, write_code(GAMES, game), value, damage]
        yield row
    for key, fight in campaign.encounters.items():
        bonuses = [fight.attack_bonus, fight.defense_bonus, fight.health_bonus]
        yield [_ENCOUNTER, key, fight.name, fight.note, fight.place, *bonuses, *_flat(fight.foes)]
    for key, dates in campaign.dates.items():
        yield [_DATES, key, *_flat(dates)]


def _flat(numbers: dict[str, int]) -> Iterator[object]:
    for pair in numbers.items():
        yield from pair


def _escaped(cell: object) -> str:
    return str(cell).replace("%", "%25").replace("\t", "%09").replace("\n", "%0A")


def _unescaped(cell: str) -> str:
    return cell.replace("%0A", "\n").replace("%09", "\t").replace("%25", "%")


def _read_link(fields: list[str]) -> Campaign:
    code, options, audience, packed = exactly(fields, 4)
    game, is_for_players = read_game(code, options), read_code(_FOR_PLAYERS, audience, "a purpose")
    heading, *rows = (
        [_unescaped(cell) for cell in _split(line, "\t", _MOST_CELLS)]
        for line in _split(_unpacked(packed), "\n", _MOST_ROWS)
    )
    edits, dates = Edits(), {}
    for row in rows:
        (tag, key), cells = take(row, 2)
        if tag == _DATES:
            dates[key] = _read_numbers(cells)
        elif not key or key in edits.characters or key in edits.encounters:
            raise damaged()
        elif tag == _ENCOUNTER:
            edits.encounters[key] = _read_encounter(cells)
        else:
            team, is_away = read_code(_PLACES, tag, "a part")
            edits.characters[key] = Saved(_read_character(cells), team, is_away)
    key, name = exactly(heading, 2)
    empty = Campaign(game, name=name, id=key, is_for_players=is_for_players, dates=dates)
    return edited(empty, edits)


def _unpacked(field: str) -> str:
    unpacker = zlib.decompressobj(_BARE_DEFLATE)
    try:
        data = unpacker.decompress(envelope.unpack(field), envelope.LONGEST_FILE)
        if len(data) == envelope.LONGEST_FILE:
            raise _too_large()
        text = data.decode()
    except (zlib.error, UnicodeDecodeError, BinasciiError) as error:
        raise damaged() from error
    if not unpacker.eof or unpacker.unused_data:
        raise damaged()
    return text


def _split(text: str, separator: str, most: int) -> list[str]:
    if text.count(separator) >= most:
        raise _too_large()
    return text.split(separator)


def _too_large() -> LinkError:
    return LinkError("This link is past a limit. It holds more than a campaign can.", "limit")


def _read_character(cells: list[str]) -> Character:
    (name, health, armour, wounds, attack, defense, note), rest = take(cells, 7)
    skills = []
    for skill, code, value, damage in _in_groups(rest, 4):
        skills.append(stored_skill(skill, read_code(GAMES, code, "a game"), value, damage))
    full = _whole(health) or None
    return Character(
        name, tuple(skills), full, _whole(armour), attack, defense, note, _whole(wounds)
    )


def _read_encounter(cells: list[str]) -> Encounter:
    (name, note, place, *bonuses), foes = take(cells, 6)
    if not re.fullmatch(r"-?[0-9]+(\.[0-9]+)?(e[+-][0-9]+)?", place) or not isfinite(float(place)):
        raise damaged()
    attack, defense, health = map(_whole, bonuses)
    return Encounter(name, _read_numbers(foes), note, attack, defense, health, float(place))


def _read_numbers(cells: list[str]) -> dict[str, int]:
    return {name: _whole(number) for name, number in _in_groups(cells, 2)}


def _in_groups(cells: list[str], size: int) -> Iterable[list[str]]:
    if len(cells) % size:
        raise damaged()
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _whole(cell: str) -> int:
    """Fifteen digits hold any date that a browser can."""
    if not re.fullmatch(r"-?[0-9]{1,15}", cell):
        raise damaged()
    return int(cell)


def _title(campaign: Campaign) -> str:
    party = some_of([each.name for each in campaign.party.values()])
    return campaign.name or party or "An adventure"


def _page_json(campaign: Campaign) -> SharedCampaignJson:
    return {
        "kind": "campaign",
        "id": campaign.id,
        "title": _title(campaign),
        "game": game_json(campaign.game),
        "isForPlayers": campaign.is_for_players,
        "names": [saved.character.name for saved in saved_in(campaign).values()],
    }


def _report(campaign: Campaign, terminal: Terminal) -> Report:
    everyone = [(saved.character, saved.team) for saved in saved_in(campaign).values()]
    data, lines = characters_report(everyone, terminal)
    for encounter in campaign.encounters.values():
        foes = [
            f"{campaign.bestiary[kind].name} ×{count}"
            for kind, count in encounter.foes.items()
            if kind in campaign.bestiary
        ]
        lines.append(terminal.quoted(f"{encounter.name}: {', '.join(foes)}"))
        lines += [terminal.quoted(f"  {line}") for line in encounter.note.splitlines()]
    for character, key in zip(data["characters"], saved_in(campaign), strict=True):
        character["id"] = key
    data |= {"name": campaign.name, "for_players": campaign.is_for_players}
    data |= {**game_data(campaign.game), "encounters": campaign_json(campaign)["encounters"]}
    heading = terminal.quoted(f"{_title(campaign)}: {describe(campaign.game)}")
    return Report(data, [heading, *lines])


KIND = RecordKind(
    name="campaign",
    record_type=Campaign,
    write_link=_write_link,
    read_link=_read_link,
    page_json=_page_json,
    cli_report=_report,
    caption=_title,
)
