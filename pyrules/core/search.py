"""The search for the least change that would do: to even a fight, a scene or a task."""

from collections.abc import Callable
from typing import Generic

from pyrules.core.work import Answer, Work


class Search(Generic[Answer]):
    """Tries `amounts` of one change. Each is worked out by `attempt` once, and kept in `tried`."""

    def __init__(self, amounts: range, attempt: Callable[[int], Work[Answer]]) -> None:
        self._amounts, self._attempt = amounts, attempt
        self.tried: dict[int, Answer] = {}

    def outcome_of(self, amount: int) -> Work[Answer]:
        if amount not in self.tried:
            self.tried[amount] = yield from self._attempt(amount)
        return self.tried[amount]

    def least(self, is_enough: Callable[[Answer], bool]) -> Work[int]:
        """The least amount that is enough, or one past the last if none is.

        More than enough must be enough too. Small amounts are the likeliest and the quickest to
        try, so the search doubles its way up before it halves what is left.
        """
        too_little, enough = self._amounts.start - 1, self._amounts.stop
        while enough - too_little > 1:
            doubled = max(2 * too_little, too_little + 1)
            halfway = (too_little + enough + 1) // 2
            amount = min(doubled, halfway)
            if is_enough((yield from self.outcome_of(amount))):
                enough = amount
            else:
                too_little = amount
        return enough
