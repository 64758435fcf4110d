"""Where two games really differ, in a few plain sentences."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from pyrules.analysis.compare import Profile, mean_win, profile_work
from pyrules.core.checks import checked
from pyrules.core.numbers import percent
from pyrules.core.work import Work, each, finish, remembered
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.registry import told_apart
from pyrules.text.wording import listed, spelt

Topic = Literal[
    "skill", "step", "underdog", "actor", "ties", "novices", "margin", "masters", "dice", "alike"
]

_MOST_SENTENCES, _FEWEST_SENTENCES = 4, 3
_POINT = Fraction(1, 100)
_ASIDE = 0.01
"""What happens away from typical skill is told only where little else differs."""
_SOON = 4
"""A ceiling within this many steps is met in ordinary play."""


@checked
class Finding(NamedTuple):
    """One sentence of a comparison. `in_words` says the same with no chance as a figure."""

    topic: Topic
    text: str
    in_words: str


class _Character(NamedTuple):
    """What is measured of one game. `where` is such as "in Tales", or "on d10s"."""

    where: str
    unit: str
    profile: Profile
    even: Fraction
    ahead: Fraction
    novices_tie: Fraction
    masters_margin: Fraction
    ceiling: tuple[int, Fraction] | None

    def steps(self, count: int) -> str:
        many = "dice" if self.unit == "die" else f"{self.unit}s"
        return f"{spelt(count)} {self.unit if count == 1 else many}"


_Weighed = tuple[float, Finding]
"""A finding, and how much it matters. At 0 the games are alike in that."""


def differences(one: Mechanic, other: Mechanic) -> list[Finding]:
    """Up to four sentences on what sets two games apart, measured at their typical levels.

    >>> from pyrules import HighRoll, Tales
    >>> differences(HighRoll(), Tales())[0].text
    'Skill keeps paying in High Roll, but stops two ranks up in Tales, at 83%.'
    """
    check_game(one, "one")
    check_game(other, "other")
    return finish(differences_work(one, other))


def differences_work(one: Mechanic, other: Mechanic) -> Work[list[Finding]]:
    if one == other:
        return [_alike("No difference: this is the same game, under the same options.")]
    measured = yield from each([one, other], _measure)
    a, b = (
        character._replace(where=where)
        for character, where in zip(measured, _places(one, other), strict=True)
    )
    weighed = [*_skill(a, b), *_chances(a, b), *_margins(a, b), _dice(a, b)]
    heaviest = sorted((each for each in weighed if each[0]), key=lambda each: -each[0])
    found = [each[1] for each in weighed if each in heaviest[:_MOST_SENTENCES]]
    if len(found) < _FEWEST_SENTENCES:
        close = [finding.text for weight, finding in weighed if not weight]
        found.append(_alike(f"They differ little, if at all, in {listed(close[:5])}."))
    return found


def _alike(sentence: str) -> Finding:
    return Finding("alike", sentence, sentence)


def _places(one: Mechanic, other: Mechanic) -> Iterator[str]:
    for game, name in zip((one, other), told_apart(one, other), strict=True):
        if type(one) is not type(other):
            yield f"in {name}"
        else:
            yield f"on {name}s" if name == f"d{game.die_sides}" else f"under “{name}”"


@remembered(16)
def _measure(game: Mechanic) -> Work[_Character]:
    scale = game.scale

    def win_at(level: int) -> Work[Fraction]:
        return (yield from odds_of(Contest(game, level, scale.typical))).win

    levels = range(scale.typical, scale.high + 1, scale.step)
    even, ahead, almost, most = yield from each([*levels[:2], *levels[-2:]], win_at)
    ceiling = None
    if almost == most:
        steps = 0
        while (yield from win_at(levels[steps])) != most:
            steps += 1
            yield 0
        ceiling = steps, most
    unit = scale.step_name.removeprefix("one ") if scale.step_name.startswith("one ") else "step"
    novices = yield from odds_of(Contest(game, 2 * scale.step, scale.step))
    masters = yield from odds_of(Contest(game, 2 * scale.typical, 2 * scale.typical))
    profile = yield from profile_work(game)
    return _Character("", unit, profile, even, ahead, novices.tie, mean_win(masters), ceiling)


def _skill(a: _Character, b: _Character) -> Iterator[_Weighed]:
    """How far more skill goes on helping against a typical opponent."""

    def stops(game: _Character, at: tuple[int, Fraction], has_figures: bool) -> str:
        height = "at a sure win" if at[1] == 1 else f"at {_shown(at[1])}"
        ending = f", {height}" if has_figures or at[1] == 1 else ", short of a sure win"
        return f"{game.steps(at[0])} up {game.where}{ending}"

    first, second = (a, b) if b.ceiling else (b, a)
    low, high = first.ceiling, second.ceiling
    if not high or (low and low[0] == high[0] and abs(low[1] - high[1]) < 2 * _POINT):
        return

    def sentence(has_figures: bool) -> str:
        ending = stops(second, high, has_figures)
        if low:
            return f"Skill stops paying {stops(first, low, has_figures)}, and {ending}."
        return f"Skill keeps paying {first.where}, but stops {ending}."

    is_soon = min(high[0], (low or high)[0]) <= _SOON
    yield (1 if is_soon else 0.1), Finding("skill", sentence(True), sentence(False))


def _chances(a: _Character, b: _Character) -> Iterator[_Weighed]:
    one_step = a.steps(1) if a.unit == b.unit else "one step"
    three_steps = a.steps(3) if a.unit == b.unit else "three steps"
    measures: list[tuple[Topic, str, str, Callable[[_Character], Fraction]]] = [
        (
            "step",
            "what a step is worth",
            f"{one_step} ahead, the actor wins",
            lambda game: game.ahead,
        ),
        (
            "underdog",
            "upsets",
            f"{three_steps} behind, the actor wins",
            lambda game: game.profile.far_underdog,
        ),
        ("actor", "even contests", "against an equal, the actor wins", lambda game: game.even),
        ("ties", "ties", "equals tie", lambda game: game.profile.tie),
        (
            "novices",
            "ties at low skill",
            f"at low skill, sides {one_step} apart tie",
            lambda game: game.novices_tie,
        ),
    ]
    for topic, name, event, chance in measures:
        less, more = sorted((a, b), key=chance)
        gap = chance(more) - chance(less)
        # Between rare events, a small gap is still felt.
        is_felt = chance(more) >= 2 * chance(less) and gap >= _POINT
        if gap < 2 * _POINT and not is_felt:
            yield 0, Finding(topic, name, name)
        elif topic != "actor" or gap > abs(a.profile.tie - b.profile.tie) * Fraction(3, 5):
            # More ties leave each side fewer wins, which is no news once ties are told.
            said = event.capitalize()
            yield (
                (4 * float(gap) + 0.3 * is_felt) * (_ASIDE if topic == "novices" else 1),
                Finding(
                    topic,
                    f"{said} {_shown(chance(a))} of the time {a.where}, "
                    f"against {_shown(chance(b))} {b.where}.",
                    f"{said} more often {more.where} than {less.where}.",
                ),
            )


def _margins(a: _Character, b: _Character) -> Iterator[_Weighed]:
    measures: list[tuple[Topic, str, str, Callable[[_Character], Fraction]]] = [
        ("margin", "margins", "equals", lambda game: game.profile.typical_margin),
        ("masters", "margins at high skill", "masters", lambda game: game.masters_margin),
    ]
    for topic, name, sides, margin in measures:
        ours, theirs = float(margin(a)), float(margin(b))
        gap = abs(ours - theirs) / (max(ours, theirs) or 1)
        by = f"{ours:.1f} {a.where}, and {theirs:.1f} {b.where}"
        said = f"Between {sides}, the average win is by {by}."
        if gap < 0.1:
            yield 0, Finding(topic, name, name)
        else:
            yield gap * (_ASIDE if topic == "masters" else 0.5), Finding(topic, said, said)


def _dice(a: _Character, b: _Character) -> _Weighed:
    ours, theirs = round(a.profile.dice), round(b.profile.dice)
    if ours == theirs:
        return 0, Finding("dice", "the number of dice", "the number of dice")
    said = (
        f"A typical contest takes {spelt(ours)} dice {a.where}, against {spelt(theirs)} {b.where}."
    )
    return abs(ours - theirs) / max(ours, theirs), Finding("dice", said, said)


def _shown(chance: Fraction) -> str:
    return percent(chance, 0 if 2 * _POINT <= chance <= 1 - _POINT else 1)
