"""Where two games really differ, in a few plain sentences.

Each game is measured against a typical opponent: where more skill stops helping, the chances when
one step ahead, level and three steps behind, and its ties, margins and dice. Games that read a
modifier differently are also measured at 4d+1 and at 4d-1, against 4d.

Two chances differ if they are two points apart, or if they are one point apart and one is double
the other. Two margins differ if they are a tenth of the larger apart.

The four largest differences are told, with the largest first. A chance that is double the other
counts as 7.5 points further apart than it is. Where fewer than three are found, a last sentence
says what is alike.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from operator import itemgetter
from typing import Literal, NamedTuple

from pyrules.analysis.like_for_like import differs_only_in_modifiers, with_modifier
from pyrules.analysis.profiles import Profile, dice_text, margin_text, mean_win, profile_work
from pyrules.core.numbers import percent
from pyrules.core.work import Work, each, finish, remembered
from pyrules.games.chances import win_of
from pyrules.games.contest import Contest, odds_of
from pyrules.games.mechanic import Mechanic, check_game
from pyrules.games.naming import differing_options, places
from pyrules.text.wording import listed, spelt

Topic = Literal[
    "skill",
    "step",
    "underdog",
    "actor",
    "ties",
    "novices",
    "margin",
    "masters",
    "dice",
    "modifier",
    "apart",
    "alike",
]

_MOST_SENTENCES, _FEWEST_SENTENCES = 4, 3
_POINT = Fraction(1, 100)
_ASIDE = 0.01
"""What happens away from typical skill is told only where little else differs."""
_SOON = 4
"""A ceiling within this many steps is met in ordinary play."""


class Finding(NamedTuple):
    """One sentence of a comparison. `in_words` says the same with no chance as a figure."""

    topic: Topic
    text: str
    in_words: str


class _Measured(NamedTuple):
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
    """Up to four sentences on what sets two games apart, the largest difference first.

    Each is a `Finding`. Raises RulesError if either is no game.

    >>> from pyrules import HighRoll, Tales
    >>> differences(HighRoll(), Tales())[0].text
    'Skill keeps paying in High Roll, but stops two ranks up in Tales, at 83.3%.'
    """
    check_game(one, "one")
    check_game(other, "other")
    return finish(differences_work(one, other))


def differences_work(one: Mechanic, other: Mechanic) -> Work[list[Finding]]:
    if one == other:
        return [_alike("No difference: this is the same game, under the same options.")]
    measured = yield from each([one, other], _measure)
    a, b = (
        game._replace(where=where) for game, where in zip(measured, places(one, other), strict=True)
    )
    weighed = [*_skill(a, b), *_chances(a, b), *_margins(a, b), _dice(a, b)]
    if "modifiers" in differing_options(one, other):
        weighed += yield from each([1, -1], lambda modifier: _modifier(one, other, modifier))
    heaviest = sorted(weighed, key=itemgetter(0), reverse=True)
    found = [finding for weight, finding in heaviest[:_MOST_SENTENCES] if weight]
    if differs_only_in_modifiers(one, other):
        found.append(_alike("Without a modifier, they are the same game."))
    elif len(found) < _FEWEST_SENTENCES:
        close = [finding.text for weight, finding in weighed if not weight]
        found.append(_alike(f"They differ little, if at all, in {listed(close[:5])}."))
    return found


def set_apart_work(left: Contest, right: Contest) -> Work[Finding]:
    """What two contests that are not like for like come to."""
    ours, theirs = yield from each([left, right], odds_of)
    here, there = places(left.game, right.game)
    often = "more" if ours.win > theirs.win else "less"
    how = "just as often as" if ours.win == theirs.win else f"{often} often than"
    return Finding(
        "apart",
        f"{left} wins {percent(ours.win)} {here}, and {right} wins {percent(theirs.win)} {there}.",
        f"{left} {here} wins {how} {right} {there}.",
    )


def _alike(sentence: str) -> Finding:
    return Finding("alike", sentence, sentence)


@remembered(16)
def _measure(game: Mechanic) -> Work[_Measured]:
    scale = game.scale

    def win_at(level: int) -> Work[Fraction]:
        return win_of(Contest(game, level, scale.typical))

    levels = range(scale.typical, scale.high + 1, scale.step)
    even, ahead, almost, most = yield from each([*levels[:2], *levels[-2:]], win_at)
    ceiling = None
    if almost == most:
        steps = 0
        while (yield from win_at(levels[steps])) != most:
            steps += 1
            yield None
        ceiling = steps, most
    unit = scale.step_name.removeprefix("one ") if scale.step_name.startswith("one ") else "step"
    novices = yield from odds_of(Contest(game, 2 * scale.step, scale.step))
    masters = yield from odds_of(Contest(game, 2 * scale.typical, 2 * scale.typical))
    profile = yield from profile_work(game)
    return _Measured("", unit, profile, even, ahead, novices.tie, mean_win(masters), ceiling)


def _skill(a: _Measured, b: _Measured) -> Iterator[_Weighed]:
    """How far more skill goes on helping against a typical opponent."""

    def stops(game: _Measured, at: tuple[int, Fraction], has_figures: bool) -> str:
        height = "at a sure win" if at[1] == 1 else f"at {percent(at[1])}"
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


def _chances(a: _Measured, b: _Measured) -> Iterator[_Weighed]:
    one_step = a.steps(1) if a.unit == b.unit else "one step"
    three_steps = a.steps(3) if a.unit == b.unit else "three steps"
    measures: list[tuple[Topic, str, str, Callable[[_Measured], Fraction]]] = [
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
        weight, finding = _contrast(
            topic, event.capitalize(), (a.where, chance(a)), (b.where, chance(b))
        )
        gap = abs(chance(a) - chance(b))
        if not weight:
            yield 0, Finding(topic, name, name)
        elif topic != "actor" or gap > abs(a.profile.tie - b.profile.tie) * Fraction(3, 5):
            # More ties leave each side fewer wins, which is no news once ties are told.
            yield weight * (_ASIDE if topic == "novices" else 1), finding


def _modifier(one: Mechanic, other: Mechanic, modifier: int) -> Work[_Weighed]:
    contests = [with_modifier(game, modifier) for game in (one, other)]
    wins = yield from each(contests, win_of)
    event = f"{contests[0].actor} beats {contests[0].opponent}"
    weight, finding = _contrast("modifier", event, *zip(places(one, other), wins, strict=True))
    if not weight:
        name = f"what {modifier:+} is worth"
        return 0, Finding("modifier", name, name)
    # The draft speaks only of modifiers that raise a result, so a penalty counts for less.
    return weight * (1 if modifier > 0 else 0.25), finding


def _contrast(
    topic: Topic, event: str, ours: tuple[str, Fraction], theirs: tuple[str, Fraction]
) -> _Weighed:
    """One event's chance in two places."""
    (rarely, less), (often, more) = sorted((ours, theirs), key=itemgetter(1))
    gap = more - less
    # Between rare events, a small gap is still felt.
    is_felt = more >= 2 * less and gap >= _POINT
    if is_felt and less >= _POINT / 10:
        times = round(more / less)
        text = (
            f"{event} {'twice' if times == 2 else f'{spelt(times)} times'} as often "
            f"{often} ({percent(more)}) as {rarely} ({percent(less)})."
        )
    else:
        text = (
            f"{event} {percent(ours[1])} of the time {ours[0]}, "
            f"against {percent(theirs[1])} {theirs[0]}."
        )
    weight = 4 * float(gap)
    if is_felt:
        weight += 0.3
    elif gap < 2 * _POINT:
        weight = 0
    return weight, Finding(topic, text, f"{event} more often {often} than {rarely}.")


def _margins(a: _Measured, b: _Measured) -> Iterator[_Weighed]:
    measures: list[tuple[Topic, str, str, Callable[[_Measured], Fraction]]] = [
        ("margin", "margins", "equals", lambda game: game.profile.typical_margin),
        ("masters", "margins at high skill", "masters", lambda game: game.masters_margin),
    ]
    for topic, name, sides, margin in measures:
        ours, theirs = float(margin(a)), float(margin(b))
        gap = abs(ours - theirs) / (max(ours, theirs) or 1)
        by = f"{margin_text(margin(a))} {a.where}, and {margin_text(margin(b))} {b.where}"
        narrow, wide = sorted((a, b), key=margin)
        finding = Finding(
            topic,
            f"Between {sides}, the average win is by {by}.",
            f"Between {sides}, wins are wider {wide.where} than {narrow.where}.",
        )
        if gap < 0.1:
            yield 0, Finding(topic, name, name)
        else:
            yield gap * (_ASIDE if topic == "masters" else 0.5), finding


def _dice(a: _Measured, b: _Measured) -> _Weighed:
    ours, theirs = round(a.profile.dice), round(b.profile.dice)
    if ours == theirs:
        return 0, Finding("dice", "the number of dice", "the number of dice")

    def sentence(first: str, second: str) -> str:
        return f"A typical contest takes {first} dice {a.where}, against {second} {b.where}."

    text = sentence(dice_text(a.profile.dice), dice_text(b.profile.dice))
    weight = 0.5 * abs(ours - theirs) / max(ours, theirs)
    return weight, Finding("dice", text, sentence(spelt(ours), spelt(theirs)))
