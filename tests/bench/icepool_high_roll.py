"""The full Balance distribution under sixes="stack", from icepool and from pyrules."""

from fractions import Fraction

import icepool

from pyrules import HighRoll


class Balance(icepool.MultisetEvaluator):
    """Walks the faces from the top down. The state stays tiny: who leads, and with what."""

    def __init__(self, top):
        self.top = top

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder()
        return 0, 0, 0

    def next_state(self, state, order, face, ours, theirs):
        balance, leader, value = state
        if balance:
            return state
        if leader:
            answered = theirs if leader > 0 else ours
            return (leader * (value - face), 0, 0) if answered else state
        if ours == theirs:
            return state
        if face == self.top and ours and theirs:
            return ours - theirs, 0, 0
        stacked = max(ours, theirs) - 1 if face == self.top else 0
        return 0, 1 if ours > theirs else -1, face + stacked

    def final_outcome(self, state, order, outcomes, *sizes):
        balance, leader, value = state
        return balance or leader * value

    @property
    def next_state_key(self):
        return type(self), self.top


# One evaluator for each die, so that icepool reuses its work across a table.
_EVALUATORS = {sides: Balance(sides) for sides in (6, 10, 20)}


def balance_with_icepool(actor, opponent, sides=6):
    pool = icepool.d(sides).pool
    die = _EVALUATORS[sides].evaluate(pool(actor), pool(opponent))
    return {balance: Fraction(ways, die.denominator()) for balance, ways in die.items()}


def balance_with_pyrules(actor, opponent, sides=6):
    odds = HighRoll(sixes="stack", sides=sides).odds(actor, opponent)
    chances = {0: odds.tie}
    chances |= {margin: odds.win_by(margin) for margin in range(1, actor + sides)}
    chances |= {-margin: odds.lose_by(margin) for margin in range(1, opponent + sides)}
    return {balance: chance for balance, chance in chances.items() if chance}
