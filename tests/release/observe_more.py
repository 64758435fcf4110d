"""What a program can see of all that e761bfa added: other dice, scenes, chat and sealed rolls.

To record a release, run this as a module with that release's `pyrules` first on the path, and a
folder to write to.
"""

import json
import sys
from itertools import product
from pathlib import Path
from random import Random

from pyrules import (
    Challenge,
    CompareView,
    Contest,
    Fighter,
    FightView,
    HighRoll,
    Labels,
    OddsView,
    Round,
    Tales,
    chat,
    group_roll,
    read_cast,
    sealed,
    strike,
    throw,
)
from pyrules.records.links import spell_link
from tests.release.observe import LABELS, POOLS, TIES, flags, printed

GAMES = {
    "d6 pools": HighRoll(),
    "d10 pools": HighRoll("stack", "tie", "reroll", 10),
    "tales": Tales(8, "explode", "actor"),
}
FIGHTERS = [
    Fighter(4, 3, 12, "1d", name="Mira", attack_skill="Melee", defense_skill="Dodge"),
    Fighter(3, 2, 8, "margin", name="Zoë 🐉"),
    Fighter(3, 3, 5, 2),
]
CAST = "Mira: Melee 4, Defense 3, health 12, damage 1d+1\nGoblin x2: Bite 3"


def _rolls():
    found = {}
    options = product(["full", "stack", "off"], ["wins", "tie"], TIES, [4, 8, 10, 12, 20])
    for seed, chosen in enumerate(options):
        sides = POOLS[seed // 5 % len(POOLS)]
        found[f"HighRoll{chosen} {sides}"] = HighRoll(*chosen).roll(*sides, Random(seed))
    rng = Random(1)
    for dice in ("d20", "1d8+1d4+1", "3d100-9"):
        found[f"throw {dice}"] = throw(dice, rng, note="Club")
    for line in ("Mira: 4d v 3d # leap", "tales strong vs weak", "2d+1 # damage"):
        found[f"chat {line}"] = chat.roll(line, rng=rng)
    return found


def _round(game, rng):
    """Each fighter attacks the next."""
    attacks = []
    for ours, theirs in zip(FIGHTERS, [*FIGHTERS[1:], FIGHTERS[0]], strict=True):
        labels = Labels(ours.name, theirs.name, ours.attack_skill, theirs.defense_skill, "Cave")
        roll = game.roll(ours.attack, theirs.defense, rng, labels=labels)
        attacks.append(strike(roll, ours.damage, rng, health=theirs.health, round=1))
    return Round(attacks)


def in_each_game():
    found = {}
    for name, game in GAMES.items():
        rng = Random(2)
        offer, secret = sealed.offer(game, 3, name == "tales", labels=LABELS, key=bytes(16))
        answer = sealed.answer(offer, 4, name="Bo", nonce=bytes(range(16)))
        crew = [Labels(actor, "Guard", note="Sneak") for actor in ("Mira", "Bo", "")]
        contest = Contest(game, 4, 3)
        items = {
            "attack": strike(game.resolve(1, 1, [5], [2]), "2d4+1", rng, health=9, round=2),
            "round": _round(game, rng),
            "group once": group_roll(game, [2, 3, 4], 3, rng, labels=crew),
            "group each": group_roll(game, [2, 3], 3, rng, opponent_throws="each"),
            "cast": read_cast(CAST, game),
            "fight": FightView(game, *FIGHTERS[:2]),
            "challenge": Challenge(game, 3, hidden=True, labels=LABELS),
            "odds": OddsView(contest, target=82.5),
            "compare": CompareView(contest, Contest(Tales(), 9, 6), "Why?"),
            "offer": offer,
            "answer": answer,
            "proof": sealed.reveal(answer, secret.text),
        }
        found |= {f"{name}: {kind}": item for kind, item in items.items()}
    return found


def links():
    return {name: spell_link(item) for name, item in (_rolls() | in_each_game()).items()}


def dice():
    """A link holds its own dice, except a proof's, which come from its hash."""
    rolls = {name: getattr(item, "result", item) for name, item in in_each_game().items()}
    return {
        name: f"{roll.actor_faces} {roll.opponent_faces} {roll.rerolls} {roll.winner} {roll.margin}"
        for name, roll in (_rolls() | rolls).items()
        if hasattr(roll, "winner")
    }


def cli_json():
    made = {name.partition(": ")[2]: spell_link(item) for name, item in in_each_game().items()}
    secret = sealed.offer(GAMES["tales"], 3, True, labels=LABELS, key=bytes(16))[1]
    lines = [
        "roll high-roll 4d 3d --seed 7 --sides 10",
        "throw 1d8+1d4+1 --seed 7 --note Club",
        "throw 2d --faces 3,4",
        "compare high-roll tales --note Why",
        "group high-roll 2d 3d v 3d --roll --seed 7",
        "group tales weak,average strong --opponent-throws each",
        "fight high-roll 4d,3d,4,1d 3d,2d,3,margin",
        f"reveal {made['answer']} {secret.text}",
        f"check {made['proof']}",
        f"check {made['proof']} {made['answer']}",
        *(f"link {link}" for link in made.values()),
    ]
    found = {line: json.loads(printed(f"{line} --json")) for line in lines}
    # A key and a nonce are fresh each time, so only the type of what holds them is kept.
    for line in (
        "offer high-roll 3d --hidden --task Climb --player Mira --skill Rope --name Cliff",
        f"answer {made['offer']} 4 --name Bo --skill Rope",
    ):
        found[line] = {
            key: type(value).__name__ if key in ("link", "secret") else value
            for key, value in json.loads(printed(f"{line} --json")).items()
        }
    return found


if __name__ == "__main__":
    for observe in (flags, cli_json, dice, links):
        text = json.dumps(observe(), indent=1, ensure_ascii=False)
        Path(sys.argv[1], f"{observe.__name__}.json").write_text(f"{text}\n", "utf-8")
