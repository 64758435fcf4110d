"""Pairing off two throws from the top, as High Roll and the d10 pool both do."""

from collections.abc import Sequence

from pyrules.wording import listed

_MOST_NAMED_PAIRS = 4


def cancelled_pairs(actor: Sequence[int], opponent: Sequence[int]) -> int:
    """How many pairs are equal before the first that is not. Both run high to low."""
    pairs = list(zip(actor, opponent, strict=False))
    return next((at for at, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))


def cancelling(values: Sequence[int]) -> str:
    """Such as "The 5s and 4s cancel"."""
    if len(values) > _MOST_NAMED_PAIRS or len(set(values)) < len(values):
        return f"The top {len(values)} pairs cancel"
    return f"The {listed([f'{value}s' for value in values])} cancel"
