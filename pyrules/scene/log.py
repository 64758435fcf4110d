"""A scene's log: how it is folded into a state, how it grows, and how Undo takes it back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from pyrules.games.mechanic import Mechanic
from pyrules.scene.events import Changed, Joined, TookBack
from pyrules.scene.members import Member
from pyrules.scene.state import Event, Held, SceneState

UndoStep = tuple[Event, ...]
"""What one Undo takes back."""


class Opening(NamedTuple):
    """A scene as it began, which Undo cannot go past."""

    game: Mechanic
    name: str
    cast: tuple[Joined, ...]


@dataclass(frozen=True)
class SceneLog:
    """It never changes: each method gives a new log. What can be redone is no part of equality."""

    opening: Opening
    steps: tuple[UndoStep, ...] = field(hash=False)
    undone: tuple[UndoStep, ...] = field(compare=False)
    state: SceneState = field(compare=False)

    def then(self, *events: Event) -> "SceneLog":
        """With these events as one more step."""
        state = self.state.copied()
        for event in events:
            state.apply(event)
        return self.with_step(events, state)

    def with_change(self, member: Member, **to: Any) -> "SceneLog":
        """With new values for the member's fields. If none differs, there is no new step."""
        new = {name: value for name, value in to.items() if getattr(member, name) != value}
        return self.then(Changed(member.id, new)) if new else self

    def with_step(self, step: UndoStep, state: SceneState) -> "SceneLog":
        """This is for a caller who has already worked out the state that the step leads to."""
        return SceneLog(self.opening, self._steps_with(step), (), state) if step else self

    def _steps_with(self, step: UndoStep) -> tuple[UndoStep, ...]:
        """All that happens while a round is paused is part of that round's step."""
        is_paused = self.state.waiting is not None
        if self.steps and (is_paused or self.steps[-1][-1].joins_next_step):
            return (*self.steps[:-1], self.steps[-1] + step)
        return (*self.steps, step)

    def as_one_step_from(self, earlier: "SceneLog") -> "SceneLog":
        events = (*self.opening.cast, *chain(*self.steps))
        return earlier.with_step(events[earlier.state.event_count :], self.state)

    def undo(self) -> "SceneLog":
        return fold(self.opening, self.steps[:-1], (self.steps[-1], *self.undone))

    def redo(self) -> "SceneLog":
        return fold(self.opening, (*self.steps, self.undone[0]), self.undone[1:])

    def take_back(self, place: int) -> "SceneLog":
        return fold(self.opening, self._steps_with((TookBack(place),)))

    def cut_short(self, length: int) -> "SceneLog":
        """With only so many events of its last step."""
        return fold(self.opening, (*self.steps[:-1], self.steps[-1][:length]))

    def real_dice_just_entered(self) -> Iterator[tuple[int, Held]]:
        """Each with its place in the last step: the latest first, back to anything the GM did."""
        last_step = self.steps[-1] if self.steps else ()
        for place, event in reversed(list(enumerate(last_step))):
            if not event.is_part_of_play:
                return
            if isinstance(event, Held):
                if self.state.waiting is None and event is last_step[-1]:
                    return  # The old format kept dice for a round that had not begun.
                if (event.attack, event.defense, event.damage) != (None, None, None):
                    yield place, event


def fold(
    opening: Opening, steps: Sequence[UndoStep] = (), undone: Sequence[UndoStep] = ()
) -> SceneLog:
    """The log of these steps, with its state worked out from the very start."""
    events = [*opening.cast, *chain(*steps)]
    taken_back = {event.place for event in events if isinstance(event, TookBack)}
    state = SceneState(opening.game, opening.name)
    for place, event in enumerate(events):
        state.apply(event, place in taken_back)
    return SceneLog(opening, tuple(steps), tuple(undone), state)
