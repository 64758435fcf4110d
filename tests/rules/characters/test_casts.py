"""Casts as people keep them: read as they were meant, doubted aloud, or refused."""

import csv
import io
import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given, settings, strategies as st

from pyrules import (
    Cast,
    Character,
    HighRoll,
    RulesError,
    Skill,
    Tales,
    from_link,
    read_cast,
    to_link,
    write_cast,
)
from pyrules.characters.character import teams_of
from tests.sample_fight import PARTIES

TWO = "Mira: Melee 4d, Defense 3d, health 12\nBorin: Melee 5d, health 14"
ROWS = [["Name", "Melee", "Defense", "Health"], ["Mira", 4, 3, 12], ["Borin", 5, "", 14]]


def plainly(cast):
    """Each on a line of their own, with nothing quoted or counted."""
    return "\n".join(
        f"{it.name}: "
        + ", ".join(
            [f"{s.name} {s.value}{f' [{s.damage}]' * bool(s.damage)}" for s in it.skills]
            + [f"health {it.health}"] * bool(it.health)
        )
        for it in cast.characters
    )


def skills_in(sheet, game=HighRoll()):  # noqa: B008
    return {it.name: it.value for it in read_cast(f"Wren: {sheet}", game).characters[0].skills}


@pytest.mark.parametrize(
    ("sheet", "skills"),
    [
        ("Half a Giant (4), Salt & Iron (3)", {"Half a Giant": "4d", "Salt & Iron": "3d"}),
        ("Old Q-Ship Pilot (4)", {"Old Q-Ship Pilot": "4d"}),
        ("I Spy [2]", {"I Spy": "2d"}),
        ("Scald(4), Thief(2)", {"Scald": "4d", "Thief": "2d"}),
        ("Herald (4) / Smith (2)", {"Herald": "4d", "Smith": "2d"}),
        ("Herald (4) Smith (2)", {"Herald": "4d", "Smith": "2d"}),
        ("Melee 3 / Defense 2", {"Melee": "3d", "Defense": "2d"}),
        ("Melee 3 - Defense 2", {"Melee": "3d", "Defense": "2d"}),
        ("Melee 3 · Defense 2", {"Melee": "3d", "Defense": "2d"}),
        ("Melee 3. Defense 2.", {"Melee": "3d", "Defense": "2d"}),
        ("brawling 4D+1 dodge 3D", {"brawling": "4d+1", "dodge": "3d"}),
        ("Brawn: 4 Wits: 1", {"Brawn": "4d", "Wits": "1d"}),
        ("Area 51 2, Sector 7: 3d", {"Area 51": "2d", "Sector 7": "3d"}),
        ("Melee (sword) 4, Vitamin K 3", {"Melee (sword)": "4d", "Vitamin K": "3d"}),
        ("3D Printing 4, 2nd Sight 1", {"3D Printing": "4d", "2nd Sight": "1d"}),
        ("Bite 2 (2d6), Claw 4 dice, Kick 3d - 1", {"Bite": "2d", "Claw": "4d", "Kick": "3d-1"}),
        ("Body 3, Damage Control 2", {"Body": "3d", "Damage Control": "2d"}),
        ('"Level 3, or so" 2', {"Level 3, or so": "2d"}),
    ],
)
def test_a_skill_keeps_every_word_of_its_name(sheet, skills):
    assert skills_in(sheet) == skills


def test_ranks_are_levels_only_at_the_end():
    read = skills_in("Strong arm weak and Parry: strong - 1, Sword+3, Strong 2", Tales())
    assert read == {"Strong arm": "weak", "Parry": "strong - 1", "Sword": "+3", "Strong": "+2"}


@pytest.mark.parametrize(
    "health",
    ["Body Points: 18", "HP 9/18", "hp: 9 / 18", "Life points - 18", "18 hit points", "HP (18)"],
)
def test_health_by_its_other_names(health):
    assert plainly(read_cast(f"Boar: goring 5D, {health}")) == "Boar: goring 5d, health 18"


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("3 Bandits", ["Bandit 1", "Bandit 2", "Bandit 3"]),
        ("2 Orc Spearmen", ["Orc Spearman 1", "Orc Spearman 2"]),
        ("2 goblins", ["Goblin 1", "Goblin 2"]),
        ("2 wolves", ["Wolf 1", "Wolf 2"]),
        ("Bandit x2 (minions)", ["Bandit (minions) 1", "Bandit (minions) 2"]),
        ("Bandit (minion) x2", ["Bandit (minion) 1", "Bandit (minion) 2"]),
        ("1 Ogre", ["Ogre"]),
        ("7 of Nine", ["7 of Nine"]),
        ("Agent 47", ["Agent 47"]),
        ('"3 Bandits"', ["3 Bandits"]),
    ],
)
def test_counts(heading, names):
    assert [it.name for it in read_cast(f"{heading}: Club 3, hp 6").characters] == names


@pytest.mark.parametrize(
    "text",
    [
        "Mira\n- Melee: 4\n- Defense: 3\n- Health: 12\n\nBorin\nMelee 5\nHP 14",
        "Mira\nMelee: 4D Defense: 3D\nHealth: 12\nBorin\nMelee: 5D HP: 14",
        "# Our lot\n\n## Mira\n\n**Melee:** 4\n\n**Defense:** 3\n\n**HP** : 12\n"
        "## Borin\nMelee 5, hp 14",
        "Name: Mira\nSkills: Melee 4, Defense 3\nHP: 12\n\nName: Borin\nSkills:\n* Melee 5\n14 hp",
        "Mira: Melee 4\n  Defense 3\n  Health 12\nBorin:\nMelee\t5\nHealth\t14",
        "Mira - Melee 4, Defense 3, hp 12\nBorin\nMelee – 5\nHealth – 14",
        "```text\n`Mira` (HP 12): *Melee* 4, _Defense_ 3\n||Borin: Melee ..... 5, ❤️ 14||\n```",
        "[b]Mira[/b]\n[list]\n[*]Melee 4\n[*]Defense 3\n[*]HP 12\n[/list]\n"
        "Character: Borin\n•\tMelee 5\n-HP 14",
        "## Mira\n|Skill|Dice|\n|-|-|\n|Melee|4|\n|Defense|3|\n|HP|12|\n\n"
        "**Borin**\n|Melee|HP|\n|-|-|\n|5|14|",
        "#,Name,Cliché 1,Cliché 2,HP\n1,Mira,Melee (4),Defense (3),12\n2,Borin,Melee (5),,14",
        "+-+-+\n|Name|Melee|Defense|HP|\n+=+=+\n|Mira|4|3|12|\n+-+-+\n|Borin|5||14|\n+-+-+",
        "Name\tMelee\tDefense\tHealth\nMira\t4\t3\t12\nBorin\t5\t\t14",
        "| Name | Melee | Defense | HP |\n|:--|--:|---|---|\n"
        "| **Mira** | 4 | 3 | 12 |\n| Borin | 5d | - | 14 |",
        "Our lot,,,,\nMade: today\n\n,Character,Melee,Defense,HP\n,,,,\n"
        ",Mira,4.0,3,12\n,Borin,5,n/a,14\n",
        'sep=;\r\n"";"Melee";"Defense";"Body Points"\r\n"Mira";"4";"3";"12"\r\n\r\nBorin; 5;;14',
        "Melee,Name,Defense,HP\n4,Mira,3,12\n5,Borin,,14",
        "Skill,Mira,Borin\nMelee,4,5\nDefense,3,\nHealth,12,14",
        'Name,Skills,HP\nMira,"Melee 4, Defense 3",12\nBorin,Melee 5,14',
        "Name,Melee,Defense,HP\nMira,4,3,12\n\nBorin: Melee 5, hp 14",
    ],
)
def test_blocks_and_tables(text):
    assert plainly(read_cast(text)) == TWO


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Rat (1)\n- Bite 2\nBat (1)\n- Claw 3", "Rat: Bite +2\nBat: Claw +3"),
        ("Han\nDex 3\n  Gun 4\nStr 2\n  Hit 3", "Han: Dex +3, Gun +4, Str +2, Hit +3"),
        ("Bo\nAxe 1\nConan the Strong\nSword 6", "Bo: Axe +1\nConan the Strong: Sword +6"),
        ("Name: R2-D2\nCombat: 4\nWeapons: Prod 2", "R2-D2: Combat +4, Prod +2"),
        ("Name,Combat\nBo,4", "Bo: Combat +4"),
        ("Bo: Axe 1\nSkills: Bow 2", "Bo: Axe +1, Bow +2"),
        ("Rat (x2, 3 hp): Bite 1", "Rat 1: Bite +1, health 3\nRat 2: Bite +1, health 3"),
        ("Name,Sneak,Bow,bow dmg\nBo,1,2,3", "Bo: Sneak +1, Bow +2 [3]"),
    ],
)
def test_names_and_skills_are_told_apart(text, read):
    assert plainly(read_cast(text, Tales())) == read


@pytest.mark.parametrize("dialect", ["excel", "excel-tab", "unix"])
def test_a_table_as_a_spreadsheet_saves_it(dialect):
    csv.writer(saved := io.StringIO(), dialect).writerows([*ROWS, ['Bo, "the Red"', 1, "", ""]])
    assert plainly(read_cast(f"\ufeff{saved.getvalue()}")) == f'{TWO}\nBo, "the Red": Melee 1d'


def test_a_tables_other_columns():
    cast = read_cast("Name,Side,Qty,Bow,Bow damage,Axe,Damage\nRat,foe,2,1,1d4,2,3\nBo,party,,,,4,")
    assert write_cast(cast) == (
        "Foes\nRat x2: Bow 1d (damage 1d4), Axe 2d (damage 3)\n\nParty\nBo: Axe 4d"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Party\nMira: Melee 4\n\nFoes\nOgre: Club 5",
        "## The heroes\nMira\nMelee 4\n**Enemies:**\n- Ogre: Club 5",
        "Party,Melee\nMira,4\n\nFoes,Club\nOgre,5",
        "Good guys\nMira: Melee 4\n## Foes (1)\nOgre: Club 5",
        "Name,Melee,Club\nPARTY,,\nMira,4,\nMonsters,,\nOgre,,5",
        "Party\n|Name|Melee|\n|-|-|\n|Mira|4|\n\nFoes\n|Name|Club|\n|-|-|\n|Ogre|5|",
    ],
)
def test_headings_set_the_sides(text):
    cast = read_cast(text)
    assert (plainly(cast), cast.sides) == ("Mira: Melee 4d\nOgre: Club 5d", ("party", "foes"))


def test_the_sample_parties_raise_no_doubt_and_namesakes_are_numbered():
    assert not read_cast(PARTIES["high-roll"]).doubts + read_cast(PARTIES["tales"], Tales()).doubts
    cast = read_cast("Rat x2: Bite 1\nRat x2: Bite 2\nBo: Axe 1\nbo: Axe 2")
    assert [it.name for it in cast.characters] == [*(f"Rat {n}" for n in "1234"), "Bo", "bo 2"]


PIECES = [*' ,:;|/()"\\#*-\t\n.', "**", "3", "x2", "2d", "hp", "damage", "Party", "Name", "strong"]
PIECES += ["and", "Rat", "Rats", "Skills", "–", "🐉", " 1", " 2"]
NAMES = st.one_of(st.text(max_size=12), st.lists(st.sampled_from(PIECES), max_size=5).map("".join))
NAMES = NAMES.filter(str.strip)
LEVELS = {"high-roll": ["0d", "4d", "12d+1", "3d-2"], "tales": ["+0", "+7", "weak", "strong - 1"]}


@st.composite
def casts(draw):
    game = draw(st.sampled_from([HighRoll(), Tales()]))
    parts = NAMES, st.just(game.key), st.sampled_from(LEVELS[game.key])
    skill = st.builds(Skill, *parts, st.sampled_from(["", "", "2", "2d4+1", "margin"]))
    skills = st.lists(skill, max_size=3, unique_by=lambda it: it.name)
    healths, notes = st.none() | st.integers(1, 100), st.just("") | NAMES
    character = st.builds(Character, NAMES, skills, healths, st.integers(0, 2), note=notes)
    characters = draw(
        st.lists(character, min_size=1, max_size=3, unique_by=lambda it: it.name.casefold())
    )
    for at, drawn in enumerate(characters):
        chosen = st.sampled_from(["", *(skill.name for skill in drawn.skills)])
        characters[at] = replace(drawn, attack=draw(chosen), defense=draw(chosen))
    sides = [draw(st.sampled_from(["party", "foes"])) for _ in characters]
    return game, Cast(tuple(characters), tuple(sides) if draw(st.booleans()) else ())


@settings(max_examples=300)
@given(casts())
@example((HighRoll(), Cast((Character("Party"),))))
def test_a_cast_written_out_reads_back_the_same(drawn):
    game, cast = drawn
    read = read_cast(write_cast(cast), game)
    assert (read, read.sides) == (cast, teams_of(cast))


@given(casts())
def test_a_cast_comes_back_from_its_link_with_its_teams(drawn):
    _, cast = drawn
    link = to_link(cast)
    assert from_link(link) == cast
    assert from_link(link).sides == (cast.sides if any(cast.sides) else ())


def test_casts_of_the_same_characters_are_equal_whatever_their_teams():
    read = read_cast("Party\nMira: Melee 4\nFoes\nOgre: Club 5")
    plain = Cast(read.characters)
    assert (read, hash(read), repr(read)) == (plain, hash(plain), repr(plain))
    assert plain.sides == ()


def test_any_mix_of_pieces_loses_no_word_in_silence():
    rng, words, read = Random(1), ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"], 0
    glue = [*" " * 6, ": ", ": ", ", ", " 3", " 3", " (2)", " 4d", " / ", "\n", " - ", " & ", "\t"]
    for _ in range(1500):
        used = words[: rng.randint(2, 6)]
        text = "".join(f" {word}{''.join(rng.choices(glue, k=rng.randint(1, 2)))}" for word in used)
        with suppress(RulesError):
            cast = read_cast(f"{text}, hp 5")
            assert cast.doubts or set(re.findall("[A-Z][a-z]+", plainly(cast))) == set(used), text
            read += not cast.doubts
    assert read > 10


@pytest.mark.parametrize(
    "line",
    [
        "Goblin x2: Melee 3, Defense 2, health 6, damage 1d",
        "\ufeff- **Goblin ×2** – Melee: 3d; Defense=2D6; 6 HP; dmg 1d6.\r\n\r\n",
        "# The cave\n1. 2x Goblin: Melee 3 (damage 1d), Defense 2 and hp 6",
        "> Goblin (2)\tMelee 3d\tDefense (2d)\tHit points: 6\t1d damage",
        "Goblin\xa0X 2：Melee ３，Defense ２，Health6， and Damage d6",
        "Goblin (x2): damage 1d | health 6 | Melee 3 | Defense 2",
    ],
)
def test_a_cast_as_people_write_it(line):
    skills = Skill("Melee", "high-roll", "3d", "1d"), Skill("Defense", "high-roll", "2d")
    assert read_cast(line).characters == tuple(Character(f"Goblin {n}", skills, 6) for n in (1, 2))


def test_names_and_levels_of_several_words():
    cast = read_cast(
        "Zoë 🐉 Max: Long sword (4d + 1) dmg 2d4+1, Area 51 2, Sword and board 3, Healing 1"
    )
    assert [skill[::2] for skill in cast.characters[0].skills] == [
        *[("Long sword", "4d+1"), ("Area 51", "2d"), ("Sword and board", "3d"), ("Healing", "1d")]
    ]
    tales = read_cast("Rex: Strong arm Strong + 2 (damage margin), Parry +3", Tales())
    assert [skill[2:] for skill in tales.characters[0].skills] == [
        ("strong + 2", "margin"),
        ("+3", ""),
    ]
    assert all(from_link(to_link(each)) == each for each in (cast, tales))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Goblin Melee 3", "no name and colon"),
        ("Goblin: Melee", "no level"),
        ("Goblin: Melee 3d8", "wrong size of die"),
        ("Goblin: Melee 3d + 9", "modifier out of range"),
        ("Goblin: Melee 3, health 101", "health from 1 to 100"),
        ("Goblin: Melee 3, health lots", "health from 1 to 100"),
        ("Goblin: Melee 3, damage lots", "“damage lots” is left out"),
        ("Goblin: Defense 3, damage 1d", "no attack"),
        ("Goblin: Melee 3, Melee 4", "twice"),
        (": Melee 3", "“: Melee 3” is left out"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    doubts = read_cast(f"Mira: Melee 4\n\n{line}").doubts
    assert any(doubt.startswith("Line 3: ") and cause in doubt for doubt in doubts)
