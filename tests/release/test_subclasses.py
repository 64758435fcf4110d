"""Mechanics written against the release, by its documented imports alone."""

from collections import namedtuple
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import wraps
from random import Random

from pyrules import Contest, Die, Group, HighRoll, Mechanic, Odds, analysis
from pyrules.sides import Scale

Judged = namedtuple("Judged", "winner margin actor_groups opponent_groups explanation twist")


@dataclass(frozen=True)
class Coin(Mechanic):
    ties: str = "stand"

    key, code, title, summary = "coin", "cn", "Coin", "Heads beats tails."
    scale = Scale(noun="bonus", is_pool=False, low=0, high=9)
    die_sides = 2

    def dice_count(self, role, side):
        return 1

    def judge(self, actor, opponent, faces):
        (ours,), (theirs,) = faces
        winner = None if ours == theirs else "actor" if ours > theirs else "opponent"
        groups = [(Group(face, (Die(face, face),), "counted"),) for face in (ours, theirs)]
        return Judged(winner, abs(ours - theirs), *groups, "The coins say so.", "")

    def count_odds(self, actor, opponent):
        return Odds.from_leads([(1, 1), (0, 2), (-1, 1)])


class ExtraDie(HighRoll):
    """Hands its parent sides and faces of its own making."""

    def judge(self, actor, opponent, faces):
        judged = super().judge(replace(actor, level=2), opponent, ((*faces[0], 1), faces[1]))
        return judged._replace(explanation=f"With a free 1: {judged.explanation}")

    def count_odds(self, actor, opponent):
        return super().count_odds(replace(actor, level=actor.level + 1), opponent)


def test_a_mechanic_that_is_not_scored():
    assert str(Coin().resolve(0, 0, "2", "1")) == "Actor wins by 1. The coins say so."
    assert Coin("reroll").odds(0, 0).win == Fraction(1, 2)
    assert Coin("reroll").roll(0, 0, Random(1)).winner
    assert analysis.table(Coin(), 1).cells[0][1].tie == Fraction(1, 2)


def test_a_subclass_of_a_game_is_obeyed():
    assert ExtraDie().resolve(1, 1, "3", "3").explanation.startswith("With a free 1: The 3s")
    win = HighRoll().odds(3, 2).win
    assert Contest(ExtraDie(), 2, 2).odds.win == win
    assert analysis.table(ExtraDie(), 2).cells[2][2].win == win


def test_a_decorated_method_is_obeyed():
    def swapped(method):
        @wraps(method)
        def wrapper(game, actor, opponent, *faces):
            return method(game, opponent, actor, *(pair[::-1] for pair in faces))

        return wrapper

    class Backwards(HighRoll):
        judge, count_odds = swapped(HighRoll.judge), swapped(HighRoll.count_odds)

    assert Backwards().resolve(1, 1, "5", "2").winner == "opponent"
    assert Backwards().odds(2, 1).win == HighRoll().odds(1, 2).win


def test_a_caller_may_use_what_a_mechanic_supplies():
    game = HighRoll()
    actor, opponent = game.side(2), game.side(1)
    judged = game.judge(actor, opponent, ((5, 3), (2,)))
    assert (judged.winner, judged.margin, judged.twist) == ("actor", 3, "")
    assert judged.explanation == game.resolve(2, 1, "53", "2").explanation
    assert game.count_odds(actor, opponent).win == game.odds(2, 1).win
    assert game.dice_count("actor", actor) == 2
    assert game.earns_extra_die(side=opponent, faces=(6,))
    assert game.mean_dice("opponent", opponent) == Fraction(6, 5)
