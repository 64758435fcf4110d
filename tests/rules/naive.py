"""Odds the slow way: every throw, settled one at a time by `resolve`."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

from pyrules import HighRoll


def throws(game, role, side, depth):
    """Each complete throw with its chance. Chains longer than `depth` are left out."""
    side = game.side(side, role)  # It is read once here, and not again for each throw.
    sides, dice = game.die_sides, game.due(role, side, []).dice
    pending = [
        (faces, Fraction(factorial(dice), prod(map(factorial, Counter(faces).values()))))
        for faces in combinations_with_replacement(range(1, sides + 1), dice)
    ]
    while pending:
        faces, orders = pending.pop()
        if not game.due(role, side, faces).dice:
            yield faces, orders / sides ** len(faces)
        elif len(faces) < dice + depth:
            pending += [((*faces, face), orders) for face in range(1, sides + 1)]


def distinct_throws(game, role, side, depth):
    """One throw for each reading, since a modifier makes many High Roll throws read alike."""
    side, examples, chances = game.side(side, role), {}, Counter()
    for faces, chance in throws(game, role, side, depth):
        reading = faces
        if isinstance(game, HighRoll):
            groups = game.resolve(side, side, faces, faces).actor_groups
            reading = tuple(group.value for group in groups)
        chances[examples.setdefault(reading, faces)] += chance
    return chances.items()


def enumerate_results(game, actor, opponent, depth):
    """The chance of each (winner, margin), and the chance that was left out."""
    actor, opponent = game.side(actor, "actor"), game.side(opponent, "opponent")
    results, rerolled = Counter(), 0
    theirs = distinct_throws(game, "opponent", opponent, depth)
    for our_faces, our_chance in distinct_throws(game, "actor", actor, depth):
        # Fractions are slow to multiply, so each result's chances are added up first.
        against = Counter()
        for their_faces, their_chance in theirs:
            result = game.resolve(actor, opponent, our_faces, their_faces)
            if result.throw_again:
                rerolled += our_chance * their_chance
            else:
                against[result.winner, result.margin] += their_chance
        for outcome, chance in against.items():
            results[outcome] += our_chance * chance
    results = Counter({key: chance / (1 - rerolled) for key, chance in results.items()})
    return results, 1 - sum(results.values())


def assert_odds_match(game, actor, opponent, depth=8):
    """Equal exactly, or for endless chains to within the tiny chance that was left out."""
    results, missing = enumerate_results(game, actor, opponent, depth)
    assert missing < Fraction(1, 10_000)
    odds = game.odds(actor, opponent)

    def check(exact, counted):
        assert abs(exact - counted) <= missing, (game, actor, opponent, exact, counted)

    check(odds.tie, results[None, 0])
    margins = range(max(margin for _, margin in results) + 3)
    for winner, total, by, at_least, mean in (
        ("actor", odds.win, odds.win_by, odds.win_by_at_least, odds.mean_win_margin),
        ("opponent", odds.lose, odds.lose_by, odds.lose_by_at_least, odds.mean_lose_margin),
    ):
        counted = [results[winner, margin] for margin in margins]
        check(total, sum(counted))
        for margin in margins:
            check(by(margin), counted[margin])
            check(at_least(margin), sum(counted[margin:]))
        weighted = sum(margin * chance for margin, chance in enumerate(counted))
        assert (mean is None) == (total == 0)
        assert abs((mean or 0) * total - weighted) <= missing * 3 * len(margins)
