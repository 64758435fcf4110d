"""Random evenings, and the little casts that tests of scenes share."""

from contextlib import suppress
from random import Random

from pyrules import HighRoll, RulesError, Scene, Tales, read_cast

CAST = """Mira: Melee 4, Bow 3 (damage 2d4), Defense 3, health 12, damage 1d
Odo: Healing 3, Staff 2, health 8
Goblin x3: Melee 3, Dodge/Parry 2, health 6, damage margin"""
GAMES = [HighRoll(), HighRoll(ties="reroll", sides=4), Tales(), Tales(luck="explode", ties="actor")]


def characters(text, game=GAMES[0]):
    return read_cast(text, game).characters


def ambush(game=GAMES[0]):
    cast = characters(CAST, game)
    return Scene(game, party=cast[:2], foes=cast[2:], name="Ambush")


def real_faces(scene, rng):
    """What someone might throw for the dice that are due."""
    due, game = scene.due, scene.game
    if due.part == "damage":
        return [rng.randint(1, 4) for _ in range(int(due.dice[0]))]
    return game.roll(due.dice, due.dice, rng).actor_faces


def anything(scene, rng):
    """Something that a GM might try, which the rules may well refuse."""
    names = [*scene.turns, "Nobody"]
    who, whom, side = rng.choice(names), rng.choice(names), rng.choice(["party", "foes"])
    if scene.due and rng.random() < 0.7:
        return scene.enter(real_faces(scene, rng) if rng.random() < 0.8 else None, rng)
    return rng.choice(
        [
            *[lambda: scene.play_round(rng)] * 6,
            lambda: scene.attack(who, whom),
            lambda: scene.attack(who, skill="bow"),
            lambda: scene.heal(who, whom, 1),
            lambda: scene.wait(who),
            lambda: scene.own_dice(who, rng.random() < 0.7),
            lambda: scene.check(who, "", rng.choice([2, (whom, "")]), rng),
            lambda: scene.add_bonus(who, rng.randint(-4, 2), "both", rng.choice(["roll", 2, None])),
            lambda: scene.remove_bonus(who, 0),
            lambda: scene.adjust([who, whom], rng.randint(-5, 9)),
            lambda: scene.set_full_health(who, rng.randint(1, 15)),
            lambda: scene.join(characters("Goblin: Bite 2, health 3", scene.game), side),
            lambda: scene.leave(who),
            lambda: scene.change_side(who, side),
            lambda: scene.shuffle(rng),
            lambda: scene.rename(f"Cave {rng.randint(1, 3)}"),
            lambda: scene.under(type(scene.game)(sides=8)),
            lambda: scene.take_back(rng.choice([*scene.lines, 0])),
            lambda: scene.reinforce(who),
            scene.retake,
            scene.undo,
            scene.redo,
        ]
    )()


def evening(seed, steps=60):
    """Each state that it passes through."""
    rng = Random(seed)
    scene = ambush(GAMES[seed % len(GAMES)])
    for _ in range(steps):
        with suppress(RulesError):
            scene = anything(scene, rng)
            yield scene
