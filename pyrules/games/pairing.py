"""Pairing off two throws from the top, as High Roll and the d10 pool both do."""

from collections.abc import Sequence


def cancelled_pairs(actor: Sequence[int], opponent: Sequence[int]) -> int:
    """How many pairs are equal before the first that is not. Both run high to low."""
    pairs = list(zip(actor, opponent, strict=False))
    return next((at for at, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))
