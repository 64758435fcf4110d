"""The commands that read a cast, or an adventure, from a file."""

import sys
from argparse import Namespace
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from pyrules.analysis.advice import Difficulty
from pyrules.campaign.campaign import Campaign
from pyrules.campaign.reading import campaign_in
from pyrules.characters.notes.reading import cast_in, read_notes
from pyrules.cli.games import game_from, rng_from
from pyrules.cli.text_file import text_in
from pyrules.core.checks import refusal
from pyrules.core.numbers import percent
from pyrules.core.work import Work, finish
from pyrules.errors import RulesError
from pyrules.records.cli_reports import Report, game_data
from pyrules.scene.encounters import (
    adventure_work,
    after_scene,
    check_playable,
    encounter_scene,
    likeliest_stop,
    through_text,
)
from pyrules.scene.forecast.forecast import Forecast, forecast_work
from pyrules.scene.forecast.make_fair import DIFFICULTY_NAMES, Change, make_fair_work
from pyrules.scene.forecast.wording import error_text, length_text, never_certain, no_winner_text
from pyrules.scene.joining import party_and_foes
from pyrules.scene.recap import recap
from pyrules.scene.scene import Scene
from pyrules.text.parsing import parse_whole
from pyrules.text.terminal import Terminal
from pyrules.text.wording import listed

_NEEDS_TWO_SIDES = "A scene needs two sides. Head them Party and Foes, or give --party N."
_MOST_ROUNDS = 1000
_LARGEST_MEAN = 10**300
"""An exact mean can be too large for a float."""


def _meanings_in(flags: list[str]) -> dict[str, str]:
    """Each flag holds one pair, or several with commas between them."""
    meanings = {}
    for pair in (pair for flag in flags for pair in flag.split(",")):
        label, _, meaning = pair.rpartition("=")
        if not label.strip():
            raise refusal("means", pair, "is no label with its meaning", "one like PV=health")
        meanings[label] = meaning
    return meanings


def _read(options: Namespace, terminal: Terminal) -> Scene | Campaign:
    """A file with encounters is a campaign, unless `--party` splits its cast into one scene."""
    game = game_from(options, options.game)
    reading = read_notes(text_in(options.file), game, _meanings_in(options.means))
    is_campaign = reading.encounters and options.party is None
    read = campaign_in(reading, game) if is_campaign else cast_in(reading, game)
    for doubt in read.doubts:
        print(f"Note: {terminal.quoted(doubt)}", file=sys.stderr)
    if isinstance(read, Campaign):
        return _playable(read, terminal)
    cast, (party, foes) = read.characters, party_and_foes(read)
    if options.party is not None:
        size = parse_whole(options.party, "party", 1, max(len(cast) - 1, 1))
        party, foes = list(cast[:size]), list(cast[size:])
    if not (party and foes):
        raise RulesError(_NEEDS_TWO_SIDES)
    return Scene(game, party, foes, options.name)


def _playable(campaign: Campaign, terminal: Terminal) -> Campaign:
    """Without the encounters that have no foes. Any other that cannot be played is refused."""
    fights = {key: each for key, each in campaign.encounters.items() if each.foes}
    if not (campaign.party and fights):
        raise RulesError(_NEEDS_TWO_SIDES)
    for each in campaign.encounters.values():
        if not each.foes:
            print(f"Note: {terminal.quoted(each.name)} has no foes.", file=sys.stderr)
    check_playable(campaign, list(fights.values()))
    return replace(campaign, encounters=fights)


def scene(options: Namespace, terminal: Terminal) -> Report:
    read = _read(options, terminal)
    rng = rng_from(options)
    if isinstance(read, Campaign):
        return _adventure_played(read, options.name, rng, terminal)
    return _scene_report(finish(_played_out(read, rng)), terminal)


def _played_out(played: Scene, rng: Random | None) -> Work[Scene]:
    while not played.is_over and played.round < _MOST_ROUNDS:
        played = played.play_round(rng)
        yield None
    return played


def _scene_report(played: Scene, terminal: Terminal) -> Report:
    markdown = recap(played).to_markdown()
    data = game_data(played.game) | {
        "party": played.party,
        "foes": played.foes,
        "winner": played.winner,
        "rounds": played.round,
        "health": dict(played.health),
        "lines": list(played.lines.values()),
        "recap": markdown,
    }
    return Report(data, list(map(terminal.quoted, markdown.splitlines())))


def _adventure_played(
    campaign: Campaign, name: str, rng: Random | None, terminal: Terminal
) -> Report:
    """The party keeps its wounds, and goes on for as long as it wins."""
    each: list[dict[str, Any]] = []
    for encounter in campaign.encounters.values():
        title = f"{name}: {encounter.name}" if name else encounter.name
        opening = encounter_scene(campaign, replace(encounter, name=title))
        played = finish(_played_out(opening, rng))
        each.append({"name": encounter.name, **_scene_report(played, terminal).data})
        if played.winner != "party":
            break
        campaign = after_scene(campaign, played)
    markdown = "\n\n".join(data["recap"].rstrip() for data in each)
    if unmet := [it.name for it in campaign.encounters.values()][len(each) :]:
        markdown += f"\n\nThe party never reaches {listed(unmet)}."
    data = _scene_report(played, terminal).data | {
        "rounds": sum(data["rounds"] for data in each),
        "lines": [line for data in each for line in data["lines"]],
        "recap": markdown,
        "encounters": each,
    }
    return Report(data, list(map(terminal.quoted, markdown.splitlines())))


def forecast(options: Namespace, terminal: Terminal) -> Report:
    read = _read(options, terminal)
    if isinstance(read, Campaign):
        return _adventure_forecast(read, options.make, terminal)
    return _forecast_report(read, finish(forecast_work(read)), options.make, terminal)


def _adventure_forecast(campaign: Campaign, make: str | None, terminal: Terminal) -> Report:
    """Each encounter against the party as the file has it, and then all of them with no rest."""
    encounters, lines = list(campaign.encounters.values()), []
    scenes = [encounter_scene(campaign, encounter) for encounter in encounters]
    whole = finish(adventure_work(campaign, encounters))
    each: list[dict[str, Any]] = []
    for opening, stop in zip(scenes, whole.stops, strict=True):
        found = finish(forecast_work(opening)) if scenes[1:] else whole
        report = _forecast_report(opening, found, make, terminal)
        each.append({"name": opening.name, **report.data, "stops": float(stop)})
        lines += [terminal.styled(terminal.quoted(opening.name), "bold"), *report.lines, ""]
    place = likeliest_stop(whole)
    data = _forecast_data(scenes[0], whole) | {
        "encounters": each,
        "likeliest_fall": None if place is None else encounters[place].name,
    }
    if make:
        data["changes"] = [
            {**change, "encounter": it["name"]} for it in each for change in it["changes"]
        ]
    if not scenes[1:]:
        return Report(data, lines[:-1])
    through = f"The party gets {through_text(len(scenes))} {_said(whole.party_wins, whole)}"
    lines.append(terminal.styled(f"{through} of the time: {whole.difficulty}.", "bold"))
    if place is not None:
        where = terminal.quoted(encounters[place].name)
        lines.append(f"It is likeliest to fall at {where} ({_said(whole.stops[place], whole)}).")
    return Report(data, lines)


def _said(share: Fraction | float, found: Forecast) -> str:
    return percent(never_certain(share), 0 if found.error else 1)


def _forecast_data(opening: Scene, found: Forecast) -> dict[str, Any]:
    mean_rounds = None
    if found.mean_rounds is not None:
        mean_rounds = float(min(found.mean_rounds, _LARGEST_MEAN))
    return game_data(opening.game) | {
        "party": opening.party,
        "foes": opening.foes,
        "party_wins": float(found.party_wins),
        "foes_win": float(found.foes_win),
        "error": found.error,
        "difficulty": found.difficulty,
        "mean_rounds": mean_rounds,
        "rounds": found.rounds,
        "falls": {name: float(share) for name, share in found.falls.items()},
    }


def _forecast_report(
    opening: Scene, found: Forecast, make: str | None, terminal: Terminal
) -> Report:
    data = _forecast_data(opening, found)
    rows = [
        [terminal.quoted(name), "Party" if name in opening.party else "Foes", _said(share, found)]
        for name, share in found.falls.items()
    ]
    headline = no_winner_text(found) or f"The party wins {_said(found.party_wins, found)}"
    lines = [
        terminal.styled(f"{headline}: {found.difficulty}.", "bold"),
        f"{error_text(found) or 'This is exact'}. {length_text(found)}.",
        *terminal.columns([["Name", "Team", "Falls"], *rows]),
    ]
    if make:
        wanted, changes = DIFFICULTY_NAMES[make], []
        if found.difficulty != wanted:
            changes = finish(make_fair_work(opening, wanted, float(found.party_wins)))
        data["changes"] = [
            {"text": change.text, "party_wins": change.party_wins} for change in changes
        ]
        lines.append(_above_changes(wanted, found, changes))
        for change in changes:
            lines.append(f"  {terminal.quoted(change.text)}: {_roughly(change.party_wins)}")
    return Report(data, lines)


def _roughly(share: float) -> str:
    text = percent(never_certain(share), 0)
    return f"about {text}" if text[0].isdecimal() else text


def _above_changes(wanted: Difficulty, found: Forecast, changes: list[Change]) -> str:
    if found.difficulty == wanted:
        return f"It is {wanted} already."
    if changes and changes[0].difficulty == wanted:
        return f"To make it {wanted}:"
    none_will_do = f"No one change makes it {wanted}."
    return f"{none_will_do} This comes nearest:" if changes else none_will_do
