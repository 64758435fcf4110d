"""A fight's chance of a win, from icepool's absorbing chain and from pyrules."""

import icepool

from pyrules import Fighter, HighRoll, fight_odds


def win_with_icepool(first_health, second_health):
    """4d and 3d against 3d and 2d, with 1d of damage. Each attack is first reduced to its harm."""

    def harm(attack, defense):
        wins = icepool.d6.pool(attack).leximax(">", icepool.d6.pool(defense))
        return wins.if_else(icepool.d6, 0).simplify()

    def one_round(ours, theirs, dealt, taken):
        if not (ours and theirs):
            return ours, theirs
        if dealt >= theirs:
            return 1, 0
        return (0, 1) if taken >= ours else (ours - taken, theirs - dealt)

    ends = icepool.Die([(first_health, second_health)]).map(
        lambda state, *harms: one_round(*state, *harms),
        harm(4, 2),
        harm(3, 3),
        repeat="inf",
        star=False,
    )
    return ends.probability((1, 0))


def win_with_pyrules(first_health, second_health):
    first, second = Fighter(4, 3, first_health, "1d"), Fighter(3, 2, second_health, "1d")
    return fight_odds(HighRoll(sixes="stack"), first, second).win
