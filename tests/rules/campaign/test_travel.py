"""A campaign's link and file, and merging one that has come."""

import zlib
from dataclasses import replace
from random import Random

import pytest

from pyrules import Cast, Character, HighRoll, LinkError, Skill, Tales, from_link, to_link
from pyrules.campaign.arrival import Arrival
from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.campaign.edits import edited
from pyrules.campaign.travel import for_players, packed_for_travel, travelling_key
from pyrules.cli import main
from pyrules.page.campaign.travel import op_campaign_link, op_merge_link
from pyrules.page.casts import op_character_link
from pyrules.records.kinds.campaign_json import campaign_json
from pyrules.records.kinds.cast import cast_json
from pyrules.records.link_spelling import envelope
from pyrules.records.links import link_of_any_length
from tests.samples import LINK_SAMPLES


def fighter(name, level="3d", **details):
    return Character(name, (Skill("Melee", "high-roll", level, "1d"),), **{"health": 12, **details})


LAPTOP = Campaign(
    HighRoll(sixes="off"),
    {"m": fighter("Mira", "4d", note="Is the\their\n100%0A", wounds=2), "t": fighter("Zoë 🐉")},
    {"g": fighter("Goblin", armour=1, note="Flees")},
    {"e": Encounter("Ambush", {"g": 4}, "At dusk", attack_bonus=-1)},
    name="The crypt",
    id="crypt",
    away=("t",),
    dates={"": {"name": 5, "game": 5}} | {key: {"": 10} for key in "mtge"},
)
MIRA = travelling_key("m")


def sent(campaign):
    return from_link(to_link(packed_for_travel(campaign)))


def opened(ours, theirs, takes_older=False):
    """The campaign as the page would store it, with the arrival."""
    arrival = Arrival(ours, theirs, takes_older)
    dates = {key: ours.dates.get(key, {}) | each for key, each in arrival.dates.items()}
    saved = replace(edited(ours, arrival.edits), dates=ours.dates | dates)
    return replace(saved, name=arrival.name or ours.name, game=arrival.game or ours.game), arrival


def with_edit(campaign, key, when, **details):
    dates = campaign.dates | {key: campaign.dates[key] | dict.fromkeys(details, when)}
    party = campaign.party | {key: replace(campaign.party[key], **details)}
    return replace(campaign, party=party, dates=dates)


def file_of(link):
    return f"{envelope.FILE_HEADING}\nThe #1 crypt\nhttps://example.org/#{link}\n"


PHONE, _ = opened(Campaign(HighRoll(), id="crypt"), sent(LAPTOP))


def test_a_link_gives_the_campaign_back_with_its_dates():
    back = from_link(to_link(LAPTOP))
    assert (back, back.dates) == (LAPTOP, LAPTOP.dates)
    assert packed_for_travel(LAPTOP) == PHONE


def test_the_frozen_link_holds_its_characters():
    link = next(sample["link"] for sample in LINK_SAMPLES if sample["link"].startswith("w1"))
    assert from_link(link) == packed_for_travel(LAPTOP)


def test_a_players_link_is_the_same_whatever_the_gm_has_prepared():
    def link(campaign):
        return op_campaign_link(campaign_json(campaign), campaign.dates, True)["link"]

    bare = replace(with_edit(LAPTOP, "m", 99, note=""), bestiary={}, encounters={})
    assert link(LAPTOP) == link(bare)
    theirs = from_link(link(LAPTOP))
    assert (theirs.bestiary, theirs.encounters, theirs.game) == ({}, {}, LAPTOP.game)
    assert [(each.note, each.wounds) for each in theirs.party.values()] == [("", 2), ("", 0)]
    assert set(theirs.dates) == {"", *theirs.party}


def test_opening_it_again_or_where_it_came_from_changes_nothing():
    for ours, theirs in ((PHONE, LAPTOP), (LAPTOP, LAPTOP), (LAPTOP, PHONE)):
        _, arrival = opened(ours, sent(theirs))
        assert (arrival.edits.lines, arrival.older) == ([], [])


def test_edits_on_both_devices_survive_the_trip_there_and_back():
    laptop = with_edit(LAPTOP, "m", 30, name="Mirabel")
    phone, arrival = opened(with_edit(PHONE, MIRA, 20, wounds=7), sent(laptop))
    assert arrival.edits.lines == ["Changes Mirabel: renamed from Mira"]
    assert arrival.older == ["Mira: wounds 7 → 2"]
    laptop, _ = opened(laptop, sent(phone))
    assert laptop.party == {**LAPTOP.party, "m": phone.party[MIRA]}
    assert (laptop.party["m"].name, laptop.party["m"].wounds) == ("Mirabel", 7)


def test_an_older_link_undoes_later_changes_only_when_told_to():
    later = replace(with_edit(LAPTOP, "m", 20, wounds=0), bestiary={}, game=HighRoll())
    later.encounters["e"] = Encounter("Ambush", note="At dawn", attack_bonus=-1, scene="s")
    later.dates.update({"g": {"deleted": 20}, "e": {"": 20}, "": {"game": 20}})
    kept, arrival = opened(later, sent(LAPTOP))
    assert kept == later
    assert arrival.older[1:] == [
        "Mira: wounds none → 2",
        "Goblin: deleted → brought back",
        "Ambush: note changed",
    ]
    taken, _ = opened(later, sent(LAPTOP), takes_older=True)
    assert taken == replace(LAPTOP, encounters={"e": replace(LAPTOP.encounters["e"], scene="s")})


def test_a_players_link_leaves_the_notes_and_foes_alone():
    players = sent(for_players(with_edit(PHONE, MIRA, 20, wounds=5, note="Mine")))
    laptop, _ = opened(LAPTOP, players, takes_older=True)
    assert laptop == with_edit(LAPTOP, "m", 20, wounds=5)


def test_another_campaign_keeps_its_name_and_gains_no_twins():
    other = Campaign(HighRoll(), {"x": fighter("MIRA")}, {}, {"y": Encounter("Inn")}, "Mine", "o")
    merged, _ = opened(other, sent(LAPTOP))
    assert (merged.name, len(merged.party), merged.party["x"]) == ("Mine", 2, LAPTOP.party["m"])
    assert [(each.name, each.place) for each in merged.encounters.values()] == [
        ("Inn", 0),
        ("Ambush", 1),
    ]
    assert opened(merged, sent(LAPTOP))[1].edits.lines == []


def test_a_cast_folds_its_copies_and_takes_nothing_away():
    link = to_link(Cast((fighter("Mira", "5d"), fighter("Rat 1"), fighter("Rat 2"))))
    edits = op_merge_link(link, campaign_json(LAPTOP), LAPTOP.dates, False)["edits"]
    assert edits["lines"] == [
        "Adds Rat to the bestiary",
        "Changes Mira: Melee 4d (damage 1d) → 5d (damage 1d)",
    ]
    mira = edits["characters"][0]
    assert (mira["id"], mira["wounds"], mira["note"]) == ("m", 2, LAPTOP.party["m"].note)


def test_one_who_was_matched_by_name_is_still_known_after_a_rename():
    phone = campaign_json(Campaign(HighRoll(), {"own": fighter("Mira")}, id="phone"))
    first = op_merge_link(to_link(packed_for_travel(LAPTOP)), phone, {}, False)["edits"]
    assert first["merged"] == {MIRA: "own"}
    phone["characters"][0]["mergedFrom"] = [MIRA]
    link = to_link(packed_for_travel(with_edit(LAPTOP, "m", 20, name="Lady Mira")))
    edits = op_merge_link(link, phone, {}, False)["edits"]
    assert (edits["characters"][0]["id"], edits["characters"][0]["name"]) == ("own", "Lady Mira")
    assert edits["merged"] == {}


@pytest.mark.parametrize(
    ("name", "former", "said"),
    [
        ("Lady Mira", ["MIRA", "Dame Mira"], "Changes Lady Mira: renamed from Mira"),
        ("Lady Mira", ["Goblin"], "Adds Lady Mira to the party"),
        ("Zoë 🐉", ["Mira"], "Changes Zoë 🐉: Melee 3d (damage 1d) → 4d (damage 1d)"),
    ],
)
def test_a_character_shared_alone_is_known_by_a_former_name(name, former, said):
    (member,) = cast_json(Cast((fighter(name, "4d"),)))
    link = op_character_link(member, "party", former)["link"]
    assert link.startswith("k4") and "nMira" not in link
    assert op_merge_link(link, campaign_json(LAPTOP), LAPTOP.dates, False)["edits"]["lines"] == [
        said
    ]


def test_a_file_holds_500_kinds_with_full_notes(tmp_path, capsys):
    rng = Random(1)
    foes = {str(n): fighter(f"Foe {n}", note=rng.randbytes(1000).hex()) for n in range(500)}
    large = Campaign(Tales(), bestiary=foes)
    with pytest.raises(LinkError, match="too long"):
        to_link(large)
    text = file_of(link_of_any_length(large))
    assert from_link(text) == large
    (tmp_path / "large.txt").write_text(text)
    assert main(["link", str(tmp_path / "large.txt")]) == 0
    assert "Foe 499 (foes)" in capsys.readouterr().out
    for cut in (30, 60, 5000, len(text) - 3):
        with pytest.raises(LinkError, match="file is damaged"):
            from_link(text[:cut])


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (b"\xff", "damaged"),
        (b"id", "damaged"),
        (b"id\tname\np\tm\tMira", "damaged"),
        (b"id\tname\np\tm\tMira\tten\t0\t0\t\t\t", "damaged"),
        (b"id\tname\ne\te\tInn\t\t1e+999\t0\t0\t0", "damaged"),
        (b"id\tname\nz\tm", "newer"),
        (b"id\tname\np\tm\tMira\t101\t0\t0\t\t\t", "limit"),
        pytest.param(b"\n" * 10_000, "limit", id="too many rows"),
        pytest.param(None, "limit", id="too large unpacked"),
    ],
)
def test_an_intact_link_with_bad_contents_is_refused(rows, reason):
    packed = envelope.pack(zlib.compress(rows or bytes(envelope.LONGEST_FILE + 1), 1, -15))
    with pytest.raises(LinkError) as refused:
        from_link(file_of(envelope.with_check(f"w1.h.fws6.g.{packed}")))
    assert refused.value.reason == reason
