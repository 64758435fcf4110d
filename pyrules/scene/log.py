"""A scene's log: how it is folded into a state, how it grows, and how Undo takes it back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from types import UnionType
from typing import Any, NamedTuple

from pyrules.games.mechanic import Mechanic
from pyrules.scene.events import Changed, Joined, RoundBegun, RoundEnded, TookBack
from pyrules.scene.logged_events import TurnTaken
from pyrules.scene.members import Member
from pyrules.scene.orders import target_of
from pyrules.scene.state import Event, Held, SceneState

UndoStep = tuple[Event, ...]
"""What one Undo takes back. A round that the GM broke into has several, until it is over."""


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
        """A paused round goes on in the same step, but an edit by hand is a step of its own."""
        if not self.steps:
            return (step,)
        last = self.steps[-1]
        goes_on = self.state.waiting is not None and _is_play(last) and _is_play(step)
        if goes_on or last[-1].joins_next_step:
            return (*self.steps[:-1], self.steps[-1] + step)
        return (*self.steps, step)

    def as_one_step_from(self, earlier: "SceneLog") -> "SceneLog":
        events = (*self.opening.cast, *chain(*self.steps))
        return earlier.with_step(events[earlier.state.event_count :], self.state)

    def undo(self) -> "SceneLog":
        """A round that is over goes whole, with any edits that were made while it was paused."""
        steps = self._with_last_edit_apart()
        start = len(steps) - 1
        if _has(steps[start], RoundEnded):
            while start and not _has(steps[start], RoundBegun):
                start -= 1
        return fold(self.opening, steps[:start], (*steps[start:], *self.undone))

    def _with_last_edit_apart(self) -> tuple[UndoStep, ...]:
        """Release 1755a2d stored the edits to a paused round in that round's own step."""
        if self.state.waiting is None or not self.steps:
            return self.steps
        *earlier, last = self.steps
        if _is_play(last) and self._is_an_edit(last[-1]):
            return (*earlier, last[:-1], last[-1:])
        return self.steps

    def _is_an_edit(self, last: Event) -> bool:
        """The only order that a round gives is to turn the next to act to the target they need."""
        if not (isinstance(last, Changed) and last.is_part_of_play):
            return not (last.is_part_of_play or isinstance(last, RoundBegun))
        if last.who not in (self.state.waiting or ())[:1]:
            return True
        before = self.cut_short(len(self.steps[-1]) - 1).state
        member = before.members[last.who]
        target = target_of(before, member)
        return not target or last.to != {"order": replace(member.order, target=target.id)}

    def redo(self) -> "SceneLog":
        count = 1
        if _has(self.undone[0], RoundBegun):
            ends = (at for at, step in enumerate(self.undone, 1) if _has(step, RoundEnded))
            count = next(ends, 1)
        return fold(self.opening, (*self.steps, *self.undone[:count]), self.undone[count:])

    def take_back(self, place: int) -> "SceneLog":
        return fold(self.opening, self._steps_with((TookBack(place),)))

    def cut_short(self, length: int) -> "SceneLog":
        """With only so many events of its last step."""
        kept = [self.steps[-1][:length]] if length else []
        return fold(self.opening, (*self.steps[:-1], *kept))

    def real_dice_just_entered(self) -> Iterator[tuple[int, Held]]:
        """Each with its place in the last step: the latest first, back to anything the GM did."""
        last_step = self._with_last_edit_apart()[-1] if self.steps else ()
        for place, event in reversed(list(enumerate(last_step))):
            if not event.is_part_of_play:
                return
            if isinstance(event, Held):
                if self.state.waiting is None and event is last_step[-1]:
                    return  # The old format kept dice for a round that had not begun.
                if (event.attack, event.defense, event.damage) != (None, None, None):
                    yield place, event


def _has(step: UndoStep, kinds: type[Event] | UnionType) -> bool:
    return any(isinstance(event, kinds) for event in step)


def _is_play(step: UndoStep) -> bool:
    return _has(step, RoundBegun | Held | TurnTaken | RoundEnded)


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
