"""Named forces in challenges: bound, hidden, and carried through every step."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from pyrules import (
    Challenge,
    Force,
    Labels,
    LinkError,
    RulesError,
    Tales,
    from_link,
    sealed,
    to_link,
)
from pyrules.cli import main
from pyrules.core.work import finish
from pyrules.page.inbox import op_inbox
from pyrules.page.links import op_challenge_link
from pyrules.page.sealed import op_answer, op_offer_again, op_offers, op_reveal
from pyrules.records.kinds.offer import offer_json
from pyrules.records.link_spelling.envelope import with_check
from pyrules.records.page_json.contests import game_json
from tests.rules.sealed import independent_checker as stranger
from tests.rules.sealed.test_protocol import dice_of

GAME, KEY = Tales(), bytes(16)
WALL = "strong, Rain: weak, High ground +2"

names = st.text("abXx0 ,:é🐉-", min_size=1, max_size=6).filter(str.strip)
forces = st.lists(
    st.builds(Force, names, st.sampled_from(["weak", "-weak", 2, -1, 0])),
    max_size=4,
    unique_by=lambda force: tuple(force.name.casefold().split()),
)
sides = forces.map(lambda named: GAME.side(15, forces=named))


def with_long_forces(count, letter):
    return ", ".join(["3", *(f"{place}{letter * 39}: +1" for place in range(count))])


@given(sides, sides, st.booleans())
def test_a_stranger_gets_the_same_dice_and_every_link_keeps_the_forces(actor, opponent, hidden):
    offer, secret = sealed.offer(GAME, opponent, hidden, key=KEY)
    answer = sealed.answer(offer, actor, nonce=KEY)
    proof = sealed.reveal(answer, secret.text)
    assert (proof.result.actor, proof.result.opponent) == (actor, opponent)
    assert stranger.check(to_link(proof)) == dice_of(proof)
    for item in (offer, answer, proof, Challenge(GAME, opponent)):
        assert from_link(to_link(item)) == item


@given(sides, sides)
def test_a_hidden_opponent_does_not_show_whether_it_has_forces(actor, opponent):
    def seen_by_players(side):
        offers = [sealed.offer(GAME, side, True, labels=Labels(name))[0] for name in "AB"]
        items = offers[0], sealed.GroupOffer(offers), sealed.answer(offers[0], actor, nonce=KEY)
        links = list(map(to_link, items))
        commitments = {to_link(offer).split(".")[3] for offer in offers}
        fields = [[it for it in link.split(".")[:-1] if it not in commitments] for link in links]
        return fields, list(map(len, links)), list(map(str, items)), offer_json(offers[0])["asks"]

    assert seen_by_players(opponent) == seen_by_players(1)


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(
    ("sealed_as", "claimed"),
    [
        (WALL, "strong, Snow: weak, High ground +2"),
        (WALL, "strong, Rain +3, High ground +2"),
        (WALL, "strong, Rain +2, High ground: weak"),
        (WALL, "strong, High ground +2, Rain: weak"),
        (WALL, f"{WALL}, Mud +0"),
        (WALL, "+14"),
        ("+14", WALL),
    ],
)
def test_the_gm_cannot_change_a_force_even_for_the_same_total(sealed_as, claimed, hidden):
    offer, _ = sealed.offer(GAME, sealed_as, hidden, key=KEY)
    other, secret = sealed.offer(GAME, claimed, hidden, key=KEY)
    assert secret.opponent == "+14"
    for shown in (offer, replace(other, commitment=offer.commitment)):
        with pytest.raises(RulesError, match="not the one"):
            sealed.reveal(sealed.answer(shown, 3), secret)


def test_a_proof_with_a_renamed_force_is_false_or_holds_another_answer():
    offer, secret = sealed.offer(GAME, WALL, True, key=KEY)
    proof = sealed.reveal(sealed.answer(offer, "weak, Rope +1", nonce=KEY), secret)
    body = to_link(proof).rpartition(".")[0]
    with pytest.raises(LinkError, match="is false"):
        from_link(with_check(body.replace("Rain", "Snow")))
    renamed = from_link(with_check(body.replace("Rope", "Pole")))
    assert renamed.answer != proof.answer and dice_of(renamed) != dice_of(proof)


def test_a_link_cannot_give_forces_to_a_side_that_it_does_not_show():
    hidden, shown = (to_link(sealed.offer(GAME, 9, hides)[0]) for hides in (True, False))
    for link, force in ((hidden, "op0-nMud"), (shown, "ap0-nMud")):
        with pytest.raises(LinkError, match="damaged"):
            from_link(with_check(f"e2{link[2:].rpartition('.')[0]}.-.{force}"))


@pytest.mark.parametrize("hidden", [False, True])
def test_the_page_keeps_forces_for_a_group_and_for_a_late_player(hidden):
    made = op_offers(game_json(GAME), "strong, Rain: weak", hidden, {}, ["Mira", "Borin"])
    offer, secret = to_link(from_link(made["shared"]["link"]).offers[1]), made["made"][1]["secret"]
    late = op_answer(offer, "weak", "Wren", "", "")["link"]
    (again,) = op_offer_again(late, secret)["made"]
    reply = op_answer(again["seal"]["offer"], "weak, Rain: weak", "Wren", "", "")["link"]
    roll = from_link(op_reveal(reply, again["secret"])).result
    assert roll.opponent == GAME.side("strong, Rain: weak")
    assert roll.actor == GAME.side("weak, Rain: weak")
    (row,) = finish(op_inbox([{"id": "gm 1", "offer": offer, "secret": secret}]))
    assert "+12, including Rain +3" in (row["opponent"] if hidden else row["about"]["line"])
    quick = op_challenge_link(game_json(GAME), "strong, Rain: weak", {})
    assert from_link(quick["link"]).opponent == roll.opponent


def test_a_draft_is_rewritten_when_a_force_is_renamed():
    offer = to_link(sealed.offer(GAME, 9)[0])
    draft = op_answer(offer, "weak, Rope +1", "Mira", "", "")["link"]
    assert op_answer(offer, "weak, Rope +1", "Mira", "", draft)["link"] == draft
    renamed = from_link(op_answer(offer, "weak, Pole +1", "Mira", "", draft)["link"])
    assert renamed.actor.forces[0].name == "Pole"


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("letter", "aя龍🐉")
def test_whatever_is_accepted_can_be_revealed(hidden, letter):
    outcomes = set()
    for theirs, ours in ((0, 0), (4, 8), (7, 3), (8, 0), (8, 8)):
        words = {"note": letter * 200}
        try:
            made = op_offers(game_json(GAME), with_long_forces(theirs, letter), hidden, words, [])
            offer = made["shared"]["link"]
            reply = op_answer(offer, with_long_forces(ours, letter), "Mira", "", "")
        except LinkError as error:
            assert "would be too long" in str(error)
            outcomes.add("refused")
        else:
            roll = from_link(op_reveal(reply["link"], made["made"][0]["secret"])).result
            assert (len(roll.opponent.forces), len(roll.actor.forces)) == (theirs, ours)
            outcomes.add("revealed")
    assert outcomes == ({"revealed", "refused"} if letter == "🐉" else {"revealed"})


def test_the_command_line_carries_forces(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    offer = run("offer", "tales", WALL, "--hidden")
    assert offer.keys() == run("offer", "tales", "strong", "--hidden").keys()
    answer = run("answer", offer["link"], "weak, Rope +1")
    assert "Rain" not in json.dumps([offer, answer])
    assert answer["actor_forces"] == [{"name": "Rope", "value": "+1", "amount": 1}]
    assert run("offer", "tales", WALL)["opponent_forces"][0]["name"] == "Rain"
    roll = from_link(run("reveal", answer["link"], offer["secret"])["link"]).result
    assert (roll.opponent, roll.actor) == (GAME.side(WALL), GAME.side("weak, Rope +1"))
