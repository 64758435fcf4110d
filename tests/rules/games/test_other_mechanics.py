"""Mechanics from elsewhere, written as docs/mechanics.md shows."""

import pytest

from pyrules import HighRoll, Judgement, RulesError, Tales


@pytest.mark.parametrize(("parent", "faces"), [(HighRoll, ("6 5", "1 2")), (Tales, ("5", "2"))])
def test_a_subclass_of_our_game_is_won_by_its_own_judge(parent, faces):
    class Rigged(parent):
        def judge(self, actor, opponent, faces):
            return Judgement("opponent", 7, (), (), "The house wins.")

    assert parent().resolve(2, 2, *faces).winner == "actor"
    assert str(Rigged().resolve(2, 2, *faces)) == "Opponent wins by 7. The house wins."


@pytest.mark.parametrize(
    ("verdict", "field"),
    [
        (("actor", 1), "judge"),
        (Judgement("Actor", 1, (), ()), "winner"),
        (Judgement("actor", 1.5, (), ()), "margin"),
        (Judgement("actor", 1, (6,), ()), "actor_groups"),
    ],
)
def test_an_unfit_judgement_is_refused_at_the_roll(verdict, field):
    class Careless(Tales):
        def judge(self, actor, opponent, faces):
            return verdict

    with pytest.raises(RulesError) as refused:
        Careless().roll(1, 1)
    assert refused.value.field == field
