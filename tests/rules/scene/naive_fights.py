"""Every state of a small fight, worked out from the rules alone."""

from collections import Counter
from typing import NamedTuple

from tests.rules.scene.random_scenes import characters


class Figures(NamedTuple):
    """A fighter whose damage is each number from 1 to `die` equally often."""

    attack: int
    defense: int
    health: int
    armour: int = 0
    die: int = 1


class Ending(NamedTuple):
    """`won` has the chance of each of the party's healths after a win."""

    won: Counter
    mean_rounds: float
    falls: list[float]


def cast_of(team, name, game):
    lines = (
        f"{name}{at}: Hit {attack}, Dodge {defense}, hp {health}, armour {armour}, "
        f"damage {f'1d{die}' if die > 1 else 1}"
        for at, (attack, defense, health, armour, die) in enumerate(team)
    )
    return characters("\n".join(lines), game)


def unhurt(party):
    return Counter({tuple(hero.health for hero in party): 1.0})


def enumerated(game, party, foes, arriving, negligible=1e-9):
    """`arriving` has the chance of each of the party's healths as the fight begins."""
    everyone, size = [*party, *foes], len(party)
    teams = range(size), range(size, len(everyone))
    states, won, rounds, falls = Counter(), Counter(), 0, [0] * len(everyone)
    for healths, chance in arriving.items():
        standing = [at for at in teams[0] if healths[at]]
        aims = [teams[1][standing.index(at) % len(foes)] if healths[at] else -1 for at in teams[0]]
        aims += [standing[at % len(standing)] for at in range(len(foes))]
        states[(*healths, *(foe.health for foe in foes)), tuple(aims)] += chance
    hits = [[float(game.odds(one.attack, it.defense).win) for it in everyone] for one in everyone]
    while states.total() > negligible:
        rounds += states.total()
        for who, fighter in enumerate(everyone):
            before, states, enemies = states, Counter(), teams[1] if who < size else teams[0]
            for (health, aims), chance in before.items():
                if not health[who]:
                    states[health, aims] += chance
                    continue
                whom = aims[who]
                if not health[whom]:
                    crowd = Counter(aim for aim, left in zip(aims, health, strict=True) if left)
                    whom = min((crowd[it], it) for it in enemies if health[it])[1]
                aims, hit = (*aims[:who], whom, *aims[who + 1 :]), chance * hits[who][whom]
                states[health, aims] += chance - hit
                for face in range(1, fighter.die + 1):
                    left = max(health[whom] - max(face - everyone[whom].armour, 0), 0)
                    hurt = (*health[:whom], left, *health[whom + 1 :])
                    falls[whom] += hit / fighter.die * (not left)
                    if any(hurt[it] for it in enemies):
                        states[hurt, aims] += hit / fighter.die
                    elif who < size:
                        won[hurt[:size]] += hit / fighter.die
    return Ending(won, rounds, falls)
