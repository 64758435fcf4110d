"""What a device's copy of a challenge will still accept, from another tab or from a backup.

The page merges copies inside a database transaction, which cannot wait for Python. So these rules
depend only on which things a copy has, and the catalog lists their answer for every case.
"""

from typing import Literal, NamedTuple

TakesAnswer = Literal["always", "with its proof", "never"]


class CopyContents(NamedTuple):
    """Which things a `ChallengeCopy` has."""

    secret: bool = False
    answer: bool = False
    is_draft: bool = False
    proof: bool = False
    other_proof: bool = False

    @property
    def has_final_answer(self) -> bool:
        """Whether the GM has taken an answer, or the player has sent one."""
        return self.answer and not self.is_draft

    @property
    def takes_answer(self) -> TakesAnswer:
        """When an answer from elsewhere may become this copy's own."""
        if self.has_final_answer:
            return "never"
        # A proof has made the secret public, so the dice of any new answer could be foreseen.
        if self.secret and self.other_proof:
            return "with its proof"
        return "always"

    @property
    def is_binding(self) -> bool:
        """Whether forgetting this copy would let the challenge be answered a second time."""
        return self.has_final_answer or self.other_proof

    @property
    def may_unsend(self) -> bool:
        """Whether an answer that never left the device may become a draft again."""
        return not (self.proof or self.other_proof)
