"""The full Balance distribution under sixes="stack", from icepool and from pyrules."""

from fractions import Fraction

import icepool

from pyrules import HighRoll


class Balance(icepool.MultisetEvaluator):
    """Walks the faces from 6 down. The state stays tiny: who leads, and with what."""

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
        if face == 6 and ours and theirs:
            return ours - theirs, 0, 0
        return 0, 1 if ours > theirs else -1, 5 + max(ours, theirs) if face == 6 else face

    def final_outcome(self, state, order, outcomes, *sizes):
        balance, leader, value = state
        return balance or leader * value

    @property
    def next_state_key(self):
        return type(self)


# One evaluator for all calls, so that icepool reuses its work across a table.
_EVALUATOR = Balance()


def balance_with_icepool(actor, opponent):
    die = _EVALUATOR.evaluate(icepool.d6.pool(actor), icepool.d6.pool(opponent))
    return {balance: Fraction(ways, die.denominator()) for balance, ways in die.items()}


def balance_with_pyrules(actor, opponent):
    odds = HighRoll(sixes="stack").odds(actor, opponent)
    chances = {0: odds.tie}
    chances |= {margin: odds.win_by(margin) for margin in range(1, actor + 6)}
    chances |= {-margin: odds.lose_by(margin) for margin in range(1, opponent + 6)}
    return {balance: chance for balance, chance in chances.items() if chance}
